use crate::support::{ERRANDS, sound};
use planarium_pddl::model::*;

fn written(network: &Network) -> Vec<&'static str> {
    network.subtasks.iter().map(|subtask| &ERRANDS[subtask.span.range()]).collect()
}

#[test]
fn a_task_lists_its_methods_as_written() {
    let (domain, ..) = sound(ERRANDS);
    let summary = domain.tasks.iter().map(|task| (task.selector, task.methods.clone()));
    assert_eq!(
        Vec::from_iter(summary),
        [
            (Selector::Utility, vec![MethodId(0), MethodId(1)]),
            (Selector::Priority, vec![MethodId(2), MethodId(3)])
        ]
    );
    assert_eq!(
        Vec::from_iter(domain.methods.iter().map(|method| method.score.is_some())),
        [true, true, false, false]
    );
}

#[test]
fn subtasks_are_sorted_by_their_ordering() {
    let network = &sound(ERRANDS).0.methods[2].network;
    assert_eq!(written(network), ["(enter ?s)", "(pay ?s)", "(leave)"]);
    assert_eq!(network.ordering, [(0, 1), (1, 2)]);
}

#[test]
fn unordered_subtasks_stay_as_written() {
    let network = &sound(ERRANDS).0.methods[3].network;
    assert_eq!(written(network), ["(pay ?s)", "(leave)"]);
    assert!(!network.is_totally_ordered());
}

#[test]
fn constraints_join_the_precondition() {
    let (domain, ..) = sound(ERRANDS);
    let parts = domain.methods[2].precondition.conjuncts();
    assert!(matches!(
        Vec::from_iter(parts.iter().map(|part| &part.kind))[..],
        [ConditionKind::Atom(_), ConditionKind::IsA(..)]
    ));
}

#[test]
fn a_score_mixes_degrees_tests_and_arithmetic() {
    let (domain, ..) = sound(ERRANDS);
    let Some(Score { kind: ScoreKind::And(parts), .. }) = &domain.methods[0].score else { panic!() };
    let [ScoreKind::Value(_), ScoreKind::Or(tests), ScoreKind::Not(inner)] =
        Vec::from_iter(parts.iter().map(|part| &part.kind))[..]
    else {
        panic!("{parts:?}")
    };
    assert!(tests.iter().all(|test| matches!(test.kind, ScoreKind::Test(_))));
    assert!(matches!(inner.kind, ScoreKind::Arithmetic(Operator::Divide, _)));
}

#[test]
fn the_initial_network_has_parameters_and_constraints() {
    let (_, problem, _) = sound(ERRANDS);
    assert_eq!((problem.scope.arity, problem.scope.variables.len()), (1, 2));
    assert!(matches!(problem.constraints.kind, ConditionKind::Not(_)));
    assert!(problem.network.unwrap().is_totally_ordered());
}

#[test]
fn a_goal_performs_its_tasks_in_order() {
    let (.., goals) = sound(ERRANDS);
    let Aim::Perform(network) = &goals[0].aim else { panic!() };
    assert_eq!(written(network), ["(visit chemist)", "(outing)"]);
    assert!(network.is_totally_ordered());
}
