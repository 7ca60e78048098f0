//! The facts that hold, in the order in which they were added, with an index and an undo trail.
//!
//! Each fact is linked into one chain for its predicate and one for each of its first arguments. Every
//! chain keeps the order of adding, so a query may walk the shortest. Deleting unlinks a fact, and undoing
//! links it back where it was (Knuth's dancing links). Each costs a constant.

use std::hash::BuildHasher;
use std::ops::Range;

use hashbrown::{HashMap, HashTable};
use rustc_hash::FxBuildHasher;

use crate::print::Atom;
use crate::term::{Term, Terms};

#[derive(Clone, Debug)]
struct Fact {
    name: Term,
    arguments: Range<u32>,
    /// Its own links, and the heads of the chains that it began.
    links: Range<u32>,
    holds: bool,
}

/// A chain is a ring. The link that is its own `head` keeps the chain's length in `fact`.
#[derive(Clone, Copy, Debug)]
struct Link {
    previous: u32,
    next: u32,
    head: u32,
    fact: u32,
}

#[derive(Clone, Copy, Debug)]
pub enum Change {
    Added(u32),
    Deleted(u32),
    /// The fact, as a list.
    Protected(Term),
    Released(Term),
}

#[derive(Clone, Debug, Default)]
pub struct Facts {
    facts: Vec<Fact>,
    arguments: Vec<Term>,
    links: Vec<Link>,
    holding: HashTable<u32>,
    /// By predicate, place and the value there.
    chains: HashMap<(Term, u32, Term), u32, FxBuildHasher>,
    /// How often each is protected.
    protections: HashMap<Term, u32, FxBuildHasher>,
    pub trail: Vec<Change>,
}

/// The places that are indexed and ground. They reach into lists, for facts like `(goal (on a b))`.
fn for_each_key(terms: &Terms, arguments: &[Term], mut visit: impl FnMut(u32, Term)) {
    visit(0, Term::NIL);
    for (position, &argument) in (1..=4).zip(arguments) {
        if argument.is_ground() {
            visit(position * 4, argument);
        }
        let items = std::iter::successors(terms.as_pair(argument), |&(_, rest)| terms.as_pair(rest));
        for (place, (item, _)) in (1..=3).zip(items).filter(|(_, (item, _))| item.is_ground()) {
            visit(position * 4 + place, item);
        }
    }
}

fn hash(name: Term, arguments: &[Term]) -> u64 {
    FxBuildHasher.hash_one((name, arguments))
}

pub fn part<'a, T>(items: &'a [T], range: &Range<u32>) -> &'a [T] {
    &items[range.start as usize..range.end as usize]
}

impl Facts {
    pub fn arguments(&self, fact: u32) -> &[Term] {
        part(&self.arguments, &self.facts[fact as usize].arguments)
    }

    pub fn atom<'a>(&'a self, terms: &'a Terms, fact: u32) -> Atom<'a> {
        Atom { terms, name: self.facts[fact as usize].name, arguments: self.arguments(fact) }
    }

    pub fn iter<'a>(&'a self, terms: &'a Terms) -> impl Iterator<Item = Atom<'a>> {
        (0..).zip(&self.facts).filter(|(_, fact)| fact.holds).map(|(fact, _)| self.atom(terms, fact))
    }

    pub fn find(&self, name: Term, arguments: &[Term]) -> Option<u32> {
        let is_it = |&fact: &u32| self.facts[fact as usize].name == name && self.arguments(fact) == arguments;
        self.holding.find(hash(name, arguments), is_it).copied()
    }

    /// The first link of the shortest chain that has every fact which could match.
    pub fn first(&self, terms: &Terms, name: Term, arguments: &[Term]) -> Option<u32> {
        let (mut least, mut first) = (u32::MAX, None);
        for_each_key(terms, arguments, |place, value| {
            if least > 1 {
                let head = self.chains.get(&(name, place, value)).copied();
                let length = head.map_or(0, |head| self.links[head as usize].fact);
                if length < least {
                    (least, first) = (length, head.and_then(|head| self.next(head)));
                }
            }
        });
        first
    }

    pub fn next(&self, link: u32) -> Option<u32> {
        let Link { next, head, .. } = self.links[link as usize];
        (next != head).then_some(next)
    }

    pub fn fact_at(&self, link: u32) -> u32 {
        self.links[link as usize].fact
    }

