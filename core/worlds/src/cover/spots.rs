//! The waypoints of a map. A planner that moves only between them has a fraction of the moves to weigh.
//!
//! Invariant: every spawn point and every tile by cover is a spot, no tile is over two tiles' walk from a
//! spot, and single moves between spots lead from any to any other.

use super::walks::TILE;
use super::{CoverMap, CoverTileId as Tile};

impl CoverMap {
    /// By tile: whether it is a spot.
    pub fn spots(&self) -> Vec<bool> {
        let mut spots = Spots { map: self, is_spot: vec![false; self.grid.tiles.len()], served: Vec::new() };
        spots.served = spots.is_spot.clone();
        self.grid.spawns.iter().flatten().for_each(|&tile| spots.add(tile));
        self.floor().filter(|&tile| self.is_by_cover(tile)).for_each(|tile| spots.add(tile));
        for tile in self.floor() {
            if !spots.served[tile.index()] {
                spots.add(tile);
            }
        }
        spots.join();
        spots.is_spot
    }
}

struct Spots<'a> {
    map: &'a CoverMap,
    is_spot: Vec<bool>,
    /// By tile: whether a spot is near it.
    served: Vec<bool>,
}

impl Spots<'_> {
    fn add(&mut self, spot: Tile) {
        self.is_spot[spot.index()] = true;
        self.map.walks(spot).within(2 * TILE).for_each(|tile| self.served[tile.index()] = true);
    }

    /// Spreads from one spot, and whenever it is stuck adds a spot in the narrowest gap.
    fn join(&mut self) {
        let map = self.map;
        let mut is_joined = vec![false; self.is_spot.len()];
        let (mut joined, mut open) = (Vec::new(), vec![map.grid.spawns[0][0]]);
        while let Some(spot) = open.pop() {
            if !std::mem::replace(&mut is_joined[spot.index()], true) {
                joined.push(spot);
                open.extend(map.moves(spot).filter(|next| self.is_spot[next.index()]));
            }
            if open.is_empty()
                && let Some(bridge) = self.bridge(&joined, &is_joined)
            {
                self.add(bridge);
                open.push(bridge);
            }
        }
    }

    /// A move from a joined spot towards the nearest that is not.
    fn bridge(&self, joined: &[Tile], is_joined: &[bool]) -> Option<Tile> {
        let map = self.map;
        let apart = map.floor().filter(|tile| self.is_spot[tile.index()] && !is_joined[tile.index()]);
        let gaps = apart.flat_map(|to| joined.iter().map(move |&from| (from, to)));
        let (from, to) = gaps.min_by_key(|&(from, to)| map.walks(to).length(from))?;
        map.moves(from).min_by_key(|&tile| map.walks(to).length(tile))
    }
}
