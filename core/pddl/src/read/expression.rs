//! Arithmetic, and the scores that mix it with logic.

use super::{Reader, every};
use crate::model::{Expression, Operator, Score, ScoreKind};
use crate::syntax::{Form, Node};
use planarium_base::Hint;

fn arithmetic(node: &Node) -> Option<(Operator, Form<'_>)> {
    let form = node.form()?;
    Some((Operator::ALL.into_iter().find(|each| each.symbol() == form.key)?, form))
}

impl Reader<'_> {
    pub(super) fn expression(&mut self, node: &Node) -> Option<Expression> {
        if let Some(value) = node.number() {
            return Some(Expression::Number(value));
        }
        let name = if let Some([only]) = node.list() { only.word() } else { node.word() };
        if self.is_in_metric && name == Some("total-time") && !self.functions.has("total-time") {
            return Some(Expression::TotalTime);
        }
        if let Some((operator, form)) = arithmetic(node) {
            let operands = self.arithmetic_operands(form, Expression::Number(0.0), Self::expression)?;
            return Some(Expression::Arithmetic(operator, operands));
        }
        if node.word().is_some_and(|word| word.starts_with(|first: char| first.is_ascii_digit())) {
            return self.report.expected("a number", node, "write numbers as in `3`, `-2` or `0.25`");
        }
        match node.list() {
            Some([only]) if only.number().is_some() => self.report.fail(
                node.span,
                "a number has no parentheses",
                Hint::write(node.span, &only.name().text),
            ),
            Some([left, sign, _])
                if Operator::ALL.iter().any(|each| sign.word() == Some(each.symbol()))
                    && !left.word().is_some_and(|key| self.functions.has(key)) =>
            {
                self.report.fail(
                    sign.span,
                    format!("`{sign}` must come before its operands"),
                    format!("write `({sign} A B)`"),
                )
            }
            _ => self.fluent(node).map(Expression::Fluent),
        }
    }

    fn arithmetic_operands<T>(
        &mut self,
        form: Form,
        zero: T,
        read: fn(&mut Self, &Node) -> Option<T>,
    ) -> Option<Vec<T>> {
        let mut operands = every(form.arguments, |operand| read(self, operand))?;
        if form.key == "-" && operands.len() == 1 {
            operands.insert(0, zero);
        }
        if operands.len() < 2 {
            return self.report.fail(
                form.head.span,
                format!("`{}` takes two or more operands", form.key),
                format!("write `({} A B)`", form.key),
            );
        }
        Some(operands)
    }

    pub(super) fn score(&mut self, node: &Node) -> Option<Score> {
        let kind = if let Some((operator, form)) = arithmetic(node) {
            let zero = Score { kind: ScoreKind::Value(Expression::Number(0.0)), span: form.head.span };
            ScoreKind::Arithmetic(operator, self.arithmetic_operands(form, zero, Self::score)?)
        } else if let Some(form) = node.form().filter(|form| !self.functions.has(form.key)) {
            self.logical_score(node, form)?
        } else {
            ScoreKind::Value(self.expression(node)?)
        };
        Some(Score { kind, span: node.span })
    }

    fn logical_score(&mut self, node: &Node, form: Form) -> Option<ScoreKind> {
        match form.key {
            "and" | "or" if form.arguments.is_empty() => self.report.fail(
                form.span,
                format!("in a score, `{}` needs at least one part", form.key),
                "for a fixed score, write a number",
            ),
            "and" => every(form.arguments, |part| self.score(part)).map(ScoreKind::And),
            "or" => every(form.arguments, |part| self.score(part)).map(ScoreKind::Or),
            "not" => {
                let [inner] = self.report.operands(form, "(not SCORE)")?;
                Some(ScoreKind::Not(Box::new(self.score(inner)?)))
            }
            "imply" | "exists" | "forall" | "sortof" => self.condition(node).map(ScoreKind::Test),
            key if key.starts_with(char::is_alphabetic) && !self.predicates.has(key) => {
                let hint = "declare it in `(:predicates ...)` or `(:functions ...)`; the least of several scores is `and`, the greatest `or`";
                self.report.unknown(
                    "predicate or function",
                    form.head,
                    self.predicates.names().chain(self.functions.names()),
                    hint,
                    None,
                );
                None
            }
            _ => self.condition(node).map(ScoreKind::Test),
        }
    }
}
