use planarium_base::{Outcome, Progress};
use planarium_htn::{Planner, Strategy};
use planarium_pddl::Printer;

use super::hddl::{digits, errand};
use super::*;

fn planner(case: &Case, strategy: Strategy) -> (Planner, Names) {
    let (domain, problem) = planarium_pddl::read_task(&case.0[0].text, &case.0[1].text).unwrap();
    let domain = std::sync::Arc::new(domain);
    let planner = Planner::for_problem(
        domain.clone(),
        &problem,
        strategy,
        Limits::default(),
        &mut Diagnostics::default(),
    );
    (planner.unwrap(), Names { domain, objects: problem.objects })
}

fn handover(case: &Case, strategy: Strategy) -> Handover {
    let (planner, names) = planner(case, strategy);
    Handover::Planner(Box::new(planner), names)
}

/// Neither job can be finished before the other has begun.
fn interleaved() -> Case {
    Case::hddl(
        "(:predicates (begun ?j) (ended ?j)) (:task job :parameters (?j ?other))
         (:method work :parameters (?j ?other) :task (job ?j ?other)
           :ordered-subtasks (and (begin ?j) (end ?j ?other)))
         (:action begin :parameters (?j) :effect (begun ?j))
         (:action end :parameters (?j ?other) :precondition (begun ?other) :effect (ended ?j))",
        "(:objects a b) (:htn :subtasks (and (job a b) (job b a))) (:init)",
    )
}

fn fares(metric: &str) -> Case {
    Case::hddl(
        "(:functions (total-cost)) (:task travel)
         (:method by-taxi :task (travel) :ordered-subtasks (and (wait) (wait) (taxi)))
         (:method by-bus :task (travel) :ordered-subtasks (and (wait) (bus)))
         (:method by-boat :task (travel) :ordered-subtasks (and (wait) (wait) (bus) (bus)))
         (:action wait :effect (increase (total-cost) 1))
         (:action taxi :effect (increase (total-cost) 9))
         (:action bus :effect (increase (total-cost) 2))",
        &format!("(:htn :ordered-subtasks (travel)) (:init (= (total-cost) 0)) {metric}"),
    )
}

#[test]
fn every_strategy_ends_at_its_plan_and_goes_back_as_it_came() {
    for case in [errand("(sells market)"), interleaved(), fares("(:metric minimize (total-cost))")] {
        for strategy in Strategy::ALL {
            let (mut planner, Names { domain, objects }) = planner(&case, strategy);
            let Progress::Done(Outcome::Solved(plan)) = planner.step(PLENTY, &mut ()) else { panic!() };
            let printer = Printer::new(&domain, &objects);
            let last = tree(&case.record(handover(&case, strategy)), &unfolded(u32::MAX));
            assert_eq!(last.plan, plan.steps.iter().map(|step| printer.step(step)).collect::<Vec<_>>());

            let done = last.rows.into_iter().filter(|row| row.standing == "done" && row.kind != "method");
            let mut done: Vec<_> = done.map(|row| (row.depth / 2, row.text)).collect();
            let mut nodes: Vec<_> = plan
                .nodes
                .iter()
                .map(|node| (node.depth, printer.call(node.callee, &node.arguments)))
                .collect();
            done.sort();
            nodes.sort();
            assert_eq!(done, nodes, "{strategy:?}");
            case.assert_backwards_equals_forwards(|| handover(&case, strategy));
        }
    }
}

#[test]
fn branch_and_bound_counts_the_metric_or_else_the_actions() {
    for (metric, first, best) in [("(:metric minimize (total-cost))", "11", "3"), ("", "3", "2")] {
        let case = fares(metric);
        let recording = case.record(handover(&case, Strategy::BranchAndBound));
        let costs = |step| {
            let Tree { cost, bound, .. } = tree(&recording, &at(step));
            [cost, bound].map(Option::unwrap_or_default)
        };
        let marks = recording.step(&at(0)).marks;
        assert_eq!(
            marks.iter().map(|mark| costs(mark.step)).collect::<Vec<_>>(),
            [[first, first], [best, best]]
        );
        assert_eq!(costs(step_of(&recording, "(bus) joins")), [best, first]);
        assert_eq!(costs(step_of(&recording, "cannot beat")), ["0", best]);
    }
}

#[test]
fn two_searches_take_turns_in_one_tree() {
    let case = digits(7);
    let recording = case.record(handover(&case, Strategy::Alternating));
    let turn = step_of(&recording, "The best-first search takes its turn.");
    assert!(tree(&recording, &at(turn)).plan.is_empty());
    assert!(recording.failure().unwrap().sentence.starts_with("After 7 actions, (check) cannot"));
}
