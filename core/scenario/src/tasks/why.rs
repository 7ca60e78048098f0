//! Puts into words why a problem has no plan.

use planarium_base::Diagnostics;
use planarium_pddl::Printer;
use planarium_pddl::model::{Condition, Domain, Fact, Problem};
use planarium_planner::{Cause, Chain, Explanation};

const MOST_LISTED: usize = 8;

/// Warns at each place that matters. Returns a better reason than the search's own, if there is one.
pub fn tell(
    explanation: &Explanation,
    domain: &Domain,
    problem: &Problem,
    diagnostics: &mut Diagnostics,
) -> Option<&'static str> {
    let printer = Printer::new(domain, &problem.objects);
    let show = |part: &&Condition| printer.condition(part, &problem.scope, &[]);
    let mut reason = None;
    for (part, chain) in &explanation.unreachable {
        reason = Some("a part of the goal can never hold");
        let plain = || "no sequence of actions achieves it, even if nothing is ever undone".into();
        let hint = chain.as_ref().map_or_else(plain, |chain| story(chain, domain, problem));
        diagnostics.warning(part.span, format!("{} can never hold", show(part)), hint);
    }
    for (action, link) in &explanation.idle {
        let name = &domain.actions[action.index()].name;
        let (span, hint) = match link {
            Some(link) => {
                let (step, needs) = (printer.step(&link.step), printer.fact(&link.needs));
                (link.span, format!("for example, {step} needs {needs}, which can never hold"))
            }
            None => (name.span, "check its precondition, its numbers and its parameters' types".into()),
        };
        diagnostics.warning(span, format!("`{name}` can never be taken"), hint);
    }
    let Some(conflict) = &explanation.conflict else { return reason };
    let (parts, all) = (&conflict.parts, problem.goal.conjuncts());
    let named = listed(parts.iter().map(show));
    if let [part] = parts[..] {
        let hint = "look for something that it needs, and that an action on the way deletes or uses up";
        diagnostics.warning(part.span, format!("{named} holds in no state that can be reached"), hint);
    } else if let Some(last) = parts.last().filter(|_| conflict.is_minimal || parts.len() < all.len()) {
        reason = Some("parts of the goal conflict");
        let hint = match conflict.is_minimal {
            true => "leave out any one of these, and the others can be reached",
            false => "fewer of them may conflict too; that was not settled",
        };
        diagnostics.warning(last.span, format!("these goals can never hold together: {named}"), hint);
    }
    if let Some(closest) = &explanation.closest {
        let left = all.iter().filter(|part| closest.met.iter().all(|met| met.span != part.span));
        let (met, left) = (closest.met.len(), listed(left.map(show)));
        let message =
            format!("the best attempt found meets {met} of {} goals, by giving up on {left}", all.len());
        let steps = listed(closest.steps.iter().map(|step| printer.step(step)));
        diagnostics.warning(problem.goal.span, message, format!("its steps are {steps}"));
    }
    reason
}

fn story(chain: &Chain, domain: &Domain, problem: &Problem) -> String {
    let printer = Printer::new(domain, &problem.objects);
    let mut text = String::new();
    for (index, link) in chain.links.iter().enumerate() {
        let (step, needs) = (printer.step(&link.step), printer.fact(&link.needs));
        text += &format!("{step} could add {}, but needs {needs}; ", if index == 0 { "it" } else { "that" });
    }
    let root = printer.fact(&chain.root);
    text + &match chain.cause {
        Cause::NothingAdds => {
            let near = nearest(&chain.root, problem).map(|fact| printer.fact(fact));
            let near = near.map_or(String::new(), |near| format!(", which has {near}"));
            format!("no action adds {root}, and it is not in the initial state{near}")
        }
        Cause::WrongType(action, slot, object) => {
            let action = &domain.actions[action.index()];
            let (variable, object) =
                (&action.scope.variables[slot.index()], &problem.objects[object.index()].name);
            let (name, of) = (&action.name, &domain.types[variable.of.index()].name);
            format!(
                "`{name}` cannot add {root}: `{object}` is not of the type `{of}`, as {} must be",
                variable.name
            )
        }
        Cause::Circle => "that is a circle, and none of these facts is in the initial state".into(),
        Cause::Untraced => format!("no sequence of actions achieves {root}, even if nothing is ever undone"),
    }
}

/// The initial fact of the same predicate that shares the most objects, and then the most places.
fn nearest<'a>(fact: &Fact, problem: &'a Problem) -> Option<&'a Fact> {
    problem.facts.iter().rev().filter(|each| each.predicate == fact.predicate).max_by_key(|each| {
        let shared = fact.arguments.iter().filter(|object| each.arguments.contains(object)).count();
        (shared, fact.arguments.iter().zip(&each.arguments).filter(|(one, other)| one == other).count())
    })
}

fn listed(mut items: impl Iterator<Item = String>) -> String {
    let text = items.by_ref().take(MOST_LISTED).collect::<Vec<_>>().join(" ");
    match items.count() {
        0 => text,
        more => format!("{text} and {more} more"),
    }
}
