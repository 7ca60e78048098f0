//! Only the workbench calls these, so the kits leave them out.

use planarium::internal::{Breakpoint, Finding, Quest};
use wasm_bindgen::prelude::*;

use super::{Handle, SLICE, from_js, to_js, within};

#[wasm_bindgen(typescript_custom_section)]
const IMPORTS: &str = r#"
import type { Breakpoint } from "../Breakpoint";
import type { BreakpointReview } from "../BreakpointReview";
import type { Finding } from "../Finding";
import type { Quest } from "../Quest";
"#;

#[wasm_bindgen(js_class = Playback)]
impl Handle {
    /// As far as it got in time. The same quest goes on from there.
    #[wasm_bindgen(unchecked_return_type = "Finding")]
    pub fn hunt(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Quest")] quest: JsValue,
        milliseconds: f64,
    ) -> Result<JsValue, JsValue> {
        let (quest, mut finding) = (from_js::<Quest>(quest)?, None);
        within(milliseconds, || {
            !matches!(finding.insert(self.0.hunt(&quest, SLICE)), Finding::Looking { .. })
        });
        Ok(to_js(&finding))
    }

    #[wasm_bindgen(js_name = reviewBreakpoints, unchecked_return_type = "BreakpointReview")]
    pub fn review_breakpoints(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Breakpoint[]")] breakpoints: JsValue,
    ) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.0.review(&from_js::<Vec<Breakpoint>>(breakpoints)?)))
    }
}
