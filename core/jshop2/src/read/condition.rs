//! Compiles preconditions. `not` is negation as failure, and `forall` is "no premise without its
//! consequence", so neither binds anything.

use planarium_pddl::sexpr::{Form, Node};

use super::variables::Role;
use super::{Reader, items, suggest};
use crate::code::{Op, Order};

/// Where a condition stands.
#[derive(Clone, Copy, Default)]
pub struct Place {
    /// Whether a debugger is told of it when it fails.
    pub is_watched: bool,
    is_conjunct: bool,
}

impl Reader<'_> {
    pub(super) fn precondition(&mut self, node: &Node, is_watched: bool) {
        let place = Place { is_watched, is_conjunct: false };
        match node.form().map(|form| (form.key, form.arguments)) {
            Some((":first", [condition])) => {
                let slot = self.spare_slot();
                self.emit(Op::Mark(slot));
                self.condition(condition, place);
                self.emit(Op::Cut(slot));
            }
            Some((":sort-by", [key, order @ .., condition])) if key.starts_with('?') && order.len() < 2 => {
                let order = order.first().map_or(Order::Rising, |name| self.order(name));
                let table = self.table(condition, place);
                let slot = self.variable(key, Role::Assigned);
                if !self.known.contains(&slot) {
                    self.diagnostics.warning(
                        key.span,
                        format!("nothing binds `{key}`"),
                        "bind it in the condition",
                    );
                }
                self.emit(Op::Sort { table, key: slot, order, span: key.span });
            }
            Some((":first", _)) => self.misshapen(node, "`(:first CONDITION)`"),
            Some((":sort-by", _)) => self.misshapen(node, "`(:sort-by ?VARIABLE < CONDITION)`"),
            _ => self.condition(node, place),
        }
    }

    /// Gathers every proof of a condition, and returns the slot of their table.
    pub(super) fn table(&mut self, condition: &Node, place: Place) -> u32 {
        let table = self.spare_slot();
        self.emit(Op::Gather(table));
        let either = self.emit(Op::Either(0));
        self.condition(condition, place);
        self.emit(Op::Keep(table));
        self.land(either);
        table
    }

    fn order(&mut self, name: &Node) -> Order {
        let (word, hosted) = (name.word().unwrap_or_default(), &self.functions.comparators);
        match (word, hosted.iter().rposition(|(name, _)| name.to_lowercase() == word)) {
            ("<", _) => Order::Rising,
            (">", _) => Order::Falling,
            (_, Some(index)) => Order::Host(index),
            _ if word.is_empty() => {
                self.expected("`<` or `>`", name, "put all the conditions in one list");
                Order::Rising
            }
            _ => {
                let hint = suggest(
                    word,
                    hosted.iter().map(|(name, _)| name.as_str()),
                    "use `<` or `>`; a host program can define more",
                );
                self.diagnostics.error(name.span, format!("there is no comparator `{name}`"), hint);
                Order::Rising
            }
        }
    }

    fn misshapen(&mut self, node: &Node, shape: &str) {
        let hint = format!("write {shape}; several conditions go in one list");
        self.diagnostics.error(node.span, format!("`{node}` has the wrong parts"), hint);
    }

    fn condition(&mut self, node: &Node, place: Place) {
        let form = node.form().filter(|form| form.key != "nil" && !form.head.starts_with('?'));
        let conjuncts = form.map_or(items(node), |form| (form.key == "and").then_some(form.arguments));
        if let Some(conjuncts) = conjuncts {
            let place = Place { is_conjunct: place.is_conjunct || conjuncts.len() > 1, ..place };
            return conjuncts.iter().for_each(|conjunct| self.condition(conjunct, place));
        }
        let (start, inner) = (self.code.len(), Place { is_watched: false, ..place });
        if !form.is_some_and(|form| self.connective(node, form, inner))
            && let Some(goal) = self.goal(node, Role::Condition)
        {
            self.emit(Op::Prove(goal));
        }
        if let Some(first) = self.code.get_mut(start).filter(|_| place.is_watched) {
            first.conjunct = Some(Box::new(node.clone()));
        }
    }

    /// False if the form is an atom.
    fn connective(&mut self, node: &Node, form: Form<'_>, place: Place) -> bool {
        match (form.key, form.arguments) {
            ("or", [_, ..]) => {
                self.either(form.arguments.len(), &|reader, at| reader.condition(&form.arguments[at], place))
            }
            ("not", [condition]) => self.negation(&|reader| reader.condition(condition, place)),
            ("imply", [premise, consequence]) => self.either(2, &|reader, at| match at {
                0 => reader.negation(&|reader| reader.condition(premise, place)),
                _ => reader.condition(consequence, place),
            }),
            ("forall", [variables, premise, consequence]) => {
                self.quantified(variables);
                self.negation(&|reader| {
                    reader.condition(premise, Place::default());
                    reader.negation(&|reader| reader.condition(consequence, Place::default()));
                });
            }
            ("assign", [variable, value]) if variable.starts_with('?') => {
                let value = self.term(value, Role::Assigned);
                let slot = self.variable(variable, Role::Assigned);
                self.known.push(slot);
                // In JSHOP2 a conjunction keeps a variable's first value, but a lone `assign` replaces it.
                self.emit(Op::Assign { slot, value, overrides: !place.is_conjunct });
            }
            ("call", _) => {
                let call = self.call(form, Role::Called);
                self.emit(Op::Test(call));
            }
            ("or", _) => self.misshapen(node, "`(or CONDITION ...)`"),
            ("not", _) => self.misshapen(node, "`(not CONDITION)`"),
            ("imply", _) => self.misshapen(node, "`(imply PREMISE CONSEQUENCE)`"),
            ("forall", _) => self.misshapen(node, "`(forall (?VARIABLE ...) PREMISE CONSEQUENCE)`"),
            ("assign", _) => self.misshapen(node, "`(assign ?VARIABLE TERM)`"),
            (key @ (":first" | ":sort-by"), _) => {
                let hint = "remove the parentheses around it, and move other conditions inside it";
                self.diagnostics.error(
                    form.head.span,
                    format!("`{key}` must be the whole precondition"),
                    hint,
                );
            }
            (key, _) if key.starts_with(':') => {
                self.expected(
                    "a condition",
                    node,
                    suggest(key, [":first", ":sort-by"], "a precondition is a list of atoms"),
                );
            }
            _ => return false,
        }
        true
    }

    /// The list means nothing to JSHOP2: every variable that is still unbound is quantified.
    pub(super) fn quantified(&mut self, variables: &Node) {
        let stray =
            items(variables).map_or(Some(variables), |all| all.iter().find(|each| !each.starts_with('?')));
        if let Some(stray) = stray {
            self.expected("a list of variables", stray, "write `(?x ?y)`, without types");
        }
    }

    fn either(&mut self, count: usize, disjunct: &dyn Fn(&mut Self, usize)) {
        let mut jumps = Vec::new();
        for at in 0..count {
            // Even the last leaves a choice, so that no disjunct starts at the op that the `or` starts at.
            let either = self.emit(Op::Either(0));
            disjunct(self, at);
            jumps.push(self.emit(Op::Jump(0)));
            self.land(either);
        }
        self.emit(Op::Fail);
        jumps.into_iter().for_each(|jump| self.land(jump));
    }

    fn negation(&mut self, condition: &dyn Fn(&mut Self)) {
        let (slot, known) = (self.spare_slot(), self.known.len());
        self.emit(Op::Mark(slot));
        let either = self.emit(Op::Either(0));
        self.is_negated ^= true;
        condition(self);
        self.is_negated ^= true;
        self.emit(Op::Cut(slot));
        self.emit(Op::Fail);
        self.land(either);
        self.known.truncate(known);
    }
}
