//! Which functions a state has to hold.

use super::{Formula, Formulas};
use planarium_base::Span;
use planarium_pddl::model::{Expression, Fluent, Operator};

/// What is done with a function.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Usage {
    /// The first effect on it.
    pub changed_at: Option<Span>,
    /// Whether it is assigned or scaled, and not just increased and decreased.
    pub is_overwritten: bool,
    /// By a condition or an effect.
    pub is_read: bool,
}

impl Usage {
    /// The others are fixed, or are *tallies* such as `total-cost`, which make no difference to what can be
    /// done next.
    pub fn is_in_state(self) -> bool {
        self.changed_at.is_some() && (self.is_read || self.is_overwritten)
    }
}

pub(super) fn usages(functions: usize, formulas: &Formulas) -> Vec<Usage> {
    let mut usages = vec![Usage::default(); functions];
    for (formula, span) in formulas.iter() {
        let read = match formula {
            Formula::Compare(_, sides, _) => &sides[..],
            Formula::Update(operator, target, amount) => {
                let usage = &mut usages[target.function.index()];
                usage.changed_at.get_or_insert(*span);
                usage.is_overwritten |= !matches!(operator, Some(Operator::Add | Operator::Subtract));
                std::slice::from_ref(amount)
            }
            _ => &[],
        };
        for expression in read {
            for_each_fluent(expression, &mut |fluent| usages[fluent.function.index()].is_read = true);
        }
    }
    usages
}

pub(crate) fn for_each_fluent(expression: &Expression, visit: &mut dyn FnMut(&Fluent)) {
    match expression {
        Expression::Fluent(fluent) => visit(fluent),
        Expression::Arithmetic(_, operands) => operands.iter().for_each(|each| for_each_fluent(each, visit)),
        Expression::Number(_) | Expression::TotalTime => {}
    }
}
