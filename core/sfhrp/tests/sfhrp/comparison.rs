//! The engine beside the naive interpreter, on random behaviours and histories.

use std::collections::BTreeSet;

use planarium_base::{ActionStatus, Random};
use planarium_sfhrp::{Event, Phase, RuleId, SfhrPlanId};

use crate::game::Game;
use crate::model::Model;
use crate::naive::Naive;
use crate::random::{FACTS, Play, TICKS, pick};

/// `SEEDS=100000 cargo test comparison` looks further.
fn seeds() -> std::ops::Range<u32> {
    0..std::env::var("SEEDS").map_or(4_000, |seeds| seeds.parse().expect("SEEDS is a number"))
}

fn phase_changes(events: &[Event]) -> Vec<(usize, Phase, Phase)> {
    let change = |event: &Event| match *event {
        Event::PhaseChanged { plan, from, to, .. } => Some((plan.index(), from, to)),
        _ => None,
    };
    events.iter().filter_map(change).collect()
}

fn compare(seed: u32) {
    let random = &mut Random::new(seed, 1);
    let model = Model::random(random);
    let (mut game, mut naive) = (Game::seeded(&model.xml(), seed), Naive::new(&model, Random::new(seed, 0)));
    let [flips, skips, ends, hides] =
        [[0.03, 0.1, 0.3], [0.0, 0.0, 0.4], [0.15, 0.4, 0.8], [0.0, 0.05, 0.2]].map(|it| pick(random, &it));
    let (mut facts, mut history) = ([false; 4], String::new());
    for _ in 0..TICKS {
        facts.iter_mut().for_each(|fact| *fact ^= random.chance(flips));
        game.yard.held.iter_mut().for_each(|held| *held &= random.chance(0.96));
        game.yard.gone.iter_mut().for_each(|gone| *gone ^= random.chance(hides));
        let holding = Vec::from_iter(FACTS.into_iter().zip(facts).filter(|it| it.1).map(|it| it.0)).join(" ");
        game.set(&holding);
        naive.observe(&holding, game.now + 1);

        let status = match random.chance(ends) {
            true if random.chance(0.15) => ActionStatus::Failed,
            true => ActionStatus::Done,
            false => ActionStatus::Running,
        };
        let (decided, expected) = match random.chance(skips) {
            true => (game.skip(), "skipped".into()),
            false => (game.play(status), naive.decide(status, &game.yard)),
        };
        history += &format!("{}: [{holding}] {status:?} -> {decided} ({})\n", game.now, game.phases());

        let (tops, rules, agent) = (0..model.tops.len(), 0..model.rules.len(), &game.agent);
        let rule = |id| (agent.rule_state(RuleId::new(id)), agent.sticky_until(RuleId::new(id)));
        let phases = Vec::from_iter(tops.clone().map(|top| agent.phase(SfhrPlanId::new(top))));
        assert_eq!(
            (decided, phase_changes(&game.events), phases, Vec::from_iter(rules.clone().map(rule))),
            (
                expected,
                naive.changes.clone(),
                tops.map(|top| naive.phase(top)).collect(),
                rules.map(|id| naive.rule(id)).collect()
            ),
            "seed {seed}\n{}\n{history}",
            model.xml(),
        );
    }
}

#[test]
fn the_engine_agrees_with_a_naive_interpreter() {
    seeds().for_each(compare);
}

#[test]
fn random_runs_make_exactly_the_transitions_of_the_state_diagram() {
    let mut made = BTreeSet::new();
    for mut play in (0..300).map(Play::new) {
        let mut events = Vec::<Event>::new();
        (0..TICKS).for_each(|_| _ = play.tick(&mut events));
        made.extend(phase_changes(&events).into_iter().map(|(_, from, to)| (from.name(), to.name())));
    }
    let arrows = |from: Phase| from.successors().iter().map(move |to| (from.name(), to.name()));
    assert_eq!(made, Phase::ALL.into_iter().flat_map(arrows).collect());
}
