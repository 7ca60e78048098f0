//! Verifies a plan with its decomposition, under the semantics of HDDL (Höller and others, 2020).
//!
//! In turn: the lines form a tree, each fits its method, the steps can be taken, the methods' preconditions
//! hold, and so does the goal. Orderings are inherited, so it is enough to test them among siblings, on the
//! first and last step below each. Cost: linear for a total order. In general the problem is NP-complete
//! (Behnke, Höller and Biundo, 2015), so the work is limited.

use super::Decomposition;
use super::fault::{Fault, Fuel, Rejection};
use super::matching::{Matcher, Respect};
use super::preconditions::Scheduler;
use super::timeline::Timeline;
use super::tree::Tree;
use crate::Flaw;
use planarium_pddl::model::*;

/// A few seconds, and more for a long plan.
const WORK: u64 = 200_000_000;
const WORK_FOR_A_LINE: u64 = 2_000;

/// The cost of a valid plan: its metric, or the number of its actions if the problem has none.
pub fn verify<'a>(
    domain: &'a Domain,
    problem: &'a Problem,
    plan: &Decomposition,
) -> Result<f64, Rejection<'a>> {
    verify_within(domain, problem, plan, WORK + WORK_FOR_A_LINE * plan.nodes.len() as u64)
}

/// Gives up after about `work` comparisons.
pub fn verify_within<'a>(
    domain: &'a Domain,
    problem: &'a Problem,
    plan: &Decomposition,
    work: u64,
) -> Result<f64, Rejection<'a>> {
    let (tree, mut fuel) = (Tree::new(domain, problem, plan)?, Fuel(work));
    check_subtasks(&tree, None, &mut fuel)?;
    for &node in &tree.preorder {
        if let Callee::Task(task) = plan.nodes[node].callee {
            check_task(&tree, node, task).map_err(|fault| Rejection { node: Some(node), fault })?;
            check_subtasks(&tree, Some(node), &mut fuel)?;
        }
    }

    let steps = plan.steps();
    let cost = match crate::validate(domain, problem, &steps) {
        Ok(cost) => Ok(cost),
        Err(Flaw::Step(step, obstacle)) => {
            return Err(Rejection { node: Some(plan.leaves()[step]), fault: Fault::Action(obstacle) });
        }
        Err(Flaw::Goal(part)) => Err(Fault::Goal(part)),
        Err(Flaw::UndefinedMetric(_)) => Err(Fault::UndefinedMetric),
    };
    let timeline = Timeline::new(tree.interpreter, problem, &steps);
    let mut scheduler = Scheduler { tree: &tree, timeline, fuel };
    scheduler.run(true).or_else(|rejection| match rejection.fault {
        Fault::GaveUp => Err(rejection),
        _ => scheduler.run(false),
    })?;
    cost.map_err(|fault| Rejection { node: None, fault })
}

fn check_task<'a>(tree: &Tree<'a, '_>, node: usize, task: TaskId) -> Result<(), Fault<'a>> {
    let (node, domain) = (&tree.plan.nodes[node], tree.interpreter.domain);
    let mut typed = node.arguments.iter().zip(&domain.tasks[task.index()].parameters);
    match typed.position(|(&object, parameter)| !tree.interpreter.is_a(object, parameter.of)) {
        Some(position) => Err(Fault::WrongType(position)),
        None if node.method.is_some_and(|method| domain.methods[method.index()].task == task) => Ok(()),
        None => Err(Fault::WrongMethod),
    }
}

/// If no matching respects everything, one that respects less shows what is wrong.
fn check_subtasks<'a>(
    tree: &Tree<'a, '_>,
    node: Option<usize>,
    fuel: &mut Fuel,
) -> Result<(), Rejection<'a>> {
    if Matcher::new(tree, node, Respect::Steps)?.advance(fuel)? {
        return Ok(());
    }
    let mut listed = Matcher::new(tree, node, Respect::Listing)?;
    let mut loose = Matcher::new(tree, node, Respect::Arguments)?;
    let fault = if listed.advance(fuel)? {
        disorder(tree, &listed)
    } else if let Ok(true) = loose.advance(fuel) {
        disorder(tree, &loose)
    } else {
        listed.dead_end.expect("a search that fails has met a dead end").1
    };
    Err(Rejection { node, fault })
}

/// Two children whose steps break the ordering. If there are none, only the listing does.
fn disorder<'a>(tree: &Tree, matcher: &Matcher) -> Fault<'a> {
    let children = matcher.by_subtask();
    // For each subtask, the last step of it and all before it, with the child that has that step.
    let mut lasts: Vec<Option<(usize, usize)>> = Vec::new();
    for (predecessors, &after) in matcher.schema.predecessors.iter().zip(&children) {
        let inherited = predecessors.iter().filter_map(|&before| lasts[before]).max();
        lasts.push(match (inherited, tree.extents[after]) {
            (Some((last, before)), Some((first, _))) if first < last => {
                return Fault::OutOfOrder { before, last, after, first };
            }
            (_, Some((_, last))) => Some((last, after)),
            (_, None) => inherited,
        });
    }
    Fault::WrongListing(children)
}
