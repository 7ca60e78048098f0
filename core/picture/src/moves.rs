//! A move gives up a fact for one that differs in a single argument, as `(at ?t ?from)` for `(at ?t ?to)`.
//! Its values may be places, but also the levels of a tank, or the blocks under a block.

use crate::analysis::{Analysis, meet};
use crate::sketch::{Atom, Schema, of_word};

#[derive(Debug)]
pub struct Move {
    pub word: usize,
    /// The argument that stays. Without one, the word itself is what moves, as in `(robot-at ?room)`.
    pub subject: Option<usize>,
    /// The argument that changes, or the two coordinates that do.
    pub values: Vec<usize>,
    pub shifts: Vec<Shift>,
}

/// One move in one action, by its variables.
#[derive(Clone, Copy, Debug)]
pub struct Shift {
    pub action: usize,
    pub from: usize,
    pub to: usize,
    argument: usize,
    /// Whether both variables can be the same objects, or a fixed fact links them.
    is_among_peers: bool,
}

pub fn find(analysis: &Analysis) -> Vec<Move> {
    let words = (1..=3).flat_map(|arity| analysis.words(arity));
    let mut moves: Vec<Move> = words.filter_map(|word| of(word, analysis)).collect();
    // Some words only ever follow what another does, as the gap in a sliding puzzle follows the tiles.
    let is_led = |own: &Move| {
        let is_leader = |it: &&Move| {
            it.word != own.word
                && (it.subject.is_some() || it.shifts.len() > own.shifts.len())
                && it.meets_others(analysis)
        };
        let leads =
            |action| moves.iter().filter(is_leader).flat_map(|it| &it.shifts).any(|it| it.action == action);
        own.subject.is_none() && own.shifts.iter().all(|shift| leads(shift.action))
    };
    let mut led = moves.iter().map(is_led).collect::<Vec<_>>().into_iter();
    moves.retain(|_| led.next() == Some(false));
    moves
}

fn of(word: usize, analysis: &Analysis) -> Option<Move> {
    let (actions, arity) = (&analysis.sketch.actions, analysis.columns[word].len());
    let all = |given_up: fn(&Schema) -> &[Atom]| {
        let each = actions.iter().enumerate();
        each.flat_map(|(index, action)| shifts(word, index, given_up(action), analysis)).collect::<Vec<_>>()
    };
    let mut found = all(|action| &action.deletes);
    // A move that forgets its delete is a move still.
    let is_forgetful = |shift: &Shift| {
        let is_like_others = found.is_empty() || found.iter().any(|it| it.argument == shift.argument);
        shift.is_among_peers
            && is_like_others
            && of_word(&actions[shift.action].deletes, word).next().is_none()
    };
    let forgetful: Vec<_> = all(|action| &action.needs).into_iter().filter(is_forgetful).collect();
    found.extend(forgetful);

    let is_alone =
        |shift: &Shift| found.iter().all(|it| it.action != shift.action || it.argument == shift.argument);
    let is_axis = |&at: &usize| found.iter().any(|it| it.argument == at && it.is_among_peers && is_alone(it));
    let votes = |&at: &usize| -> usize {
        found.iter().filter(|it| it.argument == at).map(|it| 1 + usize::from(it.is_among_peers)).sum()
    };
    let mut values: Vec<usize> = (0..arity).filter(is_axis).collect();
    if values.len() != 2 {
        values = vec![(0..arity).max_by_key(votes).filter(|at| votes(at) > 0)?];
    }
    found.retain(|shift| values.contains(&shift.argument));

    let mut rest = (0..arity).filter(|at| !values.contains(at));
    let subject = rest.next();
    let only_moves = |(index, action): (usize, &Schema)| {
        of_word(&action.adds, word).count() <= found.iter().filter(|shift| shift.action == index).count()
    };
    let is_single = analysis.initial(word).count() == 1 && actions.iter().enumerate().all(only_moves);
    (rest.next().is_none() && (subject.is_some() || is_single)).then_some(Move {
        word,
        subject,
        values,
        shifts: found,
    })
}

fn shifts(word: usize, index: usize, given_up: &[Atom], analysis: &Analysis) -> Vec<Shift> {
    let (action, mut found) = (&analysis.sketch.actions[index], Vec::new());
    for (old, new) in
        of_word(given_up, word).flat_map(|old| of_word(&action.adds, word).map(move |new| (old, new)))
    {
        let mut differing = (0..old.arguments.len()).filter(|&at| old.arguments[at] != new.arguments[at]);
        if let (Some(argument), None) = (differing.next(), differing.next()) {
            let (from, to) = (old.arguments[argument], new.arguments[argument]);
            let is_link = |atom: &Atom| {
                !analysis.changes(atom.word) && [from, to].iter().all(|end| atom.arguments.contains(end))
            };
            let is_among_peers =
                meet(&action.ranges[from], &action.ranges[to]) || action.needs.iter().any(is_link);
            found.push(Shift { action: index, from, to, argument, is_among_peers });
        }
    }
    found
}

impl Move {
    /// Whether some action needs or changes something else at its value. That tells a place from a level.
    pub fn meets_others(&self, analysis: &Analysis) -> bool {
        let subject = |atom: &Atom| self.subject.map(|at| atom.arguments[at]);
        analysis.sketch.actions.iter().any(|action| {
            action.atoms().filter(|own| own.word == self.word).any(|own| {
                let is_other = |it: &&Atom| {
                    let are_needed = action.needs.contains(it) && action.needs.contains(own);
                    it.word != self.word || (subject(it) != subject(own) && are_needed)
                };
                let mut others = action.atoms().filter(is_other).filter(|it| analysis.changes(it.word));
                others.any(|other| self.values.iter().all(|&at| other.arguments.contains(&own.arguments[at])))
            })
        })
    }
}
