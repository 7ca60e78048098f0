//! Decomposes an HDDL problem.

use std::sync::Arc;

use planarium_base::{Diagnostics, Limit, Outcome, Progress};
use planarium_htn::{Limits, Planner, Strategy};
use planarium_pddl::model::{Domain, Problem};

use super::{Solution, SolveOptions, Solver, Started, Statistics, Status};
use crate::source::{Diagnostic, suggest};
use crate::tasks::strategy::why_unheeded;

struct Hierarchical {
    domain: Arc<Domain>,
    problem: Arc<Problem>,
    strategy: Strategy,
    is_optimal: bool,
    planner: Planner,
    /// How it would end if the time ran out now.
    outcome: Outcome<()>,
}

pub(super) fn start(
    domain: Arc<Domain>,
    problem: Arc<Problem>,
    options: &SolveOptions,
    diagnostics: &mut Diagnostics,
) -> Started {
    let strategy = strategy(options).map_err(|error| Box::new(Solution::error(vec![error])))?;
    let mut limits = Limits::default();
    limits.bytes = options.memory_limit.unwrap_or(limits.bytes);
    let planner =
        Planner::for_problem(domain.clone(), &problem, strategy, limits, diagnostics).ok_or(None)?;
    let (is_optimal, outcome) = (options.optimal, Outcome::GaveUp(Limit::Time));
    Ok(Box::new(Hierarchical { domain, problem, strategy, is_optimal, planner, outcome }))
}

impl Solver for Hierarchical {
    fn step(&mut self, units: u64, _: &mut Diagnostics) -> bool {
        self.outcome = match self.planner.step(units, &mut ()) {
            Progress::Working => return false,
            Progress::Done(Outcome::Solved(_)) => Outcome::Solved(()),
            Progress::Done(Outcome::Unsolvable) => Outcome::Unsolvable,
            Progress::Done(Outcome::GaveUp(limit)) => Outcome::GaveUp(limit),
        };
        true
    }

    fn statistics(&self) -> Option<Statistics> {
        Some(statistics(&self.planner))
    }

    fn conclude(
        &mut self,
        keep_going: &mut dyn FnMut() -> bool,
        diagnostics: &mut Diagnostics,
    ) -> Option<Solution> {
        let mut statistics = statistics(&self.planner);
        let solution = match self.outcome {
            Outcome::Solved(()) => self.best_of(diagnostics)?,
            Outcome::Unsolvable => {
                let reason = self.planner.explain(&self.problem.objects, diagnostics, keep_going);
                Solution::without_plan(
                    Status::Unsolvable,
                    reason.unwrap_or("every decomposition fails".into()),
                )
            }
            Outcome::GaveUp(limit) => self.cut_short(Solution::gave_up(limit), diagnostics)?,
        };
        if solution.status != Status::Solved {
            (statistics.length, statistics.cost) = (None, None);
        }
        Some(Solution { statistics: Some(statistics), ..solution })
    }
}

impl Hierarchical {
    fn best_of(&self, diagnostics: &mut Diagnostics) -> Option<Solution> {
        let (plan, cost) = self.planner.best()?;
        if let (None, Some(metric)) = (cost, &self.problem.metric) {
            let hint = "give each of its numbers one in `:init`";
            diagnostics.error(metric.span, "the metric has no value after the plan", hint);
        }
        if let Some(name) = self.planner.unheeded_task().map(|task| &self.domain.tasks[task.index()].name) {
            let hint = why_unheeded(self.strategy);
            diagnostics.warning(
                name.span,
                format!("the plan may pass over a higher score for `{name}`"),
                hint,
            );
        }
        let text = plan.to_ipc(&self.domain, &self.problem.objects);
        Some(Solution::solved(&self.domain, &self.problem, &plan.steps, cost?, Some(text)))
    }

    /// Branch and bound may have a plan all the same.
    fn cut_short(&self, gave_up: Solution, diagnostics: &mut Diagnostics) -> Option<Solution> {
        let Some((_, Some(cost))) = self.planner.best() else {
            self.planner.name_loop(diagnostics);
            return Some(gave_up);
        };
        gave_up
            .despite_plan(cost, self.is_optimal, "bnb", &self.problem, diagnostics)
            .or_else(|| self.best_of(diagnostics).map(Solution::unproved))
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
