//! The ground task: facts as bits, actions as operators, and the indexes that searches share.

pub(crate) mod arithmetic;
mod effects;
mod facts;
mod features;
mod goal;
mod indexes;
mod labels;
mod literal;
mod numbers;
mod operators;
mod pricing;
mod rules;
mod state;

pub(crate) use effects::{Change, Effect, Effects, Transition, Update};
pub(crate) use facts::Facts;
pub use features::{Feature, Features};
pub use goal::Goal;
pub(crate) use goal::plain_literal;
pub(crate) use indexes::Indexing;
pub(crate) use labels::Labels;
pub use literal::Literal;
pub(crate) use numbers::{Numbers, Push, Test};
pub use operators::OperatorId;
pub(crate) use operators::{Draft, Operators};
pub(crate) use pricing::{Irregular, Pricing};
pub(crate) use rules::{Derivation, Rules};
pub use state::State;

use crate::budget::Budget;
use crate::fragment::Schema;
use crate::pruning::Findings;
use crate::store::Rows;
use planarium_base::Span;
use planarium_pddl::model::{Fact, Step};
use std::sync::Arc;

/// What grounding yields. It has no initial state and no goal: each search brings its own.
#[derive(Debug)]
pub struct Task {
    pub(crate) facts: Arc<Facts>,
    pub(crate) operators: Arc<Operators>,
    pub(crate) effects: Arc<Effects>,
    pub(crate) rules: Arc<Rules>,
    pub(crate) numbers: Arc<Numbers>,
    pub(crate) labels: Arc<Labels>,
    /// The literals of each conjunct of a goal that is more than a literal, by its place.
    pub(crate) goals: Vec<(Span, Vec<Literal>)>,
    pub(crate) pricing: Pricing,
    pub(crate) irregular: Option<Arc<Irregular>>,
    pub(crate) features: Features,
    /// What the operators were ground from.
    pub(crate) schemas: Arc<[Schema]>,
    /// Only in a [pruned](crate::pruning) task, whose indexes have just the useful operators.
    pub(crate) findings: Option<Findings>,
    /// For each literal, the relaxed operators that have it as a precondition.
    pub(crate) consumers: Rows<OperatorId>,
    /// For each literal, the relaxed operators that have it as an effect.
    pub(crate) achievers: Rows<OperatorId>,
    /// For each literal, the operators to test when it holds. Each operator is in one row.
    pub(crate) watchers: Rows<OperatorId>,
}

impl Task {
    /// The state in which just these facts hold, with all that follows from them, and the numbers have
    /// their initial values. Static facts and unknown ones are ignored.
    pub fn state<'a>(&self, facts: impl IntoIterator<Item = &'a Fact>) -> State {
        let mut state = State::new(self.facts.count(), &self.numbers.initial);
        let mut arguments = Vec::new();
        for fact in facts {
            arguments.clear();
            arguments.extend(fact.arguments.iter().map(|object| object.0));
            let literal = self.facts.literal(fact.predicate.index(), &arguments);
            if literal != Literal::NEVER {
                state.make_true(literal);
            }
        }
        let mut derivation = Derivation::default();
        derivation.start(self, &mut state);
        derivation.run(self, &mut state, &mut Budget::unlimited()).expect("nothing can run out");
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

    pub(crate) fn pruned(&self, indexes: [Rows<OperatorId>; 3], findings: Findings) -> Self {
        let [consumers, achievers, watchers] = indexes;
        Self {
            facts: self.facts.clone(),
            operators: self.operators.clone(),
            effects: self.effects.clone(),
            rules: self.rules.clone(),
            numbers: self.numbers.clone(),
            labels: self.labels.clone(),
            goals: Vec::new(),
            irregular: self.irregular.clone(),
            schemas: self.schemas.clone(),
            findings: Some(findings),
            consumers,
            achievers,
            watchers,
            ..*self
        }
    }

    pub(crate) fn useful_count(&self) -> usize {
        self.watchers.item_count()
    }

    /// A part is as useful as its owner, and every rule is.
    #[inline]
    pub(crate) fn is_useful(&self, relaxed: OperatorId) -> bool {
        let Some(findings) = &self.findings else { return true };
        findings.is_useful.get(self.operators.owner(relaxed).index()).is_none_or(|&is_useful| is_useful)
    }

    pub(crate) fn bytes(&self) -> u64 {
        let indexes = self.consumers.bytes() + self.achievers.bytes() + self.watchers.bytes();
        let gains = self.irregular.as_ref().map_or(0, |irregular| irregular.gains.len());
        let words = (self.rules.strata.len() + 2 * gains) as u64;
        let beyond_strips = self.effects.bytes() + self.numbers.bytes() + 4 * words;
        self.facts.bytes() + self.operators.bytes() + indexes + beyond_strips
    }
}
