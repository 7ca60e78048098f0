//! What a [`Planner`](crate::Planner) needs in order to let this search take turns with another.

use super::agenda::Subject;
use super::{Frame, Phase, Search, Slice};
use crate::progression::Watcher;
use crate::{Effort, Event, EventKind, Limits, Plan};
use planarium_base::{Meter, Outcome, Progress};
use planarium_pddl::model::{Callee, ObjectId, TaskId};

/// The bound on repeats grows by one for this much work, at most.
const UNITS_FOR_A_REPEAT: u64 = 25_000;

impl Search {
    pub(crate) fn take_turn(
        &mut self,
        meter: Meter,
        limits: Limits,
        cost: f64,
        watcher: Watcher,
    ) -> Progress<Outcome<Plan>> {
        (self.meter, self.limits) = (meter, limits);
        if let Some(bound) = &mut self.bound {
            bound.cost = cost;
        }
        let (model, root) = (self.model.clone(), self.root.clone());
        let observer = watcher.as_mut().map(|observe| &mut **observe as &mut dyn FnMut(Event<'_>));
        let progress = self.run(&mut Slice { model: &model, root: &root, observer });
        if self.bound.is_some() && matches!(progress, Progress::Done(Outcome::Solved(_))) {
            self.go_on();
        }
        progress
    }

    pub(crate) fn end_turn(&mut self) {
        self.loops.loosen((self.meter.spent() / UNITS_FOR_A_REPEAT).try_into().unwrap_or(u32::MAX));
    }

    pub(crate) fn effort(&self) -> Effort {
        let statistics = self.statistics();
        let expanded = 1 + statistics.methods_tried + statistics.actions_applied;
        Effort {
            units: statistics.units,
            ground_actions: None,
            expanded,
            generated: expanded + statistics.loops_cut,
        }
    }

    /// Tells the whole path again, to an observer that has been watching another search.
    pub(crate) fn replay(&self, watcher: Watcher) {
        let Some(observe) = watcher else { return };
        let is_top_done = matches!(self.phase, Phase::TakeUp(_) | Phase::Extract(_));
        for (index, frame) in self.frames.iter().enumerate() {
            let Subject::Task(entry) = frame.subject else { continue };
            let mut tell =
                |span, kind: EventKind| observe(Event { is_replay: true, ..self.event(index, span, kind) });
            let (span, arguments) = (self.agenda[entry].span, &self.arguments_of(entry));
            let is_done = is_top_done || index + 1 < self.frames.len();
            match self.agenda[entry].callee {
                Callee::Action(action) if is_done => {
                    tell(span, EventKind::ActionApplied { action, arguments })
                }
                Callee::Action(_) => {}
                Callee::Task(task) => {
                    tell(span, EventKind::TaskTaken { task, arguments });
                    if is_done {
                        let source = &self.model.domain.methods[frame.method.index()];
                        let bindings: Vec<_> = frame
                            .environment
                            .parameters(&source.scope)
                            .map(|each| self.bindings.object(each))
                            .collect();
                        tell(
                            source.span,
                            EventKind::MethodTried { method: frame.method, bindings: &bindings },
                        );
                    }
                }
            }
        }
    }

    /// The compound tasks from the current one up to a top task.
    pub(crate) fn ancestors(&self) -> impl Iterator<Item = TaskId> {
        let entry_of = |frame: &Frame| match frame.subject {
            Subject::Task(entry) => Some(&self.agenda[entry]),
            _ => None,
        };
        let current = self.frames.iter().rev().find_map(entry_of);
        std::iter::successors(current, move |entry| entry_of(&self.frames[entry.parent? as usize]))
            .filter_map(|entry| match entry.callee {
                Callee::Task(task) => Some(task),
                Callee::Action(_) => None,
            })
    }

    pub(super) fn arguments_of(&self, entry: u32) -> Vec<Option<ObjectId>> {
        self.agenda.arguments(entry).iter().map(|&value| self.bindings.object(value)).collect()
    }
}
