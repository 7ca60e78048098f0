//! Finds and renames ids in the XML. Only a plan's is used elsewhere: by calls, and as an entry.

use planarium_sfhrp::syntax::{Element, Text};

use super::document::{self, Document, exec_type};
use super::{Edit, Field, Part, Refusal, edit};
use crate::offsets::{Offsets, byte_at};
use crate::workspace::nameless;
use crate::{Declined, FileChanges, Target};

impl From<Refusal> for Declined {
    fn from(refusal: Refusal) -> Self {
        Self::new(refusal.message, refusal.hint)
    }
}

struct Found {
    part: Part,
    id: String,
    here: Target,
    declared: Target,
}

fn find(file: &str, text: &str, at: u32) -> Result<Found, Declined> {
    let (root, at) = (document::parse(text)?, byte_at(text, at) as u32);
    let document = Document::new(&root);
    let is_here = |id: &&Text| (id.span.start..=id.span.end).contains(&at);
    let calls =
        document.rules.iter().filter_map(|rule| rule.child("exec")).filter(|it| exec_type(it) == "plan");
    let entries = document.sfhr_plans.iter().filter_map(|it| it.child("hrplan")?.attribute("entry"));
    let used = calls.filter_map(|exec| exec.text.as_ref()).chain(entries).find(is_here);
    let plans: Vec<&Element> = document.plans.iter().map(|plan| plan.element).collect();
    let groups = [
        ("plan", &plans, Part::Plan as fn(u32) -> Part),
        ("rule", &document.rules, Part::Rule),
        ("sfhrplan", &document.sfhr_plans, Part::SfhrPlan),
        ("emergency", &document.emergencies, Part::Emergency),
    ];
    for (kind, elements, part) in groups {
        for (number, id) in (0..).zip(elements).filter_map(|(number, it)| Some((number, it.id()?))) {
            let called = used.filter(|used| kind == "plan" && used.value == id.value);
            if let Some(here) = called.or(Some(id).filter(is_here)) {
                let target = |it: &Text| Target {
                    file: file.into(),
                    extent: Offsets::new(text).extent(it.span.range()),
                    kind,
                };
                return Ok(Found {
                    part: part(number),
                    id: id.value.clone(),
                    here: target(here),
                    declared: target(id),
                });
            }
        }
    }
    Err(nameless())
}

pub(crate) fn definition(file: &str, text: &str, at: u32) -> Result<Target, Declined> {
    Ok(find(file, text, at)?.declared)
}

pub(crate) fn renamable(file: &str, text: &str, at: u32) -> Result<Target, Declined> {
    Ok(find(file, text, at)?.here)
}

/// With the name of the element, and its old id.
pub(crate) fn rename(
    file: &str,
    text: &str,
    at: u32,
    typed: &str,
) -> Result<(FileChanges, &'static str, String), Declined> {
    let Found { part, id, here, .. } = find(file, text, at)?;
    let changes = edit(text, None, &Edit::Set { part, field: Field::Id, typed: typed.into() })?.changes;
    Ok((FileChanges { file: file.into(), changes }, here.kind, id))
}
