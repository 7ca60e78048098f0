use super::{Literal, State, Task};
use crate::fragment::object;
use crate::heuristics::ever_reached;
use planarium_pddl::model::{Condition, ConditionKind, PredicateId, Term};

/// Literals that must all hold. It belongs to the task that made it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Goal {
    /// Sorted, without repeats.
    pub(crate) literals: Vec<Literal>,
}

impl Goal {
    fn new(parts: &[(Literal, &Condition)]) -> Self {
        let mut literals: Vec<Literal> = parts.iter().map(|&(literal, _)| literal).collect();
        literals.sort_unstable();
        literals.dedup();
        Self { literals }
    }

    pub fn holds_in(&self, state: &State) -> bool {
        state.satisfies(&self.literals)
    }

    /// Whether it is false in every state: it needs a fact that cannot hold, or denies one that it
    /// needs or that is static.
    pub(crate) fn is_impossible(&self) -> bool {
        self.literals.contains(&Literal::NEVER)
            || self.literals.windows(2).any(|pair| pair[0] == pair[1].negated())
    }
}

impl Task {
    /// Literals over objects can be asked for unless derived. Anything more must be a conjunct of the problem's
    /// goal or of [`GroundingOptions::goals`](crate::GroundingOptions::goals), or the answer is `None`.
    pub fn goal(&self, condition: &Condition) -> Option<Goal> {
        Some(Goal::new(&self.goal_parts(condition)?))
    }

    /// The parts of a goal that can never hold from a state, even if actions undo nothing. An
    /// unsolvable task may have none: then the parts are in each other's way.
    ///
    /// This is not sliced. It takes as long as evaluating h_max once.
    pub fn unreachable_goals<'a>(&self, state: &State, condition: &'a Condition) -> Vec<&'a Condition> {
        let mut parts = self.goal_parts(condition).unwrap_or_default();
        let is_reached = ever_reached(self, state);
        parts.retain(|(literal, _)| !is_reached[literal.index()]);
        parts.dedup_by(|next, last| std::ptr::eq(next.1, last.1));
        parts.iter().map(|part| part.1).collect()
    }

    /// Each literal of a goal, with the conjunct that it comes from.
    fn goal_parts<'a>(&self, condition: &'a Condition) -> Option<Vec<(Literal, &'a Condition)>> {
        let mut parts = Vec::new();
        for part in condition.conjuncts() {
            let Some((test, is_positive)) =
                plain_literal(part, &|each| self.rules.predicates.contains(&each))
            else {
                let (_, literals) = self.goals.iter().find(|(span, _)| *span == part.span)?;
                parts.extend(literals.iter().map(|&literal| (literal, part)));
                continue;
            };
            let literal = match test {
                ConditionKind::Atom(atom) => {
                    let arguments: Vec<u32> = atom.terms.iter().map(|&term| object(term, &[])).collect();
                    self.facts.literal(atom.predicate.index(), &arguments)
                }
                ConditionKind::Equal(left, right) if left == right => Literal::ALWAYS,
                _ => Literal::NEVER,
            };
            parts.push((if is_positive { literal } else { literal.negated() }, part));
        }
        Some(parts)
    }
}

/// The atom or equality over objects that a condition asserts (true) or denies (false), if that is all.
pub(crate) fn plain_literal<'a>(
    condition: &'a Condition,
    is_derived: &dyn Fn(PredicateId) -> bool,
) -> Option<(&'a ConditionKind, bool)> {
    let is_ground = |terms: &[Term]| terms.iter().all(|term| matches!(term, Term::Object(_)));
    match &condition.kind {
        ConditionKind::Atom(atom) if is_ground(&atom.terms) && !is_derived(atom.predicate) => {
            Some((&condition.kind, true))
        }
        &ConditionKind::Equal(left, right) if is_ground(&[left, right]) => Some((&condition.kind, true)),
        ConditionKind::Not(inner) => {
            plain_literal(inner, is_derived).map(|(test, is_positive)| (test, !is_positive))
        }
        _ => None,
    }
}
