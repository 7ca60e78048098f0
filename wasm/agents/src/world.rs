use planarium_base::Descriptor;
use planarium_base::descriptor::WordKind;
use wasm_bindgen::prelude::*;

/// The names that behaviours may use. Each gets an id, and a name added twice gets the same one.
#[wasm_bindgen]
#[derive(Default)]
pub struct World {
    pub(crate) descriptor: Descriptor,
}

#[wasm_bindgen]
impl World {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    #[wasm_bindgen(js_name = addCondition)]
    pub fn add_condition(&mut self, name: &str) -> u32 {
        self.add_word(WordKind::Fact, name)
    }

    #[wasm_bindgen(js_name = addAction)]
    pub fn add_action(&mut self, name: &str) -> u32 {
        self.add_word(WordKind::Action, name)
    }

    /// Something for initialization to gather. `kind` is its class.
    #[wasm_bindgen(js_name = addObject)]
    pub fn add_object(&mut self, name: &str, kind: &str) -> u32 {
        let world = &mut self.descriptor;
        let class = world.find_type(kind).unwrap_or_else(|| world.add_type(kind, None, ""));
        world.find_object(name).unwrap_or_else(|| world.add_object(name, class, "")).0
    }

    fn add_word(&mut self, kind: WordKind, name: &str) -> u32 {
        let world = &mut self.descriptor;
        world.find_word(kind, name).unwrap_or_else(|| world.add_word(kind, name, &[], "")).0
    }
}
