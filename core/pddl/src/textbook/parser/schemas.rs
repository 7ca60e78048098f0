//! Action schemas.

use super::Parser;
use crate::textbook::lexer::Kind;
use crate::textbook::statements::Schema;
use planarium_base::Span;

const SCHEMA: &str = "write `Action(Name(x, y), PRECOND: ..., EFFECT: ...)`";

impl Parser<'_> {
    pub(super) fn schema(&mut self, start: Span) -> Option<Schema> {
        if self.is_at_label() {
            return self.expected("the action's name", SCHEMA);
        }
        let name = self.name("the action's name")?;
        let parameters = self.terms()?;
        self.take(Kind::Comma);
        let mut parts = [None, None];
        while self.is_at_label() && !self.is_at_statement() {
            let label = self.peek();
            let part = match label.text.to_lowercase().as_str() {
                "pre" | "precond" | "preconds" | "precondition" | "preconditions" => &mut parts[0],
                "eff" | "effect" | "effects" => &mut parts[1],
                "duration" | "use" | "consume" => {
                    let message = "durative actions and their resources are not supported";
                    return self.fail(label.span, message, format!("remove `{}:`", label.text));
                }
                _ => return self.expected("`PRECOND:` or `EFFECT:`", SCHEMA),
            };
            if part.is_some() {
                return self.fail(
                    label.span,
                    format!("`{}` is given twice", label.text),
                    "join the two with `∧`",
                );
            }
            self.at += 1 + usize::from(self.ahead(1).kind == Kind::Colon);
            *part = Some(self.conjunction()?);
        }
        let [precondition, Some(effect)] = parts else {
            return match self.peek().kind {
                Kind::Close => {
                    self.expected("`EFFECT:`", "an action needs an effect; is this `)` one too many?")
                }
                _ if parts[0].is_some() => self.expected("`∧` or `EFFECT:`", "join facts with `∧` or `&`"),
                _ => self.expected("`PRECOND:` or `EFFECT:`", SCHEMA),
            };
        };
        let span = start.to(self.last_span());
        Some(Schema { span, name, parameters, precondition: precondition.unwrap_or_default(), effect })
    }
}
