//! From a lifted domain and problem to a [`Task`]: load what is given, find what is reachable, and
//! assemble the operators.

mod assembly;
mod builder;
mod costs;
mod database;
mod definitions;
mod expansion;
mod join;
mod loading;
mod numbers;
mod reachability;
mod relaxation;

use crate::budget::{Budget, DEFAULT_MEMORY_LIMIT, Resumable, Stop};
use crate::fragment::{self, Formula, Program, Relations};
use crate::store::TupleSet;
use crate::task::Task;
use assembly::Assembly;
use database::Database;
use loading::Loading;
use planarium_base::{Diagnostics, Limit, Progress};
use planarium_pddl::model::{Condition, Domain, Fact, Problem, Scope};
use reachability::Reachability;
use std::mem::replace;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub struct GroundingOptions {
    open_facts: Option<Vec<Fact>>,
    /// Goals that searches will be given, besides the problem's. Those of plain literals need not be listed.
    pub goals: Vec<(Scope, Condition)>,
    /// In bytes.
    pub memory_limit: u64,
}

impl GroundingOptions {
    /// For searches from the problem's initial state, where only the domain's actions change facts.
    pub fn closed() -> Self {
        Self { open_facts: None, goals: Vec::new(), memory_limit: DEFAULT_MEMORY_LIMIT }
    }

    /// For an agent in a world that may make any of these facts true or false at any time. They count
    /// as reachable and are never static. A state brings no numbers, so it can hold none.
    pub fn open(changeable: Vec<Fact>) -> Self {
        Self { open_facts: Some(changeable), goals: Vec::new(), memory_limit: DEFAULT_MEMORY_LIMIT }
    }
}

#[derive(Clone, Debug)]
struct Input {
    domain: Arc<Domain>,
    problem: Arc<Problem>,
    open_facts: Vec<Fact>,
    program: Program,
}

impl Input {
    /// The stratum of the disjunctions in actions and goals, which is above those of all rules.
    fn top_stratum(&self) -> u32 {
        self.domain.rules.iter().map(|rule| rule.stratum + 1).max().unwrap_or(0)
    }
}

#[derive(Clone, Debug)]
enum Phase {
    Loading(Loading),
    Reaching(Box<Reachability>),
    Assembling(Box<Assembly>),
    Done(Result<Arc<Task>, Limit>),
}

/// Grounds a problem in slices.
#[derive(Clone, Debug)]
pub struct Grounder {
    input: Input,
    database: Database,
    phase: Phase,
    budget: Budget,
}

impl Grounder {
    /// `None` if the input uses a feature that the planner does not take; the diagnostics name it.
    pub fn new(
        domain: Arc<Domain>,
        problem: Arc<Problem>,
        options: GroundingOptions,
        diagnostics: &mut Diagnostics,
    ) -> Option<Self> {
        let errors_before = diagnostics.error_count();
        let program = Program::new(&domain, &problem, &options.goals, diagnostics);
        if options.open_facts.is_some() {
            for span in
                program.usages.iter().filter(|usage| usage.is_in_state()).filter_map(|usage| usage.changed_at)
            {
                let hint = "use objects for the amounts, with a fact like `(next n1 n2)`";
                fragment::refuse(span, "in a world, numeric effects other than costs", hint, diagnostics);
            }
        }
        if diagnostics.error_count() > errors_before {
            return None;
        }
        let mut database = Database::new(Relations(&domain).arities());
        for (formula, _) in program.formulas.iter() {
            if let Formula::Set(pattern, _) = formula {
                database.relations[pattern.relation].is_changed_by_actions = true;
            }
        }
        domain
            .rules
            .iter()
            .for_each(|rule| database.relations[rule.predicate.index()].is_changed_by_actions = true);
        let input = Input { domain, problem, open_facts: options.open_facts.unwrap_or_default(), program };
        let phase = Phase::Loading(Loading::new(&input));
        Some(Self { input, database, phase, budget: Budget::new(options.memory_limit) })
    }

    /// Works for about this many units. Once done, it gives the same answer again.
    pub fn step(&mut self, units: u64) -> Progress<Result<Arc<Task>, Limit>> {
        self.budget.meter.grant(units);
        loop {
            if let Phase::Done(result) = &self.phase {
                return Progress::Done(result.clone());
            }
            self.phase = match self.finish_phase() {
                Ok(next) => next,
                Err(Stop::Paused) => return Progress::Working,
                Err(Stop::OutOfMemory) => {
                    self.database = Database::new(std::iter::empty());
                    Phase::Done(Err(Limit::Memory))
                }
            };
        }
    }

    /// Work units so far.
    pub fn spent(&self) -> u64 {
        self.budget.meter.spent()
    }

    fn finish_phase(&mut self) -> Resumable<Phase> {
        let Self { input, database, budget, phase } = self;
        Ok(match phase {
            Phase::Loading(loading) => {
                loading.run(input, database, budget)?;
                Phase::Reaching(Box::new(Reachability::new(&input.program.schemas, database.relations.len())))
            }
            Phase::Reaching(reachability) => {
                reachability.run(&input.program.schemas, database, budget)?;
                let database = replace(database, Database::new(std::iter::empty()));
                let steps = replace(&mut reachability.steps, TupleSet::new(0));
                Phase::Assembling(Box::new(Assembly::new(input, database, steps, budget)?))
            }
            Phase::Assembling(assembly) => Phase::Done(Ok(Arc::new(assembly.run(input, budget)?))),
            Phase::Done(result) => Phase::Done(result.clone()),
        })
    }
}
