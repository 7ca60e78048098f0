use std::sync::Arc;

use planarium_base::{Outcome, Progress};
use planarium_planner::{self as planner, Algorithm, Event, Grounder, GroundingOptions, Heuristic, Strategy};

use super::super::classical::Graph;
use super::*;
use crate::Scenario;

impl Case {
    pub fn pddl(domain: &str, problem: &str) -> Self {
        Self::of(
            format!("(define (domain test) (:requirements :adl :action-costs) {domain})"),
            format!("(define (problem test) (:domain test) {problem})"),
        )
    }

    pub fn sussman() -> Self {
        let blocks = Scenario::example("blocks").unwrap();
        let text = |name| blocks.files[blocks.position_of(name).unwrap()].text.clone();
        Self::of(text("blocks.pddl"), text("sussman.pddl"))
    }

    /// The first way found to b is not the cheapest, and nothing leads out of the pit.
    fn detour() -> Self {
        Self::pddl(
            "(:predicates (at ?p) (road ?p ?q)) (:functions (total-cost) (toll ?p ?q))
             (:action go :parameters (?p ?q) :precondition (and (at ?p) (road ?p ?q))
               :effect (and (at ?q) (not (at ?p)) (increase (total-cost) (toll ?p ?q))))",
            "(:objects s a b pit z)
             (:init (at s) (road s a) (road s b) (road a b) (road a s) (road s pit) (road b z) (= (total-cost) 0)
               (= (toll s a) 0.1) (= (toll s b) 3) (= (toll a b) 0.2) (= (toll a s) 1) (= (toll s pit) 1)
               (= (toll b z) 9))
             (:goal (at z)) (:metric minimize (total-cost))",
        )
    }

    fn planner(&self, algorithm: Algorithm, heuristic: Heuristic) -> (planner::Search, Names) {
        let (domain, problem) = planarium_pddl::read_task(&self.0[0].text, &self.0[1].text).unwrap();
        let (domain, problem) = (Arc::new(domain), Arc::new(problem));
        let grounder = Grounder::new(
            domain.clone(),
            problem.clone(),
            GroundingOptions::closed(),
            &mut Diagnostics::default(),
        );
        let Progress::Done(Ok(task)) = grounder.unwrap().step(u64::MAX) else { panic!("not ground") };
        let (start, goal) = (task.state(&problem.facts), task.goal(&problem.goal).unwrap());
        let search = planner::Search::new(task, start, goal, Strategy::new(algorithm, heuristic));
        (search, Names { domain, objects: problem.objects.clone() })
    }

    pub fn classical(&self, algorithm: Algorithm, heuristic: Heuristic) -> Handover {
        let (search, names) = self.planner(algorithm, heuristic);
        Handover::Classical(Box::new(search), names)
    }

    /// What the search itself finds.
    pub fn plan(&self, algorithm: Algorithm, heuristic: Heuristic) -> Vec<String> {
        let (mut search, names) = self.planner(algorithm, heuristic);
        let Progress::Done(Outcome::Solved(plan)) = search.step(PLENTY, &mut ()) else { panic!("no plan") };
        let printer = planarium_pddl::Printer::new(&names.domain, &names.objects);
        plan.steps.iter().map(|step| printer.step(step)).collect()
    }
}

fn graph(recording: &Recording, look: &Look) -> Graph {
    match recording.step(look).picture {
        Picture::Graph(graph) => *graph,
        other => panic!("{other:?}"),
    }
}

fn searches() -> impl Iterator<Item = Algorithm> {
    Algorithm::ALL.into_iter().filter(|&each| each != Algorithm::Graphplan)
}

fn texts(entries: &[crate::inspection::facts::FactEntry]) -> Vec<&str> {
    entries.iter().map(|entry| &*entry.text).collect()
}

