//! A scene's cutscenes and plots. Only the workbench calls these, so the kits leave them out.

use planarium::Scenario;
use planarium::internal::Explorer;
use wasm_bindgen::prelude::*;

use crate::files::changed;
use crate::{Handle, from_js, to_js, within};

#[wasm_bindgen(typescript_custom_section)]
const IMPORTS: &str = r#"
import type { PlotTree } from "../PlotTree";
"#;

#[wasm_bindgen(js_class = Playback)]
impl Handle {
    /// Nothing in another world.
    pub fn script(&self) -> Option<String> {
        self.0.script()
    }
}

/// Without a script, the one that plays is set aside.
#[wasm_bindgen(js_name = playScript, unchecked_return_type = "Scenario")]
pub fn play_script(
    #[wasm_bindgen(unchecked_param_type = "Scenario")] scenario: JsValue,
    script: Option<String>,
) -> Result<JsValue, JsValue> {
    changed(scenario, &|scenario| match &script {
        Some(script) => scenario.play_script(script),
        None => scenario.set_script_aside(),
    })
}

#[wasm_bindgen(js_name = allowReplanning, unchecked_return_type = "Scenario")]
pub fn allow_replanning(
    #[wasm_bindgen(unchecked_param_type = "Scenario")] scenario: JsValue,
    is_allowed: bool,
) -> Result<JsValue, JsValue> {
    changed(scenario, &|scenario| scenario.allow_replanning(is_allowed))
}

#[wasm_bindgen(js_name = setSeed, unchecked_return_type = "Scenario")]
pub fn set_seed(
    #[wasm_bindgen(unchecked_param_type = "Scenario")] scenario: JsValue,
    seed: u32,
) -> Result<JsValue, JsValue> {
    changed(scenario, &|scenario| scenario.set_seed(seed))
}

#[wasm_bindgen]
pub struct PlotExplorer(Explorer);

#[wasm_bindgen]
impl PlotExplorer {
    /// Its seeds count up from 1.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Scenario")] scenario: JsValue,
    ) -> Result<Self, JsValue> {
        let explorer = Explorer::new(&from_js::<Scenario>(scenario)?, 1);
        explorer.map(|(explorer, _)| Self(explorer)).map_err(|diagnostics| to_js(&diagnostics))
    }

    /// Plays on towards this many seeds, and says how many are done.
    pub fn play(&mut self, seeds: u32, milliseconds: f64) -> u32 {
        within(milliseconds, || {
            let is_done = self.0.plots().runs >= seeds;
            if !is_done {
                self.0.advance();
            }
            is_done
        });
        self.0.plots().runs
    }

    #[wasm_bindgen(unchecked_return_type = "PlotTree")]
    pub fn tree(&self) -> JsValue {
        to_js(&self.0.plots().tree())
    }
}
