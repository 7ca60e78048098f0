//! Checks on what happens in a run.

use planarium_base::ActionStatus;
use planarium_picture::Role;
use planarium_worlds::AgentId;

use super::check::{Check, OfRun};
use super::formula::{Formula, Scene, Test};
use super::staging::{out_of_work, set, unsound};
use super::{Judgement, failure};
use crate::document::Scenario;
use crate::inspection::count;
use crate::problem::view::ProblemScenery;
use crate::run::Length;
use crate::run::breakpoints::facts::Pattern;
use crate::run::log::Log;
use crate::run::setup::Setup;
use crate::worlds::{Frame, Scenery};

/// Every seed must pass. They share the check's work.
pub fn judge(demand: &OfRun, check: &Check, scenario: &Scenario) -> Judgement {
    let (mut scenario, mut spent, mut seen) = (scenario.clone(), 0, String::new());
    for left in (0..check.seeds).rev() {
        let setup = Setup::new(&scenario, None).map_err(|errors| unsound(&errors, &scenario))?;
        let seed = setup.manifest.seed;
        seen = watch(demand, check, &scenario, setup, &mut spent)?;
        if left > 0 {
            set(&mut scenario, "seed", seed.wrapping_add(1)).map_err(|error| unsound(&[error], &scenario))?;
        }
    }
    Ok(if check.seeds > 1 { format!("All {} seeds pass. In the last: {seen}", check.seeds) } else { seen })
}

fn watch(demand: &OfRun, check: &Check, scenario: &Scenario, setup: Setup, spent: &mut u64) -> Judgement {
    let Setup { manifest, mut simulation, .. } = setup;
    let named = |name: &String| simulation.names.iter().position(|each| each.eq_ignore_ascii_case(name));
    let agent = check.agent.as_ref().map_or(Some(0), named).map(AgentId::new);
    let agent =
        agent.ok_or_else(|| failure("The check names an agent that this world lacks.", scenario, 0))?;
    let fail = |sentence: String, tick| {
        let mut failure = failure(sentence, scenario, tick);
        failure.moment.agent = agent.0;
        failure
    };
    let bind = |formula: &Formula| {
        let refuse = |why: String| {
            fail(
                format!(
                    "The check uses {}, but {}.",
                    formula.text,
                    why.replace('`', "").trim_end_matches('?')
                ),
                0,
            )
        };
        formula.bind(&simulation).map_err(refuse)
    };
    let mut monitor = match demand {
        OfRun::Stays(formula, value) => Monitor::Stays(bind(formula)?, *value, &formula.text),
        OfRun::Eventually(formula) => Monitor::Eventually(bind(formula)?, &formula.text),
        OfRun::Follows { when, then, within } => {
            let (tests, texts) = ([bind(when)?, bind(then)?], [&*when.text, &*then.text]);
            Monitor::Follows { tests, texts, within: *within, since: None, was_so: false, answered: 0 }
        }
        OfRun::Score(least) => Monitor::Score(*least),
        OfRun::Places(least) => Monitor::Places(*least),
    };
    let (inputs, mut length, mut doing) = (scenario.inputs_in_order(), Length::of(&manifest), None);
    let mut log = Log::reporting();
    simulation.decide(&inputs, &mut log);
    loop {
        length.observe(&simulation);
        if let Some((_, command)) = log.commands.iter().rfind(|(who, _)| *who == agent) {
            doing = command.as_ref().map(|it| Pattern::read(&it.name(simulation.environment.vocabulary())));
        }
        let is_running = simulation.environment.status(agent) == ActionStatus::Running;
        let scene =
            Scene { simulation: &simulation, agent, log: &log, doing: doing.as_ref().filter(|_| is_running) };
        if let Some(verdict) = monitor.observe(&scene, simulation.tick >= length.ticks(&inputs)) {
            return verdict.map_err(|sentence| fail(sentence, simulation.tick));
        }
        *spent += log.effort;
        if *spent > check.work {
            return Err(fail(out_of_work(check.work), simulation.tick));
        }
        log = Log::reporting();
        simulation.advance(&inputs, &mut log);
    }
}

