//! The notation declares nothing, so predicates, objects and variables are told from their use.

use super::statements::{Literal, Schema, Statements, looks_variable};
use crate::model::Name;
use crate::read::{Table, count};
use planarium_base::{Diagnostics, nearest};

#[derive(Default)]
pub struct Names {
    pub predicates: Table<Name>,
    /// Of each predicate.
    pub arities: Vec<usize>,
    pub objects: Table<Name>,
    /// The objects that actions name.
    pub constants: Table<Name>,
    /// Some object must make the goal true for each.
    pub goal_variables: Table<Name>,
}

pub fn key(name: &Name) -> String {
    name.text.to_lowercase()
}

fn add(table: &mut Table<Name>, name: &Name) {
    if !table.has(&key(name)) {
        table.push(name.clone());
    }
}

fn terms(literals: &[Literal]) -> impl Iterator<Item = &Name> {
    literals.iter().flat_map(|literal| &literal.terms)
}

impl Names {
    pub fn check(read: &Statements, diagnostics: &mut Diagnostics) -> Self {
        let mut names = Self::default();
        read.literals()
            .filter(|each| !each.is_equality())
            .for_each(|each| names.predicate(each, diagnostics));
        let effects = read.schemas.iter().flat_map(|schema| &schema.effect);
        for literal in read.init.iter().chain(effects).filter(|each| each.is_equality()) {
            let hint = "different names are always different objects";
            diagnostics.error(literal.span, "`=` and `≠` belong in a precondition or the goal", hint);
        }
        if read.has_gaps {
            return names;
        }
        terms(&read.init).for_each(|name| add(&mut names.objects, name));
        // Slides also write `at(castle)`, and then a small letter says nothing.
        let has_capitals = !terms(&read.init).any(looks_variable);
        for schema in &read.schemas {
            names.schema(schema, read, has_capitals, diagnostics);
        }
        for name in terms(&read.goal) {
            if name.text.starts_with('?') || (has_capitals && looks_variable(name) && !names.is_object(name))
            {
                let hint = "if you mean one object, start its name with a capital";
                diagnostics.warning(
                    name.span,
                    format!("`{name}` is a variable, so any object will do"),
                    hint,
                );
                add(&mut names.goal_variables, name);
            } else if !names.objects.has(&key(name)) {
                names.warn_of_stranger(name, diagnostics);
                add(&mut names.objects, name);
            }
        }
        names
    }

    fn is_object(&self, name: &Name) -> bool {
        self.objects.find(&key(name)).is_some_and(|at| self.objects.items[at].text == name.text)
    }

    fn predicate(&mut self, literal: &Literal, diagnostics: &mut Diagnostics) {
        let (name, arity) = (&literal.predicate, literal.terms.len());
        match self.predicates.find(&key(name)).map(|at| self.arities[at]) {
            None => {
                self.predicates.push(name.clone());
                self.arities.push(arity);
            }
            Some(first) if first != arity => diagnostics.error(
                literal.span,
                format!("`{name}` has {} here, but {first} elsewhere", count(arity, "argument")),
                "give it the same number everywhere, or use two names",
            ),
            Some(_) => {}
        }
    }

    fn schema(
        &mut self,
        schema: &Schema,
        read: &Statements,
        has_capitals: bool,
        diagnostics: &mut Diagnostics,
    ) {
        let in_goal = |name: &Name| terms(&read.goal).any(|each| each.text == name.text);
        for name in &schema.parameters {
            if looks_variable(name) && self.is_object(name) {
                let message = format!("`{name}` is a variable here, though an object has the same name");
                diagnostics.warning(
                    name.span,
                    message,
                    "if you mean the object, give it a capital everywhere",
                );
            } else if !looks_variable(name) && !self.objects.has(&key(name)) && !in_goal(name) {
                let message = format!("`{name}` is one object, and neither `Init` nor `Goal` names it");
                diagnostics.warning(name.span, message, "if it is a variable, start it with a small letter");
                add(&mut self.objects, name);
            }
        }
        let mut unknown = Table::default();
        for name in schema.parameters.iter().chain(terms(&schema.precondition)).chain(terms(&schema.effect)) {
            if schema.has_variable(name) || unknown.has(&key(name)) {
                continue;
            }
            let is_free = has_capitals || name.text.len() == 1 || name.text.starts_with('?');
            if looks_variable(name) && is_free && !self.is_object(name) {
                let message = format!("the variable `{name}` is not a parameter of `{}`", schema.name);
                let hint = match self.objects.find(&key(name)) {
                    Some(at) => {
                        format!("add it to `{}(...)`, or write `{}`", schema.name, self.objects.items[at])
                    }
                    None => {
                        format!("add it to `{}(...)`; if it is an object, give it a capital", schema.name)
                    }
                };
                diagnostics.error(name.span, message, hint);
                add(&mut unknown, name);
                continue;
            }
            if !self.objects.has(&key(name)) && !in_goal(name) {
                let message = format!("the object `{name}` is in neither `Init` nor `Goal`");
                let parameter = schema.parameters.iter().find(|each| key(each) == key(name));
                if let Some(near) = parameter.map(|each| each.text.as_str()).or_else(|| self.near(name)) {
                    diagnostics.warning(name.span, message, format!("did you mean `{near}`?"));
                }
            }
            add(&mut self.objects, name);
            add(&mut self.constants, name);
        }
    }

    fn near(&self, name: &Name) -> Option<&str> {
        // Any two short names are near each other, and a long list is not searched.
        let is_worth_it = name.text.len() > 2 && self.objects.items.len() < 1000;
        is_worth_it.then(|| nearest(&name.text, self.objects.names())).flatten()
    }

    fn warn_of_stranger(&self, name: &Name, diagnostics: &mut Diagnostics) {
        let hint = match self.near(name) {
            Some(near) => format!("did you mean `{near}`?"),
            None => "check its spelling, or say in `Init` what it is".into(),
        };
        diagnostics.warning(name.span, format!("the object `{name}` is only in the goal"), hint);
    }
}
