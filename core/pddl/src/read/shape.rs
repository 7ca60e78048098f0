//! Checks on the shape of a node, whatever its meaning.

use super::report::{Report, count};
use crate::syntax::{Form, Node};
use planarium_base::{Edit, Hint, Span};

impl Report<'_> {
    /// `what` and `example` describe the list that should stand here.
    pub fn form<'n>(&mut self, node: &'n Node, what: &str, example: &str) -> Option<Form<'n>> {
        if let Some(form) = node.form() {
            return Some(form);
        }
        match node.list() {
            Some([_]) => {
                let ends = [node.span.start, node.span.end - 1];
                let edits = ends
                    .map(|start| Edit::Replace(Span { start, end: start + 1, ..node.span }, String::new()));
                let hint =
                    Hint::from("remove the outer pair").with("Remove the outer pair".into(), edits.into());
                self.fail(node.span, "there is one pair of parentheses too many here", hint)
            }
            Some([first, second, ..]) if second.word().is_some() => self.fail(
                second.span,
                format!("`{second}` cannot stand after `{first}`"),
                "the operator comes first, as in `(and A B)` or `(> A B)`",
            ),
            Some([first, ..]) => {
                let is_formula = matches!(what, "a condition" | "an effect");
                let joining = is_formula.then(|| Edit::before(first.span, "and ")).into_iter().collect();
                self.fail(
                    node.span,
                    format!("expected {what}, found a list of several"),
                    Hint::from("to join them, write `(and A B ...)`").with("Add `and`".into(), joining),
                )
            }
            _ => self.expected(what, node, format!("write it in parentheses, as in `{example}`")),
        }
    }

    /// The operands of a form that takes exactly `N`.
    pub fn operands<'n, const N: usize>(&mut self, form: Form<'n>, usage: &str) -> Option<&'n [Node; N]> {
        let found = form.arguments.len();
        form.arguments.try_into().ok().or_else(|| {
            let joins =
                found > N && matches!(form.key, "not" | "imply" | "when" | "forall" | "exists" | ":goal");
            let hint = format!(
                "write `{usage}`{}",
                if joins { ", and join several parts with `(and ...)`" } else { "" }
            );
            self.fail(
                form.head.span,
                format!("`{}` takes {}, but has {found}", form.head, count(N, "part")),
                hint,
            )
        })
    }

    /// Checks a name that is being declared, and gives it in lower case.
    pub fn new_name<'n>(&mut self, node: &'n Node, kind: &str) -> Option<&'n str> {
        let is_name = |word: &&str| word.starts_with(|first: char| first.is_alphanumeric() || first == '_');
        node.word().filter(is_name).or_else(|| {
            let hint = match node.word() {
                Some(word) if word.starts_with('?') => "only variables start with `?`",
                Some(_) => "a name starts with a letter",
                None => "write the name without parentheses",
            };
            self.expected(&format!("the name of {kind}"), node, hint)
        })
    }
}

/// The parts of `()`, of `(and ...)`, or the node alone.
pub fn conjuncts(node: &Node) -> &[Node] {
    if node.is_empty_list() { &[] } else { node.arguments_of("and").unwrap_or(std::slice::from_ref(node)) }
}
