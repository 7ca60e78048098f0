//! What each word means in the picture: first the stacks, then the places and what is at them, then the containers.

use serde::Serialize;
use ts_rs::TS;

use crate::analysis::{Analysis, Set, include, meet};
use crate::moves::{self, Move};
use crate::rides::Ride;
use crate::sketch::Atom;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Manner {
    At,
    In,
    On,
}

/// Where in a fact a thing is named. Things are the objects, then the figures, then a grid's cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reference {
    Argument(usize),
    Thing(usize),
    Cell(usize, usize),
}

/// A word that says where things are.
#[derive(Clone, Copy, Debug)]
pub struct Position {
    pub word: usize,
    pub subject: Reference,
    pub holder: Reference,
    pub manner: Manner,
}

/// Something that the domain has no object for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Mover,
    Hand,
    Table,
}

#[derive(Debug, Default)]
pub struct Roles {
    pub positions: Vec<Position>,
    /// The moves between places.
    pub journeys: Vec<Move>,
    pub places: Set,
    /// A word that puts places in regions too, and its argument that is the place.
    pub region: Option<(usize, usize)>,
    pub ride: Option<Ride>,
    /// Each with the word that stands for it.
    pub figures: Vec<(Figure, usize)>,
    /// The objects along each side, if places are pairs of coordinates.
    pub axes: [Vec<usize>; 2],
    /// Things that are fixed to another, as a gripper is to its robot.
    pub parts: Vec<(usize, usize)>,
    /// Words that only say that a holder is free, which the picture shows anyway, each with the word
    /// of the position that fills it.
    pub vacancies: Vec<(usize, usize)>,
    /// What some action makes or uses up. For these, to be nowhere is no slip.
    pub fleeting: Set,
}

impl Reference {
    pub fn variable(self, atom: &Atom) -> Option<usize> {
        if let Self::Argument(at) = self { Some(atom.arguments[at]) } else { None }
    }
}

impl Roles {
    pub fn infer(analysis: &Analysis) -> Self {
        let mut roles = Self { places: analysis.nothing(), ..Self::default() };
        let (nested, mut moves): (Vec<_>, Vec<_>) =
            moves::find(analysis).into_iter().partition(|each| each.is_nested(analysis));
        let stacked = roles.find_stacks(&moves, analysis);
        let is_on_stack =
            |each: &Move| each.values.iter().any(|&at| meet(&analysis.columns[each.word][at], &stacked));
        moves.extend(nested);
        moves.retain(|each| roles.position(each.word).is_none() && !is_on_stack(each));
        let levels = roles.find_journeys(moves, analysis);
        roles.part_regions(analysis);
        roles.find_ride(analysis);
        roles.find_residents(&levels, analysis);
        roles.find_holdings(&levels, analysis);
        roles.find_fleeting(&stacked, analysis);
        roles
    }

    pub fn position(&self, word: usize) -> Option<&Position> {
        self.positions.iter().find(|each| each.word == word)
    }

    pub fn add(&mut self, word: usize, subject: usize, holder: usize, manner: Manner) {
        let (subject, holder) = (Reference::Argument(subject), Reference::Argument(holder));
        self.positions.push(Position { word, subject, holder, manner });
    }

    pub fn add_figure(&mut self, figure: Figure, word: usize) -> Reference {
        self.figures.push((figure, word));
        Reference::Thing(self.places.len() + self.figures.len() - 1)
    }

    pub fn first_cell(&self) -> usize {
        self.places.len() + self.figures.len()
    }

    pub fn thing(&self, reference: Reference, fact: &Atom) -> Option<usize> {
        let along = |axis: usize, at: usize| self.axes[axis].iter().position(|&it| it == fact.arguments[at]);
        Some(match reference {
            Reference::Argument(at) => fact.arguments[at],
            Reference::Thing(thing) => thing,
            Reference::Cell(x, y) => self.first_cell() + along(1, y)? * self.axes[0].len() + along(0, x)?,
        })
    }

    /// The objects that a position of this kind can have as its subject, or its holder.
    pub fn objects(&self, analysis: &Analysis, pick: impl Fn(&Position) -> Option<Reference>) -> Set {
        let mut set = analysis.nothing();
        for position in &self.positions {
            if let Some(Reference::Argument(at)) = pick(position) {
                include(&mut set, &analysis.columns[position.word][at]);
            }
        }
        set
    }

    /// The objects that can have a position.
    pub fn placed(&self, analysis: &Analysis) -> Set {
        self.objects(analysis, |position| Some(position.subject))
    }

    /// What holds something at the start, or in the goal.
    pub fn occupied(&self, analysis: &Analysis) -> impl Iterator<Item = usize> {
        let facts = analysis.sketch.initial.iter().chain(&analysis.sketch.goal);
        facts.filter_map(|fact| self.position(fact.word)?.holder.variable(fact))
    }
}
