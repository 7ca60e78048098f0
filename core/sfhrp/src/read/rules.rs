//! Reads the plans of the execution phase, their rules, and sequences of actions.

use std::cmp::Reverse;

use planarium_base::Diagnostics;
use planarium_base::descriptor::WordKind;

use super::calls::PlanCall;
use super::element::{Element, Text};
use super::{Builder, hints, names};
use crate::{Action, ActionId, Ending, Exec, Flags, Guarded, Plan, PlanId, Rule, RuleId};

/// Keeps the sum of a level's weights within 32 bits.
const HEAVIEST: i32 = 10_000;

impl Builder<'_> {
    pub(super) fn plan(&mut self, element: &Element) -> PlanId {
        let id = PlanId::new(self.behaviour.plans.len());
        let label = self.label(element, || "a plan".into());
        self.calls.push(Vec::new());
        let numbered = (1..).zip(element.all("rule"));
        let mut rules: Vec<_> =
            numbered.map(|(number, rule)| self.rule(rule, number, id, &label.name)).collect();
        rules.sort_by_key(|&rule| Reverse(self.behaviour[rule].priority));
        for (rank, rule) in (0..).zip(&rules) {
            self.behaviour.rules[rule.index()].rank = rank;
        }
        self.behaviour.plans.push(Plan { label, rules });
        id
    }

    fn rule(&mut self, element: &Element, number: u32, plan: PlanId, plan_name: &str) -> RuleId {
        let id = RuleId::new(self.behaviour.rules.len());
        let label = self.label(element, || format!("rule {number} of {plan_name}"));
        let mut integer = |name, range| element.child_text(name)?.integer(range, self.diagnostics);
        let rule = Rule {
            plan,
            priority: integer("prio", i32::MIN..=i32::MAX).unwrap_or(0),
            weight: integer("weight", 0..=HEAVIEST).map_or(1, i32::unsigned_abs),
            releaser: self.condition(element, &label, Guarded::Rule(id)),
            flags: self.flags(element),
            exec: element
                .child("exec")
                .and_then(|exec| self.exec(exec, plan))
                .unwrap_or(Exec::End(Ending::Failure)),
            label,
            rank: 0,
        };
        self.behaviour.rules.push(rule);
        id
    }

    fn flags(&mut self, rule: &Element) -> Flags {
        let flag = |name| rule.child("flags")?.child(name);
        let timeout = rule.child_text("sttout").and_then(|text| text.integer(0..=i32::MAX, self.diagnostics));
        match (flag("sticky"), rule.child("sttout")) {
            (Some(sticky), written) if written.is_none() || timeout == Some(0) => self.diagnostics.warning(
                sticky.span,
                "this sticky rule has no timeout, so the flag does nothing",
                "give the rule <sttout>20</sttout> to keep it a candidate for 20 ticks",
            ),
            (None, Some(sttout)) if timeout > Some(0) => self.diagnostics.warning(
                sttout.span,
                "this timeout does nothing, as the rule is not sticky",
                "add <sticky/> to the rule's <flags>",
            ),
            _ => {}
        }
        Flags {
            sticky: flag("sticky").map(|_| timeout.map_or(0, i32::unsigned_abs)),
            releaser_safe: flag("relsafe").is_some(),
            interrupt_safe: flag("intersafe").is_some(),
        }
    }

    fn exec(&mut self, exec: &Element, caller: PlanId) -> Option<Exec> {
        let kind =
            exec.attribute("type")?.one_of(&["action", "plan", "success", "fail"], self.diagnostics)?;
        let is_empty = exec.children.is_empty() && exec.text.is_none();
        let (message, hint) = match (kind, &exec.text) {
            ("action", _) if !is_empty => return Some(Exec::Actions(self.sequence(Some(exec)))),
            ("action", _) => {
                ("this <exec> has no action", "add <action><type>NAME</type></action> inside it")
            }
            ("plan", Some(name)) if exec.children.is_empty() => {
                let called = self.plan_named(name)?;
                self.calls[caller.index()].push(PlanCall { called, span: name.span });
                return Some(Exec::Plan(called));
            }
            ("plan", _) => (
                "this <exec> must hold the id of a plan, and nothing else",
                r#"write <exec type="plan">ID</exec>, or use type="action" to run actions"#,
            ),
            ("success", _) if is_empty => return Some(Exec::End(Ending::Success)),
            ("fail", _) if is_empty => return Some(Exec::End(Ending::Failure)),
            _ => (
                "an <exec> that ends its plan cannot hold anything",
                "actions for the end of a plan go in the <succ> or <fail> of its <term>",
            ),
        };
        if !exec.damaged {
            self.diagnostics.error(exec.span, message, hint);
        }
        None
    }

    pub(super) fn plan_named(&mut self, name: &Text) -> Option<PlanId> {
        let plan = self.plan_ids.get(&name.value).copied();
        // A hint looks at every plan, which is too dear for errors that nobody will see.
        if plan.is_none() && self.all_plans_known && !self.is_flooded() {
            let hint = hints::instead_of(&name.value, self.plan_ids.keys().map(String::as_str), "plans");
            self.diagnostics.error(name.span, format!("no plan has the id `{}`", name.value), hint);
        }
        plan
    }

    fn is_flooded(&self) -> bool {
        self.diagnostics.error_count() > self.errors_before + Diagnostics::MOST_KEPT
    }

    /// The `action`s in an element, or the one that its text names.
    pub(super) fn sequence(&mut self, element: Option<&Element>) -> Vec<ActionId> {
        let Some(element) = element else { return Vec::new() };
        let first = self.behaviour.actions.len();
        match &element.text {
            Some(text) if element.child("action").is_some() => {
                let message = format!("<{}> has both text and <action> elements", element.name);
                self.diagnostics.error(text.span, message, "remove the text, or make it an <action> too");
            }
            Some(name) => self.action(name, &[]),
            None => {}
        }
        for (name, parameters) in element.all("action").filter_map(names::parts) {
            self.action(name, &parameters);
        }
        (first..self.behaviour.actions.len()).map(ActionId::new).collect()
    }

    fn action(&mut self, name: &Text, parameters: &[&Text]) {
        if let Some(call) = self.call(WordKind::Action, name, parameters) {
            self.behaviour.actions.push(Action {
                call,
                name: names::spelling(name, parameters),
                span: name.span,
            });
        }
    }
}
