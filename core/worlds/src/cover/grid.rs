//! A map as it is drawn: a line of text for each row, and a character for each tile.

use super::{CoverTile, CoverTileId as Tile, TEAMS};

const MAPS: [(&str, &str); 3] = [
    ("courtyard", include_str!("maps/courtyard.txt")),
    ("ruins", include_str!("maps/ruins.txt")),
    ("depot", include_str!("maps/depot.txt")),
];
/// Sight is worked out for every pair of tiles.
const LONGEST_SIDE: usize = 40;

pub const SIDES: [(i32, i32); 4] = [(0, -1), (-1, 0), (1, 0), (0, 1)];

#[derive(Debug)]
pub struct Grid {
    pub columns: u32,
    pub rows: u32,
    pub tiles: Vec<CoverTile>,
    /// By team, in reading order.
    pub spawns: [Vec<Tile>; 2],
}

impl Grid {
    /// From a name or a drawing. An error completes "it must be ...".
    pub fn read(text: &str) -> Result<Self, String> {
        let drawing = match MAPS.iter().find(|(name, _)| *name == text) {
            Some((_, drawing)) => drawing,
            None if text.contains(['\n', '.']) => text,
            None => return Err("`courtyard`, `ruins`, `depot`, or a drawing with a line for each row".into()),
        };
        let lines: Vec<&str> = drawing.trim().lines().map(str::trim).collect();
        let (columns, rows) = (lines.first().map_or(0, |line| line.chars().count()), lines.len());
        if columns.max(rows) > LONGEST_SIDE {
            return Err(format!("at most {LONGEST_SIDE} tiles each way, but it is {columns} by {rows}"));
        }
        let (tiles, spawns) = Default::default();
        let mut grid = Self { columns: columns as u32, rows: rows as u32, tiles, spawns };
        for (row, line) in (1..).zip(lines) {
            grid.add_row(row, line)?;
        }
        for ((team, sign), spawns) in TEAMS.iter().zip(['r', 'b']).zip(&grid.spawns) {
            if spawns.len() < 2 {
                let count = spawns.len();
                return Err(format!(
                    "drawn with two or more `{sign}`, where {team} starts, but it has {count}"
                ));
            }
        }
        Ok(grid)
    }

    fn add_row(&mut self, row: u32, line: &str) -> Result<(), String> {
        for (column, sign) in (1..).zip(line.chars()) {
            if matches!(sign, 'r' | 'b') {
                self.spawns[usize::from(sign == 'b')].push(Tile::new(self.tiles.len()));
            }
            self.tiles.push(match sign {
                '.' | 'r' | 'b' => CoverTile::Floor,
                '#' => CoverTile::Wall,
                '+' => CoverTile::Crate,
                '-' => CoverTile::Horizontal,
                '|' => CoverTile::Vertical,
                _ => {
                    let signs = "`.` (floor), `#` (wall), `+`, `-`, `|` (cover), `r` and `b` (spawn points)";
                    return Err(format!("drawn with {signs}, but row {row} has `{sign}` in column {column}"));
                }
            });
        }
        let (length, columns) = (line.len(), self.columns as usize);
        if length != columns {
            return Err(format!("a rectangle, but row 1 has {columns} tiles and row {row} has {length}"));
        }
        Ok(())
    }

    pub fn all(&self) -> impl Iterator<Item = Tile> + use<> {
        (0..self.columns * self.rows).map(Tile)
    }

    pub fn is_floor(&self, tile: Tile) -> bool {
        self.tiles[tile.index()] == CoverTile::Floor
    }

    /// Its column and its row, from 0.
    pub fn place(&self, tile: Tile) -> (i32, i32) {
        ((tile.0 % self.columns).cast_signed(), (tile.0 / self.columns).cast_signed())
    }

    /// How far right and down `to` is.
    pub fn offset(&self, from: Tile, to: Tile) -> (i32, i32) {
        let (from, to) = (self.place(from), self.place(to));
        (to.0 - from.0, to.1 - from.1)
    }

    /// None beyond the edge.
    pub fn beside(&self, tile: Tile, (right, down): (i32, i32)) -> Option<Tile> {
        let (column, row) = self.place(tile);
        let (column, row) = ((column + right).cast_unsigned(), (row + down).cast_unsigned());
        (column < self.columns && row < self.rows).then(|| Tile(row * self.columns + column))
    }

    pub fn floor_beside(&self, tile: Tile, side: (i32, i32)) -> Option<Tile> {
        self.beside(tile, side).filter(|&next| self.is_floor(next))
    }

    /// Whether the tile on that side is cover, and faces this one.
    pub fn has_cover_on(&self, tile: Tile, side: (i32, i32)) -> bool {
        let facing = if side.0 == 0 { CoverTile::Horizontal } else { CoverTile::Vertical };
        self.beside(tile, side)
            .is_some_and(|next| [CoverTile::Crate, facing].contains(&self.tiles[next.index()]))
    }
}
