//! One step as the page draws it: a window on the tree's rows, the plan so far, and a state.

use planarium_pddl::format_number;
use serde::Serialize;
use ts_rs::TS;

use super::path::Path;
use super::rows::{Line, Node};
use super::state::State;
use super::*;
use crate::inspection::count;
use crate::inspection::debugger::Look;
use crate::inspection::scores::format_score;
use crate::source::{Lines, Sources};

const MOST_ROWS: usize = 160;
/// Of the plan so far, the last ones.
const MOST_ACTIONS: usize = 40;

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "StepTree")]
pub struct Tree {
    pub rows: Vec<TreeRow>,
    /// How many rows lie outside the window.
    pub above: u32,
    pub below: u32,
    pub plan: Vec<String>,
    /// The length of the plan so far.
    pub actions: u32,
    /// Only in a search for the cheapest plan.
    pub cost: Option<String>,
    pub bound: Option<String>,
    pub state: State,
}

#[derive(Clone, Debug, Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TreeRow {
    pub id: u32,
    pub depth: u32,
    #[ts(type = r#""task" | "method" | "action" | "folder""#)]
    pub kind: &'static str,
    #[ts(type = r#""pending" | "working" | "done" | "scored" | "failed" | "abandoned" | "waiting""#)]
    pub standing: &'static str,
    pub text: String,
    /// What a method's own variables stand for.
    pub bindings: String,
    /// Why it failed or was abandoned.
    pub note: String,
    pub score: Option<String>,
    /// None if it cannot be folded.
    pub is_open: Option<bool>,
    pub is_current: bool,
    /// The next round of the loop above it.
    pub is_round: bool,
    /// At which it was taken up or tried.
    pub step: Option<u32>,
    pub lines: Option<Lines>,
}

impl Trace {
    /// `start` is added to the numbers of steps.
    pub fn view(&self, start: u32, step: u32, look: &Look, sources: &Sources) -> Tree {
        let path = Path::new(self, step);
        let (lines, current) = (path.lines(look), path.current());
        let middle =
            look.around.map(|row| row as usize).or(lines.iter().position(|line| Some(line.node) == current));
        let first =
            middle.unwrap_or(0).saturating_sub(MOST_ROWS / 2).min(lines.len().saturating_sub(MOST_ROWS));
        let row = |line: &Line| {
            let (row, source) = path.row(line.node);
            TreeRow {
                id: line.node.id(),
                depth: line.depth,
                is_open: line.is_open,
                is_current: Some(line.node) == current,
                is_round: line.is_round,
                step: row.step.map(|step| start + step),
                lines: self.phrases.span(source).map(|span| sources.lines(span)),
                ..row
            }
        };
        let rows: Vec<_> = lines[first..].iter().take(MOST_ROWS).map(row).collect();
        let actions = || {
            self.chain(path.now.head)
                .map(|choice| self.visit_of(choice))
                .filter(|&visit| self.is_action(visit))
        };
        let mut plan: Vec<_> =
            actions().take(MOST_ACTIONS).map(|visit| path.call(self[visit].subtask)).collect();
        plan.reverse();
        let picked = lines.iter().find(|line| Some(line.node.id()) == look.picked);
        Tree {
            above: first as u32,
            below: (lines.len() - first - rows.len()) as u32,
            rows,
            plan,
            actions: actions().count() as u32,
            cost: self[path.now.head].cost.map(format_number),
            bound: self.bound(step).map(format_number),
            state: picked.and_then(|line| path.state_at(line.node)).unwrap_or_else(|| path.state()),
        }
    }
}

