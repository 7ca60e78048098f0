use std::rc::Rc;
use std::sync::Arc;

use planarium_base::descriptor::TypeId;
use planarium_base::{Diagnostic, Diagnostics, LineIndex, Severity, SourceId};
use planarium_sfhrp::{self as sfhrp, LeafId};
use wasm_bindgen::prelude::*;

use crate::World;

/// A checked behaviour, which any number of agents share. They outlive a call of `free`.
#[wasm_bindgen]
pub struct Behaviour {
    pub(crate) rules: Arc<sfhrp::Behaviour>,
    pub(crate) names: Rc<Names>,
    warnings: Vec<String>,
}

/// What the game's ids mean to one behaviour.
pub(crate) struct Names {
    /// For each word, its leaf if it is a condition that the behaviour mentions.
    pub leaves: Box<[Option<LeafId>]>,
    /// For each object, its class.
    pub classes: Box<[TypeId]>,
}

#[wasm_bindgen]
impl Behaviour {
    /// Throws an error that has a line for each mistake in the XML.
    #[wasm_bindgen(constructor)]
    pub fn new(xml: &str, world: &World) -> Result<Self, JsError> {
        let (world, mut diagnostics) = (&world.descriptor, Diagnostics::default());
        let rules = sfhrp::Behaviour::read(xml, SourceId(0), world, &mut diagnostics);
        let found = diagnostics.into_sorted();
        let rules = rules.ok_or_else(|| JsError::new(&describe(xml, &found, Severity::Error).join("\n")))?;

        let mut leaves: Box<[_]> = vec![None; world.words.len()].into();
        for (leaf, fact) in rules.leaves() {
            leaves[fact.word.index()] = Some(leaf);
        }
        let names = Names { leaves, classes: world.objects.iter().map(|object| object.of).collect() };
        let warnings = describe(xml, &found, Severity::Warning);
        Ok(Self { rules: Arc::new(rules), names: Rc::new(names), warnings })
    }

    #[wasm_bindgen(getter)]
    pub fn warnings(&self) -> Vec<String> {
        self.warnings.clone()
    }
}

/// Each as `line:column: message (hint)`.
fn describe(xml: &str, found: &[Diagnostic], severity: Severity) -> Vec<String> {
    let lines = LineIndex::new(xml);
    let describe = |it: &Diagnostic| {
        let at = lines.position(xml, it.span.start);
        format!("{}:{}: {} ({})", at.line, at.column, it.message, it.hint)
    };
    found.iter().filter(|it| it.severity == severity).map(describe).collect()
}
