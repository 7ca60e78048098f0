//! Places: the values of the moves that are journeys, and what the movers meet there.

use crate::analysis::{Analysis, Set, include, meet, members};
use crate::moves::Move;
use crate::roles::{Figure, Manner, Position, Reference, Roles};
use crate::sketch::{Atom, of_word};

/// A grid of coordinates with more cells than this is not drawn as one.
const MOST_CELLS: usize = 2500;

impl Roles {
    /// Returns the words of the other moves, whose values are levels.
    pub fn find_journeys(&mut self, moves: Vec<Move>, analysis: &Analysis) -> Vec<usize> {
        let mut levels: Vec<_> = moves.iter().map(|each| each.word).collect();
        for journey in journeys(moves, self.positions.is_empty(), analysis) {
            levels.retain(|&word| word != journey.word);
            self.add_journey(journey, analysis);
        }
        // Without types, a move's target may seem to be anything at all.
        let visited: Vec<_> = self.occupied(analysis).collect();
        for mover in members(&self.placed(analysis)).filter(|mover| !visited.contains(mover)) {
            self.places[mover] = false;
        }
        levels
    }

    fn add_journey(&mut self, journey: Move, analysis: &Analysis) {
        let (word, columns) = (journey.word, &analysis.columns[journey.word]);
        let holder = if let [x, y] = journey.values[..] {
            let axes = [x, y].map(|at| members(&columns[at]).collect::<Vec<_>>());
            if axes[0].len() * axes[1].len() > MOST_CELLS || !self.axes[0].is_empty() {
                return;
            }
            self.axes = axes;
            Reference::Cell(x, y)
        } else {
            self.add_places(&journey, analysis);
            Reference::Argument(journey.values[0])
        };
        let subject = match journey.subject {
            Some(at) => Reference::Argument(at),
            None => self.add_figure(Figure::Mover, word),
        };
        self.positions.push(Position { word, subject, holder, manner: Manner::At });
        self.journeys.push(journey);
    }

    /// With those that nothing can reach, since that is often the mistake to be seen.
    fn add_places(&mut self, journey: &Move, analysis: &Analysis) {
        let (sketch, value) = (&analysis.sketch, journey.values[0]);
        include(&mut self.places, &analysis.columns[journey.word][value]);
        of_word(&sketch.goal, journey.word).for_each(|fact| self.places[fact.arguments[value]] = true);
        for shift in &journey.shifts {
            let action = &sketch.actions[shift.action];
            include(&mut self.places, &action.ranges[shift.to]);
            // A path that leads to a place starts at one.
            for path in action.needs.iter().filter(|atom| !analysis.changes(atom.word)) {
                let find = |end| path.arguments.iter().position(|&each| each == end);
                let Some((from, to)) = find(shift.from).zip(find(shift.to)) else { continue };
                let inward =
                    analysis.initial(path.word).filter(|fact| action.ranges[shift.to][fact.arguments[to]]);
                inward.for_each(|fact| self.places[fact.arguments[from]] = true);
            }
        }
        // No fact speaks of a place whose every path is forgotten, but its type still does.
        let mut is_mentioned = analysis.nothing();
        sketch
            .initial
            .iter()
            .flat_map(|fact| &fact.arguments)
            .for_each(|&object| is_mentioned[object] = true);
        let kind = |object: usize| sketch.objects[object].kinds.first();
        let mut kinds = Vec::new();
        for own in members(&self.places).filter_map(kind) {
            kinds.extend((!kinds.contains(&own)).then_some(own));
        }
        for object in (0..is_mentioned.len()).filter(|&object| !is_mentioned[object]) {
            self.places[object] |= kind(object).is_some_and(|own| kinds.contains(&own));
        }
    }

    /// What a mover meets at a place is at that place. A fact that can change is trusted before one that cannot.
    pub fn find_residents(&mut self, levels: &[usize], analysis: &Analysis) {
        let words = |changes| analysis.words(2).filter(move |&word| analysis.changes(word) == changes);
        for word in words(true).chain(words(false)) {
            if levels.contains(&word) || self.position(word).is_some() {
                continue;
            }
            if let Some(subject) = (0..2).find(|&subject| self.is_resident(word, subject, analysis)) {
                self.add(word, subject, 1 - subject, Manner::At);
            }
        }
    }

