//! A JSHOP2 plan as a tree of tasks.

use std::ops::Range;

use planarium_base::Span;
use planarium_jshop2::Plan;

use super::decomposition::{TaskKind, TaskRow};
use super::{Grounds, MOST_ROWS, Progress};
use crate::source::Sources;

/// In the order of planning, which interleaves unordered tasks.
pub struct Tree(Vec<Node>);

struct Node {
    text: String,
    /// With its place. None for an operator.
    branch: Option<(String, Span)>,
    span: Span,
    parent: Option<usize>,
    depth: u32,
    /// From the first step under it to the last.
    steps: Range<usize>,
}

impl Tree {
    pub fn of(plan: &Plan) -> Self {
        let (mut nodes, mut places, mut taken) = (Vec::<Node>::new(), Vec::new(), 0);
        // A task that calls itself is a loop, whose rounds stand side by side.
        let mut names = Vec::new();
        for each in plan.nodes() {
            let (node, start) = (each.node, taken);
            places.resize(places.len().max(node.id.index() + 1), 0);
            places[node.id.index()] = nodes.len();
            let parent = node.parent.map(|parent| places[parent.index()]);
            let depth = parent.map_or(0, |at| nodes[at].depth + u32::from(names[at] != node.task.name()));
            let branch = each.branch.map(|branch| {
                let numbered = || format!("method {}, branch {}", branch.method + 1, branch.number + 1);
                (branch.name.map_or_else(numbered, Into::into), branch.span)
            });
            taken += usize::from(branch.is_none());
            names.push(node.task.name());
            nodes.push(Node {
                text: node.task.to_string(),
                branch,
                span: node.span,
                parent,
                depth,
                steps: start..taken,
            });
        }
        for index in (0..nodes.len()).rev() {
            if let Some(parent) = nodes[index].parent {
                nodes[parent].steps.end = nodes[parent].steps.end.max(nodes[index].steps.end);
            }
        }
        Self(nodes)
    }

    /// Where the top tasks are written that lie wholly before this step.
    pub fn finished(&self, current: usize) -> Vec<Span> {
        self.0
            .iter()
            .filter(|node| node.parent.is_none() && node.steps.end <= current)
            .map(|node| node.span)
            .collect()
    }

    pub fn rows(&self, current: usize, sources: &Sources) -> Vec<TaskRow> {
        let here = self.0.partition_point(|node| node.steps.start < current);
        let row = |node: &Node| TaskRow {
            text: node.text.clone(),
            depth: node.depth,
            method: node.branch.as_ref().map(|(name, _)| name.clone()),
            progress: Progress::of(node.steps.clone(), current),
            kind: TaskKind::Planned,
            choice: None,
            clauses: Vec::new(),
            options: Vec::new(),
            lines: sources.lines(node.branch.as_ref().map_or(node.span, |(_, span)| *span)),
        };
        self.0.iter().skip(here.saturating_sub(MOST_ROWS / 2)).take(MOST_ROWS).map(row).collect()
    }

    /// The tasks above a step, innermost first, each with its branch's place and whether it starts with that step.
    pub fn above(&self, current: usize) -> impl Iterator<Item = (&str, Span, bool)> {
        let step = &self.0[self.0.partition_point(|node| node.steps.start <= current) - 1];
        std::iter::successors(Some(step), |node| Some(&self.0[node.parent?]))
            .filter_map(move |node| Some((&*node.text, node.branch.as_ref()?.1, node.steps.start == current)))
    }

    pub fn grounds(&self, current: usize) -> Grounds {
        let step = &self.0[self.0.partition_point(|node| node.steps.start <= current) - 1];
        match step.parent.map(|parent| &self.0[parent]) {
            Some(Node { text, branch: Some((name, span)), .. }) => {
                Grounds { clause: format!("{text} is done by {name}"), span: *span }
            }
            _ => Grounds { clause: "the problem lists it".into(), span: step.span },
        }
    }
}
