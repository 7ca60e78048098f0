//! The `:acting` extension: `:while`, the kinds of effect, and `(pause)`. See `docs/acting.md`.
//!
//! Invariant: whatever a planner must assume is also joined to the standard parts of the model, so that
//! the planners and the validator need not know the extension.

use super::sections::Properties;
use super::{Reader, effect};
use crate::model::{Condition, ConditionKind, Effect, EffectKind, EffectKinds};
use crate::syntax::Node;
use planarium_base::Span;

impl Reader<'_> {
    /// What must hold throughout must hold at the start, so it joins the precondition.
    pub(super) fn invariant(
        &mut self,
        properties: &Properties,
        precondition: &mut Condition,
    ) -> Option<Condition> {
        let node = self.extension(properties, ":while")?;
        let invariant = self.condition(node)?;
        *precondition = if precondition.conjuncts().is_empty() {
            invariant.clone()
        } else {
            let parts = vec![precondition.clone(), invariant.clone()];
            Condition { kind: ConditionKind::And(parts), span: precondition.span }
        };
        Some(invariant)
    }

    /// `whole` comes as the `:effect`, and is left as all three kinds together.
    pub(super) fn effect_kinds(
        &mut self,
        properties: &Properties,
        whole: &mut Effect,
    ) -> Option<Box<EffectKinds>> {
        let others = [":planning-effect", ":expected-effect"]
            .map(|key| self.extension(properties, key).and_then(|node| self.effect(node)));
        others.iter().flatten().next()?;
        let [planning, expected] = others.map(|each| each.unwrap_or(effect::nothing(whole.span)));
        let lasting = whole.clone();
        whole.kind = EffectKind::And(vec![lasting.clone(), planning.clone(), expected.clone()]);
        Some(Box::new(EffectKinds { lasting, planning, expected }))
    }

    fn extension<'n>(&mut self, properties: &Properties<'n>, key: &str) -> Option<&'n Node> {
        let property = properties.find(key)?;
        self.needs.add(":acting", property.keyword.span);
        property.value
    }

    /// The entries of a list of subtasks that are no pauses, each with the pause before it.
    pub(super) fn take_pauses<'n>(
        &mut self,
        entries: &'n [Node],
        is_ordered: bool,
        is_method: bool,
    ) -> Vec<(&'n Node, Option<Span>)> {
        let (mut subtasks, mut waiting) = (Vec::new(), None);
        for entry in entries {
            let Some(pause) = self.pause(entry) else {
                subtasks.push((entry, waiting.take()));
                continue;
            };
            self.needs.add(":acting", pause.span);
            let (message, hint) = match pause.list() {
                _ if !is_method => ("only a method can pause", "move these tasks into a method"),
                _ if !is_ordered => {
                    ("a pause needs subtasks that are in order", "list them under `:ordered-subtasks`")
                }
                Some([_, _, ..]) => (
                    "`pause` takes no arguments",
                    "write `(pause)`; it stops the planning, and to let time pass takes an action",
                ),
                _ if pause.span != entry.span => ("a pause has no label", "write `(pause)` alone"),
                _ if waiting.is_some() => ("there is a pause here already", "remove one of the two"),
                _ => {
                    waiting = Some(pause.span);
                    continue;
                }
            };
            self.report.error(entry.span, message, hint);
        }
        if let Some(last) = waiting {
            let hint = "put it just before the task whose planning should wait";
            self.report.error(last, "no subtask follows this pause", hint);
        }
        subtasks
    }

    /// In standard HDDL, `pause` is a name like any other, so a domain that declares it keeps it.
    fn pause<'n>(&self, entry: &'n Node) -> Option<&'n Node> {
        let call = match entry.list()? {
            [label, call] if label.word().is_some() && call.list().is_some() => call,
            _ => entry,
        };
        let is_free = !self.callees.has("pause") && !self.report.lacks_domain;
        (is_free && call.form()?.key == "pause").then_some(call)
    }
}
