//! An agent's search, as a scenario of its own.

use wasm_bindgen::prelude::*;

use crate::{Handle, to_js};

#[wasm_bindgen(js_class = Playback)]
impl Handle {
    /// Without a tick, it is the search that the inspector shows. Gives a title and the scenario.
    #[wasm_bindgen(unchecked_return_type = "[string, Scenario] | null")]
    pub fn pose(&self, agent: u32, tick: Option<u32>, place: Option<u32>) -> JsValue {
        to_js(&self.0.pose(agent, tick.zip(place)))
    }
}
