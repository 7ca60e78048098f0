//! One word may put things at places and places in regions, as in `(at hero cave)` and `(at cave island)`.
//! Its facts then form chains, as a stack's do.

use crate::analysis::Analysis;
use crate::moves::{Move, Shift};
use crate::roles::Roles;
use crate::sketch::{Atom, of_word};

impl Move {
    /// Whether it needs both its ends to be, by its own word, at a third thing.
    pub fn is_nested(&self, analysis: &Analysis) -> bool {
        let (Some(subject), &[value]) = (self.subject, &self.values[..]) else { return false };
        let stays_within = |shift: &Shift| {
            let needs = &analysis.sketch.actions[shift.action].needs;
            let of = |end| of_word(needs, self.word).filter(move |atom| atom.arguments[subject] == end);
            let is_shared = |one: &Atom| of(shift.to).any(|it| it.arguments[value] == one.arguments[value]);
            of(shift.from).any(is_shared)
        };
        self.shifts.iter().any(stays_within)
    }
}

impl Roles {
    /// A region is in nothing, and the places are what lies directly in one.
    pub fn part_regions(&mut self, analysis: &Analysis) {
        let Some(journey) = self.journeys.iter().find(|journey| journey.is_nested(analysis)) else { return };
        let (word, value) = (journey.word, journey.values[0]);
        let (mut is_within, mut places) = (analysis.nothing(), analysis.nothing());
        analysis.initial(word).for_each(|fact| is_within[fact.arguments[1 - value]] = true);
        for fact in analysis.initial(word).filter(|fact| !is_within[fact.arguments[value]]) {
            places[fact.arguments[1 - value]] = true;
        }
        (self.places, self.region) = (places, Some((word, 1 - value)));
    }

    /// Whether a fact only puts a place in its region, which the map shows.
    pub fn is_regional(&self, word: usize, arguments: &[usize]) -> bool {
        self.region.is_some_and(|(own, place)| own == word && self.places[arguments[place]])
    }
}
