//! The planners for the npm package. `tools/pack` cuts a module with only these, and leaves them out of the page's.
//! Results cross as the JSON that the command prints.

use planarium::{Planning, SolveOptions, Source};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct LibraryPlanning(Planning);

#[wasm_bindgen]
impl LibraryPlanning {
    #[wasm_bindgen(constructor)]
    pub fn new(
        domain: &str,
        problem: &str,
        optimal: bool,
        search: Option<String>,
        heuristic: Option<String>,
        weight: Option<f64>,
        bytes: Option<f64>,
    ) -> Self {
        let mut options = SolveOptions::default();
        (options.optimal, options.search, options.heuristic) = (optimal, search, heuristic);
        (options.weight, options.memory_limit) = (weight, bytes.map(|bytes| bytes as u64));
        Self(Planning::new(&source("domain", domain), &source("problem", problem), &options))
    }

    pub fn step(&mut self, units: f64) -> bool {
        self.0.step(units as u64)
    }

    /// It may look for the reason why there is no plan until the host's clock shows `deadline`.
    pub fn finish(self, deadline: f64) -> String {
        let clock = crate::clock();
        json(&self.0.explained(&mut || clock.now() < deadline))
    }
}

#[wasm_bindgen(js_name = libraryValidate)]
pub fn validate(domain: &str, problem: &str, plan: &str) -> String {
    json(&planarium::validate(&source("domain", domain), &source("problem", problem), &source("plan", plan)))
}

/// As the command would read the text from a file.
fn source(name: &str, text: &str) -> Source {
    Source::from_bytes(name, text.as_bytes())
}

fn json(result: &impl Serialize) -> String {
    serde_json::to_string(result).unwrap_throw()
}
