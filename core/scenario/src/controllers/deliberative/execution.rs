//! Following a plan: starting its steps, learning how they ended, and noticing when it is spoiled.

use std::rc::Rc;

use planarium_base::ActionStatus;
use planarium_pddl::model::Aim;
use planarium_validate::{Obstacle, State};

use super::belief::Belief;
use super::{Deliberative, Mind, Purpose, Pursuit, Refusal, Running};
use crate::controllers::Turn;
use crate::controllers::notes::Cause;
use crate::environment::Command;
use crate::run::log::Report;

impl Deliberative {
    /// A new plan that begins with the action in progress lets it run on.
    pub(super) fn start_step(&mut self, belief: Rc<Belief>, turn: &mut Turn) {
        let Some(pursuit) = self.pursuit.as_mut().filter(|pursuit| !pursuit.is_started) else { return };
        let (mind, Some(step)) = (&self.mind, pursuit.step().cloned()) else { return };
        pursuit.is_started = true;
        let call = mind.binding.call(&step);
        if self.running.as_ref().is_none_or(|running| mind.binding.call(&running.step) != call) {
            turn.report(|| Report {
                kind: "ACTION_SEL",
                id: Some(mind.goals[pursuit.goal].name.text.clone()),
                action: Some(mind.domain.actions[step.action.index()].name.text.clone()),
                text: Some(mind.printer().step(&step)),
            });
            turn.command(Some(Command::Perform(call)));
        }
        let checked = pursuit.is_guarded(mind).then(|| belief.clone());
        self.running = Some(Running { step, before: belief, checked });
    }

    pub(super) fn end_step(&mut self, ended: &Running, turn: &mut Turn) {
        self.mismatch = None;
        if turn.status() == ActionStatus::Failed {
            // What the world told of this agent in the same tick is most likely the reason.
            let news = turn.log.happenings.iter().rfind(|happening| happening.agent == Some(turn.agent));
            let clause = |text: &str| match text.trim_end_matches('.').split_once(' ') {
                Some((first @ ("The" | "There"), rest)) => format!("{} {rest}", first.to_ascii_lowercase()),
                _ => text.trim_end_matches('.').into(),
            };
            let reason = news.map(|news| format!(", as {}", clause(&news.text))).unwrap_or_default();
            return self.drop_plan(format!("{} failed{reason}", self.mind.printer().step(&ended.step)), turn);
        }
        self.take_in_effects(ended, turn);
        self.thinking.iter_mut().for_each(|thinking| thinking.taken.push(ended.step.clone()));
        if let Some(pursuit) = &mut self.pursuit {
            (pursuit.current, pursuit.is_started) = (pursuit.current + 1, false);
            if pursuit.step().is_none() && !pursuit.plan.is_partial() {
                (self.pursuit, self.setback, self.cause) = (None, None, Cause::PlanEnded);
            }
        }
    }

    /// Drops the plan if the rest of it would not work from here.
    pub(super) fn monitor(&mut self, state: &State, turn: &mut Turn) {
        if let Some(fault) = self.pursuit.as_ref().and_then(|pursuit| fault(&self.mind, pursuit, state)) {
            self.drop_plan(fault, turn);
        }
        self.drop_if_too_costly(turn);
    }

    pub(super) fn drop_if_too_costly(&mut self, turn: &mut Turn) {
        if self.mind.gauge.is_empty() {
            self.drop_plan(String::new(), turn);
        }
    }

    /// `why` is ignored if the gauge has run out, since it then means nothing.
    pub(super) fn drop_plan(&mut self, mut why: String, turn: &mut Turn) {
        let Some(pursuit) = self.pursuit.take() else { return };
        if let Some(thinking) = self.thinking.take_if(|thinking| thinking.purpose == Purpose::Resume) {
            self.abandon(thinking, "the plan that it was to go on with broke", turn);
        }
        if self.mind.gauge.is_empty() {
            why = Refusal::TooCostly.clause().into();
            self.set_aside_for_good(pursuit.goal, Refusal::TooCostly, turn.now);
        }
        self.cause = Cause::PlanBroke(why.as_str().into());
        let goal = &self.mind.goals[pursuit.goal];
        let sentence = format!("At tick {} the plan for {} broke: {why}.", turn.now, goal.name);
        turn.narrate(|narrator| narrator.tell(0, sentence.clone(), goal.name.span));
        turn.report(|| Report {
            kind: "PLAN_BROKEN",
            id: Some(goal.name.text.clone()),
            action: None,
            text: Some(why),
        });
        self.setback = Some(sentence.into());
    }
}

pub(super) fn fault(mind: &Mind, pursuit: &Pursuit, state: &State) -> Option<String> {
    let mut state = pursuit.assume(state.clone());
    if let Some(broken) = pursuit.broken_invariant(mind, &state) {
        return Some(broken);
    }
    let ahead = if pursuit.is_makeshift { 1 } else { usize::MAX };
    for step in pursuit.plan.steps()[pursuit.current..].iter().take(ahead) {
        if let Err(obstacle) = mind.interpreter().apply(step, &mut state) {
            let (printer, scope) = (mind.printer(), &mind.domain.actions[step.action.index()].scope);
            let bindings: Vec<_> = step.arguments.iter().copied().map(Some).collect();
            return Some(match obstacle {
                Obstacle::False(part) => {
                    let needed = printer.condition(part, scope, &bindings);
                    format!("{} needs {needed}, which would no longer hold", printer.step(step))
                }
                _ => format!("{} can no longer be taken", printer.step(step)),
            });
        }
    }
    let goal = &mind.goals[pursuit.goal];
    let (Aim::Achieve(condition), false) = (&goal.aim, pursuit.is_makeshift) else { return None };
    let missed = mind.interpreter().first_false(condition, &goal.scope, &[], &state)?;
    Some(format!("it would no longer achieve {}", mind.printer().condition(missed, &goal.scope, &[])))
}
