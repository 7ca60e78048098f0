//! Choosing a search, and the runs of an experiment.

use js_sys::Array;
use planarium::Scenario;
use planarium::internal::{self, Cell, SearchChoice, TrialStatus};
use wasm_bindgen::prelude::*;

use crate::{clock, from_js, refusal, to_js};

#[wasm_bindgen(typescript_custom_section)]
const IMPORTS: &str = r#"
import type { SearchChoice } from "../SearchChoice";
import type { SearchMenu } from "../SearchMenu";
import type { Trial } from "../Trial";
"#;

type Answer = Result<JsValue, JsValue>;

#[wasm_bindgen(js_name = listSearches, unchecked_return_type = "SearchMenu")]
pub fn list_searches(
    #[wasm_bindgen(unchecked_param_type = "Scenario")] scenario: JsValue,
    agent: &str,
    is_strips: bool,
) -> Answer {
    from_js::<Scenario>(scenario)?.searches(agent, is_strips).map(|menu| to_js(&menu)).map_err(refusal)
}

#[wasm_bindgen(js_name = chooseSearch, unchecked_return_type = "Scenario")]
pub fn choose_search(
    #[wasm_bindgen(unchecked_param_type = "Scenario")] scenario: JsValue,
    agent: &str,
    #[wasm_bindgen(unchecked_param_type = "SearchChoice")] search: JsValue,
    #[wasm_bindgen(unchecked_param_type = "SearchChoice | null")] versus: JsValue,
) -> Answer {
    let versus: Option<SearchChoice> = if versus.is_null() { None } else { Some(from_js(versus)?) };
    let mut scenario: Scenario = from_js(scenario)?;
    scenario.choose_search(agent, &from_js(search)?, versus.as_ref()).map_err(refusal)?;
    Ok(to_js(&scenario))
}

/// It does not return until the run is over, so it belongs in a worker that can be thrown away.
#[wasm_bindgen(unchecked_return_type = "Trial")]
pub fn trial(
    #[wasm_bindgen(unchecked_param_type = "Scenario")] scenario: JsValue,
    problem: &str,
    #[wasm_bindgen(unchecked_param_type = "SearchChoice")] search: JsValue,
    seconds: f64,
    megabytes: u32,
) -> Answer {
    let (scenario, search, clock) = (from_js::<Scenario>(scenario)?, from_js(search)?, clock());
    let start = clock.now();
    let elapsed = || (clock.now() - start) / 1000.0;
    let trial = scenario.trial(problem, search, u64::from(megabytes) << 20, &mut || elapsed() < seconds);
    let mut trial = trial.map_err(refusal)?;
    let has_run = !matches!(trial.status, TrialStatus::NotApplicable | TrialStatus::Error);
    trial.seconds = has_run.then(|| (elapsed() * 1e4).round() / 1e4);
    Ok(to_js(&trial))
}

#[wasm_bindgen(js_name = toCsv)]
pub fn to_csv(#[wasm_bindgen(unchecked_param_type = "(string | number | null)[][]")] rows: &Array) -> String {
    let cell =
        |it: JsValue| it.as_f64().map(Cell::Number).or(it.as_string().map(Cell::Text)).unwrap_or(Cell::Empty);
    internal::csv(&rows.iter().map(|row| Array::from(&row).iter().map(cell).collect()).collect::<Vec<_>>())
}
