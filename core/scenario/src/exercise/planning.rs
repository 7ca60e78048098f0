//! Checks on what plans a domain and a problem allow.

use planarium_pddl::format_number;

use super::check::OfPlans;
use super::names::{domain_of, mismatch};
use super::staging::{out_of_work, set, told, unsound};
use super::{Failure, Judgement, failure};
use crate::controllers::Controller;
use crate::document::Scenario;
use crate::inspection::count;
use crate::run::breakpoints::facts::Pattern;
use crate::run::log::Log;
use crate::run::playback::Playback;
use crate::run::setup::Setup;
use crate::source::Source;
use crate::tasks::solve::{SLICE, Solution, SolveOptions, Status, solve};
use crate::tasks::validate::{Verdict, is_misfit, validate};
use crate::tutor::{NeverOutcome, Reply};

const MEMORY_BYTES: u64 = 256 << 20;
const PLAN: &str = "check.plan";
const ONLY_CLASSICAL: &str = "Only a classical domain can be checked in this way.";
/// Of a plan that is shown, and the time to see its end.
const MOST_TICKS: u32 = 10_000;
const AFTERWARDS: u32 = 8;

pub fn judge(demand: &OfPlans, work: u64, scenario: &Scenario) -> Judgement {
    let Some((domain, Some(problem))) = scenario.task() else {
        let errors = crate::run::check_scenario(scenario);
        let is_sound = !errors.iter().any(|each| each.is_error());
        let misplaced = || failure("Only the world problem has plans to check.", scenario, 0);
        return Err(if is_sound { misplaced() } else { unsound(&errors, scenario) });
    };
    let task = Task { scenario, domain: domain.source, problem, work };
    match demand {
        OfPlans::Solvable(true) => {
            task.plan(false).map(|(steps, _)| format!("It has a plan of {}.", steps_of(&steps)))
        }
        OfPlans::Solvable(false) => match task.solve(SolveOptions::default())? {
            Solution { plan: Some(steps), .. } => {
                Err(task.shown(format!("It has a plan, of {}.", steps_of(&steps)), &steps))
            }
            _ => Ok("No plan exists.".into()),
        },
        OfPlans::Cost(least, most) => task.costs(*least, *most),
        OfPlans::Uses(least) => task.uses(*least),
        OfPlans::ParallelSteps(wanted) => task.in_parallel(*wanted),
        OfPlans::Accepts(steps) => match task.fault(steps)? {
            Some((_, why)) => Err(task.shown(why, steps)),
            None => Ok("The plan is valid.".into()),
        },
        OfPlans::Rejects(steps, step) => task.rejects(steps, *step),
        OfPlans::Impossible(formula) => task.impossible(formula),
    }
}

struct Task<'a> {
    scenario: &'a Scenario,
    domain: &'a Source,
    problem: &'a Source,
    work: u64,
}

fn steps_of(steps: &[String]) -> String {
    count(steps.len() as u64, "step")
}

