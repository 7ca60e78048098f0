//! What the editor's tools do. A map that they have changed can always be written and read again.

use serde::Deserialize;
use ts_rs::TS;

use super::{Cell, MOST_ROOMS, MOST_THINGS, Room, SpyMap, SpyPiece};
use crate::spy::house::NAMES;
use crate::spy::things::take;
use crate::spy::{SpyContents, SpyRoomId};

/// Where there is no room, any tool builds one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum SpyTool {
    /// Puts it in the room. A thing or a trap that is there already is taken out.
    Place(SpyPiece),
    Empty,
    Demolish,
}

fn title(piece: SpyPiece) -> String {
    match piece {
        SpyPiece::White => "White's start".into(),
        SpyPiece::Black => "Black's start".into(),
        _ => format!("the {}", piece.word()),
    }
}

impl SpyMap {
    /// Uses a tool on a cell, which may be just outside the house. Gives a sentence on what it did, and the
    /// column and row that are now the first, or else a sentence on why nothing has changed.
    pub fn edit(&mut self, tool: SpyTool, [column, row]: [i32; 2]) -> Result<(String, [i32; 2]), String> {
        let is_there = |room: &Room| [room.cell.column as i32, room.cell.row as i32] == [column, row];
        let Some(room) = self.rooms.iter().position(is_there).map(SpyRoomId::new) else {
            return self.build(column, row);
        };
        let name = self.rooms[room.index()].name.clone();
        let said = match tool {
            SpyTool::Place(piece) => self.toggle(piece, room, &name)?,
            SpyTool::Empty => {
                self.rooms[room.index()].contents = SpyContents::default();
                format!("Emptied the {name}.")
            }
            SpyTool::Demolish => {
                if let Some(&mark) = self.pieces(room).first().filter(|it| SpyPiece::MARKS.contains(it)) {
                    return Err(format!("Move {} out of the {name} first.", title(mark)));
                }
                self.rooms.remove(room.index());
                self.renumber(|other| other - u32::from(other > room.0));
                format!("Removed the {name}.")
            }
        };
        let first = self.trim();
        Ok((said, [first.column as i32, first.row as i32]))
    }

    fn toggle(&mut self, piece: SpyPiece, room: SpyRoomId, name: &str) -> Result<String, String> {
        let contents = &mut self.rooms[room.index()].contents;
        let was_there = match piece {
            SpyPiece::Thing(thing) => take(&mut contents.things, thing),
            SpyPiece::Trap(trap) => contents.trap.take() == Some(trap),
            _ => false,
        };
        if was_there {
            return Ok(format!("Took {} out of the {name}.", title(piece)));
        }
        if matches!(piece, SpyPiece::Thing(_)) && self.thing_count() == MOST_THINGS {
            return Err(format!("A house holds at most {MOST_THINGS} things."));
        }
        self.put(piece, room);
        Ok(format!("Put {} in the {name}.", title(piece)))
    }

    fn build(&mut self, column: i32, row: i32) -> Result<(String, [i32; 2]), String> {
        if self.rooms.len() == MOST_ROOMS {
            return Err(format!("A house has at most {MOST_ROOMS} rooms."));
        }
        // A room to the left of the house, or above it, pushes the others along.
        let push = Cell { column: column.min(0).unsigned_abs(), row: row.min(0).unsigned_abs() };
        let pushed = |cell: Cell| Cell { column: cell.column + push.column, row: cell.row + push.row };
        let cell = Cell { column: column.max(0).unsigned_abs(), row: row.max(0).unsigned_abs() };
        let mut cells = self.rooms.iter().map(|room| pushed(room.cell)).chain([cell]);
        if cells.any(|cell| cell.column.max(cell.row) >= Self::SIDE) {
            return Err(format!("A house is at most {0} rooms wide and {0} high.", Self::SIDE));
        }
        self.rooms.iter_mut().for_each(|room| room.cell = pushed(room.cell));
        let name = self.free_name(cell.row);
        let said = format!("Built the {name}.");
        let at = self.rooms.partition_point(|it| (it.cell.row, it.cell.column) < (cell.row, cell.column));
        self.rooms.insert(at, Room { name, cell, contents: SpyContents::default() });
        self.renumber(|other| other + u32::from(other as usize >= at));
        Ok((said, [column.min(0), row.min(0)]))
    }

    /// One that suits the floor, if any of those is free.
    fn free_name(&self, row: u32) -> String {
        let floors = self.rooms.last().map_or(row, |room| room.cell.row.max(row)) + 1;
        let (names, storey) = (NAMES.as_flattened(), row as usize * NAMES.len() / floors as usize);
        let name = |index: usize| {
            let stem = names[(storey * NAMES[0].len() + index) % names.len()];
            if index < names.len() { stem.into() } else { format!("{stem}{}", index / names.len() + 1) }
        };
        (0..=MOST_ROOMS).map(name).find(|name| self.find(name).is_none()).unwrap_or_default()
    }

    fn renumber(&mut self, new: impl Fn(u32) -> u32) {
        for mark in [&mut self.white, &mut self.black, &mut self.exit] {
            mark.0 = new(mark.0);
        }
    }
}
