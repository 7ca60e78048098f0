//! What is said of a task without a plan, against exhaustive search.

use crate::random_tasks::searchable;
use crate::rich_tasks::{Language, rich};
use crate::state_graph::StateGraph;
use planarium_pddl::model::*;
use planarium_planner::{Cause, explain};
use planarium_validate::validate;

#[test]
fn every_claim_about_a_random_task_is_true() {
    let mut claims = [0; 5];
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
        let can_hold = |fact: &Fact| {
            let terms = fact.arguments.iter().copied().map(Term::Object).collect();
            can(&[&Condition { kind: ConditionKind::Atom(Atom { predicate: fact.predicate, terms }), span }])
        };
        let explanation = explain(&model.task(), domain, problem, &mut || true);
        for (part, chain) in &explanation.unreachable {
            assert!(!can(&[part]), "{text}");
            let Some(chain) = chain else { continue };
            assert!(
                !can_hold(&chain.root) && chain.links.iter().all(|link| !can_hold(&link.needs)),
                "{text}"
            );
            claims[0] += chain.links.len();
            claims[1] += usize::from(chain.cause == Cause::NothingAdds);
        }
        for (action, link) in &explanation.idle {
            assert!(graph.edges.iter().flatten().all(|edge| edge.0.action != *action), "{text}");
            assert!(link.iter().all(|link| !can_hold(&link.needs)), "{text}");
            claims[2] += 1;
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
