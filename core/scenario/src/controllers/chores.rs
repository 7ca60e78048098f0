//! The thinking that agents really did in a run, kept so that `make bench-units` can do it again and time it.

use planarium_base::ActionStatus;
use planarium_planner::{Algorithm, Heuristic};
use planarium_sfhrp::Agent;
use planarium_worlds::AgentId;

use super::Controller;
use super::deliberative::Question;
use super::deliberative::engine::Engine;
use super::deliberative::job::Allowance;
use super::reactive::{Heard, Reach};
use crate::document::Scenario;
use crate::environment::Environment;
use crate::run::log::Log;
use crate::run::setup::Setup;
use crate::run::simulation::Simulation;
use crate::source::Diagnostic;
use crate::tasks::strategy;

/// A search is cut off after this many units, since a blind one may never end.
const MOST_UNITS: u64 = 1_000_000;
const MOST_CLASSICAL_QUESTIONS: usize = 6;

pub struct Chore {
    /// "grounding", "HTN", "SF-HRP", or a classical search and its heuristic.
    pub engine: String,
    /// How many searches or turns it is made of.
    pub pieces: usize,
    /// Does it all again, and returns what an agent pays for that.
    pub work: Box<dyn Fn() -> u64>,
}

/// What the first agent's mind is asked in these ticks. A classical planner's questions are put to each of
/// `searches`, which are names of a search and, unless it is empty, of a heuristic.
pub fn chores(
    scenario: &Scenario,
    ticks: u32,
    searches: &[(&str, &str)],
) -> Result<Vec<Chore>, Vec<Diagnostic>> {
    let (simulation, agent) = (Setup::new(scenario, None)?.simulation, AgentId(0));
    Ok(match simulation.controllers[agent.index()].clone() {
        Controller::Reactive(controller) => vec![decisions(controller.agent, simulation, agent, ticks)],
        Controller::Deliberative(controller) => {
            let mut questions = Vec::new();
            play(simulation, ticks, |_| {}, |log| questions.extend(log.questions(agent)));
            match controller.mind.engine.clone() {
                engine @ Engine::Grounding(..) => classical(engine, questions, searches),
                engine => vec![answers("HTN".into(), engine, questions)],
            }
        }
        _ => Vec::new(),
    })
}

/// `before` sees the world just as the agents find it in each tick.
fn play(
    mut it: Simulation,
    ticks: u32,
    mut before: impl FnMut(&dyn Environment),
    mut after: impl FnMut(Log),
) {
    while it.tick < ticks {
        let mut log = Log::default();
        before(&*it.environment);
        it.decide(&[], &mut log);
        after(log);
        it.environment.tick(&mut Vec::new());
        it.tick += 1;
    }
}

fn classical(mut engine: Engine, questions: Vec<Question>, searches: &[(&str, &str)]) -> Vec<Chore> {
    let Engine::Grounding(job, own) = engine.clone() else { return Vec::new() };
    let ground = move || {
        let mut allowance = Allowance { left: u32::MAX.into(), worked: 0 };
        job.afresh().advance(&mut allowance).map_or(0, |(_, spent)| spent)
    };
    let mut chores = vec![Chore { engine: "grounding".into(), pieces: 1, work: Box::new(ground) }];
    engine.ground(&mut Allowance { left: u32::MAX.into(), worked: 0 });
    let Engine::Classical(task, _) = engine else { return chores };
    let gap = questions.len().div_ceil(MOST_CLASSICAL_QUESTIONS).max(1);
    let questions: Vec<_> = questions.into_iter().step_by(gap).collect();
    for (search, heuristic) in searches {
        let complete = |it| strategy::complete(it, Heuristic::from_name(heuristic), false).ok();
        let Some(mut strategy) = Algorithm::from_name(search).and_then(complete) else { continue };
        strategy.memory_limit = own.memory_limit;
        if !strategy.needs_strips() || task.features().is_empty() {
            let name = format!("{search} {heuristic}").trim().into();
            chores.push(answers(name, Engine::Classical(task.clone(), strategy), questions.clone()));
        }
    }
    chores
}

fn answers(name: String, engine: Engine, questions: Vec<Question>) -> Chore {
    let pieces = questions.len();
    let answer = move |question: &Question| {
        let mut allowance = Allowance { left: MOST_UNITS, worked: 0 };
        engine.search(question).ok().and_then(|mut job| job.advance(&mut allowance));
        MOST_UNITS - allowance.left
    };
    Chore { engine: name, pieces, work: Box::new(move || questions.iter().map(&answer).sum()) }
}

/// The world is read beforehand, since no mind pays for that.
fn decisions(first: Agent, simulation: Simulation, agent: AgentId, ticks: u32) -> Chore {
    let mut turns: Vec<(Vec<bool>, ActionStatus, Box<dyn Environment>)> = Vec::new();
    let note = |world: &dyn Environment| {
        let facts = first.behaviour().leaves().map(|(_, call)| world.read(agent, call) != 0.0);
        turns.push((facts.collect(), world.status(agent), world.boxed_clone()));
    };
    play(simulation, ticks, note, drop);
    let pieces = turns.len();
    let work = move || {
        let (mut mind, behaviour, mut units) = (first.clone(), first.behaviour(), 0);
        for (now, (facts, status, world)) in (0..).zip(&turns) {
            let mut heard = Heard::default();
            behaviour.leaves().zip(facts).for_each(|((leaf, _), &holds)| mind.set_condition(leaf, holds));
            let _ = mind.decide(now, *status, &Reach(&**world, agent), &mut heard);
            units += heard.units(behaviour);
        }
        units
    };
    Chore { engine: "SF-HRP".into(), pieces, work: Box::new(work) }
}
