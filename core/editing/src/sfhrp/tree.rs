//! The tree as it is written, mistakes and all. Its lists are in the order of the text.

use std::collections::BTreeMap;

use planarium_sfhrp::syntax::{Element, Text};
use serde::Serialize;
use ts_rs::TS;

use super::document::{self, Document, id};
use super::formula::{Condition, Exec};
use super::{Flag, Refusal};
use crate::Extent;
use crate::offsets::Offsets;

#[derive(Debug, Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Tree {
    pub sfhr_plans: Vec<SfhrPlanNode>,
    pub emergencies: Vec<EmergencyNode>,
    pub plans: Vec<PlanNode>,
    pub rules: Vec<RuleNode>,
}

#[derive(Debug, Serialize, TS)]
pub struct SfhrPlanNode {
    pub name: String,
    pub id: String,
    pub priority: String,
    pub condition: Option<String>,
    pub entry: Option<u32>,
    pub emergencies: Vec<u32>,
    pub extent: Extent,
}

#[derive(Debug, Serialize, TS)]
pub struct EmergencyNode {
    pub name: String,
    pub id: String,
    pub condition: Option<String>,
    pub does: String,
    pub extent: Extent,
}

#[derive(Debug, Serialize, TS)]
pub struct PlanNode {
    pub name: String,
    /// Highest priority first.
    pub rules: Vec<u32>,
    pub extent: Extent,
}

/// A value that is not written is empty.
#[derive(Debug, Serialize, TS)]
pub struct RuleNode {
    /// What the engine calls it: its id, if it has one.
    pub name: String,
    pub id: String,
    pub plan: u32,
    pub priority: String,
    pub weight: String,
    pub timeout: String,
    pub flags: Vec<Flag>,
    /// In infix form. Empty if it always holds; none if it is missing or its postfix is wrong.
    pub condition: Option<String>,
    pub does: String,
    /// The plan that it calls, if that exists.
    pub calls: Option<u32>,
    pub extent: Extent,
}

/// Refuses a text that is not well formed.
pub fn tree(text: &str) -> Result<Tree, Refusal> {
    let root = document::parse(text)?;
    let document = Document::new(&root);
    let (mut tree, mut offsets) = (Tree::default(), Offsets::new(text));
    let mut numbers = BTreeMap::new();
    for (at, plan) in (0..).zip(&document.plans) {
        numbers.entry(id(plan.element)).or_insert(at);
    }
    let number = |name: &str| numbers.get(&Some(name)).copied();

    for sfhr_plan in &document.sfhr_plans {
        let entry =
            sfhr_plan.child("hrplan").and_then(|it| it.attribute("entry")).map(|it| it.value.as_str());
        let name = id(sfhr_plan).or(entry).unwrap_or("sfhrplan");
        let first = tree.emergencies.len() as u32;
        for (count, emergency) in (1..).zip(sfhr_plan.all("emergency")) {
            tree.emergencies.push(EmergencyNode {
                name: id(emergency).map_or_else(|| format!("emergency {count} of {name}"), Into::into),
                id: written(emergency.id()),
                condition: infix(emergency),
                does: Exec::sequence(emergency).to_string(),
                extent: offsets.extent(emergency.extent.range()),
            });
        }
        tree.sfhr_plans.push(SfhrPlanNode {
            name: name.into(),
            id: written(sfhr_plan.id()),
            priority: written(sfhr_plan.attribute("prio")),
            condition: infix(sfhr_plan),
            entry: entry.and_then(number),
            emergencies: (first..tree.emergencies.len() as u32).collect(),
            extent: offsets.extent(sfhr_plan.extent.range()),
        });
    }

    for (at, plan) in (0..).zip(&document.plans) {
        let name = id(plan.element).unwrap_or("a plan");
        for (count, rule) in (1..).zip(&document.rules[plan.rules.clone()]) {
            let exec = rule.child("exec").and_then(Exec::read);
            tree.rules.push(RuleNode {
                name: id(rule).map_or_else(|| format!("rule {count} of {name}"), Into::into),
                id: written(rule.id()),
                plan: at,
                priority: written(rule.child_text("prio")),
                weight: written(rule.child_text("weight")),
                timeout: written(rule.child_text("sttout")),
                flags: Flag::ALL.into_iter().filter(|flag| flag.is_on(rule)).collect(),
                condition: infix(rule),
                does: exec.as_ref().map(Exec::to_string).unwrap_or_default(),
                calls: if let Some(Exec::Plan(called)) = &exec { number(called) } else { None },
                extent: offsets.extent(rule.extent.range()),
            });
        }
        tree.plans.push(PlanNode {
            name: name.into(),
            rules: document.ranked(plan).into_iter().map(|rule| rule as u32).collect(),
            extent: offsets.extent(plan.element.extent.range()),
        });
    }
    Ok(tree)
}

fn written(text: Option<&Text>) -> String {
    text.map(|text| text.value.clone()).unwrap_or_default()
}

fn infix(owner: &Element) -> Option<String> {
    Condition::read(owner.child("cond")?)?.infix()
}
