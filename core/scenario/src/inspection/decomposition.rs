//! An HTN plan: the tree of tasks with the scores behind each choice, and the choice that matters now.

use planarium_htn::{Decomposition, Deferred, Node, Plan, Scored};
use planarium_pddl::model::{Callee, Selector, Term};
use serde::Serialize;
use ts_rs::TS;

use super::planning::Grounds;
use super::scores::{OptionRow, format_score, option_name, option_row};
use super::{MOST_ROWS, Progress, acting};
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
    pub kind: TaskKind,
    /// Its entry in the record, such as "2 of 3", or the chance with which it was drawn.
    pub choice: Option<String>,
    /// Its `:while`, and its planning-only and expected effects.
    pub clauses: Vec<String>,
    /// Best first. Empty unless the task selects by utility.
    pub options: Vec<OptionRow>,
    pub lines: Lines,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum TaskKind {
    Planned,
    Pause,
    /// It lies beyond a pause.
    Unplanned,
}

pub fn rows(mind: &Mind, plan: &Plan, current: usize, sources: &Sources) -> Vec<TaskRow> {
    let (depths, steps) = layout(plan);
    let here = steps.iter().position(|range| range.start >= current).unwrap_or(steps.len());
    let shown = plan.nodes.iter().enumerate().skip(here.saturating_sub(MOST_ROWS / 2)).take(MOST_ROWS);
    let row = |(index, node): (usize, &Node)| {
        let how = node.decomposition();
        let options = how.iter().filter(|how| selector(mind, how) == Selector::Utility).flat_map(|how| {
            let ranked = (0..).zip(how.options.iter()).take(MOST_OPTIONS);
            ranked.filter_map(|(rank, option)| option_row(mind, option, how.chosen == Some(rank)))
        });
        let method = how.map(|how| &mind.domain.methods[how.method.index()]);
        TaskRow {
            text: mind.printer().call(node.callee, &node.arguments),
            depth: depths[index],
            method: method.map(|method| method.name.text.clone()),
            progress: Progress::of(steps[index].clone(), current),
            kind: TaskKind::Planned,
            choice: how.and_then(|how| match selector(mind, how) {
                Selector::Random => Some(format!("chance {}", chance(how))),
                _ if !mind.replans_on_change => None,
                _ => how.choice(&mind.domain).map(|(rank, methods)| format!("{rank} of {methods}")),
            }),
            clauses: acting::clauses(mind, node),
            options: options.collect(),
            lines: sources.lines(match (node.callee, method) {
                (Callee::Action(action), _) => mind.domain.actions[action.index()].span,
                (_, method) => method.map_or(node.span, |method| method.span),
            }),
        }
    };
    let mut rows: Vec<_> = shown.map(row).collect();
    for task in plan.remainder.tasks.iter().take(MOST_ROWS - rows.len()) {
        let row = |text, kind, span| TaskRow {
            text,
            depth: task.parent.map_or(0, |parent| depths[parent.index()] + 1),
            method: None,
            progress: Progress::Ahead,
            kind,
            choice: None,
            clauses: Vec::new(),
            options: Vec::new(),
            lines: sources.lines(span),
        };
        rows.extend(task.pause.map(|span| row("(pause)".into(), TaskKind::Pause, span)));
        rows.push(row(deferred(mind, task), TaskKind::Unplanned, task.span));
    }
    rows
}

/// With a question mark for an argument that is not chosen yet.
pub fn deferred(mind: &Mind, task: &Deferred) -> String {
    let name = match task.callee {
        Callee::Action(action) => &mind.domain.actions[action.index()].name,
        Callee::Task(task) => &mind.domain.tasks[task.index()].name,
    };
    let word = |term: &Term| match *term {
        Term::Object(object) => format!(" {}", mind.binding.objects[object.index()].name),
        Term::Variable(_) => " ?".into(),
    };
    format!("({name}{})", task.terms.iter().map(word).collect::<String>())
}

