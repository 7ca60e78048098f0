//! Puts events together for the observer, if there is one. Nothing here affects the search.

use super::network::Task;
use super::{Progression, Watcher};
use crate::ground::{Head, Kind, objects};
use crate::{Cut, Event, EventKind, NodeId, Reason};
use planarium_base::Span;
use planarium_pddl::model::{Callee, ObjectId};

type Arguments<'a> = &'a [Option<ObjectId>];

impl Progression {
    /// Tells the whole path again, to an observer that has been watching another search.
    pub fn replay(&mut self, watcher: Watcher) {
        for index in 0..watcher.as_ref().map_or(0, |_| self.path.len()) {
            self.tell_taken(index, self.task_at(index), true, watcher);
            self.report_entered(index as u32, true, watcher);
        }
        self.shown = None;
        if self.phase == super::Phase::Match {
            self.report_taken(self.next_node().position, true, watcher);
        }
    }

    pub(super) fn report_taken(&mut self, position: u32, is_replay: bool, watcher: Watcher) {
        let task = self.network.remaining[position as usize];
        if self.shown.replace(task) != Some(task) {
            self.tell_taken(self.path.len(), self.network.at(position), is_replay, watcher);
        }
    }

    pub(super) fn report_entered(&self, index: u32, is_replay: bool, watcher: Watcher) {
        let Some(observe) = watcher else { return };
        let (task, way) = (self.task_at(index as usize), self.way_at(index as usize));
        let bindings = &objects(self.graph().bindings(way));
        let (span, kind) = match self.graph().schema(way).kind {
            Kind::Action(action) => (task.span, EventKind::ActionApplied { action, arguments: bindings }),
            Kind::Method(method) => (
                self.question.model.domain.methods[method.index()].span,
                EventKind::MethodTried { method, bindings },
            ),
            Kind::Root | Kind::Goal => return,
        };
        observe(Event { is_replay, ..self.event(index as usize, task, span, kind) });
    }

    pub(super) fn report_rejection(&self, position: u32, way: u32, reason: Reason, watcher: Watcher) {
        let Some(observe) = watcher else { return };
        let (task, bindings) = (self.network.at(position), &objects(self.graph().bindings(way)));
        let kind = match self.graph().schema(way).kind {
            Kind::Action(action) => EventKind::ActionRejected { action, arguments: bindings, reason },
            Kind::Method(method) => EventKind::MethodRejected { method, bindings, reason },
            Kind::Root => EventKind::ConstraintsRejected { bindings, reason },
            Kind::Goal => EventKind::GoalRejected { bindings, reason },
        };
        let span = match reason {
            Reason::Conjunct(conjunct) => conjunct.span,
            Reason::Undefined(span) => span,
            Reason::Arguments => task.span,
        };
        observe(self.event(self.path.len(), task, span, kind));
    }

    /// Tells a fact that is missing for each method or action of which no instance becomes a child.
    pub(super) fn report_unusable(&mut self, position: u32, watcher: Watcher) {
        if watcher.is_none() {
            return;
        }
        let (schemas, vertex) = (self.graph().schemas.clone(), self.network.at(position).vertex);
        let ways: Vec<u32> = self.graph().vertices[vertex as usize].ways.clone().collect();
        let schema_of = |way: u32| self.graph().ways[way as usize].schema as usize;
        let unusable =
            ways.chunk_by(|&one, &next| schema_of(one) == schema_of(next)).filter_map(|instances| {
                let alive = instances.iter().filter(|&&way| !self.graph().ways[way as usize].is_dead);
                let (unmet, way) = alive.filter_map(|&way| Some((self.first_unmet(way)?, way))).max()?;
                instances
                    .iter()
                    .all(|&way| !self.is_usable(way))
                    .then(|| (way, &schemas[schema_of(way)].needs[unmet]))
            });
        for (way, need) in unusable.collect::<Vec<_>>() {
            self.report_taken(position, false, watcher);
            self.report_rejection(position, way, Reason::Conjunct(need), watcher);
        }
    }

    pub(super) fn report_backtrack(&self, watcher: Watcher) {
        let index = self.path.len() - 1;
        self.tell(index, self.task_at(index), watcher, &|callee, arguments| {
            Some(EventKind::Backtracked { callee: callee?, arguments })
        });
    }

    pub(super) fn report_dead_end(&self, watcher: Watcher) {
        if let Some(index) = self.path.len().checked_sub(1) {
            self.tell(index, self.task_at(index), watcher, &|_, _| Some(EventKind::DeadEnd));
        }
    }

    pub(super) fn report_revisited(&self, watcher: Watcher) {
        self.tell_of_next(watcher, &|callee, arguments| {
            Some(EventKind::LoopCut { callee: callee?, arguments, cut: Cut::Revisited })
        });
    }

    pub(super) fn report_bound(&self, spent: f64, at_least: f64, watcher: Watcher) {
        let bound = self.bound;
        self.tell_of_next(watcher, &|callee, arguments| {
            Some(EventKind::BoundCut { callee, arguments, spent, at_least, bound })
        });
    }

    fn tell_taken(&self, index: usize, task: &Task, is_replay: bool, watcher: Watcher) {
        if let (Some(observe), Head::Call(Callee::Task(id))) = (watcher, self.head(task.vertex)) {
            let arguments = &objects(self.graph().arguments(task.vertex));
            let kind = EventKind::TaskTaken { task: id, arguments };
            observe(Event { is_replay, ..self.event(index, task, task.span, kind) });
        }
    }

    fn tell_of_next(&self, watcher: Watcher, kind: &dyn Fn(Option<Callee>, Arguments) -> Option<EventKind>) {
        let last = self.path.len() - 1;
        match self.network.remaining.last() {
            Some(&next) => self.tell(last + 1, &self.network.tasks[next as usize], watcher, kind),
            None => self.tell(last, self.task_at(last), watcher, kind),
        }
    }

    fn tell(
        &self,
        index: usize,
        task: &Task,
        watcher: Watcher,
        kind: &dyn Fn(Option<Callee>, Arguments) -> Option<EventKind>,
    ) {
        let Some(observe) = watcher else { return };
        let callee = if let Head::Call(callee) = self.head(task.vertex) { Some(callee) } else { None };
        if let Some(kind) = kind(callee, &objects(self.graph().arguments(task.vertex))) {
            observe(self.event(index, task, task.span, kind));
        }
    }

    fn task_at(&self, index: usize) -> &Task {
        &self.network.tasks[self.path[index].change.task as usize]
    }

    /// The root has the first place on the path, and is no node.
    fn event<'a>(&'a self, index: usize, task: &Task, span: Span, kind: EventKind<'a>) -> Event<'a> {
        let (node, parent) = (NodeId::new(index.saturating_sub(1)), task.parent.checked_sub(1).map(NodeId));
        let trail = |index: usize| self.path.get(index).map_or(self.trail.length(), |frame| frame.trail);
        let (changes, depth) =
            (self.trail.between(trail(index)..trail(index + 1), &self.state), task.level.saturating_sub(1));
        Event { node, parent, place: task.place, is_replay: false, depth, span, changes, kind }
    }
}
