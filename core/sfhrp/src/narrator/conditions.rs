//! Conditions in words: the facts that make one true, and those that a false one lacks.

use super::Narrator;
use super::clause::Clause;
use crate::{ConditionId, LeafId, NodeId, NodeKind};

/// Words, and the conjunction that joins their outermost parts if they have any.
struct Phrase {
    words: String,
    joined_by: Option<&'static str>,
}

impl Phrase {
    fn inside(self, conjunction: &str) -> String {
        if self.joined_by.is_some_and(|own| own != conjunction) {
            format!("({})", self.words)
        } else {
            self.words
        }
    }

    fn join(self, conjunction: &'static str, other: Self) -> Self {
        if self.words == other.words {
            return self;
        }
        let words = format!("{} {conjunction} {}", self.inside(conjunction), other.inside(conjunction));
        Self { words, joined_by: Some(conjunction) }
    }
}

impl Narrator<'_> {
    pub(super) fn holds(&self, condition: ConditionId) -> bool {
        self.agent.value(self.behaviour[condition].root)
    }

    /// Why a condition holds, or what it needs: a clause about its owner, called `subject`.
    pub(super) fn releaser(&self, condition: ConditionId, subject: &str) -> String {
        let root = self.behaviour[condition].root;
        if !self.holds(condition) {
            return match self.missing(root) {
                Some(phrase) => format!("{subject} needs {}", phrase.words),
                None => format!("{subject} has a releaser that can never hold"),
            };
        }
        let mut facts = Vec::new();
        self.witnesses(root, &mut facts);
        let stated = facts.into_iter().map(|(leaf, holds)| self.fact(leaf, holds, |it| it.stated()));
        stated
            .reduce(|all, next| format!("{all} and {next}"))
            .unwrap_or_else(|| format!("{subject} is always ready"))
    }

    /// Facts that are enough to give a node the value that it has.
    fn witnesses(&self, node: NodeId, facts: &mut Vec<(LeafId, bool)>) {
        let (kind, value) = (self.behaviour[node].kind, self.agent.value(node));
        match kind {
            NodeKind::Leaf(leaf) if !facts.contains(&(leaf, value)) => facts.push((leaf, value)),
            NodeKind::Leaf(_) | NodeKind::True => {}
            NodeKind::Not(operand) => self.witnesses(operand, facts),
            NodeKind::And(left, right) | NodeKind::Or(left, right) => {
                let takes_both = matches!(kind, NodeKind::And(..)) == value;
                let agreeing =
                    [left, right].into_iter().filter(|&operand| self.agent.value(operand) == value);
                agreeing
                    .take(if takes_both { 2 } else { 1 })
                    .for_each(|operand| self.witnesses(operand, facts));
            }
        }
    }

    /// What has to change for a node to change. None if it cannot.
    fn missing(&self, node: NodeId) -> Option<Phrase> {
        let (kind, value) = (self.behaviour[node].kind, self.agent.value(node));
        match kind {
            NodeKind::True => None,
            NodeKind::Leaf(leaf) => {
                Some(Phrase { words: self.fact(leaf, !value, |it| it.wished()), joined_by: None })
            }
            NodeKind::Not(operand) => self.missing(operand),
            NodeKind::And(left, right) | NodeKind::Or(left, right) => {
                let agreeing =
                    [left, right].into_iter().filter(|&operand| self.agent.value(operand) == value);
                let parts = agreeing.map(|operand| self.missing(operand));
                if matches!(kind, NodeKind::And(..)) == value {
                    parts.flatten().reduce(|left, right| left.join("or", right))
                } else {
                    parts.reduce(|left, right| Some(left?.join("and", right?)))?
                }
            }
        }
    }

    fn fact(&self, leaf: LeafId, holds: bool, form: fn(&Clause) -> String) -> String {
        let leaf = &self.behaviour[leaf];
        let word = self.world.word(leaf.call.word);
        let arguments: Vec<_> = leaf.call.arguments.iter().map(|&it| self.world.name_of(it)).collect();
        let help = word.help_with(&arguments);
        let words = help.trim().trim_end_matches('.');
        if words.is_empty() {
            return form(&Clause { words: &format!("{} is {holds}", leaf.name), holds: true });
        }
        let said = form(&Clause { words, holds });
        match arguments.is_empty() || help != word.help {
            true => said,
            false => format!("{said} ({})", arguments.join(", ")),
        }
    }
}
