//! Decomposes a JSHOP2 problem.

use planarium_base::{Diagnostics, Limit, Outcome, Progress, Span};
use planarium_jshop2::{Options, Plan, Problem, Recursion, Search};
use planarium_pddl::format_number;

use super::{Solution, SolveOptions, Solver, Started, Statistics, Status};
use crate::source::{Diagnostic, suggest};

struct Shop {
    search: Search,
    tasks: Span,
    is_optimal: bool,
    /// How it would end if the time ran out now. None after an error.
    outcome: Option<Outcome<Plan>>,
}

pub(super) fn start(problem: Problem, options: &SolveOptions, diagnostics: &mut Diagnostics) -> Started {
    let mut settings = Options::default();
    settings.bytes = options.memory_limit.unwrap_or(settings.bytes);
    settings.optimal =
        is_branch_and_bound(options).map_err(|error| Box::new(Solution::error(vec![error])))?;
    let search = Search::new(problem.state, &problem.tasks, settings);
    if let Some(span) = search.negative_cost() {
        let hint = "if it never is, say so with a test such as `(call >= ?cost 0)` in the precondition";
        diagnostics.warning(span, "this cost may be negative, so no branch can be cut", hint);
    }
    let outcome = Some(Outcome::GaveUp(Limit::Time));
    Ok(Box::new(Shop { search, tasks: problem.tasks.span(), is_optimal: options.optimal, outcome }))
}

impl Solver for Shop {
    fn step(&mut self, units: u64, diagnostics: &mut Diagnostics) -> bool {
        let Progress::Done(result) = self.search.step(units, &mut ()) else { return false };
        self.outcome = result.map_err(|error| diagnostics.push(error)).ok();
        true
    }

    fn statistics(&self) -> Option<Statistics> {
        None
    }

    fn conclude(&mut self, _: &mut dyn FnMut() -> bool, diagnostics: &mut Diagnostics) -> Option<Solution> {
        let (outcome, search) = (self.outcome.take()?, &self.search);
        let limit = match outcome {
            Outcome::Solved(plan) => return Some(solved(&plan)),
            Outcome::Unsolvable => {
                return Some(Solution::without_plan(Status::Unsolvable, "every decomposition fails".into()));
            }
            Outcome::GaveUp(limit) => limit,
        };
        // A recursion that has already ended in a plan is merely deep, unless it met the limit.
        let is_suspect = limit == Limit::Depth || search.best_cost().is_none();
        if let Some(recursion) = search.recursion().filter(|_| is_suspect) {
            warn_of(&recursion, diagnostics);
        }
        let mut solution = Solution::gave_up(limit);
        let Some(best) = search.best() else { return Some(solution) };
        let reason = solution.reason.unwrap_or_default();
        if self.is_optimal {
            let cost = format_number(best.cost());
            solution.reason = Some(format!(
                "{reason} before a plan of cost {cost} was proved cheapest (`--search bnb` gives it)"
            ));
            return Some(solution);
        }
        let hint = format!("{reason}, and it is the best that was found");
        diagnostics.warning(self.tasks, "this plan is not proved to be the cheapest", hint);
        Some(solved(&best).unproved())
    }
}

fn is_branch_and_bound(options: &SolveOptions) -> Result<bool, Diagnostic> {
    if options.heuristic.is_some() || options.weight.is_some() {
        let hint = "JSHOP2 tries methods in their order; guide it with `:sort-by`";
        return Err(Diagnostic::in_call("a JSHOP2 search takes no heuristic and no weight", hint));
    }
    match options.search.as_deref() {
        None => Ok(options.optimal),
        Some("bnb") => Ok(true),
        Some("dfs") if options.optimal => {
            Err(Diagnostic::in_call("`dfs` does not find a cheapest plan", "use `bnb`, or name no search"))
        }
        Some("dfs") => Ok(false),
        Some(other) => Err(Diagnostic::in_call(
            format!("JSHOP2 has no search `{other}`"),
            suggest(other, ["dfs", "bnb"]),
        )),
    }
}

fn warn_of(recursion: &Recursion, diagnostics: &mut Diagnostics) {
    let Some((first, others)) = recursion.names.split_first() else { return };
    let through =
        if others.is_empty() { String::new() } else { format!(" through `{}`", others.join("`, `")) };
    let (kind, hint) = match recursion.is_of_axioms {
        true => ("axiom", "put a condition that narrows the question before the recursive one"),
        false => (
            "task",
            "put a branch that ends the recursion first, and check that each round gets closer to it",
        ),
    };
    let message =
        format!("the search gave up inside the {kind} `{first}`, which keeps calling itself{through}");
    diagnostics.warning(recursion.span, message, hint);
}

fn solved(plan: &Plan) -> Solution {
    Solution::of_steps(plan.steps(), plan.cost(), None)
}
