//! Compiles task lists.

use planarium_pddl::sexpr::{Form, Node};

use super::variables::Role;
use super::{Reader, enclose, items, suggest};
use crate::code::{END, Network, Step};
use crate::syntax::is_symbol;

pub fn is_task_name(word: &str) -> bool {
    is_symbol(word) || (word.starts_with('!') && word != "!=")
}

impl Reader<'_> {
    pub(super) fn network(&mut self, node: &Node, role: Role) -> Network {
        let mut steps = Vec::new();
        if node.form().is_some_and(|form| is_task_name(form.key) || form.key == ":immediate") {
            let hint = format!("put it in a second pair of parentheses: `({node})`");
            self.expected("a list of tasks", node, enclose(node, hint));
        }
        let entry = self.tasks(node, role, END, &mut steps);
        Network { steps, entry }
    }

    /// Returns where the tasks start. They lead to `next`.
    fn tasks(&mut self, node: &Node, role: Role, next: u32, steps: &mut Vec<Step>) -> u32 {
        fn push(steps: &mut Vec<Step>, step: Step) -> u32 {
            steps.push(step);
            steps.len() as u32 - 1
        }
        let hint = match node.form().filter(|form| form.key != "nil") {
            Some(Form { key: ":unordered", arguments, .. }) => {
                let Some((last, others)) = arguments.split_last() else { return next };
                let join = push(steps, Step::Join { strands: arguments.len() as u32, next });
                return others.iter().rfold(self.tasks(last, role, join, steps), |later, strand| {
                    let first = self.tasks(strand, role, join, steps);
                    push(steps, Step::Fork(first, later))
                });
            }
            Some(form) => {
                let is_immediate = form.key == ":immediate";
                let task = match form.arguments.split_first().filter(|_| is_immediate) {
                    Some((head, arguments)) => {
                        Form { head, key: head.word().unwrap_or_default(), arguments, ..form }
                    }
                    None => form,
                };
                if is_task_name(task.key) {
                    let head = self.head(task, role);
                    return push(steps, Step::Task { head, is_immediate, next });
                }
                match form.key {
                    ":immediate" => "write `(:immediate !drop ?x)`, with no inner parentheses".into(),
                    ":ordered" | ":task" => format!("JSHOP2 needs no `{}`; remove the word", form.key).into(),
                    key => suggest(key, [":unordered", ":immediate"], "a task starts with its name"),
                }
            }
            None => match items(node) {
                Some(items) => {
                    return items.iter().rfold(next, |next, item| self.tasks(item, role, next, steps));
                }
                None => "a task stands in parentheses, as in `(walk ?to)`".into(),
            },
        };
        self.expected("a task", node, hint);
        next
    }
}