#[test]
fn the_head_of_the_open_list_is_the_next_node_expanded_and_the_last_path_is_the_plan() {
    for case in [Case::sussman(), Case::detour()] {
        for algorithm in searches() {
            let mut events = Vec::new();
            _ = case.planner(algorithm, Heuristic::Max).0.step(PLENTY, &mut events);
            // A portfolio's searches number their own nodes, and the trace numbers them all.
            let made = |before: usize| events[..before].iter().filter(|each| each.0 == Event::Generated);
            let number = |place: usize, id| match algorithm.has_own_heuristic() {
                true => (0..).zip(made(place)).filter(|each| each.1.1.id == id).last().map(|each| each.0),
                false => Some(id.0),
            };
            let expansions = events.iter().enumerate().filter(|each| each.1.0 == Event::Expanded);
            let expanded = expansions.map(|(place, each)| number(place, each.1.id));
            let recording = case.record(case.classical(algorithm, Heuristic::Max));
            let steps =
                (0..).zip(sentences(&recording)).filter(|(_, sentence)| sentence.contains(" is expanded"));
            let before = steps.map(|(step, _)| graph(&recording, &at(step - 1)));
            // LAMA lists no nodes as open: it expands each as it makes it.
            let heads = before.map(|graph| {
                graph.open.map_or(graph.detail.unwrap().node.number, |open| open.first[0].number)
            });
            assert_eq!(heads.collect::<Vec<_>>(), expanded.collect::<Vec<_>>(), "{algorithm:?}");
            let end = graph(&recording, &at(u32::MAX));
            assert!(end.code.lines[end.code.lit.unwrap() as usize].contains("return"), "{algorithm:?}");
            assert_eq!(end.detail.unwrap().path, case.plan(algorithm, Heuristic::Max), "{algorithm:?}");
        }
    }
}

#[test]
fn every_search_looks_the_same_backwards_as_forwards() {
    for algorithm in Algorithm::ALL {
        let case = if algorithm == Algorithm::IterativeDeepening { Case::detour() } else { Case::sussman() };
        let shown = |recording: &Recording, step| format!("{:?}", recording.step(&at(step)).picture);
        let mut growing =
            case.begin(case.classical(algorithm, Heuristic::Add), Grant { before: 0, now: PLENTY });
        let (recording, mut compared) = (case.record(case.classical(algorithm, Heuristic::Add)), Vec::new());
        while !growing.record(1) {
            if let Some(last) = growing.steps().checked_sub(1).filter(|last| !compared.contains(last)) {
                assert_eq!(shown(&growing, last), shown(&recording, last), "{algorithm:?} at {last}");
                compared.push(last);
            }
        }
        assert!(compared.len() as u32 > recording.steps() / 3, "{algorithm:?}");
    }
}

#[test]
fn the_lists_hold_the_nodes_that_are_drawn_as_open_and_as_closed() {
    for algorithm in searches() {
        let case = Case::detour();
        let recording = case.record(case.classical(algorithm, Heuristic::Max));
        for step in 0..recording.steps() {
            let Graph { nodes, open, closed, .. } = graph(&recording, &at(step));
            for (list, fate) in open.map(|open| (open, "Open")).into_iter().chain([(closed, "Closed")]) {
                let drawn =
                    nodes.iter().filter(|node| format!("{:?}", node.fate) == fate).map(|node| node.id);
                let (mut drawn, mut listed): (Vec<_>, Vec<_>) =
                    (drawn.collect(), list.first.iter().map(|it| it.id).collect());
                drawn.sort();
                listed.sort();
                assert_eq!((list.length as usize, &listed), (drawn.len(), &drawn), "{algorithm:?} at {step}");
            }
        }
    }
}

#[test]
fn a_cheaper_way_replaces_an_open_node_and_a_dead_end_is_never_open() {
    let case = Case::detour();
    let recording = case.record(case.classical(Algorithm::AStar, Heuristic::Max));
    let nodes = graph(&recording, &at(step_of(&recording, "a better way than node 2's"))).nodes;
    let drawn = nodes
        .iter()
        .map(|node| format!("{} {:?} {}", node.action, node.fate, node.f.as_deref().unwrap_or("-")));
    assert_eq!(
        drawn.collect::<Vec<_>>(),
        [
            " Closed 9.3",
            "(go s a) Closed 9.3",
            "(go s b) Replaced 12",
            "(go s pit) DeadEnd ∞",
            "(go a s) Duplicate -",
            "(go a b) Open 9.3"
        ]
    );
}

