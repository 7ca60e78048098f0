//! The shortest walks from one tile, by Dijkstra's algorithm with Dial's buckets: linear in the map.
//!
//! Lengths are in half tiles. A straight step is 2 and a diagonal one 3, so the tiles within a move lie
//! in a circle. No step cuts a corner. Bodies are not in the way.

use super::CoverTileId as Tile;
use super::grid::{Grid, SIDES};

pub const TILE: u32 = 2;
const DIAGONAL: u32 = 3;

/// By tile: where one step leads, and its length.
pub type Steps = Vec<Vec<(Tile, u32)>>;

pub fn steps(grid: &Grid) -> Steps {
    let from = |tile| {
        let straight = SIDES.into_iter().filter_map(|side| Some((grid.floor_beside(tile, side)?, TILE)));
        let diagonal = [(-1, -1), (1, -1), (-1, 1), (1, 1)].into_iter().filter_map(|(right, down)| {
            grid.floor_beside(tile, (right, 0)).and(grid.floor_beside(tile, (0, down)))?;
            Some((grid.floor_beside(tile, (right, down))?, DIAGONAL))
        });
        straight.chain(diagonal).collect()
    };
    grid.all().map(from).collect()
}

#[derive(Debug)]
pub struct Walks {
    /// By tile. The greatest value stands for no walk.
    lengths: Vec<u16>,
    nearest_first: Vec<u16>,
}

impl Walks {
    pub fn new(steps: &Steps, start: Tile) -> Self {
        let mut walks = Self { lengths: vec![u16::MAX; steps.len()], nearest_first: Vec::new() };
        // A step is at most 3 long, so four buckets can take turns.
        let mut buckets = [vec![start], Vec::new(), Vec::new(), Vec::new()];
        walks.lengths[start.index()] = 0;
        let mut length = 0;
        while buckets.iter().any(|bucket| !bucket.is_empty()) {
            while let Some(tile) = buckets[length as usize % 4].pop() {
                if walks.length(tile) < length {
                    continue;
                }
                walks.nearest_first.push(tile.0 as u16);
                for &(next, step) in &steps[tile.index()] {
                    if length + step < walks.length(next) {
                        walks.lengths[next.index()] = (length + step) as u16;
                        buckets[(length + step) as usize % 4].push(next);
                    }
                }
            }
            length += 1;
        }
        walks
    }

    pub fn length(&self, to: Tile) -> u32 {
        self.lengths[to.index()].into()
    }

    pub fn reaches(&self, to: Tile) -> bool {
        self.lengths[to.index()] != u16::MAX
    }

    /// The tiles that are no farther than this, from the start outwards.
    pub fn within(&self, length: u32) -> impl Iterator<Item = Tile> {
        let tiles = self.nearest_first.iter().map(|&tile| Tile(tile.into()));
        tiles.take_while(move |&tile| self.length(tile) <= length)
    }

    /// From `tile` back to the start, with both.
    pub fn way_back(&self, steps: &Steps, tile: Tile) -> Vec<Tile> {
        let before = |&at: &Tile| {
            let is_on_the_way = |&&(next, step): &&(Tile, u32)| self.length(next) + step == self.length(at);
            steps[at.index()].iter().find(is_on_the_way).map(|&(next, _)| next)
        };
        std::iter::successors(Some(tile), before).collect()
    }
}
