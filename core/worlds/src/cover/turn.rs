//! One turn, in the order of the rules: suppress, shoot, deaths, move or take cover, heal.

use super::body::Record;
use super::frame::percent;
use super::roles::Player;
use super::{
    CoverAction as Action, CoverBodyId as Body, CoverDeed, CoverShot, CoverTileId as Tile, CoverWorld,
};
use crate::Happening;

pub struct Turn<'a> {
    pub world: &'a mut CoverWorld,
    pub happenings: &'a mut Vec<Happening>,
}

impl Turn<'_> {
    pub fn play(mut self) {
        self.world.shots.clear();
        Body::ALL.into_iter().for_each(|id| self.choose(id));
        // All fire at once, so whoever fires is out of full cover for every shot.
        for body in &mut self.world.bodies {
            body.is_in_full_cover &= !matches!(body.action, Some(Action::Shoot(_) | Action::Suppress(_)));
            body.turns_unhit += 1;
        }
        for stage in [Self::suppress, Self::shoot, Self::die] {
            Body::ALL.into_iter().for_each(|id| stage(&mut self, id));
        }
        self.walk();
        Body::ALL.into_iter().for_each(|id| self.finish(id));
    }

    fn choose(&mut self, id: Body) {
        let played = self.world.body(id).role.map(|(role, _)| Player { world: self.world, id }.play(role));
        let body = &mut self.world.bodies[id.index()];
        body.last_turn = Record { began: Some((body.health, body.is_in_full_cover)), ..Record::default() };
        if let Some((action, role)) = played {
            (body.action, body.last_turn.role) = (Some(action), Some(role));
        }
    }

    fn suppress(&mut self, id: Body) {
        let Some(Action::Suppress(enemy)) = self.world.body(id).action else { return };
        let shot = CoverShot { suppressing: true, ..self.aim(id, id.enemy(enemy)) };
        self.world.shots.push(shot);
        let body = &mut self.world.bodies[id.index()];
        (body.reloading, body.last_turn.deed) = (self.world.settings.suppress_every, CoverDeed::Suppressed);
        self.tell("SUPPRESSED", id, format!("{} suppresses {}.", id.name(), id.enemy(enemy).name()));
    }

    fn shoot(&mut self, id: Body) {
        let Some(Action::Shoot(enemy)) = self.world.body(id).action else { return };
        let target = id.enemy(enemy);
        let mut shot = self.aim(id, target);
        let world = &mut *self.world;
        let factor = if world.was_suppressed(id) { world.settings.suppressed_factor } else { 1.0 };
        let chance = factor * world.chance_at(world.body(id).tile, target);
        (shot.chance, shot.hit) = (percent(chance), world.random.chance(chance));
        world.bodies[id.index()].last_turn.deed = CoverDeed::Shot;
        if shot.hit {
            let (least, most) = (world.settings.least_damage, world.settings.most_damage);
            shot.damage = least + world.random.below(most - least + 1);
            let victim = &mut world.bodies[target.index()];
            (victim.health, victim.turns_unhit) = (victim.health.saturating_sub(shot.damage), 0);
            self.tell("HIT", id, format!("{} hits {} for {}.", id.name(), target.name(), shot.damage));
        }
        self.world.shots.push(shot);
    }

    fn die(&mut self, id: Body) {
        let (world, killers) = (&mut *self.world, id.enemy(0).team().index());
        if world.body(id).health > 0 {
            return;
        }
        world.kills[killers] += 1;
        world.red_lead += if killers == 0 { 1 } else { -1 };
        let tile = Self::spawn_point(world, id);
        let mut reborn = world.newborn(tile);
        let body = &mut world.bodies[id.index()];
        reborn.last_turn = Record { died_at: Some(body.tile), ..std::mem::take(&mut body.last_turn) };
        *body = reborn;
        self.tell("KILLED", id, format!("{} is killed, and returns at a spawn point.", id.name()));
    }

    /// A free one of its team's, or if others stand on them all, the nearest free tile.
    fn spawn_point(world: &mut CoverWorld, id: Body) -> Tile {
        let is_free = |tile: &Tile| {
            Body::ALL.iter().all(|&other| other == id || world.bodies[other.index()].tile != *tile)
        };
        let spawns = &world.map.grid.spawns[id.team().index()];
        let free: Vec<Tile> = spawns.iter().copied().filter(is_free).collect();
        let nearest = || world.map.walks(spawns[0]).within(u32::MAX).find(is_free);
        world.random.pick(&free).copied().or_else(nearest).expect("a map has a tile for each body")
    }

    /// A body stays where it is if another keeps its tile, or gets there first. Chance says who is first.
    fn walk(&mut self) {
        let (bodies, mut order) = (&mut self.world.bodies, [0, 1, 2, 3]);
        self.world.random.shuffle(&mut order);
        loop {
            let can_go = |&index: &usize| bodies.iter().all(|other| other.tile != bodies[index].next_tile());
            let Some(index) = order.into_iter().find(can_go) else { return };
            let body = &mut bodies[index];
            (body.last_turn.deed, body.last_turn.came_from) = (CoverDeed::Moved, Some(body.tile));
            (body.tile, body.is_in_full_cover) = (body.next_tile(), false);
        }
    }

    fn finish(&mut self, id: Body) {
        let (body, settings) = (&mut self.world.bodies[id.index()], &self.world.settings);
        match body.action.take() {
            Some(Action::TakeFullCover) => {
                (body.is_in_full_cover, body.last_turn.deed) = (true, CoverDeed::TookFullCover);
            }
            Some(Action::Wait) => body.last_turn.deed = CoverDeed::Held,
            _ => {}
        }
        if body.turns_unhit >= settings.heal_after {
            body.last_turn.healed = settings.healing.min(settings.health - body.health);
            body.health += body.last_turn.healed;
        }
        body.has_order = false;
        body.reloading = body.reloading.saturating_sub(1);
        body.role = body.role.filter(|&(_, turns)| turns > 1).map(|(role, turns)| (role, turns - 1));
    }

    /// A shot that has yet to be fired.
    fn aim(&self, shooter: Body, target: Body) -> CoverShot {
        let from = self.world.body(shooter).tile;
        CoverShot {
            shooter: shooter.0,
            target: target.0,
            from: from.0,
            to: self.world.body(target).tile.0,
            suppressing: false,
            chance: 0,
            shelter: self.world.shelter(target, from),
            hit: false,
            damage: 0,
        }
    }

    fn tell(&mut self, kind: &'static str, id: Body, text: String) {
        self.happenings.push(Happening { kind, agent: Some(id.team()), text });
    }
}
