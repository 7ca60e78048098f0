//! The initial state.

use super::Reader;
use super::sections::Sections;
use crate::model::{Fact, FunctionId, GroundFluent, ObjectId, Term};
use crate::syntax::{Form, Node};
use planarium_base::{Hint, Span};
use std::collections::{HashMap, HashSet};

#[derive(Default)]
pub struct Init {
    pub facts: Vec<Fact>,
    pub numbers: Vec<(GroundFluent, f64)>,
    holds: HashSet<Fact>,
    values: HashMap<GroundFluent, f64>,
    denied: Vec<(Fact, Span)>,
}

fn objects(terms: Vec<Term>) -> Option<Vec<ObjectId>> {
    terms.into_iter().map(|term| if let Term::Object(object) = term { Some(object) } else { None }).collect()
}

impl<'a> Reader<'a> {
    pub(super) fn init(&mut self, sections: &Sections<'a>) -> Init {
        let mut init = Init::default();
        for section in sections.all(":init") {
            self.init_entries(section.arguments, &mut init);
        }
        for (fact, span) in &init.denied {
            if init.holds.contains(fact) {
                self.report.error(
                    *span,
                    "`:init` says that this fact is both true and false",
                    "remove one of the two",
                );
            } else {
                self.report.warning(
                    *span,
                    "`not` is needless in `:init`",
                    Hint::from("every fact that is not listed is false").removing(*span, "(not ...)"),
                );
            }
        }
        self.start_total_cost(&mut init);
        init
    }

    fn start_total_cost(&mut self, init: &mut Init) {
        let Some(index) = self.functions.find("total-cost") else { return };
        let fluent = GroundFluent { function: FunctionId::new(index), arguments: Vec::new() };
        if self.functions.items[index].parameters.is_empty() && !init.values.contains_key(&fluent) {
            let mut hint = Hint::from("add `(= (total-cost) 0)` to `:init`");
            hint.fixes.extend(self.add_fact("(= (total-cost) 0)"));
            self.report.warning(
                self.definition.name.span,
                "`total-cost` is given no value, so it starts at 0",
                hint,
            );
            init.numbers.push((fluent, 0.0));
        }
    }

    fn init_entries(&mut self, nodes: &[Node], init: &mut Init) {
        for run in nodes.chunk_by(|last, next| last.word().is_some() && next.word().is_some()) {
            self.init_entry(&run[0], init);
        }
    }

    fn init_entry(&mut self, node: &Node, init: &mut Init) -> Option<()> {
        let form = self.report.form(node, "a fact", "(at robot hall)")?;
        match (form.key, form.arguments) {
            ("=", _) => self.init_value(form, init)?,
            ("and", parts) => {
                self.report.warning(
                    form.head.span,
                    "`and` is needless in `:init`",
                    "list the facts side by side; other planners insist on it",
                );
                self.init_entries(parts, init);
            }
            ("not", _) => {
                let [inner] = self.report.operands(form, "(not (FACT))")?;
                let inner = self.report.form(inner, "a fact", "(at robot hall)")?;
                init.denied.push((self.fact(inner)?, node.span));
            }
            ("at", [time, literal]) if time.number().is_some() && literal.list().is_some() => {
                return self.report.refuse(
                    node.span,
                    "timed initial literals",
                    "let an action bring the change about",
                );
            }
            _ => {
                let fact = self.fact(form)?;
                if init.holds.insert(fact.clone()) {
                    init.facts.push(fact);
                }
            }
        }
        Some(())
    }

    fn fact(&mut self, form: Form) -> Option<Fact> {
        let is_keyword = matches!(
            form.key,
            "or" | "imply" | "exists" | "forall" | "when" | "oneof" | "assign" | "<" | "<=" | ">" | ">="
        );
        if is_keyword && !self.predicates.has(form.key) {
            let hint = "list each true fact, and give each number as in `(= (fuel car) 10)`";
            return self.report.fail(form.head.span, format!("`{}` cannot stand in `:init`", form.key), hint);
        }
        let atom = self.basic_atom(form, &[])?;
        Some(Fact { predicate: atom.predicate, arguments: objects(atom.terms)? })
    }

    fn init_value(&mut self, form: Form, init: &mut Init) -> Option<()> {
        let [target, value] = self.report.operands(form, "(= (FUNCTION) NUMBER)")?;
        let fluent = self.fluent(target);
        let value = value.number().or_else(|| {
            self.report.expected("a number", value, "an initial value is a plain number, as in `3` or `0.25`")
        })?;
        let fluent = fluent?;
        let fluent = GroundFluent { function: fluent.function, arguments: objects(fluent.terms)? };
        match init.values.insert(fluent.clone(), value) {
            None => init.numbers.push((fluent, value)),
            Some(earlier) if earlier == value => {}
            Some(earlier) => self.report.error(
                form.span,
                format!("`{target}` already has the value {earlier}"),
                "keep only one value",
            ),
        }
        Some(())
    }
}
