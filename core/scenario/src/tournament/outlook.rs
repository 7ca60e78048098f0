//! What the page shows of a design while it is being changed.

use serde::Serialize;
use ts_rs::TS;

use super::{Design, Fault, Tournament, presets};

#[derive(Serialize, TS)]
#[ts(rename = "ArenaOutlook")]
pub struct Outlook {
    pub pairs: u32,
    #[ts(type = "number")]
    pub games: u64,
    pub fingerprint: String,
    /// All but those in the entries' sources, which are checked one entry at a time.
    pub faults: Vec<Fault>,
}

#[derive(Serialize, TS)]
#[ts(rename = "ArenaPreset")]
pub struct Preset {
    pub id: &'static str,
    pub design: Design,
    #[ts(type = "number")]
    pub games: u64,
}

impl Outlook {
    /// With the tournament, if there are no faults.
    pub fn of(design: Design) -> (Self, Option<Tournament>) {
        let (pairs, games, fingerprint) =
            (design.pairs().count() as u32, design.count(), design.fingerprint());
        let (tournament, faults) = match Tournament::trusting_entries(design) {
            Ok(tournament) => (Some(tournament), Vec::new()),
            Err(faults) => (None, faults),
        };
        (Self { pairs, games, fingerprint, faults }, tournament)
    }
}

impl Preset {
    pub fn all() -> Vec<Self> {
        presets().into_iter().map(|(id, design)| Self { id, games: design.count(), design }).collect()
    }
}
