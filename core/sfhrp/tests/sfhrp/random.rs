//! Random behaviours, and a world that disturbs them at random.

use planarium_base::{ActionStatus, Random};
use planarium_sfhrp::{Decision, Event, Exec, Inspector, Origin, Phase, RuleId, RuleState, Step};

use crate::game::Game;
use crate::model::Model;

pub const FACTS: [&str; 4] = ["A", "B", "C", "D"];
pub const TICKS: usize = 80;

pub fn pick<T: Copy>(random: &mut Random, items: &[T]) -> T {
    *random.pick(items).unwrap()
}

pub fn random_behaviour(random: &mut Random) -> String {
    Model::random(random).xml()
}

/// A game that the world disturbs at random.
#[derive(Clone)]
pub struct Play {
    pub game: Game,
    pub text: String,
    random: Random,
    facts: [bool; 4],
}

impl Play {
    pub fn new(seed: u32) -> Self {
        let mut random = Random::new(seed, 1);
        let text = random_behaviour(&mut random);
        Self { game: Game::seeded(&text, seed), text, random, facts: [false; 4] }
    }

    pub fn tick(&mut self, inspector: &mut impl Inspector) -> Decision {
        let Self { game, random, facts, .. } = self;
        facts.iter_mut().for_each(|fact| *fact ^= random.chance(0.12));
        game.yard.held.iter_mut().for_each(|held| *held &= random.chance(0.95));
        game.yard.gone.iter_mut().for_each(|gone| *gone = random.chance(0.1));
        let holding: Vec<_> =
            FACTS.into_iter().zip(*facts).filter_map(|(name, holds)| holds.then_some(name)).collect();
        let status = match random.below(10) {
            0 => ActionStatus::Failed,
            1..5 => ActionStatus::Done,
            _ => ActionStatus::Running,
        };
        game.set(&holding.join(" ")).decide(status, inspector)
    }
}

/// Hears everything, and turns a decision that never ends into a failure.
#[derive(Default)]
pub struct Watchdog {
    pub events: Vec<Event>,
    pub steps: Vec<Step>,
}

impl Inspector for Watchdog {
    const NARRATES: bool = true;

    fn event(&mut self, event: Event) {
        self.events.push(event);
    }

    fn step(&mut self, step: Step) {
        self.steps.push(step);
        assert!(self.steps.len() < 2_000, "the decision does not end");
    }
}

pub fn assert_consistent(game: &Game) {
    let (agent, behaviour) = (&game.agent, game.agent.behaviour());
    let started = agent.started_plans();
    assert_eq!(agent.activity().map(|activity| activity.plan), started.last().copied());
    assert!(started.iter().rev().skip(1).all(|&plan| agent.phase(plan) == Phase::Switched));
    assert!(
        behaviour
            .sfhr_plans()
            .iter()
            .all(|plan| started.contains(plan) != (agent.phase(*plan) == Phase::Finish))
    );

    let path: Vec<_> = agent.active_rules().map(|(rule, _)| rule).collect();
    assert_eq!(
        path.last().map(|&rule| Origin::Rule(rule)),
        agent.activity().map(|it| it.origin).filter(|it| matches!(it, Origin::Rule(_)))
    );
    let is_ready = |rule: RuleId| {
        agent.value(behaviour[behaviour[rule].releaser].root) || agent.sticky_until(rule).is_some()
    };
    for (id, _) in behaviour.rules() {
        assert_eq!(agent.rule_state(id) == RuleState::Active, path.contains(&id));
    }
    // From the lowest interrupt-safe rule down, priorities and releasers count again.
    let free = path.iter().rposition(|&rule| behaviour[rule].flags.interrupt_safe).map_or(0, |safe| safe + 1);
    for &id in &path[free..] {
        let rule = &behaviour[id];
        assert!(is_ready(id) || rule.flags.releaser_safe);
        let mut higher =
            behaviour[rule.plan].rules.iter().filter(|&&other| behaviour[other].priority > rule.priority);
        assert!(higher.all(|&other| !is_ready(other) || matches!(behaviour[other].exec, Exec::Plan(_))));
    }
}
