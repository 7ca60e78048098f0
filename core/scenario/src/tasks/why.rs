//! Puts into words why a problem has no plan.

use planarium_base::{Diagnostics, Span};
use planarium_pddl::model::{Condition, Domain, Fact, Problem};
use planarium_pddl::{Printer, format_number};
use planarium_planner::{Cause, Chain, Explanation, Need};

const MOST_LISTED: usize = 8;
/// A hint goes on to a new line, where it can, to stay within this many bytes.
const WIDTH: usize = 80;

/// Warns at each place that matters, unless a warning of a slip has said as much.
/// Returns a better reason than the search's own, if there is one.
pub fn tell(
    explanation: &Explanation,
    domain: &Domain,
    problem: &Problem,
    diagnostics: &mut Diagnostics,
) -> Option<&'static str> {
    let printer = Printer::new(domain, &problem.objects);
    let show = |part: &&Condition| printer.condition(part, &problem.scope, &[]);
    let (mut reason, slips) = (None, diagnostics.clone().into_sorted());
    let is_told =
        |span: Span| slips.iter().any(|slip| slip.span == span && slip.message.starts_with("nothing "));
    for (part, chain) in &explanation.unreachable {
        reason = Some("a part of the goal can never hold");
        if is_told(part.span) && chain.as_ref().is_none_or(|chain| chain.links.is_empty()) {
            continue;
        }
        let plain = || "no sequence of actions achieves it, even if nothing is ever undone".into();
        let hint = chain.as_ref().map_or_else(plain, |chain| story(chain, &show(part), domain, problem));
        diagnostics.warning(part.span, format!("{} can never hold", show(part)), hint);
    }
    for (action, link) in &explanation.idle {
        let name = &domain.actions[action.index()].name;
        let message = format!("`{name}` can never be taken");
        let (span, hint) = match link {
            Some(link) => {
                let (step, needs) = (printer.step(&link.step), needed(&link.needs, printer));
                let never =
                    if matches!(link.needs, Need::Value(_)) { "never has one" } else { "can never hold" };
                (
                    link.span,
                    wrapped([format!("for example, {step} needs {needs},"), format!("which {never}")]),
                )
            }
            None => (name.span, "check its precondition, its numbers and its parameters' types".into()),
        };
        if !is_told(span) && slips.iter().all(|slip| !slip.message.ends_with(&message)) {
            diagnostics.warning(span, message, hint);
        }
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
        let steps = shortened(closest.steps.iter().map(|step| printer.step(step)));
        diagnostics.warning(
            problem.goal.span,
            message,
            wrapped(["its steps are".into()].into_iter().chain(steps)),
        );
    }
    reason
}

fn needed(need: &Need, printer: Printer) -> String {
    let (text, is_wanted) = match need {
        Need::Value(fluent) => return format!("a value for {}", printer.fluent(fluent)),
        Need::Fact(fact, truth) => (printer.fact(fact), *truth),
        Need::Test(test) => (printer.condition(test.condition, test.scope, &test.bindings), test.is_wanted),
    };
    if is_wanted { text } else { format!("(not {text})") }
}

/// A line for each link, and then the cause.
fn story(chain: &Chain, goal: &str, domain: &Domain, problem: &Problem) -> String {
    let printer = Printer::new(domain, &problem.objects);
    let (mut lines, mut need) = (Vec::new(), &chain.goal);
    if needed(need, printer) != goal {
        lines.push(format!("it needs {};", needed(need, printer)));
    }
    for link in &chain.links {
        let what = if lines.is_empty() { "it" } else { "that" };
        let deed = match need {
            Need::Fact(_, true) => format!("add {what}"),
            Need::Fact(fact, false) => format!("delete {}", printer.fact(fact)),
            Need::Value(_) => "assign one".into(),
            Need::Test(_) => format!("bring {what} nearer"),
        };
        need = &link.needs;
        let (step, needs) = (printer.step(&link.step), needed(need, printer));
        lines.push(wrapped([format!("{step} could {deed},"), format!("but needs {needs};")]));
    }
    lines.push(wrapped(ending(chain, domain, problem)));
    lines.join("\n")
}

fn ending(chain: &Chain, domain: &Domain, problem: &Problem) -> Vec<String> {
    let printer = Printer::new(domain, &problem.objects);
    let root = needed(chain.root(), printer);
    match (chain.cause, chain.root()) {
        (Cause::NothingMeets(_), Need::Fact(fact, true)) => {
            let near = nearest(fact, problem).map(|near| format!("which has {}", printer.fact(near)));
            let absent =
                format!("and it is not in the initial state{}", if near.is_some() { "," } else { "" });
            [format!("no action adds {root},"), absent].into_iter().chain(near).collect()
        }
        (Cause::NothingMeets(_), Need::Fact(fact, false)) => {
            vec![
                format!("{} is in the initial state,", printer.fact(fact)),
                "and no action deletes it".into(),
            ]
        }
        (Cause::NothingMeets(_), Need::Value(fluent)) => {
            let absent = format!("{} has no value in the initial state,", printer.fluent(fluent));
            vec![absent, "and no action assigns it one".into()]
        }
        (Cause::NothingMeets(Some((left, right))), Need::Test(_)) => {
            let start =
                format!("at the start that compares {} with {},", format_number(left), format_number(right));
            vec![start, "and no action moves them the right way".into()]
        }
        (Cause::WrongType(action, slot, object), need) => {
            let action = &domain.actions[action.index()];
            let (variable, object) =
                (&action.scope.variables[slot.index()], &problem.objects[object.index()].name);
            let (name, of) = (&action.name, &domain.types[variable.of.index()].name);
            let verb = if matches!(need, Need::Fact(_, true)) { "add" } else { "achieve" };
            let misfit = format!("`{object}` is not of the type `{of}`, as {} must be", variable.name);
            vec![format!("`{name}` cannot {verb} {root}:"), misfit]
        }
        (Cause::Circle, _) => vec!["that is a circle, and none of these holds at the start".into()],
        (Cause::NothingMeets(None) | Cause::Untraced, _) => {
            vec![format!("no sequence of actions achieves {root},"), "even if nothing is ever undone".into()]
        }
    }
}

/// The initial fact of the same predicate that shares the most objects, and then the most places.
fn nearest<'a>(fact: &Fact, problem: &'a Problem) -> Option<&'a Fact> {
    problem.facts.iter().rev().filter(|each| each.predicate == fact.predicate).max_by_key(|each| {
        let shared = fact.arguments.iter().filter(|object| each.arguments.contains(object)).count();
        (shared, fact.arguments.iter().zip(&each.arguments).filter(|(one, other)| one == other).count())
    })
}

fn listed(items: impl Iterator<Item = String>) -> String {
    shortened(items).join(" ")
}

fn shortened(mut items: impl Iterator<Item = String>) -> Vec<String> {
    let mut first: Vec<String> = items.by_ref().take(MOST_LISTED).collect();
    first.extend(Some(items.count()).filter(|&more| more > 0).map(|more| format!("and {more} more")));
    first
}

/// Joins phrases, and breaks lines only between them.
fn wrapped(phrases: impl IntoIterator<Item = String>) -> String {
    let joined = phrases.into_iter().reduce(|text, phrase| {
        let line = text.rsplit('\n').next().unwrap_or_default();
        let gap = if line.len() + phrase.len() < WIDTH { ' ' } else { '\n' };
        format!("{text}{gap}{phrase}")
    });
    joined.unwrap_or_default()
}
