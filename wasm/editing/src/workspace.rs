//! The services that read a scenario's files together.

use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

use crate::{either, to_js};

#[wasm_bindgen]
#[derive(Default)]
pub struct Workspace(planarium_editing::Workspace);

#[wasm_bindgen]
impl Workspace {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    #[wasm_bindgen(js_name = setWorld)]
    pub fn set_world(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "unknown")] descriptor: JsValue,
    ) -> Result<(), JsValue> {
        self.0.world = from_value(descriptor)?;
        Ok(())
    }

    /// The first file to be set is the manifest.
    pub fn set(&mut self, file: &str, text: String) {
        self.0.set(file, text);
    }

    #[wasm_bindgen(unchecked_return_type = "Completion | null")]
    pub fn complete(&self, file: &str, at: u32) -> JsValue {
        to_js(&self.0.complete(file, at))
    }

    #[wasm_bindgen(unchecked_return_type = "Hover | null")]
    pub fn hover(&self, file: &str, at: u32) -> JsValue {
        to_js(&self.0.hover(file, at))
    }

    #[wasm_bindgen(unchecked_return_type = "Target | Declined")]
    pub fn definition(&self, file: &str, at: u32) -> JsValue {
        either(self.0.definition(file, at))
    }

    #[wasm_bindgen(unchecked_return_type = "Target | Declined")]
    pub fn renamable(&self, file: &str, at: u32) -> JsValue {
        either(self.0.renamable(file, at))
    }

    #[wasm_bindgen(unchecked_return_type = "Revision | Declined")]
    pub fn rename(&self, file: &str, at: u32, typed: &str) -> JsValue {
        either(self.0.rename(file, at, typed))
    }

    #[wasm_bindgen(unchecked_return_type = "Revision | Declined")]
    pub fn format(&self, file: &str) -> JsValue {
        either(self.0.format(file))
    }
}
