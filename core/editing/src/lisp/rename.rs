//! Renames a symbol wherever it is meant, and nowhere else.
//!
//! Invariant: every word stands for the same thing afterwards. A name that would break that is declined.

use planarium_base::LineIndex;

use super::describe::declaration;
use super::node::Node;
use super::project::{Project, Symbol};
use super::roles::Kind;
use super::tokens::Dialect;
use super::{jshop2_words, pddl_words, variables, world};
use crate::offsets::Offsets;
use crate::workspace::nameless;
use crate::{Change, Declined, Extent, FileChanges};

pub struct Renaming<'a> {
    pub kind: Kind,
    /// In lower case.
    pub old: &'a str,
    pub new: String,
    /// In the order of the files and their texts.
    words: Vec<Node<'a>>,
}

pub fn renamable<'a>(project: &Project<'a>, word: Node<'a>) -> Result<Symbol<'a>, Declined> {
    let symbol = project.symbol(word).ok_or_else(nameless)?;
    let name = declaration(project, word, symbol)?;
    if project.world.is_some_and(|it| !it.is_open) && world::find(project, symbol.kind, word.key()).is_some()
    {
        let message = format!("the world knows `{}` by that name", word.text());
        return Err(Declined::new(message, "under another, the two would no longer be connected"));
    }
    if matches!((symbol.kind, word.key()), (Kind::Function, "total-cost") | (Kind::Type, "object")) {
        return Err(Declined::new(format!("`{}` is PDDL's own name", word.text()), "planners look for it"));
    }
    if let Some(broken) = reach(project, symbol.kind, name).iter().find(|part| !part.tree.is_balanced) {
        let message = format!("the parentheses of `{}` do not balance", broken.tree.name);
        return Err(Declined::new(message, "mend them first, so that no use is missed"));
    }
    Ok(symbol)
}

pub fn rename<'a>(project: &Project<'a>, word: Node<'a>, typed: &str) -> Result<Renaming<'a>, Declined> {
    let symbol = renamable(project, word)?;
    let (kind, name) = (symbol.kind, declaration(project, word, symbol)?);
    let (new, reach) = (spelt(word, kind, typed)?, reach(project, kind, name));
    let all = || reach.iter().flat_map(|part| part.words());
    let is_it = |each: &Node<'a>| {
        let is_same =
            |other: Symbol| other.kind == kind && (kind != Kind::Variable || other.declaration == Some(name));
        each.key() == word.key() && project.symbol(*each).is_some_and(is_same)
    };
    let words: Vec<_> = all().filter(is_it).collect();
    let key = new.to_lowercase();
    let rival = match kind {
        _ if key == word.key() => None,
        // One would hide the other, whichever is declared further in.
        Kind::Variable => {
            let seen = words.iter().flat_map(|&each| variables::visible(each)).find(|each| each.key() == key);
            let seeing = || all().find(|&each| each.key() == key && variables::visible(each).contains(&name));
            seen.or_else(seeing).map(|rival| (kind, rival))
        }
        _ => reach.iter().find_map(|&part| {
            kind.rivals().into_iter().find_map(|kind| Some((kind, project.find(part, kind, &key)?)))
        }),
    };
    if let Some((kind, rival)) = rival {
        let line = LineIndex::new(&rival.tree.text).line(rival.range().start as u32);
        let message = format!("the {} `{}` has that name", kind.noun(word.tree.dialect), rival.text());
        return Err(Declined::new(
            message,
            format!("it is on line {line} of `{}`; choose another", rival.tree.name),
        ));
    }
    Ok(Renaming { kind, old: word.key(), new, words })
}

/// The parts in which a declared name can be used.
fn reach<'a>(project: &Project<'a>, kind: Kind, name: Node<'a>) -> Vec<Node<'a>> {
    match kind {
        Kind::Variable | Kind::Label => vec![name.section()],
        Kind::Object | Kind::Predicate | Kind::Function if project.teams.contains(&&*name.tree.name) => {
            project.troupe(name)
        }
        _ if project.domain(name) == Some(name.definition()) => project.family(name),
        _ => vec![name.definition()],
    }
}

