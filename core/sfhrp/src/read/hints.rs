//! Wording that several errors share.

use planarium_base::{Hint, nearest};

const MOST_LISTED: usize = 12;

/// What to write instead of an unknown name: the nearest known one, or else the choice.
pub fn instead_of<'a>(name: &str, known: impl IntoIterator<Item = &'a str>, plural: &str) -> Hint {
    let known: Vec<_> = known.into_iter().collect();
    let longer = known.iter().copied().find(|whole| ends_in(whole, name));
    if let Some(near) = longer.or_else(|| nearest(name, known.iter().copied())) {
        return Hint::did_you_mean(name, near);
    }
    let mut listed: Vec<_> = known.iter().take(MOST_LISTED).map(|name| format!("`{name}`")).collect();
    if known.len() > MOST_LISTED {
        listed.push(format!("{} more", known.len() - MOST_LISTED));
    }
    match listed.len() {
        0 => format!("there are no {plural} to choose from"),
        1 => format!("the only choice is {}", listed[0]),
        _ => format!("the {plural} are {}", series(&listed, "and")),
    }
    .into()
}

/// Whether a name is another with a prefix such as `COND_` left out.
pub fn ends_in(whole: &str, end: &str) -> bool {
    let parts = whole.len().checked_sub(end.len()).and_then(|at| whole.split_at_checked(at));
    parts.is_some_and(|(prefix, rest)| prefix.ends_with('_') && rest.eq_ignore_ascii_case(end))
}

/// `a, b and c`.
pub fn series(items: &[String], conjunction: &str) -> String {
    match items {
        [first @ .., last] if !first.is_empty() => format!("{} {conjunction} {last}", first.join(", ")),
        _ => items.concat(),
    }
}

/// `1 operand`, `2 operands`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// An `action` or an `elem` in full.
pub(super) fn written_out<'a>(
    element: &str,
    name: &str,
    arguments: impl IntoIterator<Item = &'a str>,
) -> String {
    let parameters: String = arguments.into_iter().map(|each| format!("<param>{each}</param>")).collect();
    format!("<{element}><type>{name}</type>{parameters}</{element}>")
}
