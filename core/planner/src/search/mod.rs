//! Search from a state to a goal, in slices.

mod alternation;
mod anytime;
mod astar;
mod backward;
mod best_first;
mod breadth_first;
mod depth_first;
mod elimination;
mod frontier;
mod greedy;
mod hill_climbing;
mod insight;
mod iterative_deepening;
mod lazy;
mod lazy_astar;
mod lookahead;
mod novelty;
mod observer;
mod portfolio;
mod priorities;
mod space;
mod strategy;
mod successors;
mod turn;
mod uniform_cost;
mod weighted_astar;
mod width;

pub use anytime::Improvement;
pub use insight::Insight;
pub use observer::{Event, Node, NodeId, Observer, Queueing, Remark, Role, Subgoal};
pub(crate) use observer::{subgoal, tell};
pub use strategy::{Algorithm, Heuristic, Strategy};

use crate::budget::{Budget, Resumable, Stop};
use crate::graphplan::Graphplan;
use crate::heuristics::Evaluator;
use crate::task::{Goal, OperatorId, State, Task};
use anytime::Anytime;
use backward::Backward;
use best_first::{BestFirst, Priority};
use breadth_first::BreadthFirst;
use depth_first::DepthFirst;
use elimination::Elimination;
use hill_climbing::HillClimbing;
use iterative_deepening::IterativeDeepening;
use lazy::Lazy;
use planarium_base::{Limit, Outcome, Progress};
use planarium_pddl::model::Step;
use portfolio::{Aim, Counts, Portfolio};
use space::Space;
use std::sync::Arc;
use turn::{Terms, Verdict};

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub steps: Vec<Step>,
    /// The final value of the metric, or without one the number of steps.
    pub cost: f64,
    /// From Graphplan: for each step, the parallel step that it is part of, counting from 0.
    pub times: Option<Vec<u32>>,
}

impl Plan {
    /// For a task without [features](Task::features).
    pub(crate) fn of_strips(operators: &[OperatorId], task: &Task) -> Self {
        let steps = operators.iter().map(|&operator| task.step(operator)).collect();
        Self { steps, cost: task.metric_of_strips(operators), times: None }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    pub expanded: u64,
    /// The start and every successor, duplicates included.
    pub generated: u64,
    /// The distinct states that a forward search holds, and all its bytes but the task's. 0 for `ids`.
    pub states: u64,
    pub bytes: u64,
    /// Work units.
    pub spent: u64,
}

#[derive(Clone, Debug)]
enum Phase {
    Starting,
    BreadthFirst(BreadthFirst),
    DepthFirst(DepthFirst),
    IterativeDeepening(Box<IterativeDeepening>),
    BestFirst(Box<BestFirst>),
    HillClimbing(Box<HillClimbing>),
    Lazy(Box<Lazy>),
    Portfolio(Box<Portfolio>),
    /// The anytime search has a plan.
    Improving,
    Shortening(Box<Elimination>),
    Backward(Box<Backward>),
    Graphplan(Box<Graphplan>),
    /// Walking back from the goal: the goal, the node reached, and the steps after it, last first.
    Tracing(NodeId, NodeId, Plan),
    Done(Outcome<Plan>),
}

#[derive(Clone, Debug)]
pub struct Search {
    strategy: Strategy,
    space: Space,
    phase: Phase,
    budget: Budget,
    /// The nodes and states outside `space`, of a phase that is over.
    counts: Counts,
    anytime: Option<Box<Anytime>>,
    /// The task as it was given, since `space` may come to have a pruned one.
    task_bytes: u64,
}

impl Search {
    /// The state and the goal must have been made by this task.
    pub fn new(task: Arc<Task>, start: State, goal: Goal, strategy: Strategy) -> Self {
        let has_estimates = strategy.algorithm.uses_heuristic() || strategy.algorithm.has_own_heuristic();
        let task_bytes = task.bytes();
        let space = Space::new(task, start, goal, has_estimates);
        Self {
            strategy,
            space,
            phase: Phase::Starting,
            budget: Budget::new(strategy.memory_limit),
            counts: Counts::default(),
            anytime: None,
            task_bytes,
        }
    }

