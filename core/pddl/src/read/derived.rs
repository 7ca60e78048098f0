//! `(:derived HEAD BODY)`, and the order in which such rules can be worked out.

use super::sections::Sections;
use super::variables::Variables;
use super::{Reader, order};
use crate::model::{Atom, Condition, ConditionKind, PredicateId, Rule, TypeId};
use crate::syntax::Form;
use planarium_base::Span;

const USAGE: &str = "(:derived (NAME ?x - type) CONDITION)";

/// A place where the rule of one predicate reads another.
struct Reading {
    head: usize,
    read: usize,
    is_denied: bool,
    span: Span,
}

impl<'a> Reader<'a> {
    pub(super) fn rules(&mut self, sections: &Sections<'a>) -> Vec<Rule> {
        let mut rules: Vec<Rule> =
            sections.all(":derived").filter_map(|section| self.rule(section)).collect();
        self.derived = rules.iter().map(|rule| rule.predicate).collect();
        self.stratify(&mut rules);
        rules
    }

    /// An atom that is to be made true or false.
    pub(super) fn basic_atom(&mut self, form: Form, keywords: &[&'static str]) -> Option<Atom> {
        let atom = self.atom(form, keywords)?;
        if self.derived.contains(&atom.predicate) {
            let message = format!("`{}` is derived, so only its rules say when it holds", form.head);
            return self.report.fail(form.head.span, message, "set the facts that it is derived from");
        }
        Some(atom)
    }

    fn rule(&mut self, section: Form) -> Option<Rule> {
        self.needs.add(":derived-predicates", section.head.span);
        let [head, body] = self.report.operands(section, USAGE)?;
        let head = self.report.form(head, "a predicate", "(above ?x ?y - block)")?;
        let Some(index) = self.predicates.find(head.key) else {
            let hint = "declare it in `(:predicates ...)` too";
            self.report.unknown("predicate", head.head, self.predicates.names(), hint, None);
            return None;
        };
        let mut parameters = self.typed_variables(head.arguments);
        let declared = &self.predicates.items[index].parameters;
        let is_repeated = |at: usize| {
            parameters[..at]
                .iter()
                .any(|other| other.name.text.eq_ignore_ascii_case(&parameters[at].name.text))
        };
        if parameters.len() != declared.len() || (0..parameters.len()).any(is_repeated) {
            let message = format!("this needs one variable for each argument of `{}`", head.head);
            let hint = format!("it is declared with {}; give each its own name", declared.len());
            return self.report.fail(head.span, message, hint);
        }
        for (parameter, declared) in parameters.iter_mut().zip(declared) {
            if parameter.of == TypeId::OBJECT {
                parameter.of = declared.of;
            }
        }
        self.variables = Variables::new(parameters);
        let body = self.optional_condition(Some(body), head.span);
        let (predicate, scope) = (PredicateId::new(index), self.variables.finish());
        Some(Rule { predicate, span: head.span, scope, body, stratum: 0, is_recursive: false })
    }

    fn stratify(&mut self, rules: &mut [Rule]) {
        let mut readings = Vec::new();
        rules.iter().for_each(|rule| list(rule.predicate.index(), &rule.body, false, &mut readings));
        readings.retain(|reading| self.derived.contains(&PredicateId::new(reading.read)));
        let count = self.predicates.items.len();
        let mut reads = vec![Vec::new(); count];
        readings.iter().for_each(|reading| reads[reading.head].push(reading.read));
        let component = order::components(&reads);
        let mut is_recursive = vec![false; count];
        for reading in readings.iter().filter(|reading| component[reading.read] == component[reading.head]) {
            is_recursive[reading.head] = true;
            if reading.is_denied {
                let name = &self.predicates.items[reading.head].name;
                let message =
                    format!("`{name}` depends on its own negation here, so it has no clear meaning");
                let hint =
                    "a rule may deny only predicates that do not depend on it; `imply` denies its first part";
                self.report.error(reading.span, message, hint);
            }
        }
        readings.sort_by_key(|reading| component[reading.head]);
        let mut strata = vec![0; count];
        for Reading { head, read, is_denied, .. } in readings {
            let least = strata[component[read]] + u32::from(is_denied);
            strata[component[head]] = least.max(strata[component[head]]);
        }
        for rule in rules {
            rule.stratum = strata[component[rule.predicate.index()]];
            rule.is_recursive = is_recursive[rule.predicate.index()];
        }
    }
}

fn list(head: usize, condition: &Condition, is_denied: bool, readings: &mut Vec<Reading>) {
    match &condition.kind {
        ConditionKind::Atom(atom) => {
            readings.push(Reading { head, read: atom.predicate.index(), is_denied, span: condition.span });
        }
        ConditionKind::Not(inner) => list(head, inner, !is_denied, readings),
        ConditionKind::Imply(premise, conclusion) => {
            list(head, premise, !is_denied, readings);
            list(head, conclusion, is_denied, readings);
        }
        ConditionKind::And(parts) | ConditionKind::Or(parts) => {
            parts.iter().for_each(|part| list(head, part, is_denied, readings));
        }
        ConditionKind::Exists(_, inner) | ConditionKind::Forall(_, inner) => {
            list(head, inner, is_denied, readings)
        }
        ConditionKind::Equal(..) | ConditionKind::IsA(..) | ConditionKind::Compare(..) => {}
    }
}
