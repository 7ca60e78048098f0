//! Changes a manifest's values in place, so that its comments and layout stay.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{MANIFEST, Scenario};
use crate::source::Diagnostic;

pub type Value<'a> = Spanned<DeValue<'a>>;

/// A manifest as it is written. It need only be TOML. Each change gives the whole new text.
pub struct Written<'a> {
    text: &'a str,
    table: DeTable<'a>,
}

impl Scenario {
    pub(crate) fn written(&self) -> Result<Written<'_>, Diagnostic> {
        let none = || Diagnostic::in_call("this scenario has no files", "it needs a manifest");
        Written::read(&self.files.first().ok_or_else(none)?.text)
    }
}

impl<'a> Written<'a> {
    pub fn read(text: &'a str) -> Result<Self, Diagnostic> {
        let broken = |_| Diagnostic::in_call(format!("`{MANIFEST}` cannot be read"), "mend its error first");
        Ok(Self { text, table: DeTable::parse(text).map_err(broken)?.into_inner() })
    }

    pub fn get(&self, key: &str) -> Option<&Value<'a>> {
        self.table.get(key)
    }

    /// One of the tables that start with `[[name]]`.
    pub fn entry(&self, name: &str, index: usize) -> Option<&Value<'a>> {
        items(self.get(name)).nth(index)
    }

    pub fn string(&self, key: &str) -> Option<&str> {
        self.table.get(key)?.get_ref().as_str()
    }

    pub fn setting(&self, key: &str) -> Option<&str> {
        self.table.get("settings")?.get_ref().get(key)?.get_ref().as_str()
    }

    /// Of a setting's key, and of its value.
    pub fn setting_places(&self, key: &str) -> Option<(Range<usize>, Range<usize>)> {
        let (key, value) = self.table.get("settings")?.get_ref().as_table()?.get_key_value(key)?;
        Some((key.span(), value.span()))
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
            Some(format!("{}\n{key} = {value}\n", self.text.trim_end())),
            Some(format!("{}\n\n[settings]\n{key} = {value}\n", self.text.trim_end())),
        ];
        ways.into_iter()
            .flatten()
            .find(is_set)
            .unwrap_or_else(|| self.with(&format!("settings.{key}"), value))
    }

    /// Sets a key in one of the tables that start with `[[name]]`. None removes it, with its line.
    pub fn with_in(
        &self,
        name: &str,
        index: usize,
        key: &str,
        value: Option<String>,
    ) -> Result<String, Diagnostic> {
        let old = self.entry(name, index).and_then(|entry| entry.get_ref().get(key));
        let change = match (old, value) {
            (None, None) => return Ok(self.text.into()),
            (Some(old), Some(value)) if old.get_ref().as_str().is_some_and(|it| quoted(it) == value) => {
                return Ok(self.text.into());
            }
            (Some(old), Some(value)) => (old.span(), value),
            (Some(old), None) => {
                self.extent(name, index)?;
                let before = self.text[..old.span().start].rfind('\n').unwrap_or(0);
                (self.end_of_line(before)..self.end_of_line(old.span().end), String::new())
            }
            (None, Some(value)) => {
                let end = self.extent(name, index)?.end;
                (end..end, format!("\n{key} = {value}"))
            }
        };
        Ok(self.spliced(vec![change]))
    }

    /// The lines of such a table and of the comments just above it, without the last line break.
    pub fn extent(&self, name: &str, index: usize) -> Result<Range<usize>, Diagnostic> {
        let entry = self.entry(name, index).filter(|entry| self.text[entry.span()].starts_with("[["));
        let Some((entry, table)) = entry.and_then(|entry| Some((entry, entry.get_ref().as_table()?))) else {
            let hint = format!("start each with `[[{name}]]` on a line of its own");
            return Err(Diagnostic::in_call(
                format!("the {name} cannot be changed as they are written"),
                hint,
            ));
        };
        let start_of_line = |at: usize| self.text[..at].rfind('\n').map_or(0, |before| before + 1);
        let mut start = start_of_line(entry.span().start);
        while let Some(above) = start.checked_sub(1).map(start_of_line) {
            let line = self.text[above..start].trim();
            // The last line of a long string may look like a comment.
            if !line.starts_with('#') || line.contains("'''") || line.contains("\"\"\"") {
                break;
            }
            start = above;
        }
        let end = table.iter().fold(entry.span().end, |end, (_, value)| end.max(value.span().end));
        Ok(start..self.end_of_line(end))
    }

    /// Before the line break, of either kind.
    fn end_of_line(&self, at: usize) -> usize {
        let end = self.text[at..].find('\n').map_or(self.text.len(), |length| at + length);
        end - usize::from(self.text[..end].ends_with('\r'))
    }

    /// Of the first mind.
    pub fn with_sources(&self, names: &[&str]) -> String {
        self.spliced(self.source_lists().take(1).map(|old| (old.span(), list(names))).collect())
    }

    /// The same as [`Self::with_mind_key`], for a string of the first mind.
    pub fn with_mind_string(&self, key: &str, value: Option<&str>) -> String {
        self.with_mind_key(0, key, value.map(quoted).as_deref())
    }

    /// Sets a key of a mind, or with `None` removes it. A new key goes after the mind's last.
    pub fn with_mind_key(&self, mind: usize, key: &str, value: Option<&str>) -> String {
        let mind = items(self.table.get("minds")).nth(mind);
        let Some((mind, table)) = mind.and_then(|it| Some((it, it.get_ref().as_table()?))) else {
            return self.text.into();
        };
        let (text, is_inline) = (self.text, self.text[mind.span()].starts_with('{'));
        let line_end = |from: usize| text[from..].find(['\r', '\n']).map_or(text.len(), |end| from + end);
        let old = table.iter().find(|(name, _)| name.get_ref() == key);
        let change = match (old.map(|(name, old)| (name.span().start, old.span())), value) {
            (None, None) => return text.into(),
            (Some((_, old)), Some(value)) => (old, value.into()),
            (None, Some(value)) => {
                let last = table.values().map(|each| each.span().end).max().unwrap_or(mind.span().end);
                let (at, gap) = if is_inline { (last, ", ") } else { (line_end(last), "\n") };
                (at..at, format!("{gap}{key} = {value}"))
            }
            (Some((start, old)), None) if is_inline => {
                let (before, after) = (text[..start].trim_end(), text[old.end..].trim_start());
                match before.strip_suffix(',') {
                    Some(before) => (before.len()..old.end, String::new()),
                    None => {
                        (start..text.len() - after.strip_prefix(',').unwrap_or(after).len(), String::new())
                    }
                }
            }
            (Some((start, old)), None) => {
                let before = text[..start].trim_end_matches([' ', '\t']);
                let before = before.strip_suffix('\n').unwrap_or(before);
                (before.strip_suffix('\r').unwrap_or(before).len()..line_end(old.end), String::new())
            }
        };
        self.spliced(vec![change])
    }

    pub fn with_file_renamed(&self, from: &str, to: &str) -> String {
        let lists = self.source_lists().chain(self.table.get("spare-sources"));
        let switches = || items(self.table.get("switches")).map(Spanned::get_ref);
        let names =
            lists.flat_map(|list| items(Some(list))).chain(switches().filter_map(|it| it.get("file")));
        let stops = items(self.get("stops")).map(Spanned::get_ref);
        let names = names.chain(
            stops.flat_map(|stop| ["file", "problem", "saved-plan"].map(|key| stop.get(key))).flatten(),
        );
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

    pub fn spliced(&self, mut changes: Vec<(Range<usize>, String)>) -> String {
        let mut text = self.text.to_owned();
        // From the end, so that the earlier places stay where they are.
        while let Some(last) = (0..changes.len()).max_by_key(|&index| changes[index].0.start) {
            let (place, new) = changes.swap_remove(last);
            text.replace_range(place, &new);
        }
        text
    }
}

pub fn items<'b, 'a>(list: Option<&'b Value<'a>>) -> impl Iterator<Item = &'b Value<'a>> {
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
