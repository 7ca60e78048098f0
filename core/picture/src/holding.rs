//! Containers. When an action takes a thing from where it is and says something else of it, that is
//! where the thing has gone: into a truck, a gripper or a hand, or onto a table.

use crate::analysis::{Analysis, include, meet, members};
use crate::roles::{Figure, Manner, Position, Reference, Roles};
use crate::sketch::{Atom, Schema, has, of_word};

enum Destination {
    Known(Reference),
    New(Figure),
}

impl Roles {
    /// Each container that is found may reveal another, as a hoist does a truck.
    pub fn find_holdings(&mut self, levels: &[usize], analysis: &Analysis) {
        self.find_vacancies(analysis);
        while self.find_holding(levels, analysis) {
            self.find_vacancies(analysis);
        }
        self.find_loads(levels, analysis);
    }

    /// Whether there was one more.
    fn find_holding(&mut self, levels: &[usize], analysis: &Analysis) -> bool {
        for action in &analysis.sketch.actions {
            for atom in &action.adds {
                let word = atom.word;
                if self.position(word).is_some() || levels.contains(&word) || self.is_vacancy(word) {
                    continue;
                }
                let Some(at) = atom.arguments.iter().position(|&it| self.is_taken(it, action)) else {
                    continue;
                };
                let (holder, manner) = match self.destination(action, atom, at, analysis) {
                    Some(Destination::Known(holder)) => (holder, Manner::In),
                    Some(Destination::New(Figure::Table)) => {
                        (self.add_figure(Figure::Table, word), Manner::On)
                    }
                    Some(Destination::New(figure)) => (self.add_figure(figure, word), Manner::In),
                    None => continue,
                };
                if let Some(holder) = holder.variable(atom) {
                    self.attach(holder, action, analysis);
                }
                self.positions.push(Position { word, subject: Reference::Argument(at), holder, manner });
                return true;
            }
        }
        false
    }

    /// A block that an action loses is a slip, so what can be stacked is never fleeting.
    pub fn find_fleeting(&mut self, stacked: &[bool], analysis: &Analysis) {
        let mut fleeting = analysis.nothing();
        for action in &analysis.sketch.actions {
            for (variable, range) in action.ranges.iter().enumerate() {
                let [before, lost, after] =
                    [&action.needs, &action.deletes, &action.adds].map(|it| self.is_positioned(variable, it));
                let (is_made, is_used_up) = (after && !before && !lost, lost && !after);
                if is_made || is_used_up {
                    include(&mut fleeting, range);
                }
            }
        }
        members(stacked).for_each(|block| fleeting[block] = false);
        self.fleeting = fleeting;
    }

    pub fn is_vacancy(&self, word: usize) -> bool {
        self.vacancies.iter().any(|&(vacancy, _)| vacancy == word)
    }

    fn is_positioned(&self, variable: usize, atoms: &[Atom]) -> bool {
        self.subjects(atoms).any(|subject| subject == variable)
    }

    /// What these atoms give a position.
    fn subjects(&self, atoms: &[Atom]) -> impl Iterator<Item = usize> {
        atoms.iter().filter_map(|atom| self.position(atom.word)?.subject.variable(atom))
    }

    /// Whether the action removes this thing from its position, and gives it no known one.
    fn is_taken(&self, variable: usize, action: &Schema) -> bool {
        self.is_positioned(variable, &action.deletes) && !self.is_positioned(variable, &action.adds)
    }

    /// The figure that the action needs to be somewhere.
    fn figure_in(&self, action: &Schema) -> Option<Reference> {
        let mut subjects = action.needs.iter().filter_map(|atom| Some(self.position(atom.word)?.subject));
        subjects.find(|subject| matches!(subject, Reference::Thing(_)))
    }

