//! Adds loose files to a scenario that exists already.

use super::{PASTED, PASTED_PLAN, stem};
use crate::document::role::{Reading, Role, base_name};
use crate::document::{Scenario, starter};
use crate::source::Source;

/// Gives the open scene the files that it names and lacks, unless they came with a scene of their own.
pub fn complete(open: &Scenario, loose: &mut Vec<Reading>) -> Option<Scenario> {
    if loose.iter().any(|each| matches!(each.role, Role::Manifest | Role::Scene)) {
        return None;
    }
    let mut scenario = open.clone();
    for name in open.named_by_scenes() {
        let found = loose.iter().position(|each| base_name(&each.source.name) == base_name(&name));
        if let Some(index) = found.filter(|_| scenario.files.iter().all(|file| file.name != name)) {
            scenario.files.push(Source::new(name, &loose.remove(index).source.text));
        }
    }
    (scenario.files.len() > open.files.len()).then_some(scenario)
}

/// Adds the problems for the open domain, and chooses the first. An untouched starter makes way.
pub fn join(open: &Scenario, loose: &mut Vec<Reading>) -> Option<Scenario> {
    let (domain, chosen) = open.task()?;
    let mut scenario = open.clone();
    if let Some(starter) = chosen.filter(|chosen| chosen.text == starter::problem_for(&domain)) {
        scenario.files.retain(|file| file != starter);
    }
    let problems = loose.iter().filter(|each| each.is_for(&domain));
    let names: Vec<String> = problems.map(|each| scenario.take_in(each.source)).collect();
    scenario.choose_problem(names.first()?).ok()?;
    loose.retain(|each| !each.is_for(&domain));
    Some(scenario)
}

/// Adds the plans for the scenario's domain, and says whether there were any. It plays the first that is
/// named after a problem, with that problem, or else the first of all.
pub fn take_plans(scenario: &mut Scenario, loose: &mut Vec<Reading>) -> bool {
    let (mut changed, mut names) = (scenario.clone(), Vec::new());
    let is_taken: Vec<bool> = loose.iter().map(|each| scenario.takes_plan(each)).collect();
    for (Reading { source, .. }, _) in loose.iter().zip(&is_taken).filter(|(_, is_taken)| **is_taken) {
        let name = if source.name == PASTED { PASTED_PLAN } else { &source.name };
        names.push(changed.take_in(&Source::new(name, &source.text)));
    }
    let Some(first) = names.first() else { return false };
    let problems = scenario.problems();
    let named = problems.chosen.iter().chain(&problems.names).find_map(|problem| {
        Some((problem, names.iter().find(|plan| plan.split('.').next() == Some(stem(problem)))?))
    });
    let chosen = named.map_or(Ok(first), |(problem, plan)| changed.choose_problem(problem).map(|()| plan));
    if chosen.and_then(|plan| changed.choose_plan(Some(plan))).is_err() {
        return false;
    }
    let mut is_taken = is_taken.into_iter();
    loose.retain(|_| is_taken.next() == Some(false));
    *scenario = changed;
    true
}
