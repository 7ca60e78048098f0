//! Gives variables their slots, and reports those that nothing can have bound.

use planarium_pddl::sexpr::Node;

use super::{Reader, suggest};

/// Where a term stands, which decides what an unbound variable in it means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// Matching binds it.
    Head,
    Condition,
    Called,
    Assigned,
    Deleted,
    Added,
    Cost,
    Subtask,
    /// In the initial state.
    Fact,
    /// In a problem's tasks or a plan's steps.
    Free,
}

impl Reader<'_> {
    /// The node is a word that starts with `?`.
    pub(super) fn variable(&mut self, node: &Node, role: Role) -> u32 {
        let name = self.terms.name(node.word().unwrap_or("?"));
        let slot = self.blank.iter().position(|&other| other == name).unwrap_or_else(|| {
            self.blank.push(name);
            self.blank.len() - 1
        }) as u32;
        if self.known.contains(&slot) {
            return slot;
        }
        let word = self.terms.text(name);
        let hint = |otherwise: &str| {
            let known = self.known.iter().map(|&slot| self.terms.text(self.blank[slot as usize]));
            // Any two names of one letter are close.
            suggest(word, known.filter(|_| word.len() > 2), otherwise)
        };
        let (span, bind_it) = (node.span, "bind it in the head or the precondition");
        match role {
            Role::Head | Role::Condition => self.known.push(slot),
            Role::Free | Role::Assigned => {}
            Role::Subtask if word.starts_with("?_") => {}
            Role::Subtask => {
                let hint = hint(
                    "no subtask can bind it for another; if any value will do, start its name with `?_`",
                );
                self.diagnostics.warning(
                    span,
                    format!("nothing binds `{node}`, so it matches anything"),
                    hint,
                );
            }
            Role::Called => {
                let hint = hint("conditions are tried in order, so bind it with one before the call");
                self.diagnostics.warning(span, format!("nothing binds `{node}` before this call"), hint);
            }
            Role::Deleted => {
                self.diagnostics.warning(
                    span,
                    format!("nothing binds `{node}`, so nothing is deleted"),
                    hint(bind_it),
                );
            }
            Role::Added | Role::Cost => {
                self.diagnostics.error(span, format!("nothing binds `{node}`"), hint(bind_it))
            }
            Role::Fact => {
                self.diagnostics.error(
                    span,
                    format!("a fact cannot hold the variable `{node}`"),
                    "write a name or a number",
                );
            }
        }
        slot
    }
}
