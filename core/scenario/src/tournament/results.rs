//! Games as they are stored: the JSON of a tournament or of a shard, and the journal that lets one resume.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Design, Game, Report, Tournament};
use crate::source::{Diagnostic, Source};

const FORMAT: u32 = 1;

/// What `planarium tournament --json` prints. It holds its design, so any of its games can be played again.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "ArenaResults")]
pub struct Results {
    /// `ok` with every game, and `partial` with fewer.
    pub status: &'static str,
    pub format: u32,
    pub fingerprint: String,
    pub report: Report,
    pub games: Vec<Game>,
    pub design: Design,
    /// For the command to fill in, as it does in every result.
    pub diagnostics: Vec<Diagnostic>,
}

/// What is read back of either. A journal is this with no games, and then a game on each line.
#[derive(Serialize, Deserialize)]
struct Stored {
    format: u32,
    fingerprint: String,
    #[serde(default)]
    games: Vec<Game>,
    design: Option<Design>,
}

impl Tournament {
    /// The same for any order of the games, and however often one is given.
    pub fn results(&self, mut games: Vec<Game>) -> Results {
        games.sort_by_key(|game| game.index);
        games.dedup_by_key(|game| game.index);
        Results {
            status: if games.len() == self.count() as usize { "ok" } else { "partial" },
            format: FORMAT,
            fingerprint: self.design.fingerprint(),
            report: self.report(&games),
            games,
            design: self.design.clone(),
            diagnostics: Vec::new(),
        }
    }

    /// The first line of a journal.
    pub fn journal_heading(&self) -> String {
        format!(r#"{{"format":{FORMAT},"fingerprint":"{}"}}"#, self.design.fingerprint())
    }

    /// The games in a file of results or in a journal, which must be of this design.
    pub fn games_in(&self, file: &Source) -> Result<Vec<Game>, Diagnostic> {
        let Stored { fingerprint, games, design, .. } = stored(file)?;
        // Results that hold their design can be looked at in any later version.
        if fingerprint != self.design.fingerprint() && design.as_ref() != Some(&self.design) {
            let hint = "its entries, maps, speeds or seeds differ, or another version of Planarium played it";
            return Err(Diagnostic::in_call(format!("`{}` is of another tournament", file.name), hint));
        }
        match games.iter().find(|game| !self.has_scheduled(game)) {
            None => Ok(games),
            Some(game) => {
                let message =
                    format!("game {} in `{}` is not one of this tournament's", game.index, file.name);
                Err(Diagnostic::in_call(message, "the file has been changed; play those games again"))
            }
        }
    }

    fn has_scheduled(&self, game: &Game) -> bool {
        game.index < self.count() && {
            let (design, fixture) = (&self.design, self.schedule.fixture(&self.design, game.index));
            (game.seed, game.speed) == (fixture.seed, design.speeds[fixture.speed])
                && game.map == design.maps[fixture.map].name
                && (0..2).all(|side| game.sides[side].entry == design.entries[fixture.entries[side]].name)
        }
    }
}

impl Design {
    /// The one that a file of results holds.
    pub fn of_results(file: &Source) -> Result<Self, Diagnostic> {
        let hint =
            "give the tournament's own file too, or the JSON that `planarium tournament --json` prints";
        stored(file)?
            .design
            .ok_or_else(|| Diagnostic::in_call(format!("`{}` holds only games", file.name), hint))
    }
}

fn stored(file: &Source) -> Result<Stored, Diagnostic> {
    let refuse =
        |hint: String| Diagnostic::in_call(format!("`{}` holds no tournament's results", file.name), hint);
    let mut values = serde_json::Deserializer::from_str(&file.text).into_iter::<Stored>();
    let first = values.next().ok_or_else(|| refuse("it is empty".into()))?;
    let mut stored = first.map_err(|error| refuse(error.to_string()))?;
    if stored.format > FORMAT {
        return Err(refuse("a newer version of Planarium wrote it".into()));
    }
    // A line that a crash cut short is only a game to play again.
    let lines = file.text[values.byte_offset()..].lines();
    stored.games.extend(lines.filter_map(|line| serde_json::from_str(line).ok()));
    Ok(stored)
}
