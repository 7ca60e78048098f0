//! Adds the operators that only the relaxed heuristics apply: the parts of each operator, then the rules.
//!
//! A comparison is *simple* for an operator if it is linear and the operator always moves it by the same
//! amount. The operator then achieves only the literal that it moves towards. In any other case, changing
//! one of its variables is taken to achieve either literal.
//!
//! Source: Scala, Haslum and Thiébaux, "Heuristics for numeric planning via subgoaling" (2016).
//! Invariant: whenever a step makes a wanted literal true, some part of it, or of an earlier step, or a
//! rule, has that literal as an effect.

use super::builder::Builder;
use crate::budget::{Budget, Resumable};
use crate::task::arithmetic::{self, Token};
use crate::task::{Change, Effect, Literal, OperatorId, Push, Update};
use planarium_pddl::model::{Comparison, Operator};
use std::ops::Range;

#[derive(Clone, Debug, Default)]
pub(super) struct Relaxation {
    unindexed_tests: Range<usize>,
    /// For each variable, the tests that read it.
    readers: Vec<Vec<u32>>,
    /// For each test that is linear, the terms of its left side less its right.
    terms: Vec<Option<Vec<(u32, f64)>>>,
    /// For each test, the last operator that was found to move it by a fixed amount.
    moved_by: Vec<Option<OperatorId>>,
    operators: Range<usize>,
    /// The operator being taken apart, its effect, and the readers of that effect's variable.
    operator: Option<OperatorId>,
    effects: Range<usize>,
    unseen_readers: Range<usize>,
    rules: Range<usize>,
    denials: Range<usize>,
}

impl Relaxation {
    pub fn new(builder: &Builder, budget: &mut Budget) -> Resumable<Self> {
        budget.reserve(builder.numbers.initial.len(), 24)?;
        Ok(Self {
            unindexed_tests: 0..builder.numbers.tests.len(),
            readers: vec![Vec::new(); builder.numbers.initial.len()],
            operators: 0..builder.effects.of.len(),
            rules: 0..builder.definitions.rules.len(),
            denials: 0..builder.definitions.denials.len(),
            ..Self::default()
        })
    }

    pub fn run(&mut self, builder: &mut Builder, budget: &mut Budget) -> Resumable {
        while let Some(test) = budget.next(&mut self.unindexed_tests)? {
            self.index(test, builder, budget)?;
        }
        loop {
            if let Some(operator) = self.operator {
                self.take_apart(operator, builder, budget)?;
                builder.operators.end_parts(budget)?;
                self.operator = None;
            }
            let Some(operator) = budget.next(&mut self.operators)? else { break };
            self.operator = Some(OperatorId::new(operator));
            self.effects = 0..builder.effects.of.row(operator).len();
        }
        let Builder { definitions, draft, operators, .. } = builder;
        for (rows, rest) in [(&definitions.rules, &mut self.rules), (&definitions.denials, &mut self.denials)]
        {
            while let Some(row) = budget.next(rest)? {
                let (body, head) = rows.row(row).split_at(rows.row(row).len() - 1);
                budget.charge(body.len());
                body.clone_into(&mut draft.preconditions);
                draft.cost = 0;
                draft.finish(head);
                operators.push_relaxed(draft, budget)?;
            }
        }
        Ok(())
    }

    fn index(&mut self, test: usize, builder: &Builder, budget: &mut Budget) -> Resumable {
        let left = builder.numbers.tests[test].left as usize;
        let code = [builder.numbers.expressions.joined(left..left + 2), &[Token::Apply(Operator::Subtract)]]
            .concat();
        budget.charge(code.len());
        budget.reserve(2 + code.len(), 16)?;
        for token in &code {
            if let Token::Variable(variable) = *token
                && self.readers[variable as usize].last() != Some(&(test as u32))
            {
                self.readers[variable as usize].push(test as u32);
            }
        }
        self.terms.push(arithmetic::linear(&code));
        self.moved_by.push(None);
        Ok(())
    }

