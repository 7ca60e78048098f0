//! Puts events together. For an observer that does not watch, all of this compiles to nothing.

use planarium_base::Span;

use super::Search;
use crate::facts::part;
use crate::model::{Domain, RuleKind};
use crate::observer::{Branch, Changes, Event, EventKind, Node, Observer, Reason, Subtasks};
use crate::print::{Atom, Bindings, Literal};

impl Domain {
    pub(crate) fn branch(&self, rule: u32, number: u32) -> Branch<'_> {
        let method =
            self.achievers_of(self.rule(rule).head.name).partition_point(|&other| other < rule) as u32;
        let branch = &self.rule(rule).branches[number as usize];
        Branch { method, number, name: branch.name.as_deref(), span: branch.span }
    }
}

impl Search {
    /// What a search that has not started is to do, and from which state.
    pub fn start(&self) -> (Subtasks<'_>, &crate::State) {
        (Subtasks(self, 0..self.agenda.mark().items), &self.state)
    }

    pub fn options(&self) -> super::Options {
        self.options
    }

    pub(crate) fn node(&self, id: u32) -> Option<Node<'_>> {
        self.agenda.node(&self.state.terms, id)
    }

    fn bindings(&self) -> Bindings<'_> {
        let frame = self.frames[self.frame as usize];
        let names = &self.state.domain.rule(frame.rule).blank;
        Bindings { terms: &self.state.terms, names, values: &self.slots.values[frame.base as usize..] }
    }

    pub(super) fn report<O: Observer>(&self, task: u32, span: Span, kind: EventKind<'_>, observer: &mut O) {
        if O::WATCHES {
            observer.observe(Event { node: self.node(task), span, kind, state: &self.state });
        }
    }

    /// About the last decision.
    pub(super) fn report_last<O: Observer>(&self, kind: EventKind<'_>, observer: &mut O) {
        if O::WATCHES {
            let node = self.path.last().and_then(|decision| self.node(decision.task));
            let span = node.map_or(self.span, |node| node.span);
            observer.observe(Event { node, span, kind, state: &self.state });
        }
    }

    pub(super) fn report_branch<O: Observer>(&self, observer: &mut O) {
        if let Some(decision) = self.path.last().filter(|_| O::WATCHES) {
            let branch = self.state.domain.branch(decision.rule, decision.branch);
            let subtasks = Subtasks(self, decision.before.items..self.agenda.mark().items);
            let kind = EventKind::BranchTried { branch, bindings: self.bindings(), subtasks };
            self.report(decision.task, branch.span, kind, observer);
        }
    }

    pub(super) fn report_operator<O: Observer>(&self, cost: f64, observer: &mut O) {
        if let Some((decision, earlier)) = self.path.split_last().filter(|_| O::WATCHES) {
            let head = &self.state.domain.rule(decision.rule).head;
            let arguments = part(&self.agenda.arguments, &decision.step);
            let since = earlier.last().map_or(0, |earlier| earlier.changes as usize);
            let kind = EventKind::OperatorApplied {
                step: Atom { terms: &self.state.terms, name: head.name, arguments },
                bindings: self.bindings(),
                changes: Changes(&self.state, &self.state.facts.trail[since..]),
                cost,
                total: decision.total,
            };
            self.report(decision.task, head.span, kind, observer);
        }
    }

    /// About the current frame's operator or method.
    pub(super) fn report_rejection<O: Observer>(
        &self,
        branch: u32,
        span: Span,
        reason: Reason<'_>,
        observer: &mut O,
    ) {
        if O::WATCHES {
            let (frame, domain) = (self.frames[self.frame as usize], &self.state.domain);
            let kind = match domain.rule(frame.rule).kind {
                RuleKind::Operator => EventKind::OperatorRejected { reason },
                _ => EventKind::BranchRejected { branch: domain.branch(frame.rule, branch), reason },
            };
            self.report(self.agenda.ready[frame.at as usize], span, kind, observer);
        }
    }

    pub(super) fn report_unproved<O: Observer>(&self, branch: u32, observer: &mut O) {
        let rule = self.state.domain.rule(self.frames[self.frame as usize].rule);
        let (span, reason) = match self.furthest.and_then(|pc| rule.code[pc as usize].conjunct.as_deref()) {
            Some(node) => {
                let bindings = Bindings { values: &self.witness, ..self.bindings() };
                (node.span, Reason::Literal(Literal { node, bindings }))
            }
            None => (rule.branches[branch as usize].span, Reason::Unwatched),
        };
        self.report_rejection(branch, span, reason, observer);
    }
}
