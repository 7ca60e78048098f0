//! Reads a map's text, and carries on after a mistake.

use std::ops::Range;

use planarium_base::{Hint, nearest};

use super::{Cell, MOST_ROOMS, MOST_THINGS, Room, SpyMap, SpyPiece, WALL, split_comment};
use crate::spy::{SpyContents, SpyRoomId};

const LONGEST_NAME: usize = 16;
/// Past this, the text is probably not a map.
const MOST_FAULTS: usize = 20;

#[derive(Clone, Debug)]
pub struct SpyFault {
    /// In the map's text. None if something is missing from all of it.
    pub place: Option<Range<usize>>,
    pub message: String,
    pub hint: Hint,
}

struct Reader<'a> {
    text: &'a str,
    map: SpyMap,
    marks: Vec<SpyPiece>,
    /// Those of the grid that could not be taken, so that they are blamed only once.
    refused: Vec<&'a str>,
    faults: Vec<SpyFault>,
}

impl SpyMap {
    pub fn read(text: &str) -> Result<Self, Vec<SpyFault>> {
        let mut reader =
            Reader { text, map: Self::default(), marks: Vec::new(), refused: Vec::new(), faults: Vec::new() };
        let lines = || text.lines().map(|line| split_comment(line).0.trim()).filter(|line| !line.is_empty());
        let grid = (0..).zip(lines()).filter(|(_, line)| !line.contains(':'));
        for (row, (index, line)) in (0..).zip(grid) {
            reader.row(line, row, index > row);
        }
        for (name, pieces) in lines().filter_map(|line| line.split_once(':')) {
            reader.furnish(name.trim(), pieces);
        }
        reader.finish()
    }

    /// Where a text says what is in a room, or failing that where it first names it.
    pub fn place_of(text: &str, room: &str) -> Option<Range<usize>> {
        let lines = || text.lines().map(|line| split_comment(line).0);
        let heads = lines().filter_map(|line| Some(line.split_once(':')?.0.trim()));
        heads.chain(lines().flat_map(words)).find(|&word| word == room).map(|word| place(text, word))
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', '\t', '\r', ',']).filter(|word| !word.is_empty())
}

/// `part` is a slice of `text`.
fn place(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr() as usize - text.as_ptr() as usize;
    start..start + part.len()
}

impl<'a> Reader<'a> {
    fn blame(&mut self, part: Option<&str>, message: String, hint: Hint) {
        if self.faults.len() < MOST_FAULTS {
            self.faults.push(SpyFault { place: part.map(|part| place(self.text, part)), message, hint });
        }
    }

    fn row(&mut self, line: &'a str, row: u32, is_late: bool) {
        if is_late {
            let hint = "write what a room holds as `attic: key bomb`; the grid goes above all such lines";
            return self.blame(Some(line), "this line has no colon".into(), hint.into());
        }
        for (column, name) in (0..).zip(words(line)).filter(|&(_, word)| word != WALL) {
            let cell = Cell { column, row };
            let Some((message, hint)) = self.objection(name, cell) else {
                self.map.rooms.push(Room { name: name.into(), cell, contents: SpyContents::default() });
                continue;
            };
            self.blame(Some(name), message, hint.into());
            self.refused.extend((self.faults.len() < MOST_FAULTS).then_some(name));
        }
    }

    fn objection(&self, name: &str, cell: Cell) -> Option<(String, String)> {
        let is_word = name.starts_with(|first: char| first.is_ascii_lowercase())
            && name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit());
        Some(if !is_word || name.len() > LONGEST_NAME {
            let hint = format!(
                "write up to {LONGEST_NAME} small letters and digits, starting with a letter, or `{WALL}` for no room"
            );
            ("this cannot be the name of a room".into(), hint)
        } else if SpyPiece::all().any(|piece| piece.word() == name) {
            let hint = format!("name the room, and below the grid write a line such as `attic: {name}`");
            (format!("`{name}` goes in a room, and cannot name one"), hint)
        } else if self.map.find(name).is_some() {
            (format!("two rooms are called `{name}`"), format!("number one of them, as in `{name}2`"))
        } else if cell.column.max(cell.row) >= SpyMap::SIDE {
            let hint = format!("it can have {0} rows and {0} columns", SpyMap::SIDE);
            (format!("the {name} is outside the grid"), hint)
        } else if self.map.rooms.len() == MOST_ROOMS {
            (format!("the {name} is a room too many"), format!("a house can have {MOST_ROOMS}"))
        } else {
            return None;
        })
    }

    fn furnish(&mut self, name: &str, pieces: &str) {
        let Some(room) = self.map.find(name) else {
            if !self.refused.contains(&name) {
                let near = nearest(name, self.map.rooms.iter().map(|room| &*room.name));
                let otherwise = "start the line with a name from the grid, as in `attic: white key`";
                let hint = near.map_or(otherwise.into(), |near| Hint::did_you_mean(name, near));
                self.blame(Some(name), format!("the grid has no room `{name}`"), hint);
            }
            return;
        };
        for word in words(pieces) {
            if let Err((message, hint)) = self.put(word, room) {
                self.blame(Some(word), message, hint);
            }
        }
    }

    fn put(&mut self, word: &str, room: SpyRoomId) -> Result<(), (String, Hint)> {
        let Some(piece) = SpyPiece::all().find(|piece| piece.word() == word) else {
            let known: Vec<_> = SpyPiece::all().map(SpyPiece::word).collect();
            let hint = match nearest(word, known.iter().copied()) {
                Some(near) => Hint::did_you_mean(word, near),
                None => format!("choose from `{}`", known.join("`, `")).into(),
            };
            return Err((format!("a room cannot hold `{word}`"), hint));
        };
        let Room { name, contents, .. } = &self.map.rooms[room.index()];
        match piece {
            SpyPiece::Trap(_) if contents.trap.is_some() => {
                return Err((format!("the {name} has a trap already"), "a room holds only one".into()));
            }
            SpyPiece::Thing(_) if self.map.thing_count() == MOST_THINGS => {
                return Err((
                    "this is a thing too many".into(),
                    format!("a house holds {MOST_THINGS}").into(),
                ));
            }
            SpyPiece::Trap(_) | SpyPiece::Thing(_) => {}
            _ if self.marks.contains(&piece) => {
                return Err((format!("the house has `{word}` already"), "keep one of them".into()));
            }
            _ => self.marks.push(piece),
        }
        self.map.put(piece, room);
        Ok(())
    }

    fn finish(mut self) -> Result<SpyMap, Vec<SpyFault>> {
        // Any other mistake may be why something is missing.
        if self.faults.is_empty() {
            let Some(first) = self.map.rooms.first().map(|room| room.name.clone()) else {
                let hint = "write a line of names for each floor, such as `attic study`";
                self.blame(None, "the house has no rooms".into(), hint.into());
                return Err(self.faults);
            };
            for (mark, what) in
                SpyPiece::MARKS.into_iter().zip(["start for White", "start for Black", "exit"])
            {
                if !self.marks.contains(&mark) {
                    let hint = format!("below the grid, add a line such as `{first}: {}`", mark.word());
                    self.blame(None, format!("the house has no {what}"), hint.into());
                }
            }
        }
        self.map.trim();
        if self.faults.is_empty() { Ok(self.map) } else { Err(self.faults) }
    }
}
