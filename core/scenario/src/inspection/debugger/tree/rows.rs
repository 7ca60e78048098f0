//! Which rows the tree has at a step, in order, given what is folded. No words are made here.
//!
//! Under a task stand its methods, and under a method its subtasks. A task that ends by repeating itself is
//! a loop, and its rounds stand side by side.

use super::path::Path;
use super::*;
use crate::inspection::debugger::Look;

/// A finished task is folded once this many choices have followed it, unless the whole path is short.
const RECENT: u32 = 3;
const SHORT_PATH: u32 = 14;
/// Of a task's methods, those before this many are folded into one row.
const MOST_METHODS: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Node {
    Subtask(SubtaskId),
    /// One that a later visit has replaced.
    Visit(VisitId),
    Method(AttemptId),
    /// These three are folders. The visits up to this one.
    Tries(VisitId),
    Options(VisitId),
    Methods(VisitId),
}

impl Node {
    pub fn id(self) -> u32 {
        match self {
            Self::Subtask(id) => id.0 << 3,
            Self::Visit(id) => id.0 << 3 | 1,
            Self::Method(id) => id.0 << 3 | 2,
            Self::Tries(id) => id.0 << 3 | 3,
            Self::Options(id) => id.0 << 3 | 4,
            Self::Methods(id) => id.0 << 3 | 5,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Line {
    pub node: Node,
    pub depth: u32,
    /// None if there is nothing under it, or it must stay open.
    pub is_open: Option<bool>,
    pub is_round: bool,
}

impl Path<'_> {
    /// The row that a step is about.
    pub fn current(&self) -> Option<Node> {
        let Step { visit, attempt, .. } = self.now;
        match visit.0 {
            0 => None,
            _ if attempt.0 != 0 && !self.trace.is_action(visit) => Some(Node::Method(attempt)),
            _ => Some(Node::Subtask(self.trace[visit].subtask)),
        }
    }

    pub fn lines(&self, look: &Look) -> Vec<Line> {
        let (mut lines, mut children) = (Vec::new(), Vec::new());
        let line = |node, depth, is_round| Line { node, depth, is_open: None, is_round };
        let mut stack: Vec<_> = self.subtasks(ChoiceId(0)).rev().map(|node| line(node, 0, false)).collect();
        // The round that follows each method whose rows come last under its task.
        let mut rounds = Vec::new();
        while let Some(mut next) = stack.pop() {
            children.clear();
            self.children(next.node, &mut children);
            if !children.is_empty() && !self.holds_current(next.node) {
                let id = next.node.id();
                next.is_open = Some(
                    !look.closed.contains(&id)
                        && (look.opened.contains(&id) || self.starts_open(next.node, look)),
                );
            }
            lines.push(next);
            if next.is_open == Some(false) {
                continue;
            }
            if rounds.pop_if(|method| *method == next.node).is_some() {
                stack.extend(children.pop().map(|round| line(round, next.depth - 1, true)));
            }
            if let (Node::Subtask(_) | Node::Visit(_), Some(&Node::Method(last))) =
                (next.node, children.last())
                && self.repeats(last)
            {
                rounds.push(Node::Method(last));
            }
            stack.extend(children.iter().rev().map(|&child| line(child, next.depth + 1, false)));
        }
        lines
    }

    /// The visit that a task's row shows.
    pub fn shown(&self, node: Node) -> Option<VisitId> {
        match node {
            Node::Subtask(subtask) => self.visit(subtask),
            Node::Visit(visit) => Some(visit),
            _ => None,
        }
    }

    /// A visit's options, best first, or else its other attempts in order.
    pub fn attempts(&self, visit: VisitId, scored: bool) -> Vec<AttemptId> {
        let score = |attempt: AttemptId| match self.trace[attempt].verdict {
            Verdict::Scored(score, _) => Some(score),
            _ => None,
        };
        let mut attempts: Vec<_> =
            self.trace.attempts(visit, self.step).filter(|&each| score(each).is_some() == scored).collect();
        attempts.reverse();
        if scored {
            attempts.sort_by(|&one, &other| {
                score(other).partial_cmp(&score(one)).unwrap_or(std::cmp::Ordering::Equal)
            });
        }
        attempts
    }

    fn subtasks(&self, choice: ChoiceId) -> impl DoubleEndedIterator<Item = Node> + use<> {
        self.trace[choice].subtasks.clone().map(|subtask| Node::Subtask(SubtaskId(subtask)))
    }

    fn children(&self, node: Node, children: &mut Vec<Node>) {
        let (trace, shown) = (self.trace, self.shown(node));
        if let Node::Subtask(subtask) = node {
            let earlier =
                shown.map_or_else(|| self.latest_visit(subtask), |visit| Some(trace[visit].earlier));
            children.extend(earlier.filter(|visit| visit.0 != 0).map(Node::Tries));
        }
        let folded = |methods: &[AttemptId]| {
            if methods.len() > MOST_METHODS + 1 { methods.len() - MOST_METHODS } else { 0 }
        };
        match node {
            Node::Subtask(_) | Node::Visit(_) => {
                let Some(visit) = shown.filter(|&visit| !trace.is_action(visit)) else { return };
                let methods = self.attempts(visit, false);
                let has_options = trace.attempts(visit, self.step).count() > methods.len();
                children.extend(has_options.then_some(Node::Options(visit)));
                children.extend((folded(&methods) > 0).then_some(Node::Methods(visit)));
                children.extend(methods[folded(&methods)..].iter().copied().map(Node::Method));
            }
            Node::Method(attempt) => {
                if let Verdict::Applies(choice) = trace[attempt].verdict {
                    children.extend(self.subtasks(choice));
                }
            }
            Node::Tries(latest) => {
                children.extend(trace.visits(latest).map(Node::Visit));
                children.reverse();
            }
            Node::Options(visit) => children.extend(self.attempts(visit, true).into_iter().map(Node::Method)),
            Node::Methods(visit) => {
                let methods = self.attempts(visit, false);
                children.extend(methods[..folded(&methods)].iter().copied().map(Node::Method));
            }
        }
    }

    /// Whether the current row lies under this one.
    fn holds_current(&self, node: Node) -> bool {
        let Step { visit, attempt, .. } = self.now;
        let is_scoring = matches!(self.trace[attempt].verdict, Verdict::Scored(..));
        match node {
            Node::Subtask(_) => self.shown(node).is_some_and(|shown| {
                self.is_above(shown) || (shown == visit && matches!(self.current(), Some(Node::Method(_))))
            }),
            Node::Method(method) => {
                let Attempt { visit, verdict, .. } = self.trace[method];
                self.is_above(visit) && matches!(verdict, Verdict::Applies(choice) if self.stands(choice))
            }
            Node::Options(of) => of == visit && is_scoring,
            _ => false,
        }
    }

    fn starts_open(&self, node: Node, look: &Look) -> bool {
        let trace = self.trace;
        match node {
            Node::Subtask(subtask) if self.choice(subtask).is_some() => {
                let length = trace[self.now.head].length;
                let is_recent =
                    |last: ChoiceId| length <= SHORT_PATH || trace[last].length + RECENT >= length;
                look.unfolds || self.finish(subtask).is_none_or(is_recent)
            }
            // A dead end shows what was false. Whatever else is over is folded.
            Node::Subtask(subtask) => self.shown(node).is_some_and(|visit| {
                let is_top = trace[subtask].owner.0 == 0 && self.now.visit.0 == 0;
                is_top || visit == self.now.visit || trace[visit].applied_at > self.step
            }),
            Node::Visit(visit) => trace[visit].applied_at > self.step,
            Node::Method(attempt) => {
                matches!(trace[attempt].verdict, Verdict::Applies(choice) if self.stands(choice))
            }
            Node::Options(visit) => visit == self.now.visit,
            Node::Tries(_) => false,
            Node::Methods(visit) => self.choice(trace[visit].subtask).is_some_and(|choice| {
                trace.attempts(visit, self.step).take(MOST_METHODS).all(|each| each != trace[choice].attempt)
            }),
        }
    }

    /// Whether a method on the path ends with its own task, after something else.
    fn repeats(&self, attempt: AttemptId) -> bool {
        let trace = self.trace;
        let Verdict::Applies(choice) = trace[attempt].verdict else { return false };
        let name = |subtask: SubtaskId| trace.phrases.text(trace[subtask].name);
        let subtasks = &trace[choice].subtasks;
        self.stands(choice)
            && subtasks.len() > 1
            && name(SubtaskId(subtasks.end - 1)) == name(trace[trace[attempt].visit].subtask)
    }
}
