//! Places in a text: bytes within this crate, and UTF-16 units outside it.

use std::ops::Range;

use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Extent {
    pub from: u32,
    pub to: u32,
}

/// One of several changes that are made together. All count in the text before any of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Change {
    pub from: u32,
    pub to: u32,
    pub insert: String,
}

/// Counts from the last offset asked for, so a walk through a text is linear even if it is one line.
pub(crate) struct Offsets<'a> {
    text: &'a str,
    byte: usize,
    unit: u32,
}

impl<'a> Offsets<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, byte: 0, unit: 0 }
    }

    fn unit(&mut self, byte: usize) -> u32 {
        let between = &self.text[self.byte.min(byte)..self.byte.max(byte)];
        let units = if between.is_ascii() { between.len() } else { between.encode_utf16().count() } as u32;
        self.unit = if byte < self.byte { self.unit - units } else { self.unit + units };
        self.byte = byte;
        self.unit
    }

    pub fn extent(&mut self, bytes: Range<usize>) -> Extent {
        Extent { from: self.unit(bytes.start), to: self.unit(bytes.end) }
    }
}

/// An offset past the end, or inside a character, is moved back to the nearest boundary.
pub(crate) fn byte_at(text: &str, unit: u32) -> usize {
    let mut units = 0;
    let is_past = |character: char| {
        units += character.len_utf16() as u32;
        units > unit
    };
    text.find(is_past).unwrap_or(text.len())
}
