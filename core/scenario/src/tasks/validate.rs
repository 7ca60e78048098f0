//! Checks a plan, and says in the user's words what is wrong with it.

mod hierarchical;
mod unmet;

use planarium_base::limits::QUANTIFIED_CHOICES;
use planarium_base::{Diagnostics, SourceId};
use planarium_pddl::model::{Domain, Problem, Step};
use planarium_validate::{Effort, Flaw, Interpreter};
use serde::Serialize;

use super::conflict::warn_of_conflict;
use super::input;
use super::objection::{History, IS_NOT_OF_TYPE, Objection, objection};
use crate::source::{Diagnostic, Source, Sources};

const PLAN: SourceId = SourceId(2);
const IS_NO_STEP: &str = "is no step of this task";

/// Whether the words of an objection are about names or types, and not about the state.
pub fn is_misfit(objection: &str) -> bool {
    objection.contains(IS_NO_STEP) || objection.contains(IS_NOT_OF_TYPE)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Valid,
    Invalid,
    /// The sources have errors, so the plan was not judged.
    Error,
    /// A quantifier ranges over too many objects, so the plan was not judged.
    GaveUp,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Validation {
    pub status: Verdict,
    /// Of a valid plan.
    pub cost: Option<f64>,
    /// For an invalid plan, its first fault is the error among these.
    pub diagnostics: Vec<Diagnostic>,
}

impl Validation {
    #[doc(hidden)]
    pub fn error(diagnostics: Vec<Diagnostic>) -> Self {
        Self { status: Verdict::Error, cost: None, diagnostics }
    }
}

/// A PDDL plan is a list of steps. An HDDL plan is in the IPC 2020 format, with its decomposition.
pub fn validate(domain: &Source, problem: &Source, plan: &Source) -> Validation {
    let (sources, mut diagnostics) = (Sources::new([domain, problem, plan]), Diagnostics::default());
    if super::jshop2::is_task(&sources, input::FIRST_TWO) {
        return super::jshop2::validate(&sources);
    }
    let judged = input::read_model(&sources, &mut diagnostics).and_then(|(domain, problem)| {
        let judge = Judge { domain: &domain, problem: &problem };
        match input::is_hierarchical(&domain, &problem) {
            true => judge.decomposition(&plan.text, &mut diagnostics),
            false => judge.sequence(&plan.text, &mut diagnostics),
        }
    });
    let (status, cost) = match judged {
        Some(Ok(cost)) => (Verdict::Valid, Some(cost)),
        Some(Err((verdict, Objection { span, message, hint }))) => {
            diagnostics.error(span, message, hint);
            (verdict, None)
        }
        None => (Verdict::Error, None),
    };
    Validation { status, cost, diagnostics: sources.locate(diagnostics) }
}

/// The cost of a valid plan.
type Judgement = Result<f64, (Verdict, Objection)>;

fn invalid(objection: Objection) -> (Verdict, Objection) {
    (Verdict::Invalid, objection)
}

/// Its methods return none after reporting an error.
struct Judge<'a> {
    domain: &'a Domain,
    problem: &'a Problem,
}

impl Judge<'_> {
    fn sequence(&self, text: &str, diagnostics: &mut Diagnostics) -> Option<Judgement> {
        let lines = planarium_pddl::read_plan(text, PLAN, self.domain, self.problem, diagnostics);
        if diagnostics.error_count() > 0 {
            return None;
        }
        let mut steps: Vec<Step> = lines.iter().map_while(|line| line.step.clone().ok()).collect();
        let unknown = lines.get(steps.len()).and_then(|line| Some((line.span, line.step.as_ref().err()?)));
        if let Some(excess) = self.excess(&steps) {
            return Some(Err(excess));
        }
        planarium_validate::settle_namesakes(self.domain, self.problem, &mut steps);
        warn_of_conflict(self.domain, self.problem, &steps, diagnostics);
        let judged = match (planarium_validate::validate(self.domain, self.problem, &steps), unknown) {
            (Err(Flaw::Step(index, obstacle)), _) => {
                Err(self.after(&steps[..index]).obstacle(lines[index].span, &steps[index], obstacle))
            }
            (_, Some((span, why))) => {
                Err(objection(span, format!("step {} {IS_NO_STEP}", steps.len() + 1), why))
            }
            (Err(Flaw::Goal(part)), _) => Err(self.after(&steps).missed(part)),
            (Err(Flaw::UndefinedMetric(fluent)), _) => {
                let span = self.problem.metric.as_ref().map_or(self.problem.name.span, |metric| metric.span);
                Err(objection(
                    span,
                    "the metric has no value after the plan",
                    format!("it {}", self.after(&steps).undefined(fluent)),
                ))
            }
            (Ok(cost), None) => Ok(cost),
        };
        Some(judged.map_err(invalid))
    }

    fn interpreter(&self) -> Interpreter<'_> {
        Interpreter { domain: self.domain, objects: &self.problem.objects }
    }

    fn after<'s>(&'s self, steps: &'s [Step]) -> History<'s> {
        History { interpreter: self.interpreter(), problem: self.problem, steps }
    }

    fn excess(&self, steps: &[Step]) -> Option<(Verdict, Objection)> {
        let effort = Effort { interpreter: self.interpreter(), most: QUANTIFIED_CHOICES };
        let mut is_used = vec![false; self.domain.actions.len()];
        steps.iter().for_each(|step| is_used[step.action.index()] = true);
        let mut used = self.domain.actions.iter().zip(is_used).filter(|(_, is_used)| *is_used);
        let mut methods = self.domain.methods.iter();
        let span = used
            .find_map(|(action, _)| effort.excess_in_action(action))
            .or_else(|| effort.excess_in_rules())
            .or_else(|| methods.find_map(|method| effort.excess_in(&method.precondition, &method.scope)))
            .or_else(|| effort.excess_in(&self.problem.goal, &self.problem.scope))?;
        let message = "gave up: this ranges over too many choices of objects";
        Some((
            Verdict::GaveUp,
            objection(span, message, "quantify over fewer variables, or give them narrower types"),
        ))
    }
}
