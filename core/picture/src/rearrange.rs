//! What it means to drag a piece somewhere else.

use crate::roles::{Manner, Position, Reference};
use crate::{Atom, Picture};

impl Picture {
    /// The facts to make false and true, in order. None if no word can put the thing there, if there is
    /// no room, or if something is stacked on it.
    pub fn rearrange(&self, thing: usize, target: usize, facts: &[Atom]) -> Option<Vec<(Atom, bool)>> {
        let placings = || facts.iter().filter_map(|fact| Some((fact, self.placing(fact)?)));
        let on = |lower| placings().find(|(_, it)| it.1 == lower && it.2 == Manner::On).map(|(_, it)| it.0);
        let is_inside = placings().any(|(_, (inner, outer, _))| (inner, outer) == (target, thing));
        let ridden = |fact| self.roles.ride.as_ref()?.placing(fact, &self.analysis);
        let has_set_out = facts.iter().filter_map(ridden).any(|(rider, ..)| rider == thing);
        if thing == target || is_inside || has_set_out || on(thing).is_some() {
            return None;
        }
        let (position, new) =
            self.roles.positions.iter().find_map(|it| Some((it, self.fact(it, thing, target)?)))?;
        let mut changes = Vec::new();
        for (fact, (_, holder, _)) in placings().filter(|(_, it)| it.0 == thing) {
            changes.push((fact.clone(), false));
            changes.extend(self.vacancies(fact.word, holder).map(|vacancy| (vacancy, true)));
        }
        for vacancy in self.vacancies(position.word, target) {
            (facts.contains(&vacancy) || changes.contains(&(vacancy.clone(), true))).then_some(())?;
            changes.push((vacancy, false));
        }
        changes.push((new, true));
        // What a hand holds is not clear, and what it puts down is.
        for stack in self.roles.positions.iter().filter(|it| it.manner == Manner::On) {
            let own = self.vacancies(stack.word, thing).filter(|vacancy| vacancy.arguments == [thing]);
            changes.extend(own.map(|vacancy| (vacancy, position.manner == Manner::On)));
        }
        // Where stacks stand at places, each of their pieces is said to be at that place too.
        let place =
            placings().find(|(_, it)| it.0 == target && it.2 == Manner::At && position.manner == Manner::On);
        let also = place.and_then(|(fact, it)| self.fact(self.roles.position(fact.word)?, thing, it.1));
        changes.extend(also.map(|fact| (fact, true)));
        Some(changes)
    }

    /// The fact that puts a thing there by this word, if it can.
    fn fact(&self, position: &Position, thing: usize, holder: usize) -> Option<Atom> {
        let columns = &self.analysis.columns[position.word];
        let mut arguments = vec![None; columns.len()];
        for (reference, thing) in [(position.subject, thing), (position.holder, holder)] {
            match reference {
                Reference::Argument(at) => {
                    let is_place = reference == position.holder && position.manner == Manner::At;
                    let allowed = if is_place { &self.roles.places } else { &columns[at] };
                    arguments[at] = allowed.get(thing)?.then_some(thing);
                }
                Reference::Thing(own) => (own == thing).then_some(())?,
                Reference::Cell(x, y) => [arguments[x], arguments[y]] = self.coordinates(thing)?.map(Some),
            }
        }
        Some(Atom { word: position.word, arguments: arguments.into_iter().collect::<Option<_>>()? })
    }

    fn coordinates(&self, cell: usize) -> Option<[usize; 2]> {
        let ([columns, rows], index) = (&self.roles.axes, cell.checked_sub(self.roles.first_cell())?);
        Some([columns[index.checked_rem(columns.len())?], *rows.get(index / columns.len())?])
    }

    /// The facts that say that this holder has room for a position of this word.
    fn vacancies(&self, word: usize, holder: usize) -> impl Iterator<Item = Atom> {
        let own = self.roles.vacancies.iter().filter(move |(_, position)| *position == word);
        own.filter_map(move |&(word, _)| {
            let arguments = match &self.analysis.columns[word][..] {
                [] => Vec::new(),
                [column] => vec![column.get(holder)?.then_some(holder)?],
                _ => self.coordinates(holder)?.into(),
            };
            Some(Atom { word, arguments })
        })
    }
}
