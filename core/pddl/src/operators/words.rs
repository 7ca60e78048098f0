//! The names that some files use, and what is wrong with them.

use planarium_base::{Diagnostics, nearest};

use super::outline::{Item, Outline, Schema};
use crate::model::Name;
use crate::read::{Table, count};

pub fn key(name: &Name) -> String {
    name.text.to_lowercase()
}

pub fn variable(name: &Name) -> Option<&str> {
    name.text.strip_prefix('<')?.strip_suffix('>').filter(|inner| !inner.is_empty())
}

/// Whether it deletes, its predicate, and its terms.
pub fn literal(item: &Item) -> (bool, &Name, &[Name]) {
    match item.rest.split_first() {
        Some((predicate, terms)) if key(&item.head) == "del" => (true, predicate, terms),
        _ => (false, &item.head, &item.rest),
    }
}

#[derive(Default)]
pub struct Words {
    pub types: Table<Name>,
    pub predicates: Table<Name>,
    pub arities: Vec<usize>,
    /// The objects that operators name.
    pub constants: Table<Name>,
    pub objects: Table<Name>,
    /// By object.
    pub declarations: Vec<Item>,
}

impl Words {
    pub fn of(outlines: &[Outline]) -> Self {
        let mut words = Self::default();
        for outline in outlines {
            match outline {
                Outline::Operators(operators) => operators.iter().for_each(|each| words.gather(each, true)),
                Outline::Facts(facts) => words.gather(facts, false),
            }
        }
        words
    }

    fn gather(&mut self, schema: &Schema, is_operator: bool) {
        fn add(table: &mut Table<Name>, name: &Name) -> bool {
            let is_new = !table.has(&key(name));
            is_new.then(|| table.push(name.clone()));
            is_new
        }
        for item in &schema.declared {
            if let Some(of) = item.rest.first().filter(|of| key(of) != "object") {
                add(&mut self.types, of);
            }
            if !is_operator && add(&mut self.objects, &item.head) {
                self.declarations.push(item.clone());
            }
        }
        for (_, predicate, terms) in schema.preconds.iter().chain(&schema.effects).map(literal) {
            if add(&mut self.predicates, predicate) {
                self.arities.push(terms.len());
            }
            for constant in terms.iter().filter(|term| is_operator && variable(term).is_none()) {
                add(&mut self.constants, constant);
            }
        }
    }

    /// What PDDL's reader would miss, or would put in PDDL's words.
    pub fn check(&self, outline: &Outline, diagnostics: &mut Diagnostics) {
        let (schemas, is_operator) = match outline {
            Outline::Operators(operators) => (&operators[..], true),
            Outline::Facts(facts) => (std::slice::from_ref(facts), false),
        };
        let mut names = Table::default();
        for schema in schemas {
            let first = names.find(&key(&schema.name)).map_or(schema, |at| &schemas[at]);
            names.push(schema.name.clone());
            if first.declared.len() != schema.declared.len() {
                let message =
                    format!("an earlier `{}` has {}", first.name, count(first.declared.len(), "parameter"));
                diagnostics.error(schema.name.span, message, "operators that share a name must take as many");
            }
            for item in &schema.declared {
                if item.rest.len() > 1 || variable(&item.head).is_some() != is_operator {
                    let (what, name) =
                        if is_operator { ("a parameter", "<name>") } else { ("an object", "name") };
                    let hint = format!("write `({name})`, or `({name} TYPE)`");
                    diagnostics.error(item.span, format!("this does not declare {what}"), hint);
                }
            }
            let conditions = if is_operator { &[][..] } else { &schema.effects };
            for item in schema.preconds.iter().chain(conditions).filter(|item| literal(item).0) {
                diagnostics.error(
                    item.head.span,
                    "only an operator's effect can delete",
                    "what is not listed is false",
                );
            }
            let declared: Table<Name> = schema.declared.iter().map(|item| item.head.clone()).collect();
            for term in schema.preconds.iter().chain(&schema.effects).flat_map(|item| literal(item).2) {
                self.check_term(term, &declared, is_operator, diagnostics);
            }
        }
    }

    fn check_term(
        &self,
        term: &Name,
        declared: &Table<Name>,
        is_operator: bool,
        diagnostics: &mut Diagnostics,
    ) {
        let is_constant = is_operator && variable(term).is_none();
        let known = if is_constant { &self.objects } else { declared };
        let bracketed = format!("<{}>", key(term));
        // Without a facts file, any constant may be right.
        let is_unknowable = is_constant && known.items.is_empty() && !declared.has(&bracketed);
        if known.has(&key(term)) || is_unknowable || diagnostics.error_count() > Diagnostics::MOST_KEPT {
            return;
        }
        let near =
            declared.has(&bracketed).then_some(&*bracketed).or_else(|| nearest(&term.text, known.names()));
        let (what, place) = if is_operator && !is_constant {
            ("parameter", "in `params`")
        } else {
            ("object", "atop the facts file")
        };
        let hint = near
            .map_or(format!("declare it {place}, as `({term})`"), |near| format!("did you mean `{near}`?"));
        diagnostics.error(term.span, format!("there is no {what} `{term}`"), hint);
    }
}