    /// False if it held already, and so keeps its place.
    pub fn add(&mut self, terms: &Terms, name: Term, arguments: &[Term]) -> bool {
        if self.find(name, arguments).is_some() {
            return false;
        }
        let [fact, start, links] =
            [self.facts.len(), self.arguments.len(), self.links.len()].map(|n| n as u32);
        self.arguments.extend(arguments);
        for_each_key(terms, arguments, |place, value| {
            let head = *self.chains.entry((name, place, value)).or_insert_with(|| {
                let head = self.links.len() as u32;
                self.links.push(Link { previous: head, next: head, head, fact: 0 });
                head
            });
            self.links.push(Link { previous: self.links[head as usize].previous, next: head, head, fact });
        });
        let (arguments, links) = (start..self.arguments.len() as u32, links..self.links.len() as u32);
        self.facts.push(Fact { name, arguments, links, holds: false });
        self.set(fact, true);
        self.trail.push(Change::Added(fact));
        true
    }

    pub fn delete(&mut self, name: Term, arguments: &[Term]) -> bool {
        let Some(fact) = self.find(name, arguments) else { return false };
        self.set(fact, false);
        self.trail.push(Change::Deleted(fact));
        true
    }

    fn set(&mut self, fact: u32, holds: bool) {
        self.facts[fact as usize].holds = holds;
        for at in self.facts[fact as usize].links.clone() {
            let Link { previous, next, head, .. } = self.links[at as usize];
            if head != at {
                self.links[previous as usize].next = if holds { at } else { next };
                self.links[next as usize].previous = if holds { at } else { previous };
                let length = &mut self.links[head as usize].fact;
                *length = if holds { *length + 1 } else { *length - 1 };
            }
        }
        let hash_of = |&fact: &u32| {
            let Fact { name, arguments, .. } = &self.facts[fact as usize];
            hash(*name, part(&self.arguments, arguments))
        };
        if holds {
            self.holding.insert_unique(hash_of(&fact), fact, hash_of);
        } else if let Ok(entry) = self.holding.find_entry(hash_of(&fact), |&other| other == fact) {
            entry.remove();
        }
    }

    pub fn has_protections(&self) -> bool {
        !self.protections.is_empty()
    }

    pub fn is_protected(&self, fact: Term) -> bool {
        self.protections.contains_key(&fact)
    }

    /// Protections are counted. Releasing a fact that has none does nothing.
    pub fn protect(&mut self, fact: Term, is_added: bool) {
        if is_added || self.is_protected(fact) {
            self.count_protection(fact, is_added);
            self.trail.push(if is_added { Change::Protected(fact) } else { Change::Released(fact) });
        }
    }

    fn count_protection(&mut self, fact: Term, is_added: bool) {
        let count = self.protections.entry(fact).or_default();
        *count = if is_added { *count + 1 } else { *count - 1 };
        if *count == 0 {
            self.protections.remove(&fact);
        }
    }

    /// Takes back all changes but the first `count`.
    pub fn undo(&mut self, terms: &Terms, count: usize) {
        while self.trail.len() > count {
            match self.trail.pop() {
                Some(Change::Added(fact)) => self.forget(terms, fact),
                Some(Change::Deleted(fact)) => self.set(fact, true),
                Some(Change::Protected(fact)) => self.count_protection(fact, false),
                Some(Change::Released(fact)) => self.count_protection(fact, true),
                None => {}
            }
        }
    }

    fn forget(&mut self, terms: &Terms, newest: u32) {
        self.set(newest, false);
        let Some(Fact { name, arguments, links, .. }) = self.facts.pop() else { return };
        let mut at = links.start;
        for_each_key(terms, part(&self.arguments, &arguments), |place, value| {
            if self.links[at as usize].head == at {
                self.chains.remove(&(name, place, value));
                at += 1;
            }
            at += 1;
        });
        self.arguments.truncate(arguments.start as usize);
        self.links.truncate(links.start as usize);
    }

    /// Makes the changes final, and frees the deleted facts once they are the majority.
    pub fn settle(&mut self, terms: &Terms) {
        if self.facts.len() > 2 * self.holding.len() + 16 {
            let mut fresh = Self { protections: std::mem::take(&mut self.protections), ..Self::default() };
            for fact in self.iter(terms) {
                fresh.add(terms, fact.name, fact.arguments);
            }
            *self = fresh;
        }
        self.trail.clear();
    }

    pub fn bytes(&self) -> u64 {
        let words = 8 * self.facts.len() + self.arguments.len() + 4 * self.links.len();
        4 * (words + 6 * self.chains.len() + 3 * self.protections.len() + 2 * self.trail.len()) as u64
    }
}
