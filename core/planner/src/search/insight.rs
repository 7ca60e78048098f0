//! Answers about a search for someone who watches it. An observer need keep only each node's parent and
//! operator: its state, its subgoal and the reasons for its estimate are worked out here again, unsliced.

use super::{Algorithm, Search, Strategy, astar, greedy, uniform_cost, weighted_astar};
use crate::budget::Budget;
use crate::heuristics::{Query, goal_costs, relaxed_plan};
use crate::store::LiteralSet;
use crate::task::{Derivation, Goal, Literal, OperatorId, State, Task, Transition};
use planarium_pddl::model::{Fact, GroundFluent};
use std::sync::Arc;

#[derive(Clone, Debug)]
pub struct Insight {
    pub task: Arc<Task>,
    pub strategy: Strategy,
    pub start: State,
    goal: Goal,
}

impl Search {
    /// Ask before the first step.
    pub fn insight(&self) -> Insight {
        let Query { state, goal, .. } = self.space.query();
        Insight {
            task: self.space.task.clone(),
            strategy: self.strategy,
            start: state.clone(),
            goal: goal.clone(),
        }
    }
}

impl Insight {
    /// `None` for a literal that is static or derived.
    pub fn fact(&self, literal: Literal) -> Option<Fact> {
        self.task.facts.fact(literal)
    }

    pub fn literal(&self, fact: &Fact, holds: bool) -> Literal {
        let arguments: Vec<_> = fact.arguments.iter().map(|object| object.0).collect();
        self.task.facts.literal(fact.predicate.index(), &arguments).with_sign(holds)
    }

    /// The state that a path of the search leads to from one of its states.
    pub fn progress(&self, state: &State, path: &[OperatorId]) -> State {
        let (mut state, mut next, budget) = (state.clone(), state.clone(), &mut Budget::unlimited());
        let (mut transition, mut derivation) = (Transition::default(), Derivation::default());
        for &operator in path {
            transition.apply(&self.task, operator, &state, &mut next, budget);
            std::mem::swap(&mut state, &mut next);
            derivation.start(&self.task, &mut state);
            derivation.run(&self.task, &mut state, budget).expect("nothing can run out");
        }
        state
    }

    /// The true facts that actions can change, in order.
    pub fn facts(&self, state: &State) -> Vec<Literal> {
        let all = (0..state.fact_words()).flat_map(|word| state.facts_in_word(word));
        all.filter(|&literal| self.fact(literal).is_some()).collect()
    }

    /// The derived facts that hold in either state, each with whether it does in the one and in the other.
    /// A fact that no action, goal or rule reads is never derived.
    pub fn derived_facts(&self, one: &State, other: &State) -> Vec<(Fact, [bool; 2])> {
        let labels = &self.task.labels;
        let found = labels.derived_facts().filter_map(|(literal, predicate, row)| {
            let holds = [one, other].map(|state| state.satisfies(&[literal]));
            holds.contains(&true).then(|| (labels.fact(predicate, row), holds))
        });
        found.collect()
    }

    /// The numbers that a state holds, in order. One without a value is NaN.
    pub fn numbers(&self, state: &State) -> Vec<(GroundFluent, f64)> {
        self.task
            .labels
            .fluents()
            .zip(0..)
            .map(|(fluent, variable)| (fluent, state.number(variable)))
            .collect()
    }

    /// The same search with another strategy, before its first step.
    pub fn search_with(&self, strategy: Strategy) -> Search {
        let strategy = Strategy { memory_limit: self.strategy.memory_limit, ..strategy };
        Search::new(self.task.clone(), self.start.clone(), self.goal.clone(), strategy)
    }

    pub fn holds_at_start(&self, literal: Literal) -> bool {
        self.start.satisfies(&[literal])
    }

    /// What must hold before these operators, the last step first, for them to reach the goal. In order.
    pub fn regress(&self, path: &[OperatorId]) -> Vec<Literal> {
        let mut set = LiteralSet::new(self.task.literal_count());
        set.insert_all(&self.goal.literals);
        for &operator in path {
            set.remove_all(self.task.operators.effects(operator));
            set.insert_all(self.task.operators.preconditions(operator));
        }
        set.to_vec()
    }

    /// What a best-first search minimises, ties and all. The same for every node of any other search.
    pub fn priority(&self, g: f64, h: f64) -> (u64, u64) {
        let priority = match self.strategy.algorithm {
            Algorithm::UniformCost => uniform_cost::priority,
            Algorithm::Greedy => greedy::priority,
            Algorithm::AStar | Algorithm::LazyAStar | Algorithm::Anytime => astar::priority,
            Algorithm::WeightedAStar | Algorithm::Backward => weighted_astar::priority,
            _ => return (0, 0),
        };
        let scale = self.task.pricing.scale;
        priority(scale.cost(g), scale.cost(h), self.strategy.weight_percent)
    }

    /// The h_add, or else the h_max, of each of these literals.
    pub fn costs(&self, state: &State, literals: &[Literal], adds_up: bool) -> Vec<f64> {
        let query = Query { task: &self.task, state, goal: &Goal { literals: literals.to_vec() } };
        goal_costs(query, adds_up).into_iter().map(|cost| self.task.pricing.scale.value(cost)).collect()
    }

    /// The actions that FF counts, each with the literals that it is there for. Empty at a dead end.
    pub fn relaxed_plan(&self, state: &State) -> Vec<(OperatorId, Vec<Literal>)> {
        let query = Query { task: &self.task, state, goal: &self.goal };
        relaxed_plan(query, self.strategy.algorithm.is_lazy_greedy())
    }
}
