//! What is said of a task without a plan, against exhaustive search.

use crate::random_tasks::searchable;
use crate::rich_tasks::{Language, rich};
use crate::state_graph::StateGraph;
use planarium_pddl::model::*;
use planarium_planner::{Cause, Need, explain};
use planarium_validate::{Interpreter, validate};

#[test]
fn every_claim_about_a_random_task_is_true() {
    let mut claims = [0; 8];
    let kinds = |seed| {
        [
            searchable(seed),
            rich(seed, Language::Adl),
            rich(seed, Language::Derived),
            rich(seed, Language::Numeric),
        ]
    };
    for model in (0..100).flat_map(kinds) {
        let (domain, problem, text) = (&*model.domain, &*model.problem, &model.text);
        let Some(graph) = StateGraph::new(domain, problem) else { continue };
        if graph.distances(|_| 1.0)[0].is_finite() {
            continue;
        }
        let span = problem.goal.span;
        let asking = |parts: &[&Condition]| {
            let kind = ConditionKind::And(parts.iter().copied().cloned().collect());
            Problem { goal: Condition { kind, span }, ..problem.clone() }
        };
        let can = |parts: &[&Condition]| {
            StateGraph::new(domain, &asking(parts)).unwrap().distances(|_| 1.0)[0].is_finite()
        };
        let can_meet = |need: &Need| {
            let terms = |objects: &[ObjectId]| objects.iter().copied().map(Term::Object).collect();
            let (kind, is_wanted) = match need {
                Need::Fact(fact, truth) => (
                    ConditionKind::Atom(Atom { predicate: fact.predicate, terms: terms(&fact.arguments) }),
                    *truth,
                ),
                Need::Value(fluent) => {
                    let side = Expression::Fluent(Fluent {
                        function: fluent.function,
                        terms: terms(&fluent.arguments),
                    });
                    (ConditionKind::Compare(Comparison::Equal, side.clone(), side), true)
                }
                Need::Test(test) => {
                    // The objects that the need has chosen stand in as parameters.
                    let objects: Vec<_> =
                        test.bindings.iter().map(|each| each.unwrap_or(ObjectId(0))).collect();
                    let interpreter = Interpreter { domain, objects: &problem.objects };
                    let holds = |state| {
                        interpreter.first_false(test.condition, test.scope, &objects, state).is_none()
                    };
                    return graph.states.iter().any(|state| holds(state) == test.is_wanted);
                }
            };
            let kind = if is_wanted { kind } else { ConditionKind::Not(Box::new(Condition { kind, span })) };
            can(&[&Condition { kind, span }])
        };
        let explanation = explain(&model.task(), domain, problem, &mut || true);
        for (part, chain) in &explanation.unreachable {
            assert!(!can(&[part]), "{text}");
            let Some(chain) = chain else { continue };
            assert!(
                !can_meet(&chain.goal) && chain.links.iter().all(|link| !can_meet(&link.needs)),
                "{text}"
            );
            claims[0] += chain.links.len();
            claims[1] += usize::from(matches!(chain.cause, Cause::NothingMeets(_)));
        }
        for (action, link) in &explanation.idle {
            assert!(graph.edges.iter().flatten().all(|edge| edge.0.action != *action), "{text}");
            assert!(link.iter().all(|link| !can_meet(&link.needs)), "{text}");
            match link.as_ref().map(|link| &link.needs) {
                Some(Need::Fact(_, false)) => claims[5] += 1,
                Some(Need::Value(_)) => claims[6] += 1,
                Some(Need::Test(_)) => claims[7] += 1,
                _ => claims[2] += 1,
            }
        }
        if let Some(conflict) = &explanation.conflict {
            let parts = &conflict.parts;
            assert!(!can(parts), "{text}");
            let is_needed = |at: usize| can(&[&parts[..at], &parts[at + 1..]].concat());
            assert!(!conflict.is_minimal || (0..parts.len()).all(is_needed), "{text}");
            claims[3] += usize::from(conflict.is_minimal);
        }
        if let Some(closest) = &explanation.closest {
            assert!(validate(domain, &asking(&closest.met), &closest.steps).is_ok(), "{text}");
            claims[4] += 1;
        }
    }
    assert!(claims.iter().all(|&count| count > 0), "{claims:?}");
}
