//! Parameters and quantified variables: their declaration, their slots, and where they are visible.

use super::Reader;
use crate::model::{Scope, Slot, TypeId, Variable};
use crate::syntax::{Form, Node};
use planarium_base::limits::VARIABLES;
use planarium_base::{Edit, Hint};
use std::collections::{HashMap, HashSet};

/// The variables of the action, method or goal being read.
#[derive(Default)]
pub struct Variables {
    scope: Scope,
    /// For each name, the slots that it stands for, innermost last.
    visible: HashMap<String, Vec<Slot>>,
    /// How many slots are visible.
    in_reach: usize,
    /// Those reported already.
    unknown: HashSet<String>,
    /// The list of parameters could not be read, so any variable may have been in it.
    pub is_incomplete: bool,
}

impl Variables {
    pub fn new(parameters: Vec<Variable>) -> Self {
        let mut variables = Self::default();
        variables.scope.arity = variables.bind(parameters).len();
        variables
    }

    pub fn finish(&mut self) -> Scope {
        std::mem::take(self).scope
    }

    pub fn arity(&self) -> usize {
        self.scope.arity
    }

    pub fn find(&self, key: &str) -> Option<Slot> {
        self.visible.get(key)?.last().copied()
    }

    pub fn get(&self, slot: Slot) -> &Variable {
        &self.scope.variables[slot.index()]
    }

    fn bind(&mut self, variables: Vec<Variable>) -> Vec<Slot> {
        self.in_reach += variables.len();
        let bind_one = |variable: Variable| {
            let slot = Slot::new(self.scope.variables.len());
            self.visible.entry(variable.name.text.to_lowercase()).or_default().push(slot);
            self.scope.variables.push(variable);
            slot
        };
        variables.into_iter().map(bind_one).collect()
    }

    /// Ends the reach of these variables. They keep their slots.
    pub fn hide(&mut self, slots: impl IntoIterator<Item = Slot>) {
        for slot in slots {
            let key = self.get(slot).name.text.to_lowercase();
            self.in_reach -= usize::from(self.visible.get_mut(&key).and_then(Vec::pop).is_some());
        }
    }
}

impl Reader<'_> {
    /// Reads a list such as `(?x ?y - type)`, whose names must differ.
    pub(super) fn parameters(&mut self, list: Option<&Node>) -> Vec<Variable> {
        let items = list.and_then(|node| {
            node.list().or_else(|| {
                self.report.expected(
                    "a list of variables",
                    node,
                    "write them in parentheses, as in `(?x - type)`",
                )
            })
        });
        let variables = self.typed_variables(items.unwrap_or_default());
        if let Some(extra) =
            VARIABLES.checked_sub(self.variables.in_reach).and_then(|room| variables.get(room))
        {
            let message = format!("more than {VARIABLES} variables are in use here at once");
            self.report.error(extra.name.span, message, "split this into smaller parts");
        }
        let mut seen = HashSet::new();
        for Variable { name, .. } in &variables {
            if !seen.insert(name.text.to_lowercase()) {
                self.report.error(
                    name.span,
                    format!("the variable `{name}` is declared twice"),
                    "give each its own name",
                );
            }
        }
        variables
    }

    pub(super) fn typed_variables(&mut self, items: &[Node]) -> Vec<Variable> {
        let mut variables: Vec<Variable> = Vec::new();
        for group in self.typed_list(items) {
            let of = group.of.as_ref().and_then(|node| self.variable_type(node)).unwrap_or(TypeId::OBJECT);
            let mut untyped = variables.len();
            for (at, node) in group.names.iter().enumerate() {
                let Some(key) = node.word().filter(|&key| key != "?") else {
                    self.report.expected::<()>(
                        "a variable",
                        node,
                        "list the variables side by side, as in `?x - type ?y - type`",
                    );
                    continue;
                };
                let mut name = node.name();
                if !key.starts_with('?') {
                    let has_own_type = group.of.is_some() && at + 1 == group.names.len();
                    if let Some(meant) =
                        self.types.table.find(key).filter(|_| untyped < variables.len() && !has_own_type)
                    {
                        let hint =
                            Hint::from(format!("write `{} - {node}`", variables[variables.len() - 1].name))
                                .with("Add `-`".into(), vec![Edit::before(node.span, "- ")]);
                        self.report.error(
                            node.span,
                            format!("a `-` is missing before the type `{node}`"),
                            hint,
                        );
                        variables[untyped..].iter_mut().for_each(|each| each.of = TypeId::new(meant));
                        untyped = variables.len();
                        continue;
                    }
                    self.report.error(
                        node.span,
                        format!("the variable `{node}` lacks its question mark"),
                        Hint::write(node.span, &format!("?{node}")),
                    );
                    name.text.insert(0, '?');
                } else if group.of.is_none() {
                    self.warn_of_joined_type(node);
                }
                variables.push(Variable { name, of });
            }
        }
        variables
    }

    /// `?x-type` is a legal name, but seldom what was meant.
    fn warn_of_joined_type(&mut self, node: &Node) {
        if let Some((name, of)) = node.word().and_then(|key| key.split_once('-'))
            && self.types.table.has(of)
        {
            self.report.warning(
                node.span,
                format!("`{node}` is one variable, with no type"),
                Hint::from(format!("to give it a type, write `{name} - {of}`"))
                    .replacing(node.span, &format!("{name} - {of}")),
            );
        }
    }

    /// Reads `(forall (VARIABLES) BODY)` or the like.
    pub(super) fn quantified<T>(
        &mut self,
        form: Form,
        body: fn(&mut Self, &Node) -> Option<T>,
    ) -> Option<(Vec<Slot>, Box<T>)> {
        let [list, inner] = self.report.operands(form, &format!("({} (?x - type) BODY)", form.key))?;
        let variables = self.parameters(Some(list));
        list.list()?;
        let slots = self.variables.bind(variables);
        let inner = body(self, inner);
        self.variables.hide(slots.iter().copied());
        Some((slots, Box::new(inner?)))
    }

    pub(super) fn variable(&mut self, node: &Node, key: &str) -> Option<Slot> {
        let found = self.variables.find(key);
        if found.is_none() && !self.variables.is_incomplete && self.variables.unknown.insert(key.into()) {
            let scope = &self.variables.scope;
            let mut hint: Hint = if self.variables.visible.contains_key(key) {
                "it is known only inside the list that declares it".into()
            } else if self.definition.kind() != crate::DefinitionKind::Domain {
                "name an object here, without `?`; a condition can declare a variable with `exists` or `forall`".into()
            } else {
                let names = || scope.parameters().iter().map(|each| each.name.text.as_str());
                // Any two short names are near each other.
                let near = (key.len() > 3).then(|| self.report.suggest(key, names())).flatten();
                near.unwrap_or_else(|| match names().take(10).collect::<Vec<_>>().join(" ") {
                    none if none.is_empty() => {
                        format!("declare it with `:parameters ({node} - TYPE)`").into()
                    }
                    known => format!("add it to `:parameters`, or use one of `{known}`").into(),
                })
            };
            hint.fixes.extend(self.add_parameter(node));
            self.report.error(node.span, format!("the variable `{node}` is not declared here"), hint);
        }
        found
    }
}
