//! All that never changes in a game: what is in sight, in reach and in cover, tile by tile.

use std::sync::OnceLock;

use super::grid::{Grid, SIDES};
use super::sight::Sight;
use super::walks::{self, Steps, TILE, Walks};
use super::{CoverSettings, CoverTileId as Tile};
use crate::SettingError;

#[derive(Debug)]
pub struct CoverMap {
    pub(super) grid: Grid,
    pub(super) sight: Sight,
    /// In half tiles, as walks are.
    pub(super) stride: u32,
    cover_distance: u32,
    steps: Steps,
    /// By tile, made when first asked for.
    walks: Vec<OnceLock<Walks>>,
}

impl CoverMap {
    pub(super) fn new(settings: &CoverSettings) -> Result<Self, SettingError> {
        let refuse = |expected| SettingError { name: "map", expected };
        let grid = Grid::read(&settings.map).map_err(refuse)?;
        let map = Self {
            sight: Sight::new(&grid),
            stride: settings.stride * TILE,
            cover_distance: settings.cover_distance,
            steps: walks::steps(&grid),
            walks: grid.all().map(|_| OnceLock::new()).collect(),
            grid,
        };
        let start = map.grid.spawns[0][0];
        if let Some(lost) = map.floor().find(|&tile| !map.walks(start).reaches(tile)) {
            let [start, lost] = [start, lost].map(|tile| {
                let (column, row) = map.grid.place(tile);
                format!("row {}, column {}", row + 1, column + 1)
            });
            return Err(refuse(format!("one piece of floor, but no walk leads from {start} to {lost}")));
        }
        Ok(map)
    }

    pub fn floor(&self) -> impl Iterator<Item = Tile> {
        self.grid.all().filter(|&tile| self.grid.is_floor(tile))
    }

    /// Such as `x3y7`, counting from 1 at the top left.
    pub fn name(&self, tile: Tile) -> String {
        let (column, row) = self.grid.place(tile);
        format!("x{}y{}", column + 1, row + 1)
    }

    pub fn sees(&self, from: Tile, to: Tile) -> bool {
        self.sight.holds(from, to)
    }

    /// As the crow flies, in tiles.
    pub fn range(&self, from: Tile, to: Tile) -> f64 {
        let (right, down) = self.grid.offset(from, to);
        f64::from(right * right + down * down).sqrt()
    }

    /// On foot, in tiles.
    pub fn distance(&self, from: Tile, to: Tile) -> f64 {
        f64::from(self.walks(from).length(to)) / f64::from(TILE)
    }

    /// The other tiles that one move can end on, nearest first.
    pub fn moves(&self, from: Tile) -> impl Iterator<Item = Tile> {
        self.walks(from).within(self.stride).skip(1)
    }

    pub fn is_one_move(&self, from: Tile, to: Tile) -> bool {
        (1..=self.stride).contains(&self.walks(from).length(to))
    }

    /// Whichever way that cover faces.
    pub fn is_by_cover(&self, tile: Tile) -> bool {
        SIDES.into_iter().any(|side| self.grid.has_cover_on(tile, side))
    }

    /// Whether cover counts for a body on `tile`.
    pub fn shelters(&self, tile: Tile, shooter: Tile) -> bool {
        let (right, down) = self.grid.offset(tile, shooter);
        let counts = |away: i32, side| {
            away.unsigned_abs() >= self.cover_distance && self.grid.has_cover_on(tile, side)
        };
        counts(right, (right.signum(), 0)) || counts(down, (0, down.signum()))
    }

    pub(super) fn walks(&self, from: Tile) -> &Walks {
        self.walks[from.index()].get_or_init(|| Walks::new(&self.steps, from))
    }

    /// With both ends.
    pub(super) fn path(&self, from: Tile, to: Tile) -> Vec<Tile> {
        let mut path = self.walks(from).way_back(&self.steps, to);
        path.reverse();
        path
    }
}
