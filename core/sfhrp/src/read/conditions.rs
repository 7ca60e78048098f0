//! Reads a postfix condition into a tree, with a stack of operands (thesis, section 2.2.1).

use planarium_base::Span;
use planarium_base::descriptor::{Call, WordId, WordKind};
use planarium_base::limits::CONDITION_DEPTH;

use super::element::Element;
use super::{Builder, hints, names};
use crate::behaviour::Parent;
use crate::{Condition, ConditionId, Guarded, Label, Leaf, LeafId, Node, NodeId, NodeKind};

#[derive(Clone, Copy)]
struct Operand {
    node: NodeId,
    depth: u32,
    /// Of its first element.
    start: Span,
}

impl Builder<'_> {
    /// The `cond` of a plan, rule or emergency.
    pub(super) fn condition(&mut self, owner: &Element, owner_label: &Label, guards: Guarded) -> ConditionId {
        let id = ConditionId::new(self.behaviour.conditions.len());
        let Some(cond) = owner.child("cond") else { return id };
        let label = self.label(cond, || format!("the condition of {}", owner_label.name));
        let root = self.postfix(cond, id).unwrap_or_else(|| self.node(NodeKind::True, cond.span, id));
        self.behaviour.conditions.push(Condition { label, root, guards });
        id
    }

    /// None if the condition is empty.
    fn postfix(&mut self, cond: &Element, id: ConditionId) -> Option<NodeId> {
        let mut stack: Vec<Operand> = Vec::new();
        // One slip in postfix upsets every count after it.
        let mut counts_hold =
            !cond.damaged && cond.children.iter().all(|it| it.name == "elem" || !it.damaged);
        for element in &cond.children {
            let (name, span) = (element.name, element.span);
            let wanted = match name {
                "elem" => 0,
                "not" => 1,
                _ => 2,
            };
            let Some(first) = stack.len().checked_sub(wanted) else {
                if std::mem::take(&mut counts_hold) {
                    let needs = hints::counted(wanted, "operand");
                    let message = format!("<{name}/> needs {needs} before it, but has {}", stack.len());
                    let form = if wanted == 1 { "not A" } else { &format!("A {name} B") };
                    let order = if wanted == 1 { "A" } else { "A, then B" };
                    let hint =
                        format!(r#"conditions are postfix: for "{form}", write {order}, then <{name}/>"#);
                    self.diagnostics.error(span, message, hint);
                }
                continue;
            };
            let operands = stack.split_off(first);
            let kind = match operands[..] {
                [] => self.leaf(element),
                [only] => NodeKind::Not(only.node),
                [left, .., right] if name == "and" => NodeKind::And(left.node, right.node),
                [left, .., right] => NodeKind::Or(left.node, right.node),
            };
            let node = self.node(kind, element.extent, id);
            for operand in &operands {
                self.behaviour.nodes[operand.node.index()].parent = Parent::Node(node);
            }
            let depth = 1 + operands.iter().map(|operand| operand.depth).max().unwrap_or(0);
            if depth == CONDITION_DEPTH as u32 + 1 {
                let message = format!("this condition is nested more than {CONDITION_DEPTH} deep");
                self.diagnostics.error(span, message, "split it over several rules");
            }
            stack.push(Operand { node, depth, start: operands.first().map_or(span, |first| first.start) });
        }
        if let Some(spare) = stack.get(1).filter(|_| counts_hold) {
            let message = "nothing joins this operand to the one before it";
            self.diagnostics.error(spare.start, message, "add <and/> or <or/> after the two of them");
        }
        stack.first().map(|operand| operand.node)
    }

    /// It is the root until an operator takes it.
    fn node(&mut self, kind: NodeKind, span: Span, condition: ConditionId) -> NodeId {
        let id = NodeId::new(self.behaviour.nodes.len());
        self.behaviour.nodes.push(Node { kind, span, parent: Parent::Condition(condition) });
        if let NodeKind::Leaf(leaf) = kind {
            self.behaviour.leaves[leaf.index()].mentions.push(id);
        }
        id
    }

    /// `True` also stands in for a fact that cannot be bound.
    fn leaf(&mut self, elem: &Element) -> NodeKind {
        let Some((name, parameters)) = names::parts(elem) else { return NodeKind::True };
        if name.value.eq_ignore_ascii_case(names::ALWAYS) {
            self.check_count(WordKind::Fact, name, parameters.len(), &[]);
            return NodeKind::True;
        }
        // Without a world, a fact is still told from the others by its name.
        let unbound = self.world.is_none().then(|| Call { word: WordId(0), arguments: Vec::new() });
        let Some(call) = self.call(WordKind::Fact, name, &parameters).or(unbound) else {
            return NodeKind::True;
        };
        let (leaves, name) = (&mut self.behaviour.leaves, names::spelling(name, &parameters));
        NodeKind::Leaf(*self.leaf_ids.entry(name.to_ascii_lowercase()).or_insert_with(|| {
            leaves.push(Leaf { call, name, mentions: Vec::new() });
            LeafId::new(leaves.len() - 1)
        }))
    }
}
