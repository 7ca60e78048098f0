//! What each object can do or undergo, which gives it its role and its usual sprite.

use crate::analysis::{Analysis, Set, include, meet, members};
use crate::map::Map;
use crate::roles::{Manner, Roles};
use crate::sketch::of_word;
use crate::{Role, Sprite, Thing};

pub struct Traits<'a> {
    analysis: &'a Analysis,
    roles: &'a Roles,
    /// Those that can be at a place, in a container, and on a stack.
    placed: Set,
    carried: Set,
    stacked: Set,
    /// Those that things can be in, those that things can leave again, and those that things can be on.
    holders: Set,
    unloading: Set,
    bases: Set,
    moving: Set,
    /// Those that move by themselves, and are not just pushed.
    driving: Set,
    /// Those that leave the regions which confine others.
    flying: Set,
    cards: Set,
    /// The fixed words that act as types, the rarest first.
    guards: Vec<usize>,
}

impl<'a> Traits<'a> {
    pub fn of(analysis: &'a Analysis, roles: &'a Roles, map: &Map) -> Self {
        let subjects = |manner| roles.objects(analysis, |it| (it.manner == manner).then_some(it.subject));
        let holders = |manner| roles.objects(analysis, |it| (it.manner == manner).then_some(it.holder));
        let mut guards: Vec<_> = analysis.words(1).filter(|&word| !analysis.changes(word)).collect();
        guards.sort_by_key(|&word| members(&analysis.columns[word][0]).count());
        let mut traits = Self {
            guards,
            analysis,
            roles,
            placed: subjects(Manner::At),
            carried: subjects(Manner::In),
            stacked: subjects(Manner::On),
            holders: holders(Manner::In),
            unloading: roles.objects(analysis, |it| analysis.comes_and_goes(it.word).then_some(it.holder)),
            bases: holders(Manner::On),
            moving: analysis.nothing(),
            driving: analysis.nothing(),
            flying: analysis.nothing(),
            cards: cards(analysis, roles),
        };
        traits.find_travellers(map);
        traits
    }

    fn find_travellers(&mut self, map: &Map) {
        let journeys = &self.roles.journeys;
        for journey in journeys {
            let Some(subject) = journey.subject else { continue };
            for action in journey.shifts.iter().map(|shift| &self.analysis.sketch.actions[shift.action]) {
                let arrivals: usize = journeys.iter().map(|it| of_word(&action.adds, it.word).count()).sum();
                let is_free =
                    map.region.is_some_and(|(word, _)| of_word(&action.needs, word).next().is_none());
                for atom in of_word(&action.adds, journey.word) {
                    let travellers = &action.ranges[atom.arguments[subject]];
                    include(&mut self.moving, travellers);
                    if arrivals == 1 {
                        include(&mut self.driving, travellers);
                    }
                    if is_free {
                        include(&mut self.flying, travellers);
                    }
                }
            }
        }
    }

    pub fn thing(&self, object: usize) -> Thing {
        let (name, kinds) = (self.analysis.sketch.objects[object].name.clone(), self.kinds(object));
        let (role, sprite) = match self.look(object) {
            _ if self.roles.places[object] => (Role::Place, Sprite::of_place(&name, &kinds)),
            // A stack needs flat tops.
            _ if self.stacked[object] => (Role::Piece, Some(Sprite::Block)),
            _ if self.bases[object] => (Role::Piece, Some(Sprite::Slab)),
            Some((role, usual)) => (role, Sprite::of_piece(&name, &kinds).or(Some(usual))),
            None => (Role::Value, None),
        };
        Thing { name, kinds, role, sprite, cell: None, region: None, size: None }
    }

    /// Its types, and then its guards.
    fn kinds(&self, object: usize) -> Vec<String> {
        let Analysis { sketch, columns, .. } = self.analysis;
        let own = self.guards.iter().filter(|&&word| columns[word][0][object]);
        let guards = own.map(|&word| &sketch.words[word].0);
        sketch.objects[object].kinds.iter().chain(guards).cloned().collect()
    }

    fn look(&self, it: usize) -> Option<(Role, Sprite)> {
        let is_vehicle = self.holders[it] && self.unloading[it];
        Some(match () {
            _ if self.driving[it] && !self.roles.axes[0].is_empty() => (Role::Piece, Sprite::Block),
            _ if self.driving[it] && !is_vehicle => (Role::Mover, Sprite::Person),
            _ if self.driving[it] && self.flying[it] => (Role::Mover, Sprite::Plane),
            _ if self.driving[it] => (Role::Mover, Sprite::Truck),
            _ if self.holders[it] && self.placed[it] => (Role::Piece, Sprite::Crane),
            _ if self.holders[it] => (Role::Piece, Sprite::Claw),
            _ if self.roles.ride.as_ref().is_some_and(|ride| ride.carries(it, self.analysis)) => {
                (Role::Piece, Sprite::Person)
            }
            _ if self.moving[it] || self.carried[it] => (Role::Piece, Sprite::Crate),
            _ if self.placed[it] => (Role::Piece, Sprite::Pawn),
            _ if self.cards[it] => (Role::Card, Sprite::Pawn),
            _ => return None,
        })
    }
}

/// What changing facts are about: their first argument, unless the picture has another of them already.
fn cards(analysis: &Analysis, roles: &Roles) -> Set {
    let (mut cards, mut shown) = (analysis.nothing(), roles.placed(analysis));
    include(&mut shown, &roles.places);
    for (word, columns) in analysis.columns.iter().enumerate() {
        let Some(first) = columns.first() else { continue };
        let is_level =
            columns.len() == 1 && analysis.initial(word).count() == 1 && !roles.journeys.is_empty();
        let has_subject = columns.iter().any(|column| meet(column, &shown));
        if analysis.changes(word) && !roles.is_vacancy(word) && !is_level && !has_subject {
            include(&mut cards, first);
        }
    }
    cards
}
