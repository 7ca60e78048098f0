//! What could stand in a word's place, likeliest first.

use super::node::Node;
use super::project::{Project, types};
use super::roles::{Keyword, Kind, Role, Slot};
use super::tokens::Dialect;
use super::{variables, world};
use crate::Suggestion;

/// A definition may have many of these, and one of any other section.
const REPEATED: [&str; 6] = [":action", ":task", ":method", ":derived", ":operator", ":-"];

/// Describing a name takes time, so that waits until it is known to be shown.
pub enum Offer<'a> {
    Keyword(&'static Keyword),
    Declared(Kind, Node<'a>),
    /// The world's, to be declared here.
    Declaration(Box<Suggestion>),
    /// The world's, to be used here.
    Worldly(Box<Suggestion>),
}

impl Offer<'_> {
    pub fn name(&self) -> &str {
        match self {
            Self::Keyword(keyword) => keyword.0,
            Self::Declared(_, name) => name.text(),
            Self::Declaration(about) | Self::Worldly(about) => &about.name,
        }
    }
}

pub fn offers<'a>(project: &Project<'a>, word: Node<'a>) -> Vec<Offer<'a>> {
    match word.role() {
        Role::Word(slot) | Role::Head(slot) | Role::Bare(slot) => of_slot(project, word, slot),
        Role::Term | Role::Datum => arguments(project, word),
        Role::Declares(kind) => {
            let is_new = |it: &Suggestion| {
                project.find(word, kind, &it.name.to_lowercase()).is_none_or(|it| it == word)
            };
            world::all(project, kind)
                .into_iter()
                .filter(is_new)
                .map(|it| Offer::Declaration(it.into()))
                .collect()
        }
        Role::Unknown => Vec::new(),
    }
}

fn of_slot<'a>(project: &Project<'a>, word: Node<'a>, slot: &Slot) -> Vec<Offer<'a>> {
    let mut offers = Vec::new();
    for &kind in slot.kinds {
        offers.extend(project.declared(word, kind).into_iter().map(|name| Offer::Declared(kind, name)));
    }
    let place = if matches!(word.role(), Role::Head(_)) { word.parent() } else { word };
    let is_of_goals = word.definition().child(1).is_some_and(|header| header.head() == "goals");
    let is_spent = |key: &str| {
        let is_section = !matches!(word.role(), Role::Word(_));
        let may_repeat = !slot.kinds.is_empty() || REPEATED.contains(&key) || (is_of_goals && key == ":goal");
        let is_it = |other: Node| {
            other != place
                && other.position() > 0
                && key == if is_section { other.head() } else { other.key() }
        };
        key.starts_with(':') && !(is_section && may_repeat) && place.parent().children().any(is_it)
    };
    offers.extend(slot.keywords().filter(|keyword| !is_spent(keyword.0)).map(Offer::Keyword));
    for &kind in slot.kinds {
        offers.extend(world::all(project, kind).into_iter().map(|it| Offer::Worldly(it.into())));
    }
    offers
}

/// The variables and objects that fit the parameter, by the reader's rule: a variable does if some of its
/// values do.
fn arguments<'a>(project: &Project<'a>, word: Node<'a>) -> Vec<Offer<'a>> {
    let parameter = || {
        let head = word.parent().child(0).filter(|_| word.tree.dialect == Dialect::Pddl)?;
        variables::parameters(project.symbol(head)?.declaration?)
            .get(word.position().checked_sub(1)?)
            .copied()
    };
    let wanted = parameter().map_or(vec!["object"], types);
    let is_below = |of: &'a str| wanted.iter().any(|wanted| project.is_subtype(word, of, wanted));
    let is_above = |of: &str| wanted.iter().any(|wanted| project.is_subtype(word, wanted, of));
    let fits =
        |name: &Node<'a>| *name != word && types(*name).into_iter().any(|of| is_below(of) || is_above(of));
    let mut offers: Vec<_> = variables::visible(word)
        .into_iter()
        .filter(fits)
        .map(|it| Offer::Declared(Kind::Variable, it))
        .collect();
    // Thousands of objects may share one type.
    for group in project.declared(word, Kind::Object).chunk_by(|one, next| one.of() == next.of()) {
        if types(group[0]).into_iter().any(is_below) {
            offers.extend(group.iter().map(|&name| Offer::Declared(Kind::Object, name)));
        }
    }
    let is_wanted = |it: &Suggestion| wanted.iter().any(|of| world::is_a(project, &it.name, of));
    offers.extend(
        world::all(project, Kind::Object).into_iter().filter(is_wanted).map(|it| Offer::Worldly(it.into())),
    );
    offers
}
