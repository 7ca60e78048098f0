//! The two planners, behind the one face that a controller needs.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use planarium_base::{Diagnostics, Limit, Outcome, Progress};
use planarium_htn as htn;
use planarium_pddl::model::*;
use planarium_planner::{self as planner, Grounder, GroundingOptions, Strategy, Task};

use super::Question;
use super::belief;
use super::binding::{Binding, Cell};
use super::job::{Allowance, Best, Job, Work};
use super::states::{Plannable, fill};
use crate::controllers::prices::Price;
use crate::document::manifest::MindEntry;
use crate::tasks::strategy;

/// A domain that takes more units is not checked against its search until an agent has grounded it.
const GROUNDING_AT_LOAD: u64 = 20_000_000;

/// An agent works on its own clone, because grounding is part of its thinking time.
#[derive(Clone)]
pub enum Engine {
    Grounding(Job<Grounder>, Strategy),
    Classical(Arc<Task>, Strategy),
    Hierarchical(Rc<Hierarchy>),
    /// Grounding gave up.
    Failed(Limit),
}

pub struct Hierarchy {
    model: Arc<htn::Model>,
    states: RefCell<Plannable>,
    limits: htn::Limits,
}

#[derive(Clone)]
pub enum Search {
    Classical(Box<planner::Search>),
    Hierarchical(Box<htn::Search>),
}

#[derive(Debug)]
pub enum Found {
    /// With Graphplan's parallel step for each.
    Sequence(Vec<Step>, Option<Vec<u32>>),
    Tree(htn::Plan),
}

/// How a search ended.
#[derive(Clone)]
pub struct Ending {
    pub outcome: Outcome<Rc<Found>>,
    /// The loop that it was in, if it gave up in one.
    pub looping: Vec<TaskId>,
}

impl Found {
    pub fn steps(&self) -> &[Step] {
        match self {
            Self::Sequence(steps, _) => steps,
            Self::Tree(plan) => &plan.steps,
        }
    }

    pub fn times(&self) -> Option<&[u32]> {
        if let Self::Sequence(_, times) = self { times.as_deref() } else { None }
    }

    pub fn tree(&self) -> Option<&htn::Plan> {
        match self {
            Self::Sequence(..) => None,
            Self::Tree(plan) => Some(plan),
        }
    }

    pub fn is_partial(&self) -> bool {
        self.tree().is_some_and(htn::Plan::is_partial)
    }
}

impl Engine {
    pub fn new(
        domain: &Arc<Domain>,
        binding: &Binding,
        fixed: &[(Cell, f64)],
        goals: &[Goal],
        entry: &MindEntry,
        bytes: u64,
        diagnostics: &mut Diagnostics,
    ) -> Option<Self> {
        let mut conditions = Vec::new();
        for goal in goals {
            if let Aim::Achieve(condition) = &goal.aim {
                conditions.push((goal.scope.clone(), condition.clone()));
            }
        }
        let fixed = fixed.iter().map(|(cell, value)| (cell, *value));
        if domain.is_hierarchical() {
            entry.refuse_strategy(diagnostics);
            let model = htn::Model::new(domain.clone(), &binding.objects, diagnostics)?;
            let states = Plannable::new(fill(htn::State::new(&model), fixed), binding).into();
            let limits = htn::Limits { bytes, ..htn::Limits::default() };
            return Some(Self::Hierarchical(Rc::new(Hierarchy { model: Arc::new(model), states, limits })));
        }
        let strategy = Strategy { memory_limit: bytes, ..strategy::of_entry(entry, diagnostics) };
        let mut open = Vec::new();
        for (cell, _) in &binding.changeable {
            match cell {
                Cell::Fact(fact) => open.push(fact.clone()),
                Cell::Number(fluent) => {
                    let name = &domain.functions[fluent.function.index()].name;
                    let message =
                        format!("`{name}` changes, and the classical planner takes only fixed numbers");
                    diagnostics.error(name.span, message, "leave it out, or write the mind in HDDL");
                }
            }
        }
        let mut options = GroundingOptions::open(open);
        (options.goals, options.memory_limit) = (conditions, bytes);
        let problem = Arc::new(fixed_problem(domain, binding, fixed));
        let job =
            Job::priced(Grounder::new(domain.clone(), problem, options, diagnostics)?, Price::GROUNDING);
        if strategy.needs_strips() {
            // Only grounding shows what is left of ADL. The agents still pay for it, in their own time.
            if let Progress::Done(Ok(task)) = job.input().clone().step(GROUNDING_AT_LOAD) {
                strategy::takes(strategy, task.features(), diagnostics);
            }
        }
        Some(Self::Grounding(job, strategy))
    }

    /// Works on grounding. If that ends now, it returns the units that it took in all.
    pub fn ground(&mut self, allowance: &mut Allowance) -> Option<u64> {
        let Self::Grounding(job, strategy) = self else { return None };
        let (task, spent) = job.advance(allowance)?;
        *self = task.map_or_else(Self::Failed, |task| Self::Classical(task, *strategy));
        Some(spent)
    }

