//! Slips that show in one action.

use super::uses::{MOST_COMPARED, Role, Update, Uses, contradiction, required, same};
use crate::Printer;
use crate::model::*;
use planarium_base::{Diagnostics, Span};

/// For effects on one number whose order matters.
pub const CONFLICT_HINT: &str =
    "PDDL forbids that; here they apply in their written order, but write them as one";

pub fn warn_of_domain_slips(domain: &Domain, diagnostics: &mut Diagnostics) {
    super::hierarchy::review_domain(domain, diagnostics);
    for action in &domain.actions {
        let mut review = Review { domain, action, uses: Uses::of(action), diagnostics };
        review.impossible_precondition();
        review.conflicting_updates();
        let size = review.uses.terms.len().max(review.uses.atoms.len());
        // In a hierarchy, an action may be there only to test or to mark something.
        if !domain.is_hierarchical() && size <= MOST_COMPARED {
            review.unused_variables();
            review.idle_effect();
            review.undone_delete();
            review.forgotten_delete();
        }
    }
}

struct Review<'a> {
    domain: &'a Domain,
    action: &'a Action,
    uses: Uses<'a>,
    diagnostics: &'a mut Diagnostics,
}

impl Review<'_> {
    fn show(&self, atom: &Atom) -> String {
        let condition = Condition { kind: ConditionKind::Atom(atom.clone()), span: Span::default() };
        Printer::new(self.domain, &self.domain.constants).condition(&condition, &self.action.scope, &[])
    }

    fn requires(&self, atom: &Atom, truth: bool) -> bool {
        required(&self.action.precondition, truth).iter().any(|(each, _)| same(each, atom))
    }

    fn impossible_precondition(&mut self) {
        let message = format!("`{}` can never be taken", self.action.name);
        if let Some(span) = contradiction(&self.action.precondition) {
            self.diagnostics.warning(span, &message, "it needs this fact to be both true and false");
        }
        for part in self.action.precondition.conjuncts() {
            if let ConditionKind::Not(inner) = &part.kind
                && matches!(inner.kind, ConditionKind::Equal(left, right) if left == right)
            {
                self.diagnostics.warning(part.span, &message, "nothing differs from itself; change one side");
            }
        }
    }

    /// Effects under two different `when`s may never happen together, and are left alone.
    fn conflicting_updates(&mut self) {
        let updates = &self.uses.updates;
        for (index, later) in updates.iter().enumerate().take(MOST_COMPARED) {
            let conflicts = |earlier: &Update| {
                (earlier.fluent.function, &earlier.fluent.terms)
                    == (later.fluent.function, &later.fluent.terms)
                    && earlier.under.zip(later.under).is_none_or(|(one, other)| one == other)
                    && !commute(earlier.operator, later.operator)
            };
            if updates[..index].iter().any(conflicts) {
                let printer = Printer::new(self.domain, &self.domain.constants);
                let fluent =
                    printer.expression(&Expression::Fluent(later.fluent.clone()), &self.action.scope, &[]);
                let message = format!("`{}` has conflicting effects on {fluent}", self.action.name);
                self.diagnostics.warning(later.span, message, CONFLICT_HINT);
            }
        }
    }

    fn unused_variables(&mut self) {
        for (slot, Variable { name, .. }) in self.action.scope.variables.iter().enumerate() {
            if !self.uses.terms.contains(&Term::Variable(Slot::new(slot))) {
                let kind = if slot < self.action.scope.arity { "parameter" } else { "variable" };
                let message = format!("`{}` never uses its {kind} `{name}`", self.action.name);
                self.diagnostics.warning(
                    name.span,
                    message,
                    "any object will do for it; use it, or remove it",
                );
            }
        }
    }

    fn idle_effect(&mut self) {
        let is_idle = contradiction(&self.action.precondition).is_none()
            && self.uses.updates.is_empty()
            && self.uses.with(Role::Added).all(|each| self.requires(each.atom, true))
            && self.uses.with(Role::Deleted).all(|each| self.requires(each.atom, false));
        if is_idle {
            let hint = "give it an effect that its precondition does not already demand";
            self.diagnostics.warning(
                self.action.name.span,
                format!("`{}` changes nothing", self.action.name),
                hint,
            );
        }
    }

    /// To delete and add a fact that is required is an idiom, which keeps two actions from running at once.
    fn undone_delete(&mut self) {
        for delete in self.uses.with(Role::Deleted).filter(|each| each.is_certain) {
            let is_added =
                self.uses.with(Role::Added).any(|add| add.is_certain && same(add.atom, delete.atom));
            if is_added && !self.requires(delete.atom, true) {
                let message =
                    format!("`{}` both adds and deletes {}", self.action.name, self.show(delete.atom));
                self.diagnostics.warning(delete.span, message, "the add wins; check the arguments of each");
            }
        }
    }

    /// The two differ in one argument. It is no move if a parcel joins its van: then the two arguments
    /// are of different types, or an effect speaks of both. Nor is it if the new argument is what moves, as a
    /// prize does from its chest to a hand that holds the key: then its tie to some third thing is deleted.
    fn is_move(&self, origin: &Atom, target: &Atom) -> bool {
        let mut differences = origin.terms.iter().zip(&target.terms).filter(|(from, to)| from != to);
        let (Some((from, to)), None) = (differences.next(), differences.next()) else { return false };
        let are_alike = match (from, to) {
            (Term::Variable(from), Term::Variable(to)) => {
                let [from, to] = [from, to].map(|slot| self.action.scope.variables[slot.index()].of);
                self.domain.is_subtype(from, to) || self.domain.is_subtype(to, from)
            }
            _ => true,
        };
        let mut effects = self.uses.atoms.iter().filter(|each| each.role != Role::Tested);
        let leaves_a_third = |atom: &Atom| {
            atom.terms.contains(to) && atom.terms.iter().any(|term| !target.terms.contains(term))
        };
        are_alike
            && !self.uses.with(Role::Deleted).any(|each| leaves_a_third(each.atom))
            && !effects.any(|each| each.atom.terms.contains(from) && each.atom.terms.contains(to))
    }

    fn forgotten_delete(&mut self) {
        let needed = required(&self.action.precondition, true);
        for add in self.uses.with(Role::Added).filter(|each| each.is_certain) {
            let is_kin = |atom: &Atom| atom.predicate == add.atom.predicate;
            if self.uses.with(Role::Deleted).any(|each| is_kin(each.atom)) {
                continue;
            }
            if let Some((origin, _)) =
                needed.iter().find(|(atom, _)| is_kin(atom) && self.is_move(atom, add.atom))
                && !self.requires(add.atom, true)
            {
                let (from, to) = (self.show(origin), self.show(add.atom));
                self.diagnostics.warning(
                    add.span,
                    format!("`{}` makes {to} true, and leaves {from} true as well", self.action.name),
                    format!("if this is a move, delete {from} in the effect"),
                );
            }
        }
    }
}
