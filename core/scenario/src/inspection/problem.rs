//! An agent's search, written out as the problem that it was asked.
//!
//! Invariant: objects and facts keep the order that they have for the agent, since that breaks a search's ties.

use std::fmt::Write;

use planarium_htn::Remainder;
use planarium_pddl::format_number;
use planarium_pddl::model::{Aim, Callee, ObjectId, Term};

use super::Subject;
use crate::controllers::Controller;
use crate::controllers::deliberative::binding::Cell;
use crate::controllers::deliberative::engine::{Found, total_cost};
use crate::controllers::deliberative::{Mind, Question};

impl Subject<'_> {
    pub fn problem(&self, controller: &Controller) -> Option<String> {
        let Controller::Deliberative(controller) = controller else { return None };
        let lack = || format!("; {} has not searched yet, so there is no problem to show.\n", self.title());
        Some(controller.question().map_or_else(lack, |question| write(question, self.name)))
    }
}

/// A file that `planarium solve` takes with the mind's domain.
pub fn write(Question { mind, tick, goal, belief, paused, .. }: &Question, agent: &str) -> String {
    let (domain, goal, printer) = (&mind.domain, &mind.goals[*goal], mind.printer());
    let mut text = format!("; What {agent} planned from, at tick {tick}.\n");
    let _ = writeln!(text, "(define (problem {})\n  (:domain {})", goal.name, domain.name);
    let _ = writeln!(text, "  (:objects{})", objects(mind));
    match (&goal.aim, paused.as_deref().and_then(Found::tree)) {
        (_, Some(plan)) => text += &remainder(mind, &plan.remainder),
        (Aim::Perform(network), _) => {
            let calls = network.subtasks.iter().map(|task| call(mind, task.callee, &task.terms));
            let _ = writeln!(text, "  (:htn :ordered-subtasks (and{}))", wrap(calls));
        }
        _ => {}
    }
    let atoms = |cells: &mut dyn Iterator<Item = (&Cell, f64)>| {
        wrap(cells.filter_map(|(cell, value)| match cell {
            Cell::Fact(_) => (value != 0.0).then(|| mind.print_cell(cell)),
            Cell::Number(_) => Some(format!("(= {} {})", mind.print_cell(cell), exactly(value))),
        }))
    };
    text += "  (:init";
    text += &atoms(&mut belief.cells(&mind.binding));
    let fixed = atoms(&mut mind.fixed.iter().map(|(cell, value)| (cell, *value)));
    if !fixed.is_empty() {
        let _ = write!(text, "\n    ; These never change.{fixed}");
    }
    text += ")";
    if let Aim::Achieve(condition) = &goal.aim {
        let _ = write!(text, "\n  (:goal {})", printer.condition(condition, &goal.scope, &[]));
        if total_cost(domain).is_some() {
            text += "\n  (:metric minimize (total-cost))";
        }
    }
    text + ")\n"
}

/// A rounded score could tie where the agent's did not.
fn exactly(value: f64) -> String {
    Some(format_number(value)).filter(|short| short.parse() == Ok(value)).unwrap_or_else(|| value.to_string())
}

/// One with several types is declared once for each.
fn objects(mind: &Mind) -> String {
    let (domain, mut text) = (&mind.domain, String::new());
    let (constants, own) = mind.binding.objects.split_at(domain.constants.len());
    for alike in own.chunk_by(|one, next| one.types == next.types) {
        let names = || alike.iter().map(|object| object.name.text.clone());
        let types = alike[0].types.iter().map(|of| domain.types[of.index()].name.text.as_str());
        for of in types.chain(alike[0].types.is_empty().then_some("object")) {
            text += &wrap(names().chain([format!("- {of}")]));
        }
    }
    // The world may know a constant to be more than the domain says.
    for (bound, declared) in constants.iter().zip(&domain.constants) {
        for of in &bound.types[declared.types.len()..] {
            let _ = write!(text, "\n    {} - {}", bound.name, domain.types[of.index()].name);
        }
    }
    text
}

fn name(mind: &Mind, object: ObjectId) -> &str {
    &mind.binding.objects[object.index()].name.text
}

fn call(mind: &Mind, callee: Callee, terms: &[Term]) -> String {
    let mut text = mind.printer().call(callee, &[]);
    text.pop();
    for term in terms {
        let _ = match *term {
            Term::Object(object) => write!(text, " {}", name(mind, object)),
            Term::Variable(slot) => write!(text, " ?v{}", slot.0),
        };
    }
    text + ")"
}

/// The tasks that a plan left until after its pause.
fn remainder(mind: &Mind, Remainder { tasks, open }: &Remainder) -> String {
    let calls = wrap(tasks.iter().map(|task| call(mind, task.callee, &task.terms)));
    let mut text = String::from("  ; What was left of the plan at its pause.\n  (:htn");
    if open.is_empty() {
        return format!("{text} :ordered-subtasks (and{calls}))\n");
    }
    let _ = write!(text, " :parameters ({})", wrap((0..open.len()).map(|slot| format!("?v{slot}"))));
    let _ = write!(text, "\n   :ordered-subtasks (and{calls})\n   :constraints (and");
    for (slot, allowed) in open.iter().enumerate() {
        let barred = (0..mind.binding.objects.len()).map(ObjectId::new).filter(|it| !allowed.contains(it));
        text += &wrap(barred.map(|object| format!("(not (= ?v{slot} {}))", name(mind, object))));
    }
    text + "))\n"
}

/// Indented lines, each after a line end.
fn wrap(items: impl Iterator<Item = String>) -> String {
    const WIDTH: usize = 44;
    let (mut text, mut column) = (String::new(), WIDTH);
    for item in items {
        let fits = column + item.len() < WIDTH;
        column = if fits { column + 1 } else { 0 } + item.len();
        text += if fits { " " } else { "\n    " };
        text += &item;
    }
    text
}
