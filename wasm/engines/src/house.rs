//! The map editor of Spy vs. Spy. Only the workbench calls this, so the kits leave it out.

use planarium::internal::HouseDraft;
use wasm_bindgen::prelude::*;

use crate::{from_js, refusal, to_js};

#[wasm_bindgen(typescript_custom_section)]
const IMPORTS: &str = r#"
import type { HouseDraft } from "../HouseDraft";
import type { HouseEdit } from "../HouseEdit";
"#;

#[wasm_bindgen(js_name = editHouse, unchecked_return_type = "HouseDraft")]
pub fn edit_house(
    manifest: &str,
    round: u32,
    #[wasm_bindgen(unchecked_param_type = "HouseEdit")] edit: JsValue,
) -> Result<JsValue, JsValue> {
    HouseDraft::new(manifest, round, from_js(edit)?).map(|draft| to_js(&draft)).map_err(refusal)
}