    /// Works for about this many units. Once done, it gives the same answer again.
    pub fn step(&mut self, units: u64, observer: &mut dyn Observer) -> Progress<Outcome<Plan>> {
        self.budget.meter.grant(units);
        loop {
            if let Phase::Done(outcome) = &self.phase {
                return Progress::Done(outcome.clone());
            }
            let next = match self.finish_phase(observer) {
                Ok(next) => next,
                Err(Stop::Paused) => return Progress::Working,
                Err(Stop::OutOfMemory) => match self.best() {
                    Some(plan) if self.strategy.algorithm == Algorithm::Portfolio => {
                        tell(observer, || Remark::Settled(false));
                        Phase::Done(Outcome::Solved(plan.clone()))
                    }
                    _ => Phase::Done(Outcome::GaveUp(Limit::Memory)),
                },
            };
            (self.counts, self.phase) = (self.counts_outside_space(), next);
        }
    }

    /// Of `anytime` and `portfolio`: the cheapest plan so far, which outlasts giving up.
    pub fn best(&self) -> Option<&Plan> {
        self.anytime.as_ref()?.best.as_ref()
    }

    /// Each of their plans in turn.
    pub fn improvements(&self) -> &[Improvement] {
        self.anytime.as_ref().map_or(&[], |anytime| &anytime.improvements)
    }

    pub fn statistics(&self) -> Statistics {
        let Counts { expanded, generated, states } = self.counts_outside_space();
        let states = states + self.space.state_count() as u64;
        Statistics {
            expanded: expanded + self.space.expanded,
            generated: generated + self.space.generated,
            states,
            bytes: if states == 0 { 0 } else { self.bytes() },
            spent: self.budget.meter.spent(),
        }
    }

    /// All that it holds, but for its task. A portfolio adds what its earlier searches held, as it does their states.
    pub fn bytes(&self) -> u64 {
        (self.budget.held() + self.budget.released).saturating_sub(self.task_bytes)
    }

    fn counts_outside_space(&self) -> Counts {
        let (expanded, generated) = match (&self.phase, &self.anytime) {
            (_, Some(anytime)) => return anytime.team.counts(),
            (Phase::Portfolio(portfolio), _) => return portfolio.team.counts(),
            (Phase::IterativeDeepening(search), _) => (search.expanded, search.generated),
            (Phase::Backward(search), _) => (search.expanded, search.generated),
            (Phase::Graphplan(search), _) => search.counts(),
            _ => return self.counts,
        };
        Counts { expanded, generated, states: 0 }
    }

    fn finish_phase(&mut self, observer: &mut dyn Observer) -> Resumable<Phase> {
        let Self { space, budget, phase, anytime, strategy, .. } = self;
        let done = |plan: Option<Plan>| Phase::Done(plan.map_or(Outcome::Unsolvable, Outcome::Solved));
        let found = match phase {
            Phase::Starting => return self.start(observer),
            Phase::BreadthFirst(search) => search.run(space, budget, observer)?,
            Phase::BestFirst(search) => search.run(space, budget, observer)?,
            Phase::DepthFirst(search) => search.run(space, budget, observer)?,
            Phase::IterativeDeepening(search) => search.run(space, budget, observer)?,
            Phase::HillClimbing(search) => match search.run(space, budget, observer)? {
                None => return Ok(Phase::Done(Outcome::GaveUp(Limit::DeadEnd))),
                found => found,
            },
            Phase::Lazy(search) => match search.run(space, Terms::ALONE, budget, observer)? {
                Verdict::Found(goal) => return shorten(goal, space, budget),
                _ => None,
            },
            Phase::Portfolio(portfolio) => {
                let Some((winner, goal)) = portfolio.run(budget, observer)? else { return Ok(done(None)) };
                *space = winner;
                if strategy.algorithm != Algorithm::LazyAStar && space.task.irregular.is_none() {
                    *anytime = Anytime::after(portfolio, strategy.algorithm == Algorithm::Portfolio, budget)
                        .map(Box::new);
                }
                if strategy.algorithm != Algorithm::LazyAStar {
                    return shorten(goal, space, budget);
                }
                Some(goal)
            }
            Phase::Improving => {
                let anytime = anytime.as_mut().expect("only it improves");
                let Some((winner, goal)) = anytime.run(budget, observer)? else {
                    tell(observer, || Remark::Settled(anytime.is_proved));
                    return Ok(done(anytime.best.clone()));
                };
                *space = winner;
                return shorten(goal, space, budget);
            }
            Phase::Shortening(elimination) => Some(elimination.run(space, budget, observer)?),
            Phase::Backward(search) => return search.run(space.query(), budget, observer).map(done),
            Phase::Graphplan(search) => return search.run(space.query(), budget, observer).map(done),
            Phase::Tracing(goal, node, plan) => {
                while let Some((parent, operator)) = space.origin(*node) {
                    budget.begin_piece()?;
                    plan.steps.push(space.task.step(operator));
                    *node = parent;
                }
                let plan = Plan { steps: plan.steps.drain(..).rev().collect(), cost: plan.cost, times: None };
                let Some(anytime) = anytime else { return Ok(done(Some(plan))) };
                anytime.record(plan, *goal, space, budget);
                return Ok(Phase::Improving);
            }
            Phase::Done(outcome) => return Ok(Phase::Done(outcome.clone())),
        };
        let Some(node) = found else { return Ok(Phase::Done(Outcome::Unsolvable)) };
        space.report(Event::GoalReached, node, observer);
        let cost = space.metric(node, budget);
        Ok(Phase::Tracing(node, node, Plan { steps: Vec::new(), cost, times: None }))
    }

