//! An HTN search in words.

use planarium_htn::{Cut, Event, EventKind, Observer, Reason};
use planarium_pddl::model::{Callee, ObjectId, Scope};

use super::Narrator;
use crate::controllers::deliberative::Mind;
use crate::inspection::scores::{format_score, option_name};

pub struct Teller<'a, 'b> {
    pub narrator: &'a mut Narrator<'b>,
    pub mind: &'a Mind,
}

impl Observer for Teller<'_, '_> {
    fn observe(&mut self, event: Event<'_>) {
        if self.narrator.has_room() {
            let is_task = matches!(
                event.kind,
                EventKind::TaskTaken { .. }
                    | EventKind::ActionApplied { .. }
                    | EventKind::ActionRejected { .. }
            );
            self.narrator.tell(
                event.depth + if is_task { 1 } else { 2 },
                self.sentence(event.kind),
                event.span,
            );
        }
    }
}

impl Teller<'_, '_> {
    fn sentence(&self, event: EventKind) -> String {
        let domain = &self.mind.domain;
        match event {
            EventKind::TaskTaken { task, arguments } => {
                format!("The next task is {}.", self.call(Callee::Task(task), arguments))
            }
            EventKind::MethodTried { method, bindings } => {
                let method = &domain.methods[method.index()];
                let bound =
                    method.scope.parameters().iter().zip(bindings).filter_map(|(variable, object)| {
                        Some(format!(
                            "{} = {}",
                            variable.name,
                            self.mind.binding.objects[object.as_ref()?.index()].name
                        ))
                    });
                let bound = bound.collect::<Vec<_>>().join(", ");
                format!("{} is tried{}{bound}.", method.name, if bound.is_empty() { "" } else { ", with " })
            }
            EventKind::MethodRejected { method, bindings, reason } => {
                let method = &domain.methods[method.index()];
                format!("{} does not apply: {}.", method.name, self.reason(reason, &method.scope, bindings))
            }
            EventKind::OptionScored(option) => {
                format!("{} scores {}.", option_name(self.mind, option), format_score(option.score))
            }
            EventKind::ActionApplied { action, arguments } => {
                format!("{} joins the plan.", self.call(Callee::Action(action), arguments))
            }
            EventKind::ActionRejected { action, arguments, reason } => {
                let why = self.reason(reason, &domain.actions[action.index()].scope, arguments);
                format!("{} cannot be taken: {why}.", self.call(Callee::Action(action), arguments))
            }
            EventKind::TaskFailed { task, arguments } => {
                format!("{} has no method left to try.", self.call(Callee::Task(task), arguments))
            }
            EventKind::Backtracked { callee, arguments } => {
                format!("The search backtracks to {}.", self.call(callee, arguments))
            }
            EventKind::LoopCut { callee, arguments, cut } => {
                let why = match cut {
                    Cut::Revisited => "the search has been here before",
                    Cut::Repeats(_) => "it lies inside itself, and nothing has changed",
                };
                format!("{} is cut off: {why}.", self.call(callee, arguments))
            }
            EventKind::Restarted { repeats } => {
                format!("The search starts again, letting a task lie {repeats} deep inside itself.")
            }
            EventKind::ConstraintsRejected { .. } | EventKind::GoalRejected { .. } => {
                "The goal is not met.".into()
            }
            EventKind::PlanImproved { cost, .. } => format!("The best plan so far costs {cost}."),
            EventKind::BoundCut { bound, .. } => format!("No plan on this branch costs less than {bound}."),
            EventKind::DeadEnd => "The tasks that remain cannot be done from here.".into(),
            EventKind::Switched { to_best_first } => {
                format!("The {}-first search takes its turn.", if to_best_first { "best" } else { "depth" })
            }
        }
    }

    fn call(&self, callee: Callee, arguments: &[Option<ObjectId>]) -> String {
        let name = match callee {
            Callee::Action(action) => &self.mind.domain.actions[action.index()].name,
            Callee::Task(task) => &self.mind.domain.tasks[task.index()].name,
        };
        let object =
            |each: &Option<ObjectId>| each.map_or("?", |id| &self.mind.binding.objects[id.index()].name.text);
        arguments.iter().map(object).fold(format!("({name}"), |text, object| text + " " + object) + ")"
    }

    fn reason(&self, reason: Reason, scope: &Scope, bindings: &[Option<ObjectId>]) -> String {
        match reason {
            Reason::Conjunct(part) => {
                format!("it needs {}", self.mind.printer().condition(part, scope, bindings))
            }
            Reason::Arguments => "the arguments do not fit".into(),
            Reason::Undefined(_) => "it reads a number without a value, or divides by zero".into(),
        }
    }
}