impl Task<'_> {
    /// Solved or proved unsolvable. To give up passes no check.
    fn solve(&self, options: SolveOptions) -> Result<Solution, Box<Failure>> {
        let options = SolveOptions { memory_limit: Some(MEMORY_BYTES), ..options };
        let mut spent = 0;
        let solution = solve(self.domain, self.problem, &options, || {
            spent += SLICE;
            spent < self.work
        });
        match (solution.status, &solution.reason) {
            (Status::Error, _) => Err(unsound(&solution.diagnostics, self.scenario)),
            (Status::GaveUp, Some(why)) if spent < self.work => {
                Err(failure(format!("The planner gave up: {why}."), self.scenario, 0))
            }
            (Status::GaveUp, _) => Err(failure(out_of_work(self.work), self.scenario, 0)),
            _ => Ok(solution),
        }
    }

    /// A solution that has a plan.
    fn solved(&self, options: SolveOptions) -> Result<Solution, Box<Failure>> {
        match self.solve(options)? {
            Solution { plan: None, reason, diagnostics, .. } => {
                let mut messages = diagnostics.into_iter().map(|it| it.message);
                let named = messages.find(|it| it.contains("can never hold"));
                let why = named.or(reason).unwrap_or_default().replace('`', "");
                Err(failure(format!("No plan exists: {why}."), self.scenario, 0))
            }
            solution => Ok(solution),
        }
    }

    /// With its cost.
    fn plan(&self, optimal: bool) -> Result<(Vec<String>, f64), Box<Failure>> {
        let Solution { plan, cost, .. } = self.solved(SolveOptions { optimal, ..SolveOptions::default() })?;
        Ok(plan.zip(cost).unwrap_or_default())
    }

    fn in_parallel(&self, wanted: u32) -> Judgement {
        let options = SolveOptions { search: Some("graphplan".into()), ..SolveOptions::default() };
        let Solution { plan, parallel_steps, .. } = self.solved(options)?;
        let seen = format!("Graphplan needs {}", count(parallel_steps.into(), "parallel step"));
        match parallel_steps == wanted {
            true => Ok(seen + "."),
            false => Err(self.shown(format!("{seen}, and should need {wanted}."), &plan.unwrap_or_default())),
        }
    }

    fn costs(&self, least: f64, most: f64) -> Judgement {
        let (steps, cost) = self.plan(true)?;
        let seen = format!("The cheapest plan costs {}", format_number(cost));
        // Sums of decimal costs are not exact.
        if (least - 1e-9..=most + 1e-9).contains(&cost) {
            return Ok(seen + ".");
        }
        let [low, high] = [least, most].map(format_number);
        let wanted = if least == most { low } else { format!("from {low} to {high}") };
        Err(self.shown(format!("{seen}, and should cost {wanted}."), &steps))
    }

    fn uses(&self, least: usize) -> Judgement {
        let (steps, _) = self.plan(true)?;
        let actions: std::collections::BTreeSet<_> =
            steps.iter().map(|step| Pattern::read(step).word).collect();
        let seen = format!("The cheapest plan uses {} of the actions", actions.len());
        match actions.len() >= least {
            true => Ok(seen + "."),
            false => Err(self.shown(format!("{seen}, and should need at least {least}."), &steps)),
        }
    }

    /// The step at fault, from 1, or none if it is the goal. A plan is not rejected for a name that the domain lacks.
    fn fault(&self, steps: &[String]) -> Result<Option<(Option<u32>, String)>, Box<Failure>> {
        let domain = domain_of(self.scenario);
        if domain.as_ref().is_some_and(|domain| domain.is_hierarchical()) {
            return Err(failure(ONLY_CLASSICAL, self.scenario, 0));
        }
        if let Some(sentence) =
            domain.and_then(|domain| steps.iter().find_map(|step| mismatch(&domain, step)))
        {
            return Err(failure(sentence, self.scenario, 0));
        }
        let validation = validate(self.domain, self.problem, &Source::new(PLAN, steps.join("\n")));
        let mut errors = validation.diagnostics.iter().filter(|each| each.is_error());
        match (validation.status, errors.next()) {
            (Verdict::Valid, _) => Ok(None),
            (Verdict::Invalid, Some(error)) => {
                let step = error.location.as_ref().filter(|place| place.file == PLAN).map(|place| place.line);
                Ok(Some((step, told(&crate::source::Diagnostic { location: None, ..error.clone() }))))
            }
            _ => Err(unsound(&validation.diagnostics, self.scenario)),
        }
    }

    fn rejects(&self, steps: &[String], wanted: Option<u32>) -> Judgement {
        match (self.fault(steps)?, wanted) {
            // Parameters in another order would pass for a guard. With `step`, the types are what is checked.
            (Some((_, why)), None) if is_misfit(&why) => {
                Err(failure(format!("The plan does not fit the declarations. {why}"), self.scenario, 0))
            }
            (Some((_, why)), None) => Ok(why),
            (Some((step, why)), _) if step == wanted => Ok(why),
            (Some((Some(step), why)), Some(wanted)) if step < wanted => {
                Err(self.shown(format!("The plan should get as far as step {wanted}. {why}"), steps))
            }
            (_, Some(wanted)) => {
                let taken = &steps[..wanted as usize];
                Err(self.shown(
                    format!("Step {wanted}, {}, is allowed, and should not be.", taken[taken.len() - 1]),
                    taken,
                ))
            }
            (None, None) => Err(self.shown("The plan is valid, and should not be.".into(), steps)),
        }
    }

    fn impossible(&self, formula: &str) -> Judgement {
        let mut scenario = self.scenario.clone();
        scenario.forbid(formula).map_err(|error| unsound(&[error], self.scenario))?;
        let mut playback = Playback::new(&scenario).map_err(|errors| unsound(&errors, &scenario))?;
        for _ in 0..=self.work.div_ceil(SLICE) {
            return match playback.check_never(SLICE) {
                Reply::Working(_) => continue,
                Reply::Ready(NeverOutcome::Impossible { sentence }) => Ok(sentence),
                Reply::Ready(NeverOutcome::Happens { sentence, mut steps, .. }) => {
                    let sentence = format!("{formula} can hold, and never should. {sentence}");
                    steps.push("; These steps only show the fault, and need not reach the goal.".into());
                    Err(Task { scenario: &scenario, ..*self }.shown(sentence, &steps))
                }
                Reply::Ready(NeverOutcome::Unreadable { errors }) => {
                    let why = errors.first().map(|it| it.message.replace('`', "")).unwrap_or_default();
                    Err(failure(
                        format!("The check's formula {formula} cannot be read: {why}."),
                        self.scenario,
                        0,
                    ))
                }
                Reply::Ready(NeverOutcome::GaveUp { sentence }) => Err(failure(sentence, &scenario, 0)),
                Reply::Unavailable => Err(failure(ONLY_CLASSICAL, self.scenario, 0)),
            };
        }
        Err(failure(out_of_work(self.work), &scenario, 0))
    }

    /// A failure that plays these steps, and opens where they end or stop.
    fn shown(&self, sentence: String, steps: &[String]) -> Box<Failure> {
        let mut scenario = self.scenario.clone();
        let plan = Source::new(PLAN, steps.iter().map(|step| format!("{step}\n")).collect::<String>());
        let played = scenario.add_plan(&plan).ok().and_then(|()| {
            let tick = end_of_plan(&scenario)?;
            set(&mut scenario, "ticks", tick + AFTERWARDS).ok().map(|()| tick)
        });
        played
            .map_or_else(|| failure(&sentence, self.scenario, 0), |tick| failure(&sentence, &scenario, tick))
    }
}

fn end_of_plan(scenario: &Scenario) -> Option<u32> {
    let mut simulation = Setup::new(scenario, None).ok()?.simulation;
    simulation.decide(&[], &mut Log::default());
    while let [Controller::Executor(executor)] = &simulation.controllers[..]
        && executor.ticks_left(&*simulation.environment).is_some()
        && simulation.tick < MOST_TICKS
    {
        simulation.advance(&[], &mut Log::default());
    }
    Some(simulation.tick)
}
