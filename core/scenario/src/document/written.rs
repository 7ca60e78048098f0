//! Reads a manifest as it is written, with the place of each value.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{MANIFEST, Scenario};
use crate::source::Diagnostic;

pub type Value<'a> = Spanned<DeValue<'a>>;

/// A manifest as it is written. It need only be TOML.
pub struct Written<'a> {
    pub(super) text: &'a str,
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

    /// The place of the first mind that is not on the bench.
    pub fn first_driver(&self) -> usize {
        let drives =
            |mind: &Value| mind.get_ref().get("agents").is_none_or(|it| items(Some(it)).next().is_some());
        items(self.get("minds")).position(drives).unwrap_or(0)
    }

    pub(super) fn source_lists(&self) -> impl Iterator<Item = &Value<'a>> {
        items(self.table.get("minds")).filter_map(|mind| mind.get_ref().get("sources"))
    }
}

pub fn items<'b, 'a>(list: Option<&'b Value<'a>>) -> impl Iterator<Item = &'b Value<'a>> {
    list.and_then(|list| list.get_ref().as_array()).into_iter().flat_map(|list| list.iter())
}

fn strings<'b>(list: Option<&'b Value<'_>>) -> impl Iterator<Item = &'b str> {
    items(list).filter_map(|item| item.get_ref().as_str())
}
