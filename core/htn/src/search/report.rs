//! Puts events together for the observer, if there is one. Nothing here affects the search.

use super::agenda::Subject;
use super::extract::node_of;
use super::{Phase, Search, Slice};
use crate::bindings::Value;
use crate::{Cut, Event, EventKind, Reason, Scored};
use planarium_base::Span;
use planarium_pddl::model::{ActionId, Callee, ObjectId, Scope, Slot, Subtask, TaskId, Term};

impl Search {
    /// What a search that has not started is to do, with the scope of its variables if they have names.
    pub fn top_tasks(&self) -> (Vec<Subtask>, Option<&Scope>) {
        let (mut tasks, mut next) = (Vec::new(), self.root.first);
        while let Subject::Task(position) = next {
            // The first cells are those of the initial network.
            let term = |&argument: &Value| match argument {
                Value::Object(object) => Term::Object(object),
                Value::Variable(cell) => Term::Variable(Slot(cell)),
            };
            let (entry, terms) = (&self.agenda[position], self.agenda.arguments(position).iter().map(term));
            tasks.push(Subtask {
                callee: entry.callee,
                terms: terms.collect(),
                span: entry.span,
                pause: entry.pause,
            });
            next = entry.next;
        }
        (tasks, self.root.conditions.as_ref().map(|conditions| &conditions.scope))
    }

    /// As the top frame binds them.
    pub(super) fn parameters(&self, scope: &Scope) -> Vec<Option<ObjectId>> {
        self.top().environment.parameters(scope).map(|value| self.bindings.object(value)).collect()
    }

    pub(super) fn report_task_taken(&self, task: TaskId, slice: &mut Slice) {
        self.report_on_task(slice, &|_, arguments| EventKind::TaskTaken { task, arguments });
    }

    pub(super) fn report_task_failed(&self, task: TaskId, slice: &mut Slice) {
        self.report_on_task(slice, &|_, arguments| EventKind::TaskFailed { task, arguments });
    }

    pub(super) fn report_action_applied(&self, action: ActionId, slice: &mut Slice) {
        self.report_on_task(slice, &|_, arguments| EventKind::ActionApplied { action, arguments });
    }

    pub(super) fn report_backtrack(&self, slice: &mut Slice) {
        self.report_on_task(slice, &|callee, arguments| EventKind::Backtracked { callee, arguments });
    }

    pub(super) fn report_cut(&self, cut: Cut, slice: &mut Slice) {
        self.report_on_task(slice, &|callee, arguments| EventKind::LoopCut { callee, arguments, cut });
    }

    pub(super) fn report_option(&self, option: &Scored, span: Span, slice: &mut Slice) {
        self.report(span, EventKind::OptionScored(option), slice);
    }

    pub(super) fn report_restart(&self, repeats: u32, slice: &mut Slice) {
        self.report(self.root.span, EventKind::Restarted { repeats }, slice);
    }

    pub(super) fn report_method_tried(&self, slice: &mut Slice) {
        if slice.observer.is_some() {
            let method = self.top().method;
            let source = &slice.model.domain.methods[method.index()];
            let bindings = &self.parameters(&source.scope);
            self.report(source.span, EventKind::MethodTried { method, bindings }, slice);
        }
    }

    /// Reports that the top frame's current alternative does not apply, and passes `next` on.
    pub(super) fn reject(&self, reason: Reason, next: Phase, slice: &mut Slice) -> Phase {
        let query = slice.observer.as_ref().and_then(|_| self.query(slice.model, slice.root));
        let Some((scope, _)) = query else { return next };
        let bindings = &match (reason, &self.furthest) {
            (Reason::Conjunct(_), Some(furthest)) => furthest.clone(),
            _ => self.parameters(scope),
        };
        let arguments;
        let (whole, kind) = match self.top().subject {
            Subject::Task(entry) => match self.agenda[entry].callee {
                Callee::Action(action) => {
                    arguments = self.arguments();
                    let arguments = if matches!(reason, Reason::Arguments) { &arguments } else { bindings };
                    (self.agenda[entry].span, EventKind::ActionRejected { action, arguments, reason })
                }
                Callee::Task(_) => {
                    let method = self.top().method;
                    let span = slice.model.domain.methods[method.index()].span;
                    (span, EventKind::MethodRejected { method, bindings, reason })
                }
            },
            Subject::Constraints => (self.root.span, EventKind::ConstraintsRejected { bindings, reason }),
            Subject::Goal => (self.root.span, EventKind::GoalRejected { bindings, reason }),
        };
        let span = match reason {
            Reason::Conjunct(conjunct) => conjunct.span,
            Reason::Undefined(span) => span,
            Reason::Arguments => whole,
        };
        self.report(span, kind, slice);
        next
    }

    fn arguments(&self) -> Vec<Option<ObjectId>> {
        self.arguments_of(self.top_entry())
    }

    fn report_on_task(&self, slice: &mut Slice, kind: &dyn Fn(Callee, &[Option<ObjectId>]) -> EventKind<'_>) {
        if slice.observer.is_some() {
            let entry = &self.agenda[self.top_entry()];
            self.report(entry.span, kind(entry.callee, &self.arguments()), slice);
        }
    }

    pub(super) fn report(&self, span: Span, kind: EventKind, slice: &mut Slice) {
        if let Some(observe) = &mut slice.observer {
            observe(self.event(self.frames.len().saturating_sub(1), span, kind));
        }
    }

    pub(super) fn event<'a>(&'a self, frame: usize, span: Span, kind: EventKind<'a>) -> Event<'a> {
        let (parent, place, depth) = match self.frames.get(frame).map(|frame| frame.subject) {
            Some(Subject::Task(entry)) => {
                let entry = &self.agenda[entry];
                (entry.parent.map(node_of), entry.place, entry.depth)
            }
            _ => (None, 0, 0),
        };
        let trail = |frame: usize| self.frames.get(frame).map_or(self.trail.length(), |frame| frame.trail);
        let changes = self.trail.between(trail(frame)..trail(frame + 1), &self.state);
        Event { node: node_of(frame as u32), parent, place, is_replay: false, depth, span, changes, kind }
    }
}
