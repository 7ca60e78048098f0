//! The steps that are worth going to.

use planarium_pddl::format_number;
use serde::Serialize;
use ts_rs::TS;

use super::*;

/// Of the plans that were the best so far, only the last ones are marked.
const MOST_MARKS: usize = 40;

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "StepMark")]
pub struct Mark {
    pub step: u32,
    #[ts(type = r#""plan" | "failure""#)]
    pub kind: &'static str,
    pub text: String,
}

impl Trace {
    pub fn marks(&self) -> Vec<Mark> {
        let better = self.improvements.iter().skip(self.improvements.len().saturating_sub(MOST_MARKS));
        let mut marks: Vec<_> = better
            .map(|&(step, cost)| Mark {
                step,
                kind: "plan",
                text: format!("A plan that costs {}", format_number(cost)),
            })
            .collect();
        marks.extend(self.deepest_failure().map(|step| Mark {
            step,
            kind: "failure",
            text: "The deepest failure".into(),
        }));
        marks
    }

    /// Only of a search that has ended without a plan.
    pub fn deepest_failure(&self) -> Option<u32> {
        let is_unsolved = matches!(self.steps[self.steps.len() - 1].happening, Happening::Unsolved(_));
        self.deepest.filter(|_| is_unsolved && self.improvements.is_empty()).map(|(_, step)| step)
    }

    /// The cost of the best plan by a step.
    pub(super) fn bound(&self, step: u32) -> Option<f64> {
        let found = self.improvements.partition_point(|&(at, _)| at <= step);
        self.improvements[..found].last().map(|&(_, cost)| cost)
    }

    /// Whether a condition is false at this step, or a branch is cut.
    pub fn is_failure(&self, step: u32) -> bool {
        let Step { happening, visit, attempt, .. } = self.steps[step as usize];
        match happening {
            Happening::Attempted => matches!(self[attempt].verdict, Verdict::Rejected(_)),
            Happening::Failed => self[visit].applied_at == NEVER,
            happening => matches!(happening, Happening::DeadEnd(_)),
        }
    }

    /// The next step that is outside the current task, or its parent. It may be one past the last.
    /// From a method that was just chosen, the task's own later steps count as outside.
    pub fn after(&self, step: u32, leaves_parent: bool) -> u32 {
        let Step { happening, visit, attempt, .. } = self.steps[step as usize];
        let top = if leaves_parent { self.parent(visit) } else { visit };
        let last = (self.steps() - 1).max(step + 1);
        if top.0 == 0 {
            return if leaves_parent || happening == Happening::Started { last } else { step + 1 };
        }
        // A visit comes after its parent's, so one pass finds all that lie under it.
        let mut is_inside = vec![false; self.visits.len()];
        is_inside[top.index()] = true;
        for later in top.index() + 1..self.visits.len() {
            is_inside[later] = is_inside[self.parent(VisitId::new(later)).index()];
        }
        is_inside[top.index()] = leaves_parent
            || happening != Happening::Attempted
            || !matches!(self[attempt].verdict, Verdict::Applies(_));
        (step + 1..self.steps())
            .find(|&later| !is_inside[self.steps[later as usize].visit.index()])
            .unwrap_or(last)
    }
}
