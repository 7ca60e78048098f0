//! Changes to a text that are still being gathered, and the text's own ways with white space.

use std::ops::Range;

use super::Refusal;
use crate::Change;
use crate::offsets::Offsets;

pub(super) struct Draft<'a> {
    pub text: &'a str,
    pub newline: &'static str,
    /// One level of indentation.
    unit: &'a str,
    changes: Vec<(Range<usize>, String)>,
}

impl<'a> Draft<'a> {
    pub fn new(text: &'a str) -> Self {
        let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let tagged = text.lines().filter(|line| line.trim_start().starts_with('<'));
        let mut indents = tagged.map(|line| &line[..line.len() - line.trim_start().len()]);
        let outermost = indents.next().unwrap_or_default();
        let unit = indents.find_map(|indent| indent.strip_prefix(outermost).filter(|unit| !unit.is_empty()));
        Self { text, newline, unit: unit.unwrap_or_default(), changes: Vec::new() }
    }

    /// Another draft of the same text, for a part that is changed as it moves.
    pub fn aside(&self) -> Self {
        Self { changes: Vec::new(), ..*self }
    }

    pub fn space_before(&self, at: usize) -> &'a str {
        &self.text[self.text[..at].trim_end().len()..at]
    }

    /// None unless this is the first thing on its line.
    pub fn indent(&self, at: usize) -> Option<&'a str> {
        self.space_before(at).rsplit_once('\n').map(|(_, indent)| indent)
    }

    /// Lays out new XML, in which `\n` starts a line and `\t` is a level. Without an indent it is one line.
    pub fn lay_out(&self, xml: &str, indent: Option<&str>) -> String {
        match indent {
            Some(indent) => xml.replace('\t', self.unit).replace('\n', &[self.newline, indent].concat()),
            None => xml.replace(['\n', '\t'], ""),
        }
    }

    pub fn replace(&mut self, range: Range<usize>, insert: impl Into<String>) {
        self.changes.push((range, insert.into()));
    }

    pub fn insert(&mut self, at: usize, insert: String) {
        self.replace(at..at, insert);
    }

    /// Takes the white space on one side too, so that no hole is left.
    pub fn cut(&mut self, range: Range<usize>) {
        let before = self.space_before(range.start);
        let next = self.text[range.end..].trim_start();
        let after = &self.text[range.end..self.text.len() - next.len()];
        let is_first = !self.text[..range.start].trim_end().rsplit('<').next().is_some_and(ends_a_sibling);
        if before.contains('\n') && !next.starts_with("</") && (is_first || !after.contains('\n')) {
            self.replace(range.start..range.end + after.len(), "");
        } else {
            self.replace(range.start - before.len()..range.end, "");
        }
    }

    /// A part of the text after the changes, which must all lie in it.
    pub fn result(&mut self, range: Range<usize>) -> Result<String, Refusal> {
        self.changes.sort_by_key(|(range, _)| (range.start, range.end));
        let (mut result, mut at) = (String::new(), range.start);
        for (changed, insert) in &self.changes {
            let overlap = || Refusal::new("this part is too incomplete to edit here", "mend it in the text");
            result += self.text.get(at..changed.start).ok_or_else(overlap)?;
            result += insert;
            at = changed.end;
        }
        Ok(result + &self.text[at..range.end])
    }

    /// Each without the start and the end that it leaves as they were. `result` has put them in order.
    pub fn changes(self) -> Vec<Change> {
        let (mut offsets, mut changes) = (Offsets::new(self.text), Vec::new());
        for (range, new) in &self.changes {
            let old = &self.text[range.clone()];
            let head = shared(old.chars(), new.chars());
            let tail = shared(old[head..].chars().rev(), new[head..].chars().rev());
            if old != new {
                let extent = offsets.extent(range.start + head..range.end - tail);
                changes.push(Change {
                    from: extent.from,
                    to: extent.to,
                    insert: new[head..new.len() - tail].into(),
                });
            }
        }
        changes
    }
}

/// Whether a tag, given without its `<`, is anything but an opening one.
fn ends_a_sibling(tag: &str) -> bool {
    tag.starts_with(['/', '!', '?']) || tag.ends_with("/>")
}

/// In bytes.
fn shared(one: impl Iterator<Item = char>, other: impl Iterator<Item = char>) -> usize {
    one.zip(other).take_while(|(one, other)| one == other).map(|(same, _)| same.len_utf8()).sum()
}
