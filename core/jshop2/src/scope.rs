//! Bindings as slots, and the two things done with them: building a term, and matching one.
//!
//! Matching is one-way, as in JSHOP2: it binds the pattern's variables, and skips a variable in the value.
//! Recursion here follows patterns, whose depth the reader caps, and never values.

use crate::code::{Goal, Pattern};
use crate::functions::Functions;
use crate::print::Printed;
use crate::term::{Term, Terms};
use crate::{Fault, fault};
use planarium_base::Span;

#[derive(Clone, Debug, Default)]
pub struct Slots {
    pub values: Vec<Term>,
    /// Each slot that was set, with what it held.
    pub trail: Vec<(u32, Term)>,
    /// Work done on terms since it was last charged.
    pub work: u64,
    /// The arguments of the calls being evaluated.
    operands: Vec<Term>,
}

impl Slots {
    pub fn undo(&mut self, count: usize) {
        for (slot, value) in self.trail.drain(count..).rev() {
            self.values[slot as usize] = value;
        }
    }
}

/// The slots of one use of a rule.
pub struct Scope<'a> {
    pub terms: &'a mut Terms,
    pub functions: &'a Functions,
    pub slots: &'a mut Slots,
    pub base: u32,
}

impl Scope<'_> {
    pub fn get(&self, slot: u32) -> Term {
        self.slots.values[(self.base + slot) as usize]
    }

    pub fn set(&mut self, slot: u32, value: Term) {
        let old = std::mem::replace(&mut self.slots.values[(self.base + slot) as usize], value);
        self.slots.trail.push((self.base + slot, old));
    }

    pub fn is_ground(&self, pattern: &Pattern) -> bool {
        match pattern {
            Pattern::Constant(_) => true,
            Pattern::Slot(slot) => self.get(*slot).is_ground(),
            Pattern::List(items, tail) => {
                items.iter().all(|item| self.is_ground(item)) && self.is_ground(tail)
            }
            Pattern::Call(call) => call.arguments.iter().all(|(argument, _)| self.is_ground(argument)),
        }
    }

    #[inline]
    pub fn build(&mut self, pattern: &Pattern) -> Result<Term, Fault> {
        match pattern {
            Pattern::Constant(term) => Ok(*term),
            Pattern::Slot(slot) => Ok(self.get(*slot)),
            _ => self.build_compound(pattern),
        }
    }

    fn build_compound(&mut self, pattern: &Pattern) -> Result<Term, Fault> {
        match pattern {
            Pattern::List(items, tail) => {
                self.slots.work += items.len() as u64;
                items.iter().try_rfold(self.build(tail)?, |rest, item| {
                    let item = self.build(item)?;
                    Ok(self.terms.pair(item, rest))
                })
            }
            Pattern::Call(call) => {
                let start = self.slots.operands.len();
                for (argument, _) in &call.arguments {
                    let value = self.build(argument)?;
                    self.slots.work += 1 + u64::from(self.terms.size(value)) / 4;
                    self.slots.operands.push(value);
                }
                let result = call.evaluate(&self.slots.operands[start..], self.terms, self.functions);
                self.slots.operands.truncate(start);
                result
            }
            _ => self.build(pattern),
        }
    }

    pub fn build_all(&mut self, patterns: &[Pattern], values: &mut Vec<Term>) -> Result<(), Fault> {
        patterns.iter().try_for_each(|pattern| self.build(pattern).map(|value| values.push(value)))
    }

    /// Returns the predicate, and leaves the arguments in `values`.
    pub fn build_goal(&mut self, goal: &Goal, values: &mut Vec<Term>) -> Result<Term, Fault> {
        match goal {
            Goal::Written(head) => {
                values.clear();
                self.build_all(&head.arguments, values).map(|()| head.name)
            }
            Goal::Held(slot, span) => self.split(self.get(*slot), *span, values),
        }
    }

    /// The same for an atom that is held as a list.
    pub fn split(&mut self, atom: Term, span: Span, values: &mut Vec<Term>) -> Result<Term, Fault> {
        values.clear();
        let is_symbol = |name: Term| name.is_ground() && !self.terms.text(name).is_empty();
        match self.terms.as_pair(atom) {
            Some((name, rest)) if is_symbol(name) && self.terms.unroll(rest, values) == Term::NIL => {
                self.slots.work += values.len() as u64;
                Ok(name)
            }
            _ => Err(fault(
                span,
                format!("this should be an atom, but is `{}`", Printed(self.terms, atom).brief()),
                "bind it to a list that starts with a predicate, such as `(at home)`",
            )),
        }
    }

    pub fn matches_goal(&mut self, goal: &Goal, values: &[Term]) -> Result<bool, Fault> {
        match goal {
            Goal::Written(head) => self.matches_all(&head.arguments, values),
            Goal::Held(slot, _) => {
                let name = self.terms.as_pair(self.get(*slot)).map_or(Term::NIL, |(name, _)| name);
                let rest = self.terms.list(values, Term::NIL);
                let atom = self.terms.pair(name, rest);
                Ok(self.bind(*slot, atom))
            }
        }
    }

    /// After a mismatch, some slots may have been set.
    pub fn matches_all(&mut self, patterns: &[Pattern], values: &[Term]) -> Result<bool, Fault> {
        if patterns.len() != values.len() {
            return Ok(false);
        }
        for (pattern, &value) in patterns.iter().zip(values) {
            if !self.matches(pattern, value)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn matches(&mut self, pattern: &Pattern, mut value: Term) -> Result<bool, Fault> {
        match pattern {
            _ if value.is_variable() => Ok(true),
            Pattern::Slot(slot) => Ok(self.bind(*slot, value)),
            Pattern::List(items, tail) => {
                for item in items {
                    match self.terms.as_pair(value) {
                        Some((first, rest)) if self.matches(item, first)? => value = rest,
                        _ => return Ok(value.is_variable()),
                    }
                }
                self.matches(tail, value)
            }
            _ => self.build(pattern).map(|term| self.agree(term, value)),
        }
    }

    /// A slot whose list still has gaps takes a ground value that fills them.
    fn bind(&mut self, slot: u32, value: Term) -> bool {
        let held = self.get(slot);
        let fits = held.is_variable() || self.agree(held, value);
        if fits && (held.is_variable() || (!held.is_ground() && value.is_ground())) {
            self.set(slot, value);
        }
        fits
    }

    fn agree(&mut self, one: Term, other: Term) -> bool {
        if one.is_ground() && other.is_ground() {
            return one == other;
        }
        self.slots.work += u64::from(self.terms.size(one).min(self.terms.size(other)));
        self.terms.agree(one, other)
    }
}
