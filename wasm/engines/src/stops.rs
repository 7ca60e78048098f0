//! Stops. The functions that change a scenario give the changed one.

use planarium::Scenario;
use planarium::internal::Stop;
use wasm_bindgen::prelude::*;

use crate::{from_js, refusal, to_js};

#[wasm_bindgen(typescript_custom_section)]
const IMPORTS: &str = r#"import type { Stop } from "../Stop";"#;

type Answer = Result<JsValue, JsValue>;

/// The only one here that a stage in a slide calls.
#[wasm_bindgen(js_name = stageStop, unchecked_return_type = "Scenario")]
pub fn stage_stop(
    #[wasm_bindgen(unchecked_param_type = "Scenario")] scenario: JsValue,
    index: usize,
) -> Answer {
    let mut scenario: Scenario = from_js(scenario)?;
    scenario.stage(index).map_err(refusal)?;
    Ok(to_js(&scenario))
}

#[wasm_bindgen(js_name = listStops, unchecked_return_type = "Stop[]")]
pub fn list_stops(#[wasm_bindgen(unchecked_param_type = "Scenario")] scenario: JsValue) -> Answer {
    Ok(to_js(&from_js::<Scenario>(scenario)?.stops()))
}

#[wasm_bindgen(unchecked_return_type = "Stop")]
pub fn setting(#[wasm_bindgen(unchecked_param_type = "Scenario")] scenario: JsValue) -> Answer {
    from_js::<Scenario>(scenario)?.setting().map(|stop| to_js(&stop)).map_err(refusal)
}

/// A new one goes before the one at `index`. Any other takes its place.
#[wasm_bindgen(js_name = putStop, unchecked_return_type = "Scenario")]
pub fn put_stop(
    #[wasm_bindgen(unchecked_param_type = "Scenario")] scenario: JsValue,
    index: usize,
    #[wasm_bindgen(unchecked_param_type = "Stop")] stop: JsValue,
    is_new: bool,
) -> Answer {
    let (mut scenario, stop): (Scenario, Stop) = (from_js(scenario)?, from_js(stop)?);
    let put = if is_new { Scenario::add_stop } else { Scenario::change_stop };
    put(&mut scenario, index, &stop).map_err(refusal)?;
    Ok(to_js(&scenario))
}

/// Without a place to go, it is removed.
#[wasm_bindgen(js_name = moveStop, unchecked_return_type = "Scenario")]
pub fn move_stop(
    #[wasm_bindgen(unchecked_param_type = "Scenario")] scenario: JsValue,
    from: usize,
    to: Option<usize>,
) -> Answer {
    let mut scenario: Scenario = from_js(scenario)?;
    match to {
        Some(to) => scenario.move_stop(from, to),
        None => scenario.remove_stop(from),
    }
    .map_err(refusal)?;
    Ok(to_js(&scenario))
}
