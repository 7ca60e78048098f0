//! Tournaments between minds, after Černý and Gemrot's method. A [`Design`] says who plays what, and each
//! game is an ordinary scenario.
//!
//! Invariant: a game depends on the design and its number alone, and a report on the set of games alone. So
//! games can be played anywhere, in any order.

mod checking;
mod delivery;
mod design;
mod entrants;
mod game;
mod outlook;
mod reading;
mod report;
mod results;
mod schedule;
mod staging;
mod statistics;
mod tables;
mod writing;

pub use checking::Fault;
pub use delivery::Delivery;
pub use design::{Design, Entry, Map};
pub use entrants::{entries_of_files, entries_of_scenario, entry_of};
pub use game::Game;
pub use outlook::{Outlook, Preset};
pub use reading::presets;
pub use report::{Pair, Report, Section, Standing};
pub use results::Results;

use schedule::Schedule;

/// A design that can be played.
pub struct Tournament {
    design: Design,
    schedule: Schedule,
    /// The names of the world's two agents.
    sides: [String; 2],
    warnings: Vec<Fault>,
}

impl Tournament {
    pub fn design(&self) -> &Design {
        &self.design
    }

    /// Of games, which are numbered from 0. Games 2n and 2n + 1 differ only in who takes which side.
    pub fn count(&self) -> u32 {
        self.schedule.count()
    }

    /// The games of one of so many shards, which count from 1.
    pub fn shard(&self, shard: u32, of: u32) -> impl Iterator<Item = u32> + use<> {
        (0..self.count()).filter(move |game| game / 2 % of + 1 == shard)
    }

    pub fn warnings(&self) -> &[Fault] {
        &self.warnings
    }
}
