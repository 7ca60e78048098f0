//! A program of its own, as it replaces the allocator.

#![allow(dead_code, reason = "it needs only a part of the other tests' world")]

#[path = "sfhrp/game.rs"]
mod game;
#[path = "sfhrp/model.rs"]
mod model;
#[path = "sfhrp/random.rs"]
mod random;
#[path = "sfhrp/xml.rs"]
mod xml;

use allocation_counter::measure;
use planarium_base::{ActionStatus, Random};
use planarium_sfhrp::{Decision, Event, Inspector};

use crate::game::Game;
use crate::random::{TICKS, pick, random_behaviour};

struct Tally(u32);

impl Inspector for Tally {
    fn event(&mut self, _: Event) {
        self.0 += 1;
    }
}

#[test]
fn a_decision_allocates_nothing_even_after_a_clone_or_an_edit() {
    let (mut starts, mut events) = (0, Tally(0));
    for seed in 0..200 {
        let random = &mut Random::new(seed, 1);
        let mut game = Game::seeded(&random_behaviour(random), seed);
        for _ in 0..2 {
            assert!(measure(|| game = game.clone()).count_total > 0, "allocations are not being counted");
            let behaviour = game.agent.behaviour().clone();
            let counted = measure(|| {
                for _ in 0..TICKS {
                    for (leaf, _) in behaviour.leaves() {
                        if random.chance(0.3) {
                            game.agent.set_condition(leaf, random.chance(0.5));
                        }
                    }
                    game.yard.gone.iter_mut().for_each(|gone| *gone = random.chance(0.1));
                    let status =
                        pick(random, &[ActionStatus::Running, ActionStatus::Done, ActionStatus::Failed]);
                    starts += u32::from(matches!(game.decide(status, &mut events), Decision::Start(_)));
                }
            });
            assert_eq!(counted.count_total, 0, "seed {seed}");
            game.edit(&random_behaviour(random));
        }
    }
    assert!(starts > 10_000 && events.0 > starts, "the agents did little");
}
