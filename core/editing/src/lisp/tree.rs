//! The tree of a text that may be half typed. Building it takes linear time.
//!
//! Where parentheses do not balance, keywords say how deep they belong: `(:action` ends whatever came
//! before it, and `:effect` is a part of the last section. So a fault spoils only the part that it is in.

use std::cell::Cell;
use std::collections::HashMap;
use std::ops::Range;

use planarium_base::limits::LIST_DEPTH;

use super::node::Node;
use super::roles::{Kind, Role};
use super::tokens::{Dialect, tokens};
use super::{jshop2, pddl};

pub struct Tree {
    pub name: String,
    pub text: String,
    /// With the same offsets.
    pub(super) lower: String,
    pub dialect: Dialect,
    pub is_balanced: bool,
    /// In the order of the text. The first is a list of all the definitions.
    pub(super) entries: Vec<Entry>,
    /// The word that declares a name, by the entry of its definition.
    pub(super) declarations: HashMap<(usize, Kind, String), usize>,
}

pub(super) struct Entry {
    pub range: Range<usize>,
    pub parent: usize,
    /// None for a word.
    pub children: Option<Vec<usize>>,
    pub role: Cell<Role>,
    /// The entry of the type that a name is declared with, or 0.
    pub of: Cell<usize>,
}

impl Tree {
    /// A `caret` that touches no word gets an empty one, whose role says what could be typed there.
    pub fn read(name: &str, text: &str, caret: Option<usize>) -> Self {
        let dialect = Dialect::of(text);
        let mut tokens: Vec<_> = tokens(text, Some(dialect)).collect();
        if let Some(caret) = caret {
            let is_touched = |it: &Range<usize>| match text.as_bytes()[it.start] {
                b'(' | b')' => false,
                b';' => it.start < caret && caret <= it.end,
                _ => it.start <= caret && caret <= it.end,
            };
            if !tokens.iter().any(is_touched) {
                tokens.insert(tokens.partition_point(|it| it.start < caret), caret..caret);
            }
        }
        tokens.retain(|token| !text[token.clone()].starts_with(';'));
        let (lower, is_balanced) = (lowered(text), imbalance(text, &tokens).is_none());
        let entries = nest(&lower, &tokens, (!is_balanced).then_some(dialect));
        let (name, text, declarations) = (name.into(), text.into(), HashMap::new());
        let mut tree = Self { name, text, lower, dialect, is_balanced, entries, declarations };
        for definition in tree.root().children() {
            match dialect {
                Dialect::Pddl => pddl::definition(definition),
                Dialect::Jshop2 => jshop2::definition(definition),
            }
        }
        tree.declarations = tree.find_declarations();
        tree
    }

    pub fn root(&self) -> Node<'_> {
        Node { tree: self, id: 0 }
    }

    /// The word that holds this offset, or ends there.
    pub fn word_at(&self, at: usize) -> Option<Node<'_>> {
        let end = self.entries.partition_point(|entry| entry.range.start <= at);
        let mut nearest = (end.saturating_sub(3)..end).rev().map(|id| Node { tree: self, id });
        nearest.find(|node| !node.is_list() && at <= node.range().end)
    }

    fn find_declarations(&self) -> HashMap<(usize, Kind, String), usize> {
        let mut found = HashMap::new();
        for definition in self.root().children() {
            for word in definition.words() {
                let Some((kind, rank)) = word.declares() else { continue };
                let first = found.entry((definition.id, kind, word.key().to_owned())).or_insert(word.id);
                if (Node { tree: self, id: *first }).declares().is_some_and(|(_, other)| rank < other) {
                    *first = word.id;
                }
            }
        }
        found
    }
}

/// Leaves alone the few letters whose lower case is of another length.
fn lowered(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let lower =
        |it: char| it.to_lowercase().next().filter(|low| low.len_utf8() == it.len_utf8()).unwrap_or(it);
    text.chars().map(lower).collect()
}

/// The offset of a parenthesis that has no partner, or lies too deep.
pub fn imbalance(text: &str, tokens: &[Range<usize>]) -> Option<usize> {
    let mut open = Vec::new();
    for token in tokens {
        match &text[token.clone()] {
            "(" if open.len() == LIST_DEPTH => return Some(token.start),
            "(" => open.push(token.start),
            ")" if open.pop().is_none() => return Some(token.start),
            _ => {}
        }
    }
    open.pop()
}

/// Keywords move the depth only if there is a dialect to `mend` by.
fn nest(text: &str, tokens: &[Range<usize>], mend: Option<Dialect>) -> Vec<Entry> {
    let entry =
        |range, parent, children| Entry { range, parent, children, role: Cell::default(), of: Cell::new(0) };
    let (mut entries, mut open) = (vec![entry(0..text.len(), 0, Some(Vec::new()))], vec![0]);
    let word = |at: usize| tokens.get(at).map_or("", |token| &text[token.clone()]);
    for (at, token) in tokens.iter().enumerate() {
        let depth = match mend {
            Some(Dialect::Pddl) => pddl::depth_of(word(at.wrapping_sub(1)), word(at), word(at + 1)),
            Some(Dialect::Jshop2) => jshop2::depth_of(word(at), word(at + 1)),
            None => None,
        };
        if let Some(depth) = depth {
            open.truncate(depth + 1);
            // Opens again what was closed too early.
            while open.len() <= depth {
                let last = entries[open[open.len() - 1]].children.iter().flatten().next_back().copied();
                let Some(list) = last.filter(|&last| entries[last].children.is_some()) else { break };
                open.push(list);
            }
        }
        let (parent, id) = (open[open.len() - 1], entries.len());
        match word(at) {
            ")" if parent == 0 => {}
            "(" if open.len() > LIST_DEPTH => {}
            ")" => {
                entries[parent].range.end = token.end;
                open.pop();
            }
            other => {
                entries.push(entry(token.clone(), parent, (other == "(").then(Vec::new)));
                entries[parent].children.get_or_insert_default().push(id);
                open.extend((other == "(").then_some(id));
            }
        }
    }
    // A list that is never closed ends with its last part.
    for id in (1..entries.len()).rev() {
        let (end, parent) = (entries[id].range.end, entries[id].parent);
        entries[parent].range.end = entries[parent].range.end.max(end);
    }
    entries
}