    fn destination(
        &self,
        action: &Schema,
        atom: &Atom,
        subject: usize,
        analysis: &Analysis,
    ) -> Option<Destination> {
        let (actions, variable) = (&analysis.sketch.actions, atom.arguments[subject]);
        let is_put_back = actions.iter().any(|other| {
            of_word(&other.deletes, atom.word)
                .any(|it| self.is_positioned(it.arguments[subject], &other.adds))
        });
        if atom.arguments.len() > 1 {
            let is_holder = |&at: &usize| {
                let other = atom.arguments[at];
                let is_present = is_put_back || self.is_positioned(other, &action.needs);
                other != variable && is_present && !meet(&action.ranges[other], &self.places)
            };
            return (0..atom.arguments.len())
                .find(is_holder)
                .map(|at| Destination::Known(Reference::Argument(at)));
        }
        let mut is_elsewhere = analysis.nothing();
        self.subjects(&analysis.sketch.initial).for_each(|object| is_elsewhere[object] = true);
        if analysis.initial(atom.word).any(|fact| is_elsewhere[fact.arguments[0]]) {
            return None;
        }
        let is_needed =
            is_put_back || actions.iter().any(|it| of_word(&it.needs, atom.word).next().is_some());
        match self.figure_in(action) {
            Some(figure) => is_needed.then_some(Destination::Known(figure)),
            None if !is_put_back || !self.journeys.is_empty() => None,
            // A hand is no longer empty.
            None if action.deletes.iter().any(|it| it.arguments.is_empty()) => {
                Some(Destination::New(Figure::Hand))
            }
            None => Some(Destination::New(Figure::Table)),
        }
    }

    /// A holder that is nowhere itself belongs to the mover that has to be there.
    fn attach(&mut self, holder: usize, action: &Schema, analysis: &Analysis) {
        let Some(Reference::Thing(owner)) = self.figure_in(action) else { return };
        let placed = self.placed(analysis);
        let parts = members(&action.ranges[holder]).filter(|&part| !placed[part]);
        self.parts.extend(parts.map(|part| (part, owner)));
    }

    /// What has no position of its own, but comes to be tied to a mover and is untied again, rides on it.
    fn find_loads(&mut self, levels: &[usize], analysis: &Analysis) {
        let placed = self.placed(analysis);
        for word in analysis.words(2).filter(|&word| analysis.comes_and_goes(word) && !levels.contains(&word))
        {
            let columns = &analysis.columns[word];
            let is_load = |&at: &usize| {
                meet(&columns[1 - at], &placed)
                    && !meet(&columns[at], &placed)
                    && !meet(&columns[at], &self.places)
                    && !meet(&columns[at], &self.equipment(analysis))
            };
            let is_open = self.position(word).is_none() && analysis.initial(word).next().is_none();
            if let Some(load) = (0..2).find(is_load).filter(|_| is_open) {
                self.add(word, load, 1 - load, Manner::In);
            }
        }
    }

    fn find_vacancies(&mut self, analysis: &Analysis) {
        self.vacancies.clear();
        for position in &self.positions {
            for word in 0..analysis.columns.len() {
                if self.position(word).is_none() && tells_vacancy(word, position, &analysis.sketch.actions) {
                    self.vacancies.push((word, position.word));
                }
            }
        }
    }
}

/// Whether a holder loses this word when it is filled, and gains it when it is emptied.
fn tells_vacancy(word: usize, position: &Position, actions: &[Schema]) -> bool {
    let holder = |atom: &Atom| match position.holder {
        Reference::Argument(at) => vec![atom.arguments[at]],
        Reference::Thing(_) => Vec::new(),
        Reference::Cell(x, y) => vec![atom.arguments[x], atom.arguments[y]],
    };
    let is_traded = |positions: &[Atom], others: &[Atom]| {
        of_word(positions, position.word).any(|atom| has(others, word, &holder(atom)))
    };
    actions.iter().any(|action| is_traded(&action.adds, &action.deletes))
        && actions.iter().any(|action| is_traded(&action.deletes, &action.adds))
}
