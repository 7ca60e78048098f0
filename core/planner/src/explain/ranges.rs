//! Bounds on the numbers. A fluent keeps its initial value as a bound, unless a step can move it that way.
//!
//! Invariant: in every state that can be reached, each expression that has a value is within its range.

use super::sites::{Bindings, Site, ground};
use planarium_pddl::model::*;
use std::collections::BTreeMap;

/// The lowest value and the highest.
type Range = (f64, f64);
const ANY: Range = (f64::NEG_INFINITY, f64::INFINITY);

/// What effects can do to a fluent.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Moves {
    down: bool,
    up: bool,
    assigned: bool,
}

impl Moves {
    fn or(self, other: Self) -> Self {
        Self {
            down: self.down || other.down,
            up: self.up || other.up,
            assigned: self.assigned || other.assigned,
        }
    }
}

#[derive(Clone)]
pub(super) struct Ranges {
    initial: BTreeMap<GroundFluent, f64>,
    of_fluents: BTreeMap<GroundFluent, Moves>,
    /// For each function, what can be done to any of its fluents.
    of_functions: Vec<Moves>,
    /// For each function, a range that holds every value of its fluents. None if they have none.
    hulls: Vec<Option<Range>>,
}

impl Ranges {
    /// As if nothing could be changed.
    pub fn initial(domain: &Domain, problem: &Problem) -> Self {
        let (mut initial, mut hulls) = (BTreeMap::new(), vec![None; domain.functions.len()]);
        for (fluent, value) in &problem.numbers {
            initial.insert(fluent.clone(), *value);
            let (low, high): &mut Range = hulls[fluent.function.index()].get_or_insert((*value, *value));
            (*low, *high) = (low.min(*value), high.max(*value));
        }
        Self {
            initial,
            of_fluents: BTreeMap::new(),
            of_functions: vec![Moves::default(); hulls.len()],
            hulls,
        }
    }

    /// What an effect can do to its fluent, while its amount is within these ranges.
    pub fn moves(&self, site: &Site, bound: &Bindings) -> Moves {
        let Some((operator, _, amount)) = site.update() else { return Moves::default() };
        let leaf = |fluent: &Fluent| {
            let own = ground(fluent, bound).and_then(|fluent| self.of_fluent(&fluent, None));
            own.or(self.hulls[fluent.function.index()])
        };
        let (low, high) = range(amount, &leaf).unwrap_or(ANY);
        let (down, up) = match operator {
            Some(Operator::Add) => (low < 0.0, high > 0.0),
            Some(Operator::Subtract) => (high > 0.0, low < 0.0),
            _ => (true, true),
        };
        Moves { down, up, assigned: operator.is_none() }
    }

    pub fn allow(&mut self, fluent: &Fluent, bound: &Bindings, moves: Moves) {
        let known = match ground(fluent, bound) {
            Some(fluent) => self.of_fluents.entry(fluent).or_default(),
            None => &mut self.of_functions[fluent.function.index()],
        };
        *known = known.or(moves);
        self.hulls[fluent.function.index()] = Some(ANY);
    }

    /// Lets every fluent of a function take any value.
    pub fn free(&mut self, function: FunctionId) {
        self.of_functions[function.index()] = Moves { down: true, up: true, assigned: true };
        self.hulls[function.index()] = Some(ANY);
    }

    pub fn can_have_value(&self, fluent: &GroundFluent) -> bool {
        self.of_fluent(fluent, None).is_some()
    }

    /// Whether a comparison can be as wanted, perhaps if one fluent could make some more moves.
    pub fn permit(
        &self,
        (comparison, left, right): (Comparison, &Expression, &Expression),
        is_wanted: bool,
        bound: &Bindings,
        more: Option<(&GroundFluent, Moves)>,
    ) -> bool {
        let Some((left, right)) = self.range(left, bound, more).zip(self.range(right, bound, more)) else {
            return !is_wanted;
        };
        let can_be_equal = left.0 <= right.1 && right.0 <= left.1;
        // One of the two extremes, or a tie, is the best case for any comparison.
        comparison.holds(left.0, right.1) == is_wanted
            || comparison.holds(left.1, right.0) == is_wanted
            || (can_be_equal && comparison.holds(0.0, 0.0) == is_wanted)
            || (!is_wanted && [left, right].contains(&ANY))
    }

    /// The value of an expression at the start, if no effect is allowed.
    pub fn value(&self, expression: &Expression, bound: &Bindings) -> Option<f64> {
        self.range(expression, bound, None).filter(|(low, high)| low == high).map(|(low, _)| low)
    }

    /// None if it never has a value.
    fn of_fluent(&self, fluent: &GroundFluent, more: Option<(&GroundFluent, Moves)>) -> Option<Range> {
        let more = more.filter(|(other, _)| *other == fluent).map(|(_, moves)| moves);
        let moves = self.of_functions[fluent.function.index()]
            .or(self.of_fluents.get(fluent).copied().unwrap_or_default())
            .or(more.unwrap_or_default());
        let Some(&value) = self.initial.get(fluent) else { return moves.assigned.then_some(ANY) };
        Some((if moves.down { ANY.0 } else { value }, if moves.up { ANY.1 } else { value }))
    }

    fn range(
        &self,
        expression: &Expression,
        bound: &Bindings,
        more: Option<(&GroundFluent, Moves)>,
    ) -> Option<Range> {
        range(expression, &|fluent| {
            ground(fluent, bound).map_or(Some(ANY), |fluent| self.of_fluent(&fluent, more))
        })
    }
}

fn range(expression: &Expression, leaf: &dyn Fn(&Fluent) -> Option<Range>) -> Option<Range> {
    match expression {
        &Expression::Number(number) => Some((number, number)),
        Expression::TotalTime => Some(ANY),
        Expression::Fluent(fluent) => leaf(fluent),
        Expression::Arithmetic(operator, operands) => {
            let mut ranges = operands.iter().map(|operand| range(operand, leaf));
            let first = ranges.next()??;
            ranges.try_fold(first, |left, right| Some(combine(*operator, left, right?)))
        }
    }
}

/// Each operator is monotonic in each operand, so the extremes are at the corners.
fn combine(operator: Operator, left: Range, right: Range) -> Range {
    if [left, right].contains(&ANY) || (operator == Operator::Divide && right.0 <= 0.0 && right.1 >= 0.0) {
        return ANY;
    }
    let corners = [(left.0, right.0), (left.0, right.1), (left.1, right.0), (left.1, right.1)];
    let values = corners.map(|(left, right)| {
        operator.apply(left, right).unwrap_or(match operator {
            Operator::Add => left + right,
            Operator::Subtract => left - right,
            Operator::Multiply => left * right,
            Operator::Divide => left / right,
        })
    });
    match values.iter().any(|value| value.is_nan()) {
        true => ANY,
        false => values.iter().fold((ANY.1, ANY.0), |(low, high), &value| (low.min(value), high.max(value))),
    }
}
