//! What each event of the search does to the tree.

use planarium_htn::{Cut, Event, EventKind, Observer};
use planarium_pddl::format_number;
use planarium_pddl::model::{Callee, MethodId, Scope, Selector, Slot, Subtask, Term};

use super::phrases::{Key, key};
use super::{Bindings, Scribe};
use crate::inspection::debugger::tree::{Argument, ChoiceId, Label, Phrase, SubtaskId};

impl Observer for Scribe<'_> {
    fn observe(&mut self, event: Event<'_>) {
        let (domain, top) = (&self.given.names.domain, &self.given.top);
        match event.kind {
            EventKind::TaskTaken { arguments, .. } => {
                self.focus(&event, arguments);
                if !event.is_replay {
                    self.trace.announce();
                }
            }
            EventKind::MethodTried { method, bindings } => {
                let label = self.label(method, bindings);
                if !self.resumes(&event, label) {
                    self.focus(&event, &[]);
                    self.decompose(method, label, bindings);
                }
            }
            EventKind::MethodRejected { method, bindings, reason } => {
                let why = self.reason(reason, event.span, &domain.methods[method.index()].scope, bindings);
                let label = self.label(method, &[]);
                self.focus(&event, &[]);
                self.trace.reject(label, why);
            }
            EventKind::OptionScored(option) => {
                let task = &domain.tasks[domain.methods[option.method.index()].task.index()];
                let verb = if task.selector == Selector::Utility { "scores" } else { "has a weight of" };
                let verb = self.trace.phrases.keyed([Key::Verb as u32], Some(event.span), || verb.into());
                let label = self.label(option.method, &option.bindings);
                self.focus(&event, &[]);
                self.trace.score(label, option.score, verb);
            }
            EventKind::ActionApplied { action: id, arguments } => {
                let action = &domain.actions[id.index()];
                let bindings = self.trace.phrases.keyed(key(Key::Step, id.0, arguments), None, String::new);
                let label = Label { name: self.name(&action.name.text, action.span), bindings };
                if !self.resumes(&event, label) {
                    let bound = self.take_up(&event, arguments);
                    self.path.push(self.trace.choose(label, &bound));
                    if self.given.minimises == Some(None) {
                        self.trace.set_cost(self.trace.cost().unwrap_or_default() + 1.0);
                    }
                    event.changes.iter().for_each(|(entry, came)| self.change(entry, came));
                }
            }
            EventKind::ActionRejected { action, arguments, reason } => {
                self.take_up(&event, arguments);
                let why = self.reason(reason, event.span, &domain.actions[action.index()].scope, arguments);
                self.trace.fail(why, false);
            }
            EventKind::TaskFailed { arguments, .. } => {
                self.focus(&event, arguments);
                self.trace.fail(Phrase::default(), false);
            }
            EventKind::Backtracked { .. } => {
                self.trace.undo(self.path[event.node.index()]);
                self.path.truncate(event.node.index());
            }
            EventKind::LoopCut { arguments, cut, .. } => {
                self.take_up(&event, arguments);
                let (number, why) = match cut {
                    Cut::Revisited => (0, "the search has been here before"),
                    Cut::Repeats(_) => (1, "it lies inside itself, and nothing has changed"),
                };
                let why = self.trace.phrases.keyed(key(Key::Reason, number, &[]), None, || why.into());
                self.trace.fail(why, true);
            }
            EventKind::PlanImproved { cost, .. } => self.trace.improve(cost),
            EventKind::BoundCut { spent, at_least, bound, .. } => {
                let [spent, at_least, bound] = [spent, at_least, bound].map(format_number);
                let why = format!("{spent} so far and at least {at_least} to come cannot beat {bound}");
                let why = self.trace.phrases.keyed(
                    key(Key::Text, 0, &[]).chain(why.bytes().map(u32::from)),
                    Some(event.span),
                    || why.clone(),
                );
                self.trace.dead_end(why, true);
            }
            EventKind::DeadEnd => {
                let why = "the tasks that remain cannot be done from this state";
                let why = self.trace.phrases.keyed(key(Key::Text, 1, &[]), Some(event.span), || why.into());
                self.trace.dead_end(why, true);
            }
            EventKind::Switched { to_best_first } => {
                self.path.clear();
                self.trace.move_to(ChoiceId(0));
                self.trace.remark(format!(
                    "The {} search takes its turn.",
                    if to_best_first { "best-first" } else { "depth-first" }
                ));
            }
            EventKind::Restarted { repeats } => {
                self.trace.remark(format!(
                    "The search starts again, letting a task lie {repeats} deep inside itself."
                ));
            }
            EventKind::ConstraintsRejected { bindings, reason }
            | EventKind::GoalRejected { bindings, reason } => {
                let why = self.reason(reason, event.span, top, bindings);
                self.trace.dead_end(why, false);
            }
        }
    }
}

