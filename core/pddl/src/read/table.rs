use crate::model::{Action, ActionId, Callee, Name, Object, Signature, Task, TaskId, Type, Variable};
use std::collections::HashMap;

/// Declared things in the order of their ids, found by name in constant time.
pub struct Table<T> {
    pub items: Vec<T>,
    index: HashMap<String, usize>,
}

pub trait Named {
    fn name(&self) -> &Name;

    fn key(&self) -> String {
        self.name().text.to_lowercase()
    }
}

impl<T: Named> Table<T> {
    /// `key` is in lower case.
    pub fn find(&self, key: &str) -> Option<usize> {
        self.index.get(key).copied()
    }

    pub fn has(&self, key: &str) -> bool {
        self.index.contains_key(key)
    }

    /// A name that is taken keeps its first meaning.
    pub fn push(&mut self, item: T) -> usize {
        self.index.entry(item.key()).or_insert(self.items.len());
        self.items.push(item);
        self.items.len() - 1
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.items.iter().map(|item| item.name().text.as_str())
    }
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self { items: Vec::new(), index: HashMap::new() }
    }
}

impl<T: Named> FromIterator<T> for Table<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut table = Self::default();
        for item in items {
            table.push(item);
        }
        table
    }
}

impl Named for Name {
    fn name(&self) -> &Name {
        self
    }
}

impl Named for Object {
    fn name(&self) -> &Name {
        &self.name
    }
}

impl Named for Signature {
    fn name(&self) -> &Name {
        &self.name
    }
}

impl Named for (Callee, Signature) {
    fn name(&self) -> &Name {
        &self.1.name
    }
}

impl Named for Type {
    fn name(&self) -> &Name {
        &self.name
    }

    /// `(either b a)` and `(either a b)` are one type.
    fn key(&self) -> String {
        let name = self.name.text.to_lowercase();
        let Some(members) = name.strip_prefix("(either ") else { return name };
        let mut members: Vec<&str> = members.trim_end_matches(')').split(' ').collect();
        members.sort_unstable();
        format!("({})", members.join(" "))
    }
}

pub fn callees(actions: &[Action], tasks: &[Task]) -> Table<(Callee, Signature)> {
    let signature = |name: &Name, parameters: &[Variable]| Signature {
        name: name.clone(),
        parameters: parameters.into(),
    };
    let actions = actions.iter().enumerate().map(|(index, action)| {
        (Callee::Action(ActionId::new(index)), signature(&action.name, action.scope.parameters()))
    });
    let tasks = tasks
        .iter()
        .enumerate()
        .map(|(index, task)| (Callee::Task(TaskId::new(index)), signature(&task.name, &task.parameters)));
    actions.chain(tasks).collect()
}
