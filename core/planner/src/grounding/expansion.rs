//! Expands a formula for given objects. A condition comes out as a conjunction of literals, and an effect
//! goes to the operator being built. What static facts decide is decided.
//!
//! Invariant: the literals are those of the open formulas, outermost first. So at a leaf of an effect they
//! are its condition. A formula that is false leaves just [`Literal::NEVER`], and one that is true nothing.
//! Cost: the size of the formula with its quantifiers written out. It can pause at each of their objects.

use super::Input;
use super::builder::Builder;
use super::definitions::OR;
use crate::budget::{Budget, Resumable};
use crate::fragment::{Formula, FormulaId, Needs, object};
use crate::task::{Feature, Literal};
use planarium_pddl::model::Slot;

/// A formula with parts, of which some have been expanded.
#[derive(Clone, Copy, Debug)]
struct Open {
    formula: FormulaId,
    begun: u64,
    /// Where its literals start, and those of its latest part until they have been looked at.
    start: usize,
    latest: Option<usize>,
    /// Of a disjunction, how many parts may hold.
    alternatives: usize,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Expansion {
    pub literals: Vec<Literal>,
    open: Vec<Open>,
    /// The most literals that it and the builder have held for one formula.
    peak: usize,
}

impl Expansion {
    pub fn start(
        &mut self,
        formula: FormulaId,
        input: &Input,
        builder: &mut Builder,
        budget: &mut Budget,
    ) -> Resumable {
        self.literals.clear();
        self.begin(formula, input, builder, budget)
    }

    pub fn run(&mut self, input: &Input, builder: &mut Builder, budget: &mut Budget) -> Resumable {
        let formulas = &input.program.formulas;
        while let Some(open) = self.open.last_mut() {
            let formula = formulas.get(open.formula);
            let is_any = matches!(formula, Formula::Parts(Needs::Any, _) | Formula::Each(Needs::Any, ..));
            if let Some(latest) = open.latest.take() {
                let is_false = self.literals.last() == Some(&Literal::NEVER);
                if if is_any { self.literals.len() == latest } else { is_false } {
                    self.literals.truncate(open.start);
                    if !is_any && !matches!(formula, Formula::When(..)) {
                        self.literals.push(Literal::NEVER);
                    }
                    self.open.pop();
                    continue;
                } else if is_false {
                    self.literals.pop();
                } else if is_any {
                    self.literals.push(OR);
                    open.alternatives += 1;
                }
            }
            let next = match formula {
                Formula::Parts(_, parts) => parts.get(open.begun as usize).copied(),
                &Formula::When(condition, effect) => [condition, effect].get(open.begun as usize).copied(),
                Formula::Each(_, ranges, body) => {
                    budget.begin_piece()?;
                    budget.charge(ranges.len());
                    let held = self.literals.len() + builder.gathered();
                    budget.reserve(held.saturating_sub(self.peak), 4)?;
                    self.peak = self.peak.max(held);
                    bind(ranges, open.begun, builder).then_some(*body)
                }
                _ => None,
            };
            if let Some(part) = next {
                (open.begun, open.latest) = (open.begun + 1, Some(self.literals.len()));
                self.begin(part, input, builder, budget)?;
                continue;
            }
            let Open { formula: id, start, alternatives, .. } = *open;
            self.open.pop();
            match alternatives {
                _ if matches!(formula, Formula::When(..)) => self.literals.truncate(start),
                _ if !is_any => {}
                0 => self.literals.push(Literal::NEVER),
                1 => self.literals.truncate(self.literals.len() - 1),
                _ => {
                    let Builder { definitions, facts, features, .. } = builder;
                    let fact = definitions.disjunction(&self.literals[start..], facts, budget)?;
                    if definitions.layer.stratum == input.top_stratum() {
                        features.note(Feature::Disjunctions, formulas.span(id));
                    }
                    self.literals.truncate(start);
                    self.literals.push(fact);
                }
            }
        }
        Ok(())
    }

    /// Expands a leaf, or opens anything else.
    #[inline]
    fn begin(
        &mut self,
        formula: FormulaId,
        input: &Input,
        builder: &mut Builder,
        budget: &mut Budget,
    ) -> Resumable {
        let formulas = &input.program.formulas;
        let literal = match formulas.get(formula) {
            Formula::Holds(pattern, is_positive) => builder.literal(input, pattern).with_sign(*is_positive),
            &Formula::Same(left, right, is_positive) => {
                let is_same = object(left, &builder.arguments) == object(right, &builder.arguments);
                Literal::ALWAYS.with_sign(is_same == is_positive)
            }
            Formula::Compare(comparison, sides, is_positive) => {
                builder.compare(input, *comparison, sides, *is_positive, budget)?.with_sign(*is_positive)
            }
            Formula::Set(pattern, is_positive) => {
                let literal = builder.literal(input, pattern).with_sign(*is_positive);
                return builder.set(literal, &self.literals, self.condition_span(input, formula), budget);
            }
            Formula::Update(operator, target, amount) => {
                return builder.update(
                    input,
                    (*operator, target, amount),
                    &self.literals,
                    formulas.span(formula),
                    budget,
                );
            }
            Formula::Parts(..) | Formula::Each(..) | Formula::When(..) => {
                self.open.push(Open {
                    formula,
                    begun: 0,
                    start: self.literals.len(),
                    latest: None,
                    alternatives: 0,
                });
                return Ok(());
            }
        };
        if literal != Literal::ALWAYS {
            self.literals.push(literal);
        }
        Ok(())
    }

    /// The place of the innermost `when` around a leaf, or else of the leaf.
    fn condition_span(&self, input: &Input, leaf: FormulaId) -> planarium_base::Span {
        let formulas = &input.program.formulas;
        let mut around = self.open.iter().rev().map(|open| open.formula);
        formulas.span(around.find(|&each| matches!(formulas.get(each), Formula::When(..))).unwrap_or(leaf))
    }
}

/// Gives the variables their objects for one turn, the last changing fastest. False when the turns are over.
fn bind(ranges: &[(Slot, usize)], mut turn: u64, builder: &mut Builder) -> bool {
    for &(slot, relation) in ranges.iter().rev() {
        let objects = &builder.relations[relation].rows;
        let Some(row) = turn.checked_rem(objects.len() as u64) else { return false };
        builder.arguments[slot.index()] = objects.get(row as usize)[0];
        turn /= objects.len() as u64;
    }
    turn == 0
}
