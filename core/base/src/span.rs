crate::ids! {
    /// One of the texts being read together. The caller numbers them.
    SourceId,
}

/// A range of bytes in a source.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    pub source: SourceId,
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn new(source: SourceId, start: usize, end: usize) -> Self {
        Self { source, start: start as u32, end: end as u32 }
    }

    /// From the start of this span to the end of a later one.
    #[must_use]
    pub fn to(self, later: Span) -> Self {
        Self { end: later.end.max(self.end), ..self }
    }

    pub fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// A place in a text, as people and as browsers count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// From 1.
    pub line: u32,
    /// From 1, in characters.
    pub column: u32,
    /// UTF-16 code units from the start of the text.
    pub utf16: u32,
}

/// Turns byte offsets into positions. LF, CRLF and a lone CR each end a line.
#[derive(Clone, Debug)]
pub struct LineIndex {
    /// Where each line starts, in bytes and in UTF-16 units.
    starts: Vec<(u32, u32)>,
}

impl LineIndex {
    pub fn new(text: &str) -> Self {
        let mut starts = vec![(0, 0)];
        let mut utf16 = 0;
        for (at, character) in text.char_indices() {
            utf16 += character.len_utf16() as u32;
            if character == '\n' || (character == '\r' && !text[at + 1..].starts_with('\n')) {
                starts.push((at as u32 + 1, utf16));
            }
        }
        Self { starts }
    }

    /// From 1. Unlike a position, it takes no longer on a long line.
    pub fn line(&self, offset: u32) -> u32 {
        self.starts.partition_point(|&(start, _)| start <= offset) as u32
    }

    /// An offset past the end, or inside a character, is moved back to the nearest boundary.
    pub fn position(&self, text: &str, offset: u32) -> Position {
        let offset =
            (0..=text.len().min(offset as usize)).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0);
        let line = self.starts.partition_point(|&(start, _)| start as usize <= offset) - 1;
        let (start, utf16) = self.starts[line];
        let before = &text[start as usize..offset];
        Position {
            line: line as u32 + 1,
            column: before.trim_start_matches('\u{feff}').chars().count() as u32 + 1,
            utf16: utf16 + before.encode_utf16().count() as u32,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn position(text: &str, offset: usize) -> (u32, u32, u32) {
        let at = LineIndex::new(text).position(text, offset as u32);
        (at.line, at.column, at.utf16)
    }

    #[test]
    fn columns_count_characters_and_browsers_count_utf16() {
        let text = "é\n𝒳é x";
        assert_eq!(position(text, text.find('x').unwrap()), (2, 4, 6));
    }

    #[test]
    fn every_kind_of_line_end_counts_once() {
        assert_eq!(position("a\r\nb\rc\nd", 7), (4, 1, 7));
    }

    #[test]
    fn a_stray_offset_is_moved_back() {
        assert_eq!(position("é", 1), (1, 1, 0));
        assert_eq!(position("é", 9), (1, 2, 1));
    }
}