#[test]
fn a_search_without_a_plan_ends_on_a_step_that_says_so() {
    let case = Case::pddl(
        "(:predicates (coin) (tea) (cake)) (:action sip :precondition (coin) :effect (and (tea) (not (coin))))
         (:action eat :precondition (coin) :effect (and (cake) (not (coin))))",
        "(:init (coin)) (:goal (and (tea) (cake)))",
    );
    for algorithm in searches() {
        let recording = case.record(case.classical(algorithm, Heuristic::Blind));
        let Graph { code, nodes, .. } = graph(&recording, &at(u32::MAX));
        let (line, sentence) =
            (&code.lines[code.lit.unwrap() as usize], sentences(&recording).pop().unwrap());
        let words =
            if algorithm == Algorithm::HillClimbing { ["give up", "may exist"] } else { ["no plan"; 2] };
        assert!(line.contains(words[0]) && sentence.contains(words[1]), "{algorithm:?}: {line} {sentence}");
        assert!(!nodes.is_empty());
    }
}

#[test]
fn a_picked_node_has_its_state_and_backwards_its_subgoal() {
    let case = Case::sussman();
    let forwards = case.record(case.classical(Algorithm::BreadthFirst, Heuristic::Max));
    let picked = Some(step_of(&forwards, "(unstack C A) leads to node"));
    let detail = graph(&forwards, &Look { picked, ..at(u32::MAX) }).detail.unwrap();
    assert_eq!(
        texts(&detail.changes),
        ["+ (hand C)", "+ (clear A)", "− (on C A)", "− (clear C)", "− (hand-empty)"]
    );
    assert_eq!(detail.facts.len(), 5);

    let backwards = case.record(case.classical(Algorithm::Backward, Heuristic::Add));
    let detail = graph(&backwards, &at(step_of(&backwards, "Before (stack A B), node"))).detail.unwrap();
    assert_eq!(texts(&detail.facts), ["(on B C)", "(hand A)", "✓ (clear B)"]);
}

#[test]
fn the_reasons_for_an_estimate_come_to_its_h() {
    let case = Case::sussman();
    for (algorithm, heuristic) in [
        (Algorithm::AStar, Heuristic::Ff),
        (Algorithm::AStar, Heuristic::Add),
        (Algorithm::AStar, Heuristic::Max),
        (Algorithm::Backward, Heuristic::Add),
        (Algorithm::Backward, Heuristic::Max),
    ] {
        let recording = case.record(case.classical(algorithm, heuristic));
        for detail in (0..recording.steps()).filter_map(|step| graph(&recording, &at(step)).detail) {
            let Some(h) = detail.node.h else { continue };
            let rows = detail.estimate.unwrap().rows;
            let costs = rows.iter().map(|row| row.1.parse::<usize>().unwrap());
            let total = match heuristic {
                Heuristic::Ff => rows.len(),
                Heuristic::Add => costs.sum(),
                _ => costs.max().unwrap(),
            };
            assert_eq!(total.to_string(), h, "{heuristic:?} {rows:?}");
        }
    }
}

#[test]
fn lama_lists_the_actions_that_wait_and_takes_each_from_that_list() {
    let case = Case::sussman();
    let recording = case.record(case.classical(Algorithm::Lama, Heuristic::Ff));
    let waiting = |step| -> Vec<_> {
        let list = graph(&recording, &at(step)).waiting.unwrap();
        assert_eq!(list.first.len() as u32, list.length);
        list.first.into_iter().map(|action| (action.node, action.text, action.is_preferred)).collect()
    };
    assert_eq!((waiting(0).len(), waiting(1).len()), (0, 2));
    let turns =
        (0..).zip(sentences(&recording)).filter(|(_, sentence)| sentence.contains("the turn of queue"));
    let turns: Vec<_> = turns.collect();
    assert!(turns.len() >= 6);
    for (step, sentence) in turns {
        let (taken, mut before) = (graph(&recording, &at(step)).detail.unwrap().node, waiting(step - 1));
        let place = before.iter().position(|each| (Some(each.0), &each.1) == (taken.parent, &taken.action));
        let (.., is_preferred) = before.remove(place.unwrap());
        assert!(is_preferred || !sentence.contains("preferred"), "{sentence}");
        assert_eq!(waiting(step), before);
    }
}

