//! What to tell the user when there is no plan.

use super::Planner;
use crate::ground::Grounder;
use crate::search::ANCESTORS_EXAMINED;
use planarium_base::{Diagnostics, Meter, Progress};
use planarium_pddl::model::{Object, TaskId};

/// The most work spent on grounding only to explain.
const MOST_UNITS: u64 = 10_000_000;
const SLICE: u64 = 100_000;

impl Planner {
    /// If some task or fact can never be reached, warns at the places that matter and returns the reason in short.
    /// It may have to ground first, and stops that when `keep_going` says no.
    pub fn explain(
        &self,
        objects: &[Object],
        diagnostics: &mut Diagnostics,
        keep_going: &mut dyn FnMut() -> bool,
    ) -> Option<String> {
        if let Some(search) = self.best_first.as_ref().filter(|search| !search.is_grounding()) {
            return search
                .is_hopeless()
                .then(|| search.grounder.tell_why(&self.question, objects, diagnostics));
        }
        let mut grounder = Grounder::new(&self.question);
        let mut meter = Meter::default();
        while meter.spent() < MOST_UNITS && grounder.bytes() < self.limits.bytes / 2 {
            if !meter.has_room() {
                meter.grant(keep_going().then_some(SLICE)?);
            }
            if let Progress::Done(is_possible) = grounder.advance(&self.question, &mut meter) {
                return (!is_possible).then(|| grounder.tell_why(&self.question, objects, diagnostics));
            }
        }
        None
    }

    /// The loop to blame if the planner gives up now: each task calls the next, and the last calls the first.
    /// Empty if no task lies inside itself.
    pub fn looping_tasks(&self) -> Vec<TaskId> {
        let ancestors = self.ancestors();
        let count = |task: &&TaskId| ancestors.iter().filter(|each| each == task).count();
        let repeated = ancestors.iter().filter(|task| count(task) > 1);
        // Of those that go round equally often, the first declared, wherever in the round the search stopped.
        let most = repeated.clone().map(|task| count(&task)).max().unwrap_or_default();
        let Some(task) = repeated.filter(|task| count(task) + 1 >= most).min() else { return Vec::new() };
        let mut tasks = ancestors.split(|each| each == task).nth(1).unwrap_or_default().to_vec();
        tasks.push(*task);
        tasks.reverse();
        tasks
    }

    /// Innermost first, of whichever search is deepest in them.
    pub(super) fn ancestors(&self) -> Vec<TaskId> {
        let lists = [
            self.depth_first.as_ref().map(|search| search.ancestors().take(ANCESTORS_EXAMINED).collect()),
            self.best_first.as_ref().map(|search| search.ancestors().take(ANCESTORS_EXAMINED).collect()),
            Some(self.last_ancestors.clone()),
        ];
        lists.into_iter().flatten().max_by_key(Vec::len).unwrap_or_default()
    }
}
