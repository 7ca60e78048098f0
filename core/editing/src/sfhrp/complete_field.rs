//! Completion in the fields "If" and "Do".

use planarium_base::Descriptor;
use planarium_base::descriptor::WordKind;

use super::lexer::{self, Kind, Token, quoted, word_at};
use super::{Field, glossary, words};
use crate::offsets::{Offsets, byte_at};
use crate::{Completion, Suggestion};

/// Only what contains the word typed so far, best first. None if nothing does.
pub fn complete_field(
    field: Field,
    typed: &str,
    at: u32,
    world: Option<&Descriptor>,
    plans: &[String],
) -> Option<Completion> {
    let kind = match field {
        Field::Condition => WordKind::Fact,
        Field::Does => WordKind::Action,
        _ => return None,
    };
    let at = byte_at(typed, at);
    let word = word_at(typed, at);
    let mut before = lexer::tokens(&typed[..word.start]);
    before.pop();
    let calls = || {
        let has_brackets = typed[word.end..].starts_with('(');
        words::words(world, kind).into_iter().map(move |(word, parameters)| {
            let name = quoted(&word.name);
            if parameters == 0 || has_brackets {
                word.writing(name, "")
            } else {
                word.writing(name + "(", ")")
            }
        })
    };
    let operator = |name, help| Suggestion::new(name, "operator", help).writing(format!("{name} "), "");
    let plan = |id: &String| Suggestion::new(id, "plan", glossary::PLAN).writing(quoted(id), "");
    let fitting: Vec<_> = match (open_call(&before), kind, before.last().map(|token| token.kind)) {
        (Some((name, argument)), ..) => words::arguments(world, kind, name, argument),
        (_, WordKind::Fact, Some(Kind::Name | Kind::Close | Kind::Always)) => {
            let is_apart = typed[..word.start].ends_with(char::is_whitespace);
            is_apart.then(|| vec![operator("and", "both must hold"), operator("or", "either may hold")])?
        }
        (_, WordKind::Fact, _) => calls().chain([operator("not", "what follows must not hold")]).collect(),
        (_, _, Some(Kind::Plan)) => plans.iter().map(plan).collect(),
        (_, _, Some(Kind::Comma)) => calls().collect(),
        (_, _, None) => {
            let [_, (call, help), endings @ ..] = glossary::EXECS;
            let endings = endings.map(|(name, help)| Suggestion::new(name, "ending", help));
            calls().chain([operator(call, help)]).chain(endings).collect()
        }
        _ => return None,
    };

    let sought = typed[word.start..at].to_lowercase();
    let mut ranks = [const { Vec::new() }; 3];
    for suggestion in fitting {
        let name = suggestion.name.to_lowercase();
        if let Some(found) = name.find(&sought) {
            ranks[usize::from(name != sought) + usize::from(found > 0)].push(suggestion);
        }
    }
    Completion::new(Offsets::new(typed).extent(word), ranks.concat(), world)
}

/// The name whose arguments are being typed, and how many are finished.
fn open_call<'a>(tokens: &[Token<'a>]) -> Option<(&'a str, usize)> {
    let bracket = tokens.iter().rposition(|token| matches!(token.kind, Kind::Open | Kind::Close))?;
    let name =
        tokens[..bracket].last().filter(|it| it.kind == Kind::Name && tokens[bracket].kind == Kind::Open)?;
    Some((name.text, tokens[bracket..].iter().filter(|token| token.kind == Kind::Comma).count()))
}
