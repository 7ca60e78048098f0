//! Plans for a PDDL, HDDL or JSHOP2 problem, at one go or a slice at a time.

mod classical;
mod hierarchical;
mod jshop2;
mod solution;

use planarium_base::Diagnostics;

pub use solution::{Solution, SolveOptions, Statistics, Status};

use super::input;
use crate::source::{Source, Sources};

/// The work between two questions to `keep_going`: about a millisecond.
pub const SLICE: u64 = 100_000;

/// Finds a plan. The two sources may be swapped, or be one file that holds both definitions. `keep_going` is asked
/// about once a millisecond, and ends the search by answering false.
///
/// ```
/// use planarium::{SolveOptions, Source, Status, solve};
///
/// let domain = Source::new("domain", "(define (domain d) (:predicates (lit)) (:action light :effect (lit)))");
/// let problem = Source::new("problem", "(define (problem p) (:domain d) (:init) (:goal (lit)))");
/// let start = std::time::Instant::now();
/// let solution = solve(&domain, &problem, &SolveOptions::default(), || start.elapsed().as_secs() < 10);
/// assert_eq!((solution.status, solution.plan), (Status::Solved, Some(vec!["(light)".into()])));
/// ```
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
    let mut planning = Planning::new(domain, problem, options);
    while !planning.step(SLICE) && keep_going(planning.statistics()) {}
    let statistics = planning.statistics();
    planning.explained(&mut || keep_going(statistics))
}

/// A search that a game advances by so much work a frame. How the work is sliced never changes the plan.
///
/// ```
/// use planarium::{Planning, SolveOptions, Source};
///
/// let domain = Source::new("domain", "(define (domain d) (:predicates (lit)) (:action light :effect (lit)))");
/// let problem = Source::new("problem", "(define (problem p) (:domain d) (:init) (:goal (lit)))");
/// let mut planning = Planning::new(&domain, &problem, &SolveOptions::default());
/// while !planning.step(50_000) {
///     // Draw a frame.
/// }
/// assert_eq!(planning.finish().cost, Some(1.0));
/// ```
pub struct Planning {
    sources: Sources,
    diagnostics: Diagnostics,
    solver: Started,
    is_over: bool,
}

/// An engine at work on one problem.
trait Solver {
    /// True once it is over, and is not called again.
    fn step(&mut self, units: u64, diagnostics: &mut Diagnostics) -> bool;

    fn statistics(&self) -> Option<Statistics>;

    /// If it is not over, the time has run out. `keep_going` bounds the search for a reason why there is no plan.
    /// None after reporting an error.
    fn conclude(
        &mut self,
        keep_going: &mut dyn FnMut() -> bool,
        diagnostics: &mut Diagnostics,
    ) -> Option<Solution>;
}

/// An error is the answer itself, or none if it was reported.
type Started = Result<Box<dyn Solver>, Option<Box<Solution>>>;

impl Planning {
    /// Reads the two sources, as [`solve`] does. Errors in them come with [`Self::finish`].
    pub fn new(domain: &Source, problem: &Source, options: &SolveOptions) -> Self {
        let (sources, mut diagnostics) = (Sources::new([domain, problem]), Diagnostics::default());
        let solver = start(&sources, options, &mut diagnostics);
        Self { sources, diagnostics, is_over: solver.is_err(), solver }
    }

    /// Works for about this many units, of which 100,000 take about a millisecond. True once it is over.
    pub fn step(&mut self, units: u64) -> bool {
        if let (Ok(solver), false) = (&mut self.solver, self.is_over) {
            self.is_over = solver.step(units, &mut self.diagnostics);
        }
        self.is_over
    }

    /// If it is not over, it gives up. Unlike [`solve`], it does not search for the reason why there is no plan.
    pub fn finish(self) -> Solution {
        self.explained(&mut || false)
    }

    #[doc(hidden)]
    pub fn explained(mut self, keep_going: &mut dyn FnMut() -> bool) -> Solution {
        let solution = match self.solver {
            Ok(mut solver) => solver.conclude(keep_going, &mut self.diagnostics),
            Err(answer) => answer.map(|solution| *solution),
        };
        let mut solution = solution.unwrap_or_else(|| Solution::error(Vec::new()));
        solution.diagnostics.splice(..0, self.sources.locate(self.diagnostics));
        solution
    }

    fn statistics(&self) -> Option<Statistics> {
        self.solver.as_ref().ok()?.statistics()
    }
}

fn start(sources: &Sources, options: &SolveOptions, diagnostics: &mut Diagnostics) -> Started {
    if super::jshop2::is_task(sources, input::FIRST_TWO) {
        let problem = super::jshop2::read_task(sources, input::FIRST_TWO, diagnostics).ok_or(None)?;
        return jshop2::start(problem, options, diagnostics);
    }
    let (domain, problem) = input::read_task(sources, input::FIRST_TWO, diagnostics).ok_or(None)?;
    let start =
        if input::is_hierarchical(&domain, &problem) { hierarchical::start } else { classical::start };
    start(domain.into(), problem.into(), options, diagnostics)
}
