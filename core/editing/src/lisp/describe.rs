//! Says what a word means, and where it is declared.

use super::node::Node;
use super::project::{Project, Symbol};
use super::roles::{Kind, Role, Use};
use super::tokens::Dialect;
use super::{variables, world};
use crate::offsets::Offsets;
use crate::workspace::nameless;
use crate::{Declined, Hover, Suggestion, Target};

const MOST_LISTED: usize = 8;
const LONGEST_TEXT: usize = 400;

pub fn definition<'a>(project: &Project<'a>, word: Node<'a>) -> Result<Target, Declined> {
    let symbol = project.symbol(word).ok_or_else(nameless)?;
    Ok(declaration(project, word, symbol)?.target(symbol.kind))
}

pub fn declaration<'a>(project: &Project, word: Node, symbol: Symbol<'a>) -> Result<Node<'a>, Declined> {
    symbol.declaration.ok_or_else(|| match world::find(project, symbol.kind, word.key()) {
        Some(_) => {
            Declined::new(format!("`{}` is the world's", word.text()), "the Vocabulary tab describes it")
        }
        None => {
            Declined::new(format!("`{}` is not declared", word.text()), "declare it, or check its spelling")
        }
    })
}

pub fn hover<'a>(project: &Project<'a>, word: Node<'a>) -> Option<Hover> {
    let about = match project.symbol(word) {
        Some(Symbol { kind, declaration: Some(name) }) => {
            Suggestion { notes: notes(project, word, kind, name), ..describe(project, kind, name) }
        }
        Some(Symbol { kind, .. }) => world::find(project, kind, word.key())?,
        None => {
            let keyword = word.role().slot()?.keyword(word)?;
            Suggestion::new(keyword.0, "keyword", keyword.1)
        }
    };
    Some(Hover { extent: Offsets::new(&word.tree.text).extent(word.range()), about })
}

/// `name` is the word that declares it.
pub fn describe(project: &Project, kind: Kind, name: Node) -> Suggestion {
    let typed = |word: Node| match word.of() {
        Some(of) => format!("{} - {}", flat(word), flat(of)),
        None => flat(word),
    };
    let usage = match kind {
        Kind::Predicate | Kind::Function | Kind::Action | Kind::Task | Kind::Method => {
            let parameters = variables::parameters(name);
            let mut text = format!("({}", name.text());
            for (at, &each) in parameters.iter().enumerate() {
                let shares_type = parameters.get(at + 1).is_some_and(|next| next.of() == each.of());
                text += &format!(" {}", if shares_type { flat(each) } else { typed(each) });
            }
            text + ")"
        }
        _ => typed(name),
    };
    let is_commented = kind != Kind::Variable && matches!(name.role(), Role::Declares(_));
    let own = is_commented.then(|| comment(name, kind)).filter(|text| !text.is_empty());
    let help = own.or_else(|| Some(world::find(project, kind, name.key())?.help)).unwrap_or_default();
    Suggestion { usage, ..Suggestion::new(name.text(), kind.noun(name.tree.dialect), &help) }
}

fn flat(node: Node) -> String {
    node.text().split_whitespace().collect::<Vec<_>>().join(" ").chars().take(LONGEST_TEXT).collect()
}

/// The comment that ends a declaration's first line, or else those on the lines just above it.
fn comment(name: Node, kind: Kind) -> String {
    let text = &name.tree.text;
    let start = match (kind, name.tree.dialect) {
        (Kind::Domain, _) => name.definition(),
        (Kind::Action | Kind::Task | Kind::Method | Kind::Goal, _) | (Kind::Predicate, Dialect::Jshop2) => {
            name.section()
        }
        _ => name,
    };
    let (before, after) = text.split_at(start.range().start);
    let mut lines: Vec<&str> =
        after.lines().next().and_then(|line| Some(&line[line.find(';')?..])).into_iter().collect();
    if lines.is_empty() {
        lines.extend(before.rsplit('\n').skip(1).map(str::trim).take_while(|line| line.starts_with(';')));
    }
    let words = lines.iter().rev().flat_map(|line| line.trim_start_matches(';').split_whitespace());
    words.collect::<Vec<_>>().join(" ").chars().take(LONGEST_TEXT).collect()
}

/// Who in the domain does what with a name.
fn notes<'a>(project: &Project<'a>, word: Node<'a>, kind: Kind, name: Node<'a>) -> Vec<String> {
    let mentions =
        project.domain(word).into_iter().flat_map(Node::words).filter(|each| each.key() == name.key());
    let mentions: Vec<_> =
        mentions.filter(|&each| project.symbol(each).is_some_and(|it| it.kind == kind)).collect();
    let by = |verb: &str, usage: Use| {
        let users = mentions.iter().filter(|each| each.role().slot().is_some_and(|slot| slot.usage == usage));
        listed(verb, users.filter_map(|&each| owner(each)))
    };
    let is_derived = || {
        mentions.iter().any(|each| {
            matches!(each.section().head(), ":derived" | ":-")
                && each.section().child(1) == Some(each.parent())
        })
    };
    let fixed = || match world::find(project, kind, name.key()) {
        Some(_) => "The world says when it holds.".into(),
        None if is_derived() => "It is derived from other facts.".into(),
        None => "No action changes it.".to_owned(),
    };
    let notes = match kind {
        Kind::Predicate => match [by("Added by", Use::Adds), by("Deleted by", Use::Deletes)] {
            [None, None] => vec![Some(fixed()), by("Tested by", Use::Reads)],
            [adds, deletes] => vec![adds, deletes, by("Tested by", Use::Reads)],
        },
        Kind::Function => vec![by("Changed by", Use::Changes), by("Read by", Use::Reads)],
        Kind::Action | Kind::Task => vec![by("Done by", Use::Decomposes), by("A subtask of", Use::Calls)],
        Kind::Type => {
            let is_member = |object: &Node<'a>| {
                super::project::types(*object).iter().any(|of| project.is_subtype(word, of, name.key()))
            };
            let objects = project.declared(word, Kind::Object);
            vec![listed("It includes", objects.into_iter().filter(is_member).map(Node::text))]
        }
        _ => Vec::new(),
    };
    notes.into_iter().flatten().collect()
}

/// The name of the action, method or rule that a word is in.
fn owner(word: Node<'_>) -> Option<&str> {
    let name = word.section().child(1)?;
    Some(name.child(0).unwrap_or(name).text())
}

fn listed<'a>(opening: &str, names: impl Iterator<Item = &'a str>) -> Option<String> {
    let mut shown: Vec<String> = Vec::new();
    for name in names.map(|name| format!("`{name}`")) {
        if shown.len() == MOST_LISTED && !shown.contains(&name) {
            shown.push("more".into());
            break;
        } else if !shown.contains(&name) {
            shown.push(name);
        }
    }
    let last = shown.pop()?;
    let others = if shown.is_empty() { String::new() } else { shown.join(", ") + " and " };
    Some(format!("{opening} {others}{last}."))
}
