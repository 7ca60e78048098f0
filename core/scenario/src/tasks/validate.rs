//! Checks a plan, and says in the user's words what is wrong with it.

use planarium_base::{Diagnostics, SourceId, Span};
use planarium_pddl::Printer;
use planarium_pddl::model::{Callee, Condition, Domain, Problem, Step};
use planarium_validate::hierarchy::{self, Fault, Rejection};
use planarium_validate::{Flaw, Obstacle};
use serde::Serialize;

use super::input;
use crate::source::{Diagnostic, Source, Sources};

const PLAN: SourceId = SourceId(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Valid,
    Invalid,
    /// The sources have errors, so the plan was not judged.
    Error,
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
    let judged = input::read_task(&sources, &mut diagnostics).and_then(|(domain, problem)| {
        let judge =
            Judge { domain: &domain, problem: &problem, printer: Printer::new(&domain, &problem.objects) };
        match input::is_hierarchical(&domain, &problem) {
            true => judge.decomposition(&plan.text, &mut diagnostics),
            false => judge.sequence(&plan.text, &mut diagnostics),
        }
    });
    let (status, cost) = match judged {
        Some(Ok(cost)) => (Verdict::Valid, Some(cost)),
        Some(Err(Objection { span, message, hint })) => {
            diagnostics.error(span, message, hint);
            (Verdict::Invalid, None)
        }
        None => (Verdict::Error, None),
    };
    Validation { status, cost, diagnostics: sources.locate(diagnostics) }
}

struct Objection {
    span: Span,
    message: String,
    hint: String,
}

fn objection(span: Span, message: impl Into<String>, hint: impl Into<String>) -> Objection {
    Objection { span, message: message.into(), hint: hint.into() }
}

/// Its methods return none after reporting an error.
struct Judge<'a> {
    domain: &'a Domain,
    problem: &'a Problem,
    printer: Printer<'a>,
}

impl Judge<'_> {
    fn sequence(&self, text: &str, diagnostics: &mut Diagnostics) -> Option<Result<f64, Objection>> {
        let lines = planarium_pddl::read_plan(text, PLAN, self.domain, self.problem, diagnostics);
        if diagnostics.error_count() > 0 {
            return None;
        }
        let steps: Vec<Step> = lines.iter().map_while(|line| line.step.clone().ok()).collect();
        let unknown = lines.get(steps.len()).and_then(|line| Some((line.span, line.step.as_ref().err()?)));
        Some(match (planarium_validate::validate(self.domain, self.problem, &steps), unknown) {
            (Err(Flaw::Step(index, obstacle)), _) => {
                Err(self.obstacle(lines[index].span, &steps[index], obstacle))
            }
            (_, Some((span, why))) => {
                Err(objection(span, format!("step {} is no step of this task", steps.len() + 1), why))
            }
            (Err(Flaw::Goal(part)), _) => Err(self.missed(part)),
            (Err(Flaw::UndefinedMetric), _) => {
                let span = self.problem.metric.as_ref().map_or(self.problem.name.span, |metric| metric.span);
                Err(objection(
                    span,
                    "the metric has no value after the plan",
                    "give each of its numbers one in `:init`",
                ))
            }
            (Ok(cost), None) => Ok(cost),
        })
    }

    fn decomposition(&self, text: &str, diagnostics: &mut Diagnostics) -> Option<Result<f64, Objection>> {
        let plan = hierarchy::read(text, PLAN, self.domain, self.problem, diagnostics)?;
        let Rejection { node, fault } = match hierarchy::verify(self.domain, self.problem, &plan) {
            Ok(length) => return Some(Ok(length as f64)),
            Err(rejection) => rejection,
        };
        let node = node.map(|index| &plan.nodes[index]);
        let span = node.map_or(plan.root_span, |node| node.span);
        let (message, hint) = match (fault, node.map(|node| (node.callee, &node.arguments))) {
            (Fault::Unsupported(span), _) => {
                let hint = "only totally ordered networks can be verified";
                diagnostics.error(span, "partial order is not supported", hint);
                return None;
            }
            (Fault::Goal(part), _) => return Some(Err(self.missed(part))),
            (Fault::Action(obstacle), Some((Callee::Action(action), arguments))) => {
                return Some(Err(self.obstacle(
                    span,
                    &Step { action, arguments: arguments.clone() },
                    obstacle,
                )));
            }
            (Fault::WrongMethod | Fault::Action(_), _) => {
                ("this method does not fit this task", "compare its `:task`")
            }
            (Fault::WrongSubtasks(_), _) => {
                ("these are not the subtasks that are called for", "compare their names, arguments and order")
            }
            (Fault::Precondition(_), _) => (
                "the precondition or the constraints do not hold here",
                "they are tested just before the first action below",
            ),
            (Fault::OutOfOrder, _) => {
                ("this action is out of order", "the methods put it elsewhere in the plan")
            }
            (Fault::UsedTwice, _) => ("this is used as a subtask twice", "each line has one parent"),
            (Fault::Orphan, _) => ("no task has this as a subtask", "each line must be reached from `root`"),
        };
        Some(Err(objection(span, message, hint)))
    }

    fn obstacle(&self, span: Span, step: &Step, obstacle: Obstacle) -> Objection {
        let scope = &self.domain.actions[step.action.index()].scope;
        let hint = match obstacle {
            Obstacle::False(part) => {
                let bindings: Vec<_> = step.arguments.iter().copied().map(Some).collect();
                format!(
                    "it needs {}, which does not hold then",
                    self.printer.condition(part, scope, &bindings)
                )
            }
            Obstacle::WrongType(position) => {
                let (object, of) = (step.arguments[position].index(), scope.variables[position].of.index());
                format!(
                    "`{}` is not of the type `{}`",
                    self.problem.objects[object].name, self.domain.types[of].name
                )
            }
            Obstacle::Undefined(_) => "an effect reads a number without a value, or divides by zero".into(),
        };
        objection(span, format!("{} cannot be taken", self.printer.step(step)), hint)
    }

    fn missed(&self, part: &Condition) -> Objection {
        let hint = format!(
            "{} does not hold after the last step",
            self.printer.condition(part, &self.problem.scope, &[])
        );
        objection(part.span, "the plan does not reach the goal", hint)
    }
}
