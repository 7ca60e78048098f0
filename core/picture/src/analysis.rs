//! Which objects can stand where. An untyped domain tells its types only through its preconditions, so
//! these are found as a fixed point, one argument at a time.

use planarium_base::limits::PICTURED_PREDICATES;

use crate::sketch::{Atom, Sketch, of_word};

/// By object: whether it belongs.
pub type Set = Vec<bool>;

pub fn meet(one: &[bool], other: &[bool]) -> bool {
    one.iter().zip(other).any(|(one, other)| one & other)
}

pub fn members(set: &[bool]) -> impl Iterator<Item = usize> + Clone {
    (0..set.len()).filter(|&object| set[object])
}

/// Its member, if it has just one.
pub fn only(set: &[bool]) -> Option<usize> {
    let mut all = members(set);
    all.next().filter(|_| all.next().is_none())
}

/// Whether that added anything.
pub fn include(set: &mut [bool], more: &[bool]) -> bool {
    set.iter_mut().zip(more).fold(false, |grew, (own, &new)| grew | (new && !std::mem::replace(own, true)))
}

#[derive(Debug)]
pub struct Analysis {
    /// Each variable's range is narrowed to what its action's preconditions allow.
    pub sketch: Sketch,
    /// By word, then by argument.
    pub columns: Vec<Vec<Set>>,
    is_added: Vec<bool>,
    is_deleted: Vec<bool>,
}

impl Analysis {
    pub fn new(mut sketch: Sketch) -> Self {
        let mutual = sketch.initial.iter().filter(|fact| sketch.mutual.contains(&fact.word));
        let mirrored: Vec<_> = mutual.map(Atom::reversed).collect();
        sketch.initial.extend(mirrored);
        let none = vec![false; sketch.objects.len()];
        let mut columns: Vec<_> = sketch.words.iter().map(|&(_, arity)| vec![none.clone(); arity]).collect();
        for fact in &sketch.initial {
            columns[fact.word].iter_mut().zip(&fact.arguments).for_each(|(set, &object)| set[object] = true);
        }
        let mut is_growing = true;
        while std::mem::take(&mut is_growing) {
            for action in &sketch.actions {
                let ranges = narrowed(&action.ranges, &action.needs, &columns);
                for atom in &action.adds {
                    for (set, &variable) in columns[atom.word].iter_mut().zip(&atom.arguments) {
                        is_growing |= include(set, &ranges[variable]);
                    }
                }
            }
        }
        let (mut is_added, mut is_deleted) = (vec![false; columns.len()], vec![false; columns.len()]);
        for action in &mut sketch.actions {
            action.adds.iter().for_each(|atom| is_added[atom.word] = true);
            action.deletes.iter().for_each(|atom| is_deleted[atom.word] = true);
            // An action that can never be taken still shows what its author meant.
            let ranges = narrowed(&action.ranges, &action.needs, &columns);
            let kept = action.ranges.iter_mut().zip(ranges).filter(|(_, range)| range.contains(&true));
            kept.for_each(|(declared, range)| *declared = range);
        }
        Self { sketch, columns, is_added, is_deleted }
    }

    pub fn words(&self, arity: usize) -> impl Iterator<Item = usize> {
        let most = if arity == 0 { usize::MAX } else { PICTURED_PREDICATES };
        (0..self.columns.len()).filter(move |&word| self.columns[word].len() == arity).take(most)
    }

    pub fn changes(&self, word: usize) -> bool {
        self.is_added[word] || self.is_deleted[word] || self.sketch.gauges.contains(&word)
    }

    pub fn comes_and_goes(&self, word: usize) -> bool {
        self.is_added[word] && self.is_deleted[word]
    }

    pub fn initial(&self, word: usize) -> impl Iterator<Item = &Atom> + Clone {
        of_word(&self.sketch.initial, word)
    }

    /// How many initial facts repeat an earlier one's object at this argument.
    pub fn repeats(&self, word: usize, argument: usize) -> usize {
        let mut seen = self.nothing();
        self.initial(word).filter(|fact| std::mem::replace(&mut seen[fact.arguments[argument]], true)).count()
    }

    pub fn nothing(&self) -> Set {
        vec![false; self.sketch.objects.len()]
    }
}

fn narrowed(ranges: &[Set], needs: &[Atom], columns: &[Vec<Set>]) -> Vec<Set> {
    let mut ranges = ranges.to_vec();
    for atom in needs {
        for (&variable, set) in atom.arguments.iter().zip(&columns[atom.word]) {
            ranges[variable].iter_mut().zip(set).for_each(|(own, allowed)| *own &= allowed);
        }
    }
    ranges
}