    fn take_apart(&mut self, operator: OperatorId, builder: &mut Builder, budget: &mut Budget) -> Resumable {
        loop {
            while let Some(reader) = budget.next(&mut self.unseen_readers)? {
                let effect = builder.effects.of(operator)[self.effects.start - 1];
                if let Change::Number(Update { variable: Some(variable), .. }) = effect.change {
                    self.push(operator, effect, self.readers[variable as usize][reader], builder, budget)?;
                }
            }
            let Some(index) = budget.next(&mut self.effects)? else { return Ok(()) };
            let effect = builder.effects.of(operator)[index];
            match effect.change {
                Change::Facts(row) => {
                    let literals = builder.effects.row(row).to_vec();
                    add_part(operator, effect, &literals, builder, budget)?;
                }
                Change::Number(update) => {
                    self.unseen_readers =
                        0..update.variable.map_or(0, |each| self.readers[each as usize].len());
                }
            }
        }
    }

    /// Adds the parts by which an update may make a test true or false.
    fn push(
        &mut self,
        operator: OperatorId,
        effect: Effect,
        index: u32,
        builder: &mut Builder,
        budget: &mut Budget,
    ) -> Resumable {
        budget.charge(builder.effects.of(operator).len());
        let (test, by) = (builder.numbers.tests[index as usize], self.movement(operator, index, builder));
        if by.is_some() && self.moved_by[index as usize].replace(operator) == Some(operator) {
            return Ok(());
        }
        for is_positive in [true, false].into_iter().filter(|&sign| test.is_wanted[usize::from(!sign)]) {
            let helps = by.is_none_or(|by| match test.comparison {
                _ if by == 0.0 => false,
                Comparison::Equal => true,
                Comparison::Greater | Comparison::AtLeast => (by > 0.0) == is_positive,
                Comparison::Less | Comparison::AtMost => (by < 0.0) == is_positive,
            });
            if helps {
                budget.reserve(1, 24)?;
                let part = OperatorId::new(builder.operators.relaxed_len());
                builder.numbers.pushes.push(Push { operator: part, test: index, by });
                add_part(operator, effect, &[test.fact.with_sign(is_positive)], builder, budget)?;
            }
        }
        Ok(())
    }

    /// What the operator adds to a test's left side less its right, if the test is simple for it.
    fn movement(&self, operator: OperatorId, test: u32, builder: &Builder) -> Option<f64> {
        let terms = self.terms[test as usize].as_ref()?;
        let (mut sum, mut size) = (0.0, 0.0);
        for effect in builder.effects.of(operator) {
            let Change::Number(update) = effect.change else { continue };
            for (_, weight) in terms.iter().filter(|term| Some(term.0) == update.variable) {
                let sign = match update.operator? {
                    Operator::Add => 1.0,
                    Operator::Subtract => -1.0,
                    Operator::Multiply | Operator::Divide => return None,
                };
                let amount = arithmetic::constant(builder.numbers.code(update.amount))?;
                builder.effects.row(effect.condition).is_empty().then_some(())?;
                sum = arithmetic::sum(sum, arithmetic::product(sign * weight, amount));
                size += (weight * amount).abs();
            }
        }
        // Where amounts cancel, rounding alone may tip the comparison.
        (!builder.numbers.may_round || sum.abs() > size * 1e-9).then_some(sum)
    }
}

fn add_part(
    owner: OperatorId,
    effect: Effect,
    literals: &[Literal],
    builder: &mut Builder,
    budget: &mut Budget,
) -> Resumable {
    let Builder { draft, operators, effects, .. } = builder;
    operators.preconditions(owner).clone_into(&mut draft.preconditions);
    draft.preconditions.extend(effects.row(effect.condition));
    budget.charge(draft.preconditions.len() + literals.len());
    draft.cost = operators.costs[owner.index()];
    draft.finish(literals);
    operators.push_part(draft, budget)
}
