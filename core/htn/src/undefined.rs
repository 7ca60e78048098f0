//! A score or a weight without a value, which is kept to explain why there is no plan.

use planarium_base::{Diagnostics, Span};
use planarium_pddl::Printer;
use planarium_pddl::model::{Domain, MethodId, Object, ObjectId, Score, ScoreKind, Selector};

#[derive(Clone, Debug)]
pub struct Undefined {
    pub method: MethodId,
    pub bindings: Vec<Option<ObjectId>>,
    /// Of the part that has no value.
    pub span: Span,
}

impl Undefined {
    pub fn warn(&self, domain: &Domain, objects: &[Object], diagnostics: &mut Diagnostics) {
        let method = &domain.methods[self.method.index()];
        let Some(part) = method.score.as_ref().and_then(|score| part_at(score, self.span)) else { return };
        let noun =
            if domain.tasks[method.task.index()].selector == Selector::Random { "weight" } else { "score" };
        let text = Printer::new(domain, objects).score(part, &method.scope, &self.bindings);
        let hint = match part.kind {
            ScoreKind::Value(_) => "give it one in `:init`",
            _ => "it divides by zero, or grows too large",
        };
        let message = format!("`{}` does not apply, since {text} in its {noun} has no value", method.name);
        diagnostics.warning(self.span, message, hint);
    }
}

fn part_at(score: &Score, span: Span) -> Option<&Score> {
    match &score.kind {
        _ if score.span == span => Some(score),
        ScoreKind::Value(_) | ScoreKind::Test(_) => None,
        ScoreKind::Not(inner) => part_at(inner, span),
        ScoreKind::And(parts) | ScoreKind::Or(parts) | ScoreKind::Arithmetic(_, parts) => {
            parts.iter().find_map(|part| part_at(part, span))
        }
    }
}
