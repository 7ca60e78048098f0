//! Decomposes an HDDL problem.

use planarium_base::{Limit, Outcome};
use planarium_htn::{Limits, Planner, Strategy};
use planarium_pddl::format_number;

use super::{SLICE, Solution, SolveOptions, Solver, Statistics, Status};
use crate::source::{Diagnostic, suggest};
use crate::tasks::strategy::why_unheeded;

impl Solver<'_> {
    pub(super) fn decompose(mut self) -> Option<Solution> {
        let strategy = match strategy(self.options) {
            Ok(strategy) => strategy,
            Err(error) => return Some(Solution::error(vec![error])),
        };
        let mut limits = Limits::default();
        limits.bytes = self.options.memory_limit.unwrap_or(limits.bytes);
        let mut planner =
            Planner::for_problem(self.domain.clone(), &self.problem, strategy, limits, self.diagnostics)?;
        let outcome = self.finish(|| (planner.step(SLICE, &mut ()), Some(statistics(&planner))));
        let mut statistics = statistics(&planner);
        let solution = match outcome.unwrap_or(Outcome::GaveUp(Limit::Time)) {
            Outcome::Solved(_) => self.best_of(&planner)?,
            Outcome::Unsolvable => {
                let keep_going = &mut || (self.keep_going)(Some(statistics));
                let reason = planner.explain(&self.problem.objects, self.diagnostics, keep_going);
                Solution::without_plan(
                    Status::Unsolvable,
                    reason.unwrap_or("every decomposition fails".into()),
                )
            }
            Outcome::GaveUp(limit) => self.cut_short(&planner, Solution::gave_up(limit))?,
        };
        if solution.status != Status::Solved {
            (statistics.length, statistics.cost) = (None, None);
        }
        Some(Solution { statistics: Some(statistics), ..solution })
    }

    fn best_of(&mut self, planner: &Planner) -> Option<Solution> {
        let (plan, cost) = planner.best()?;
        if let (None, Some(metric)) = (cost, &self.problem.metric) {
            let hint = "give each of its numbers one in `:init`";
            self.diagnostics.error(metric.span, "the metric has no value after the plan", hint);
        }
        if let Some(name) = planner.unheeded_task().map(|task| &self.domain.tasks[task.index()].name) {
            let hint = why_unheeded(strategy(self.options).unwrap_or_default());
            self.diagnostics.warning(
                name.span,
                format!("the plan may pass over a higher score for `{name}`"),
                hint,
            );
        }
        Some(self.solved(&plan.steps, cost?, Some(plan.to_ipc(&self.domain, &self.problem.objects))))
    }

    /// Branch and bound may have a plan all the same.
    fn cut_short(&mut self, planner: &Planner, gave_up: Solution) -> Option<Solution> {
        let Some((_, Some(cost))) = planner.best() else {
            planner.name_loop(self.diagnostics);
            return Some(gave_up);
        };
        let (cause, cost) = (gave_up.reason.as_deref().unwrap_or_default(), format_number(cost));
        if self.options.optimal {
            let reason =
                format!("{cause}; the best plan so far costs {cost}, and `--search bnb` would print it");
            return Some(Solution::without_plan(Status::GaveUp, reason));
        }
        let span = self.problem.metric.as_ref().map_or(self.problem.name.span, |metric| metric.span);
        let hint = format!("{cause}; a plan that costs less than {cost} may exist");
        self.diagnostics.warning(span, "this plan is not proved to be the cheapest", hint);
        self.best_of(planner).map(Solution::unproved)
    }
}

fn strategy(options: &SolveOptions) -> Result<Strategy, Diagnostic> {
    if options.heuristic.is_some() || options.weight.is_some() {
        let message = "choosing a heuristic or a weight is not supported for HDDL";
        return Err(Diagnostic::in_call(message, "each search has its own; choose one with `--search`"));
    }
    let Some(name) = &options.search else {
        return Ok(if options.optimal { Strategy::BranchAndBound } else { Strategy::default() });
    };
    match Strategy::from_name(name) {
        None => {
            let hint = suggest(name, Strategy::ALL.map(Strategy::name));
            Err(Diagnostic::in_call(format!("the search `{name}` is not supported for HDDL"), hint))
        }
        Some(strategy) if options.optimal && strategy != Strategy::BranchAndBound => {
            Err(Diagnostic::in_call(
                format!("`{name}` cannot promise an optimal plan"),
                "leave the search out, or choose `bnb`",
            ))
        }
        Some(strategy) => Ok(strategy),
    }
}

fn statistics(planner: &Planner) -> Statistics {
    let (effort, best) = (planner.effort(), planner.best());
    Statistics {
        ground_actions: effort.ground_actions,
        expanded: effort.expanded,
        generated: effort.generated,
        length: best.map(|(plan, _)| plan.steps.len()),
        cost: best.and_then(|(_, cost)| cost),
        work: effort.units,
        ..Statistics::default()
    }
}
