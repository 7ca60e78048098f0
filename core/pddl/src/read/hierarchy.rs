//! Compound tasks and their methods.

use super::Reader;
use super::network::NETWORK_KEYS;
use super::sections::{Properties, Sections};
use super::table::Table;
use crate::model::{Callee, Condition, ConditionKind, Method, MethodId, Name, Selector, Task, TaskId, Term};
use crate::syntax::{Form, SUBTASK_KEYS};
use planarium_base::Span;
use std::collections::HashSet;

impl<'a> Reader<'a> {
    pub(super) fn task(&mut self, section: Form<'a>, names: &mut Table<Name>) -> Task {
        self.needs.add(":hierarchy", section.head.span);
        let (name, properties) = self.named(section, &[":parameters", ":select"]);
        let selector = properties.get(":select").map_or(Selector::Priority, |node| self.selector(node));
        let parameters = self.parameters(properties.get(":parameters"));
        Task { name: self.unique("action or task", name, names), parameters, selector, methods: Vec::new() }
    }

    /// Also lists each method in its task.
    pub(super) fn methods(&mut self, sections: &Sections<'a>, tasks: &mut [Task]) -> Vec<Method> {
        let keys =
            [&[":task", ":precondition", ":while", ":score", ":weight"], SUBTASK_KEYS, NETWORK_KEYS].concat();
        let (mut methods, mut names) = (Vec::new(), Table::default());
        let mut all_read = true;
        for section in sections.all(":method") {
            let (name, properties) = self.named(section, &keys);
            let name = self.unique("method", name, &mut names);
            match self.method(name, section.span, &properties, tasks) {
                Some(method) => {
                    tasks[method.task.index()].methods.push(MethodId::new(methods.len()));
                    methods.push(method);
                }
                None => all_read = false,
            }
        }
        let mut seen = HashSet::new();
        for Task { name, methods, .. } in tasks.iter().filter(|_| all_read) {
            if seen.insert(name.text.to_lowercase()) && methods.is_empty() {
                let hint = format!("add a `(:method ...)` with `:task ({name} ...)`");
                self.report.warning(
                    name.span,
                    format!("the task `{name}` has no method, so it can never be done"),
                    hint,
                );
            }
        }
        methods
    }

    fn method(&mut self, name: Name, span: Span, properties: &Properties, tasks: &[Task]) -> Option<Method> {
        self.open_scope(properties);
        let head = self.method_task(&name, properties);
        let mut precondition = self.method_precondition(properties, name.span);
        let invariant = self.invariant(properties, &mut precondition);
        let network = self.network(properties, name.span, true);
        let score = self.method_score(&name, properties, head.as_ref().map(|(task, _)| &tasks[task.index()]));
        let (task, task_terms) = head?;
        Some(Method {
            name,
            span,
            scope: self.variables.finish(),
            task,
            task_terms,
            precondition,
            invariant,
            score,
            network,
        })
    }

    fn method_task(&mut self, name: &Name, properties: &Properties) -> Option<(TaskId, Vec<Term>)> {
        let Some(property) = properties.find(":task") else {
            return self.report.fail(
                name.span,
                format!("the method `{name}` does not say which task it does"),
                "add `:task (NAME ...)`",
            );
        };
        let call = self.call(property.value?)?;
        match call.callee {
            Callee::Task(task) => Some((task, call.terms)),
            Callee::Action(_) => self.report.fail(
                call.span,
                "this is an action, and only a compound task has methods",
                "declare a `(:task ...)` with another name, and make the action its subtask",
            ),
        }
    }

    fn method_precondition(&mut self, properties: &Properties, owner: Span) -> Condition {
        if let Some(property) = properties.find(":precondition") {
            self.needs.add(":method-preconditions", property.keyword.span);
        }
        let precondition = self.optional_condition(properties.get(":precondition"), owner);
        let constraints = self.constraints(properties, owner);
        match (precondition.conjuncts().is_empty(), constraints.conjuncts().is_empty()) {
            (_, true) => precondition,
            (true, false) => constraints,
            (false, false) => Condition {
                span: precondition.span,
                kind: ConditionKind::And(vec![precondition, constraints]),
            },
        }
    }
}
