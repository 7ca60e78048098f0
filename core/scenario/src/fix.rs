//! The fixes of a diagnostic, as changes that the page's editor can make.

use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Fix {
    pub title: String,
    /// In the diagnostic's file, in the order of its text.
    pub changes: Vec<Replacement>,
    /// Of the text that was checked. The changes would spoil any other.
    pub length: u32,
}

/// Counts UTF-16 units, in the text before any change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Replacement {
    pub from: u32,
    pub to: u32,
    pub insert: String,
}

impl Fix {
    pub(crate) fn all(diagnostic: &planarium_base::Diagnostic, text: &str) -> Vec<Self> {
        let units =
            |part: &str| if part.is_ascii() { part.len() } else { part.encode_utf16().count() } as u32;
        let resolved = |fix: &planarium_base::Fix| {
            let (mut changes, mut byte, mut unit) = (Vec::new(), 0, 0);
            for (range, insert) in fix.resolve(text, diagnostic.span)? {
                let from = unit + units(text.get(byte..range.start)?);
                (byte, unit) = (range.end, from + units(text.get(range)?));
                changes.push(Replacement { from, to: unit, insert });
            }
            Some(Self { title: fix.title.clone(), changes, length: unit + units(&text[byte..]) })
        };
        diagnostic.fixes.iter().filter_map(resolved).collect()
    }
}
