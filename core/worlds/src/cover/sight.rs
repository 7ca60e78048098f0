//! Who sees whom. A line runs from the centre of one tile to that of another, and walls alone stop it.
//! A body may lean out to a floor tile beside it, and can then be seen there, so sight is mutual.
//!
//! The line is the grid traversal of Amanatides and Woo (1987), in whole numbers. It is traced once for
//! each pair of tiles, and the result takes a bit a pair.

use super::grid::{Grid, SIDES};
use super::{CoverTile, CoverTileId as Tile};

#[derive(Clone, Debug)]
pub struct Sight {
    /// The length of a tile's row.
    words: usize,
    bits: Vec<u32>,
}

impl Sight {
    pub fn new(grid: &Grid) -> Self {
        let words = grid.tiles.len().div_ceil(32);
        let mut lines = Self { words, bits: vec![0; words * grid.tiles.len()] };
        let open: Vec<Tile> = grid.all().filter(|tile| grid.tiles[tile.index()] != CoverTile::Wall).collect();
        for (index, &from) in open.iter().enumerate() {
            open[index..].iter().filter(|&&to| is_clear(grid, from, to)).for_each(|&to| lines.link(from, to));
        }
        let mut sight = lines.clone();
        for from in grid.all().filter(|&tile| grid.is_floor(tile)) {
            for lean in SIDES.into_iter().filter_map(|side| grid.floor_beside(from, side)) {
                for word in 0..words {
                    let mut gained = lines.row(lean)[word] & !sight.row(from)[word];
                    while gained != 0 {
                        sight.link(from, Tile(word as u32 * 32 + gained.trailing_zeros()));
                        gained &= gained - 1;
                    }
                }
            }
        }
        sight
    }

    pub fn row(&self, from: Tile) -> &[u32] {
        &self.bits[from.index() * self.words..][..self.words]
    }

    pub fn holds(&self, from: Tile, to: Tile) -> bool {
        self.row(from)[to.index() / 32] >> (to.0 % 32) & 1 == 1
    }

    fn link(&mut self, one: Tile, other: Tile) {
        for (from, to) in [(one, other), (other, one)] {
            self.bits[from.index() * self.words + to.index() / 32] |= 1 << (to.0 % 32);
        }
    }
}

/// A line may graze the corner of a wall, but not slip between two that touch.
fn is_clear(grid: &Grid, from: Tile, to: Tile) -> bool {
    let is_wall = |at: i32| grid.tiles[at as usize] == CoverTile::Wall;
    let (right, down) = grid.offset(from, to);
    let (across, along) = (right.signum(), down.signum() * grid.columns.cast_signed());
    // Above 0, the line leaves its tile by a side; below, by the top or the bottom; at 0, by a corner.
    let mut lead = right.abs() - down.abs();
    let mut at = from.0.cast_signed();
    while at != to.0.cast_signed() {
        let (changes_column, changes_row) = (lead >= 0, lead <= 0);
        if lead == 0 && is_wall(at + across) && is_wall(at + along) {
            return false;
        }
        if changes_column {
            (at, lead) = (at + across, lead - 2 * down.abs());
        }
        if changes_row {
            (at, lead) = (at + along, lead + 2 * right.abs());
        }
        if is_wall(at) {
            return false;
        }
    }
    true
}
