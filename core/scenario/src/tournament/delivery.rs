//! Tells what the files are that somebody drops on the page's tournament: results, a tournament's file, or minds.

use serde::Serialize;
use ts_rs::TS;

use super::{Design, Entry, Game, Tournament, entries_of_files};
use crate::document::link::Link;
use crate::document::role::{Reading, Role, base_name};
use crate::source::{Diagnostic, Source};

#[derive(Debug, Default, Serialize, TS)]
#[ts(rename = "ArenaDelivery")]
pub struct Delivery {
    /// A tournament to open, and the games that have been played of it.
    pub design: Option<Design>,
    pub games: Vec<Game>,
    /// To join the open one.
    pub entries: Vec<Entry>,
    pub refusals: Vec<Diagnostic>,
}

impl Delivery {
    /// The files' names have their folders. A journal that comes alone is taken to be of the `open` design.
    pub fn of(files: Vec<Source>, open: &Design) -> Self {
        let mut delivery = Self::default();
        let results: Vec<_> = files.iter().filter(|file| holds_games(file)).collect();
        if let Some(file) = files.iter().find(|file| is_design(file)) {
            let folder = &file.name[..file.name.len() - base_name(&file.name).len()];
            let beside =
                |name: &str| files.iter().find(|it| it.name.strip_prefix(folder) == Some(name)).cloned();
            match Design::read(file, beside) {
                Ok(design) => delivery.design = Some(design),
                Err(refusals) => return Self { refusals, ..delivery },
            }
        } else if results.is_empty() {
            (delivery.entries, delivery.refusals) = entries_of_files(&unwrapped(files));
            return delivery;
        }
        if !results.is_empty() {
            delivery.take_games(&results, open);
        }
        delivery
    }

    fn take_games(&mut self, files: &[&Source], open: &Design) {
        let held = files.iter().find_map(|file| Design::of_results(file).ok());
        let design = held.or(self.design.clone()).unwrap_or_else(|| open.clone());
        let tournament = match Tournament::trusting_entries(design) {
            Ok(tournament) => tournament,
            Err(faults) => return self.refusals.extend(faults.into_iter().map(|fault| fault.diagnostic)),
        };
        for file in files {
            match tournament.games_in(file) {
                Ok(games) => self.games.extend(games),
                Err(refusal) => self.refusals.push(refusal),
            }
        }
        if self.refusals.len() < files.len() {
            self.design = Some(tournament.design);
        }
    }
}

/// By its looks, so that a damaged file is refused for what it is.
fn holds_games(file: &Source) -> bool {
    file.text.trim_start().starts_with('{') && file.text.contains("\"fingerprint\"")
}

fn is_design(file: &Source) -> bool {
    let lists_entries = || file.text.lines().any(|line| line.trim_start().starts_with("[[entries]]"));
    base_name(&file.name) == "tournament.toml" || (file.name.ends_with(".toml") && lists_entries())
}

/// Takes the files out of the folders that hold a whole class, and puts those of one loose mind in a folder.
fn unwrapped(mut files: Vec<Source>) -> Vec<Source> {
    let roles: Vec<_> = files.iter().map(|file| Reading::of(file).role).collect();
    let minds: Vec<_> = (0..files.len()).filter(|&at| is_mind(&files[at], roles[at])).collect();
    let has_manifest_at = |files: &[Source], depth: usize| {
        (0..files.len()).any(|at| roles[at] == Role::Manifest && files[at].name.matches('/').count() == depth)
    };
    let is_loose = files.iter().all(|file| !file.name.contains('/'));
    if is_loose && !minds.is_empty() && (minds.len() == 1 || has_manifest_at(&files, 0)) {
        let name = &files[minds[0]].name;
        let folder = format!("{}/", name.split('.').next().filter(|it| !it.is_empty()).unwrap_or("mind"));
        files.iter_mut().for_each(|file| file.name.insert_str(0, &folder));
    }
    while minds.len() > 1 && !has_manifest_at(&files, 1) {
        let Some(length) = files[0].name.find('/').map(|at| at + 1) else { break };
        if !files.iter().all(|file| file.name.starts_with(&files[0].name[..length])) {
            break;
        }
        files.iter_mut().for_each(|file| file.name.replace_range(..length, ""));
    }
    files
}

/// Each mind has one such file, even if it is broken.
fn is_mind(file: &Source, role: Role) -> bool {
    let is_source = [".pddl", ".hddl", ".xml"].iter().any(|end| file.name.ends_with(end));
    match role {
        Role::Behaviour | Role::Domain => true,
        Role::Unknown if is_source => !base_name(&file.name).contains("goals"),
        _ => Link::within(file).is_some(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tournament::presets;

    const DOMAIN: &str = "(define (domain spy))";

    fn design() -> Design {
        let mut design = presets().remove(0).1;
        (design.seeds, design.speeds) = (1, vec![100]);
        design.maps.truncate(1);
        design
    }

    /// Each entry's name, and how many files it has.
    fn entered(paths: &[&str]) -> String {
        let goals = design().entries.remove(0).files.pop().unwrap().text;
        let file = |path: &&str| Source::new(*path, if path.contains("goals") { &goals } else { DOMAIN });
        let Delivery { entries, .. } = Delivery::of(paths.iter().map(file).collect(), &design());
        entries.iter().map(|it| format!("{} {}", it.name, it.files.len())).collect::<Vec<_>>().join(", ")
    }

    #[test]
    fn a_class_is_told_from_one_student_however_it_is_wrapped() {
        assert_eq!(entered(&["mine.pddl", "goals.pddl"]), "mine 2");
        assert_eq!(entered(&["ada/src/domain.pddl", "ada/src/goals.pddl"]), "ada 2");
        assert_eq!(
            entered(&["all/lab/ada/d.pddl", "all/lab/ada/goals.pddl", "all/lab/bo/d.pddl"]),
            "ada 2, bo 1"
        );
        assert_eq!(entered(&["lab/ada.pddl", "lab/ada-goals.pddl", "lab/bo.pddl"]), "ada 2, bo 1");
    }

    #[test]
    fn a_tournament_opens_from_its_files_in_any_folder() {
        let mut files = design().files();
        files.iter_mut().for_each(|file| file.name.insert_str(0, "downloads/"));
        assert_eq!(Delivery::of(files.clone(), &design()).design.unwrap().count(), design().count());
        files.pop();
        let Delivery { design, refusals, .. } = Delivery::of(files, &design());
        assert!(design.is_none() && refusals[0].location.is_some());
    }

    #[test]
    fn shards_and_journals_merge_and_strangers_are_refused() {
        let tournament = Tournament::trusting_entries(design()).unwrap();
        let shard = serde_json::to_string(&tournament.results(vec![tournament.play(0)])).unwrap();
        let game = serde_json::to_string(&tournament.play(1)).unwrap();
        let journal = Source::new("journal", format!("{}\n{game}\n", tournament.journal_heading()));
        let other = Design { seeds: 2, ..design() };

        let both = Delivery::of(vec![journal.clone(), Source::new("1.json", shard)], &other);
        assert_eq!((both.design, both.games.len(), both.refusals.len()), (Some(design()), 2, 0));
        assert_eq!(Delivery::of(vec![journal.clone()], &design()).games.len(), 1);
        let stranger = Delivery::of(vec![journal], &other);
        assert!(stranger.design.is_none() && stranger.refusals[0].message.contains("another tournament"));
    }
}