/// Each has its formulas bound, and as they were written.
enum Monitor<'a> {
    Stays(Test, bool, &'a str),
    Eventually(Test, &'a str),
    /// `since` is when the oldest cause that is still unanswered came about.
    Follows {
        tests: [Test; 2],
        texts: [&'a str; 2],
        within: u32,
        since: Option<u32>,
        was_so: bool,
        answered: u64,
    },
    Score(i32),
    Places(usize),
}

impl Monitor<'_> {
    /// There is always a verdict at the last tick.
    fn observe(&mut self, scene: &Scene, is_last: bool) -> Option<Result<String, String>> {
        let (tick, environment) = (scene.simulation.tick, &scene.simulation.environment);
        // What the stage says has gone wrong is often the cause.
        let mishap = || match environment.frame() {
            Frame::Problem(frame) => frame.mishap.map(|it| format!(" {}", it.text)).unwrap_or_default(),
            _ => String::new(),
        };
        match self {
            Self::Stays(test, value, text) if test(scene) != *value => {
                Some(Err(format!("At tick {tick}, {text} is {}.{}", !*value, mishap())))
            }
            Self::Stays(_, value, text) => {
                is_last.then(|| Ok(format!("{text} stays {value} up to tick {tick}.")))
            }
            Self::Eventually(test, text) if test(scene) => Some(Ok(format!("{text} holds at tick {tick}."))),
            Self::Eventually(_, text) => {
                is_last.then(|| Err(format!("{text} has not held by tick {tick}.{}", mishap())))
            }
            Self::Follows {
                tests: [cause, effect],
                texts: [when, then],
                within,
                since,
                was_so,
                answered,
            } => {
                let is_so = cause(scene);
                *since = since.or((is_so && !std::mem::replace(was_so, is_so)).then_some(tick));
                *was_so = is_so;
                *answered += u64::from(since.take_if(|_| effect(scene)).is_some());
                match since.filter(|since| tick - since >= *within) {
                    Some(since) => Some(Err(format!(
                        "{when} came about at tick {since}, and {then} had not followed by tick {tick}."
                    ))),
                    None if !is_last => None,
                    None if *answered == 0 => {
                        Some(Err(format!("{when} never came about in time for {then} to follow.")))
                    }
                    None => Some(Ok(format!("{then} followed in time, {}.", count(*answered, "time")))),
                }
            }
            Self::Score(least) => is_last.then(|| match environment.score(scene.agent) {
                score if score >= *least => Ok(format!("The score is {score}.")),
                score => Err(format!("The score is {score} at tick {tick}, and should be at least {least}.")),
            }),
            Self::Places(least) => places(scene, *least, is_last),
        }
    }
}

/// Only those that move are watched, since a shop may well have what it has sold.
fn places(Scene { simulation, .. }: &Scene, least: usize, is_last: bool) -> Option<Result<String, String>> {
    let Frame::Problem(frame) = simulation.environment.frame() else {
        return Some(Err("Only the world problem has places to count.".into()));
    };
    let mut seen = std::collections::BTreeSet::new();
    let doubles: Vec<_> = frame.scene.pieces.iter().filter(|piece| !seen.insert(piece.thing)).collect();
    let scenery = (is_last || !doubles.is_empty()).then(|| simulation.environment.scenery())?;
    let Scenery::Problem(ProblemScenery { things, .. }) = scenery else { return None };
    if let Some(mover) = doubles.iter().map(|piece| &things[piece.thing]).find(|it| it.role == Role::Mover) {
        return Some(Err(format!("At tick {}, {} is in two places.", simulation.tick, mover.name)));
    }
    let places = things.iter().filter(|thing| thing.role == Role::Place).count();
    let seen = format!("It has {} to move among", count(places as u64, "place"));
    is_last.then(|| match places >= least {
        true => Ok(format!("{seen}, and nobody is ever in two.")),
        false => Err(format!("{seen}, and should have at least {least}.")),
    })
}
