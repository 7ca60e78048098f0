//! The numeric leaves of formulas. Fixed fluents become constants, and what is then constant is decided.

use super::Input;
use super::builder::Builder;
use crate::budget::{Budget, Resumable};
use crate::fragment::{Relations, instantiate};
use crate::task::arithmetic::{self, Token};
use crate::task::{Change, Effect, Feature, Literal, Test, Update};
use planarium_base::Span;
use planarium_pddl::model::{Comparison, Expression, Fluent, FunctionId, Operator};

impl Builder {
    /// Makes a variable of each fluent that the state has to hold and that can have a value.
    pub fn number_variables(&mut self, input: &Input, budget: &mut Budget) -> Resumable {
        for (function, usage) in input.program.usages.iter().enumerate() {
            self.first_variables.push(self.numbers.initial.len());
            let relation = &self.relations[Relations(&input.domain).of_function(FunctionId::new(function))];
            if let Some(span) = usage.changed_at.filter(|_| usage.is_in_state() && relation.rows.len() > 0) {
                self.features.note(Feature::Numbers, span);
                budget.reserve(relation.rows.len(), 8)?;
                budget.charge_words(relation.rows.len());
                relation.values.iter().for_each(|&value| self.numbers.note(value));
                let values = relation.values.iter().copied().chain(std::iter::repeat(f64::NAN));
                self.numbers.initial.extend(values.take(relation.rows.len()));
            }
        }
        if let Some(metric) = input.problem.metric.as_ref().filter(|_| !input.program.objective.is_sum) {
            self.code.clear();
            self.compile(input, &metric.expression);
            self.costs.expression = Some(self.numbers.add_expression(&self.code, budget)?);
            self.costs.reason = Some(("metrics that are not a sum of action costs", metric.span));
        }
        Ok(())
    }

    /// The literal that says whether a comparison holds. `is_positive` is how the condition wants it.
    pub fn compare(
        &mut self,
        input: &Input,
        comparison: Comparison,
        [left, right]: &[Expression; 2],
        is_positive: bool,
        budget: &mut Budget,
    ) -> Resumable<Literal> {
        self.code.clear();
        self.compile(input, left);
        let middle = self.code.len();
        self.compile(input, right);
        budget.charge(self.code.len());
        let (left, right) = self.code.split_at(middle);
        if let (Some(left), Some(right)) = (arithmetic::constant(left), arithmetic::constant(right)) {
            return Ok(Literal::ALWAYS.with_sign(comparison.holds(left, right)));
        }
        let words = self.code.iter().flat_map(|token| match *token {
            Token::Number(number) => [0, number.to_bits() as u32, (number.to_bits() >> 32) as u32],
            Token::Variable(variable) => [1, variable, 0],
            Token::Apply(operator) => [2, operator as u32, 0],
        });
        let next = self.numbers.tests.len() as u32;
        let known = self.definitions.tests.name(&mut words.chain([comparison as u32]), budget)?;
        let index = *known.get_or_insert(next);
        if index == next {
            let left = self.numbers.add_expression(left, budget)?;
            self.numbers.add_expression(right, budget)?;
            budget.reserve(1, 16)?;
            self.numbers.tests.push(Test { fact: self.facts.add(), comparison, left, is_wanted: [false; 2] });
        }
        let test = &mut self.numbers.tests[index as usize];
        test.is_wanted[usize::from(!is_positive)] = true;
        test.is_wanted[usize::from(is_positive)] |= self.definitions.layer.is_deniable;
        Ok(test.fact)
    }

    /// Gives the operator an effect on a fluent.
    pub fn update(
        &mut self,
        input: &Input,
        (operator, target, amount): (Option<Operator>, &Fluent, &Expression),
        condition: &[Literal],
        span: Span,
        budget: &mut Budget,
    ) -> Resumable {
        self.code.clear();
        self.compile(input, amount);
        let place = self.fluent(input, target);
        let sign = if operator == Some(Operator::Subtract) { -1.0 } else { 1.0 };
        let mut weight = sign * input.program.objective.weight(target.function, &self.tuple);
        if arithmetic::constant(&[place]).is_some_and(f64::is_nan) {
            self.code = vec![place];
        }
        let is_in_state = input.program.usages[target.function.index()].is_in_state();
        let variable = match place {
            Token::Variable(variable) if is_in_state => Some(variable),
            _ => None,
        };
        let tally = input.program.objective.tally(target.function, &self.tuple);
        let is_kept = variable.is_some() || tally.is_some();
        let fixed = arithmetic::constant(&self.code);
        match fixed {
            Some(amount) if condition.is_empty() => {
                self.is_undefined |= amount.is_nan();
                let gain = arithmetic::product(std::mem::take(&mut weight), amount);
                self.costs.gain = arithmetic::sum(self.costs.gain, gain);
                if !is_kept {
                    return Ok(());
                }
            }
            Some(amount) if !amount.is_nan() && !is_kept && weight == 0.0 => return Ok(()),
            _ if weight != 0.0 => {
                self.costs.reason.get_or_insert(("costs that depend on the state", span));
            }
            _ => {}
        }
        self.features.note(Feature::Numbers, span);
        self.numbers.may_round |= matches!(operator, Some(Operator::Multiply | Operator::Divide));
        let amount = self.numbers.add_expression(&self.code, budget)?;
        self.effects.literals.push(condition, budget)?;
        budget.reserve(1, 36)?;
        let change = Change::Number(Update { variable, tally, operator, amount, weight });
        self.others.push(Effect { condition: self.effects.literals.len() as u32 - 1, change });
        Ok(())
    }

    fn compile(&mut self, input: &Input, expression: &Expression) {
        let mut code = std::mem::take(&mut self.code);
        arithmetic::compile(expression, &mut |fluent| self.fluent(input, fluent), &mut code);
        self.code = code;
    }

    /// Its variable, or else its initial value. The tallies of an irregular metric are numbered after the
    /// state's variables. Its arguments are left in `tuple`.
    fn fluent(&mut self, input: &Input, fluent: &Fluent) -> Token {
        instantiate(&fluent.terms, &self.arguments, &mut self.tuple);
        let relation = &self.relations[Relations(&input.domain).of_function(fluent.function)];
        match relation.rows.find(&self.tuple) {
            Some(row) if input.program.usages[fluent.function.index()].is_in_state() => {
                Token::Variable((self.first_variables[fluent.function.index()] + row) as u32)
            }
            Some(row) => match input.program.objective.tally(fluent.function, &self.tuple) {
                Some(tally) => Token::Variable(self.numbers.initial.len() as u32 + tally),
                None => Token::Number(relation.values[row]),
            },
            None => Token::Number(f64::NAN),
        }
    }
}
