//! The definitions of a scenario's files, and what each word in them stands for.

use planarium_base::Descriptor;

use super::node::Node;
use super::roles::{Kind, Role};
use super::tokens::Dialect;
use super::tree::Tree;
use super::variables;

pub struct Project<'a> {
    /// Each with the domain that it is, or is for.
    definitions: Vec<(Node<'a>, Option<Node<'a>>)>,
    pub world: Option<&'a Descriptor>,
    /// The files that a scene names. Its teams share facts and objects by name, whatever their domains.
    pub teams: Vec<&'a str>,
}

#[derive(Clone, Copy)]
pub struct Symbol<'a> {
    pub kind: Kind,
    pub declaration: Option<Node<'a>>,
}

/// The word that names a domain, if this is one.
fn domain_name(definition: Node<'_>) -> Option<Node<'_>> {
    let second = definition.child(1)?;
    Some(second.child(1).unwrap_or(second)).filter(|name| matches!(name.role(), Role::Declares(Kind::Domain)))
}

fn wanted_domain(definition: Node<'_>) -> Option<Node<'_>> {
    match definition.tree.dialect {
        Dialect::Pddl => definition.children().find(|section| section.head() == ":domain")?.child(1),
        Dialect::Jshop2 => definition.child(2),
    }
}

impl<'a> Project<'a> {
    pub fn new(trees: impl Iterator<Item = &'a Tree>, world: Option<&'a Descriptor>) -> Self {
        let all: Vec<Node> =
            trees.flat_map(|tree| tree.root().children()).filter(|it| it.is_list()).collect();
        let named = |(at, &each): (usize, &Node<'a>)| Some((at, each, domain_name(each)?.key()));
        let domains: Vec<_> = all.iter().enumerate().filter_map(named).collect();
        // The one that it names, and among equals the nearest before it.
        let home = |(at, &definition): (usize, &Node<'a>)| {
            if domain_name(definition).is_some() {
                return (definition, Some(definition));
            }
            let wanted = wanted_domain(definition).map(Node::key);
            let found = domains.iter().min_by_key(|it| (Some(it.2) != wanted, it.0 > at, it.0.abs_diff(at)));
            (definition, found.map(|it| it.1))
        };
        Self { definitions: all.iter().enumerate().map(home).collect(), world, teams: Vec::new() }
    }

    pub fn domain(&self, word: Node<'a>) -> Option<Node<'a>> {
        let own = word.definition();
        self.definitions.iter().find(|(each, _)| *each == own)?.1
    }

    /// The word's domain, any other version of it under the same name, and all their problems and goals.
    pub fn family(&self, word: Node<'a>) -> Vec<Node<'a>> {
        let name = |domain: Option<Node<'a>>| domain.and_then(domain_name).map(Node::key);
        let own = name(self.domain(word));
        self.definitions.iter().filter(|(_, domain)| name(*domain) == own).map(|(each, _)| *each).collect()
    }

    /// The definitions of a scene's teams, and the family of a word's domain if that declares it.
    pub fn troupe(&self, word: Node<'a>) -> Vec<Node<'a>> {
        let family =
            if self.domain(word) == Some(word.definition()) { self.family(word) } else { Vec::new() };
        let all = self.definitions.iter().map(|(each, _)| *each);
        all.filter(|each| self.teams.contains(&&*each.tree.name) || family.contains(each)).collect()
    }

    /// The definitions whose names a word can use: its domain, and its own.
    fn sources(&self, word: Node<'a>) -> impl Iterator<Item = Node<'a>> {
        let (own, domain) = (word.definition(), self.domain(word));
        domain.filter(|&domain| domain != own).into_iter().chain([own])
    }

    /// The declaration of a name, as seen from a word.
    pub fn find(&self, from: Node<'a>, kind: Kind, key: &str) -> Option<Node<'a>> {
        if kind == Kind::Label {
            return variables::labels(from).find(|label| label.key() == key);
        }
        let declared = |definition: Node<'a>| {
            let &id = definition.tree.declarations.get(&(definition.id, kind, key.into()))?;
            Some(Node { id, ..definition })
        };
        self.sources(from).find_map(declared)
    }

    /// Every declaration of a kind that a word can use, in the order of the texts. A name may come twice.
    pub fn declared(&self, from: Node<'a>, kind: Kind) -> Vec<Node<'a>> {
        if kind == Kind::Label {
            return variables::labels(from).collect();
        }
        let words = self.sources(from).flat_map(Node::words);
        words.filter(|&word| word != from && word.declares().is_some_and(|it| it.0 == kind)).collect()
    }

    /// None for a keyword, a number, or a word out of place.
    pub fn symbol(&self, word: Node<'a>) -> Option<Symbol<'a>> {
        if word.is_variable() {
            return Some(Symbol { kind: Kind::Variable, declaration: variables::declaration(word) });
        }
        let kinds: &[Kind] = match word.role() {
            Role::Unknown | Role::Declares(Kind::Variable) => return None,
            Role::Declares(kind) => &[kind],
            Role::Term => &[Kind::Object, Kind::Function],
            Role::Datum => &[Kind::Predicate, Kind::Object],
            Role::Word(slot) | Role::Head(slot) | Role::Bare(slot) => slot.kinds,
        };
        let found = kinds.iter().find_map(|&kind| Some((kind, self.find(word, kind, word.key())?)));
        if let Some((kind, declaration)) = found {
            return Some(Symbol { kind, declaration: Some(declaration) });
        }
        let is_keyword = word.role().slot().is_some_and(|slot| slot.keyword(word).is_some());
        kinds
            .first()
            .filter(|_| word.is_name() && !is_keyword)
            .map(|&kind| Symbol { kind, declaration: None })
    }

    /// Whether every object of one type is of the other.
    pub fn is_subtype(&self, from: Node<'a>, child: &'a str, ancestor: &str) -> bool {
        let mut seen = vec![child];
        for at in 0.. {
            let Some(&name) = seen.get(at) else { break };
            for parent in self.find(from, Kind::Type, name).map(types).unwrap_or_default() {
                if !seen.contains(&parent) {
                    seen.push(parent);
                }
            }
        }
        ancestor == "object" || seen.contains(&ancestor)
    }
}

/// Those after a declared name's dash.
pub fn types(name: Node<'_>) -> Vec<&str> {
    match name.of() {
        Some(of) => of.words().map(Node::key).filter(|&key| key != "either").collect(),
        None => vec!["object"],
    }
}
