//! Who plays whom, where and how fast. It is plain data, with its sources inside it.

use planarium_base::Digest;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::source::Source;

/// The worlds with two sides, each with the example whose minds a tournament can call by name.
pub const ARENAS: [(&str, &str); 2] = [("spy", "spy-vs-spy"), ("cover", "cover-game")];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Design {
    pub title: String,
    pub summary: String,
    pub world: String,
    pub maps: Vec<Map>,
    /// Work units a tick, for both sides.
    pub speeds: Vec<u32>,
    /// How many a pair plays on each map at each speed, from both sides.
    pub seeds: u32,
    pub first_seed: u32,
    /// Whether every speed plays the same seeds, and so the same generated maps.
    pub same_seeds: bool,
    pub entries: Vec<Entry>,
    pub published: Vec<Published>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "ArenaMap")]
pub struct Map {
    pub name: String,
    /// The lines of a scenario's `[settings]`.
    pub settings: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ArenaEntry")]
pub struct Entry {
    pub name: String,
    pub files: Vec<Source>,
    pub options: Options,
    /// Entries of one family do not meet.
    pub family: Option<String>,
    /// If any entry is fixed, the others play only those.
    pub is_fixed: bool,
}

/// The keys of a mind that an entry may set. Its budget is not among them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ArenaOptions")]
pub struct Options {
    pub search: Option<String>,
    pub heuristic: Option<String>,
    pub weight: Option<f64>,
    pub think_every: Option<u32>,
    pub replan: Option<String>,
}

/// A paper's figures for two contestants, to print beside those of the entries that stand in for them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Published {
    pub entries: [String; 2],
    /// As the paper calls them.
    pub names: [String; 2],
    /// The first one's, in per cent.
    pub wins: f64,
    pub draws: Option<f64>,
    /// The first one's mean and deviation, and then the other's if the paper gives them.
    pub rewards: Vec<[f64; 2]>,
    pub significant: bool,
}

impl Design {
    /// Tells apart designs, and versions of Planarium, whose games must not be mixed.
    pub fn fingerprint(&self) -> String {
        let Self { world, maps, speeds, seeds, first_seed, same_seeds, entries, .. } = self;
        let mut digest = Digest::default();
        digest.add(&(env!("CARGO_PKG_VERSION"), world, maps, speeds, seeds, first_seed, same_seeds, entries));
        digest.to_string()
    }

    /// How many games it has, whether or not it can be played.
    pub fn count(&self) -> u64 {
        let factors = [self.pairs().count(), self.maps.len(), self.speeds.len(), self.seeds as usize];
        factors.into_iter().fold(2, |count: u64, factor| count.saturating_mul(factor as u64))
    }

    /// The places of the entries that meet. A fixed one comes second.
    pub(super) fn pairs(&self) -> impl Iterator<Item = [usize; 2]> {
        let entries = &self.entries;
        let is_leaderboard = entries.iter().any(|entry| entry.is_fixed);
        let all = (0..entries.len()).flat_map(|one| (0..entries.len()).map(move |other| [one, other]));
        all.filter(move |&[one, other]| {
            let (first, second) = (&entries[one], &entries[other]);
            let is_due = if is_leaderboard { !first.is_fixed && second.is_fixed } else { one < other };
            is_due && (first.family.is_none() || first.family != second.family)
        })
    }
}
