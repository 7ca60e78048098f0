use super::Reader;
use crate::model::{Effect, EffectKind, Operator};
use crate::syntax::{Form, Node};
use planarium_base::Span;

const KEYWORDS: &[&str] = &["and", "not", "when", "forall", "assign", "increase", "decrease"];

fn update(key: &str) -> Option<Operator> {
    Some(match key {
        "increase" => Operator::Add,
        "decrease" => Operator::Subtract,
        "scale-up" => Operator::Multiply,
        "scale-down" => Operator::Divide,
        _ => return None,
    })
}

pub fn is_numeric_effect(key: &str) -> bool {
    key == "assign" || update(key).is_some()
}

pub fn nothing(span: Span) -> Effect {
    Effect { kind: EffectKind::And(Vec::new()), span }
}

impl Reader<'_> {
    pub(super) fn effect(&mut self, node: &Node) -> Option<Effect> {
        if node.is_empty_list() {
            return Some(nothing(node.span));
        }
        let form = self.report.form(node, "an effect", "(at ?x ?y)")?;
        let kind = match form.key {
            "and" => EffectKind::And(self.parts(form.arguments, Self::effect)),
            "when" => {
                self.needs.add(":conditional-effects", form.head.span);
                let [condition, effect] = self.report.operands(form, "(when CONDITION EFFECT)")?;
                let (condition, effect) = (self.condition(condition), self.effect(effect));
                EffectKind::When(condition?, Box::new(effect?))
            }
            "forall" => {
                self.needs.add(":conditional-effects", form.head.span);
                let (slots, body) = self.quantified(form, Self::effect)?;
                EffectKind::Forall(slots, body)
            }
            "not" => {
                let [inner] = self.report.operands(form, "(not (FACT))")?;
                let EffectKind::Add(atom) = self.effect(inner)?.kind else {
                    return self.report.fail(
                        inner.span,
                        "in an effect, `not` takes a single fact",
                        "give each fact its own `not`, as in `(and (not (a)) (not (b)))`",
                    );
                };
                EffectKind::Delete(atom)
            }
            _ => self.leaf_effect(form)?,
        };
        Some(Effect { kind, span: node.span })
    }

    fn leaf_effect(&mut self, form: Form) -> Option<EffectKind> {
        let hint = match form.key {
            // `assign` is also a natural name for a predicate.
            key if self.predicates.has(key) && form.arguments.iter().all(|each| each.word().is_some()) => {
                None
            }
            key if is_numeric_effect(key) => return self.numeric_effect(form),
            "or" | "exists" | "oneof" | "probabilistic" => {
                Some("an action has one certain outcome; write an action for each choice, or use `when`")
            }
            "imply" | "if" => Some("write `(when CONDITION EFFECT)`"),
            "=" | "<" | "<=" | ">" | ">=" | "+" | "-" => Some(
                "change a number with `assign`, `increase` or `decrease`, as in `(assign (fuel ?car) 10)`",
            ),
            _ => None,
        };
        match hint {
            Some(hint) => {
                self.report.fail(form.head.span, format!("`{}` cannot stand in an effect", form.key), hint)
            }
            None => self.basic_atom(form, KEYWORDS).map(EffectKind::Add),
        }
    }

    fn numeric_effect(&mut self, form: Form) -> Option<EffectKind> {
        let [target, amount] = self.report.operands(form, &format!("({} (FUNCTION) AMOUNT)", form.key))?;
        if form.key != "increase"
            || target.form().map(|target| target.key).or(target.word()) != Some("total-cost")
        {
            self.needs.add(":numeric-fluents", form.head.span);
        }
        let (fluent, amount) = (self.fluent(target), self.expression(amount));
        Some(match update(form.key) {
            Some(operator) => EffectKind::Update(operator, fluent?, amount?),
            None => EffectKind::Assign(fluent?, amount?),
        })
    }
}
