//! A saved plan, which a mind names with `plan` and plays as it is written.

use std::rc::Rc;

use planarium_base::{Diagnostics, SourceId, Span};

use super::guide::Guide;
use super::{Executor, Phase, Planner};
use crate::problem::Model;
use crate::problem::legible::Legible;
use crate::source::Sources;

pub struct Script {
    pub source: SourceId,
    /// Of each step.
    pub spans: Vec<Span>,
    /// The first line that is no step of the problem, and why. The steps end before it.
    pub stray: Option<(Span, String)>,
}

impl<P: Planner> Executor<P> {
    /// A faulty plan still plays as far as it can, so its first fault is only a warning.
    pub fn recite(&mut self, source: SourceId, sources: &Sources, diagnostics: &mut Diagnostics) {
        let (model, mut steps) = (self.planner.model(), Vec::new());
        let mut script = Script { source, spans: Vec::new(), stray: None };
        for (span, step) in model.read_plan(&sources.get(source).text, source, diagnostics) {
            match step {
                Ok(step) => {
                    steps.push(step);
                    script.spans.push(span);
                }
                Err(why) => {
                    script.stray = Some((span, why));
                    break;
                }
            }
        }
        if let Some((span, message, hint)) = script.first_fault(&**model, &steps) {
            diagnostics.warning(span, message, hint);
        }
        let guide = Guide::new(steps, 0, Rc::new((model.initial(), 0)));
        self.phase = Phase::Guided(Guide { script: Some(script.into()), ..guide });
    }
}

impl Script {
    /// Where the plan stops.
    pub fn end(&self) -> Span {
        self.spans.last().copied().unwrap_or(Span::new(self.source, 0, 0))
    }

    fn first_fault<M: Model>(&self, model: &M, steps: &[M::Step]) -> Option<(Span, String, String)> {
        let mut state = model.initial();
        for (number, (step, span)) in (1..).zip(steps.iter().zip(&self.spans)) {
            if let Err(need) = model.apply(step, &mut state) {
                let message = format!("step {number}, {}, cannot be taken", model.deed(step).0);
                return Some((*span, message, format!("it needs {need}; the plan is played up to here")));
            }
        }
        if let Some((span, why)) = &self.stray {
            return Some((
                *span,
                format!("step {} is no step of this problem", steps.len() + 1),
                why.clone(),
            ));
        }
        let missed = model.goals(&state).into_iter().find(|goal| !goal.holds)?;
        Some((self.end(), "the plan does not reach the goal".into(), format!("it needs {}", missed.text)))
    }
}
