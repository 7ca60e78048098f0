//! Which words say where things are, read from what the teams' operators add and delete.
//!
//! A problem's picture infers more, but from one domain in which a word has one use. Here the agents are known,
//! each team has a domain, and `at` may also put a place in its land, as it does in Schnieders's files.

use planarium_picture::{Atom, Schema};

/// A word of two arguments that puts its `subject` at, in or with the other.
#[derive(Clone, Copy, PartialEq)]
pub struct Relation {
    pub word: usize,
    pub subject: usize,
}

#[derive(Default)]
pub struct Grammar {
    /// Of being at a place. The agents' comes first.
    pub positions: Vec<Relation>,
    /// Of being carried, or inside something.
    pub holdings: Vec<Relation>,
    /// What both ends of a journey must share.
    pub lands: Vec<Relation>,
    /// What a journey needs of both its ends: the word, and the arguments that it leads from and to.
    pub ways: Vec<[usize; 3]>,
    /// Some journey needs neither a land nor a way.
    pub is_open: bool,
}

impl Relation {
    /// The subject and the other, if the atom is of this word.
    pub fn read(self, atom: &Atom) -> Option<[usize; 2]> {
        (atom.word == self.word).then(|| [atom.arguments[self.subject], atom.arguments[1 - self.subject]])
    }

    pub fn say(self, subject: usize, other: usize) -> Atom {
        let arguments = if self.subject == 0 { vec![subject, other] } else { vec![other, subject] };
        Atom { word: self.word, arguments }
    }
}

/// The variables that an action takes the subject of this word from and to.
pub fn journey(action: &Schema, at: Relation) -> Option<[usize; 2]> {
    action.deletes.iter().filter_map(|atom| at.read(atom)).find_map(|[who, from]| {
        let mut arrivals = action.adds.iter().filter_map(|atom| at.read(atom));
        arrivals.find(|&[mover, to]| mover == who && to != from).map(|[_, to]| [from, to])
    })
}

impl Grammar {
    pub fn infer(actions: &[Schema], at: Relation, mutual: &[usize]) -> Self {
        let mut grammar = Self { positions: vec![at], ..Self::default() };
        actions.iter().for_each(|action| grammar.read_journey(action, at, mutual));
        actions.iter().for_each(|action| grammar.read_meeting(action, at));
        // Each holding may reveal another, as a hand does a chest.
        while let Some(holding) = actions.iter().find_map(|action| grammar.new_holding(action)) {
            grammar.holdings.push(holding);
        }
        grammar
    }

    /// The thing and its holder.
    pub fn placing(&self, atom: &Atom) -> Option<[usize; 2]> {
        self.positions.iter().chain(&self.holdings).find_map(|relation| relation.read(atom))
    }

    fn is_unknown(&self, atom: &Atom) -> bool {
        atom.arguments.len() == 2
            && self.placing(atom).is_none()
            && self.lands.iter().all(|land| land.word != atom.word)
            && self.ways.iter().all(|way| way[0] != atom.word)
    }

    fn read_journey(&mut self, action: &Schema, at: Relation, mutual: &[usize]) {
        let Some([from, to]) = journey(action, at) else { return };
        let mut is_open = true;
        for atom in &action.needs {
            let find = |end| atom.arguments.iter().position(|&each| each == end);
            match (find(from), find(to)) {
                (Some(from), Some(to)) => {
                    let back = mutual.contains(&atom.word).then_some([atom.word, to, from]);
                    back.into_iter().chain([[atom.word, from, to]]).for_each(|it| add(&mut self.ways, it));
                    is_open = false;
                }
                (Some(subject), None) if atom.arguments.len() == 2 => {
                    let land = Relation { word: atom.word, subject };
                    if action.needs.contains(&land.say(to, atom.arguments[1 - subject])) {
                        add(&mut self.lands, land);
                        is_open = false;
                    }
                }
                _ => {}
            }
        }
        self.is_open |= is_open;
    }

    /// What an action takes from where its agent stands, or leaves there, is at that place.
    fn read_meeting(&mut self, action: &Schema, at: Relation) {
        for [who, here] in action.needs.iter().filter_map(|atom| at.read(atom)) {
            for atom in action.deletes.iter().filter(|atom| !atom.arguments.contains(&who)) {
                let place = atom.arguments.iter().position(|&each| each == here);
                if let Some(place) = place.filter(|_| self.is_unknown(atom)) {
                    self.positions.push(Relation { word: atom.word, subject: 1 - place });
                }
            }
        }
    }

    /// A thing that leaves its holder goes somewhere, and one that gains a holder comes from somewhere.
    fn new_holding(&self, action: &Schema) -> Option<Relation> {
        let subjects = |atoms: &[Atom]| -> Vec<usize> {
            atoms.iter().filter_map(|atom| Some(self.placing(atom)?[0])).collect()
        };
        let traded = |known: &[Atom], others: &[Atom]| {
            let (moved, settled) = (subjects(known), subjects(others));
            others.iter().filter(|atom| self.is_unknown(atom)).find_map(|atom| {
                let is_it = |thing| moved.contains(thing) && !settled.contains(thing);
                Some(Relation { word: atom.word, subject: atom.arguments.iter().position(is_it)? })
            })
        };
        traded(&action.deletes, &action.adds).or_else(|| traded(&action.adds, &action.deletes))
    }
}

fn add<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}
