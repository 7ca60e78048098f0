//! The loop to blame when a search gives up.

use super::{ANCESTORS_EXAMINED, Search};
use planarium_pddl::model::{Domain, TaskId};

impl Search {
    /// Each task calls the next, and the last calls the first. Empty if no task on the path lies inside itself.
    pub fn looping_tasks(&self) -> Vec<TaskId> {
        loop_among(&self.ancestors().take(ANCESTORS_EXAMINED).collect::<Vec<_>>())
    }
}

/// `ancestors` are the innermost first.
pub fn loop_among(ancestors: &[TaskId]) -> Vec<TaskId> {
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

/// Such as `a -> b -> a`.
pub fn spell_loop(domain: &Domain, tasks: &[TaskId]) -> String {
    let names = tasks.iter().chain(tasks.first()).map(|task| &domain.tasks[task.index()].name.text[..]);
    names.collect::<Vec<_>>().join(" -> ")
}
