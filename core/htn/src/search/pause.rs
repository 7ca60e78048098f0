//! Partial plans (Humphreys 2013): a search for an agent ends at the first `(pause)` that has a step
//! before it, and hands back the tasks that remain. Another search takes them up later, in a new state.
//!
//! Invariant: a plan that pauses has at least one step, so an agent never pauses twice without acting.
//! The remainder is copied in one piece, at a unit for each task.

use super::agenda::Subject;
use super::extract::node_of;
use super::{Limits, Search};
use crate::bindings::Value;
use crate::{Deferred, Model, Remainder, State};
use planarium_pddl::model::{Callee, Name, Network, Scope, Slot, Subtask, Term, TypeId, Variable};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, Default)]
pub enum Pausing {
    /// Nobody acts on the plan, so the state at a pause is known already.
    #[default]
    Never,
    Allowed,
    /// Before this entry of the agenda.
    Stopped(u32),
}

impl Search {
    /// Makes this a search for an agent, which stops at a pause, and has a seed of its own.
    #[must_use]
    pub fn for_acting(self, seed: u32) -> Self {
        Self { seed, pausing: Pausing::Allowed, ..self }
    }

    pub(crate) fn reseed(&mut self, seed: u32) {
        self.seed = seed;
    }

    /// A search for what a plan has left until after its pause. See [`Plan::join`](crate::Plan::join).
    pub fn resume(model: Arc<Model>, state: State, remainder: &Remainder, limits: Limits) -> Self {
        let mut search = Self::new(model, state, &Network::default(), limits);
        let unnamed = Variable { name: Name::default(), of: TypeId::OBJECT };
        let scope = Scope { variables: vec![unnamed; remainder.open.len()], arity: remainder.open.len() };
        let Self { agenda, bindings, root, .. } = &mut search;
        let environment = bindings.open(&scope);
        for (variable, objects) in environment.parameters(&scope).zip(&remainder.open) {
            let sort = bindings.sorts.of_objects(objects.clone());
            bindings.restrict(variable, sort);
        }
        let subtask = |task: &Deferred| Subtask {
            callee: task.callee,
            terms: task.terms.clone(),
            span: task.span,
            pause: task.pause,
        };
        let network =
            Network { subtasks: remainder.tasks.iter().map(subtask).collect(), ..Network::default() };
        root.first = agenda.prepend(&network, environment, (None, 0), Subject::Goal, bindings);
        root.span = remainder.tasks.first().map_or(root.span, |task| task.span);
        search
    }

    pub(super) fn stops_before(&mut self, subject: Subject) -> bool {
        let (Pausing::Allowed, Subject::Task(entry)) = (self.pausing, subject) else { return false };
        if self.agenda[entry].pause.is_none() {
            return false;
        }
        let is_step = |frame: &super::Frame| match frame.subject {
            Subject::Task(entry) if matches!(self.agenda[entry].callee, Callee::Action(_)) => Some(entry),
            _ => None,
        };
        let steps: Vec<u32> = self.frames.iter().filter_map(is_step).collect();
        self.meter.charge(self.frames.len() as u64);
        // These steps will have been taken, so the remainder cannot choose their arguments any more.
        for &argument in steps.iter().flat_map(|&step| self.agenda.arguments(step)) {
            if let Some(object) = self.bindings.witness(argument) {
                self.bindings.unify(argument, Value::Object(object));
            }
        }
        if !steps.is_empty() {
            self.pausing = Pausing::Stopped(entry);
        }
        !steps.is_empty()
    }

    pub(super) fn extract_remainder(&mut self) {
        let Pausing::Stopped(first) = self.pausing else { return };
        let (mut next, mut variables) = (Subject::Task(first), Vec::new());
        while let Subject::Task(position) = next {
            self.meter.charge(1);
            let term = |&argument: &Value| match self.bindings.resolve(argument) {
                Value::Object(object) => Term::Object(object),
                Value::Variable(variable) => {
                    let known = variables.iter().position(|&each| each == variable);
                    Term::Variable(Slot::new(known.unwrap_or_else(|| {
                        variables.push(variable);
                        variables.len() - 1
                    })))
                }
            };
            let entry = &self.agenda[position];
            self.plan.remainder.tasks.push(Deferred {
                callee: entry.callee,
                terms: self.agenda.arguments(position).iter().map(term).collect(),
                span: entry.span,
                pause: entry.pause,
                parent: entry.parent.map(node_of),
            });
            next = entry.next;
        }
        let objects = |variable| self.bindings.sorts.members(self.bindings.sort(variable)).to_vec();
        self.plan.remainder.open = variables.into_iter().map(objects).collect();
    }
}