fn selector(mind: &Mind, how: &Decomposition) -> Selector {
    mind.domain.tasks[mind.domain.methods[how.method.index()].task.index()].selector
}

/// Of being drawn first, such as "25%".
fn chance(how: &Decomposition) -> String {
    let total: f64 = how.options.iter().map(|option| option.score.max(0.0)).sum();
    let weight = how.chosen.map_or(0.0, |chosen| how.options[chosen as usize].score);
    format!("{}%", format_score(if weight > 0.0 { 100.0 * weight / total } else { 0.0 }))
}

/// By node: how far it is indented, and the steps that stand under it.
fn layout(plan: &Plan) -> (Vec<u32>, Vec<std::ops::Range<usize>>) {
    // The node that each is shown under, which for a loop's round is the first round's parent.
    let mut above: Vec<Option<usize>> = Vec::new();
    let (mut depths, mut steps, mut taken) = (Vec::new(), Vec::new(), 0);
    for (index, node) in plan.nodes.iter().enumerate() {
        let parent = node.parent.and_then(|parent| {
            let caller = &plan.nodes[parent.index()];
            let last = caller.decomposition().and_then(|how| how.children.last());
            let is_round = caller.callee == node.callee && last.is_some_and(|last| last.index() == index);
            if is_round { above[parent.index()] } else { Some(parent.index()) }
        });
        above.push(parent);
        depths.push(parent.map_or(0, |parent| depths[parent] + 1));
        let start = taken;
        taken += usize::from(node.decomposition().is_none());
        steps.push(start..taken);
    }
    // A task with a remainder is not done when its steps are.
    for parent in plan.remainder.tasks.iter().filter_map(|task| task.parent) {
        steps[parent.index()].end = taken + 1;
    }
    for (index, parent) in above.iter().enumerate().rev() {
        if let Some(parent) = *parent {
            steps[parent].end = steps[parent].end.max(steps[index].end);
        }
    }
    (depths, steps)
}

/// The deciding method is the nearest above the current step that was scored or drawn, or has several
/// subtasks and is no loop. Those below it only say how to get there.
pub fn grounds(mind: &Mind, plan: &Plan, pursuit: &Pursuit) -> Grounds {
    let goal = &mind.goals[pursuit.goal];
    let above: Vec<_> = plan.above(pursuit.current).collect();
    let decides = |(node, how): &&(&Node, &Decomposition)| {
        let subtasks = &mind.domain.methods[how.method.index()].network.subtasks;
        how.chosen.is_some() || (subtasks.len() > 1 && subtasks.iter().all(|each| each.callee != node.callee))
    };
    let Some(&(node, how)) = above.iter().find(decides).or(above.last()) else {
        return Grounds { clause: format!("the goal {} says so", goal.name), span: goal.span };
    };
    Grounds { clause: reason(mind, node, how), span: mind.domain.methods[how.method.index()].span }
}

/// A clause for each choice that was made by utility or at random.
pub fn choices<'a>(mind: &'a Mind, plan: &'a Plan) -> impl Iterator<Item = String> {
    plan.nodes
        .iter()
        .filter_map(|node| Some(reason(mind, node, node.decomposition().filter(|it| it.chosen.is_some())?)))
}

fn reason(mind: &Mind, node: &Node, how: &Decomposition) -> String {
    let (method, printer) = (&mind.domain.methods[how.method.index()], mind.printer());
    let task = printer.call(node.callee, &node.arguments);
    let scored = |option: &Scored| (option_name(mind, option), format_score(option.score));
    match how.chosen.map(|rank| (rank, scored(&how.options[rank as usize]))) {
        Some((rank, (name, _))) if selector(mind, how) == Selector::Random => match rank {
            0 => format!("for {task}, {name} was drawn, with a chance of {}", chance(how)),
            _ => format!("for {task}, {name} is the first that was drawn and leads to a plan"),
        },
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
    }
}
