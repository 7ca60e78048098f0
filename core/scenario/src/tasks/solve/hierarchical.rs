//! Decomposes an HDDL problem.

use planarium_base::{Limit, Outcome};
use planarium_htn as htn;

use super::{SLICE, Solution, SolveOptions, Solver, Status};
use crate::source::Diagnostic;

impl Solver<'_> {
    pub(super) fn decompose(mut self) -> Option<Solution> {
        let SolveOptions { optimal, search, heuristic, weight, memory_limit } = self.options;
        if *optimal || search.is_some() || heuristic.is_some() || weight.is_some() {
            let message = "choosing a search, a heuristic or optimality is not supported for HDDL";
            let hint = "the HTN planner tries methods in their order, and returns the first plan";
            return Some(Solution::error(vec![Diagnostic::in_call(message, hint)]));
        }
        let mut limits = htn::Limits::default();
        limits.bytes = memory_limit.unwrap_or(limits.bytes);
        let mut search =
            htn::Search::for_problem(self.domain.clone(), &self.problem, limits, self.diagnostics)?;
        Some(
            match self.finish(|| (search.step(SLICE, &mut ()), None)).unwrap_or(Outcome::GaveUp(Limit::Time))
            {
                Outcome::Solved(plan) => {
                    let text = plan.to_ipc(&self.domain, &self.problem.objects);
                    self.solved(&plan.steps, plan.steps.len() as f64, Some(text))
                }
                Outcome::Unsolvable => {
                    Solution::without_plan(Status::Unsolvable, "every decomposition fails".into())
                }
                Outcome::GaveUp(limit) => {
                    if let Some(task) = search.looping_task() {
                        let name = &self.domain.tasks[task.index()].name;
                        let message =
                            format!("the search gave up inside `{name}`, which keeps calling itself");
                        self.diagnostics.warning(
                            name.span,
                            message,
                            "check that one of its methods ends the recursion",
                        );
                    }
                    Solution::gave_up(limit)
                }
            },
        )
    }
}
