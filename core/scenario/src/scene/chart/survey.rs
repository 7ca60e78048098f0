//! Which objects are places, which land each lies on, and what everything looks like.

use planarium_base::Diagnostics;
use planarium_picture::{Object, Sprite};

use super::Chart;
use crate::document::manifest::span;
use crate::scene::troupe::Troupe;
use crate::scene::view::{Landmark, Role, Thing};
use crate::source::suggest;

/// A scene with no places sets out this many of its objects, each by itself.
const MOST_STRAYS: usize = 40;

impl Chart {
    pub(super) fn survey(&mut self, troupe: &Troupe, objects: &[Object]) {
        let roles = self.roles(troupe.agents.len(), objects);
        let thing = |(index, Object { name, kinds }): (usize, &Object)| {
            let is_place = roles[index] == Role::Place;
            let sprite = if is_place { Sprite::of_place(name, kinds) } else { Sprite::of_piece(name, kinds) };
            Thing {
                name: name.clone(),
                title: troupe.title(name).into(),
                role: roles[index],
                team: troupe.agents.get(index).map(|agent| agent.team),
                // The stage has bridges, ground and people of its own.
                sprite: sprite.filter(|it| !matches!(it, Sprite::Bridge | Sprite::Street | Sprite::Room)),
                landmark: landmark(name).filter(|_| is_place),
                land: None,
                position: None,
            }
        };
        self.things = objects.iter().enumerate().map(thing).collect();
        self.find_lands();
    }

    /// The pairs that the initial state has of the words that put places in lands.
    fn in_lands(&self) -> impl Iterator<Item = [usize; 2]> {
        let lands = &self.grammar.lands;
        self.initial.iter().filter_map(move |(atom, _)| lands.iter().find_map(|land| land.read(atom)))
    }

    fn roles(&self, agents: usize, objects: &[Object]) -> Vec<Role> {
        let mut roles = vec![Role::Piece; objects.len()];
        roles[..agents].fill(Role::Agent);
        let cast = |roles: &mut [Role], thing: usize, role| {
            let is_new = roles[thing] == Role::Piece;
            roles[thing] = if is_new { role } else { roles[thing] };
            is_new
        };
        let (grammar, facts) = (&self.grammar, || self.initial.iter().map(|(atom, _)| atom));
        let positions = || facts().filter_map(|atom| grammar.positions.iter().find_map(|it| it.read(atom)));
        for atom in facts() {
            let ends = grammar.ways.iter().filter(|way| way[0] == atom.word).flat_map(|way| &way[1..]);
            ends.for_each(|&end| _ = cast(&mut roles, atom.arguments[end], Role::Place));
        }
        positions().filter(|it| it[0] < agents).for_each(|it| _ = cast(&mut roles, it[1], Role::Place));
        // A word that also places things tells of a land only where it speaks of a known place.
        let is_plain = grammar.lands.iter().all(|land| !grammar.positions.contains(land));
        for [place, land] in self.in_lands() {
            if is_plain || roles[place] == Role::Place {
                cast(&mut roles, land, Role::Land);
            }
        }
        for [place, land] in self.in_lands() {
            if roles[land] == Role::Land {
                cast(&mut roles, place, Role::Place);
            }
        }
        // What holds something, and is itself nowhere, is a place that nobody can reach.
        let mut is_placed = vec![false; objects.len()];
        facts().filter_map(|atom| grammar.placing(atom)).for_each(|[thing, _]| is_placed[thing] = true);
        positions().filter(|it| !is_placed[it[1]]).for_each(|it| _ = cast(&mut roles, it[1], Role::Place));
        let kind = |thing: usize| objects[thing].kinds.first();
        let mut kinds: Vec<_> =
            (0..roles.len()).filter(|&it| roles[it] == Role::Place).filter_map(kind).collect();
        kinds.dedup();
        for thing in
            (0..roles.len()).filter(|&it| !is_placed[it] && kind(it).is_some_and(|it| kinds.contains(&it)))
        {
            cast(&mut roles, thing, Role::Place);
        }
        roles
    }

    /// One can walk anywhere on a land, so a place that only bridges reach is an islet.
    fn find_lands(&mut self) {
        let (start, common) = (self.start(), self.things.len());
        let is_bare = self.things.iter().all(|thing| thing.role != Role::Place);
        let is_one_land =
            self.grammar.lands.is_empty() && (self.grammar.is_open || self.grammar.ways.is_empty());
        let mut lands = vec![None; common];
        self.in_lands().for_each(|[place, land]| _ = lands[place].get_or_insert(land));
        for (index, thing) in self.things.iter_mut().enumerate() {
            let is_stray = start.holders[index].is_none()
                && (thing.role == Role::Agent
                    || (is_bare && index < MOST_STRAYS)
                    || start.holders.contains(&Some(index)));
            thing.land = match thing.role {
                Role::Place if is_one_land => Some(common),
                Role::Place => lands[index].or(Some(index)),
                Role::Agent | Role::Piece => is_stray.then_some(common + 1),
                Role::Land => None,
            };
        }
    }

    pub(super) fn take_positions(&mut self, troupe: &Troupe, diagnostics: &mut Diagnostics) {
        for (name, &position) in &troupe.settings.positions {
            match self.thing(name.get_ref()).filter(|&thing| self.things[thing].land.is_some()) {
                Some(thing) => self.things[thing].position = Some(position),
                None => {
                    let places = self.things.iter().filter(|it| it.land.is_some()).map(|it| it.name.as_str());
                    let message = format!("the picture has no place `{}`", name.get_ref());
                    diagnostics.warning(span(name.span()), message, suggest(name.get_ref(), places));
                }
            }
        }
    }
}

fn landmark(name: &str) -> Option<Landmark> {
    name.to_ascii_lowercase().rsplit(|c: char| !c.is_alphabetic()).find_map(|word| match word {
        "beach" | "bay" | "cove" | "harbour" => Some(Landmark::Beach),
        "palm" | "palms" | "tree" | "oasis" | "grove" => Some(Landmark::Palm),
        "rock" | "rocks" | "cliff" | "reef" => Some(Landmark::Rocks),
        _ => None,
    })
}
