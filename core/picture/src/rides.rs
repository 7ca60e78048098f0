//! Riders: things whose start and end are fixed facts, and of which actions say only that they are aboard, and then
//! that they have arrived. A lift's passengers are often modelled so.

use crate::analysis::Analysis;
use crate::roles::{Manner, Reference, Roles};
use crate::sketch::{Atom, Schema, has, of_word};

#[derive(Debug)]
pub struct Ride {
    carrier: usize,
    /// The words of one argument.
    aboard: usize,
    arrived: usize,
    /// The fixed word that ties a rider to its destination, and its argument that is the rider.
    destination: (usize, usize),
}

impl Roles {
    /// Only a mover that has no object can be meant by a fact that does not name it.
    pub fn find_ride(&mut self, analysis: &Analysis) -> Option<()> {
        let journey = self.positions.iter().find(|it| it.manner == Manner::At)?;
        let (Reference::Thing(carrier), Reference::Argument(_)) = (journey.subject, journey.holder) else {
            return None;
        };
        let tie = |action: &Schema, rider: usize| {
            let place = of_word(&action.needs, journey.word).next()?.arguments[0];
            let mut fixed = action.needs.iter().filter(|atom| !analysis.changes(atom.word));
            fixed.find_map(|atom| match atom.arguments[..] {
                [one, other] if [one, other] == [rider, place] => Some((atom.word, 0)),
                [one, other] if [one, other] == [place, rider] => Some((atom.word, 1)),
                _ => None,
            })
        };
        let actions = || analysis.sketch.actions.iter();
        let (origin, ride) = analysis.words(1).filter(|&word| word != journey.word).find_map(|aboard| {
            let boards =
                |action: &Schema| of_word(&action.adds, aboard).find_map(|it| tie(action, it.arguments[0]));
            let alights = |action: &Schema| {
                let rider = of_word(&action.deletes, aboard).next()?.arguments[0];
                let arrived =
                    analysis.words(1).find(|&it| it != aboard && has(&action.adds, it, &[rider]))?;
                Some(Ride { carrier, aboard, arrived, destination: tie(action, rider)? })
            };
            let (origin, ride) = (actions().find_map(boards)?, actions().find_map(alights)?);
            (origin != ride.destination).then_some((origin, ride))
        })?;
        self.add(origin.0, origin.1, 1 - origin.1, Manner::At);
        self.ride = Some(ride);
        Some(())
    }
}

impl Ride {
    /// The rider, its holder and the manner, if that is what a fact says. It overrules the rider's origin.
    pub fn placing(&self, fact: &Atom, analysis: &Analysis) -> Option<(usize, usize, Manner)> {
        let (&rider, (word, at)) = (fact.arguments.first()?, self.destination);
        if fact.word == self.aboard {
            return Some((rider, self.carrier, Manner::In));
        }
        let ticket = |it: &&Atom| it.arguments[at] == rider;
        let ticket = (fact.word == self.arrived).then(|| analysis.initial(word).find(ticket))??;
        Some((rider, ticket.arguments[1 - at], Manner::At))
    }

    pub fn carries(&self, object: usize, analysis: &Analysis) -> bool {
        analysis.columns[self.aboard][0][object]
    }
}
