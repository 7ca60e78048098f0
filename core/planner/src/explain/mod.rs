//! Why a task has no plan. Each part has a fixed budget of work, and says less when that runs out.

mod chain;
mod conflict;

pub use chain::{Cause, Chain, Link};
pub use conflict::{Closest, Conflict};

use crate::task::{OperatorId, Task};
use chain::Tracer;
use planarium_pddl::model::{ActionId, Condition, Domain, Problem};
use std::sync::Arc;

/// Of goals that never hold, and of actions that never apply. More would not be read.
const MOST_TRACED: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct Explanation<'a> {
    /// Parts of the goal that cannot hold even if nothing is undone. The first few plain facts have a chain.
    pub unreachable: Vec<(&'a Condition, Option<Chain>)>,
    /// A few actions that never apply, each with one try at it if that shows why.
    pub idle: Vec<(ActionId, Option<Link>)>,
    /// Sought only if no part is unreachable, like the closest state.
    pub conflict: Option<Conflict<'a>>,
    pub closest: Option<Closest<'a>>,
}

/// For a problem that is proved to have no plan, and its task from closed grounding.
pub fn explain<'a>(
    task: &Arc<Task>,
    domain: &Domain,
    problem: &'a Problem,
    keep_going: &mut dyn FnMut() -> bool,
) -> Explanation<'a> {
    let (start, tracer) = (task.state(&problem.facts), Tracer { task, domain, problem });
    let mut explanation = Explanation::default();
    for (index, part) in task.unreachable_goals(&start, &problem.goal).into_iter().enumerate() {
        let chain = if index < MOST_TRACED { tracer.chain(part, keep_going) } else { None };
        explanation.unreachable.push((part, chain));
    }
    let mut is_used = vec![false; domain.actions.len()];
    (0..task.operator_count()).for_each(|at| is_used[task.step(OperatorId::new(at)).action.index()] = true);
    for action in (0..is_used.len()).filter(|&at| !is_used[at]).map(ActionId::new).take(MOST_TRACED) {
        explanation.idle.push((action, if keep_going() { tracer.obstacle(action) } else { None }));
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
