//! What an agent knows, as a list and as the problem that it plans for.

use std::fmt::Write;

use planarium_base::descriptor::{Call, WordKind};
use planarium_pddl::format_number;
use planarium_pddl::model::{Aim, ObjectId, Term, TypeId};
use planarium_sfhrp::Behaviour;
use serde::Serialize;
use ts_rs::TS;

use super::{MOST_ROWS, Subject};
use crate::controllers::Controller;
use crate::controllers::deliberative::Mind;
use crate::controllers::deliberative::belief::Belief;
use crate::controllers::deliberative::binding::Cell;
use crate::controllers::deliberative::engine::total_cost;

/// The facts or numbers of one word.
#[derive(Clone, Debug, Serialize, TS)]
pub struct FactGroup {
    pub name: String,
    pub entries: Vec<FactEntry>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct FactEntry {
    /// The arguments, a number's value, and how it has changed.
    pub text: String,
    pub holds: bool,
    /// A true fact or a running action, in a list that has others too.
    pub stands_out: bool,
    /// Since the plan was made.
    pub changed: bool,
}

impl Subject<'_> {
    /// The facts that a behaviour asks about, and the world's plain numbers.
    pub(super) fn conditions(&self, behaviour: &Behaviour) -> Vec<FactGroup> {
        let descriptor = &self.environment.vocabulary().descriptor;
        let numbers = descriptor.words_of(WordKind::Number).filter(|(_, word)| word.parameters.is_empty());
        let numbers: Vec<_> = numbers.map(|(word, _)| Call { word, arguments: Vec::new() }).collect();
        let mut groups: Vec<FactGroup> = Vec::new();
        for call in behaviour.leaves().map(|leaf| leaf.1).take(MOST_ROWS).chain(&numbers) {
            let (name, entry) = (&descriptor.word(call.word).name, self.value(call));
            match groups.iter_mut().find(|group| group.name == *name) {
                Some(group) => group.entries.push(entry),
                None => groups.push(FactGroup { name: name.clone(), entries: vec![entry] }),
            }
        }
        groups
    }

    pub fn problem(&self, controller: &Controller) -> Option<String> {
        let Controller::Deliberative(controller) = controller else { return None };
        let thinking = controller.thinking.as_ref().map(|each| (each.goal, &each.belief, each.since));
        let pursuit = controller.pursuit.as_ref().map(|each| (each.goal, &each.belief, each.made_at));
        Some(match thinking.or(pursuit) {
            Some((goal, belief, tick)) => {
                let heading = format!("; What {} planned from, at tick {tick}.", self.name);
                format!("{heading}\n{}", problem(&controller.mind, goal, belief))
            }
            None => format!(
                "; {} has no plan at tick {}, so there is no problem to show.\n",
                self.title(),
                self.now
            ),
        })
    }
}

/// What holds, and what has stopped holding since `then`.
pub fn changes(mind: &Mind, now: &Belief, then: &Belief) -> Vec<FactGroup> {
    let mut groups: Vec<FactGroup> = Vec::new();
    for (cell, value) in now.cells(&mind.binding) {
        let was = then.value(&mind.binding, cell).unwrap_or(0.0);
        let changed = was != value;
        let (name, arguments) = match cell {
            Cell::Fact(fact) => (&mind.domain.predicates[fact.predicate.index()].name, &fact.arguments),
            Cell::Number(fluent) => (&mind.domain.functions[fluent.function.index()].name, &fluent.arguments),
        };
        let is_fact = matches!(cell, Cell::Fact(_));
        // A number that is 0 for most objects would bury the few that count.
        if value == 0.0 && !changed && (is_fact || !arguments.is_empty()) {
            continue;
        }
        let mut words: Vec<String> =
            arguments.iter().map(|&object| object_name(mind, object).into()).collect();
        match cell {
            Cell::Number(_) => words.push(format_number(value)),
            Cell::Fact(_) if words.is_empty() => words.push("true".into()),
            Cell::Fact(_) => {}
        }
        match cell {
            Cell::Number(_) if changed => words.push(format!("(was {})", format_number(was))),
            Cell::Fact(_) if changed => words.insert(0, if value == 0.0 { "−" } else { "+" }.into()),
            _ => {}
        }
        let entry =
            FactEntry { text: words.join(" "), holds: !is_fact || value != 0.0, stands_out: false, changed };
        match groups.last_mut().filter(|group| group.name == name.text) {
            Some(group) => group.entries.push(entry),
            None => groups.push(FactGroup { name: name.text.clone(), entries: vec![entry] }),
        }
    }
    groups
}

fn object_name(mind: &Mind, object: ObjectId) -> &str {
    &mind.binding.objects[object.index()].name.text
}

/// A file that `planarium solve` takes with the mind's domain.
fn problem(mind: &Mind, goal: usize, belief: &Belief) -> String {
    let (domain, goal, printer) = (&mind.domain, &mind.goals[goal], mind.printer());
    let mut text = format!("(define (problem {})\n  (:domain {})\n  (:objects", goal.name, domain.name);
    let own = &mind.binding.objects[domain.constants.len()..];
    for alike in own.chunk_by(|one, next| one.types == next.types) {
        let of = alike[0].types.first().unwrap_or(&TypeId::OBJECT);
        let names = alike.iter().map(|object| object.name.text.clone());
        text += &wrap(names.chain([format!("- {}", domain.types[of.index()].name)]));
    }
    text += ")\n";
    if let Aim::Perform(network) = &goal.aim {
        let object = |term: &Term| if let Term::Object(object) = *term { Some(object) } else { None };
        let calls = network
            .subtasks
            .iter()
            .map(|task| printer.call(task.callee, &task.terms.iter().filter_map(object).collect::<Vec<_>>()));
        let _ = writeln!(text, "  (:htn :ordered-subtasks (and {}))", calls.collect::<Vec<_>>().join(" "));
    }
    let atoms = |cells: &mut dyn Iterator<Item = (&Cell, f64)>| {
        wrap(cells.filter_map(|(cell, value)| match cell {
            Cell::Fact(_) => (value != 0.0).then(|| mind.print_cell(cell)),
            Cell::Number(_) => Some(format!("(= {} {})", mind.print_cell(cell), format_number(value))),
        }))
    };
    let fixed = atoms(&mut mind.fixed.iter().map(|(cell, value)| (cell, *value)));
    let _ = write!(
        text,
        "  (:init{}\n    ; These never change.{fixed}\n  )",
        atoms(&mut belief.cells(&mind.binding))
    );
    if let Aim::Achieve(condition) = &goal.aim {
        let _ = write!(text, "\n  (:goal {})", printer.condition(condition, &goal.scope, &[]));
        if total_cost(domain).is_some() {
            text += "\n  (:metric minimize (total-cost))";
        }
    }
    text + ")\n"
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
