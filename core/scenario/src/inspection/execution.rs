//! What the executor of a problem file is doing, in any language.

use super::binding::BoundStep;
use super::facts::{FactEntry, FactGroup};
use super::{Detail, Grounds, Inspection, Subject, count};
use crate::controllers::executor::{Executor, Phase, Planner};
use crate::problem::Model;
use crate::problem::view::{Statement, Value};

/// Of one predicate or function.
const MOST_ENTRIES: usize = 60;

impl Subject<'_> {
    pub fn inspect_execution<P: Planner>(&self, executor: &Executor<P>) -> Inspection {
        if let Some(guide) = executor.guide() {
            return self.inspect_guidance(executor, guide);
        }
        let (planner, world) = (&executor.planner, Executor::<P>::world(self.environment));
        let mut notices: Vec<String> = executor.setback.iter().map(ToString::to_string).collect();
        notices.extend(executor.followed().and_then(|course| planner.caveat(&course.plan)));
        let (sentence, lit) = match (&executor.phase, executor.followed()) {
            (Phase::Searching { since, .. }, _) => {
                let ticks = count((self.now - since + 1).into(), "tick");
                let aim = if executor.anytime.is_some() { "a cheaper plan" } else { "a plan" };
                (format!("The agent is searching for {aim}, and has thought for {ticks}."), planner.span())
            }
            (Phase::Failed(failure), _) => {
                notices.extend(failure.reasons.iter().map(|(reason, _)| reason.clone()));
                let place = failure.reasons.first().map_or(planner.span(), |(_, span)| *span);
                (format!("The agent is idle: {}.", failure.refusal.clause()), place)
            }
            (_, course) => match (executor.step(), course) {
                (Some(step), Some(course)) => {
                    let Grounds { clause, span } = planner.grounds(course);
                    let is_new = course.current == 0 && executor.setback.is_some();
                    let who = if is_new {
                        "The plan broke, so the agent has made another. It"
                    } else {
                        "The agent"
                    };
                    (format!("{who} executes {}: {clause}.", world.model.deed(step).0), span)
                }
                (_, Some(course)) if course.current > 0 => {
                    let steps = count(course.current as u64, "step");
                    (format!("The plan is completed, in {steps}."), planner.span())
                }
                _ => ("There is nothing to do: the plan has no steps.".into(), planner.span()),
            },
        };
        let (sentence, lit) = match world.performance.as_ref().and_then(|it| it.fault()) {
            Some((mishap, span)) => (mishap.text.clone(), *span),
            None => (sentence, lit),
        };
        let mut detail = planner.detail(executor.followed(), self.sources);
        if let Detail::Pddl { anytime, .. } = &mut detail {
            anytime.clone_from(&executor.anytime);
        }
        let is_tree = matches!(detail, Detail::Htn { .. });
        Inspection {
            sentence,
            notices,
            lit: Some(self.sources.lines(lit)),
            decided_at: executor.decided_at,
            failed_at: matches!(executor.phase, Phase::Failed(_))
                .then_some(executor.decided_at)
                .filter(|_| is_tree),
            detail,
            binding: world.performance.as_ref().map(|it| BoundStep::of(it, self.sources)),
            facts: groups(world.statements(), &world.model.differences(&world.state)),
        }
    }
}

/// What holds, and what has stopped holding. Differences come first, since a long list is cut short.
pub fn groups(initial: &[Statement], differences: &[Statement]) -> Vec<FactGroup> {
    let mut groups: Vec<FactGroup> = Vec::new();
    for (statement, changed) in
        differences.iter().map(|it| (it, true)).chain(initial.iter().map(|it| (it, false)))
    {
        let at = groups.iter().position(|group| group.name == statement.word).unwrap_or_else(|| {
            groups.push(FactGroup { name: statement.word.clone(), entries: Vec::new() });
            groups.len() - 1
        });
        let entries = &mut groups[at].entries;
        if entries.len() == MOST_ENTRIES {
            entries.push(FactEntry { text: "…".into(), holds: true, stands_out: false, changed: false });
        } else if entries.len() < MOST_ENTRIES
            && (changed || !differences.iter().any(|it| it.is_about(statement)))
        {
            entries.push(entry(statement, changed));
        }
    }
    groups
}

fn entry(Statement { arguments, value, .. }: &Statement, changed: bool) -> FactEntry {
    let mut words = arguments.clone();
    match *value {
        Value::Number(value) => words.push(planarium_pddl::format_number(value)),
        Value::Holds(holds) => {
            words.extend(words.is_empty().then(|| "true".into()));
            words.splice(..0, changed.then(|| if holds { "+" } else { "−" }.into()));
        }
    }
    FactEntry { text: words.join(" "), holds: *value != Value::Holds(false), stands_out: false, changed }
}
