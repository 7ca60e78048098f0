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

    /// Of all the minds.
    pub fn sources(&self) -> Vec<&str> {
        self.source_lists().flat_map(|list| strings(Some(list))).collect()
    }

    /// Of the first mind.
    pub fn mind_string(&self, key: &str) -> Option<&str> {
        items(self.table.get("minds")).next()?.get_ref().get(key)?.get_ref().as_str()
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

    /// Of the first mind.
    pub fn with_sources(&self, names: &[&str]) -> String {
        self.spliced(self.source_lists().take(1).map(|old| (old.span(), list(names))).collect())
    }

    /// Sets a key of the first mind to a string, or removes it.
    pub fn with_mind_string(&self, key: &str, value: Option<&str>) -> String {
        let Some(mind) = items(self.table.get("minds")).next() else { return self.text.into() };
        let (text, is_inline) = (self.text, self.text[mind.span()].starts_with('{'));
        let old = mind.get_ref().as_table().and_then(|table| table.get_key_value(key));
        let end_of_line = |at: usize| text[at..].find(['\r', '\n']).map_or(text.len(), |length| at + length);
        let change = match (old, value.map(quoted), mind.get_ref().get("sources")) {
            (Some((_, old)), Some(new), _) => (old.span(), new),
            (Some((name, old)), None, _) if is_inline => {
                let (before, after) =
                    (text[..name.span().start].trim_end(), text[old.span().end..].trim_start());
                match before.strip_suffix(',') {
                    Some(before) => (before.len()..old.span().end, String::new()),
                    None => (before.len()..text.len() - after.trim_start_matches(',').len(), String::new()),
                }
            }
            (Some((name, old)), None, _) => {
                let start = text[..name.span().start].rfind('\n').unwrap_or(0);
                (text[..start].trim_end_matches('\r').len()..end_of_line(old.span().end), String::new())
            }
            (None, Some(new), Some(sources)) => {
                let end = sources.span().end;
                let (at, gap) = if is_inline { (end, ", ") } else { (end_of_line(end), "\n") };
                (at..at, format!("{gap}{key} = {new}"))
            }
            (None, ..) => return text.into(),
        };
        self.spliced(vec![change])
    }

    pub fn with_file_renamed(&self, from: &str, to: &str) -> String {
        let lists = self.source_lists().chain(self.table.get("spare-sources"));
        let switches = || items(self.table.get("switches")).map(Spanned::get_ref);
        let names =
            lists.flat_map(|list| items(Some(list))).chain(switches().filter_map(|it| it.get("file")));
        let plans = items(self.table.get("minds")).filter_map(|mind| mind.get_ref().get("plan"));
        let named = names.chain(plans).filter(|name| name.get_ref().as_str() == Some(from));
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
