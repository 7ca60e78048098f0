//! Plays games on all cores, with a progress bar and a journal.

use std::collections::BTreeSet;
use std::fs::{File, OpenOptions};
use std::io::{self, Write};
use std::path::Path;
use std::sync::Mutex;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use planarium::Diagnostic;
use planarium::internal::{Game, Tournament};
use rayon::iter::{ParallelBridge, ParallelIterator};

use super::Arguments;
use crate::files;
use crate::output::to_json;

/// That of a main thread, on which every other command plays.
const STACK_BYTES: usize = 8 << 20;

/// The shard's games, in no particular order.
pub fn play(tournament: &Tournament, arguments: &Arguments) -> Result<Vec<Game>, Diagnostic> {
    let (shard, of) = arguments.shard.unwrap_or((1, 1));
    let mut due: BTreeSet<u32> = tournament.shard(shard, of).collect();
    let total = due.len();
    let opened = arguments.resume.as_deref().map(|path| Journal::open(path, tournament)).transpose()?;
    let (journal, mut games) = opened.map_or((None, Vec::new()), |(journal, games)| (Some(journal), games));
    games.retain(|game| due.remove(&game.index));

    let style = ProgressStyle::with_template("{bar:40} {pos} of {len} games, {eta} left");
    let bar = ProgressBar::new(total as u64)
        .with_style(style.expect("the template is fixed"))
        .with_position(games.len() as u64)
        .with_finish(ProgressFinish::AndClear);
    bar.reset_eta();
    let play = |index| {
        let game = tournament.play(index);
        bar.inc(1);
        journal.as_ref().map_or(Ok(()), |journal| journal.note(&to_json(&game))).map(|()| game)
    };
    let threads = arguments.threads.map_or(0, |threads| threads.get().into());
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES).build();
    let pool =
        pool.map_err(|error| Diagnostic::in_call("cannot start that many threads", error.to_string()))?;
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
        let old = path.exists().then(|| files::read(path)).transpose()?.filter(|old| !old.text.is_empty());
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
