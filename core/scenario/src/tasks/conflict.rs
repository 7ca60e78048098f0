//! Warns of a step whose effects on one number conflict. Its arguments and its state may be what makes them
//! meet, so the domain alone does not always show it.

use planarium_base::Diagnostics;
use planarium_pddl::model::{Domain, Effect, EffectKind, Operator, Problem, Step};
use planarium_pddl::{CONFLICT_HINT, Printer};
use planarium_validate::{Effort, Interpreter, first_conflict};

/// A warning is not worth a long wait.
const MOST_CHOICES: u64 = 100_000;

pub fn warn_of_conflict(domain: &Domain, problem: &Problem, steps: &[Step], diagnostics: &mut Diagnostics) {
    let effort =
        Effort { interpreter: Interpreter { domain, objects: &problem.objects }, most: MOST_CHOICES };
    if !domain.actions.iter().any(|action| overwrites(&action.effect))
        || domain.actions.iter().any(|action| effort.excess_in_action(action).is_some())
        || effort.excess_in_rules().is_some()
    {
        return;
    }
    let Some((index, fluent, span)) = first_conflict(domain, problem, steps) else { return };
    if diagnostics.clone().into_sorted().iter().all(|said| said.span != span || said.hint != CONFLICT_HINT) {
        let printer = Printer::new(domain, &problem.objects);
        let (step, fluent) = (printer.step(&steps[index]), printer.fluent(&fluent));
        let message = format!("step {}, {step}, has conflicting effects on {fluent}", index + 1);
        diagnostics.warning(span, message, CONFLICT_HINT);
    }
}

/// Increases and decreases alone never conflict.
fn overwrites(effect: &Effect) -> bool {
    match &effect.kind {
        EffectKind::Assign(..) | EffectKind::Update(Operator::Multiply | Operator::Divide, ..) => true,
        EffectKind::And(parts) => parts.iter().any(overwrites),
        EffectKind::When(_, inner) | EffectKind::Forall(_, inner) => overwrites(inner),
        _ => false,
    }
}
