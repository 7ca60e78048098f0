//! Stacking, delivery and switches.

use std::fmt::Write;

use planarium_base::Random;

use super::each;

/// Random piles are to become other random piles.
pub fn crates(size: u32, random: &mut Random) -> String {
    let mut piles = || {
        let mut order: Vec<u32> = (0..size).collect();
        random.shuffle(&mut order);
        let (mut facts, mut top) = (String::new(), None);
        let mut tops = String::new();
        for each in order {
            match top.replace(each) {
                Some(below) if random.chance(0.75) => _ = write!(facts, " (on c{each} c{below})"),
                finished => {
                    let _ = write!(facts, " (grounded c{each})");
                    tops.extend(finished.map(|top| format!(" (free c{top})")));
                }
            }
        }
        (facts, tops + &format!(" (free c{})", top.unwrap_or(0)))
    };
    let ((start, tops), (goal, _)) = (piles(), piles());
    format!(
        "(:objects {})\n(:init (idle){start}{tops})\n(:goal (and{goal}))",
        each(size, |at| format!("c{at}"))
    )
}

/// Towns on a ring with short cuts, a parcel for each, and a van for every six.
pub fn post(size: u32, random: &mut Random) -> String {
    let vans = size / 6;
    let objects = [("t", size, "town"), ("p", size, "parcel"), ("v", vans, "van")]
        .map(|(letter, count, of)| format!("{} - {of}", each(count, |at| format!("{letter}{at}"))));
    let mut road = |from, to| {
        let length = random.between(1, 9);
        [(from, to), (to, from)]
            .map(|(a, b)| format!("(road t{a} t{b}) (= (length t{a} t{b}) {length})"))
            .join(" ")
    };
    let ring = each(size, |at| road(at, (at + 1) % size));
    let cuts = each(size / 6, |at| road(3 * at, 3 * at + size / 2));
    let mut scatter = |fact: &str, count| each(count, |at| format!("({fact}{at} t{})", random.below(size)));
    let (parked, start, goal) =
        (scatter("parked v", vans), scatter("waits p", size), scatter("waits p", size));
    format!(
        "(:objects {})\n(:init (= (total-cost) 0) {ring} {cuts} {parked} {start})\n(:goal (and {goal}))\n(:metric minimize (total-cost))",
        objects.join(" ")
    )
}

/// A corridor of rooms. A room's switch also works some lamps further on, and all must end lit.
pub fn lamps(size: u32, random: &mut Random) -> String {
    let doors = each(size - 1, |at| format!("(door r{at} r{0}) (door r{0} r{at})", at + 1));
    let wires = each(size, |at| {
        let further = at + random.below(4);
        format!("(wired r{at} r{at})")
            + &if at < further && further < size {
                format!(" (wired r{at} r{further})")
            } else {
                String::new()
            }
    });
    let lit = each(size, |at| if random.chance(0.4) { format!("(lit r{at})") } else { String::new() });
    let rooms = each(size, |at| format!("r{at}"));
    format!("(:objects {rooms})\n(:init (in r0) {doors} {wires} {lit})\n(:goal (forall (?room) (lit ?room)))")
}
