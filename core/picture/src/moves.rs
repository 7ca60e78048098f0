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
    pub is_among_peers: bool,
}

pub fn find(analysis: &Analysis) -> Vec<Move> {
    let words = (1..=3).flat_map(|arity| analysis.words(arity));
    let mut moves: Vec<Move> = words.filter_map(|word| of(word, analysis)).collect();
    let meeting: Vec<_> = moves.iter().filter(|each| each.meets_others(analysis)).collect();
    let is_kept = |each: &Move| !each.follows(&meeting) && !each.picks_up(&moves, analysis);
    let kept: Vec<_> = moves.iter().filter(|each| is_kept(each)).map(|each| each.word).collect();
    moves.retain(|each| kept.contains(&each.word));
    moves
}

fn of(word: usize, analysis: &Analysis) -> Option<Move> {
    let arity = analysis.columns[word].len();
    let mut shifts = all_shifts(word, analysis);
    let values = changing_arguments(&shifts, arity)?;
    shifts.retain(|shift| values.contains(&shift.argument));
    let subject = match (0..arity).filter(|at| !values.contains(at)).collect::<Vec<_>>()[..] {
        [subject] => Some(subject),
        [] if is_single(word, &shifts, analysis) => None,
        _ => return None,
    };
    Some(Move { word, subject, values, shifts })
}

fn all_shifts(word: usize, analysis: &Analysis) -> Vec<Shift> {
    let actions = || analysis.sketch.actions.iter().enumerate();
    let mut found: Vec<_> =
        actions().flat_map(|(index, action)| shifts(word, index, &action.deletes, analysis)).collect();
    // A move that forgets its delete is a move still.
    let usual: Vec<_> = found.iter().map(|shift| shift.argument).collect();
    for (index, action) in actions().filter(|(_, action)| of_word(&action.deletes, word).next().is_none()) {
        let is_usual = |shift: &Shift| usual.is_empty() || usual.contains(&shift.argument);
        let forgetful = shifts(word, index, &action.needs, analysis).into_iter();
        found.extend(forgetful.filter(|shift| shift.is_among_peers && is_usual(shift)));
    }
    found
}

/// Two coordinates, if each changes by itself in some action. Otherwise the argument that changes most.
fn changing_arguments(shifts: &[Shift], arity: usize) -> Option<Vec<usize>> {
    let of = |at: usize| shifts.iter().filter(move |shift| shift.argument == at);
    let is_alone =
        |own: &Shift| shifts.iter().all(|other| other.action != own.action || other.argument == own.argument);
    let axes: Vec<_> =
        (0..arity).filter(|&at| of(at).any(|shift| shift.is_among_peers && is_alone(shift))).collect();
    if axes.len() == 2 {
        return Some(axes);
    }
    let votes = |at: usize| of(at).count() + of(at).filter(|shift| shift.is_among_peers).count();
    (0..arity).filter(|&at| votes(at) > 0).max_by_key(|&at| votes(at)).map(|at| vec![at])
}

/// Whether one fact of this word holds at the start, and no action makes more.
fn is_single(word: usize, shifts: &[Shift], analysis: &Analysis) -> bool {
    let only_moves = |(index, action): (usize, &Schema)| {
        of_word(&action.adds, word).count() <= shifts.iter().filter(|shift| shift.action == index).count()
    };
    analysis.initial(word).count() == 1 && analysis.sketch.actions.iter().enumerate().all(only_moves)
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
