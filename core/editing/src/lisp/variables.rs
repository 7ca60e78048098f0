//! The names that only a part of a definition knows: variables and labels.

use super::jshop2;
use super::node::Node;
use super::roles::{Kind, Role};
use super::tokens::Dialect;

/// The words that declare the variables known at a word, innermost first. A name may come twice.
pub fn visible(word: Node<'_>) -> Vec<Node<'_>> {
    if word.tree.dialect == Dialect::Jshop2 {
        // A variable is declared by its first use, in the head or else in the branch.
        let rule = word.section();
        let own = |branch: &Vec<Node>| word.lineage().any(|node| branch.contains(&node));
        let parts =
            rule.child(1).into_iter().chain(jshop2::branches(rule).into_iter().find(own).unwrap_or_default());
        return parts.flat_map(Node::words).filter(|it| it.is_variable()).collect();
    }
    let is_declared = |word: &Node| matches!(word.role(), Role::Declares(Kind::Variable));
    let lists = word.lineage().filter_map(|node| match node.head() {
        "forall" | "exists" | ":derived" => node.child(1),
        ":action" | ":task" | ":method" | ":htn" => node.property(":parameters"),
        _ => (node == word.parent() && is_declared(&word)).then_some(node),
    });
    lists.flat_map(Node::children).filter(is_declared).collect()
}

pub fn declaration(variable: Node<'_>) -> Option<Node<'_>> {
    visible(variable).into_iter().find(|each| each.key() == variable.key())
}

/// Those declared in the word's section.
pub fn labels(word: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    word.section().words().filter(|each| matches!(each.role(), Role::Declares(Kind::Label)))
}

/// Of the predicate, function, action or task that a word declares.
pub fn parameters(name: Node<'_>) -> Vec<Node<'_>> {
    let list = match (name.tree.dialect, name.position()) {
        (Dialect::Jshop2, _) => return name.parent().children().skip(1).collect(),
        (_, 0) => Some(name.parent()),
        _ => name.parent().property(":parameters"),
    };
    let is_declared = |word: &Node| matches!(word.role(), Role::Declares(Kind::Variable));
    list.into_iter().flat_map(Node::children).filter(is_declared).collect()
}
