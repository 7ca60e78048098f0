//! An HTN plan: the tree of tasks with the scores behind each choice, and the choice that matters now.

use planarium_htn::{Decomposition, Node, Plan, Resolution, Scored};
use planarium_pddl::model::Callee;
use serde::Serialize;
use ts_rs::TS;

use super::planning::Grounds;
use super::scores::{OptionRow, format_score, option_name, option_row};
use super::{MOST_ROWS, Progress};
use crate::controllers::deliberative::{Mind, Pursuit};
use crate::source::{Lines, Sources};

const MOST_OPTIONS: usize = 12;

#[derive(Clone, Debug, Serialize, TS)]
pub struct TaskRow {
    pub text: String,
    /// A task that ends by repeating itself is a loop, and its rounds stand side by side.
    pub depth: u32,
    /// None for an action.
    pub method: Option<String>,
    pub progress: Progress,
    /// Best first. Empty unless the task selects by utility.
    pub options: Vec<OptionRow>,
    pub lines: Lines,
}

pub fn rows(mind: &Mind, plan: &Plan, current: usize, sources: &Sources) -> Vec<TaskRow> {
    let (depths, steps) = layout(plan);
    let here = steps.iter().position(|range| range.start >= current).unwrap_or(0);
    let shown = plan.nodes.iter().enumerate().skip(here.saturating_sub(MOST_ROWS / 2)).take(MOST_ROWS);
    let row = |(index, node): (usize, &Node)| {
        let how = decomposition(node);
        let options = how.iter().flat_map(|how| {
            let ranked = (0..).zip(how.options.iter()).take(MOST_OPTIONS);
            ranked.filter_map(|(rank, option)| option_row(mind, option, how.chosen == Some(rank)))
        });
        let method = how.map(|how| &mind.domain.methods[how.method.index()]);
        TaskRow {
            text: mind.printer().call(node.callee, &node.arguments),
            depth: depths[index],
            method: method.map(|method| method.name.text.clone()),
            progress: Progress::of(steps[index].clone(), current),
            options: options.collect(),
            lines: sources.lines(match (node.callee, method) {
                (Callee::Action(action), _) => mind.domain.actions[action.index()].span,
                (_, method) => method.map_or(node.span, |method| method.span),
            }),
        }
    };
    shown.map(row).collect()
}

fn decomposition(node: &Node) -> Option<&Decomposition> {
    match &node.resolution {
        Resolution::Method(how) => Some(how),
        Resolution::Step(_) => None,
    }
}

/// By node: how far it is indented, and the steps that stand under it.
fn layout(plan: &Plan) -> (Vec<u32>, Vec<std::ops::Range<usize>>) {
    // The node that each is shown under, which for a loop's round is the first round's parent.
    let mut above: Vec<Option<usize>> = Vec::new();
    let (mut depths, mut steps, mut taken) = (Vec::new(), Vec::new(), 0);
    for (index, node) in plan.nodes.iter().enumerate() {
        let parent = node.parent.and_then(|parent| {
            let caller = &plan.nodes[parent.index()];
            let last = decomposition(caller).and_then(|how| how.children.last());
            let is_round = caller.callee == node.callee && last.is_some_and(|last| last.index() == index);
            if is_round { above[parent.index()] } else { Some(parent.index()) }
        });
        above.push(parent);
        depths.push(parent.map_or(0, |parent| depths[parent] + 1));
        let start = taken;
        taken += usize::from(decomposition(node).is_none());
        steps.push(start..taken);
    }
    for (index, parent) in above.iter().enumerate().rev() {
        if let Some(parent) = *parent {
            steps[parent].end = steps[parent].end.max(steps[index].end);
        }
    }
    (depths, steps)
}

/// The deciding method is the nearest above the current step that has several subtasks and is no
/// loop. Those below it only say how to get there.
pub fn grounds(mind: &Mind, plan: &Plan, pursuit: &Pursuit) -> Grounds {
    let goal = &mind.goals[pursuit.goal];
    let leaf = plan.nodes.iter().find(|node| node.resolution == Resolution::Step(pursuit.current as u32));
    let parent = |node: &&Node| node.parent.map(|parent| &plan.nodes[parent.index()]);
    let above: Vec<_> =
        std::iter::successors(leaf, parent).filter_map(|node| Some((node, decomposition(node)?))).collect();
    let decides = |(node, how): &&(&Node, &Decomposition)| {
        how.children.len() > 1
            && how.children.iter().all(|child| plan.nodes[child.index()].callee != node.callee)
    };
    let Some(&(node, how)) = above.iter().find(decides).or(above.last()) else {
        return Grounds { clause: format!("the goal {} says so", goal.name), span: goal.span };
    };
    let (method, printer) = (&mind.domain.methods[how.method.index()], mind.printer());
    let task = printer.call(node.callee, &node.arguments);
    let scored = |option: &Scored| (option_name(mind, option), format_score(option.score));
    let clause = match how.chosen.map(|rank| (rank, scored(&how.options[rank as usize]))) {
        Some((0, (name, score))) => match how.options.get(1).map(scored) {
            Some((next, same)) if same == score => {
                format!("for {task}, {name} ties with {next} at {score}, and comes first")
            }
            Some((next, lower)) => format!("for {task}, {name} scores {score}, ahead of {next} at {lower}"),
            None => format!("for {task}, {name} is the only option, and scores {score}"),
        },
        Some((_, (name, score))) => {
            format!("for {task}, {name} scores {score}, and nothing higher leads to a plan")
        }
        None => {
            let bindings: Vec<_> = how.bindings.iter().copied().map(Some).collect();
            let parts = method.precondition.conjuncts();
            let parts: Vec<_> =
                parts.iter().map(|part| printer.condition(part, &method.scope, &bindings)).collect();
            let given =
                if parts.is_empty() { String::new() } else { format!(", given {}", parts.join(" and ")) };
            format!("{task} is done by {}{given}", method.name)
        }
    };
    Grounds { clause, span: method.span }
}
