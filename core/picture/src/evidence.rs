//! What the actions tell about a move: whether its values are places, and whether it is a move at all.

use crate::analysis::{Analysis, meet, only};
use crate::moves::{Move, Shift};
use crate::sketch::{Atom, Schema, of_word};

impl Move {
    pub fn is_made_by(&self, action: usize) -> bool {
        self.shifts.iter().any(|shift| shift.action == action)
    }

    pub fn shares_subjects(&self, other: &Self, analysis: &Analysis) -> bool {
        let subjects = |each: &Self| Some(&analysis.columns[each.word][each.subject?]);
        subjects(self).zip(subjects(other)).is_some_and(|(own, others)| meet(own, others))
    }

    /// The two ends of each shift whose action names them itself.
    pub fn fixed_legs(&self, analysis: &Analysis) -> impl Iterator<Item = [usize; 2]> {
        self.shifts.iter().filter(|shift| !shift.is_among_peers).filter_map(|shift| {
            let ranges = &analysis.sketch.actions[shift.action].ranges;
            Some([only(&ranges[shift.from])?, only(&ranges[shift.to])?])
        })
    }

    /// Whether some action needs or changes something else at its value. That tells a place from a level.
    pub fn meets_others(&self, analysis: &Analysis) -> bool {
        analysis.sketch.actions.iter().any(|action| {
            let changing = || action.atoms().filter(|atom| analysis.changes(atom.word));
            let mut own = changing().filter(|atom| atom.word == self.word);
            own.any(|own| changing().any(|other| self.meets(own, other, action)))
        })
    }

    fn meets(&self, own: &Atom, other: &Atom, action: &Schema) -> bool {
        let subject = |atom: &Atom| self.subject.map(|at| atom.arguments[at]);
        let are_needed = action.needs.contains(own) && action.needs.contains(other);
        let is_something_else = other.word != self.word || (subject(other) != subject(own) && are_needed);
        is_something_else && self.values.iter().all(|&at| other.arguments.contains(&own.arguments[at]))
    }

    /// Whether an action, without moving it, changes something that a fixed fact ties to its value, as a
    /// waiter serves the guest at a table.
    pub fn serves_others(&self, analysis: &Analysis) -> bool {
        let actions = analysis.sketch.actions.iter().enumerate();
        actions.filter(|&(index, _)| !self.is_made_by(index)).any(|(_, action)| {
            let is_changed = |guest| action.adds.iter().any(|atom| atom.arguments == [guest]);
            let ties = || action.needs.iter().filter(|atom| !analysis.changes(atom.word));
            of_word(&action.needs, self.word).any(|own| {
                let is_served = |guest| !own.arguments.contains(&guest) && is_changed(guest);
                let place = own.arguments[self.values[0]];
                ties().any(|tie| matches!(tie.arguments[..], [guest, at] if at == place && is_served(guest)))
            })
        })
    }

    /// Whether an action, without moving it, needs a fixed fact about its value alone, as tea needs a kettle there.
    pub fn uses_fixtures(&self, analysis: &Analysis) -> bool {
        let actions = analysis.sketch.actions.iter().enumerate();
        actions.filter(|&(index, _)| !self.is_made_by(index)).any(|(_, action)| {
            of_word(&action.needs, self.word).any(|own| {
                let is_there = |atom: &Atom| atom.arguments == [own.arguments[self.values[0]]];
                action.needs.iter().any(|atom| is_there(atom) && !analysis.changes(atom.word))
            })
        })
    }

    /// Whether a fixed fact relates its two ends, as a door does.
    pub fn takes_paths(&self, analysis: &Analysis) -> bool {
        self.shifts.iter().any(|shift| {
            let joins = |atom: &Atom| [shift.from, shift.to].iter().all(|end| atom.arguments.contains(end));
            let needs = &analysis.sketch.actions[shift.action].needs;
            needs.iter().any(|atom| joins(atom) && !analysis.changes(atom.word))
        })
    }

    /// Whether one of its objects comes to it from where the other stands. Then it says what someone has,
    /// however often they trade one thing for another.
    pub fn picks_up(&self, moves: &[Self], analysis: &Analysis) -> bool {
        let stands = |variable, atoms: &[Atom]| {
            let mut others = moves.iter().filter(|other| other.word != self.word);
            others.any(|other| {
                of_word(atoms, other.word)
                    .any(|atom| other.subject.map(|at| atom.arguments[at]) == Some(variable))
            })
        };
        analysis.sketch.actions.iter().any(|action| {
            let is_taken = |thing| stands(thing, &action.deletes) && !stands(thing, &action.adds);
            let takes = |taker, thing| stands(taker, &action.needs) && is_taken(thing);
            of_word(&action.adds, self.word).any(
                |atom| matches!(atom.arguments[..], [one, other] if takes(one, other) || takes(other, one)),
            )
        })
    }

    /// Whether it only ever follows one of those that meet others, as the gap in a sliding puzzle follows the tiles.
    pub fn follows(&self, meeting: &[&Self]) -> bool {
        let can_lead = |other: &Self| other.subject.is_some() || other.shifts.len() > self.shifts.len();
        let is_led = |shift: &Shift| meeting.iter().any(|it| can_lead(it) && it.is_made_by(shift.action));
        self.subject.is_none() && self.shifts.iter().all(is_led)
    }
}
