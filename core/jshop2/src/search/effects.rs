//! Applies an operator's effects: the delete list and then the add list, each in its own order.

use planarium_base::Span;

use super::Search;
use crate::code::{Effect, Goal};
use crate::model::Domain;
use crate::observer::{Observer, Reason};
use crate::print::Printed;
use crate::term::Term;
use crate::{Fault, fault};

impl Search {
    /// False if it would delete a protected fact.
    pub(super) fn change<O: Observer>(
        &mut self,
        domain: &Domain,
        adds: bool,
        effect: &Effect,
        observer: &mut O,
    ) -> Result<bool, Fault> {
        match effect {
            Effect::Fact(goal) => return self.change_goal(domain, adds, goal, observer),
            Effect::Protection(goal) => {
                let (name, _) = self.build_effect(domain, goal)?;
                let fact = self.as_list(name);
                if fact.is_ground() {
                    self.state.facts.protect(fact, adds);
                }
            }
            Effect::List(slot, span) => {
                let (list, mut atoms) = (self.scope(domain).get(*slot), Vec::new());
                if self.state.terms.unroll(list, &mut atoms) != Term::NIL {
                    let found = Printed(&self.state.terms, list).brief();
                    let hint = "bind it to a list such as `((at home) (tired))`";
                    return Err(fault(
                        *span,
                        format!("this should be a list of atoms, but is `{found}`"),
                        hint,
                    ));
                }
                for atom in atoms {
                    let (mut scope, arguments, ..) = self.parts(domain);
                    let name = scope.split(atom, *span, arguments)?;
                    if !self.change_fact(adds, name, *span, observer)? {
                        return Ok(false);
                    }
                }
            }
            Effect::Each(table, goals) => {
                let (table, bindings) = (self.table(domain, *table), self.slots.trail.len());
                for row in 0..self.tables[table].len() / self.blank(domain).len() {
                    self.restore(domain, table, row);
                    for goal in goals {
                        if !self.change_goal(domain, adds, goal, observer)? {
                            return Ok(false);
                        }
                    }
                    self.slots.undo(bindings);
                }
            }
        }
        Ok(true)
    }

    /// Leaves the arguments in `scratch`.
    fn build_effect(&mut self, domain: &Domain, goal: &Goal) -> Result<(Term, Span), Fault> {
        let (mut scope, arguments, ..) = self.parts(domain);
        let span = match goal {
            Goal::Written(head) => head.span,
            Goal::Held(_, span) => *span,
        };
        Ok((scope.build_goal(goal, arguments)?, span))
    }

    fn as_list(&mut self, name: Term) -> Term {
        let rest = self.state.terms.list(&self.scratch, Term::NIL);
        self.state.terms.pair(name, rest)
    }

    fn change_goal<O: Observer>(
        &mut self,
        domain: &Domain,
        adds: bool,
        goal: &Goal,
        observer: &mut O,
    ) -> Result<bool, Fault> {
        let (name, span) = self.build_effect(domain, goal)?;
        self.change_fact(adds, name, span, observer)
    }

    /// The arguments are in `scratch`.
    fn change_fact<O: Observer>(
        &mut self,
        adds: bool,
        name: Term,
        span: Span,
        observer: &mut O,
    ) -> Result<bool, Fault> {
        self.slots.work += 2;
        if adds {
            if !self.scratch.iter().all(|argument| argument.is_ground()) {
                let fact = self.as_list(name);
                let message = format!(
                    "`{}` cannot be added, as it has an unbound variable",
                    Printed(&self.state.terms, fact).brief()
                );
                return Err(fault(
                    span,
                    message,
                    "bind it in the precondition, or in the method that lists this operator",
                ));
            }
            self.state.facts.add(&self.state.terms, name, &self.scratch);
            return Ok(true);
        }
        if self.state.facts.has_protections() {
            let fact = self.as_list(name);
            if self.state.facts.is_protected(fact) {
                self.report_rejection(0, span, Reason::Protected(Printed(&self.state.terms, fact)), observer);
                return Ok(false);
            }
        }
        self.state.facts.delete(name, &self.scratch);
        Ok(true)
    }
}
