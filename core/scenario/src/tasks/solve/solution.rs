//! What a planner is asked, and what it answers.

use planarium_base::{Diagnostics, Limit};
use planarium_pddl::model::{Domain, Problem, Step};
use planarium_pddl::{Printer, format_number};
use serde::Serialize;

use crate::source::Diagnostic;

#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SolveOptions {
    /// Find a cheapest plan.
    pub optimal: bool,
    pub search: Option<String>,
    pub heuristic: Option<String>,
    /// Of the heuristic, for `wastar` and `backward`.
    pub weight: Option<f64>,
    /// In bytes. Left out, it is 1 GiB for PDDL and 256 MiB for HDDL and JSHOP2.
    pub memory_limit: Option<u64>,
}

/// What solving took.
#[derive(Clone, Copy, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Statistics {
    /// None until grounding is over, and for HDDL that was solved without it.
    pub ground_actions: Option<usize>,
    pub expanded: u64,
    pub generated: u64,
    /// The distinct states that the search holds, and its bytes. None for `ids`, `backward`, `graphplan` and HDDL.
    pub states: Option<u64>,
    pub bytes: Option<u64>,
    /// Of the plan, in actions. None unless solved, like the cost.
    pub length: Option<usize>,
    pub cost: Option<f64>,
    /// For the caller to fill in, since the library has no clock.
    pub seconds: Option<f64>,
    /// For experiments: the work units with those of grounding, and the bytes of any classical search.
    #[serde(skip)]
    pub(crate) work: u64,
    #[serde(skip)]
    pub(crate) held: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Solved,
    /// Proved: no plan exists.
    Unsolvable,
    /// A plan may exist.
    GaveUp,
    Error,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Solution {
    pub status: Status,
    /// Each step as `(action object ...)`. None unless solved, like the cost and the text.
    pub plan: Option<Vec<String>>,
    pub cost: Option<f64>,
    /// The plan as a file that [`validate`](crate::validate) takes.
    pub text: Option<String>,
    /// Why there is no plan, or why the search gave up.
    pub reason: Option<String>,
    /// None after an error.
    pub statistics: Option<Statistics>,
    pub diagnostics: Vec<Diagnostic>,
    /// Whether the error is only that the chosen search does not go with the heuristic or the task.
    #[serde(skip)]
    pub(crate) is_declined: bool,
    /// Why the plan may not be what its search promises.
    #[serde(skip)]
    pub(crate) caveat: Option<&'static str>,
    /// Of Graphplan's plan, and else 0.
    #[serde(skip)]
    pub(crate) parallel_steps: u32,
}

impl Solution {
    /// Without a text, it lists the steps.
    pub(super) fn solved(
        domain: &Domain,
        problem: &Problem,
        steps: &[Step],
        cost: f64,
        text: Option<String>,
    ) -> Self {
        let printer = Printer::new(domain, &problem.objects);
        Self::of_steps(steps.iter().map(|step| printer.step(step)).collect(), cost, text)
    }

    pub(super) fn of_steps(plan: Vec<String>, cost: f64, text: Option<String>) -> Self {
        let listed = || plan.iter().flat_map(|step| [step, "\n"]).collect::<String>();
        let text = text.unwrap_or_else(|| format!("{}; cost = {}\n", listed(), format_number(cost)));
        Self {
            status: Status::Solved,
            plan: Some(plan),
            cost: Some(cost),
            text: Some(text),
            ..Self::error(Vec::new())
        }
    }

    #[doc(hidden)]
    pub fn error(diagnostics: Vec<Diagnostic>) -> Self {
        Self {
            status: Status::Error,
            plan: None,
            cost: None,
            text: None,
            reason: None,
            statistics: None,
            diagnostics,
            is_declined: false,
            caveat: None,
            parallel_steps: 0,
        }
    }

    pub(super) fn declined(diagnostics: Vec<Diagnostic>) -> Self {
        Self { is_declined: true, ..Self::error(diagnostics) }
    }

    /// For a search that gave up after it had a plan. That stands if a cheapest plan was asked for. Otherwise the
    /// plan will do, with a warning.
    pub(super) fn despite_plan(
        self,
        cost: f64,
        is_optimal: bool,
        search: &str,
        problem: &Problem,
        diagnostics: &mut Diagnostics,
    ) -> Option<Self> {
        let (cause, cost) = (self.reason.unwrap_or_default(), format_number(cost));
        if is_optimal {
            let reason =
                format!("{cause}; the best plan so far costs {cost}, and `--search {search}` would print it");
            return Some(Self::without_plan(Status::GaveUp, reason));
        }
        let span = problem.metric.as_ref().map_or(problem.name.span, |metric| metric.span);
        let hint = format!("{cause}; a plan that costs less than {cost} may exist");
        diagnostics.warning(span, "this plan is not proved to be the cheapest", hint);
        None
    }

    /// The search met a limit after it had a plan.
    pub(super) fn unproved(self) -> Self {
        Self { caveat: Some("it met a limit, so a cheaper plan may exist"), ..self }
    }

    pub(super) fn without_plan(status: Status, reason: String) -> Self {
        Self { status, reason: Some(reason), ..Self::error(Vec::new()) }
    }

    pub(super) fn gave_up(limit: Limit) -> Self {
        let reason = match limit {
            Limit::Time => "the time ran out",
            Limit::Memory => "the search outgrew its memory limit",
            Limit::Depth => "the decomposition outgrew its depth limit",
            Limit::DeadEnd => "hill-climbing found no better state, and it never goes back; `gbfs` does",
            Limit::Order => "the tasks cannot be done in the order listed",
            Limit::Feature => "the search takes only STRIPS",
        };
        Self::without_plan(Status::GaveUp, reason.into())
    }
}