    fn is_resident(&self, word: usize, subject: usize, analysis: &Analysis) -> bool {
        let (objects, sites) = (&analysis.columns[word][subject], &analysis.columns[word][1 - subject]);
        let changes = analysis.changes(word);
        // One object in two places is a slip, which the picture should show.
        let is_single = analysis.repeats(word, subject) <= usize::from(changes);
        let is_used = analysis.initial(word).next().is_some() || analysis.comes_and_goes(word);
        let is_elsewhere = meet(objects, &self.placed(analysis)) || meet(objects, &self.equipment(analysis));
        let is_new = !meet(objects, &self.places) && (changes || !is_elsewhere);
        let is_put_down = analysis.comes_and_goes(word)
            && members(sites).all(|site| self.places[site])
            && !self.journeys.is_empty();
        is_single && is_used && is_new && (is_put_down || self.is_met(word, 1 - subject, analysis))
    }

    /// What a fixed fact ties to just one mover, as a camera to its rover. It has no position of its own.
    pub fn equipment(&self, analysis: &Analysis) -> Set {
        let (mut movers, mut equipment) = (analysis.nothing(), analysis.nothing());
        for journey in &self.journeys {
            let Some(subject) = journey.subject else { continue };
            for action in journey.shifts.iter().map(|shift| &analysis.sketch.actions[shift.action]) {
                for atom in of_word(&action.adds, journey.word) {
                    include(&mut movers, &action.ranges[atom.arguments[subject]]);
                }
            }
        }
        for word in analysis.words(2).filter(|&word| !analysis.changes(word)) {
            let [parts, owners] = [0, 1].map(|at| &analysis.columns[word][at]);
            if members(owners).all(|owner| movers[owner]) && analysis.repeats(word, 0) == 0 {
                include(&mut equipment, parts);
            }
        }
        equipment
    }

    /// Whether an action, other than a journey, needs something else to be at this word's place.
    fn is_met(&self, word: usize, place: usize, analysis: &Analysis) -> bool {
        let place_of = |atom: &Atom| {
            self.position(atom.word).filter(|position| position.manner == Manner::At)?.holder.variable(atom)
        };
        let is_journey = |action| self.journeys.iter().any(|journey| journey.is_made_by(action));
        let mut others = analysis.sketch.actions.iter().enumerate().filter(|&(index, _)| !is_journey(index));
        others.any(|(_, action)| {
            let mut own = action.atoms().filter(|atom| atom.word == word);
            own.any(|own| action.needs.iter().any(|atom| place_of(atom) == Some(own.arguments[place])))
        })
    }
}

/// The moves whose values are places. `is_bare` says that nothing else has a position.
fn journeys(moves: Vec<Move>, is_bare: bool, analysis: &Analysis) -> Vec<Move> {
    let is_main = |each: &Move| 2 * each.shifts.len() >= analysis.sketch.actions.len();
    // On a production line, each action takes a thing from one named station to the next.
    let is_line = |each: &Move| is_main(each) && each.fixed_legs(analysis).count() > 2;
    let has_places =
        |each: &Move| each.meets_others(analysis) || each.serves_others(analysis) || is_line(each);
    // What is nowhere at the start has nowhere to set out from.
    let started = moves.into_iter().filter(|each| analysis.initial(each.word).next().is_some());
    let (mut found, others): (Vec<_>, Vec<_>) = started.partition(has_places);
    // In a domain of nothing but travel and errands, nothing that changes is ever met.
    if found.is_empty() && is_bare {
        let is_errand = |each: &Move| each.takes_paths(analysis) && each.uses_fixtures(analysis);
        let likely = others.into_iter().filter(|each| is_main(each) || is_errand(each));
        found.extend(likely.max_by_key(|each| each.shifts.len()));
    }
    // A thing has one place, which its busiest move tells.
    let mut kept: Vec<Move> = Vec::new();
    for journey in found {
        match kept.iter_mut().find(|rival| rival.shares_subjects(&journey, analysis)) {
            Some(rival) if rival.shifts.len() < journey.shifts.len() => *rival = journey,
            Some(_) => {}
            None => kept.push(journey),
        }
    }
    kept
}
