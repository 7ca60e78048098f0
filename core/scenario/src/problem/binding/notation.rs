//! The sentences of a binding, such as `?c walks to ?to in 3 ticks`.

use planarium_base::{Diagnostics, Span, nearest};
use planarium_picture::{Role, Thing};

use super::{Sentence, Signature, Term, Test, Verb};
use crate::source::suggest;

const VERBS: &[(&str, Verb)] = &[
    ("X walks to Y", Verb::Walks),
    ("X flies to Y", Verb::Flies),
    ("X takes Y", Verb::Takes),
    ("X drops Y", Verb::Drops),
    ("X puts Y on Z", Verb::Puts),
    ("X puts Y in Z", Verb::Puts),
    ("X gives Y to Z", Verb::Puts),
    ("X removes Y", Verb::Removes),
    ("X waits", Verb::Waits),
];

const TESTS: &[(&str, Test)] = &[
    ("X is at Y", Test::IsAt),
    ("X is on Y", Test::IsOn),
    ("X is in Y", Test::IsOn),
    ("X holds Y", Test::Holds),
    ("X is gone", Test::IsGone),
];

const MOST_TICKS: u32 = 1000;

pub type Word<'a> = (&'a str, Span);

pub fn is_blank(word: &str) -> bool {
    matches!(word, "X" | "Y" | "Z")
}

/// What the sentences of one action can speak of.
pub struct Reader<'a> {
    pub action: &'a Signature,
    pub things: &'a [Thing],
    pub diagnostics: &'a mut Diagnostics,
}

impl Reader<'_> {
    pub fn verb(&mut self, words: &[Word], span: Span) -> Option<Sentence<Verb>> {
        let [rest @ .., ("in" | "for", _), (number, place), ("tick" | "ticks", _)] = words else {
            return self.sentence(VERBS, "verb", words, span);
        };
        let ticks = number.parse().ok().filter(|ticks| (1..=MOST_TICKS).contains(ticks));
        if ticks.is_none() {
            let hint = format!("write a whole number from 1 to {MOST_TICKS}");
            self.diagnostics.error(*place, format!("a verb cannot take `{number}` ticks"), hint);
        }
        Some(Sentence { ticks, ..self.sentence(VERBS, "verb", rest, span)? })
    }

    pub fn test(&mut self, words: &[Word], span: Span) -> Option<Sentence<Test>> {
        self.sentence(TESTS, "test", words, span)
    }

    fn sentence<Meaning: Copy>(
        &mut self,
        forms: &[(&'static str, Meaning)],
        noun: &str,
        words: &[Word],
        span: Span,
    ) -> Option<Sentence<Meaning>> {
        let Some(&(form, meaning)) = forms.iter().find(|(form, _)| fits(form, words)) else {
            self.refuse(&forms.iter().map(|(form, _)| *form).collect::<Vec<_>>(), noun, words, span);
            return None;
        };
        Some(Sentence { meaning, form, terms: self.terms(form, words)?, ticks: None, span })
    }

    /// Points at the second word if no form has it, and otherwise shows the forms that do.
    fn refuse(&mut self, forms: &[&str], noun: &str, words: &[Word], span: Span) {
        fn second(form: &str) -> &str {
            form.split(' ').nth(1).unwrap_or_default()
        }
        let listed = |forms: &[&str]| format!("write `{}`", forms.join("`, or `"));
        let (word, place) = words.get(1).copied().unwrap_or(("", span));
        let near = nearest(word, forms.iter().map(|form| second(form)));
        let like: Vec<_> = forms.iter().copied().filter(|form| Some(second(form)) == near).collect();
        let all = || format!("choose from `{}`", forms.join("`, `"));
        let (place, message, hint) = match near {
            Some(near) if near.eq_ignore_ascii_case(word) => {
                (span, format!("these words do not go with `{near}`"), listed(&like))
            }
            Some(near) => (place, format!("there is no {noun} `{word}`"), format!("did you mean `{near}`?")),
            None if is_parameter(word) || word.is_empty() => (span, format!("this is not a {noun}"), all()),
            None => (place, format!("there is no {noun} `{word}`"), all()),
        };
        self.diagnostics.error(place, message, hint);
    }

    fn terms(&mut self, form: &str, words: &[Word]) -> Option<Vec<Term>> {
        let blanks = form.split(' ').zip(words).filter(|(part, _)| is_blank(part));
        let terms: Vec<_> = blanks.map(|(_, &word)| self.term(word)).collect();
        terms.into_iter().collect()
    }

    fn term(&mut self, (word, span): Word) -> Option<Term> {
        let (action, parameters) = self.action;
        let parameters = parameters.iter().map(String::as_str);
        if is_parameter(word) {
            let found = parameters.clone().position(|each| each.eq_ignore_ascii_case(word));
            if found.is_none() {
                let message = format!("`{action}` has no parameter `{word}`");
                self.diagnostics.error(
                    span,
                    message,
                    suggest(word, parameters.filter(|it| is_parameter(it))),
                );
            }
            return found.map(Term::Parameter);
        }
        let names = self.things.iter().filter(|it| it.role != Role::Value).map(|it| &*it.name);
        let found = names.clone().find(|name| name.eq_ignore_ascii_case(word));
        if found.is_none() {
            let hint = suggest(word, parameters.chain(names));
            self.diagnostics.error(span, format!("there is no `{word}` on the stage"), hint);
        }
        found.map(|name| Term::Name(name.into()))
    }
}

fn is_parameter(word: &str) -> bool {
    word.starts_with('?')
}

fn fits(form: &str, words: &[Word]) -> bool {
    form.split(' ').count() == words.len()
        && form
            .split(' ')
            .zip(words)
            .all(|(part, (word, _))| is_blank(part) || part.eq_ignore_ascii_case(word))
}
