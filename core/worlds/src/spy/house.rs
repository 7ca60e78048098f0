//! The house: rooms on a square grid, each linked to its orthogonal neighbours.
//!
//! To generate one, random cells of the full grid are walled up unless that would cut it in two, so
//! it is always connected. Each try is one breadth-first search, and so is each row of the distance table.

use planarium_base::Random;
use serde::{Deserialize, Serialize};

use super::{SpyContents, SpyDirection, SpyMap};

planarium_base::ids! {
    /// Indexes [`SpyHouse::rooms`].
    #[derive(Serialize, Deserialize)]
    SpyRoomId,
}

/// From the top of a house to its bottom.
pub(super) const NAMES: [[&str; 5]; 4] = [
    ["attic", "nursery", "bedroom", "bathroom", "studio"],
    ["study", "gallery", "library", "office", "gym"],
    ["lounge", "parlour", "kitchen", "hall", "pantry"],
    ["garage", "laundry", "workshop", "vault", "cellar"],
];

/// No start is further from the exit, so the shortest round leaves time to take five items and escape.
const FURTHEST_START: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cell {
    pub column: u32,
    /// From the top.
    pub row: u32,
}

impl Cell {
    fn touches(self, other: Self) -> bool {
        self.column.abs_diff(other.column) + self.row.abs_diff(other.row) == 1
    }
}

/// What stays the same from round to round.
#[derive(Debug)]
pub struct SpyHouse {
    pub(super) cells: Vec<Cell>,
    pub(super) starts: [SpyRoomId; 2],
    /// What every round starts with, in a house that was drawn. A generated one is dealt afresh.
    pub(super) furnishing: Option<Vec<SpyContents>>,
    names: Vec<String>,
    neighbours: Vec<Vec<SpyRoomId>>,
    distances: Vec<Vec<u32>>,
    exit: SpyRoomId,
}

impl SpyHouse {
    /// The distance to a room that is cut off, as only one of a drawn house can be. No round is so long.
    pub const CUT_OFF: u32 = 10_000;

    pub fn rooms(&self) -> impl Iterator<Item = SpyRoomId> + use<> {
        (0..self.cells.len()).map(SpyRoomId::new)
    }

    /// One lower-case word, unique in the house.
    pub fn name(&self, room: SpyRoomId) -> &str {
        &self.names[room.index()]
    }

    /// Links go both ways.
    pub fn neighbours(&self, room: SpyRoomId) -> &[SpyRoomId] {
        &self.neighbours[room.index()]
    }

    /// The fewest moves between two rooms.
    pub fn distance(&self, from: SpyRoomId, to: SpyRoomId) -> u32 {
        self.distances[from.index()][to.index()]
    }

    pub fn exit(&self) -> SpyRoomId {
        self.exit
    }

    pub(super) fn beside(&self, room: SpyRoomId, direction: SpyDirection) -> Option<SpyRoomId> {
        let here = self.cells[room.index()];
        self.neighbours(room).iter().copied().find(|other| {
            let there = self.cells[other.index()];
            match direction {
                SpyDirection::Left => there.column < here.column,
                SpyDirection::Right => there.column > here.column,
                SpyDirection::Up => there.row < here.row,
                SpyDirection::Down => there.row > here.row,
            }
        })
    }

    /// The rooms of a shortest walk, without the first. None if `to` is cut off, or is no room.
    pub(super) fn way(&self, from: SpyRoomId, to: SpyRoomId) -> Option<Vec<SpyRoomId>> {
        let left = self.distances.get(to.index())?;
        let nearer = |at: &SpyRoomId| {
            self.neighbours(*at).iter().copied().find(|next| left[next.index()] < left[at.index()])
        };
        (left[from.index()] < Self::CUT_OFF).then(|| std::iter::successors(nearer(&from), nearer).collect())
    }

    pub(super) fn drawn(map: &SpyMap) -> Self {
        let cells: Vec<_> = map.rooms.iter().map(|room| room.cell).collect();
        let neighbours = link(&cells);
        Self {
            distances: (0..cells.len()).map(|from| distances_from(from, &neighbours)).collect(),
            names: map.rooms.iter().map(|room| room.name.clone()).collect(),
            furnishing: Some(map.rooms.iter().map(|room| room.contents.clone()).collect()),
            starts: [map.white, map.black],
            exit: map.exit,
            cells,
            neighbours,
        }
    }

    pub(super) fn generate(rooms: u32, random: &mut Random) -> Self {
        let cells = scatter(rooms, random);
        let neighbours = link(&cells);
        let distances: Vec<_> = (0..cells.len()).map(|from| distances_from(from, &neighbours)).collect();

        let lowest = cells[cells.len() - 1].row;
        let ground_floor = cells.iter().filter(|cell| cell.row == lowest).count() as u32;
        let exit = SpyRoomId(rooms - 1 - random.below(ground_floor));
        let mut starts: Vec<_> = (0..rooms).map(SpyRoomId).collect();
        starts.retain(|room| (1..=FURTHEST_START).contains(&distances[exit.index()][room.index()]));
        random.shuffle(&mut starts);

        let names = names(cells.len(), random);
        Self { cells, starts: [starts[0], starts[1]], furnishing: None, names, neighbours, distances, exit }
    }
}

/// In reading order.
fn scatter(rooms: u32, random: &mut Random) -> Vec<Cell> {
    let side = rooms.isqrt() + 1;
    let mut cells: Vec<_> = (0..side * side).map(|at| Cell { column: at % side, row: at / side }).collect();
    while cells.len() > rooms as usize {
        let index = random.below(cells.len() as u32) as usize;
        let cell = cells.remove(index);
        if distances_from(0, &link(&cells)).contains(&SpyHouse::CUT_OFF) {
            cells.insert(index, cell);
        }
    }
    let left = cells.iter().map(|cell| cell.column).min().unwrap_or(0);
    let top = cells[0].row;
    cells.iter().map(|cell| Cell { column: cell.column - left, row: cell.row - top }).collect()
}

fn link(cells: &[Cell]) -> Vec<Vec<SpyRoomId>> {
    let around = |cell: &Cell| {
        (0..cells.len()).filter(|&other| cell.touches(cells[other])).map(SpyRoomId::new).collect()
    };
    cells.iter().map(around).collect()
}

fn distances_from(start: usize, neighbours: &[Vec<SpyRoomId>]) -> Vec<u32> {
    let mut distances = vec![SpyHouse::CUT_OFF; neighbours.len()];
    distances[start] = 0;
    let mut queue = std::collections::VecDeque::from([start]);
    while let Some(room) = queue.pop_front() {
        for next in &neighbours[room] {
            if distances[next.index()] == SpyHouse::CUT_OFF {
                distances[next.index()] = distances[room] + 1;
                queue.push_back(next.index());
            }
        }
    }
    distances
}

/// Attics come first and cellars last. Once every name is taken they repeat, as in `hall2`.
fn names(rooms: usize, random: &mut Random) -> Vec<String> {
    let mut names = Vec::new();
    for (storey, mut choice) in NAMES.into_iter().enumerate() {
        random.shuffle(&mut choice);
        let first = names.len();
        for index in 0..(rooms + storey) / NAMES.len() {
            names.push(match (choice[index % choice.len()], index / choice.len()) {
                (name, 0) => name.to_string(),
                (name, repeats) => format!("{name}{}", repeats + 1),
            });
        }
        random.shuffle(&mut names[first..]);
    }
    names
}