impl Scribe<'_> {
    /// An event about a node cuts the path short before it.
    fn subtask(&mut self, event: &Event) -> SubtaskId {
        self.path.truncate(event.node.index());
        self.trace.move_to(self.path.last().copied().unwrap_or_default());
        self.trace.subtask(event.parent.map_or(ChoiceId(0), |parent| self.path[parent.index()]), event.place)
    }

    fn take_up(&mut self, event: &Event, arguments: Bindings) -> Vec<Option<Phrase>> {
        let (subtask, bound) = (self.subtask(event), self.objects(arguments));
        self.trace.take_up(subtask, &bound);
        bound
    }

    fn focus(&mut self, event: &Event, arguments: Bindings) {
        let subtask = self.subtask(event);
        if !self.trace.return_to(subtask) {
            self.take_up(event, arguments);
        }
    }

    /// Whether the search is only finding its way back to a choice that is in the trace.
    fn resumes(&mut self, event: &Event, label: Label) -> bool {
        let subtask = self.subtask(event);
        let choice = event.is_replay.then(|| self.trace.resume(subtask, label)).flatten();
        self.path.extend(choice);
        choice.is_some()
    }

    fn decompose(&mut self, id: MethodId, label: Label, bindings: Bindings) {
        let method = &self.given.names.domain.methods[id.index()];
        let variables = self.variables(&method.scope, bindings, &method.task_terms);
        let head = method.task_terms.iter().map(|&term| match self.argument(term, &variables) {
            Argument::Value(value) => Some(value),
            Argument::Variable(_) => None,
        });
        let head: Vec<_> = head.collect();
        self.path.push(self.trace.choose(label, &head));
        self.add_subtasks(&method.network.subtasks, &variables);
    }

    /// By parameter. One that is unbound and stands in the `head` is the current task's own variable.
    pub fn variables(&mut self, scope: &Scope, bindings: Bindings, head: &[Term]) -> Vec<Argument> {
        let each = scope.parameters().iter().enumerate().map(|(slot, variable)| {
            let column = head.iter().position(|&term| term == Term::Variable(Slot::new(slot)));
            match (bindings.get(slot).copied().flatten(), column) {
                (Some(object), _) => Argument::Value(self.object(object)),
                (None, Some(column)) => self.trace.arguments()[column],
                (None, None) => {
                    let name = self.name(&variable.name.text, variable.name.span);
                    self.trace.variable(name)
                }
            }
        });
        each.collect()
    }

    pub fn add_subtasks(&mut self, subtasks: &[Subtask], variables: &[Argument]) {
        for subtask in subtasks {
            let name = match subtask.callee {
                Callee::Action(action) => &self.given.names.domain.actions[action.index()].name,
                Callee::Task(task) => &self.given.names.domain.tasks[task.index()].name,
            };
            let name = self.name(&name.text, subtask.span);
            let arguments: Vec<_> =
                subtask.terms.iter().map(|&term| self.argument(term, variables)).collect();
            self.trace.add_subtask(name, matches!(subtask.callee, Callee::Action(_)), arguments);
        }
    }

    fn argument(&mut self, term: Term, variables: &[Argument]) -> Argument {
        match term {
            Term::Object(object) => Argument::Value(self.object(object)),
            Term::Variable(slot) => variables[slot.index()],
        }
    }
}