/// The new name, which keeps the old one's `?` or `!` unless it is given its own.
fn spelt(old: Node, kind: Kind, typed: &str) -> Result<String, Declined> {
    let is_sigil = |each: char| old.key().starts_with(each) && "?!".contains(each);
    let (typed, dialect) = (typed.trim(), old.tree.dialect);
    let stem = typed.trim_start_matches(is_sigil);
    let is_in_name = |each: char| each.is_alphanumeric() || "-_".contains(each);
    if !stem.starts_with(char::is_alphabetic) || !stem.chars().all(is_in_name) {
        let hint = "start with a letter, and go on with letters, digits, `-` and `_`";
        return Err(Declined::new("that cannot be a name", hint));
    }
    let sigil = &old.key()[..old.key().len() - old.key().trim_start_matches(is_sigil).len()];
    let new = if stem == typed || kind == Kind::Variable { format!("{sigil}{stem}") } else { typed.into() };
    let (slots, others): (&[_], &[_]) = match dialect {
        Dialect::Pddl => {
            use pddl_words::*;
            (&[&CONDITION, &EFFECT, &METRIC, &SUBTASK, &TYPE, &DEFINITION], &["number", "total-cost"])
        }
        Dialect::Jshop2 => (&[&jshop2_words::CONDITION, &jshop2_words::DEFINITION], &["nil"]),
    };
    let mut reserved =
        slots.iter().flat_map(|slot| slot.keywords()).map(|it| it.0).chain(others.iter().copied());
    if reserved.any(|word| word.eq_ignore_ascii_case(&new)) {
        return Err(Declined::new(format!("`{new}` is a word of the language"), "choose another name"));
    }
    Ok(new)
}

impl Renaming<'_> {
    pub fn changes(&self) -> Vec<FileChanges> {
        let of_file = |words: &[Node]| {
            let (tree, mut offsets) = (words[0].tree, Offsets::new(&words[0].tree.text));
            let change = |word: &Node| {
                let Extent { from, to } = offsets.extent(word.range());
                Change { from, to, insert: self.new.clone() }
            };
            FileChanges { file: tree.name.clone(), changes: words.iter().map(change).collect() }
        };
        self.words.chunk_by(|one, next| one.tree.name == next.tree.name).map(of_file).collect()
    }

    pub fn is_old(&self, word: &str) -> bool {
        word.to_lowercase() == self.old
    }

    pub fn changes_file(&self, file: &str) -> bool {
        self.words.iter().any(|word| word.tree.name == file)
    }

    /// Whether a picture's hints can name it.
    pub fn is_on_stage(&self) -> bool {
        matches!(self.kind, Kind::Object | Kind::Type | Kind::Action)
    }

    /// Whether the sentences of this action's binding can name it.
    pub fn is_known_to(&self, action: &str) -> bool {
        let name = || self.words.first()?.section().child(1).map(|name| name.child(0).unwrap_or(name).key());
        self.kind == Kind::Object || (self.kind == Kind::Variable && name() == Some(&action.to_lowercase()))
    }

    /// Whether the old name would mean the renamed thing in this passage of a file.
    pub fn bears_on(&self, file: &str, passage: &str) -> bool {
        let Some(first) = self.words.iter().find(|word| word.tree.name == file) else { return false };
        let scope = if matches!(self.kind, Kind::Variable | Kind::Label) {
            first.section()
        } else {
            first.tree.root()
        };
        let Some(start) = scope.text().find(passage).map(|at| at + scope.range().start) else { return false };
        // A namesake of another kind in the passage must keep its name.
        let quoted =
            scope.words().filter(|word| (start..start + passage.len()).contains(&word.range().start));
        quoted.filter(|word| word.key() == self.old).all(|word| self.words.contains(&word))
    }
}
