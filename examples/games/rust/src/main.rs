//! A woodcutter plans a little in each frame, and plans again when a child moves the axe.
//! Run it with `cargo run -p woodcutter`.

use std::collections::VecDeque;

use planarium::{Planning, SolveOptions, Source};

const DOMAIN: &str = include_str!("../../woodcutter.pddl");
/// Tiny, so that the thinking shows. 100,000 units take about a millisecond.
const UNITS_A_FRAME: u64 = 1000;
const TILES: usize = 9;
const HUT: usize = 0;

/// The game knows nothing of planning.
struct World {
    at: usize,
    /// None once it is taken, or felled.
    axe: Option<usize>,
    tree: Option<usize>,
    is_warm: bool,
}

impl World {
    /// False if it cannot be done.
    fn act(&mut self, action: &str, tile: usize) -> bool {
        match action {
            "walk" if tile.abs_diff(self.at) == 1 => self.at = tile,
            "take" if self.axe == Some(self.at) => self.axe = None,
            "chop" if self.tree == Some(self.at) && self.axe.is_none() => self.tree = None,
            "burn" if self.at == HUT && self.tree.is_none() => self.is_warm = true,
            _ => return false,
        }
        true
    }

    fn picture(&self) -> String {
        let things = [(Some(self.at), '@'), (self.axe, 'p'), (self.tree, 'T'), (Some(HUT), '^')];
        (0..TILES).map(|tile| things.iter().find(|it| it.0 == Some(tile)).map_or('.', |it| it.1)).collect()
    }
}

/// The world as the planner needs it.
fn problem(world: &World) -> Source {
    let tiles: String = (0..TILES).map(|tile| format!(" t{tile}")).collect();
    let road: String = (1..TILES).map(|to| format!("(next t{0} t{to}) (next t{to} t{0})", to - 1)).collect();
    let axe = world.axe.map_or("(has-axe)".into(), |tile| format!("(axe t{tile})"));
    let tree = world.tree.map_or("(has-logs)".into(), |tile| format!("(tree t{tile})"));
    let facts = format!("(at t{}) (hut t{HUT}) {axe} {tree} {road}", world.at);
    Source::new(
        "now",
        format!(
            "(define (problem now) (:domain woodcutter) (:objects{tiles}) (:init {facts}) (:goal (warm)))"
        ),
    )
}

#[derive(Default)]
struct Mind {
    planning: Option<Planning>,
    plan: VecDeque<String>,
}

impl Mind {
    /// One frame's worth. Says what it did.
    fn update(&mut self, world: &mut World) -> String {
        if let Some(step) = self.plan.pop_front() {
            let words: Vec<_> = step.trim_matches(['(', ')']).split(' ').collect();
            let tile = words[words.len() - 1][1..].parse().expect("every action ends with a tile");
            if world.act(words[0], tile) {
                return step;
            }
            self.plan.clear();
            return format!("{step} fails");
        }
        let start =
            || Planning::new(&Source::new("domain", DOMAIN), &problem(world), &SolveOptions::default());
        let mut planning = self.planning.take().unwrap_or_else(start);
        if planning.step(UNITS_A_FRAME) {
            self.plan = planning.finish().plan.unwrap_or_default().into();
        } else {
            self.planning = Some(planning);
        }
        "thinks".into()
    }
}

/// A line for each frame.
fn play() -> Vec<String> {
    let mut world = World { at: 4, axe: Some(2), tree: Some(8), is_warm: false };
    let (mut mind, mut frames) = (Mind::default(), Vec::new());
    while !world.is_warm && frames.len() < 200 {
        if world.at == 3 && world.axe == Some(2) {
            world.axe = Some(6);
        }
        let deed = mind.update(&mut world);
        frames.push(format!("{}  {deed}", world.picture()));
    }
    frames
}

fn main() {
    println!("{}", play().join("\n"));
}

#[test]
fn the_woodcutter_thinks_over_several_frames_and_recovers() {
    let frames = play();
    assert!(frames[1].ends_with("thinks") && frames.iter().any(|frame| frame.ends_with("(take t2) fails")));
    assert!(frames[frames.len() - 1].ends_with("(burn t0)"));
}
