//! What is wrong with a step or with the goal, and which step is to blame, in the user's words.

use planarium_base::Span;
use planarium_pddl::model::{Condition, GroundFluent, ObjectId, Problem, Scope, Step};
use planarium_pddl::{Printer, format_number};
use planarium_validate::{Interpreter, Obstacle};

pub const IS_NOT_OF_TYPE: &str = "is not of the type";

pub struct Objection {
    pub span: Span,
    pub message: String,
    pub hint: String,
}

pub fn objection(span: Span, message: impl Into<String>, hint: impl Into<String>) -> Objection {
    Objection { span, message: message.into(), hint: hint.into() }
}

/// The steps that were taken before the fault.
pub struct History<'a> {
    pub interpreter: Interpreter<'a>,
    pub problem: &'a Problem,
    pub steps: &'a [Step],
}

impl History<'_> {
    pub fn obstacle(&self, span: Span, step: &Step, obstacle: Obstacle) -> Objection {
        let domain = self.interpreter.domain;
        let scope = &domain.actions[step.action.index()].scope;
        let hint = match obstacle {
            Obstacle::False(part) => match self.printer().fixed_object(part) {
                Some(object) => {
                    format!("`{}` is defined only for `{object}`", domain.actions[step.action.index()].name)
                }
                None => {
                    let (part, why) = self.explain(part, scope, &step.arguments);
                    format!("it needs {part}, which {why}")
                }
            },
            Obstacle::WrongType(position) => {
                let (object, of) = (step.arguments[position].index(), scope.variables[position].of.index());
                format!(
                    "`{}` {IS_NOT_OF_TYPE} `{}`",
                    self.problem.objects[object].name, domain.types[of].name
                )
            }
            Obstacle::Undefined(_, fluent) => format!("an effect {}", self.undefined(fluent)),
        };
        let (number, step) = (self.steps.len() + 1, self.printer().step(step));
        objection(span, format!("step {number}, {step}, cannot be taken"), hint)
    }

    pub fn missed(&self, part: &Condition) -> Objection {
        let (text, why) = self.explain(part, &self.problem.scope, &[]);
        objection(part.span, "the plan does not reach the goal", format!("it needs {text}, which {why}"))
    }

    /// What an expression without a value does, given the number in it that has none.
    pub fn undefined(&self, fluent: Option<GroundFluent>) -> String {
        fluent.map_or("divides by zero, or its result is too large".into(), |fluent| {
            format!("reads {}, which has no value", self.printer().fluent(&fluent))
        })
    }

    pub fn explain(&self, condition: &Condition, scope: &Scope, arguments: &[ObjectId]) -> (String, String) {
        let blame = planarium_validate::blame(
            self.interpreter,
            self.problem,
            self.steps,
            (condition, scope, arguments),
        );
        let mut why = match blame.undone_by {
            Some(index) => {
                format!("step {}, {}, made false", index + 1, self.printer().step(&self.steps[index]))
            }
            None if self.steps.is_empty() => "is false at the start".into(),
            None => "is false at the start, and no earlier step makes it true".into(),
        };
        match blame.sides {
            Some([Some(left), Some(right)]) => {
                why +=
                    &format!("; by then it compares {} with {}", format_number(left), format_number(right));
            }
            Some(_) => why += &format!("; it {}", self.undefined(blame.unvalued)),
            None => {}
        }
        (self.printer().condition(blame.part, scope, &blame.bindings), why)
    }

    fn printer(&self) -> Printer<'_> {
        Printer::new(self.interpreter.domain, &self.problem.objects)
    }
}
