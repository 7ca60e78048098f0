//! The reader: text, then tags, then elements, then a [`Behaviour`].
//!
//! Each stage reports what is wrong and hands on its best repair, so that one reading finds several
//! mistakes and one mistake is reported once.

mod calls;
mod conditions;
mod dead_parts;
mod element;
mod grammar;
mod hints;
mod learn;
mod names;
mod nesting;
mod plans;
mod rules;
mod satisfy;
mod shape;
pub mod syntax;
mod tags;

use std::collections::{BTreeMap, BTreeSet};

use planarium_base::{Descriptor, Diagnostics, SourceId};

use self::element::Element;
pub use self::learn::learn;
use crate::{Behaviour, Label, LeafId, PlanId};

impl Behaviour {
    /// Reads a behaviour and binds it to a world. None exactly when the text has an error.
    pub fn read(
        text: &str,
        source: SourceId,
        world: &Descriptor,
        diagnostics: &mut Diagnostics,
    ) -> Option<Self> {
        build(text, source, Some(world), diagnostics)
    }
}

/// Checks everything but the names that a world gives: conditions, actions, objects and classes.
pub fn check(text: &str, source: SourceId, diagnostics: &mut Diagnostics) {
    build(text, source, None, diagnostics);
}

/// Without a world the result has gaps, and must not run.
fn build(
    text: &str,
    source: SourceId,
    world: Option<&Descriptor>,
    diagnostics: &mut Diagnostics,
) -> Option<Behaviour> {
    let errors_before = diagnostics.error_count();
    let tokens = tags::read(text, source, diagnostics)?;
    let mut document = nesting::nest(tokens, source, diagnostics)?;
    shape::check(&mut document, diagnostics);
    let mut builder = Builder {
        world,
        errors_before,
        diagnostics,
        behaviour: Behaviour::empty(),
        plan_ids: BTreeMap::new(),
        all_plans_known: true,
        leaf_ids: BTreeMap::new(),
        taken_ids: BTreeSet::new(),
        calls: Vec::new(),
    };
    builder.agent(document.child("agent")?);
    let behaviour = Some(builder.behaviour).filter(|_| builder.diagnostics.error_count() == errors_before)?;
    dead_parts::warn(&behaviour, world.map_or(&[], |world| &world.laws), diagnostics);
    Some(behaviour)
}

/// Turns elements of the right shape into a behaviour.
struct Builder<'a> {
    world: Option<&'a Descriptor>,
    diagnostics: &'a mut Diagnostics,
    /// Those of other sources.
    errors_before: usize,
    behaviour: Behaviour,
    plan_ids: BTreeMap<String, PlanId>,
    /// False if an earlier error may have hidden a plan's id.
    all_plans_known: bool,
    /// By spelling, in lower case.
    leaf_ids: BTreeMap<String, LeafId>,
    /// Each with the name of its element.
    taken_ids: BTreeSet<(String, String)>,
    /// For each plan, the calls that its rules make.
    calls: Vec<Vec<calls::PlanCall>>,
}

impl Builder<'_> {
    fn label(&mut self, element: &Element, made_up: impl FnOnce() -> String) -> Label {
        let id = element.id();
        if let Some(id) = id
            && element.name != "cond"
            && !self.taken_ids.insert((element.name.into(), id.value.clone()))
        {
            let message = format!("an earlier <{}> already has the id `{}`", element.name, id.value);
            self.diagnostics.error(id.span, message, "give one of the two another id");
        }
        let name = id.map_or_else(made_up, |id| id.value.clone());
        Label { name, has_id: id.is_some(), span: element.span, extent: element.extent }
    }
}
