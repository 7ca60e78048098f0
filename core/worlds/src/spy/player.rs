//! The user at the controls of one spy. Orders become the same actions that a mind has, one a step.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{SpyAction, SpyRoomId, SpyThing, SpyTrap, SpyWorld};
use crate::AgentId;

/// Of moves by key, and of other actions. Quick fingers lose nothing, and the spy never runs on for long.
const MOST_WAITING: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum SpyInput {
    /// White is 0. The other spy is handed back.
    TakeOver(u32),
    HandBack,
    /// In the next free step. A walk goes on after it.
    Do(SpyAction),
    /// One room further. It ends a walk.
    Go(SpyDirection),
    /// By a shortest way. `then` is done on arrival, unless it would kill.
    Walk {
        to: u32,
        then: Option<SpyAction>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum SpyDirection {
    Left,
    Right,
    Up,
    Down,
}

/// An action that the rules allow now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct SpyOffer {
    pub action: SpyAction,
    pub kills: bool,
}

/// The orders that have yet to be carried out.
#[derive(Clone, Debug, Default, Serialize)]
pub(super) struct Player {
    pub spy: u32,
    /// With whether each was known to kill when it was asked for.
    actions: Vec<(SpyAction, bool)>,
    pub route: Vec<SpyRoomId>,
    is_walking: bool,
    on_arrival: Option<SpyAction>,
}

impl Player {
    pub fn of(spy: u32) -> Self {
        Self { spy, ..Self::default() }
    }

    fn take_order(&mut self, input: SpyInput, world: &SpyWorld) {
        let (house, here) = (world.house(), world.spy(AgentId(self.spy)).room);
        match input {
            SpyInput::Do(action) => {
                let order = (action, self.offer(action, world).is_some_and(|offer| offer.kills));
                if self.actions.len() < MOST_WAITING && !self.actions.contains(&order) {
                    self.actions.push(order);
                }
            }
            SpyInput::Go(direction) => {
                if std::mem::take(&mut self.is_walking) {
                    (self.route, self.on_arrival) = (Vec::new(), None);
                }
                let next = house.beside(self.route.last().copied().unwrap_or(here), direction);
                self.route.extend(next.filter(|_| self.route.len() < MOST_WAITING));
            }
            SpyInput::Walk { to, then } => {
                if let Some(route) = house.way(here, SpyRoomId(to)) {
                    (self.route, self.is_walking, self.on_arrival) = (route, true, then);
                }
            }
            SpyInput::TakeOver(_) | SpyInput::HandBack => {}
        }
    }

    fn offer(&self, action: SpyAction, world: &SpyWorld) -> Option<SpyOffer> {
        world.offers(AgentId(self.spy)).into_iter().find(|offer| offer.action == action)
    }

    /// An order that the world has overtaken is dropped, and costs no step.
    pub fn next_action(&mut self, world: &SpyWorld) -> Option<SpyAction> {
        while !self.actions.is_empty() {
            let (action, was_warned) = self.actions.remove(0);
            if self.offer(action, world).is_some_and(|offer| was_warned || !offer.kills) {
                if matches!(action, SpyAction::Move(_)) {
                    *self = Self::of(self.spy);
                }
                return Some(action);
            }
        }
        if !self.route.is_empty() {
            return Some(SpyAction::Move(self.route.remove(0)));
        }
        self.on_arrival.take().filter(|&action| self.offer(action, world).is_some_and(|offer| !offer.kills))
    }
}

impl SpyWorld {
    pub(super) fn obey(&mut self, input: SpyInput) {
        match input {
            SpyInput::TakeOver(spy @ 0..=1) => self.player = Some(Player::of(spy)),
            SpyInput::HandBack => self.player = None,
            order if self.in_play() => {
                let mut player = self.player.take();
                player.iter_mut().for_each(|player| player.take_order(order, self));
                self.player = player;
            }
            _ => {}
        }
    }

    /// All that would not fail if the rival stood still, but for a swing that misses and a pick-up that kills.
    /// Items come before other things.
    pub fn offers(&self, agent: AgentId) -> Vec<SpyOffer> {
        let (spy, rival) = (self.spy(agent), self.spy(AgentId(1 - agent.0)));
        let (inside, has) = (self.contents(spy.room), |thing: SpyThing| spy.carried.contains(&thing));
        let mut offers = Vec::new();
        let mut offer = |action, is_allowed: bool| {
            let kills = matches!(action, SpyAction::PickUp(_)) && inside.trap.is_some();
            offers.extend((is_allowed && self.in_play()).then_some(SpyOffer { action, kills }));
        };
        offer(SpyAction::Escape, spy.room == self.house.exit() && self.items().iter().all(|&item| has(item)));
        offer(SpyAction::Disarm, inside.trap.is_some_and(|trap| has(trap.remover())));
        for thing in SpyThing::ALL {
            offer(SpyAction::PickUp(thing), inside.things.contains(&thing) && !has(thing));
        }
        offer(SpyAction::Attack, spy.room == rival.room && has(SpyThing::WEAPON));
        for trap in SpyTrap::ALL {
            offer(SpyAction::SetTrap(trap), inside.trap.is_none() && spy.traps.contains(&trap));
        }
        for &room in self.house.neighbours(spy.room) {
            offer(SpyAction::Move(room), true);
        }
        offers
    }
}
