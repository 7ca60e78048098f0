//! What each numbered game is. Seeds change slowest, so a tournament that is cut short is still balanced.

use super::Design;

pub struct Schedule {
    pub pairs: Vec<[usize; 2]>,
    count: u32,
}

/// Places in the design's lists.
#[derive(Clone, Copy)]
pub struct Fixture {
    pub pair: usize,
    /// By side.
    pub entries: [usize; 2],
    pub map: usize,
    pub speed: usize,
    /// No other map has it, and no other speed unless the design says so.
    pub seed: u32,
}

impl Schedule {
    /// The design must have few enough games.
    pub fn of(design: &Design) -> Self {
        Self { pairs: design.pairs().collect(), count: design.count() as u32 }
    }

    pub fn count(&self) -> u32 {
        self.count
    }

    pub fn fixture(&self, design: &Design, game: u32) -> Fixture {
        let (couple, speeds) = (game as usize / 2, design.speeds.len());
        let (round, pair) = (couple / self.pairs.len(), couple % self.pairs.len());
        let (visit, speed) = (round / speeds, round % speeds);
        let [one, other] = self.pairs[pair];
        Fixture {
            pair,
            entries: if game.is_multiple_of(2) { [one, other] } else { [other, one] },
            map: visit % design.maps.len(),
            speed,
            seed: design.first_seed.wrapping_add(if design.same_seeds { visit } else { round } as u32),
        }
    }
}
