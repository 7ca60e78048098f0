//! Carries a renaming into the manifest, whose switches quote the sources and whose settings name things.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use crate::lisp::Renaming;
use crate::offsets::Offsets;
use crate::{Change, Extent, FileChanges};

type Value<'a> = Spanned<DeValue<'a>>;

/// None if nothing changes, or the manifest cannot be read.
pub(crate) fn follow(name: &str, text: &str, renaming: &Renaming) -> Option<FileChanges> {
    let table = DeTable::parse(text).ok()?.into_inner();
    let mut quoting = Vec::new();
    for switch in items(table.get("switches")) {
        let sides = || ["on", "off"].into_iter().filter_map(|key| field(switch, key));
        let file = field(switch, "file").and_then(string).unwrap_or_default();
        let is_touched = |side| string(side).is_some_and(|quoted| renaming.bears_on(file, quoted));
        if sides().any(is_touched) {
            quoting.extend(sides().map(Spanned::span));
        }
    }
    let mut played = items(table.get("minds")).flat_map(|mind| items(field(mind, "sources")));
    if played.any(|file| string(file).is_some_and(|it| renaming.changes_file(it))) {
        let groups = table.get("settings").into_iter().flat_map(entries);
        // Such as `cave = [0, 0]` among the positions, or an action's binding with its sentences.
        for (key, value) in groups.flat_map(|(_, group)| entries(group)) {
            quoting.extend(renaming.is_on_stage().then(|| key.span()));
            if renaming.is_known_to(key.get_ref()) {
                quoting.extend(entries(value).map(|(_, sentences)| sentences.span()));
            }
        }
    }
    let mut places: Vec<Range<usize>> = Vec::new();
    for word in quoting.into_iter().flat_map(|range| words(text, range)) {
        if text[word.clone()].to_lowercase() == renaming.old {
            places.insert(places.partition_point(|place| place.start < word.start), word);
        }
    }
    let mut offsets = Offsets::new(text);
    let change = |place| {
        let Extent { from, to } = offsets.extent(place);
        Change { from, to, insert: renaming.new.clone() }
    };
    let changes: Vec<_> = places.into_iter().map(change).collect();
    (!changes.is_empty()).then(|| FileChanges { file: name.into(), changes })
}

fn items<'a, 'b>(list: Option<&'a Value<'b>>) -> impl Iterator<Item = &'a Value<'b>> {
    list.and_then(|list| list.get_ref().as_array()).into_iter().flat_map(|list| list.iter())
}

fn entries<'a, 'b>(table: &'a Value<'b>) -> impl Iterator<Item = (&'a Spanned<DeString<'b>>, &'a Value<'b>)> {
    table.get_ref().as_table().into_iter().flatten()
}

fn field<'a, 'b>(table: &'a Value<'b>, key: &str) -> Option<&'a Value<'b>> {
    table.get_ref().as_table()?.get(key)
}

fn string<'a>(value: &'a Value) -> Option<&'a str> {
    value.get_ref().as_str()
}

fn words(text: &str, within: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let mut at = within.start;
    let is_apart = |each: char| !each.is_alphanumeric() && !"-_?!:".contains(each);
    text[within].split_inclusive(is_apart).map(move |piece| {
        // The `n` of an escaped line end belongs to no word.
        let start = at + usize::from(text[..at].ends_with('\\') && piece.starts_with(['n', 't']));
        let end = at + piece.trim_end_matches(is_apart).len();
        at += piece.len();
        start..end
    })
}
