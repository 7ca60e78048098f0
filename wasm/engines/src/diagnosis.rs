//! Diagnostics alone, for an editor that is being typed in.

use wasm_bindgen::prelude::*;

use crate::{from_js, to_js};

#[wasm_bindgen(unchecked_return_type = "import('../Diagnostic').Diagnostic[]")]
pub fn diagnose(
    #[wasm_bindgen(unchecked_param_type = "Scenario")] scenario: JsValue,
) -> Result<JsValue, JsValue> {
    Ok(to_js(&planarium::internal::diagnose(&from_js(scenario)?)))
}
