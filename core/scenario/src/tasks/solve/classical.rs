//! Grounds a PDDL problem and searches it.

use std::sync::Arc;

use planarium_base::{Diagnostics, Limit, Outcome, Progress};
use planarium_pddl::model::{Domain, Problem};
use planarium_pddl::{Printer, format_number};
use planarium_planner::{Algorithm, Grounder, GroundingOptions, Plan, Search, Strategy, Task, explain};

use super::{Solution, SolveOptions, Solver, Started, Statistics, Status};
use crate::tasks::conflict::warn_of_conflict;
use crate::tasks::{strategy, why};

struct Classical {
    domain: Arc<Domain>,
    problem: Arc<Problem>,
    options: SolveOptions,
    strategy: Strategy,
    grounder: Grounder,
    stage: Stage,
}

/// Each holds how it would end if the time ran out now.
enum Stage {
    Grounding(Limit),
    Searching(Arc<Task>, Box<Search>, Outcome<Plan>),
    /// The search does not take this task, which has been reported.
    Declined,
}

pub(super) fn start(
    domain: Arc<Domain>,
    problem: Arc<Problem>,
    options: &SolveOptions,
    diagnostics: &mut Diagnostics,
) -> Started {
    let chosen = strategy::of_options(options, problem.metric.is_some());
    let mut strategy = chosen.map_err(|error| Box::new(Solution::declined(vec![error])))?;
    let mut grounding = GroundingOptions::closed();
    grounding.memory_limit = options.memory_limit.unwrap_or(grounding.memory_limit);
    strategy.memory_limit = grounding.memory_limit;
    let grounder = Grounder::new(domain.clone(), problem.clone(), grounding, diagnostics).ok_or(None)?;
    let (options, stage) = (options.clone(), Stage::Grounding(Limit::Time));
    Ok(Box::new(Classical { domain, problem, options, strategy, grounder, stage }))
}

impl Solver for Classical {
    fn step(&mut self, mut units: u64, diagnostics: &mut Diagnostics) -> bool {
        if let Stage::Grounding(_) = self.stage {
            let before = self.grounder.spent();
            let Progress::Done(ground) = self.grounder.step(units) else { return false };
            units = units.saturating_sub(self.grounder.spent() - before);
            self.stage = ground.map_or_else(Stage::Grounding, |task| {
                self.search(task, diagnostics).unwrap_or(Stage::Declined)
            });
        }
        let Stage::Searching(_, search, outcome) = &mut self.stage else { return true };
        let Progress::Done(end) = search.step(units, &mut ()) else { return false };
        *outcome = end;
        true
    }

    fn statistics(&self) -> Option<Statistics> {
        let mut statistics = Statistics { work: self.grounder.spent(), ..Statistics::default() };
        if let Stage::Searching(task, search, outcome) = &self.stage {
            let counts = search.statistics();
            statistics.ground_actions = Some(task.operator_count());
            (statistics.expanded, statistics.generated) = (counts.expanded, counts.generated);
            (statistics.states, statistics.bytes) =
                (counts.states > 0).then_some((counts.states, counts.bytes)).unzip();
            (statistics.work, statistics.held) = (statistics.work + counts.spent, Some(search.bytes()));
            if let Some(plan) = if let Outcome::Solved(plan) = outcome { Some(plan) } else { search.best() } {
                (statistics.length, statistics.cost) = (Some(plan.steps.len()), Some(plan.cost));
            }
        }
        Some(statistics)
    }

    fn conclude(
        &mut self,
        keep_going: &mut dyn FnMut() -> bool,
        diagnostics: &mut Diagnostics,
    ) -> Option<Solution> {
        let (domain, problem, statistics) = (&self.domain, &self.problem, self.statistics());
        let solution = match &self.stage {
            Stage::Declined => return Some(Solution::declined(Vec::new())),
            Stage::Grounding(limit) => {
                let cause =
                    if *limit == Limit::Memory { "the memory limit was reached" } else { "the time ran out" };
                let solution = Solution::without_plan(Status::GaveUp, format!("{cause} while grounding"));
                return Some(Solution { statistics, ..solution });
            }
            Stage::Searching(_, _, Outcome::Solved(plan)) => self.solved(plan, diagnostics),
            Stage::Searching(_, search, Outcome::GaveUp(limit)) => {
                let gave_up = Solution::gave_up(*limit);
                match search.best() {
                    Some(plan) => gave_up
                        .despite_plan(plan.cost, self.options.optimal, "anytime", problem, diagnostics)
                        .unwrap_or_else(|| self.solved(plan, diagnostics).unproved()),
                    None => gave_up,
                }
            }
            Stage::Searching(task, _, Outcome::Unsolvable) => {
                let proof = match self.strategy.algorithm {
                    Algorithm::Backward => "no subgoal that leads to the goal holds at the start",
                    Algorithm::Graphplan => "the planning graph has no plan, however far it grows",
                    _ => "every state that can be reached was ruled out",
                };
                let explanation = explain(task, domain, problem, keep_going);
                let reason = why::tell(&explanation, domain, problem, diagnostics).unwrap_or(proof).into();
                Solution::without_plan(Status::Unsolvable, reason)
            }
        };
        let is_solved = solution.status == Status::Solved;
        let statistics = statistics
            .map(|all| if is_solved { all } else { Statistics { length: None, cost: None, ..all } });
        let diagnostics = strategy::needless_heuristic(&self.options, self.strategy).into_iter().collect();
        Some(Solution { statistics, diagnostics, ..solution })
    }
}

impl Classical {
    fn search(&self, task: Arc<Task>, diagnostics: &mut Diagnostics) -> Option<Stage> {
        let is_taken = strategy::can_price(self.strategy, self.options.optimal, &task, diagnostics)
            && strategy::takes(self.strategy, task.features(), diagnostics);
        let goal = task.goal(&self.problem.goal).filter(|_| is_taken)?;
        let search = Search::new(task.clone(), task.state(&self.problem.facts), goal, self.strategy);
        Some(Stage::Searching(task, search.into(), Outcome::GaveUp(Limit::Time)))
    }

    fn solved(&self, plan: &Plan, diagnostics: &mut Diagnostics) -> Solution {
        let Self { domain, problem, .. } = self;
        warn_of_conflict(domain, problem, &plan.steps, diagnostics);
        let solution =
            Solution::solved(domain, problem, &plan.steps, plan.cost, self.in_parallel_steps(plan));
        Solution { parallel_steps: parallel_steps(plan), ..solution }
    }

    /// None unless the plan is Graphplan's.
    fn in_parallel_steps(&self, plan: &Plan) -> Option<String> {
        let (times, printer) = (plan.times.as_ref()?, Printer::new(&self.domain, &self.problem.objects));
        let lines =
            times.iter().zip(&plan.steps).map(|(time, step)| format!("{time}: {}\n", printer.step(step)));
        let steps = parallel_steps(plan);
        Some(format!(
            "{}; steps = {steps}\n; cost = {}\n",
            lines.collect::<String>(),
            format_number(plan.cost)
        ))
    }
}

fn parallel_steps(plan: &Plan) -> u32 {
    plan.times.iter().flatten().next_back().map_or(0, |last| last + 1)
}
