//! What each word means in the picture: first the stacks, then the places and what is at them.

use serde::Serialize;
use ts_rs::TS;

use crate::analysis::{Analysis, Set, include, meet, members};
use crate::moves::{self, Move};
use crate::sketch::{Atom, has, of_word};

/// A grid of coordinates with more cells than this is not drawn as one.
const MOST_CELLS: usize = 2500;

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
    /// Each with the word that stands for it.
    pub figures: Vec<(Figure, usize)>,
    /// The objects along each side, if places are pairs of coordinates.
    pub axes: [Vec<usize>; 2],
    /// Things that are fixed to another, as a gripper is to its robot.
    pub parts: Vec<(usize, usize)>,
    /// Words that only say that a holder is free, which the picture shows anyway, each with the word
    /// of the position that fills it.
    pub vacancies: Vec<(usize, usize)>,
}

impl Reference {
    pub fn variable(self, atom: &Atom) -> Option<usize> {
        if let Self::Argument(at) = self { Some(atom.arguments[at]) } else { None }
    }
}

impl Roles {
    pub fn infer(analysis: &Analysis) -> Self {
        let mut roles = Self { places: analysis.nothing(), ..Self::default() };
        let mut moves = moves::find(analysis);
        let is_move = |word: usize| moves.iter().any(|each| each.word == word);
        let is_stated =
            |word| analysis.initial(word).chain(of_word(&analysis.sketch.goal, word)).next().is_some();
        let mut stacked = analysis.nothing();
        for word in analysis.words(2).filter(|&word| analysis.comes_and_goes(word) && is_stated(word)) {
            let by_chain = || (is_move(word) && is_chained(word, analysis)).then_some(0);
            if let Some(upper) = upper_by_clearing(word, analysis).or_else(by_chain) {
                include(&mut stacked, &analysis.columns[word][upper]);
                roles.add(word, upper, 1 - upper, Manner::On);
            }
        }
        let is_on_stack =
            |each: &Move| each.values.iter().any(|&at| meet(&analysis.columns[each.word][at], &stacked));
        moves.retain(|each| roles.position(each.word).is_none() && !is_on_stack(each));
        let levels = roles.find_journeys(moves, analysis);
        roles.find_residents(&levels, analysis);
        roles.find_holdings(&levels, analysis);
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

    /// What holds something at the start.
    pub fn occupied(&self, analysis: &Analysis) -> impl Iterator<Item = usize> {
        analysis.sketch.initial.iter().filter_map(|fact| self.position(fact.word)?.holder.variable(fact))
    }

    /// Returns the words of the other moves, whose values are levels.
    fn find_journeys(&mut self, moves: Vec<Move>, analysis: &Analysis) -> Vec<usize> {
        let (mut journeys, mut levels): (Vec<_>, Vec<_>) =
            moves.into_iter().partition(|it| it.meets_others(analysis));
        // In a domain of nothing but travel, nothing is ever met.
        let busiest = (0..levels.len()).max_by_key(|&at| levels[at].shifts.len());
        let is_main = |&at: &usize| 2 * levels[at].shifts.len() >= analysis.sketch.actions.len();
        if let Some(at) = busiest.filter(is_main).filter(|_| journeys.is_empty() && self.positions.is_empty())
        {
            journeys.push(levels.remove(at));
        }
        for journey in journeys {
            let (word, columns) = (journey.word, &analysis.columns[journey.word]);
            let holder = match journey.values[..] {
                [x, y] => {
                    let axes = [x, y].map(|at| members(&columns[at]).collect::<Vec<_>>());
                    if axes[0].len() * axes[1].len() > MOST_CELLS || !self.axes[0].is_empty() {
                        continue;
                    }
                    self.axes = axes;
                    Reference::Cell(x, y)
                }
                _ => {
                    include(&mut self.places, &columns[journey.values[0]]);
                    for shift in &journey.shifts {
                        include(&mut self.places, &analysis.sketch.actions[shift.action].ranges[shift.to]);
                    }
                    Reference::Argument(journey.values[0])
                }
            };
            let subject =
                journey.subject.map_or_else(|| self.add_figure(Figure::Mover, word), Reference::Argument);
            self.positions.push(Position { word, subject, holder, manner: Manner::At });
            self.journeys.push(journey);
        }
        // Without types, a move's target may seem to be anything at all.
        let movers = self.objects(analysis, |position| Some(position.subject));
        let visited: Vec<_> = self.occupied(analysis).collect();
        members(&movers).filter(|it| !visited.contains(it)).for_each(|mover| self.places[mover] = false);
        levels.iter().map(|level| level.word).collect()
    }

    /// What a mover meets at a place is at that place. A fact that can change is trusted before one that cannot.
    fn find_residents(&mut self, levels: &[usize], analysis: &Analysis) {
        for changes in [true, false] {
            for word in
                analysis.words(2).filter(|&word| analysis.changes(word) == changes && !levels.contains(&word))
            {
                let placed = self.objects(analysis, |position| Some(position.subject));
                let is_resident = |&subject: &usize| {
                    let objects = &analysis.columns[word][subject];
                    // One object in two places is a slip, which the picture should show.
                    let is_single = analysis.repeats(word, subject) <= usize::from(changes);
                    let is_used = analysis.initial(word).next().is_some() || analysis.comes_and_goes(word);
                    let is_new = !meet(objects, &self.places) && (changes || !meet(objects, &placed));
                    let is_put_down = analysis.comes_and_goes(word)
                        && members(&analysis.columns[word][1 - subject]).all(|place| self.places[place])
                        && !self.journeys.is_empty();
                    is_single
                        && is_used
                        && is_new
                        && (is_put_down || self.is_met(word, 1 - subject, analysis))
                };
                if let Some(subject) = (0..2).find(is_resident).filter(|_| self.position(word).is_none()) {
                    self.add(word, subject, 1 - subject, Manner::At);
                }
            }
        }
    }

    fn is_met(&self, word: usize, place: usize, analysis: &Analysis) -> bool {
        let is_travelled =
            |action| self.journeys.iter().flat_map(|it| &it.shifts).any(|it| it.action == action);
        analysis.sketch.actions.iter().enumerate().filter(|(index, _)| !is_travelled(*index)).any(
            |(_, action)| {
                let at = |atom: &Atom| {
                    self.position(atom.word).filter(|it| it.manner == Manner::At)?.holder.variable(atom)
                };
                let mut own = action.atoms().filter(|atom| atom.word == word);
                own.any(|own| action.needs.iter().any(|atom| at(atom) == Some(own.arguments[place])))
            },
        )
    }
}

/// In a stack, one fact says both that a thing can be taken and that another can be put on it.
fn upper_by_clearing(word: usize, analysis: &Analysis) -> Option<usize> {
    let actions = &analysis.sketch.actions;
    let is_upper = |upper: usize, clear: usize| {
        let covers = actions.iter().any(|action| {
            of_word(&action.adds, word).any(|on| has(&action.deletes, clear, &[on.arguments[1 - upper]]))
        });
        let uncovers = actions.iter().any(|action| {
            of_word(&action.deletes, word).any(|on| {
                has(&action.needs, clear, &[on.arguments[upper]])
                    && has(&action.adds, clear, &[on.arguments[1 - upper]])
            })
        });
        covers && uncovers
    };
    (0..2).find(|&upper| analysis.words(1).any(|clear| is_upper(upper, clear)))
}

/// Whether something is on what is on something else, at the start or in the goal, with nothing on two things.
fn is_chained(word: usize, analysis: &Analysis) -> bool {
    let is_chain = |facts: &[Atom]| {
        let is_upper = |object| of_word(facts, word).any(|fact| fact.arguments[0] == object);
        of_word(facts, word).any(|fact| is_upper(fact.arguments[1]))
            && of_word(facts, word).any(|fact| !is_upper(fact.arguments[1]))
    };
    analysis.repeats(word, 0) == 0 && (is_chain(&analysis.sketch.initial) || is_chain(&analysis.sketch.goal))
}
