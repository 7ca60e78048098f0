//! Bindings over `planarium-editing`, and nothing else. They are a module of their own, so that a page
//! without editors does not download them. A refusal is a value: whatever throws is a fault.

mod workspace;

use planarium_base::Descriptor;
use planarium_editing::sfhrp;
use serde::Serialize;
use serde_wasm_bindgen::{Serializer, from_value};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const IMPORTS: &str = r#"
import type { Completion } from "../editing/Completion";
import type { Declined } from "../editing/Declined";
import type { Edit } from "../editing/Edit";
import type { Edited } from "../editing/Edited";
import type { Field } from "../editing/Field";
import type { Hover } from "../editing/Hover";
import type { Refusal } from "../editing/Refusal";
import type { Revision } from "../editing/Revision";
import type { Target } from "../editing/Target";
import type { Tree } from "../editing/Tree";
"#;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::json_compatible()).unwrap_throw()
}

fn either(result: Result<impl Serialize, impl Serialize>) -> JsValue {
    result.map_or_else(|refusal| to_js(&refusal), |value| to_js(&value))
}

/// The services for SF-HRP in one world.
#[wasm_bindgen]
pub struct Sfhrp(Option<Descriptor>);

#[wasm_bindgen]
impl Sfhrp {
    /// Without a descriptor, any name is accepted.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "unknown")] descriptor: JsValue,
    ) -> Result<Self, JsValue> {
        Ok(Self(from_value(descriptor)?))
    }

    #[wasm_bindgen(unchecked_return_type = "Tree | Refusal")]
    pub fn tree(&self, text: &str) -> JsValue {
        either(sfhrp::tree(text))
    }

    #[wasm_bindgen(unchecked_return_type = "Edited | Refusal")]
    pub fn edit(
        &self,
        text: &str,
        #[wasm_bindgen(unchecked_param_type = "Edit")] edit: JsValue,
    ) -> Result<JsValue, JsValue> {
        Ok(either(sfhrp::edit(text, self.0.as_ref(), &from_value(edit)?)))
    }

    #[wasm_bindgen(unchecked_return_type = "Completion | null")]
    pub fn complete(&self, text: &str, at: u32) -> JsValue {
        to_js(&sfhrp::complete(text, at, self.0.as_ref()))
    }

    #[wasm_bindgen(unchecked_return_type = "Hover | null")]
    pub fn hover(&self, text: &str, at: u32) -> JsValue {
        to_js(&sfhrp::hover(text, at, self.0.as_ref()))
    }

    #[wasm_bindgen(js_name = completeField, unchecked_return_type = "Completion | null")]
    pub fn complete_field(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Field")] field: JsValue,
        typed: &str,
        at: u32,
        plans: Vec<String>,
    ) -> Result<JsValue, JsValue> {
        Ok(to_js(&sfhrp::complete_field(from_value(field)?, typed, at, self.0.as_ref(), &plans)))
    }
}
