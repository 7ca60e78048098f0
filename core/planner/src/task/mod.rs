//! The ground task: facts as bits, actions as operators, and the indexes that searches share.

mod facts;
mod features;
mod goal;
mod literal;
mod operators;
mod state;

pub(crate) use facts::Facts;
pub use features::{Feature, Features};
pub use goal::Goal;
pub(crate) use literal::Literal;
pub use operators::OperatorId;
pub(crate) use operators::{Draft, Operators};
pub use state::State;

use crate::fragment::Pricing;
use crate::store::Rows;
use planarium_pddl::model::{Fact, Step};

/// What grounding yields. It has no initial state and no goal: each search brings its own.
#[derive(Debug)]
pub struct Task {
    pub(crate) facts: Facts,
    pub(crate) operators: Operators,
    pub(crate) pricing: Pricing,
    pub(crate) features: Features,
    /// For each literal, the operators that have it as a precondition.
    pub(crate) consumers: Rows<OperatorId>,
    /// For each literal, the operators that have it as an effect.
    pub(crate) achievers: Rows<OperatorId>,
    /// For each literal, the operators to test when it holds. Each operator is in one row.
    pub(crate) watchers: Rows<OperatorId>,
}

impl Task {
    /// The state in which just these facts hold. Static facts and unknown ones are ignored.
    pub fn state<'a>(&self, facts: impl IntoIterator<Item = &'a Fact>) -> State {
        let mut state = State::empty(self.facts.count());
        let mut arguments = Vec::new();
        for fact in facts {
            arguments.clear();
            arguments.extend(fact.arguments.iter().map(|object| object.0));
            let literal = self.facts.literal(fact.predicate.index(), &arguments);
            if literal != Literal::NEVER {
                state.make_true(literal);
            }
        }
        state
    }

    /// What the task and its problem's goal need beyond STRIPS. If nothing, an operator is just its
    /// preconditions, adds and deletes, and a goal just its literals.
    pub fn features(&self) -> Features {
        self.features
    }

    /// The action and arguments that an operator stands for.
    pub fn step(&self, operator: OperatorId) -> Step {
        self.operators.step(operator)
    }

    pub fn operator_count(&self) -> usize {
        self.operators.len()
    }

    /// Of the facts that can change.
    pub fn fact_count(&self) -> usize {
        self.facts.count() - 1
    }

    pub(crate) fn literal_count(&self) -> usize {
        2 * self.facts.count()
    }

    pub(crate) fn bytes(&self) -> u64 {
        let indexes = self.consumers.bytes() + self.achievers.bytes() + self.watchers.bytes();
        self.facts.bytes() + self.operators.bytes() + indexes
    }
}
