//! Task networks.

use planarium_base::Random;

use super::each;

/// Totally ordered and recursive: a courier on a one-way ring takes each letter to its house.
pub fn rounds(size: u32, random: &mut Random) -> String {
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
pub fn kitchen(size: u32, random: &mut Random) -> String {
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
