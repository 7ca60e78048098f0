//! A small set of seeded HDDL tasks, for those who have no corpus. Each can be solved.

use std::io::Result;
use std::path::{Path, PathBuf};

use planarium_base::Random;

use crate::generated::{Family, each, write_families};

const FAMILIES: [Family; 2] = [
    ("rounds", include_str!("../domains/rounds.hddl"), rounds, [2, 4, 8, 16]),
    ("kitchen", include_str!("../domains/kitchen.hddl"), kitchen, [2, 4, 8, 16]),
];

pub fn write(root: &Path) -> Result<PathBuf> {
    write_families(root, &FAMILIES, "hddl")
}

/// Totally ordered and recursive: a courier on a one-way ring takes each letter to its house.
fn rounds(size: u32, random: &mut Random) -> String {
    let houses = 3 + size / 2;
    let objects = format!(
        "{} - house {} - letter",
        each(houses, |at| format!("h{at}")),
        each(size, |at| format!("l{at}"))
    );
    let lanes = each(houses, |at| format!("(lane h{at} h{})", (at + 1) % houses));
    let letters = each(size, |at| format!("(lies l{at} h{})", random.below(houses)));
    let tasks = each(size, |at| format!("(deliver l{at} h{})", random.below(houses)));
    format!("(:objects {objects})\n(:htn :ordered-subtasks (and {tasks}))\n(:init (at h0) {lanes} {letters})")
}

/// Partially ordered: dishes share a few pans, and some must be served before others.
fn kitchen(size: u32, random: &mut Random) -> String {
    let pans = 1 + size / 4;
    let objects =
        format!("{} - dish {} - pan", each(size, |at| format!("d{at}")), each(pans, |at| format!("p{at}")));
    let tasks = each(size, |at| format!("(t{at} (make d{at}))"));
    let courses = each(size / 2, |at| format!("(< t{} t{})", size / 2 + random.below(size / 2), at));
    let suits = each(size, |at| format!("(suits p{} d{at})", random.below(pans)));
    let free = each(pans, |at| format!("(free p{at})"));
    format!(
        "(:objects {objects})\n(:htn :subtasks (and {tasks}) :ordering (and {courses}))\n(:init {suits} {free})"
    )
}
