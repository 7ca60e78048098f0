//! Sets a planner up.

use super::{Effort, FIRST_TURN, Planner, Strategy};
use crate::costs::Costs;
use crate::question::Question;
use crate::{Limits, Model, Search, State};
use planarium_base::Diagnostics;
use planarium_pddl::model::{Domain, FunctionId, Network, Problem, Scope};
use std::sync::Arc;

impl Planner {
    /// For the tasks of a network without variables. A plan costs its length.
    pub fn new(
        model: Arc<Model>,
        state: State,
        network: &Network,
        strategy: Strategy,
        limits: Limits,
    ) -> Self {
        let mut question = Question::new(model, state, network, None);
        if strategy == Strategy::BranchAndBound {
            question.costs = Costs::new(&question.model, &question.usage, None).ok().map(Arc::new);
        }
        Self::start(question, None, strategy, limits)
    }

    /// Fails as [`Search::for_problem`] does, and if branch and bound cannot minimise the metric.
    pub fn for_problem(
        domain: Arc<Domain>,
        problem: &Problem,
        strategy: Strategy,
        limits: Limits,
        diagnostics: &mut Diagnostics,
    ) -> Option<Self> {
        let (model, state, network) = crate::search::pose(domain, problem, diagnostics)?;
        let mut question = Question::new(model, state, network, Some(problem));
        if strategy == Strategy::BranchAndBound {
            let costs = Costs::new(&question.model, &question.usage, Some(problem)).map_err(|(bar, span)| {
                let (what, remedy) = bar.words();
                let message = format!("{what} is not supported in a search for a cheapest plan");
                diagnostics.error(span, message, format!("ask for any plan, or {remedy}"));
            });
            question.costs = Some(Arc::new(costs.ok()?));
        }
        Some(Self::start(question, Some(problem), strategy, limits))
    }

    /// Gives the depth-first search a seed for the tasks that select at random. It is 0 otherwise.
    #[must_use]
    pub fn seeded(mut self, seed: u32) -> Self {
        self.depth_first.iter_mut().for_each(|search| search.reseed(seed));
        self
    }

    /// What the planner is to do, with the scope of its variables.
    pub fn top_tasks(&self) -> (&Network, &Scope) {
        (&self.question.network, &self.question.scope)
    }

    /// Under branch and bound, the total that it minimises, or `None` for the plan's length.
    pub fn minimises(&self) -> Option<Option<FunctionId>> {
        self.question.costs.as_ref().map(|costs| costs.total)
    }

    pub fn initial_state(&self) -> &State {
        &self.question.state
    }

    fn start(question: Question, problem: Option<&Problem>, strategy: Strategy, limits: Limits) -> Self {
        let Question { model, state, network, costs, .. } = &question;
        let depth_first = (strategy != Strategy::Greedy).then(|| {
            Search::start(model.clone(), state.clone(), network, problem, limits)
                .bounded(costs.clone(), network)
        });
        Self {
            is_best_first_due: strategy != Strategy::DepthFirst || !question.is_totally_ordered(),
            is_best_first_on: depth_first.is_none(),
            question: Arc::new(question),
            strategy,
            limits,
            depth_first,
            best_first: None,
            granted: 0,
            turn_end: FIRST_TURN,
            past: Effort::default(),
            last_ancestors: Vec::new(),
            limit: None,
            best: None,
            end: None,
        }
    }
}
