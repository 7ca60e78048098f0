//! Stacks: words that say that one thing is on another of its own sort.

use crate::analysis::{Analysis, Set, include, members};
use crate::moves::Move;
use crate::roles::{Manner, Position, Roles};
use crate::sketch::{Atom, Schema, of_word};

impl Roles {
    /// Returns the objects that can be stacked.
    pub fn find_stacks(&mut self, moves: &[Move], analysis: &Analysis) -> Set {
        let mut stacked = analysis.nothing();
        for word in analysis.words(2).filter(|&word| analysis.comes_and_goes(word)) {
            let is_move = moves.iter().any(|each| each.word == word);
            if let Some(upper) = upper_argument(word, is_move, analysis) {
                include(&mut stacked, &analysis.columns[word][upper]);
                self.add(word, upper, 1 - upper, Manner::On);
            }
        }
        stacked
    }

    /// If stacking needs a fixed fact about both things, and that never holds both ways round, it orders them by
    /// size. Each then has the number of things that may go on it.
    pub fn sizes(&self, analysis: &Analysis) -> Vec<(usize, usize)> {
        let of_stack = |stack: &Position, action: &Schema| {
            let put = of_word(&action.adds, stack.word).next()?;
            let pair = [stack.subject.variable(put)?, stack.holder.variable(put)?];
            let mut fixed = action.needs.iter().filter(|atom| !analysis.changes(atom.word));
            let order = fixed.find(|atom| atom.arguments == pair || atom.reversed().arguments == pair)?;
            let (word, lower) = (order.word, usize::from(order.arguments == pair));
            let mut counts = vec![0; analysis.sketch.objects.len()];
            analysis.initial(word).for_each(|fact| counts[fact.arguments[lower]] += 1);
            let size = |thing: usize| counts[thing];
            let grows = |fact: &Atom| size(fact.arguments[1 - lower]) < size(fact.arguments[lower]);
            let blocks = members(&action.ranges[pair[0]]);
            let is_block = |fact: &&Atom| fact.arguments.iter().all(|&it| action.ranges[pair[0]][it]);
            let sizes = || blocks.map(|block| (block, size(block))).collect();
            analysis.initial(word).filter(is_block).all(grows).then(sizes)
        };
        let mut stacks = self.positions.iter().filter(|it| it.manner == Manner::On);
        let actions = || analysis.sketch.actions.iter();
        stacks.find_map(|stack| actions().find_map(|action| of_stack(stack, action))).unwrap_or_default()
    }
}

/// If this word stacks things: which of its arguments is on the other.
fn upper_argument(word: usize, is_move: bool, analysis: &Analysis) -> Option<usize> {
    let sketch = &analysis.sketch;
    let [start, goal] = [&sketch.initial, &sketch.goal].map(|facts| of_word(facts, word).collect::<Vec<_>>());
    let is_on_itself = start.iter().any(|fact| fact.arguments[0] == fact.arguments[1]);
    if (start.is_empty() && goal.is_empty()) || is_on_itself || is_ring(&going_on(&start, analysis)) {
        return None;
    }
    let marks = || analysis.words(1).chain(analysis.words(2)).filter(|&other| other != word);
    let is_upper = |upper| marks().any(|clear| means_clear(clear, word, upper, &sketch.actions));
    let has_chain = [start, goal].iter().any(|facts| is_chain(&going_on(facts, analysis)));
    let is_chained = is_move && analysis.repeats(word, 0) == 0 && has_chain;
    (0..2).find(|&upper| is_upper(upper)).or(is_chained.then_some(0))
}

/// Whether `clear` says both that a thing can be taken and that another can be put on it. It may also
/// name the stack that the thing is the top of.
fn means_clear(clear: usize, on: usize, upper: usize, actions: &[Schema]) -> bool {
    let lower = 1 - upper;
    let is_clear = |atoms: &[Atom], thing| of_word(atoms, clear).any(|atom| atom.arguments[0] == thing);
    let covers = |action: &Schema| {
        of_word(&action.adds, on).any(|atom| is_clear(&action.deletes, atom.arguments[lower]))
    };
    // A stack has one top. Whoever puts a thing down at a place is still there too.
    let is_top = |action: &Schema, thing| {
        let gives_way = |atom: &Atom| atom.arguments.len() == 1 || action.deletes.contains(atom);
        of_word(&action.needs, clear).any(|atom| atom.arguments[0] == thing && gives_way(atom))
    };
    let uncovers = |action: &Schema| {
        of_word(&action.deletes, on).any(|atom| {
            is_top(action, atom.arguments[upper]) && is_clear(&action.adds, atom.arguments[lower])
        })
    };
    actions.iter().any(covers) && actions.iter().any(uncovers)
}

/// For each fact, whether its second object is the first of another.
fn going_on(facts: &[&Atom], analysis: &Analysis) -> Vec<bool> {
    let mut is_first = analysis.nothing();
    facts.iter().for_each(|fact| is_first[fact.arguments[0]] = true);
    facts.iter().map(|fact| is_first[fact.arguments[1]]).collect()
}

/// Something is on what is on something else, and something is at the bottom.
fn is_chain(goes_on: &[bool]) -> bool {
    goes_on.contains(&true) && goes_on.contains(&false)
}

/// Nothing is at the bottom.
fn is_ring(goes_on: &[bool]) -> bool {
    goes_on.contains(&true) && !goes_on.contains(&false)
}
