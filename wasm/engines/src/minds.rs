//! The Mind switch, the bench and the compare view.

use planarium::{Scenario, internal};
use wasm_bindgen::prelude::*;

use crate::files::{Answer, changed};
use crate::{SLICE, from_js, refusal, to_js, within};

#[wasm_bindgen(typescript_custom_section)]
const IMPORTS: &str = r#"
import type { Glimpse } from "../Glimpse";
import type { Roster } from "../Roster";
import type { Standings } from "../Standings";
"#;

#[wasm_bindgen(js_name = listMinds, unchecked_return_type = "Roster")]
pub fn list_minds(#[wasm_bindgen(unchecked_param_type = "Scenario")] scenario: JsValue) -> Answer {
    from_js::<Scenario>(scenario)?.roster().map(|roster| to_js(&roster)).map_err(refusal)
}

#[wasm_bindgen(js_name = chooseMind, unchecked_return_type = "Scenario")]
pub fn choose_mind(
    #[wasm_bindgen(unchecked_param_type = "Scenario")] scenario: JsValue,
    agent: &str,
    mind: &str,
) -> Answer {
    changed(scenario, &|scenario| scenario.choose_mind(Some(agent), mind))
}

#[wasm_bindgen(js_name = diagnoseBench, unchecked_return_type = "import('../Diagnostic').Diagnostic[]")]
pub fn diagnose_bench(#[wasm_bindgen(unchecked_param_type = "Scenario")] scenario: JsValue) -> Answer {
    Ok(to_js(&from_js::<Scenario>(scenario)?.diagnose_bench()))
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Lineup(internal::Lineup);

#[wasm_bindgen]
impl Lineup {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn cast(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Scenario")] scenario: JsValue,
        agent: u32,
        #[wasm_bindgen(unchecked_param_type = "string[]")] minds: JsValue,
    ) -> Result<(), JsValue> {
        self.0.cast(&from_js(scenario)?, agent, &from_js::<Vec<String>>(minds)?).map_err(refusal)
    }

    /// If they do not all get there in time: the tick that the last has reached.
    #[wasm_bindgen(unchecked_return_type = "Glimpse[] | number")]
    pub fn seek(&mut self, tick: u32, milliseconds: f64) -> JsValue {
        let mut behind = None;
        within(milliseconds, || {
            behind = self.0.seek(tick, SLICE);
            behind.is_none()
        });
        behind.map_or_else(|| to_js(&self.0.glimpses()), JsValue::from)
    }

    /// Whether all the timelines are known.
    #[wasm_bindgen(js_name = lookAhead)]
    pub fn look_ahead(&mut self, milliseconds: f64) -> bool {
        within(milliseconds, || self.0.look_ahead(SLICE))
    }

    #[wasm_bindgen(unchecked_return_type = "Standings | null")]
    pub fn standings(&self) -> JsValue {
        to_js(&self.0.standings())
    }
}
