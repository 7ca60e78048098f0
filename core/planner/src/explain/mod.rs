//! Why a task has no plan. Each part has a fixed budget of work, and says less when that runs out.

mod chain;
mod conflict;
mod needs;
mod ranges;
mod sites;
mod trial;

pub use chain::{Cause, Chain, Link};
pub use conflict::{Closest, Conflict};
pub use needs::{Need, Test};

use crate::task::Task;
use needs::Prospects;
use planarium_pddl::model::{ActionId, Condition, Domain, Problem};
use std::sync::Arc;

/// Of goals that never hold, and of actions that never apply. More would not be read.
const MOST_TRACED: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct Explanation<'a> {
    /// Parts of the goal that cannot hold even if nothing is undone. The first few may have a chain.
    pub unreachable: Vec<(&'a Condition, Option<Chain<'a>>)>,
    /// A few actions that never apply, each with one try at it if that shows why.
    pub idle: Vec<(ActionId, Option<Link<'a>>)>,
    /// Sought only if no part is unreachable, like the closest state.
    pub conflict: Option<Conflict<'a>>,
    pub closest: Option<Closest<'a>>,
}

/// For a problem that is proved to have no plan, and its task from closed grounding.
pub fn explain<'a>(
    task: &Arc<Task>,
    domain: &'a Domain,
    problem: &'a Problem,
    keep_going: &mut dyn FnMut() -> bool,
) -> Explanation<'a> {
    let start = task.state(&problem.facts);
    let prospects = Prospects::new(task, &start, domain, problem);
    let mut explanation = Explanation::default();
    for (index, part) in task.unreachable_goals(&start, &problem.goal).into_iter().enumerate() {
        let chain = if index < MOST_TRACED { prospects.chain(part, keep_going) } else { None };
        explanation.unreachable.push((part, chain));
    }
    let idle = (0..domain.actions.len()).filter(|&at| !prospects.is_taken[at]);
    for action in idle.map(ActionId::new).take(MOST_TRACED) {
        explanation.idle.push((action, if keep_going() { prospects.obstacle(action) } else { None }));
    }
    if explanation.unreachable.is_empty() {
        let parts: Option<Vec<_>> =
            problem.goal.conjuncts().into_iter().map(|part| Some((part, task.goal(part)?))).collect();
        if let Some(parts) = parts {
            explanation.conflict = Some(conflict::conflict(task, &start, &parts, keep_going));
            explanation.closest = conflict::closest(task, &start, &parts, keep_going);
        }
    }
    explanation
}
