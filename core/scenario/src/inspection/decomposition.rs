//! An HTN plan: the tree of tasks with the scores behind each choice, and the choice that matters now.

use std::ops::Range;

use planarium_htn::{Decomposition, Deferred, Node, Plan, Resolution, Scored};
use planarium_pddl::model::{Callee, Selector, Term};
use serde::Serialize;
use ts_rs::TS;

use super::planning::Grounds;
use super::scores::{OptionRow, format_score, option_name, option_row};
use super::{Lexicon, MOST_ROWS, Progress, acting};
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
    /// Its entry in the record, such as "2 of 3", the chance with which it was drawn, or where
    /// tasks interleave, its step's number.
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

/// `has_record` shows the rank of each method, which matters to an agent that replans.
pub fn rows(
    lexicon: Lexicon,
    plan: &Plan,
    current: usize,
    has_record: bool,
    sources: &Sources,
) -> Vec<TaskRow> {
    let (above, mut depths) = (shown_under(plan), Vec::<u32>::new());
    above.iter().for_each(|parent| depths.push(parent.map_or(0, |parent| depths[parent] + 1)));
    let steps = steps_under(plan, &above);
    let leaves = plan.nodes.iter().zip(&steps).filter(|(node, _)| node.decomposition().is_none());
    let is_interleaved = !leaves.map(|(_, own)| own.start).is_sorted();
    let here = steps.iter().position(|range| range.start >= current).unwrap_or(steps.len());
    let shown = plan.nodes.iter().enumerate().skip(here.saturating_sub(MOST_ROWS / 2)).take(MOST_ROWS);
    let row = |(index, node): (usize, &Node)| {
        let how = node.decomposition();
        let options = how.iter().filter(|how| selector(lexicon, how) == Selector::Utility).flat_map(|how| {
            let ranked = (0..).zip(how.options.iter()).take(MOST_OPTIONS);
            ranked.filter_map(|(rank, option)| option_row(lexicon, option, how.chosen == Some(rank)))
        });
        let method = how.map(|how| &lexicon.domain.methods[how.method.index()]);
        TaskRow {
            text: lexicon.printer().call(node.callee, &node.arguments),
            depth: depths[index],
            method: method.map(|method| method.name.text.clone()),
            progress: Progress::of(steps[index].clone(), current),
            kind: TaskKind::Planned,
            choice: how
                .and_then(|how| match selector(lexicon, how) {
                    Selector::Random => Some(format!("chance {}", chance(how))),
                    _ if !has_record => None,
                    _ => how.choice(lexicon.domain).map(|(rank, methods)| format!("{rank} of {methods}")),
                })
                .or_else(|| (is_interleaved && how.is_none()).then(|| format!("step {}", steps[index].end))),
            clauses: acting::clauses(lexicon, node),
            options: options.collect(),
            lines: sources.lines(match (node.callee, method) {
                (Callee::Action(action), _) => lexicon.domain.actions[action.index()].span,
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
        rows.push(row(deferred(lexicon, task), TaskKind::Unplanned, task.span));
    }
    rows
}

/// With a question mark for an argument that is not chosen yet.
pub fn deferred(lexicon: Lexicon, task: &Deferred) -> String {
    let name = match task.callee {
        Callee::Action(action) => &lexicon.domain.actions[action.index()].name,
        Callee::Task(task) => &lexicon.domain.tasks[task.index()].name,
    };
    let word = |term: &Term| match *term {
        Term::Object(object) => format!(" {}", lexicon.objects[object.index()].name),
        Term::Variable(_) => " ?".into(),
    };
    format!("({name}{})", task.terms.iter().map(word).collect::<String>())
}

fn selector(lexicon: Lexicon, how: &Decomposition) -> Selector {
    lexicon.domain.tasks[lexicon.domain.methods[how.method.index()].task.index()].selector
}

/// Of being drawn first, such as "25%".
fn chance(how: &Decomposition) -> String {
    let total: f64 = how.options.iter().map(|option| option.score.max(0.0)).sum();
    let weight = how.chosen.map_or(0.0, |chosen| how.options[chosen as usize].score);
    format!("{}%", format_score(if weight > 0.0 { 100.0 * weight / total } else { 0.0 }))
}

/// By node: the one that it is shown under, which for a loop's round is the first round's parent.
fn shown_under(plan: &Plan) -> Vec<Option<usize>> {
    let mut above: Vec<Option<usize>> = Vec::new();
    for (index, node) in plan.nodes.iter().enumerate() {
        let parent = node.parent.and_then(|parent| {
            let caller = &plan.nodes[parent.index()];
            let last = caller.decomposition().and_then(|how| how.children.last());
            let is_round = caller.callee == node.callee && last.is_some_and(|last| last.index() == index);
            if is_round { above[parent.index()] } else { Some(parent.index()) }
        });
        above.push(parent);
    }
    above
}

/// By node: from the first step under it to the last. A task without steps lies after the step before it.
pub fn steps_under(plan: &Plan, above: &[Option<usize>]) -> Vec<Range<usize>> {
    let mut taken = 0;
    let own = |node: &Node| match node.resolution {
        Resolution::Step(step) => {
            taken = step as usize + 1;
            step as usize..taken
        }
        Resolution::Method(_) => taken..taken,
    };
    let mut steps: Vec<_> = plan.nodes.iter().map(own).collect();
    // A task with a remainder is not done when its steps are.
    for parent in plan.remainder.tasks.iter().filter_map(|task| task.parent) {
        steps[parent.index()].end = plan.steps.len() + 1;
    }
    for (index, parent) in above.iter().enumerate().rev() {
        if let Some(parent) = parent.filter(|_| !steps[index].is_empty()) {
            let (own, all) = (steps[index].clone(), &mut steps[parent]);
            *all = if Range::is_empty(all) { own } else { all.start.min(own.start)..all.end.max(own.end) };
        }
    }
    steps
}

/// The deciding method is the nearest above the current step that was scored or drawn, or has several
/// subtasks and is no loop. Those below it only say how to get there.
pub fn deciding(lexicon: Lexicon, plan: &Plan, current: usize) -> Option<Grounds> {
    let above: Vec<_> = plan.above(current).collect();
    let decides = |(node, how): &&(&Node, &Decomposition)| {
        let subtasks = &lexicon.domain.methods[how.method.index()].network.subtasks;
        how.chosen.is_some() || (subtasks.len() > 1 && subtasks.iter().all(|each| each.callee != node.callee))
    };
    // If the top task is a loop, its present round says more than its first.
    let round = above.iter().find(|(node, _)| above.last().is_some_and(|(top, _)| top.callee == node.callee));
    let &(node, how) = above.iter().find(decides).or(round)?;
    Some(Grounds {
        clause: reason(lexicon, node, how),
        span: lexicon.domain.methods[how.method.index()].span,
    })
}

/// A clause for each choice that was made by utility or at random.
pub fn choices<'a>(lexicon: Lexicon<'a>, plan: &'a Plan) -> impl Iterator<Item = String> {
    plan.nodes.iter().filter_map(move |node| {
        Some(reason(lexicon, node, node.decomposition().filter(|it| it.chosen.is_some())?))
    })
}

fn reason(lexicon: Lexicon, node: &Node, how: &Decomposition) -> String {
    let (method, printer) = (&lexicon.domain.methods[how.method.index()], lexicon.printer());
    let task = printer.call(node.callee, &node.arguments);
    let scored = |option: &Scored| (option_name(lexicon, option), format_score(option.score));
    match how.chosen.map(|rank| (rank, scored(&how.options[rank as usize]))) {
        Some((rank, (name, _))) if selector(lexicon, how) == Selector::Random => match rank {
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
