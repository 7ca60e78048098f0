//! Writes an HDDL search into a tree trace.

mod events;
mod phrases;

use planarium_base::{Outcome, Progress};
use planarium_htn::{Planner, Search};
use planarium_pddl::model::{FunctionId, ObjectId, Scope, Term};

use super::decomposing::{Adaptor, without_plan};
use super::tree::{ChoiceId, Trace};
use crate::inspection::Names;

type Bindings<'a> = &'a [Option<ObjectId>];

pub enum Searcher {
    DepthFirst(Box<Search>),
    Planner(Box<Planner>),
}

pub struct Hddl {
    searcher: Searcher,
    given: Given,
    /// The choice at each node of the search's path.
    path: Vec<ChoiceId>,
}

struct Given {
    names: Names,
    /// The variables of the top tasks.
    top: Scope,
    /// As [`Planner::minimises`] has it.
    minimises: Option<Option<FunctionId>>,
}

/// The observer.
struct Scribe<'a> {
    given: &'a Given,
    trace: &'a mut Trace,
    path: &'a mut Vec<ChoiceId>,
}

impl Hddl {
    pub fn new(searcher: Searcher, names: Names) -> Self {
        let (top, minimises) = match &searcher {
            Searcher::DepthFirst(search) => (search.top_tasks().1.cloned().unwrap_or_default(), None),
            Searcher::Planner(planner) => (planner.top_tasks().1.clone(), planner.minimises()),
        };
        Self { searcher, given: Given { names, top, minimises }, path: Vec::new() }
    }
}

impl Adaptor for Hddl {
    fn start(&mut self, trace: &mut Trace) {
        let (state, tasks) = match &self.searcher {
            Searcher::DepthFirst(search) => (search.state(), search.top_tasks().0),
            Searcher::Planner(planner) => (planner.initial_state(), planner.top_tasks().0.subtasks.clone()),
        };
        if self.given.minimises.is_some() {
            trace.set_cost(0.0);
        }
        let mut scribe = Scribe { given: &self.given, trace, path: &mut self.path };
        state.entries().for_each(|entry| scribe.change(entry, true));
        let mut variables = scribe.variables(&self.given.top, &[], &[]);
        // What an earlier plan left open has lost its name.
        for term in tasks.iter().flat_map(|task| &task.terms) {
            while matches!(term, Term::Variable(slot) if slot.index() >= variables.len()) {
                let name = scribe.trace.phrases.add(format!("?{}", variables.len() + 1), None);
                variables.push(scribe.trace.variable(name));
            }
        }
        scribe.add_subtasks(&tasks, &variables);
    }

    fn step(&mut self, units: u64, trace: &mut Trace) -> Progress<Result<Outcome<()>, String>> {
        let scribe = &mut Scribe { given: &self.given, trace, path: &mut self.path };
        let progress = match &mut self.searcher {
            Searcher::DepthFirst(search) => search.step(units, scribe),
            Searcher::Planner(planner) => planner.step(units, scribe),
        };
        match progress {
            Progress::Working => Progress::Working,
            Progress::Done(outcome) => Progress::Done(Ok(without_plan(outcome))),
        }
    }
}
