//! Grounds a PDDL problem and searches it.

use planarium_base::{Limit, Outcome};
use planarium_pddl::{Printer, format_number};
use planarium_planner::{Algorithm, Grounder, GroundingOptions, Plan, Search, explain};

use super::{SLICE, Solution, Solver, Statistics, Status};
use crate::tasks::conflict::warn_of_conflict;
use crate::tasks::{strategy, why};

impl Solver<'_> {
    pub(super) fn search(mut self) -> Option<Solution> {
        let (domain, problem) = (self.domain.clone(), self.problem.clone());
        let mut strategy = match strategy::of_options(self.options, problem.metric.is_some()) {
            Ok(strategy) => strategy,
            Err(error) => return Some(Solution::declined(vec![error])),
        };
        let mut grounding = GroundingOptions::closed();
        grounding.memory_limit = self.options.memory_limit.unwrap_or(grounding.memory_limit);
        strategy.memory_limit = grounding.memory_limit;
        let mut grounder = Grounder::new(domain, problem.clone(), grounding, self.diagnostics)?;
        let mut statistics = Statistics::default();
        let ground = self.finish(|| (grounder.step(SLICE), Some(statistics)));
        statistics.work = grounder.spent();
        let task = match ground.unwrap_or(Err(Limit::Time)) {
            Ok(task) => task,
            Err(limit) => {
                let cause =
                    if limit == Limit::Memory { "the memory limit was reached" } else { "the time ran out" };
                let solution = Solution::without_plan(Status::GaveUp, format!("{cause} while grounding"));
                return Some(Solution { statistics: Some(statistics), ..solution });
            }
        };
        if !strategy::can_price(strategy, self.options.optimal, &task, self.diagnostics)
            || !strategy::takes(strategy, task.features(), self.diagnostics)
        {
            return Some(Solution::declined(Vec::new()));
        }
        statistics.ground_actions = Some(task.operator_count());
        let start = task.state(&problem.facts);
        let mut search = Search::new(task.clone(), start, task.goal(&problem.goal)?, strategy);
        let outcome = self.finish(|| {
            let (progress, counts) = (search.step(SLICE, &mut ()), search.statistics());
            (statistics.expanded, statistics.generated) = (counts.expanded, counts.generated);
            (statistics.states, statistics.bytes) =
                (counts.states > 0).then_some((counts.states, counts.bytes)).unzip();
            (statistics.work, statistics.held) = (grounder.spent() + counts.spent, Some(search.bytes()));
            (progress, Some(statistics))
        });
        let solution = match outcome.unwrap_or(Outcome::GaveUp(Limit::Time)) {
            Outcome::Solved(plan) => {
                (statistics.length, statistics.cost) = (Some(plan.steps.len()), Some(plan.cost));
                warn_of_conflict(&self.domain, &problem, &plan.steps, self.diagnostics);
                self.solved(&plan.steps, plan.cost, self.in_parallel_steps(&plan))
            }
            Outcome::GaveUp(limit) => Solution::gave_up(limit),
            Outcome::Unsolvable => {
                let proof = match strategy.algorithm {
                    Algorithm::Backward => "no subgoal that leads to the goal holds at the start",
                    Algorithm::Graphplan => "the planning graph has no plan, however far it grows",
                    _ => "every state that can be reached was ruled out",
                };
                let explanation =
                    explain(&task, &self.domain, &problem, &mut || (self.keep_going)(Some(statistics)));
                let reason =
                    why::tell(&explanation, &self.domain, &problem, self.diagnostics).unwrap_or(proof).into();
                Solution::without_plan(Status::Unsolvable, reason)
            }
        };
        let diagnostics = strategy::needless_heuristic(self.options, strategy).into_iter().collect();
        Some(Solution { statistics: Some(statistics), diagnostics, ..solution })
    }

    /// None unless the plan is Graphplan's.
    fn in_parallel_steps(&self, plan: &Plan) -> Option<String> {
        let (times, printer) = (plan.times.as_ref()?, Printer::new(&self.domain, &self.problem.objects));
        let lines =
            times.iter().zip(&plan.steps).map(|(time, step)| format!("{time}: {}\n", printer.step(step)));
        let steps = times.last().map_or(0, |last| last + 1);
        Some(format!(
            "{}; steps = {steps}\n; cost = {}\n",
            lines.collect::<String>(),
            format_number(plan.cost)
        ))
    }
}
