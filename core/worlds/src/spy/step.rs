//! Resolves one step's simultaneous actions: attack, disarm, set trap, pick up, then move or escape.
//!
//! Attacks land together, so two spies can kill each other. Any other tie is settled by a coin.

use planarium_base::ActionStatus;

use super::things::take;
use super::{SpyAction, SpyDeath, SpyDeed, SpyRoomId, SpyThing, SpyTrap, SpyWorld};
use crate::{AgentId, Happening};

/// The agents' names, as a sentence spells them.
const TITLES: [&str; 2] = ["White", "Black"];

fn precedence(action: SpyAction) -> u8 {
    match action {
        SpyAction::Attack => 0,
        SpyAction::Disarm => 1,
        SpyAction::SetTrap(_) => 2,
        SpyAction::PickUp(_) => 3,
        SpyAction::Move(_) | SpyAction::Escape => 4,
    }
}

pub(super) struct Step<'a> {
    pub world: &'a mut SpyWorld,
    pub happenings: &'a mut Vec<Happening>,
}

impl Step<'_> {
    pub fn resolve(mut self, actions: [Option<SpyAction>; 2]) {
        let mut turns: Vec<_> = (0..2).filter_map(|spy| Some((spy, actions[spy]?))).collect();
        self.world.random.shuffle(&mut turns);
        turns.sort_by_key(|&(_, action)| precedence(action));
        let attacks = turns.partition_point(|&(_, action)| action == SpyAction::Attack);

        for &(spy, action) in &turns[..attacks] {
            self.perform(spy, action);
        }
        for spy in 0..2 {
            if self.world.spies[1 - spy].deed == (SpyDeed::Attacked { hit: true }) {
                self.kill(spy, None);
            }
        }
        for &(spy, action) in &turns[attacks..] {
            self.perform(spy, action);
        }
    }

    fn perform(&mut self, spy: usize, action: SpyAction) {
        let deed = match action {
            _ if self.world.spies[spy].death.is_some() => None,
            SpyAction::Attack => self.attack(spy),
            SpyAction::Disarm => self.disarm(spy),
            SpyAction::SetTrap(trap) => self.set_trap(spy, trap),
            SpyAction::PickUp(thing) => self.pick_up(spy, thing),
            SpyAction::Move(room) => self.walk(spy, room),
            SpyAction::Escape => self.escape(spy),
        };
        let failed = matches!(deed, None | Some(SpyDeed::Attacked { hit: false }));
        self.world.statuses[spy] = if failed { ActionStatus::Failed } else { ActionStatus::Done };
        self.world.spies[spy].deed = deed.unwrap_or(SpyDeed::Failed);
    }

    fn attack(&mut self, spy: usize) -> Option<SpyDeed> {
        let spies = &mut self.world.spies;
        if spies[0].room != spies[1].room || !take(&mut spies[spy].carried, SpyThing::WEAPON) {
            return None;
        }
        let hit = self.world.random.chance(self.world.settings.hit_chance);
        if !hit {
            self.tell("ATTACK_MISSED", spy, &format!("swings at {} and misses", TITLES[1 - spy]));
        }
        Some(SpyDeed::Attacked { hit })
    }

    fn disarm(&mut self, spy: usize) -> Option<SpyDeed> {
        let agent = &mut self.world.spies[spy];
        let inside = &mut self.world.contents[agent.room.index()];
        let trap = inside.trap.take_if(|trap| take(&mut agent.carried, trap.remover()))?;
        self.tell("TRAP_DISARMED", spy, &format!("disarms the {}", trap.name()));
        Some(SpyDeed::Disarmed { trap })
    }

    fn set_trap(&mut self, spy: usize, trap: SpyTrap) -> Option<SpyDeed> {
        let agent = &mut self.world.spies[spy];
        let inside = &mut self.world.contents[agent.room.index()];
        if inside.trap.is_some() || !take(&mut agent.traps, trap) {
            return None;
        }
        inside.trap = Some(trap);
        self.tell("TRAP_SET", spy, &format!("sets a {}", trap.name()));
        Some(SpyDeed::SetTrap { trap })
    }

    fn pick_up(&mut self, spy: usize, thing: SpyThing) -> Option<SpyDeed> {
        let agent = &mut self.world.spies[spy];
        let inside = &mut self.world.contents[agent.room.index()];
        if agent.carried.contains(&thing) || !inside.things.contains(&thing) {
            return None;
        }
        if let Some(trap) = inside.trap.take() {
            self.kill(spy, Some(trap));
            return None;
        }
        take(&mut inside.things, thing);
        agent.carried.push(thing);
        self.tell("PICKED_UP", spy, &format!("picks up the {}", thing.name()));
        Some(SpyDeed::PickedUp { thing })
    }

    fn walk(&mut self, spy: usize, room: SpyRoomId) -> Option<SpyDeed> {
        let agent = &mut self.world.spies[spy];
        if !self.world.house.neighbours(agent.room).contains(&room) {
            return None;
        }
        agent.room = room;
        Some(SpyDeed::Moved)
    }

    fn escape(&mut self, spy: usize) -> Option<SpyDeed> {
        let SpyWorld { spies, house, settings, .. } = &mut *self.world;
        let agent = &mut spies[spy];
        if agent.room != house.exit() || !settings.items().iter().all(|item| agent.carried.contains(item)) {
            return None;
        }
        agent.earn(settings.escape_reward);
        self.tell("ESCAPED", spy, "escapes through the exit");
        Some(SpyDeed::Escaped)
    }

    fn kill(&mut self, spy: usize, trap: Option<SpyTrap>) {
        let how = match trap {
            Some(trap) => format!("is killed by a {}", trap.name()),
            None => format!("is killed by {}'s {}", TITLES[1 - spy], SpyThing::WEAPON.name()),
        };
        self.tell("KILLED", spy, &how);
        let agent = &mut self.world.spies[spy];
        self.world.contents[agent.room.index()].things.append(&mut agent.carried);
        agent.death = Some(SpyDeath { room: agent.room, trap });
        agent.room = agent.start;
        agent.earn(-self.world.settings.death_cost);
    }

    fn tell(&mut self, kind: &'static str, spy: usize, predicate: &str) {
        let room = self.world.house.name(self.world.spies[spy].room);
        let text = format!("{} {predicate} in the {room}.", TITLES[spy]);
        self.happenings.push(Happening { kind, agent: Some(AgentId::new(spy)), text });
    }
}