    /// For an engine that is not grounding.
    pub fn search(&self, question: &Question) -> Result<Job<Search>, Limit> {
        let Question { mind, goal, belief, seed, paused, .. } = question;
        let cells = mind.binding.changeable.len() + belief.memory.len();
        match (self, &mind.goals[*goal].aim) {
            (Self::Classical(task, strategy), Aim::Achieve(condition)) => {
                // A fact that the world never changes is not static if an action claims to.
                let fixed = mind.fixed.iter().map(|(cell, value)| (cell, *value));
                let start = task.state(belief::facts(belief.cells(&mind.binding).chain(fixed)));
                let goal = task.goal(condition).ok_or(Limit::Feature)?;
                let search = planner::Search::new(task.clone(), start, goal, *strategy);
                let price = Price::of_search(*strategy, cells + mind.fixed.len());
                Ok(Job::priced(Search::Classical(Box::new(search)), price))
            }
            (Self::Hierarchical(hierarchy), Aim::Perform(network)) => {
                let Hierarchy { model, states, limits } = &**hierarchy;
                let (model, state) = (model.clone(), states.borrow_mut().state(belief, &mind.binding));
                let search = match paused.as_deref().and_then(Found::tree) {
                    Some(plan) => htn::Search::resume(model, state, &plan.remainder, *limits),
                    None => htn::Search::new(model, state, network, *limits),
                };
                let search = Search::Hierarchical(Box::new(search.for_acting(*seed)));
                Ok(Job::priced(search, Price::of_decomposition(cells)))
            }
            (Self::Failed(limit), _) => Err(*limit),
            _ => unreachable!("grounding is over, and the reader holds each goal's aim to its domain"),
        }
    }

    /// Gives up grounding for good, if it is going on.
    pub fn cancel(&mut self) {
        if let Self::Grounding(job, _) = self {
            job.let_go();
            *self = Self::Failed(Limit::Time);
        }
    }
}

/// A domain that declares this function is planned for its lowest value.
pub fn total_cost(domain: &Domain) -> Option<FunctionId> {
    domain
        .functions
        .iter()
        .position(|each| each.name.text.eq_ignore_ascii_case("total-cost"))
        .map(FunctionId::new)
}

/// What every problem of this mind has in common.
fn fixed_problem<'a>(
    domain: &Domain,
    binding: &Binding,
    fixed: impl Iterator<Item = (&'a Cell, f64)> + Clone,
) -> Problem {
    let span = domain.name.span;
    let own = binding.remembered.iter().map(|fluent| (fluent.clone(), 0.0));
    let numbers =
        belief::numbers(fixed.clone()).map(|(fluent, value)| (fluent.clone(), value)).chain(own).collect();
    let metric = total_cost(domain).map(|function| Metric {
        minimize: true,
        expression: Expression::Fluent(Fluent { function, terms: Vec::new() }),
        span,
    });
    Problem {
        name: domain.name.clone(),
        objects: binding.objects.clone(),
        facts: belief::facts(fixed).cloned().collect(),
        numbers,
        scope: Scope::default(),
        goal: Condition::always(span),
        metric,
        network: None,
        constraints: Condition::always(span),
    }
}

impl Work for Grounder {
    type Output = Result<Arc<Task>, Limit>;

    fn step(&mut self, units: u64) -> Progress<Self::Output> {
        self.step(units)
    }

    fn spent(&self) -> u64 {
        self.spent()
    }
}

impl Work for Search {
    type Output = Ending;

    fn step(&mut self, units: u64) -> Progress<Ending> {
        let progress = match self {
            Self::Classical(search) => {
                found(search.step(units, &mut ()), |plan| Found::Sequence(plan.steps, plan.times))
            }
            Self::Hierarchical(search) => found(search.step(units, &mut ()), Found::Tree),
        };
        let Progress::Done(outcome) = progress else { return Progress::Working };
        let looping = match (&outcome, self) {
            (Outcome::GaveUp(_), Self::Hierarchical(search)) => search.looping_tasks(),
            _ => Vec::new(),
        };
        Progress::Done(Ending { outcome, looping })
    }

    fn spent(&self) -> u64 {
        match self {
            Self::Classical(search) => search.statistics().spent,
            Self::Hierarchical(search) => search.statistics().units,
        }
    }

    fn best(&self, known: usize) -> Option<Best<Ending>> {
        let Self::Classical(search) = self else { return None };
        let plan = search.best().filter(|_| search.improvements().len() > known)?;
        let outcome = Outcome::Solved(Rc::new(Found::Sequence(plan.steps.clone(), None)));
        Some(Best {
            output: Ending { outcome, looping: Vec::new() },
            improvements: search.improvements().into(),
        })
    }
}

fn found<P>(progress: Progress<Outcome<P>>, wrap: impl FnOnce(P) -> Found) -> Progress<Outcome<Rc<Found>>> {
    match progress {
        Progress::Working => Progress::Working,
        Progress::Done(Outcome::Solved(plan)) => Progress::Done(Outcome::Solved(Rc::new(wrap(plan)))),
        Progress::Done(Outcome::Unsolvable) => Progress::Done(Outcome::Unsolvable),
        Progress::Done(Outcome::GaveUp(limit)) => Progress::Done(Outcome::GaveUp(limit)),
    }
}
