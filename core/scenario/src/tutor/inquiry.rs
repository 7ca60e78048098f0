//! One question for the classical planner: it grounds a problem and searches it, in slices.

use std::sync::Arc;

use planarium_base::{Diagnostics, Limit, Outcome, Progress};
use planarium_pddl::model::{Domain, Problem};
use planarium_planner::{Grounder, GroundingOptions, Observer, Plan, Search, Strategy, Task};

/// Less than a run's own search may take, since both can be held at once.
const MEMORY_BYTES: u64 = 256 << 20;

pub struct Inquiry {
    problem: Arc<Problem>,
    strategy: Strategy,
    /// The search gives up after this many units.
    patience: u64,
    task: Option<Arc<Task>>,
    stage: Stage,
    /// How many the search has met.
    pub states: u32,
}

enum Stage {
    Grounding(Box<Grounder>),
    Searching(Box<Search>),
    Over(Outcome<Plan>),
}

impl Inquiry {
    pub fn new(domain: &Arc<Domain>, problem: Arc<Problem>, strategy: Strategy, patience: u64) -> Self {
        let mut options = GroundingOptions::closed();
        options.memory_limit = MEMORY_BYTES;
        let grounder = Grounder::new(domain.clone(), problem.clone(), options, &mut Diagnostics::default());
        let stage =
            grounder.map_or(Stage::Over(Outcome::GaveUp(Limit::Feature)), |it| Stage::Grounding(it.into()));
        Self { problem, strategy, patience, task: None, stage, states: 0 }
    }

    /// Searches the same task in another way. If grounding gave up, it stays so.
    pub fn retry(&mut self, strategy: Strategy, patience: u64) {
        (self.strategy, self.patience) = (strategy, patience);
        let Some(task) = &self.task else { return };
        let (start, strategy) =
            (task.state(&self.problem.facts), Strategy { memory_limit: MEMORY_BYTES, ..strategy });
        self.stage = match task.goal(&self.problem.goal) {
            Some(goal) => Stage::Searching(Search::new(task.clone(), start, goal, strategy).into()),
            None => Stage::Over(Outcome::GaveUp(Limit::Feature)),
        };
    }

    pub fn advance(&mut self, units: u64, observer: &mut dyn Observer) -> Option<&Outcome<Plan>> {
        match &mut self.stage {
            Stage::Grounding(grounder) => match grounder.step(units) {
                Progress::Working => {}
                Progress::Done(Err(limit)) => self.stage = Stage::Over(Outcome::GaveUp(limit)),
                Progress::Done(Ok(task)) => {
                    self.task = Some(task);
                    self.retry(self.strategy, self.patience);
                }
            },
            Stage::Searching(search) => {
                let progress = search.step(units.min(self.patience), observer);
                self.patience = self.patience.saturating_sub(units);
                self.states = search.statistics().states as u32;
                match progress {
                    Progress::Done(outcome) => self.stage = Stage::Over(outcome),
                    Progress::Working if self.patience == 0 => {
                        self.stage = Stage::Over(Outcome::GaveUp(Limit::Time))
                    }
                    Progress::Working => {}
                }
            }
            Stage::Over(_) => {}
        }
        self.outcome()
    }

    pub fn outcome(&self) -> Option<&Outcome<Plan>> {
        if let Stage::Over(outcome) = &self.stage { Some(outcome) } else { None }
    }

    /// Whether a plan that it finds is a cheapest one.
    pub fn is_optimal(&self) -> bool {
        self.strategy.is_optimal(true)
            && self.task.as_ref().is_some_and(|task| task.bar_to_optimality().is_none())
    }
}
