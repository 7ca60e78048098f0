//! Completion: narrows the offers to those that match what is typed, and says what each would write.

use std::collections::HashSet;

use super::describe::describe;
use super::node::Node;
use super::offers::{Offer, offers};
use super::project::Project;
use super::roles::{Kind, Role};
use super::variables;
use crate::offsets::Offsets;
use crate::{Completion, Suggestion};

/// Nobody scrolls further, and each letter that is typed asks again.
const MOST_SHOWN: usize = 100;

pub fn complete<'a>(project: &Project<'a>, word: Node<'a>, caret: usize) -> Option<Completion> {
    let typed = &word.key()[..caret - word.range().start];
    let (mut ranks, mut seen) = ([const { Vec::new() }; 3], HashSet::new());
    for offer in offers(project, word) {
        let name = offer.name().to_lowercase();
        let Some(found) = name.find(typed) else { continue };
        // A sigil need not be typed.
        let is_start = found == 0 || name.trim_start_matches([':', '?', '!']).starts_with(typed);
        let rank = usize::from(name != typed) + usize::from(!is_start);
        if ranks[rank].len() < MOST_SHOWN && seen.insert(name) {
            ranks[rank].push(offer);
        }
    }
    let shown = ranks.into_iter().flatten().take(MOST_SHOWN);
    let suggestions = shown.map(|offer| suggestion(project, word, offer)).collect();
    Completion::new(Offsets::new(&word.tree.text).extent(word.range()), suggestions, project.world)
}

fn suggestion<'a>(project: &Project<'a>, word: Node<'a>, offer: Offer<'a>) -> Suggestion {
    // What is written already is not written again.
    let is_unfinished = match word.role() {
        Role::Bare(_) => true,
        Role::Head(_) => word.next().is_none(),
        _ => word.next().is_none_or(|next| next.key().starts_with(':') && next.key() != ":parameters"),
    };
    let (about, rest) = match offer {
        Offer::Keyword(keyword) => (Suggestion::new(keyword.0, "keyword", keyword.1), keyword.2.into()),
        Offer::Declaration(about) if is_unfinished => return *about,
        Offer::Declaration(about) | Offer::Worldly(about) => {
            let name = about.name.clone();
            (about.writing(name, ""), String::new())
        }
        Offer::Declared(kind, name) => {
            // In JSHOP2 the first use of a predicate need not be the one that says most.
            let name = project.find(word, kind, name.key()).filter(|&it| it != word).unwrap_or(name);
            let takes_arguments =
                matches!(kind, Kind::Predicate | Kind::Function | Kind::Action | Kind::Task);
            (describe(project, kind, name), if takes_arguments { blanks(name) } else { String::new() })
        }
    };
    let name = about.name.replace('{', "\\{").replace('}', "\\}");
    let template = match word.role() {
        Role::Bare(_) => Some(format!("({name}{rest})")),
        _ => (is_unfinished && !rest.is_empty()).then(|| name + &rest),
    };
    Suggestion { template, ..about }
}

fn blanks(name: Node) -> String {
    let blank = |(number, parameter): (usize, Node)| {
        let is_plain = parameter.is_variable() && !parameter.key().contains(['{', '}']);
        format!(" ${{{number}:{}}}", if is_plain { parameter.text() } else { "?x" })
    };
    (1..).zip(variables::parameters(name)).map(blank).collect()
}
