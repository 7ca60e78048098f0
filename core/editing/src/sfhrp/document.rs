//! The elements of a well-formed text, numbered in the order in which they are written.

use std::cmp::Reverse;
use std::ops::Range;

use planarium_base::{Diagnostics, LineIndex, SourceId};
use planarium_sfhrp::syntax::{self, Element};

use super::{Part, Refusal};

pub(super) fn parse(text: &str) -> Result<Element<'_>, Refusal> {
    let (source, mut diagnostics) = (SourceId(0), Diagnostics::default());
    let tokens = syntax::tags(text, source, &mut diagnostics);
    let root = tokens.and_then(|tokens| syntax::nest(tokens, source, &mut diagnostics));
    match diagnostics.into_sorted().into_iter().next() {
        None => Ok(root.unwrap_or_default()),
        Some(error) => {
            let line = LineIndex::new(text).position(text, error.span.start).line;
            Err(Refusal::new(format!("line {line}: {}", error.message), error.hint))
        }
    }
}

pub(super) fn id<'a>(element: &'a Element) -> Option<&'a str> {
    element.id().map(|id| id.value.as_str())
}

/// As the reader takes it.
pub(super) fn priority(rule: &Element) -> i32 {
    rule.child_text("prio").and_then(|text| text.value.parse().ok()).unwrap_or(0)
}

pub(super) fn exec_type<'a>(exec: &'a Element) -> &'a str {
    exec.attribute("type").map_or("", |kind| &kind.value)
}

pub(super) struct Plan<'a> {
    pub element: &'a Element<'a>,
    /// The `sfhrplan` in which it is written.
    pub home: usize,
    pub rules: Range<usize>,
}

#[derive(Default)]
pub(super) struct Document<'a> {
    pub sfhr_plans: Vec<&'a Element<'a>>,
    pub emergencies: Vec<&'a Element<'a>>,
    pub plans: Vec<Plan<'a>>,
    pub rules: Vec<&'a Element<'a>>,
}

impl<'a> Document<'a> {
    pub fn new(root: &'a Element<'a>) -> Self {
        let mut document = Self::default();
        for (home, sfhr_plan) in root.child("agent").iter().flat_map(|it| it.all("sfhrplan")).enumerate() {
            document.sfhr_plans.push(sfhr_plan);
            document.emergencies.extend(sfhr_plan.all("emergency"));
            for element in sfhr_plan.child("hrplan").iter().flat_map(|it| it.all("plan")) {
                let first = document.rules.len();
                document.rules.extend(element.all("rule"));
                document.plans.push(Plan { element, home, rules: first..document.rules.len() });
            }
        }
        document
    }

    pub fn part(&self, part: Part) -> Result<&'a Element<'a>, Refusal> {
        let found = match part {
            Part::Rule(at) => self.rules.get(at as usize).copied(),
            Part::Plan(at) => self.plans.get(at as usize).map(|plan| plan.element),
            Part::SfhrPlan(at) => self.sfhr_plans.get(at as usize).copied(),
            Part::Emergency(at) => self.emergencies.get(at as usize).copied(),
        };
        found.ok_or_else(Refusal::outdated)
    }

    pub fn plan_of(&self, rule: usize) -> &Plan<'a> {
        &self.plans[self.plans.partition_point(|plan| plan.rules.end <= rule)]
    }

    /// Highest priority first.
    pub fn ranked(&self, plan: &Plan) -> Vec<usize> {
        let mut ranked: Vec<_> =
            plan.rules.clone().map(|at| (Reverse(priority(self.rules[at])), at)).collect();
        ranked.sort_unstable();
        ranked.into_iter().map(|(_, at)| at).collect()
    }

    pub fn plan_ids(&self) -> Vec<&'a str> {
        self.plans.iter().filter_map(|plan| id(plan.element)).collect()
    }

    /// The `exec`s that call a plan.
    pub fn calls_to(&self, plan: &str) -> impl Iterator<Item = &'a Element<'a>> {
        let execs = self.rules.iter().filter_map(|rule| rule.child("exec"));
        execs.filter(move |exec| {
            exec_type(exec) == "plan" && exec.text.as_ref().is_some_and(|it| it.value == plan)
        })
    }

    /// The `hrplan`s that start with a plan.
    pub fn entries_to(&self, plan: &str) -> impl Iterator<Item = &'a Element<'a>> {
        let trees = self.sfhr_plans.iter().filter_map(|it| it.child("hrplan"));
        trees.filter(move |tree| tree.attribute("entry").is_some_and(|entry| entry.value == plan))
    }

    /// The ids of all the elements with this name.
    pub fn ids(&self, name: &str) -> Vec<&'a str> {
        let elements = match name {
            "plan" => return self.plan_ids(),
            "rule" => &self.rules,
            "sfhrplan" => &self.sfhr_plans,
            _ => &self.emergencies,
        };
        elements.iter().filter_map(|element| id(element)).collect()
    }
}
