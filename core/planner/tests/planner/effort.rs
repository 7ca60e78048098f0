//! A guard on counted work. Each task needs one of the planner's means, and its ceilings are about a quarter above
//! what it takes. They are counts, so they are the same on every machine.

use crate::support::{Model, objects};
use planarium_base::{Outcome, Progress};
use planarium_planner::{Algorithm, Heuristic, Strategy};

fn each(count: usize, text: impl Fn(usize) -> String) -> String {
    (0..count).map(text).collect()
}

/// Each cell with the one to its right, and with the one above it.
fn lattice(width: usize, height: usize, across: &str, up: &str) -> String {
    let pair = |name: &str, from: usize, to: usize| {
        name.replace('A', &from.to_string()).replace('B', &to.to_string())
    };
    each(width * height, |cell| {
        let right = if cell % width + 1 < width { pair(across, cell, cell + 1) } else { String::new() };
        right + &if cell / width + 1 < height { pair(up, cell, cell + width) } else { String::new() }
    })
}

/// A long plan with little to decide, for the lookahead.
fn mowing(side: usize) -> Model {
    let (beside, cells) = ("(beside oA oB) (beside oB oA)", side * side);
    Model::new(
        "(:predicates (at ?x) (beside ?x ?y) (mown ?x))
         (:action mow :parameters (?x ?y) :precondition (and (at ?x) (beside ?x ?y))
           :effect (and (not (at ?x)) (at ?y) (mown ?y)))",
        &format!(
            "(:objects {}) (:init (at o{}) {}) (:goal (and {}))",
            objects(cells),
            cells / 2 + side / 2,
            lattice(side, side, beside, beside),
            each(cells, |cell| format!("(mown o{cell})"))
        ),
    )
}

/// Painters who can wall themselves in, for h².
pub fn painting(width: usize, height: usize) -> Model {
    let (beside, cells) = ("(beside oA oB) (beside oB oA)", width * height);
    Model::new(
        "(:predicates (at ?x) (beside ?x ?y) (below ?x ?y) (dry ?x) (painted ?x))
         (:action step :parameters (?x ?y) :precondition (and (at ?x) (beside ?x ?y) (dry ?y))
           :effect (and (not (at ?x)) (dry ?x) (at ?y) (not (dry ?y))))
         (:action reach-up :parameters (?x ?y) :precondition (and (at ?x) (below ?x ?y) (dry ?y))
           :effect (and (painted ?y) (not (dry ?y))))
         (:action reach-down :parameters (?x ?y) :precondition (and (at ?x) (below ?y ?x) (dry ?y))
           :effect (and (painted ?y) (not (dry ?y))))",
        &format!(
            "(:objects {}) (:init (at o0) {} {}) (:goal (and {}))",
            objects(cells),
            each(cells - 1, |cell| format!("(dry o{})", cell + 1)),
            lattice(width, height, beside, &format!("{beside} (below oA oB)")),
            each(cells - width, |cell| format!("(painted o{})", cell + width))
        ),
    )
}

/// A shuffled pile to put in order, for the goal orderings. The count has no factor of 7.
pub fn tower(count: usize) -> Model {
    Model::new(
        "(:predicates (on ?x ?y) (low ?x) (top ?x) (held ?x) (idle))
         (:action lift :parameters (?x) :precondition (and (low ?x) (top ?x) (idle))
           :effect (and (held ?x) (not (low ?x)) (not (top ?x)) (not (idle))))
         (:action drop :parameters (?x) :precondition (held ?x) :effect (and (low ?x) (top ?x) (idle) (not (held ?x))))
         (:action unpile :parameters (?x ?y) :precondition (and (on ?x ?y) (top ?x) (idle))
           :effect (and (held ?x) (top ?y) (not (on ?x ?y)) (not (top ?x)) (not (idle))))
         (:action pile :parameters (?x ?y) :precondition (and (held ?x) (top ?y))
           :effect (and (on ?x ?y) (top ?x) (idle) (not (held ?x)) (not (top ?y))))",
        &format!(
            "(:objects {}) (:init (idle) (top o0) (low o{}) {}) (:goal (and {}))",
            objects(count),
            (count - 1) * 7 % count,
            each(count - 1, |place| format!("(on o{} o{})", place * 7 % count, (place + 1) * 7 % count)),
            each(count - 1, |place| format!("(on o{} o{place})", place + 1))
        ),
    )
}

/// That the search solves it within these expansions and work units, and that `rival` does not in twice the units.
fn guard(model: &Model, [algorithm, rival]: [Algorithm; 2], expansions: u64, units: u64) {
    let task = model.task();
    let search =
        |algorithm| model.search(&task, &model.problem.facts, Strategy::new(algorithm, Heuristic::LmCut));
    let mut ours = search(algorithm);
    let is_solved = matches!(ours.step(4 * units, &mut ()), Progress::Done(Outcome::Solved(_)));
    let counts = ours.statistics();
    assert!(is_solved && counts.expanded <= expansions && counts.spent <= units, "{counts:?}");
    assert_eq!(search(rival).step(2 * units, &mut ()), Progress::Working);
}

const ANY: [Algorithm; 2] = [Algorithm::Portfolio, Algorithm::Lama];

#[test]
fn a_long_plan_takes_few_estimates() {
    guard(&mowing(30), ANY, 180, 6_000_000);
}

#[test]
fn dead_ends_are_seen_before_they_are_entered() {
    guard(&painting(7, 7), ANY, 3200, 2_750_000);
}

#[test]
fn goals_are_achieved_in_their_order() {
    guard(&tower(30), ANY, 2600, 8_900_000);
}

#[test]
fn a_cheapest_plan_takes_less_than_half_the_work_of_plain_a_star() {
    guard(&tower(10), [Algorithm::LazyAStar, Algorithm::AStar], 8800, 47_000_000);
}
