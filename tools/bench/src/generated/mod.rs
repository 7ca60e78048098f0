//! Seeded tasks in domains of our own, of the kinds that the planning competitions have. Each can be solved.

mod basic;
mod htn;
mod numeric;
mod puzzles;
mod resources;

use std::fs;
use std::io::Result;
use std::path::Path;

use planarium_base::Random;

/// A domain's file name and text, what writes a problem's sections, and the sizes.
type Family = (&'static str, &'static str, fn(u32, &mut Random) -> String, [u32; 4]);

macro_rules! family {
    ($file:literal, $generate:path, $sizes:expr) => {
        ($file, include_str!(concat!("../../domains/", $file)), $generate, $sizes)
    };
}

const FAMILIES: &[Family] = &[
    family!("crates.pddl", basic::crates, [6, 12, 20, 30]),
    family!("post.pddl", basic::post, [6, 12, 24, 48]),
    family!("lamps.pddl", basic::lamps, [6, 12, 24, 48]),
    family!("canteen.pddl", resources::canteen, [4, 6, 9, 13]),
    family!("regatta.pddl", resources::regatta, [3, 5, 6, 8]),
    family!("desert.pddl", resources::desert, [2, 6, 12, 24]),
    family!("bindery.pddl", resources::bindery, [10, 40, 90, 160]),
    family!("clinic.pddl", resources::clinic, [10, 30, 45, 70]),
    family!("pegs.pddl", puzzles::pegs, [12, 20, 26, 32]),
    family!("rink.pddl", puzzles::rink, [6, 12, 20, 30]),
    family!("tubes.pddl", puzzles::tubes, [8, 11, 14, 18]),
    family!("patience.pddl", puzzles::patience, [5, 10, 16, 24]),
    family!("worms.pddl", puzzles::worms, [4, 6, 8, 12]),
    family!("torus.pddl", puzzles::torus, [3, 4, 5, 7]),
    family!("orchard.pddl", numeric::orchard, [2, 4, 8, 14]),
    family!("flocks.pddl", numeric::flocks, [2, 4, 7, 10]),
    family!("rounds.hddl", htn::rounds, [2, 4, 8, 16]),
    family!("kitchen.hddl", htn::kitchen, [2, 4, 8, 16]),
];

/// A folder for each domain, with `p01` to `p04` in order of size. Another `seed` gives other problems.
pub fn write(root: &Path, seed: u32) -> Result<()> {
    for &(file, domain, generate, sizes) in FAMILIES {
        let (name, extension) = file.split_once('.').expect("each has an extension");
        let folder = root.join(name);
        fs::create_dir_all(&folder)?;
        fs::write(folder.join(format!("domain.{extension}")), domain)?;
        for (number, size) in (1..).zip(sizes) {
            let body = generate(size, &mut Random::new(size, seed));
            let problem = format!("(define (problem {name}-{size}) (:domain {name})\n{body})\n");
            fs::write(folder.join(format!("p{number:02}.{extension}")), problem)?;
        }
    }
    Ok(())
}

fn each(count: u32, write: impl FnMut(u32) -> String) -> String {
    all(0..count, write)
}

fn all<T>(items: impl IntoIterator<Item = T>, write: impl FnMut(T) -> String) -> String {
    items.into_iter().map(write).collect::<Vec<_>>().join(" ")
}

/// Numbered objects, from a prefix, a count and a type for each kind.
fn objects(kinds: &[(&str, u32, &str)]) -> String {
    all(kinds, |(prefix, count, of)| format!("{} - {of}", each(*count, |at| format!("{prefix}{at}"))))
}

fn sections(objects: &str, init: &[&str], goal: &str) -> String {
    format!("(:objects {objects})\n(:init {})\n(:goal (and {goal}))", init.join("\n  "))
}

const CHEAPEST: &str = "\n(:metric minimize (total-cost))";

fn shuffled(count: u32, random: &mut Random) -> Vec<u32> {
    let mut order: Vec<u32> = (0..count).collect();
    random.shuffle(&mut order);
    order
}
