use super::Reader;
use super::effect::is_numeric_effect;
use crate::model::{Comparison, Condition, ConditionKind};
use crate::syntax::{Form, Node};
use planarium_base::{Hint, Span};

const KEYWORDS: &[&str] = &["and", "not", "imply", "exists", "forall"];

impl Reader<'_> {
    /// A missing or faulty condition is read as true.
    pub(super) fn optional_condition(&mut self, node: Option<&Node>, owner: Span) -> Condition {
        node.and_then(|node| self.condition(node)).unwrap_or(Condition::always(owner))
    }

    pub(super) fn condition(&mut self, node: &Node) -> Option<Condition> {
        if node.is_empty_list() {
            return Some(Condition::always(node.span));
        }
        let form = self.report.form(node, "a condition", "(at ?x ?y)")?;
        Some(Condition { kind: self.condition_kind(form)?, span: node.span })
    }

    fn condition_kind(&mut self, form: Form) -> Option<ConditionKind> {
        let at = form.head.span;
        match form.key {
            "and" => Some(ConditionKind::And(self.conditions(form.arguments))),
            "or" => {
                self.needs.add(":disjunctive-preconditions", at);
                Some(ConditionKind::Or(self.conditions(form.arguments)))
            }
            "not" => {
                let [inner] = self.report.operands(form, "(not CONDITION)")?;
                let inner = self.condition(inner)?;
                match inner.kind {
                    ConditionKind::Equal(..) | ConditionKind::Compare(..) | ConditionKind::IsA(..) => {}
                    _ => self.needs.add(":negative-preconditions", at),
                }
                Some(ConditionKind::Not(Box::new(inner)))
            }
            "imply" => {
                self.needs.add(":disjunctive-preconditions", at);
                let parts = self.report.operands(form, "(imply IF THEN)")?;
                let [premise, conclusion] = parts.each_ref().map(|part| self.condition(part).map(Box::new));
                Some(ConditionKind::Imply(premise?, conclusion?))
            }
            "exists" => {
                self.needs.add(":existential-preconditions", at);
                self.quantified(form, Self::condition).map(|(slots, body)| ConditionKind::Exists(slots, body))
            }
            "forall" => {
                self.needs.add(":universal-preconditions", at);
                self.quantified(form, Self::condition).map(|(slots, body)| ConditionKind::Forall(slots, body))
            }
            _ => self.leaf_condition(form),
        }
    }

    fn conditions(&mut self, nodes: &[Node]) -> Vec<Condition> {
        self.parts(nodes, Self::condition)
    }

    /// Reads the parts of an `and` or an `or`. A run of bare words there is one mistake.
    pub(super) fn parts<T>(&mut self, nodes: &[Node], read: fn(&mut Self, &Node) -> Option<T>) -> Vec<T> {
        let runs = nodes.chunk_by(|last, next| last.word().is_some() && next.word().is_some());
        runs.filter_map(|run| match run[0].word() {
            Some("not") => self.report.fail(
                run[0].span,
                "`not` needs parentheses of its own",
                "write `(not (at ?x ?y))`",
            ),
            _ => read(self, &run[0]),
        })
        .collect()
    }

    fn leaf_condition(&mut self, form: Form) -> Option<ConditionKind> {
        let at = form.head.span;
        if let Some(comparison) = Comparison::ALL.into_iter().find(|each| each.symbol() == form.key) {
            return self.comparison(comparison, form);
        }
        let holds_lists = form.arguments.iter().any(|argument| argument.list().is_some());
        match form.key {
            "sortof" if !self.predicates.has(form.key) => match form.arguments {
                [term, dash, of] if dash.word() == Some("-") => {
                    let (term, of) = (self.term(term), self.variable_type(of));
                    Some(ConditionKind::IsA(term?, of?))
                }
                _ => {
                    self.report.fail(at, "`sortof` takes a variable and a type", "write `(sortof ?x - type)`")
                }
            },
            "!=" | "/=" | "<>" | "≠" => {
                self.report.fail(at, format!("PDDL has no `{}`", form.key), "write `(not (= A B))`")
            }
            "==" => {
                self.report.fail(at, "PDDL has no `==`", Hint::from("write `(= A B)`").replacing(at, "="))
            }
            "preference" if holds_lists => {
                self.report.refuse(at, "preferences", "make it a plain condition, or remove it")
            }
            "always" | "sometime" | "within" | "at-most-once" | "sometime-after" | "sometime-before"
                if holds_lists =>
            {
                self.report.refuse(at, "trajectory constraints", "a condition speaks of one state only")
            }
            "at" | "over"
                if holds_lists && matches!(form.arguments[0].word(), Some("start" | "end" | "all")) =>
            {
                self.report.refuse(
                    at,
                    "the timed conditions of durative actions",
                    "keep only the condition inside",
                )
            }
            "implies" | "if" | "=>" | "->" if holds_lists => self.report.fail(
                at,
                format!("PDDL has no `{}`", form.key),
                Hint::from("write `(imply IF THEN)`").replacing(at, "imply"),
            ),
            "when" => self.report.fail(
                at,
                "`when` is an effect, and cannot stand in a condition",
                "write `(imply IF THEN)`",
            ),
            key if holds_lists && is_numeric_effect(key) => self.report.fail(
                at,
                format!("`{key}` is an effect, and cannot stand in a condition"),
                "move it to `:effect`",
            ),
            _ => self.atom(form, KEYWORDS).map(ConditionKind::Atom),
        }
    }

    fn comparison(&mut self, comparison: Comparison, form: Form) -> Option<ConditionKind> {
        let sides = self.report.operands(form, &format!("({} A B)", form.key))?;
        let is_term = |side: &Node| {
            side.word().is_some_and(|key| {
                self.objects.has(key) || (side.number().is_none() && !self.functions.has(key))
            })
        };
        if comparison == Comparison::Equal && sides.iter().all(is_term) {
            self.needs.add(":equality", form.head.span);
            let [left, right] = sides.each_ref().map(|side| self.term(side));
            return Some(ConditionKind::Equal(left?, right?));
        }
        self.needs.add(":numeric-fluents", form.head.span);
        let [left, right] = sides.each_ref().map(|side| self.expression(side));
        Some(ConditionKind::Compare(comparison, left?, right?))
    }
}
