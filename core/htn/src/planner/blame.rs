//! What to tell the user when there is no plan.

use super::{Planner, Strategy};
use crate::ground::Grounder;
use crate::search::{ANCESTORS_EXAMINED, loop_among};
use planarium_base::{Diagnostics, Meter, Progress};
use planarium_pddl::model::{Callee, Object, Selector, TaskId};

/// The most work spent on grounding only to explain.
const MOST_UNITS: u64 = 10_000_000;
const SLICE: u64 = 100_000;

impl Planner {
    /// If some task or fact can never be reached, warns at the places that matter and returns the reason in short.
    /// It may have to ground first, and stops that when `keep_going` says no. Failing that, it warns of a
    /// score that had no value.
    pub fn explain(
        &self,
        objects: &[Object],
        diagnostics: &mut Diagnostics,
        keep_going: &mut dyn FnMut() -> bool,
    ) -> Option<String> {
        let reason = self.tell_unreachable(objects, diagnostics, keep_going);
        let undefined = (self.depth_first.as_ref().and_then(|search| search.undefined()))
            .or(self.best_first.as_ref().and_then(|search| search.undefined.as_deref()));
        if let (None, Some(undefined)) = (&reason, undefined) {
            undefined.warn(&self.question.model.domain, objects, diagnostics);
        }
        reason
    }

    fn tell_unreachable(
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
        loop_among(&self.ancestors())
    }

    /// Warns of that loop, if there is one.
    pub fn name_loop(&self, diagnostics: &mut Diagnostics) {
        let (domain, tasks) = (&self.question.model.domain, self.looping_tasks());
        if let Some(first) = tasks.first().map(|task| &domain.tasks[task.index()].name) {
            let round = crate::spell_loop(domain, &tasks);
            let message = format!("the search gave up inside `{first}`, which keeps calling itself: {round}");
            diagnostics.warning(first.span, message, "check that one of its methods ends the recursion");
        }
    }

    /// A task of the plan that selects by utility, if the search that found the plan may have passed over a higher
    /// score. Under branch and bound only the cost counts, so there is none.
    pub fn unheeded_task(&self) -> Option<TaskId> {
        let search = self.best_first.as_ref().filter(|_| self.is_best_first_on)?;
        if self.strategy == Strategy::BranchAndBound || search.has_heeded_scores() {
            return None;
        }
        let tasks = &self.question.model.domain.tasks;
        self.best()?.0.nodes.iter().find_map(|node| match node.callee {
            Callee::Task(task) if tasks[task.index()].selector == Selector::Utility => Some(task),
            _ => None,
        })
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