    fn start(&mut self, observer: &mut dyn Observer) -> Resumable<Phase> {
        let (strategy, query, budget) = (self.strategy, self.space.query(), &mut self.budget);
        budget.begin_piece()?;
        if strategy.needs_strips() && !query.task.features().is_empty() {
            return Ok(Phase::Done(Outcome::GaveUp(Limit::Feature)));
        }
        if query.goal.is_impossible() {
            return Ok(Phase::Done(Outcome::Unsolvable));
        }
        budget.reserve(1, query.task.bytes())?;
        let evaluator = match strategy.algorithm {
            Algorithm::Backward => Evaluator::Zero,
            algorithm if algorithm.uses_heuristic() => Evaluator::new(strategy.heuristic, query, budget)?,
            _ => Evaluator::Zero,
        };
        let best_first = |priority: Priority, evaluator| {
            Phase::BestFirst(Box::new(BestFirst::new(priority, strategy.weight_percent, evaluator)))
        };
        Ok(match strategy.algorithm {
            Algorithm::BreadthFirst => Phase::BreadthFirst(BreadthFirst::default()),
            Algorithm::DepthFirst => Phase::DepthFirst(DepthFirst::new(None)),
            Algorithm::IterativeDeepening => {
                Phase::IterativeDeepening(Box::new(IterativeDeepening::new(&self.space, budget, observer)))
            }
            Algorithm::UniformCost => best_first(uniform_cost::priority, evaluator),
            Algorithm::Greedy => best_first(greedy::priority, evaluator),
            Algorithm::AStar => best_first(astar::priority, evaluator),
            Algorithm::WeightedAStar => best_first(weighted_astar::priority, evaluator),
            Algorithm::HillClimbing => Phase::HillClimbing(Box::new(HillClimbing::new(evaluator))),
            Algorithm::Lama => Phase::Lazy(Box::new(Lazy::new(query, budget)?)),
            Algorithm::Portfolio | Algorithm::Anytime => {
                Phase::Portfolio(Box::new(Portfolio::new(Aim::AnyPlan, strategy.turn, &self.space, budget)?))
            }
            Algorithm::LazyAStar => Phase::Portfolio(Box::new(Portfolio::new(
                Aim::CheapestPlan,
                strategy.turn,
                &self.space,
                budget,
            )?)),
            Algorithm::Backward => Phase::Backward(Box::new(Backward::new(strategy, query, budget)?)),
            Algorithm::Graphplan => Phase::Graphplan(Box::new(Graphplan::new(query.task, budget)?)),
        })
    }
}

fn shorten(goal: NodeId, space: &Space, budget: &mut Budget) -> Resumable<Phase> {
    Ok(Phase::Shortening(Box::new(Elimination::new(goal, space, budget)?)))
}
