//! A house of one's own, as a person writes it: a grid of names, and then what is in the rooms.
//!
//! ```text
//! attic  study   .
//! hall   lounge  vault
//!
//! attic: white
//! study: key bomb
//! hall: exit cutters
//! vault: black
//! ```

mod editing;
mod reading;
mod solving;
mod verdict;
mod writing;

use serde::Deserialize;
use ts_rs::TS;

use super::house::Cell;
use super::{SpyContents, SpyRoomId, SpyThing, SpyTrap, SpyWorld};
pub use editing::SpyTool;
pub use reading::SpyFault;
pub use verdict::SpyFinding;

const MOST_ROOMS: usize = 70;
/// Of all rooms together. The most crowded deal has fewer.
const MOST_THINGS: usize = 100;
/// Stands for a cell without a room.
const WALL: &str = ".";

/// Invariant: the rooms are in reading order, and the first row and the first column each have one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SpyMap {
    pub(super) rooms: Vec<Room>,
    /// Where the spies start the first round.
    pub(super) white: SpyRoomId,
    pub(super) black: SpyRoomId,
    pub(super) exit: SpyRoomId,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Room {
    pub name: String,
    pub cell: Cell,
    pub contents: SpyContents,
}

/// What a room can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum SpyPiece {
    White,
    Black,
    Exit,
    Thing(SpyThing),
    Trap(SpyTrap),
}

impl SpyPiece {
    /// A house has exactly one of each.
    const MARKS: [Self; 3] = [Self::White, Self::Black, Self::Exit];

    fn all() -> impl Iterator<Item = Self> {
        Self::MARKS.into_iter().chain(SpyThing::ALL.map(Self::Thing)).chain(SpyTrap::ALL.map(Self::Trap))
    }

    fn word(self) -> &'static str {
        match self {
            Self::White => "white",
            Self::Black => "black",
            Self::Exit => "exit",
            Self::Thing(thing) => thing.name(),
            Self::Trap(trap) => trap.name(),
        }
    }
}

impl SpyMap {
    /// The most rows, and the most columns.
    pub const SIDE: u32 = 10;

    /// As it is at the start of a round. `world` has yet to play.
    pub fn of(mut world: SpyWorld, round: u32) -> Self {
        // The spies swap rooms in a drawn house too, but its text stays as it is.
        while world.round < round && world.house.furnishing.is_none() {
            world.begin_round();
        }
        let house = world.house();
        let room = |id: SpyRoomId| Room {
            name: house.name(id).into(),
            cell: house.cells[id.index()],
            contents: world.contents(id).clone(),
        };
        let [white, black] = world.spies.each_ref().map(|spy| spy.start);
        Self { rooms: house.rooms().map(room).collect(), white, black, exit: house.exit() }
    }

    fn put(&mut self, piece: SpyPiece, room: SpyRoomId) {
        let contents = &mut self.rooms[room.index()].contents;
        match piece {
            SpyPiece::White => self.white = room,
            SpyPiece::Black => self.black = room,
            SpyPiece::Exit => self.exit = room,
            SpyPiece::Thing(thing) => contents.things.push(thing),
            SpyPiece::Trap(trap) => contents.trap = Some(trap),
        }
    }

    fn pieces(&self, room: SpyRoomId) -> Vec<SpyPiece> {
        let contents = &self.rooms[room.index()].contents;
        let marks = SpyPiece::MARKS.into_iter().zip([self.white, self.black, self.exit]);
        (marks.filter(|&(_, at)| at == room).map(|(mark, _)| mark))
            .chain(contents.things.iter().copied().map(SpyPiece::Thing))
            .chain(contents.trap.map(SpyPiece::Trap))
            .collect()
    }

    fn find(&self, name: &str) -> Option<SpyRoomId> {
        self.rooms.iter().position(|room| room.name == name).map(SpyRoomId::new)
    }

    fn thing_count(&self) -> usize {
        self.rooms.iter().map(|room| room.contents.things.len()).sum()
    }

    /// Drops the empty rows above and the empty columns to the left, and gives what is now the first cell.
    fn trim(&mut self) -> Cell {
        let column = self.rooms.iter().map(|room| room.cell.column).min().unwrap_or(0);
        let row = self.rooms.first().map_or(0, |room| room.cell.row);
        for Room { cell, .. } in &mut self.rooms {
            *cell = Cell { column: cell.column - column, row: cell.row - row };
        }
        Cell { column, row }
    }
}

/// What a line says, and its comment with the `#`.
fn split_comment(line: &str) -> (&str, &str) {
    line.split_at(line.find('#').unwrap_or(line.len()))
}
