//! `solve` alone, so that the planner can be timed in wasm from text to plan.

use planarium::{SolveOptions, Source};
use wasm_bindgen::prelude::*;

/// What `planarium solve --json` prints. It has no time limit.
#[wasm_bindgen]
pub fn solve(domain: &str, problem: &str, optimal: bool) -> String {
    let mut options = SolveOptions::default();
    options.optimal = optimal;
    let solution =
        planarium::solve(&Source::new("domain", domain), &Source::new("problem", problem), &options, || true);
    serde_json::to_string(&solution).unwrap_throw()
}
