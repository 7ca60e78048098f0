//! Chooses a task and an operator or method for it, and keeps the path of such decisions.

use std::ops::Range;

use planarium_base::{Limit, Span};

use super::agenda::Mark;
use super::choices::Rest;
use super::{Next, Search, Stop};
use crate::code::{Network, Pattern};
use crate::facts::part;
use crate::model::Domain;
use crate::observer::{EventKind, Observer, Reason};
use crate::plan::Solution;
use crate::print::Printed;
use crate::{Fault, fault};

#[derive(Clone, Debug)]
pub struct Decision {
    pub task: u32,
    pub rule: u32,
    pub branch: u32,
    /// An operator's arguments, among the agenda's.
    pub step: Range<u32>,
    /// The cost of the path up to here.
    pub total: f64,
    /// The length of the facts' trail after it.
    pub changes: u32,
    position: u32,
    pub(super) before: Mark,
}

impl Search {
    fn total(&self) -> f64 {
        self.path.last().map_or(0.0, |decision| decision.total)
    }

    pub(super) fn choose<O: Observer>(&mut self, positions: Range<u32>, observer: &mut O) -> Next {
        let cost = self.total();
        let may_fall = self.negative_cost.is_some() && !positions.is_empty();
        if let Some(bound) = self.best_cost().filter(|&bound| cost >= bound && !may_fall) {
            self.report_last(EventKind::Cut { cost, bound }, observer);
            return Next::Fail;
        }
        if positions.is_empty() {
            self.report_last(EventKind::BetterPlan { cost }, observer);
            self.slots.work += self.path.len() as u64;
            self.best = Some(Solution {
                cost,
                path: self.path.clone(),
                agenda: self.agenda.clone(),
                facts: self.state.facts.clone(),
            });
            self.kept_terms = self.state.terms.count();
            return if self.options.optimal { Next::Fail } else { Next::Stop(Stop::Finished) };
        }
        self.slots.work += self.agenda.ready.len() as u64 / 4;
        self.leave_tasks(self.agenda.candidates(positions), 0)
    }

    fn leave_tasks(&mut self, positions: Range<u32>, achiever: u32) -> Next {
        if !positions.is_empty() {
            let terms = self.state.terms.count() as u32;
            self.leave(Rest::Tasks { position: positions.start, end: positions.end, achiever, terms }, 0);
        }
        Next::Fail
    }

    /// Tries one operator or method for the first of these ready tasks, and leaves the rest as a choice.
    pub(super) fn try_task<O: Observer>(
        &mut self,
        domain: &Domain,
        positions: Range<u32>,
        achiever: u32,
        observer: &mut O,
    ) -> Result<Next, Fault> {
        let id = self.agenda.ready[positions.start as usize];
        let task = self.agenda.task(id).clone();
        if achiever == 0 {
            self.report(id, task.span, EventKind::TaskTaken, observer);
        }
        if task.depth > self.options.depth {
            return Ok(Next::Stop(Stop::GaveUp(Limit::Depth)));
        }
        let Some(&rule) = domain.achievers_of(task.name).get(achiever as usize) else {
            self.report(id, task.span, EventKind::TaskFailed, observer);
            return Ok(self.leave_tasks(positions.start + 1..positions.end, 0));
        };
        self.leave_tasks(positions.clone(), achiever + 1);
        let head = &domain.rule(rule).head;
        // One name may serve for tasks of several arities.
        if head.arguments.len() != task.arguments.len() {
            return Ok(Next::Fail);
        }
        self.enter(domain, rule, positions.start, 0);
        let (mut scope, _, agenda, _) = self.parts(domain);
        if scope.matches_all(&head.arguments, part(&agenda.arguments, &task.arguments))? {
            return Ok(Next::Run);
        }
        self.report_rejection(0, head.span, Reason::Head, observer);
        Ok(Next::Fail)
    }

    /// The current frame's task, with nothing decided yet.
    fn decision(&self, branch: u32) -> Decision {
        let frame = self.frames[self.frame as usize];
        Decision {
            task: self.agenda.ready[frame.at as usize],
            rule: frame.rule,
            branch,
            step: 0..0,
            total: self.total(),
            changes: self.state.facts.trail.len() as u32,
            position: frame.at,
            before: self.agenda.mark(),
        }
    }

    pub(super) fn decompose<O: Observer>(
        &mut self,
        domain: &Domain,
        branch: u32,
        network: &Network,
        observer: &mut O,
    ) -> Result<Next, Fault> {
        self.commit(self.frame);
        let decision @ Decision { task, position, .. } = self.decision(branch);
        let (mut scope, _, agenda, _) = self.parts(domain);
        let entry = agenda.add(network, Some(task), &mut scope)?;
        let opened = agenda.open(position..position + 1, entry);
        self.slots.work += network.steps.len() as u64;
        self.path.push(decision);
        self.report_branch(observer);
        // The search stays among the subtasks until it applies an operator, so that the method's
        // precondition still holds when its first operator starts.
        Ok(Next::Choose(match network.tasks().next() {
            Some(_) => position..position + opened,
            None => 0..self.agenda.ready.len() as u32,
        }))
    }

    pub(super) fn pay<O: Observer>(
        &mut self,
        domain: &Domain,
        cost: &Pattern,
        span: Span,
        observer: &mut O,
    ) -> Result<Next, Fault> {
        let mut decision = self.decision(0);
        let (mut scope, _, agenda, _) = self.parts(domain);
        let value = scope.build(cost)?;
        let Some(cost) = scope.terms.as_number(value).filter(|cost| (decision.total + cost).is_finite())
        else {
            let message = format!(
                "a cost must be a finite number, but this is `{}`",
                Printed(scope.terms, value).brief()
            );
            return Err(fault(span, message, "bind it to a number in the head or the precondition"));
        };
        let start = agenda.arguments.len() as u32;
        scope.build_all(&domain.rule(decision.rule).head.arguments, &mut agenda.arguments)?;
        (decision.step, decision.total) = (start..agenda.arguments.len() as u32, decision.total + cost);
        agenda.open(decision.position..decision.position + 1, agenda.task(decision.task).next);
        self.path.push(decision);
        self.report_operator(cost, observer);
        Ok(Next::Choose(0..self.agenda.ready.len() as u32))
    }

    /// Undoes the last decision.
    pub(super) fn take_back<O: Observer>(&mut self, observer: &mut O) {
        let Some(decision) = self.path.pop() else { return };
        let changes = self.path.last().map_or(0, |earlier| earlier.changes);
        self.state.facts.undo(&self.state.terms, changes as usize);
        self.agenda.undo(decision.before, decision.position, decision.task);
        self.report(decision.task, self.agenda.task(decision.task).span, EventKind::Backtracked, observer);
    }
}