#[test]
fn a_state_has_its_numbers_and_its_derived_facts() {
    let case = Case::of(
        "(define (domain test) (:requirements :adl :numeric-fluents :derived-predicates)
           (:predicates (lit ?r) (safe ?r) (dark)) (:functions (size ?r) (spare) (oil ?r) (spent))
           (:derived (safe ?r) (lit ?r)) (:derived (dark) (not (exists (?r) (lit ?r))))
           (:action light :parameters (?r) :precondition (and (dark) (>= (oil ?r) (size ?r)) (> (spare) 0))
             :effect (and (lit ?r) (decrease (oil ?r) 0.5) (decrease (spare) 1) (increase (spent) 1))))"
            .into(),
        "(define (problem test) (:domain test) (:objects a b)
           (:init (= (size a) 1) (= (size b) 1) (= (oil a) 0) (= (oil b) 2) (= (spare) 3) (= (spent) 0))
           (:goal (safe b)))"
            .into(),
    );
    let recording = case.record(case.classical(Algorithm::BreadthFirst, Heuristic::Blind));
    let [start, end] = [0, u32::MAX].map(|step| graph(&recording, &at(step)).detail.unwrap());
    assert_eq!((texts(&start.derived.entries), start.changes.len()), (vec!["(dark)"], 0));
    assert_eq!(texts(&end.derived.entries), ["(safe b)"]);
    assert_eq!(texts(&end.numbers.entries), ["(spare) = 2", "(oil a) = 0", "(oil b) = 1.5"]);
    assert_eq!(
        texts(&end.changes),
        ["+ (lit b)", "+ (safe b)", "− (dark)", "(spare) 3 → 2", "(oil b) 2 → 1.5"]
    );
}

/// Breadth-first search meets every state before the goal.
fn switches(count: usize) -> Case {
    let objects: String = (0..count).map(|each| format!(" s{each}")).collect();
    Case::pddl(
        "(:predicates (on ?s)) (:action press :parameters (?s) :precondition (not (on ?s)) :effect (on ?s))",
        &format!("(:objects {objects}) (:init) (:goal (forall (?s) (on ?s)))"),
    )
}

#[test]
fn a_large_search_is_drawn_around_the_picked_node_and_counted_whole() {
    let case = switches(12);
    let recording = case.record(case.classical(Algorithm::BreadthFirst, Heuristic::Blind));
    for picked in [None, Some(5)] {
        let Graph { nodes, total, open, closed, detail, .. } =
            graph(&recording, &Look { picked, ..at(u32::MAX) });
        assert_eq!((total, open.unwrap().length + closed.length), (4096, 4095));
        let focus = detail.unwrap().node.id;
        assert!(nodes.len() < 120 && nodes.iter().any(|node| node.id == focus && node.is_on_path));
        assert!(nodes.iter().any(|node| node.hidden > 0));
    }
}

#[test]
fn a_search_of_several_ticks_is_shown_from_its_start_and_entered_at_this_tick() {
    let case = Case::sussman();
    let search = || case.classical(Algorithm::BreadthFirst, Heuristic::Blind);
    let first = whole(case.begin(search(), Grant { before: 0, now: 100 }));
    let second = whole(case.begin(search(), Grant { before: 100, now: PLENTY }));
    assert_eq!(sentences(&second), sentences(&case.record(search())));
    assert!(first.steps() > 0);
    assert_eq!([&first, &second].map(|recording| recording.step(&at(0)).goes_on), [true, false]);
    assert_eq!(second.step(&Look { jump: Some(Jump::Search), ..at(0) }).index, first.steps());
}
