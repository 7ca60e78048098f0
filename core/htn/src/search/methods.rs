//! Compound tasks: their methods in the order of the source, or their options in the order of merit.

use super::{Phase, Search, Slice};
use crate::Reason;
use crate::bindings::Value;
use planarium_pddl::model::{Callee, MethodId, ObjectId, Selector, TaskId};

impl Search {
    pub(super) fn start_task(&mut self, task: TaskId, slice: &mut Slice) -> Phase {
        self.report_task_taken(task, slice);
        let parameters = &slice.model.domain.tasks[task.index()].parameters;
        let mut columns = self.agenda.arguments(self.top_entry()).iter().zip(parameters);
        if !columns.all(|(&argument, parameter)| self.bindings.restrict(argument, parameter.of.into())) {
            self.report_task_failed(task, slice);
            return Phase::Abandon;
        }
        self.top_mut().bindings = self.bindings.mark();
        Phase::NextMethod
    }

    pub(super) fn next_method(&mut self, slice: &mut Slice) -> Phase {
        self.meter.charge(1);
        self.bindings.undo(self.top().bindings);
        let Callee::Task(id) = self.agenda[self.top_entry()].callee else { return Phase::Abandon };
        let task = &slice.model.domain.tasks[id.index()];
        let (index, options) = (self.top().started as usize, self.top().options.clone());
        self.top_mut().started += 1;
        let next = match &options {
            Some(options) => options.get(index).map(|option| (option.method, &option.bindings[..])),
            None => task.methods.get(index).map(|&method| (method, &[][..])),
        };
        match next {
            Some((method, given)) => self.start_method(method, given, slice),
            None if task.selector != Selector::Priority && options.is_none() => Phase::Rank,
            None => {
                self.report_task_failed(id, slice);
                Phase::Abandon
            }
        }
    }

    /// `given` are the bindings that an option was scored with. Its precondition is matched once more,
    /// which restores any equalities between the variables that it left unbound.
    fn start_method(&mut self, id: MethodId, given: &[Option<ObjectId>], slice: &mut Slice) -> Phase {
        let method = &slice.model.domain.methods[id.index()];
        let environment = self.bindings.open(&method.scope);
        let frame = self.top_mut();
        (frame.method, frame.environment) = (id, environment);
        let mut head = method.task_terms.iter().zip(self.agenda.arguments(self.top_entry()));
        let fits = head.all(|(&term, &argument)| self.bindings.unify(environment.term(term), argument))
            && environment.parameters(&method.scope).zip(given).all(|(parameter, object)| {
                object.is_none_or(|object| self.bindings.unify(parameter, Value::Object(object)))
            });
        if fits && self.start_matching(&method.scope, environment) {
            Phase::Match
        } else {
            self.reject(Reason::Arguments, Phase::NextMethod, slice)
        }
    }

    pub(super) fn accept_method(&mut self, slice: &mut Slice) -> Phase {
        let frame = self.top();
        let (method, environment) = (&slice.model.domain.methods[frame.method.index()], frame.environment);
        if let (Some(score), None) = (&method.score, &frame.options) {
            return self.score_option(&method.scope, score, slice);
        }
        self.statistics.methods_tried += 1;
        self.report_method_tried(slice);
        self.meter.charge(method.network.subtasks.len() as u64);
        let entry = &self.agenda[self.top_entry()];
        let (place, rest) = ((Some(self.frames.len() as u32 - 1), entry.depth + 1), entry.next);
        Phase::TakeUp(self.agenda.prepend(&method.network, environment, place, rest, &mut self.bindings))
    }
}
