//! A word or a list in a tree, and the ways from it to its neighbours.

use std::ops::Range;

use super::roles::{Kind, Role, Use};
use super::tokens::Dialect;
use super::tree::{Entry, Tree};
use crate::Target;
use crate::offsets::Offsets;

#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub tree: &'a Tree,
    pub(super) id: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.tree, other.tree) && self.id == other.id
    }
}

impl<'a> Node<'a> {
    fn entry(self) -> &'a Entry {
        &self.tree.entries[self.id]
    }

    fn at(self, id: usize) -> Self {
        Self { id, ..self }
    }

    pub fn range(self) -> Range<usize> {
        self.entry().range.clone()
    }

    pub fn is_list(self) -> bool {
        self.entry().children.is_some()
    }

    pub fn text(self) -> &'a str {
        &self.tree.text[self.range()]
    }

    /// A word in lower case. Empty for a list.
    pub fn key(self) -> &'a str {
        if self.is_list() { "" } else { &self.tree.lower[self.range()] }
    }

    /// The key of a list's first part.
    pub fn head(self) -> &'a str {
        self.child(0).map_or("", Self::key)
    }

    pub fn children(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        self.entry().children.as_deref().unwrap_or_default().iter().map(move |&id| self.at(id))
    }

    pub fn child(self, at: usize) -> Option<Self> {
        self.entry().children.as_ref()?.get(at).map(|&id| self.at(id))
    }

    pub fn parent(self) -> Self {
        self.at(self.entry().parent)
    }

    /// Among its parent's children.
    pub fn position(self) -> usize {
        self.parent().entry().children.as_ref().map_or(0, |all| all.partition_point(|&id| id < self.id))
    }

    pub fn next(self) -> Option<Self> {
        self.parent().child(self.position() + 1)
    }

    /// From itself up to its definition.
    pub fn lineage(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |node| Some(node.parent())).take_while(|node| node.id != 0)
    }

    pub fn definition(self) -> Self {
        self.lineage().last().unwrap_or(self)
    }

    /// The section that it is in, such as an action, or in JSHOP2 its rule.
    pub fn section(self) -> Self {
        let depth = if self.tree.dialect == Dialect::Pddl { 2 } else { 3 };
        self.lineage().nth(self.lineage().count().saturating_sub(depth)).unwrap_or(self)
    }

    /// Those within it at any depth, in the order of the text.
    pub fn words(self) -> impl Iterator<Item = Self> {
        let last =
            std::iter::successors(Some(self), |node| node.children().next_back()).last().unwrap_or(self);
        (self.id..=last.id).map(move |id| self.at(id)).filter(|node| !node.is_list())
    }

    /// What follows a keyword in this list.
    pub fn property(self, key: &str) -> Option<Self> {
        self.children().skip(1).skip_while(|child| child.key() != key).nth(1)
    }

    pub fn role(self) -> Role {
        self.entry().role.get()
    }

    pub fn mark(self, role: Role) {
        self.entry().role.set(role);
    }

    /// The type after its dash.
    pub fn of(self) -> Option<Self> {
        Some(self.at(self.entry().of.get())).filter(|of| of.id != 0)
    }

    pub fn set_type(self, of: Self) {
        self.entry().of.set(of.id);
    }

    pub fn is_variable(self) -> bool {
        self.key().starts_with('?')
    }

    pub fn is_name(self) -> bool {
        self.key().trim_start_matches('!').starts_with(|first: char| first.is_alphabetic() || first == '_')
            && (self.tree.dialect == Dialect::Pddl || self.key() != "nil")
    }

    /// What it declares for a whole definition, and how good a declaration it is, the best being 0.
    /// A parent type needs no declaration of its own, and JSHOP2 has none for predicates and objects.
    pub fn declares(self) -> Option<(Kind, u8)> {
        let is_loose = self.tree.dialect == Dialect::Jshop2;
        match self.role() {
            Role::Declares(Kind::Variable | Kind::Label) => None,
            Role::Declares(kind) if !self.key().is_empty() => Some((kind, 0)),
            _ if !self.is_name() => None,
            Role::Word(slot) if slot.kinds == [Kind::Type] && self.section().head() == ":types" => {
                (self.key() != "object").then_some((Kind::Type, 1))
            }
            Role::Head(slot)
                if is_loose && slot.kinds == [Kind::Predicate] && slot.keyword(self).is_none() =>
            {
                Some((Kind::Predicate, if slot.usage == Use::Adds { 1 } else { 2 }))
            }
            Role::Term | Role::Datum if is_loose => Some((Kind::Object, 2)),
            _ => None,
        }
    }

    pub fn target(self, kind: Kind) -> Target {
        let extent = Offsets::new(&self.tree.text).extent(self.range());
        Target { file: self.tree.name.clone(), extent, kind: kind.noun(self.tree.dialect) }
    }
}
