//! The life of a frame: it is taken up, matches a condition, has its choice undone, and is abandoned.

use super::agenda::Subject;
use super::start::Root;
use super::{Frame, Phase, Search, Slice};
use crate::bindings::Environment;
use crate::matching::{Program, Status};
use crate::{Model, Reason};
use planarium_base::Limit;
use planarium_pddl::model::{Callee, MethodId, Scope};

impl Search {
    pub(super) fn take_up(&mut self, subject: Subject, slice: &mut Slice) -> Phase {
        self.meter.charge(1);
        if self.stops_before(subject) {
            return Phase::Extract(0);
        }
        self.frames.push(Frame {
            subject,
            is_ground: false,
            call: None,
            bindings: self.bindings.mark(),
            trail: self.trail.length(),
            agenda: self.agenda.length(),
            choices: self.matcher.height(),
            started: 0,
            options: None,
            method: MethodId::default(),
            environment: self.root.environment,
            has_answered: false,
        });
        let next = match (subject, &slice.root.conditions) {
            _ if self.bound.is_some() && self.is_beaten(slice) => Phase::Abandon,
            (Subject::Task(entry), _) => self.take_up_task(entry, slice),
            (_, Some(conditions)) if self.start_matching(&conditions.scope, self.root.environment) => {
                Phase::Match
            }
            (_, Some(_)) => self.reject(Reason::Arguments, Phase::Abandon, slice),
            (_, None) => self.accept(slice),
        };
        self.within_memory(next)
    }

    fn take_up_task(&mut self, entry: u32, slice: &mut Slice) -> Phase {
        if self.agenda[entry].depth > self.limits.depth {
            return Phase::Failed(Some(Limit::Depth));
        }
        let remaining = self.agenda.take(entry, &mut self.bindings);
        let mut arguments = self.agenda.arguments(entry).iter();
        self.top_mut().is_ground = arguments.all(|&argument| self.bindings.object(argument).is_some());
        if let Err(cut) = self.check_loops(entry, remaining) {
            self.statistics.loops_cut += 1;
            self.report_cut(cut, slice);
            return Phase::Abandon;
        }
        match self.agenda[entry].callee {
            Callee::Action(action) => self.start_action(action, slice),
            Callee::Task(task) => self.start_task(task, slice),
        }
    }

    /// Fails if a parameter has no object that it could be.
    pub(super) fn start_matching(&mut self, scope: &Scope, environment: Environment) -> bool {
        self.top_mut().has_answered = false;
        self.matcher.start(environment);
        self.furthest = None;
        environment.parameters(scope).all(|parameter| self.bindings.witness(parameter).is_some())
    }

    /// The variables of the top frame, and the program that binds them.
    pub(super) fn query<'a>(&self, model: &'a Model, root: &'a Root) -> Option<(&'a Scope, &'a Program)> {
        let frame = self.top();
        let (scope, programs) = match frame.subject {
            Subject::Constraints => {
                return root.conditions.as_ref().map(|all| (&all.scope, &all.constraints));
            }
            Subject::Goal => return root.conditions.as_ref().map(|all| (&all.scope, &all.goal)),
            Subject::Task(entry) => match self.agenda[entry].callee {
                Callee::Action(id) => (&model.domain.actions[id.index()].scope, &model.actions[id.index()]),
                Callee::Task(_) => {
                    (&model.domain.methods[frame.method.index()].scope, &model.methods[frame.method.index()])
                }
            },
        };
        Some((scope, programs.for_call(frame.is_ground)))
    }

    pub(super) fn match_on(&mut self, slice: &mut Slice) -> Phase {
        let Some((scope, program)) = self.query(slice.model, slice.root) else { return Phase::Abandon };
        let mut status = Status::Running;
        while status == Status::Running && self.meter.has_room() {
            if self.matcher.breaks_new_ground() {
                self.furthest = slice.observer.is_some().then(|| self.parameters(scope));
            }
            status = self.matcher.step(program, &self.state, &mut self.bindings);
            self.meter.charge(1);
            self.bindings.sorts.settle(&mut self.meter);
        }
        match status {
            Status::Running => Phase::Match,
            Status::Emitted => self.within_memory(Phase::Match),
            Status::Answered => self.accept(slice),
            Status::Exhausted => {
                let next = if self.top().call.is_some() { Phase::NextMethod } else { Phase::Abandon };
                match self.matcher.furthest_conjunct(program) {
                    Some(conjunct) if !self.top().has_answered => {
                        self.reject(Reason::Conjunct(conjunct), next, slice)
                    }
                    _ => next,
                }
            }
        }
    }

    /// The top frame's condition holds under the current bindings.
    fn accept(&mut self, slice: &mut Slice) -> Phase {
        self.top_mut().has_answered = true;
        match self.top().subject {
            Subject::Constraints => Phase::TakeUp(self.root.first),
            Subject::Goal => Phase::Extract(0),
            Subject::Task(entry) => match self.agenda[entry].callee {
                Callee::Action(_) => Phase::Apply { effect: 0, deleting: true },
                Callee::Task(_) => self.accept_method(slice),
            },
        }
    }

    pub(super) fn undo(&mut self) -> Phase {
        self.meter.charge(1);
        let &Frame { trail, agenda, environment, choices, .. } = self.top();
        if self.trail.length() > trail {
            self.trail.undo_last(&mut self.state);
            return Phase::Undo;
        }
        self.agenda.truncate(agenda);
        self.matcher.resume(environment, choices);
        Phase::Match
    }

    pub(super) fn abandon(&mut self, slice: &mut Slice) -> Phase {
        self.meter.charge(1);
        let frame = self.frames.pop().expect("this phase has a frame");
        self.bindings.undo(frame.bindings);
        if let Subject::Task(entry) = frame.subject {
            self.agenda.put_back(entry);
        }
        if let Some(call) = frame.call {
            self.loops.leave(call);
        }
        if let Some(options) = &frame.options {
            self.ranking.release(options);
        }
        match self.frames.last().map(|frame| frame.subject) {
            Some(Subject::Task(_)) => {
                self.statistics.backtracks += 1;
                self.report_backtrack(slice);
                Phase::Undo
            }
            Some(_) => Phase::Undo,
            None => self.restart(slice),
        }
    }

    fn restart(&mut self, slice: &mut Slice) -> Phase {
        let Some(repeats) = self.loops.raise_bound() else {
            return Phase::Failed((!self.root.is_totally_ordered).then_some(Limit::Order));
        };
        self.report_restart(repeats, slice);
        Phase::TakeUp(Subject::Constraints)
    }
}
