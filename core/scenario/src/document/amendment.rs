//! Changes a manifest's values in place, so that its comments and layout stay. Each change gives the whole new text.

use std::ops::Range;

use toml::Spanned;
use toml::de::DeTable;

use super::toml_text::{list, quoted};
use super::written::{Value, Written, items};
use crate::source::Diagnostic;

impl Written<'_> {
    /// Sets a key outside any table to a value, which is TOML already.
    pub fn with(&self, key: &str, value: &str) -> String {
        if let Some(old) = self.get(key) {
            return self.spliced(vec![(old.span(), value.into())]);
        }
        let end = self.get("world").map(|world| world.span().end);
        match end.and_then(|end| Some(end + self.text[end..].find('\n')? + 1)) {
            Some(at) => self.spliced(vec![(at..at, format!("{key} = {value}\n"))]),
            None => format!("{key} = {value}\n{}", self.text),
        }
    }

    /// The same in `[settings]`, however that is written.
    pub fn with_setting(&self, key: &str, value: &str) -> String {
        let settings = self.get("settings");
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
        match (old, &value) {
            (Some(old), Some(value)) if old.get_ref().as_str().is_some_and(|it| quoted(it) == *value) => {
                return Ok(self.text.into());
            }
            (Some(_), None) | (None, Some(_)) => _ = self.extent(name, index)?,
            _ => {}
        }
        Ok(self.with_key(self.entry(name, index), key, value.as_deref()))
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
        self.with_key(self.entry("minds", mind), key, value)
    }

    fn with_key(&self, entry: Option<&Value>, key: &str, value: Option<&str>) -> String {
        let Some((entry, table)) = entry.and_then(|it| Some((it, it.get_ref().as_table()?))) else {
            return self.text.into();
        };
        let (text, is_inline) = (self.text, self.text[entry.span()].starts_with('{'));
        let line_end = |from: usize| text[from..].find(['\r', '\n']).map_or(text.len(), |end| from + end);
        let old = table.iter().find(|(name, _)| name.get_ref() == key);
        let change = match (old.map(|(name, old)| (name.span().start, old.span())), value) {
            (None, None) => return text.into(),
            (Some((_, old)), Some(value)) => (old, value.into()),
            (None, Some(value)) => {
                let last = table.values().map(|each| each.span().end).max().unwrap_or(entry.span().end);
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

    /// Sets a mind's `agents`, or with `None` removes it. A comment beside it keeps its column on a line of its
    /// own, and a new `agents` goes back there, or else just before `sources`.
    pub fn with_agents(&self, mind: usize, value: Option<&str>) -> String {
        let table = self.entry("minds", mind).and_then(|entry| entry.get_ref().as_table());
        let table = table.filter(|_| self.extent("minds", mind).is_ok());
        let pair = |key: &str| table?.iter().find(|(name, _)| name.get_ref() == key);
        let add = |at: usize, line: String| {
            let above = self.text[..at.saturating_sub(1)].rfind('\n').map_or(0, |before| before + 1);
            let rest = self.text[above..at].strip_prefix(&" ".repeat(line.len()));
            if rest.is_some_and(|rest| rest.trim_start().starts_with('#')) {
                return (above..above + line.len(), line);
            }
            (at..at, line + if self.text.contains("\r\n") { "\r\n" } else { "\n" })
        };
        let change = match (pair("agents"), value) {
            (None, Some(value)) => {
                pair("sources").map(|(name, _)| add(name.span().start, format!("agents = {value}")))
            }
            (Some((name, old)), None) => {
                let Range { start, end } = name.span().start..old.span().end;
                self.text[end..self.end_of_line(end)]
                    .contains('#')
                    .then(|| (start..end, " ".repeat(end - start)))
            }
            _ => None,
        };
        change.map_or_else(|| self.with_mind_key(mind, "agents", value), |change| self.spliced(vec![change]))
    }

    pub fn with_file_renamed(&self, from: &str, to: &str) -> String {
        let lists = self.source_lists().chain(self.get("spare-sources"));
        let switches = || items(self.get("switches")).map(Spanned::get_ref);
        let names =
            lists.flat_map(|list| items(Some(list))).chain(switches().filter_map(|it| it.get("file")));
        let stops = items(self.get("stops")).map(Spanned::get_ref);
        let names = names.chain(
            stops.flat_map(|stop| ["file", "problem", "saved-plan"].map(|key| stop.get(key))).flatten(),
        );
        let plans = items(self.get("minds")).filter_map(|mind| mind.get_ref().get("plan"));
        let named = names.chain(plans).filter(|name| name.get_ref().as_str() == Some(from));
        let mut changes: Vec<_> = named.map(|name| (name.span(), quoted(to))).collect();
        // A switch in the manifest itself may swap this file for another.
        for piece in switches().flat_map(|switch| [switch.get("on"), switch.get("off")]).flatten() {
            let old = piece.get_ref().as_str().filter(|text| text.contains(&quoted(from)));
            changes.extend(old.map(|old| (piece.span(), quoted(&old.replace(&quoted(from), &quoted(to))))));
        }
        self.spliced(changes)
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
