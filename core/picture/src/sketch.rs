//! As much of a problem as its picture depends on, in no particular language.

/// A word applied to objects, or in a [`Schema`] to its variables.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Atom {
    pub word: usize,
    pub arguments: Vec<usize>,
}

#[derive(Clone, Debug)]
pub struct Object {
    pub name: String,
    /// The names of its types, the narrowest first.
    pub kinds: Vec<String>,
}

/// An action, with its conditions and quantifiers flattened. A constant is a variable with one object.
#[derive(Clone, Debug, Default)]
pub struct Schema {
    /// By variable, then by object: whether its type allows that.
    pub ranges: Vec<Vec<bool>>,
    /// The atoms that it asks to be true.
    pub needs: Vec<Atom>,
    pub adds: Vec<Atom>,
    pub deletes: Vec<Atom>,
}

#[derive(Clone, Debug, Default)]
pub struct Sketch {
    pub objects: Vec<Object>,
    /// The name and the arity of each predicate, and of each function.
    pub words: Vec<(String, usize)>,
    /// The words that are functions which actions change.
    pub gauges: Vec<usize>,
    /// The words of two arguments that an action accepts either way round.
    pub mutual: Vec<usize>,
    pub actions: Vec<Schema>,
    /// The facts, and the numbers that have a value.
    pub initial: Vec<Atom>,
    /// The facts that the goal plainly asks for.
    pub goal: Vec<Atom>,
}

impl Atom {
    pub fn reversed(&self) -> Self {
        Self { word: self.word, arguments: self.arguments.iter().rev().copied().collect() }
    }
}

impl Schema {
    pub(crate) fn atoms(&self) -> impl Iterator<Item = &Atom> {
        self.needs.iter().chain(&self.adds).chain(&self.deletes)
    }
}

pub(crate) fn has(atoms: &[Atom], word: usize, arguments: &[usize]) -> bool {
    atoms.iter().any(|atom| atom.word == word && atom.arguments == arguments)
}

pub(crate) fn of_word(atoms: &[Atom], word: usize) -> impl Iterator<Item = &Atom> + Clone {
    atoms.iter().filter(move |atom| atom.word == word)
}
