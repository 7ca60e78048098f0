//! Plays games on all cores, with a progress bar and a journal.

use std::collections::BTreeSet;
use std::fs::{File, OpenOptions};
use std::io::{self, Write};
use std::path::Path;
use std::sync::Mutex;

use planarium::Diagnostic;
use planarium::internal::{Game, Tournament};
use rayon::iter::{ParallelBridge, ParallelIterator};

use super::Arguments;
use crate::output::to_json;
use crate::{cores, files};

/// The shard's games, in no particular order.
pub fn play(tournament: &Tournament, arguments: &Arguments) -> Result<Vec<Game>, Diagnostic> {
    let (shard, of) = arguments.shard.unwrap_or((1, 1));
    let mut due: BTreeSet<u32> = tournament.shard(shard, of).collect();
    let total = due.len();
    let opened = arguments.resume.as_deref().map(|path| Journal::open(path, tournament)).transpose()?;
    let (journal, mut games) = opened.map_or((None, Vec::new()), |(journal, games)| (Some(journal), games));
    games.retain(|game| due.remove(&game.index));

    let bar = cores::progress("games", games.len(), total);
    let play = |index| {
        let game = tournament.play(index);
        bar.inc(1);
        journal.as_ref().map_or(Ok(()), |journal| journal.note(&to_json(&game))).map(|()| game)
    };
    let pool = cores::pool(arguments.threads)?;
    // A bridge hands the games out in order, so a journal that is cut short is balanced.
    games.extend(pool.install(|| due.into_iter().par_bridge().map(play).collect::<Result<Vec<_>, _>>())?);
    Ok(games)
}

struct Journal<'a> {
    path: &'a Path,
    file: Mutex<File>,
}

impl<'a> Journal<'a> {
    /// With the games that it has. A file that is not this tournament's journal is left as it is.
    fn open(path: &'a Path, tournament: &Tournament) -> Result<(Self, Vec<Game>), Diagnostic> {
        let old =
            path.exists().then(|| files::read_results(path)).transpose()?.filter(|old| !old.text.is_empty());
        let games = old.as_ref().map(|old| tournament.games_in(old)).transpose()?;
        let file = OpenOptions::new()
            .create(true)
            .append(true)
            .open(path)
            .map_err(|error| unwritable(path, &error))?;
        let journal = Self { path, file: Mutex::new(file) };
        match old {
            None => journal.note(&tournament.journal_heading())?,
            Some(old) if !old.text.ends_with('\n') => journal.note("")?,
            Some(_) => {}
        }
        Ok((journal, games.unwrap_or_default()))
    }

    fn note(&self, line: &str) -> Result<(), Diagnostic> {
        let mut file = self.file.lock().expect("writing does not panic");
        file.write_all(format!("{line}\n").as_bytes()).map_err(|error| unwritable(self.path, &error))
    }
}

fn unwritable(path: &Path, error: &io::Error) -> Diagnostic {
    Diagnostic::in_call(format!("cannot write `{}`", path.display()), error.to_string())
}
