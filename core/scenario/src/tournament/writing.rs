//! Writes a design as a tournament's file and its sources.

use std::fmt::Write;

use super::design::{Design, Options, Published};
use crate::document::role::{base_name, portable};
use crate::document::toml_text::{list, quoted};
use crate::source::Source;

impl Design {
    /// `tournament.toml`, and then each entry's sources in a numbered folder.
    pub fn files(&self) -> Vec<Source> {
        let Self { title, summary, world, speeds, seeds, first_seed, same_seeds, .. } = self;
        let [title, summary, world] = [title, summary, world].map(|text| quoted(text));
        let mut text = format!(
            "format = 1\ntitle = {title}\nsummary = {summary}\nworld = {world}\nspeeds = {speeds:?}\n\
             seeds = {seeds}\nfirst-seed = {first_seed}\nsame-seeds = {same_seeds}\n"
        );
        for map in &self.maps {
            let _ = writeln!(
                text,
                "\n[[maps]]\nname = {}\n[maps.settings]\n{}",
                quoted(&map.name),
                map.settings.trim_end()
            );
        }
        let mut files = Vec::new();
        for (number, entry) in (1..).zip(&self.entries) {
            let (first, folder) =
                (files.len(), format!("{number}-{}", portable(&entry.name).replace('.', "-")));
            for file in &entry.files {
                let mut name = portable(base_name(&file.name));
                while files[first..].iter().any(|other: &Source| base_name(&other.name) == name) {
                    name.insert(0, '_');
                }
                files.push(Source::new(format!("{folder}/{name}"), &file.text));
            }
            let sources: Vec<_> = files[first..].iter().map(|file| file.name.as_str()).collect();
            let _ =
                write!(text, "\n[[entries]]\nname = {}\nsources = {}\n", quoted(&entry.name), list(&sources));
            text += &entry.options.lines();
            text += &line("family", entry.family.as_deref().map(quoted));
            text += &line("fixed", entry.is_fixed.then_some(true));
        }
        for Published { entries, names, wins, draws, rewards, significant } in &self.published {
            let [entries, names] = [entries, names].map(|[one, other]| list(&[one, other]));
            let _ = write!(
                text,
                "\n[[published]]\nentries = {entries}\nnames = {names}\nwins = {wins}\n{}rewards = {rewards:?}\n\
                 significant = {significant}\n",
                line("draws", *draws),
            );
        }
        files.insert(0, Source::new("tournament.toml", text));
        files
    }
}

impl Options {
    pub(super) fn lines(&self) -> String {
        let text = |key, value: &Option<String>| line(key, value.as_deref().map(quoted));
        let Self { search, heuristic, weight, think_every, replan } = self;
        [
            text("search", search),
            text("heuristic", heuristic),
            line("weight", *weight),
            line("think-every", *think_every),
            text("replan", replan),
        ]
        .concat()
    }
}

fn line(key: &str, value: Option<impl std::fmt::Display>) -> String {
    value.map(|value| format!("{key} = {value}\n")).unwrap_or_default()
}
