//! The joins that find what is reachable.
//!
//! A condition is *covered* by a few conjunctions: whenever it holds, one of them does. What would take too
//! many conjunctions or variables is left out of the cover. That only lets more through, and the exact
//! condition is applied when the operator is built.

use super::numbers::for_each_fluent;
use super::{Formula, FormulaId, Formulas, Needs, Pattern, Relations};
use planarium_pddl::model::{Slot, Term};

const MOST_CONJUNCTIONS: usize = 16;
const MOST_WITNESSES: usize = 3;

/// A conjunction to match, and the facts that each match reaches.
#[derive(Clone, Debug, Default)]
pub(crate) struct Schema {
    /// The action that a match is a step of, with the first `arity` variables for its arguments.
    pub action: Option<u32>,
    pub arity: usize,
    /// The variables of the scope, of which the join binds those in `required`.
    pub width: usize,
    /// How many of them come from an `exists`.
    pub witnesses: usize,
    /// Mentions every parameter, if only by its type.
    pub required: Vec<Pattern>,
    pub forbidden: Vec<Pattern>,
    /// Two terms, and whether they must be the same.
    pub equalities: Vec<(Term, Term, bool)>,
    pub adds: Vec<Pattern>,
    pub deletes: Vec<Pattern>,
}

/// Narrows a cover by a condition.
pub(super) fn narrow(cover: &mut Vec<Schema>, condition: FormulaId, formulas: &Formulas) {
    let size = |cover: &[Schema]| cover.iter().map(|schema| 1 + schema.required.len()).sum::<usize>();
    match formulas.get(condition) {
        Formula::Holds(pattern, true) => require(cover, pattern),
        Formula::Holds(pattern, false) => {
            cover.iter_mut().for_each(|each| each.forbidden.push(pattern.clone()))
        }
        &Formula::Same(left, right, is_same) => {
            cover.iter_mut().for_each(|each| each.equalities.push((left, right, is_same)));
        }
        Formula::Parts(Needs::All, parts) => parts.iter().for_each(|&part| narrow(cover, part, formulas)),
        Formula::Parts(Needs::Any, parts) => {
            let mut union = Vec::new();
            for &part in parts {
                let mut narrowed = cover.clone();
                narrow(&mut narrowed, part, formulas);
                let asks_for_no_fact = size(&narrowed) == size(cover);
                union.append(&mut narrowed);
                if asks_for_no_fact || union.len() > MOST_CONJUNCTIONS {
                    return;
                }
            }
            *cover = union;
        }
        Formula::Each(Needs::Any, ranges, body)
            if cover.iter().all(|each| each.witnesses + ranges.len() <= MOST_WITNESSES) =>
        {
            cover.iter_mut().for_each(|each| each.witnesses += ranges.len());
            narrow(cover, *body, formulas);
            range_over(cover, ranges);
        }
        _ => {}
    }
}

pub(super) fn require(cover: &mut [Schema], pattern: &Pattern) {
    cover.iter_mut().for_each(|schema| schema.required.push(pattern.clone()));
}

fn range_over(cover: &mut [Schema], ranges: &[(Slot, usize)]) {
    for &(slot, relation) in ranges {
        require(cover, &Pattern { relation, terms: vec![Term::Variable(slot)] });
    }
}

/// Gives a cover the facts that an effect adds. Each `when` and `forall` inside gets a cover of its own,
/// in `nested`.
pub(super) fn attach(
    cover: &mut [Schema],
    effect: FormulaId,
    formulas: &Formulas,
    relations: Relations,
    nested: &mut Vec<Schema>,
) {
    let bare =
        || cover.iter().map(|each| Schema { action: None, adds: Vec::new(), ..each.clone() }).collect();
    let (mut inner, body): (Vec<Schema>, _) = match formulas.get(effect) {
        Formula::Set(pattern, true) => {
            return cover.iter_mut().for_each(|each| each.adds.push(pattern.clone()));
        }
        Formula::Set(pattern, false) => {
            return cover.iter_mut().for_each(|each| each.deletes.push(pattern.clone()));
        }
        Formula::Update(operator, target, amount) => {
            // An effect that reads a fluent without a value cannot happen.
            for_each_fluent(amount, &mut |fluent| require(cover, &relations.has_value(fluent)));
            if operator.is_none() {
                cover.iter_mut().for_each(|each| each.adds.push(relations.has_value(target)));
            }
            return;
        }
        Formula::Parts(_, parts) => {
            return parts.iter().for_each(|&part| attach(cover, part, formulas, relations, nested));
        }
        &Formula::When(condition, body) => {
            let mut inner = bare();
            narrow(&mut inner, condition, formulas);
            (inner, body)
        }
        Formula::Each(_, ranges, body) => {
            let mut inner: Vec<Schema> = bare();
            range_over(&mut inner, ranges);
            (inner, *body)
        }
        _ => return,
    };
    attach(&mut inner, body, formulas, relations, nested);
    nested.extend(inner.into_iter().filter(|schema| !schema.adds.is_empty()));
}
