use crate::support::{HARBOUR, sound};
use planarium_base::{Diagnostics, SourceId};
use planarium_pddl::model::*;
use planarium_pddl::{DefinitionKind, parse, read_domain, read_task};

#[test]
fn one_text_holds_several_definitions() {
    let definitions = parse(HARBOUR, SourceId(3), &mut Diagnostics::default());
    let kinds: Vec<_> = definitions.iter().map(|each| each.kind()).collect();
    assert_eq!(kinds, [DefinitionKind::Domain, DefinitionKind::Problem, DefinitionKind::Goals]);
    let problem = &HARBOUR[definitions[1].span().range()];
    assert!(problem.starts_with("(define (problem") && problem.ends_with("(total-cost)))"));
    let mut diagnostics = Diagnostics::default();
    assert!(read_domain(&definitions[1], &mut diagnostics).is_none());
    assert_eq!(diagnostics.error_count(), 1);
}

#[test]
fn an_either_is_one_type_above_its_members() {
    let (domain, problem, _) = sound(HARBOUR);
    let either = domain.predicates[2].parameters[0].of;
    assert_eq!(domain.actions[1].scope.variables[0].of, either);
    let members = problem.objects.iter().filter(|object| domain.is_a(object, either));
    assert_eq!(Vec::from_iter(members.map(|object| &*object.name.text)), ["Ada", "tea"]);
}

#[test]
fn quantified_variables_get_slots_after_the_parameters() {
    let (domain, ..) = sound(HARBOUR);
    let scope = &domain.actions[0].scope;
    assert_eq!(
        Vec::from_iter(scope.variables.iter().map(|each| &*each.name.text)),
        ["?b", "?from", "?to", "?t", "?c"]
    );
    assert_eq!(scope.arity, 3);
}

#[test]
fn an_inner_variable_hides_an_outer_one_only_inside_its_list() {
    let (domain, ..) = sound(
        "(define (domain d) (:requirements :adl) (:predicates (p ?x))
           (:action a :parameters (?x) :precondition (and (exists (?x) (p ?x)) (p ?x))))
         (define (problem p) (:domain d) (:goal ()))",
    );
    let slot = |condition: &Condition| match &condition.kind {
        ConditionKind::Atom(atom) => atom.terms[0],
        other => panic!("{other:?}"),
    };
    let parts = domain.actions[0].precondition.conjuncts();
    let ConditionKind::Exists(_, inner) = &parts[0].kind else { panic!("{parts:?}") };
    assert_eq!([slot(inner), slot(parts[1])], [Slot(1), Slot(0)].map(Term::Variable));
}

#[test]
fn effects_keep_their_kinds_and_their_spans() {
    let (domain, ..) = sound(HARBOUR);
    let EffectKind::And(parts) = &domain.actions[0].effect.kind else { panic!() };
    assert!(matches!(
        Vec::from_iter(parts.iter().map(|part| &part.kind))[..],
        [
            EffectKind::Delete(_),
            EffectKind::Add(_),
            EffectKind::Forall(..),
            EffectKind::Update(Operator::Subtract, ..),
            EffectKind::Update(Operator::Add, ..)
        ]
    ));
    assert_eq!(&HARBOUR[parts[3].span.range()], "(decrease (fuel ?b) 3)");
}

#[test]
fn a_problem_lists_constants_first_and_each_fact_once() {
    let (_, problem, _) = sound(HARBOUR);
    assert_eq!(problem.objects[0].name.text, "DryDock");
    assert_eq!(problem.facts.len(), 2);
    assert_eq!(Vec::from_iter(problem.numbers.iter().map(|(_, value)| *value)), [7.5, 0.0]);
    assert!(problem.metric.unwrap().minimize && problem.network.is_none());
}

#[test]
fn a_goal_is_always_wanted_at_priority_zero_unless_it_says_otherwise() {
    let (.., goals) = sound(HARBOUR);
    let summary = |goal: &Goal| (goal.priority, goal.when.conjuncts().len(), goal.scope.variables.len());
    assert_eq!(Vec::from_iter(goals.iter().map(summary)), [(2, 1, 1), (0, 0, 0)]);
}

#[test]
fn sections_come_in_any_order_case_and_line_ending() {
    let (domain, ..) = sound(
        "\u{feff}(DEFINE (DOMAIN d) ; note\r(:ACTION a :EFFECT (P k))\r\n(:predicates (p ?x - t)) (:constants K - T)
         (:types t) (:requirements :TYPING)) (define (problem p) (:goal (p k)) (:domain D))",
    );
    assert!(matches!(domain.actions[0].effect.kind, EffectKind::Add(_)));
}

#[test]
fn a_task_reports_the_faults_of_both_texts() {
    let sources = |domain, problem| {
        Vec::from_iter(read_task(domain, problem).unwrap_err().iter().map(|each| each.span.source.0))
    };
    let problem = "(define (problem p) (:domain d) (:goal (not)))";
    assert_eq!(sources("(define (domain d) (:action a :effect (p)))", problem), [0, 1]);
    assert_eq!(sources(problem, problem), [0, 1]);
}
