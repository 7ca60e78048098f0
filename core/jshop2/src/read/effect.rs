//! Compiles delete lists and add lists.

use planarium_base::Hint;
use planarium_pddl::sexpr::Node;

use super::condition::Place;
use super::variables::Role;
use super::{Reader, enclose, items};
use crate::code::{Effect, Op};
use crate::syntax::is_symbol;

impl Reader<'_> {
    pub(super) fn effects(&mut self, node: &Node, adds: bool) {
        let role = if adds { Role::Added } else { Role::Deleted };
        if node.starts_with('?') {
            self.notes.adds_anything |= adds;
            let effect = Effect::List(self.variable(node, role), node.span);
            self.emit(Op::Change { adds, effect });
            return;
        }
        for item in self.atom_list(node) {
            if let Some(effect) = self.effect(item, role) {
                self.emit(Op::Change { adds, effect });
            }
        }
    }

    pub(super) fn atom_list<'n>(&mut self, node: &'n Node) -> &'n [Node] {
        let hint = match (node.form(), items(node)) {
            (Some(form), _) if form.key == "and" => {
                Hint::from("remove `and`").removing(form.head.span, "and")
            }
            (Some(form), _) if is_symbol(form.key) || form.key.starts_with(':') => {
                enclose(node, "put it in a second pair of parentheses, as in `((at home))`")
            }
            (_, Some(items)) => return items,
            _ => "write `((at home) (tired))`, or `()` for none".into(),
        };
        self.expected("a list of atoms", node, hint);
        &[]
    }

    fn effect(&mut self, node: &Node, role: Role) -> Option<Effect> {
        let shape = match node.form().map(|form| (form.key, form.arguments)) {
            Some((":protection", [atom])) => {
                // Protecting a fact does not make it true.
                let (made, adds_anything) = (self.notes.made.len(), self.notes.adds_anything);
                let goal = self.goal(atom, role);
                self.notes.made.truncate(made);
                self.notes.adds_anything = adds_anything;
                return goal.map(Effect::Protection);
            }
            Some(("forall", [variables, condition, atoms])) => {
                self.quantified(variables);
                let known = self.known.len();
                let table = self.table(condition, Place::default());
                let goals = self.atom_list(atoms).iter().filter_map(|atom| self.goal(atom, role)).collect();
                self.known.truncate(known);
                return Some(Effect::Each(table, goals));
            }
            Some((":protection", _)) => "(:protection ATOM)",
            Some(("forall", _)) => "(forall (?VARIABLE ...) CONDITION (ATOM ...))",
            _ => return self.goal(node, role).map(Effect::Fact),
        };
        self.diagnostics.error(
            node.span,
            format!("`{node}` has the wrong parts"),
            format!("write `{shape}`"),
        );
        None
    }
}
