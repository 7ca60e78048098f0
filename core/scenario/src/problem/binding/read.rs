//! `[settings.bindings]`: a table for each action, with its verbs under `do` and its test under `until`.

use std::ops::Range;

use planarium_base::{Diagnostics, Span};
use planarium_picture::Thing;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::notation::{Reader, Word};
use super::{Binding, Signature};
use crate::document::manifest::span;
use crate::source::suggest;

type Value<'a> = Spanned<DeValue<'a>>;

/// A step's verbs are all rehearsed when it starts, so they are few.
const MOST_SENTENCES: usize = 20;
const SHAPE: &str = r#"write `[settings.bindings.walk]`, and under it `do = "?who walks to ?where"`"#;

/// By action.
pub fn read(
    manifest: &str,
    actions: &[Signature],
    things: &[Thing],
    diagnostics: &mut Diagnostics,
) -> Vec<Option<Binding>> {
    let mut bindings: Vec<_> = actions.iter().map(|_| None).collect();
    let root = DeTable::parse(manifest).ok();
    let all = root.as_ref().and_then(|root| root.get_ref().get("settings")?.get_ref().get("bindings"));
    for (key, value) in all.and_then(|all| table(all, diagnostics)).into_iter().flatten() {
        // JSHOP2's `!` would need quotes in a key.
        let names = actions.iter().map(|(name, _)| name.trim_start_matches('!'));
        let (name, place) = (key.get_ref().trim_start_matches('!'), span(key.span()));
        let Some(at) = names.clone().position(|each| each.eq_ignore_ascii_case(name)) else {
            diagnostics.warning(place, format!("the domain has no action `{name}`"), suggest(name, names));
            continue;
        };
        if bindings[at].is_some() {
            diagnostics.error(place, format!("`{name}` is bound twice"), "remove one of its bindings");
        }
        bindings[at] = binding(manifest, place, value, Reader { action: &actions[at], things, diagnostics });
    }
    bindings
}

fn table<'a>(value: &'a Value, diagnostics: &mut Diagnostics) -> Option<&'a DeTable<'a>> {
    let table = value.get_ref().as_table();
    if table.is_none() {
        diagnostics.error(span(value.span()), "this should be a table", SHAPE);
    }
    table
}

fn binding(manifest: &str, name: Span, value: &Value, mut reader: Reader) -> Option<Binding> {
    let errors = reader.diagnostics.error_count();
    let mut binding = Binding { span: name, verbs: Vec::new(), tests: Vec::new() };
    for (key, value) in table(value, reader.diagnostics)? {
        let (word, place) = (&**key.get_ref(), span(key.span()));
        if !["do", "until"].contains(&word) {
            let hint = suggest(word, ["do", "until"]);
            reader.diagnostics.error(place, format!("there is no key `{word}` here"), hint);
            continue;
        }
        let sentences = value.get_ref().as_array().map_or(std::slice::from_ref(value), |list| list);
        if sentences.len() > MOST_SENTENCES {
            let hint = format!("write at most {MOST_SENTENCES} sentences");
            reader.diagnostics.error(place, "this list is too long", hint);
        }
        for sentence in sentences.iter().take(MOST_SENTENCES) {
            let place = span(sentence.span());
            match sentence.get_ref().as_str().map(|text| words(manifest, text, sentence.span())) {
                Some(words) if word == "do" => binding.verbs.extend(reader.verb(&words, place)),
                Some(words) => binding.tests.extend(reader.test(&words, place)),
                None => reader.diagnostics.error(place, "this should be a sentence", "put it in \"quotes\""),
            }
        }
    }
    if binding.verbs.is_empty() && reader.diagnostics.error_count() == errors {
        reader.diagnostics.error(name, "this binding has no verb", SHAPE);
    }
    Some(binding)
}

/// Each has its own place, unless escapes make the text differ from what is written.
fn words<'a>(manifest: &str, text: &'a str, written: Range<usize>) -> Vec<Word<'a>> {
    let (start, mut end) = (manifest[written.clone()].find(text).map(|at| written.start + at), 0);
    let word = |word: &'a str| {
        end += text[end..].find(word).unwrap_or_default() + word.len();
        (word, span(start.map_or(written.clone(), |start| start + end - word.len()..start + end)))
    };
    text.split_whitespace().map(word).collect()
}
