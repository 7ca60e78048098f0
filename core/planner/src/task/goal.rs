use super::{Literal, State, Task};
use crate::fragment::{Test, ground_literals};
use crate::heuristics::never_reached;
use planarium_base::Diagnostics;
use planarium_pddl::model::{Condition, Term};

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
    /// `None` if [`check_goal`](crate::check_goal) would refuse the condition.
    pub fn goal(&self, condition: &Condition) -> Option<Goal> {
        let mut diagnostics = Diagnostics::default();
        let parts = self.goal_parts(condition, &mut diagnostics);
        (diagnostics.error_count() == 0).then(|| Goal::new(&parts))
    }

    /// The parts of a goal that can never hold from a state, even if actions undo nothing. An
    /// unsolvable task may have none: then the parts are in each other's way.
    ///
    /// This is not sliced. It takes as long as evaluating h_max once.
    pub fn unreachable_goals<'a>(&self, state: &State, condition: &'a Condition) -> Vec<&'a Condition> {
        let parts = self.goal_parts(condition, &mut Diagnostics::default());
        let missed = never_reached(self, state, &Goal::new(&parts));
        parts.iter().filter(|(literal, _)| missed.binary_search(literal).is_ok()).map(|part| part.1).collect()
    }

    fn goal_parts<'a>(
        &self,
        condition: &'a Condition,
        diagnostics: &mut Diagnostics,
    ) -> Vec<(Literal, &'a Condition)> {
        let object = |term: &Term| if let Term::Object(object) = term { Some(object.0) } else { None };
        let parts = ground_literals(condition, diagnostics).into_iter().map(|part| {
            let literal = match part.test {
                Test::Atom(atom) => {
                    let arguments: Vec<u32> = atom.terms.iter().filter_map(object).collect();
                    self.facts.literal(atom.predicate.index(), &arguments)
                }
                Test::Equal(left, right) if left == right => Literal::ALWAYS,
                Test::Equal(..) => Literal::NEVER,
            };
            (if part.is_positive { literal } else { literal.negated() }, part.source)
        });
        parts.collect()
    }
}
