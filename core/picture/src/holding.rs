//! Containers. When an action takes a thing from where it is and says something else of it, that is
//! where the thing has gone: into a truck, a gripper or a hand, or onto a table.

use crate::analysis::{Analysis, meet, members};
use crate::roles::{Figure, Manner, Position, Reference, Roles};
use crate::sketch::{Atom, Schema, has, of_word};

impl Roles {
    pub fn find_holdings(&mut self, levels: &[usize], analysis: &Analysis) {
        loop {
            self.find_vacancies(analysis);
            let is_open = |atom: &&Atom| {
                self.position(atom.word).is_none()
                    && !levels.contains(&atom.word)
                    && !self.is_vacancy(atom.word)
            };
            let mut added = analysis
                .sketch
                .actions
                .iter()
                .flat_map(|action| action.adds.iter().map(move |it| (action, it)));
            let found = added.find_map(|(action, atom)| {
                let subject =
                    (0..atom.arguments.len()).find(|&at| self.is_taken(atom.arguments[at], action))?;
                Some((
                    action,
                    atom,
                    subject,
                    self.destination(action, Some(atom).filter(is_open)?, subject, analysis)?,
                ))
            });
            let Some((action, atom, subject, destination)) = found else { break };
            let (holder, manner) = match destination {
                Destination::Known(holder) => (holder, Manner::In),
                Destination::New(Figure::Table) => (self.add_figure(Figure::Table, atom.word), Manner::On),
                Destination::New(figure) => (self.add_figure(figure, atom.word), Manner::In),
            };
            if let Some(holder) = holder.variable(atom) {
                self.attach(holder, action, analysis);
            }
            self.positions.push(Position {
                word: atom.word,
                subject: Reference::Argument(subject),
                holder,
                manner,
            });
        }
        self.find_loads(levels, analysis);
    }

    pub fn is_vacancy(&self, word: usize) -> bool {
        self.vacancies.iter().any(|&(vacancy, _)| vacancy == word)
    }

    fn is_positioned(&self, variable: usize, atoms: &[Atom]) -> bool {
        atoms
            .iter()
            .any(|atom| self.position(atom.word).and_then(|it| it.subject.variable(atom)) == Some(variable))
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
        let is_elsewhere = |fact: &Atom| self.is_positioned(fact.arguments[0], &analysis.sketch.initial);
        if analysis.initial(atom.word).any(is_elsewhere) {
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
        let placed = self.objects(analysis, |position| Some(position.subject));
        let parts = members(&action.ranges[holder]).filter(|&part| !placed[part]);
        self.parts.extend(parts.map(|part| (part, owner)));
    }

    /// What has no position of its own, but comes to be tied to a mover and is untied again, rides on it.
    fn find_loads(&mut self, levels: &[usize], analysis: &Analysis) {
        let placed = self.objects(analysis, |position| Some(position.subject));
        for word in analysis.words(2).filter(|&word| analysis.comes_and_goes(word) && !levels.contains(&word))
        {
            let columns = &analysis.columns[word];
            let is_load = |&at: &usize| {
                meet(&columns[1 - at], &placed)
                    && !meet(&columns[at], &placed)
                    && !meet(&columns[at], &self.places)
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
            let holder = |atom: &Atom| match position.holder {
                Reference::Argument(at) => vec![atom.arguments[at]],
                Reference::Thing(_) => Vec::new(),
                Reference::Cell(x, y) => vec![atom.arguments[x], atom.arguments[y]],
            };
            let is_traded = |word: usize, one: fn(&Schema) -> [&[Atom]; 2]| {
                let mut sides = analysis.sketch.actions.iter().map(one);
                sides.any(|[own, other]| {
                    of_word(own, position.word).any(|atom| has(other, word, &holder(atom)))
                })
            };
            let is_vacancy = |&word: &usize| {
                self.position(word).is_none()
                    && is_traded(word, |action| [&action.adds, &action.deletes])
                    && is_traded(word, |action| [&action.deletes, &action.adds])
            };
            let words: Vec<_> = (0..analysis.columns.len()).filter(is_vacancy).collect();
            self.vacancies.extend(words.into_iter().map(|word| (word, position.word)));
        }
    }
}

enum Destination {
    Known(Reference),
    New(Figure),
}