impl Path<'_> {
    /// With the phrase whose source it lights.
    fn row(&self, node: Node) -> (TreeRow, Phrase) {
        let trace = self.trace;
        let folder = |text, standing| {
            (TreeRow { kind: "folder", standing, text, ..TreeRow::default() }, Phrase::default())
        };
        match node {
            Node::Subtask(subtask) => self.task_row(subtask, self.shown(node)),
            Node::Visit(visit) => self.task_row(trace[visit].subtask, Some(visit)),
            Node::Method(attempt) => self.method_row(attempt),
            Node::Tries(latest) => {
                folder(count((trace[latest].tries + 1).into(), "earlier visit"), "abandoned")
            }
            Node::Options(visit) => {
                folder(count(self.attempts(visit, true).len() as u64, "scored option"), "scored")
            }
            Node::Methods(_) => folder("earlier attempts".into(), "abandoned"),
        }
    }

    fn task_row(&self, subtask: SubtaskId, visit: Option<VisitId>) -> (TreeRow, Phrase) {
        let trace = self.trace;
        let Subtask { name, is_action, ref arguments, owner, .. } = trace[subtask];
        let row = TreeRow {
            kind: if is_action { "action" } else { "task" },
            step: visit.map(|visit| trace[visit].step),
            ..TreeRow::default()
        };
        let Some(id) = visit else {
            let text =
                if self.stands(owner) { self.call(subtask) } else { trace.call(subtask, arguments, &[]) };
            return (TreeRow { standing: "pending", text, ..row }, name);
        };
        if self.choice(subtask).is_some_and(|choice| trace.visit_of(choice) == id) {
            let standing = if self.finish(subtask).is_some() { "done" } else { "working" };
            return (TreeRow { standing, text: self.call(subtask), ..row }, name);
        }
        let (visit, text) = (&trace[id], trace.visited(id));
        let (standing, note) = match (visit.applied_at <= self.step, visit.failed_at <= self.step) {
            (false, true) => ("failed", trace.phrases.text(visit.why).into()),
            (true, false) if is_action => (self.left(visit.latest).0, String::new()),
            (_, false) if id == self.now.visit => ("working", String::new()),
            (_, false) => ("waiting", String::new()),
            (true, true) => ("abandoned", String::new()),
        };
        let source =
            if note.is_empty() || trace.phrases.span(visit.why).is_none() { name } else { visit.why };
        (TreeRow { standing, text, note, ..row }, source)
    }

    fn method_row(&self, attempt: AttemptId) -> (TreeRow, Phrase) {
        let trace = self.trace;
        let Attempt { visit, step, label, verdict, .. } = trace[attempt];
        let text = |phrase| trace.phrases.text(phrase).to_string();
        let ((standing, note), source) = match verdict {
            Verdict::Rejected(why) => (("failed", text(why)), why),
            Verdict::Scored(_, source) => (("scored", String::new()), source),
            Verdict::Applies(choice) if self.stands(choice) => (
                (if self.finish(trace[visit].subtask).is_some() { "done" } else { "working" }, String::new()),
                label.name,
            ),
            Verdict::Applies(_) => (self.left(attempt), label.name),
        };
        let mut same = trace.attempts(visit, step).filter(|&each| trace[each].label == label);
        let score = same.find_map(|each| match trace[each].verdict {
            Verdict::Scored(score, _) => Some(format_score(score)),
            _ => None,
        });
        let (text, bindings, step) = (text(label.name), text(label.bindings), Some(step));
        (
            TreeRow { kind: "method", standing, text, bindings, note, score, step, ..TreeRow::default() },
            source,
        )
    }

    /// The standing of a choice that is off the path, and why.
    fn left(&self, attempt: AttemptId) -> (&'static str, String) {
        match self.trace[attempt].verdict {
            Verdict::Applies(choice) if self.trace[choice].undone_at <= self.step => {
                ("abandoned", self.trace.cause(choice))
            }
            _ => ("waiting", "set aside".into()),
        }
    }

    /// With what this step changed.
    fn state(&self) -> State {
        let before = self.trace.steps[self.step.saturating_sub(1) as usize].head;
        let heading = if self.now.happening == Happening::Undone { "Undone" } else { "Changed" };
        self.trace.state("now".into(), heading, before, self.now.head)
    }

    /// After a task that is finished, with all that it changed. Otherwise as it was taken up.
    fn state_at(&self, node: Node) -> Option<State> {
        let trace = self.trace;
        let (visit, attempt) = match node {
            Node::Method(attempt) => (trace[attempt].visit, Some(attempt)),
            node => (self.shown(node)?, None),
        };
        let Visit { subtask, before, latest, .. } = trace[visit];
        let is_meant = |&choice: &ChoiceId| {
            trace.visit_of(choice) == visit && attempt.is_none_or(|id| id == trace[choice].attempt)
        };
        let chosen = self.choice(subtask).filter(is_meant);
        let task = if chosen.is_some() { self.call(subtask) } else { trace.visited(visit) };
        let after = match trace[latest].verdict {
            Verdict::Applies(choice) if latest.0 != 0 && trace.is_action(visit) => Some(choice),
            _ => chosen.and(self.finish(subtask)),
        };
        let title = format!("{} {task}", if after.is_some() { "after" } else { "before" });
        Some(trace.state(title, "Changed", before, after.unwrap_or(before)))
    }
}
