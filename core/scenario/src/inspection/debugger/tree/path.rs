//! The choices that stand at one step, laid out for looking things up.

use super::*;

pub struct Path<'a> {
    pub trace: &'a Trace,
    pub step: u32,
    pub(super) now: Step,
    /// By subtask: its choice, and the last one under it once it is finished.
    chosen: Vec<(ChoiceId, Option<ChoiceId>)>,
    /// By variable.
    values: Vec<Phrase>,
    /// By visit: whether the current task lies under it.
    above: Vec<bool>,
}

impl<'a> Path<'a> {
    pub fn new(trace: &'a Trace, step: u32) -> Self {
        let now = trace.steps[step as usize];
        let mut chosen = vec![(ChoiceId(0), None); trace.subtasks.len()];
        let mut values = vec![Phrase::default(); trace.variables.len()];
        // Backwards, so that a method's subtasks are settled before it is.
        for choice in trace.chain(now.head) {
            let mut subtasks = part(&chosen, &trace[choice].subtasks).iter();
            let last = subtasks.try_fold(choice, |last, &(_, under)| Some(last.max(under?)));
            chosen[trace[trace.visit_of(choice)].subtask.index()] = (choice, last);
            for &(variable, value) in part(&trace.bindings, &trace[choice].bindings) {
                values[variable.index()] = value;
            }
        }
        let (mut above, mut visit) = (vec![false; trace.visits.len()], now.visit);
        while visit.0 != 0 {
            visit = trace.parent(visit);
            above[visit.index()] = true;
        }
        Self { trace, step, now, chosen, values, above }
    }

    pub fn choice(&self, subtask: SubtaskId) -> Option<ChoiceId> {
        Some(self.chosen[subtask.index()].0).filter(|choice| choice.0 != 0)
    }

    /// The last choice under a subtask that is finished.
    pub fn finish(&self, subtask: SubtaskId) -> Option<ChoiceId> {
        self.chosen[subtask.index()].1
    }

    pub fn stands(&self, choice: ChoiceId) -> bool {
        self.chosen[self.trace[self.trace.visit_of(choice)].subtask.index()].0 == choice
    }

    pub fn is_above(&self, visit: VisitId) -> bool {
        self.above[visit.index()]
    }

    pub fn latest_visit(&self, subtask: SubtaskId) -> Option<VisitId> {
        self.trace.visits(self.trace[subtask].latest).find(|&visit| self.trace[visit].step <= self.step)
    }

    /// The visit that a subtask's row shows. One that failed stays until the search goes forward again.
    pub fn visit(&self, subtask: SubtaskId) -> Option<VisitId> {
        let trace = self.trace;
        if let Some(choice) = self.choice(subtask) {
            return Some(trace.visit_of(choice));
        }
        if trace[self.now.visit].subtask == subtask {
            return Some(self.now.visit);
        }
        let is_over = self.now.happening == Happening::Solved;
        let is_fresh =
            |visit: VisitId| !is_over && trace[visit].step > trace[trace[self.now.head].attempt].step;
        self.latest_visit(subtask).filter(|&visit| is_fresh(visit) || !self.stands(trace[subtask].owner))
    }

    /// A subtask on the path, or still to do, as its variables are bound now.
    pub fn call(&self, subtask: SubtaskId) -> String {
        let arguments = match self.choice(subtask) {
            Some(choice) => &self.trace[self.trace.visit_of(choice)].arguments,
            None => &self.trace[subtask].arguments,
        };
        self.trace.call(subtask, arguments, &self.values)
    }
}
