//! Tasks with numeric fluents.

use planarium_base::Random;

use super::{each, objects, sections};

/// The well never runs dry.
pub fn orchard(trees: u32, random: &mut Random) -> String {
    let side = 4 + trees;
    let places = each(trees, |at| {
        let [x, y] = [(); 2].map(|()| 1 + random.below(side));
        format!("(= (tree-x t{at}) {x}) (= (tree-y t{at}) {y}) (= (given t{at}) 0)")
    });
    let start = format!("(= (x) 0) (= (y) 0) (= (can) 0) (= (side) {side})");
    let goal = each(trees, |at| format!("(= (given t{at}) {})", random.between(1, 9)));
    sections(&objects(&[("t", trees, "tree")]), &[&start, &places], &goal)
}

/// The yield asked for is that of an even spread, which leading the sheep singly reaches.
pub fn flocks(fields: u32, random: &mut Random) -> String {
    const SHARE: u32 = 30;
    let sheep = each(fields, |at| format!("(= (sheep f{at}) {})", if at == 0 { SHARE * fields } else { 0 }));
    let gates = each(fields - 1, |at| {
        let (from, to) = (at.saturating_sub(random.below(2)), at + 1);
        format!("(gate f{from} f{to}) (gate f{to} f{from})")
    });
    let grass: Vec<u32> = (0..fields).map(|at| if at == 0 { 10 } else { 11 + random.below(10) }).collect();
    let sum = (0..).zip(&grass).map(|(at, worth)| format!("(* {worth} (sheep f{at}))"));
    let sum = sum.reduce(|sum, term| format!("(+ {sum} {term})")).unwrap_or_default();
    let least = each(fields, |at| format!("(>= (sheep f{at}) 2)"));
    let goal = format!("{least} (>= {sum} {})", SHARE * grass.iter().sum::<u32>());
    sections(&objects(&[("f", fields, "field")]), &[&sheep, &gates], &goal)
}
