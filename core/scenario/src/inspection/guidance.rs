//! What the executor is doing while the user, or a saved plan, chooses its steps.

use planarium_base::Span;

use super::binding::BoundStep;
use super::execution::groups;
use super::{Detail, Inspection, Subject, count};
use crate::controllers::executor::guide::Guide;
use crate::controllers::executor::script::Script;
use crate::controllers::executor::{Executor, Planner};
use crate::problem::Model;
use crate::problem::legible::Legible;
use crate::problem::view::Goal;

impl Subject<'_> {
    pub(super) fn inspect_guidance<P: Planner>(
        &self,
        executor: &Executor<P>,
        guide: &Guide<P::Model>,
    ) -> Inspection {
        let world = Executor::<P>::world(self.environment);
        let (model, goals, deed) =
            (&world.model, &world.frame.goals[..], guide.step().map(|it| world.model.deed(it)));
        let (sentence, lit) = match (&guide.script, deed) {
            (Some(script), Some((deed, _))) => {
                let (number, steps) = (guide.current + 1, guide.steps.len());
                (
                    format!("The agent executes {deed}: it is step {number} of {steps} in the saved plan."),
                    script.spans[guide.current],
                )
            }
            (Some(script), None) => {
                ending(script, guide.current, guide.fault.as_deref(), goals, executor.planner.span())
            }
            (None, Some((deed, span))) => {
                (format!("The agent executes {deed}: it was picked by hand."), span)
            }
            (None, None) => (standing(goals, executor.completed), executor.planner.span()),
        };
        let mishap = world.performance.as_ref().and_then(|it| it.fault());
        let (sentence, lit) = mishap.map_or((sentence, lit), |(mishap, span)| (mishap.text.clone(), *span));
        Inspection {
            sentence,
            notices: executor.setback.iter().map(ToString::to_string).collect(),
            lit: Some(self.sources.lines(lit)),
            decided_at: self.now,
            failed_at: None,
            detail: Detail::Guided {
                script: guide.script.as_ref().map(|script| self.sources.get(script.source).name.clone()),
                steps: model.rows(&guide.steps, guide.current, &guide.checked, self.sources),
                is_underway: guide.is_underway && mishap.is_none(),
                picked_at: guide.picked_at,
            },
            binding: world.performance.as_ref().map(|it| BoundStep::of(it, self.sources)),
            facts: groups(world.statements(), &model.differences(&world.state)),
        }
    }
}

/// Why a saved plan goes no further.
fn ending(script: &Script, done: usize, fault: Option<&str>, goals: &[Goal], goal: Span) -> (String, Span) {
    let steps = count(done as u64, "step");
    match (fault, &script.stray, goals.iter().find(|goal| !goal.holds)) {
        (Some(fault), ..) => (format!("The saved plan fails here: {fault}."), script.spans[done]),
        (_, Some((span, why)), _) => {
            let stop = if why.ends_with('?') { "" } else { "." };
            (format!("The saved plan fails at step {}: {}{stop}", done + 1, why.replace('`', "")), *span)
        }
        (.., Some(missed)) => {
            (format!("The saved plan is over after {steps}, but the goal needs {}.", missed.text), goal)
        }
        _ => (format!("The saved plan is completed, in {steps}."), script.end()),
    }
}

fn standing(goals: &[Goal], completed: u32) -> String {
    match (goals.iter().filter(|goal| goal.holds).count(), goals.len()) {
        (_, 0) => "The agent waits for you to choose an action.".into(),
        (met, all) if met == all => {
            format!("You have reached the goal, in {}.", count(completed.into(), "step"))
        }
        (met, all) => format!(
            "The agent waits for you to choose an action. Parts of the goal that hold: {met} of {all}."
        ),
    }
}
