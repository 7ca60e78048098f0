//! Why a method's precondition holds nowhere that it may be tested.

use planarium_pddl::model::{Condition, ConditionKind, ObjectId};
use planarium_validate::hierarchy::Unmet;

use super::hierarchical::{Line, joined};

impl Line<'_> {
    /// The message and the hint.
    pub(super) fn unmet(&self, unmet: &Unmet) -> (String, String) {
        let Unmet { earliest, latest, waits_for, part, ref open, ref bindings } = *unmet;
        let text = self.printer().condition(part, self.scope(), bindings);
        let wanted = joined(open.iter().map(|&slot| self.variable(slot)), ", ");
        let need = if part.conjuncts().is_empty() {
            format!("it needs objects for {wanted}, and the problem has none that fit")
        } else if !open.is_empty() {
            format!("it needs {text}, which is false for every {wanted}")
        } else if is_constraint(part) {
            format!("it needs {text}, which is false")
        } else {
            // The part mentions no parameter that is unbound, so any object can stand for those.
            let parameters = bindings[..self.scope().arity].iter();
            let arguments: Vec<_> = parameters.map(|bound| bound.unwrap_or(ObjectId::new(0))).collect();
            let (text, why) = self.judge.after(&self.steps[..latest]).explain(part, self.scope(), &arguments);
            format!("it needs {text}, which {why}")
        };
        let owner = self.owner();
        if self.node.is_none() || is_constraint(part) {
            return (format!("{owner} does not allow these arguments"), need);
        }
        let (from, to) = (self.moment(earliest), self.moment(latest));
        let (message, mut hint) = match earliest == latest {
            true => (format!("{owner} does not apply {to}"), need),
            false => (format!("{owner} does not apply {from}, {to}, or in between"), format!("{to} {need}")),
        };
        if let Some(node) = waits_for {
            hint += &format!("; it follows the precondition for {}, which holds no sooner", self.named(node));
        }
        (message, hint)
    }

    fn moment(&self, state: usize) -> String {
        match state {
            0 => "at the start".into(),
            steps => format!("after step {steps}"),
        }
    }
}

/// Whether no step could change it.
fn is_constraint(condition: &Condition) -> bool {
    match &condition.kind {
        ConditionKind::Equal(..) | ConditionKind::IsA(..) => true,
        ConditionKind::Not(inner) => is_constraint(inner),
        ConditionKind::And(parts) | ConditionKind::Or(parts) => parts.iter().all(is_constraint),
        _ => false,
    }
}
