//! Plans for a PDDL, HDDL or JSHOP2 problem.

mod classical;
mod hierarchical;
mod jshop2;

use std::sync::Arc;

use planarium_base::{Diagnostics, Limit, Progress};
use planarium_pddl::model::{Domain, Problem, Step};
use planarium_pddl::{Printer, format_number};
use serde::Serialize;

use super::input;
use crate::source::{Diagnostic, Source, Sources};

/// The work between two questions to `keep_going`: about a millisecond.
pub const SLICE: u64 = 100_000;

#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SolveOptions {
    /// Find a cheapest plan.
    pub optimal: bool,
    pub search: Option<String>,
    pub heuristic: Option<String>,
    /// Of the heuristic, for `wastar` and `backward`.
    pub weight: Option<f64>,
    /// In bytes. Left out, it is 1 GiB for PDDL and 256 MiB for HDDL and JSHOP2.
    pub memory_limit: Option<u64>,
}

/// What solving took.
#[derive(Clone, Copy, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Statistics {
    /// None until grounding is over, and for HDDL that was solved without it.
    pub ground_actions: Option<usize>,
    pub expanded: u64,
    pub generated: u64,
    /// The distinct states that the search holds, and its bytes. None for `ids`, `backward`, `graphplan` and HDDL.
    pub states: Option<u64>,
    pub bytes: Option<u64>,
    /// Of the plan, in actions. None unless solved, like the cost.
    pub length: Option<usize>,
    pub cost: Option<f64>,
    /// For the caller to fill in, since the library has no clock.
    pub seconds: Option<f64>,
    /// For experiments: the work units with those of grounding, and the bytes of any classical search.
    #[serde(skip)]
    pub(crate) work: u64,
    #[serde(skip)]
    pub(crate) held: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Solved,
    /// Proved: no plan exists.
    Unsolvable,
    /// A plan may exist.
    GaveUp,
    Error,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Solution {
    pub status: Status,
    /// Each step as `(action object ...)`. None unless solved, like the cost and the text.
    pub plan: Option<Vec<String>>,
    pub cost: Option<f64>,
    /// The plan as a file that [`validate`](crate::validate) takes.
    pub text: Option<String>,
    /// Why there is no plan, or why the search gave up.
    pub reason: Option<String>,
    /// None after an error.
    pub statistics: Option<Statistics>,
    pub diagnostics: Vec<Diagnostic>,
    /// Whether the error is only that the chosen search does not go with the heuristic or the task.
    #[serde(skip)]
    pub(crate) is_declined: bool,
    /// Why the plan may not be what its search promises.
    #[serde(skip)]
    pub(crate) caveat: Option<&'static str>,
}

impl Solution {
    #[doc(hidden)]
    pub fn error(diagnostics: Vec<Diagnostic>) -> Self {
        Self {
            status: Status::Error,
            plan: None,
            cost: None,
            text: None,
            reason: None,
            statistics: None,
            diagnostics,
            is_declined: false,
            caveat: None,
        }
    }

    fn declined(diagnostics: Vec<Diagnostic>) -> Self {
        Self { is_declined: true, ..Self::error(diagnostics) }
    }

    /// Branch and bound met a limit after it had a plan.
    fn unproved(self) -> Self {
        Self { caveat: Some("it met a limit, so a cheaper plan may exist"), ..self }
    }

    fn without_plan(status: Status, reason: String) -> Self {
        Self { status, reason: Some(reason), ..Self::error(Vec::new()) }
    }

    fn gave_up(limit: Limit) -> Self {
        let reason = match limit {
            Limit::Time => "the time ran out",
            Limit::Memory => "the search outgrew its memory limit",
            Limit::Depth => "the decomposition outgrew its depth limit",
            Limit::DeadEnd => "hill-climbing found no better state, and it never goes back; `gbfs` does",
            Limit::Order => "the tasks cannot be done in the order listed",
            Limit::Feature => "the search takes only STRIPS",
        };
        Self::without_plan(Status::GaveUp, reason.into())
    }
}

/// The two sources may be swapped, or be one file that holds both definitions. `keep_going` is asked
/// about once a millisecond, and ends the search by answering false.
pub fn solve(
    domain: &Source,
    problem: &Source,
    options: &SolveOptions,
    mut keep_going: impl FnMut() -> bool,
) -> Solution {
    solve_watched(domain, problem, options, &mut |_| keep_going())
}

/// The same, and `keep_going` is told how far the search has come, and the best plan so far.
pub fn solve_watched(
    domain: &Source,
    problem: &Source,
    options: &SolveOptions,
    keep_going: &mut dyn FnMut(Option<Statistics>) -> bool,
) -> Solution {
    let (sources, mut diagnostics) = (Sources::new([domain, problem]), Diagnostics::default());
    if super::jshop2::is_task(&sources, input::FIRST_TWO) {
        let solution = super::jshop2::read_task(&sources, input::FIRST_TWO, &mut diagnostics)
            .and_then(|problem| jshop2::solve(problem, options, &mut || keep_going(None), &mut diagnostics));
        return with_diagnostics(solution, sources.locate(diagnostics));
    }
    let solution =
        input::read_task(&sources, input::FIRST_TWO, &mut diagnostics).and_then(|(domain, problem)| {
            let (domain, problem) = (Arc::new(domain), Arc::new(problem));
            let solver = Solver { domain, problem, options, keep_going, diagnostics: &mut diagnostics };
            if input::is_hierarchical(&solver.domain, &solver.problem) {
                solver.decompose()
            } else {
                solver.search()
            }
        });
    with_diagnostics(solution, sources.locate(diagnostics))
}

fn with_diagnostics(solution: Option<Solution>, diagnostics: Vec<Diagnostic>) -> Solution {
    let mut solution = solution.unwrap_or_else(|| Solution::error(Vec::new()));
    solution.diagnostics.splice(..0, diagnostics);
    solution
}

/// Its methods return none after reporting an error.
struct Solver<'a> {
    domain: Arc<Domain>,
    problem: Arc<Problem>,
    options: &'a SolveOptions,
    keep_going: &'a mut dyn FnMut(Option<Statistics>) -> bool,
    diagnostics: &'a mut Diagnostics,
}

impl Solver<'_> {
    /// None if told to stop.
    fn finish<T>(&mut self, mut step: impl FnMut() -> (Progress<T>, Option<Statistics>)) -> Option<T> {
        loop {
            let (progress, statistics) = step();
            if let Progress::Done(result) = progress {
                return Some(result);
            }
            if !(self.keep_going)(statistics) {
                return None;
            }
        }
    }

    fn solved(&self, steps: &[Step], cost: f64, text: Option<String>) -> Solution {
        let printer = Printer::new(&self.domain, &self.problem.objects);
        let plan: Vec<String> = steps.iter().map(|step| printer.step(step)).collect();
        let listed = || plan.iter().flat_map(|step| [step, "\n"]).collect::<String>();
        let text = text.unwrap_or_else(|| format!("{}; cost = {}\n", listed(), format_number(cost)));
        Solution {
            status: Status::Solved,
            plan: Some(plan),
            cost: Some(cost),
            text: Some(text),
            ..Solution::error(Vec::new())
        }
    }
}
