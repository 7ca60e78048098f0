//! Writes a map over its old text, so that comments and the order of lines stay, and a small edit is a small
//! difference.

use super::{Cell, SpyMap, SpyPiece, WALL, split_comment};
use crate::spy::SpyRoomId;

impl SpyMap {
    /// `old` is a sound map, or has nothing but comments.
    pub fn write(&self, old: &str) -> String {
        let mut rows = self.grid().into_iter();
        let mut unwritten: Vec<_> = (0..self.rooms.len()).map(SpyRoomId::new).collect();
        let (mut lines, mut end_of_grid) = (Vec::new(), None);
        for line in old.trim_end().lines() {
            let (said, comment) = split_comment(line);
            let new = if let Some((name, _)) = said.split_once(':') {
                let room = unwritten.iter().position(|&room| Some(room) == self.find(name.trim()));
                room.and_then(|index| self.line(unwritten.remove(index)))
            } else if said.trim().is_empty() {
                lines.push(line.to_owned());
                continue;
            } else {
                rows.next()
            };
            let indent = &said[..said.len() - said.trim_start().len()];
            match (new, comment) {
                (None, "") => {}
                (None, _) => lines.push(format!("{indent}{comment}")),
                (Some(new), "") => lines.push(format!("{indent}{new}")),
                (Some(new), _) => lines.push(format!("{indent}{new}{}", &line[said.trim_end().len()..])),
            }
            if !said.contains(':') {
                end_of_grid = Some(lines.len());
            }
        }
        match end_of_grid {
            Some(end) => drop(lines.splice(end..end, rows)),
            None => lines.extend(rows.chain([String::new()])),
        }
        lines.extend(unwritten.into_iter().filter_map(|room| self.line(room)));
        lines.join("\n") + "\n"
    }

    /// In columns that line up.
    fn grid(&self) -> Vec<String> {
        let cells = || self.rooms.iter().map(|room| room.cell);
        let name = |cell| self.rooms.iter().find(|room| room.cell == cell).map_or(WALL, |room| &room.name);
        let columns = cells().map(|cell| cell.column + 1).max().unwrap_or(0);
        let rows = cells().map(|cell| cell.row + 1).max().unwrap_or(0);
        let padded = |Cell { column, row }| {
            let width = (0..rows).map(|row| name(Cell { column, row }).len()).max().unwrap_or(0);
            format!("{:width$} ", name(Cell { column, row }))
        };
        let line = |row| (0..columns).map(|column| padded(Cell { column, row })).collect::<String>();
        (0..rows).map(|row| line(row).trim_end().into()).collect()
    }

    /// None for an empty room.
    fn line(&self, room: SpyRoomId) -> Option<String> {
        let words: Vec<_> = self.pieces(room).into_iter().map(SpyPiece::word).collect();
        (!words.is_empty()).then(|| format!("{}: {}", self.rooms[room.index()].name, words.join(" ")))
    }
}
