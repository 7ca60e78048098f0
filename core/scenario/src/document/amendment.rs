//! Changes a manifest's values in place, so that its comments and layout stay.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::MANIFEST;
use crate::source::Diagnostic;

type Value<'a> = Spanned<DeValue<'a>>;

/// A manifest as it is written. It need only be TOML. Each change gives the whole new text.
pub struct Written<'a> {
    text: &'a str,
    table: DeTable<'a>,
}

impl<'a> Written<'a> {
    pub fn read(text: &'a str) -> Result<Self, Diagnostic> {
        let broken = |_| Diagnostic::in_call(format!("`{MANIFEST}` cannot be read"), "mend its error first");
        Ok(Self { text, table: DeTable::parse(text).map_err(broken)?.into_inner() })
    }

    pub fn string(&self, key: &str) -> Option<&str> {
        self.table.get(key)?.get_ref().as_str()
    }

    pub fn setting(&self, key: &str) -> Option<&str> {
        self.table.get("settings")?.get_ref().get(key)?.get_ref().as_str()
    }

    /// Of all the minds.
    pub fn sources(&self) -> Vec<&str> {
        self.source_lists().flat_map(|list| strings(Some(list))).collect()
    }

    pub fn spares(&self) -> Vec<&str> {
        strings(self.table.get("spare-sources")).collect()
    }

    /// Sets a key outside any table to a value, which is TOML already.
    pub fn with(&self, key: &str, value: &str) -> String {
        if let Some(old) = self.table.get(key) {
            return self.spliced(vec![(old.span(), value.into())]);
        }
        let end = self.table.get("world").map(|world| world.span().end);
        match end.and_then(|end| Some(end + self.text[end..].find('\n')? + 1)) {
            Some(at) => self.spliced(vec![(at..at, format!("{key} = {value}\n"))]),
            None => format!("{key} = {value}\n{}", self.text),
        }
    }

    /// The same in `[settings]`, however that is written.
    pub fn with_setting(&self, key: &str, value: &str) -> String {
        let settings = self.table.get("settings");
        if let Some(old) = settings.and_then(|settings| settings.get_ref().get(key)) {
            return self.spliced(vec![(old.span(), value.into())]);
        }
        let after = |mark: char, new: String| {
            let start = settings?.span().start;
            let at = start + self.text[start..].find(mark)? + 1;
            Some(self.spliced(vec![(at..at, new)]))
        };
        let is_set = |text: &String| {
            let table = DeTable::parse(text).map(Spanned::into_inner);
            table.is_ok_and(|table| table.get("settings").is_some_and(|it| it.get_ref().get(key).is_some()))
        };
        let ways = [
            after('\n', format!("{key} = {value}\n")),
            after('{', format!(" {key} = {value},")),
            Some(format!("{}\n\n[settings]\n{key} = {value}\n", self.text.trim_end())),
        ];
        ways.into_iter()
            .flatten()
            .find(is_set)
            .unwrap_or_else(|| self.with(&format!("settings.{key}"), value))
    }

    /// Of the first mind.
    pub fn with_sources(&self, names: &[&str]) -> String {
        self.spliced(self.source_lists().take(1).map(|old| (old.span(), list(names))).collect())
    }

    pub fn with_file_renamed(&self, from: &str, to: &str) -> String {
        let lists = self.source_lists().chain(self.table.get("spare-sources"));
        let switches = || items(self.table.get("switches")).map(Spanned::get_ref);
        let names =
            lists.flat_map(|list| items(Some(list))).chain(switches().filter_map(|it| it.get("file")));
        let named = names.filter(|name| name.get_ref().as_str() == Some(from));
        let mut changes: Vec<_> = named.map(|name| (name.span(), quoted(to))).collect();
        // A switch in the manifest itself may swap this file for another.
        for piece in switches().flat_map(|switch| [switch.get("on"), switch.get("off")]).flatten() {
            let old = piece.get_ref().as_str().filter(|text| text.contains(&quoted(from)));
            changes.extend(old.map(|old| (piece.span(), quoted(&old.replace(&quoted(from), &quoted(to))))));
        }
        self.spliced(changes)
    }

    fn source_lists(&self) -> impl Iterator<Item = &Value<'a>> {
        items(self.table.get("minds")).filter_map(|mind| mind.get_ref().get("sources"))
    }

    fn spliced(&self, mut changes: Vec<(Range<usize>, String)>) -> String {
        let mut text = self.text.to_owned();
        // From the end, so that the earlier places stay where they are.
        while let Some(last) = (0..changes.len()).max_by_key(|&index| changes[index].0.start) {
            let (place, new) = changes.swap_remove(last);
            text.replace_range(place, &new);
        }
        text
    }
}

fn items<'b, 'a>(list: Option<&'b Value<'a>>) -> impl Iterator<Item = &'b Value<'a>> {
    list.and_then(|list| list.get_ref().as_array()).into_iter().flat_map(|list| list.iter())
}

fn strings<'b>(list: Option<&'b Value<'_>>) -> impl Iterator<Item = &'b str> {
    items(list).filter_map(|item| item.get_ref().as_str())
}

/// As a TOML string.
pub fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for character in text.chars() {
        match character {
            '"' | '\\' => quoted.extend(['\\', character]),
            _ if character.is_control() => quoted += &format!("\\u{:04x}", u32::from(character)),
            _ => quoted.push(character),
        }
    }
    quoted + "\""
}

/// As a TOML list, on one line if it is short.
pub fn list(names: &[&str]) -> String {
    let names: Vec<String> = names.iter().map(|name| quoted(name)).collect();
    if names.len() <= 3 {
        format!("[{}]", names.join(", "))
    } else {
        format!("[\n  {},\n]", names.join(",\n  "))
    }
}
