//! One entry in a list of subtasks, and the things that are mistaken for one.

use super::Reader;
use crate::model::Subtask;
use crate::syntax::Node;

impl Reader<'_> {
    /// `(task arguments)` or `(label (task arguments))`. A faulty subtask keeps its label.
    pub(super) fn entry<'n>(&mut self, entry: &'n Node) -> (Option<&'n Node>, Option<Subtask>) {
        let Some(form) = entry.form() else { return (None, self.call(entry)) };
        let (head, is_callee) = (form.head, self.callees.has(form.key));
        if let Some(hint) = instead_of(form.key).filter(|_| !is_callee) {
            return (
                None,
                self.report.fail(head.span, format!("`{head}` cannot stand among subtasks"), hint),
            );
        }
        match form.arguments {
            [call] if call.list().is_some() => (Some(head), self.subtask(call)),
            [first, second, ..] if !is_callee && first.list().is_some() => {
                let message = format!("the label `{head}` has more than one task");
                (Some(head), self.report.fail(second.span, message, "give each task a label of its own"))
            }
            [task, ..] if !is_callee && self.is_only_callee(task) => {
                let message = format!("the task after the label `{head}` needs its own parentheses");
                (Some(head), self.report.fail(task.span, message, format!("write `({head} ({task} ...))`")))
            }
            _ => (None, self.subtask(entry)),
        }
    }

    fn is_only_callee(&self, node: &Node) -> bool {
        node.word().is_some_and(|key| self.callees.has(key) && !self.objects.has(key))
    }

    fn subtask(&mut self, node: &Node) -> Option<Subtask> {
        let names_method = |key: &str| {
            let mut methods =
                self.definition.sections.iter().filter_map(|section| section.arguments_of(":method"));
            methods.any(|parts| parts.first().and_then(Node::word) == Some(key))
        };
        match node.form().filter(|form| !self.callees.has(form.key) && names_method(form.key)) {
            Some(form) => self.report.fail(
                form.head.span,
                format!("`{}` is a method, not an action or task", form.head),
                "name its `:task`; the planner chooses the method",
            ),
            None => self.call(node),
        }
    }
}

/// How HDDL says what a keyword of conditions or effects would.
fn instead_of(keyword: &str) -> Option<&'static str> {
    Some(match keyword {
        "or" => "for a choice, write a task with a method for each alternative",
        "when" | "if" | "imply" => "write two methods, and tell them apart by their `:precondition`",
        "forall" => {
            "to repeat, write a method that does one and then calls its own task, and another that stops"
        }
        "not" | "exists" => "a condition belongs in `:precondition`",
        "and" => "list all the subtasks in one `(and ...)`",
        _ => return None,
    })
}
