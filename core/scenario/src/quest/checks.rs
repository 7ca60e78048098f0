//! Looks up the names in a quests file, and checks that its quests form a hierarchy.

use planarium_base::Diagnostics;
use planarium_base::limits::{PLAYER_MOVES, QUESTS};
use planarium_pddl::model::quests::Quests;
use planarium_pddl::model::{Action, ActionId, Name, ObjectId, Step};

use super::book::{Book, variable};
use crate::problem::pddl::Pddl;
use crate::source::{respell, suggest};

pub fn bind(model: Pddl, written: Quests, diagnostics: &mut Diagnostics) -> Option<Book> {
    let Quests { player, quests, phrases: said } = written;
    if let Some(extra) = quests.get(QUESTS) {
        diagnostics.error(extra.name.span, "there are too many quests", format!("keep to {QUESTS}"));
        return None;
    }
    let domain = model.domain.clone();
    let objects: Vec<_> = model.problem.objects.iter().map(|it| it.name.text.as_str()).collect();
    let player = find(&player, "object", &objects, diagnostics).map(ObjectId::new);
    let names: Vec<_> = domain.actions.iter().map(|it| it.name.text.as_str()).collect();
    let (mut actions, mut stands_for) = (Vec::new(), vec![None; names.len()]);
    for (index, quest) in quests.iter().enumerate() {
        let mut own = Vec::new();
        for action in quest.actions.iter().filter_map(|name| find(name, "action", &names, diagnostics)) {
            own.extend(Some(ActionId::new(action)).filter(|action| !own.contains(action)));
        }
        actions.push(own);
        let name = &quest.name;
        match names.iter().position(|each| each.eq_ignore_ascii_case(&name.text)) {
            Some(action) if domain.actions[action].scope.arity > 0 => {
                let message = format!("the action `{name}` has parameters, so it cannot stand for a quest");
                diagnostics.error(name.span, message, "name constants in its place, or rename the quest");
            }
            Some(action) => stands_for[action] = Some(index),
            None if index == 0 => {}
            None => {
                let hint = planarium_base::nearest(&name.text, names.iter().copied()).map_or_else(
                    || {
                        format!(
                            "add `(:action {name} :effect ...)` to the domain, with what the quest promises"
                        )
                    },
                    |near| format!("did you mean `{near}`?"),
                );
                diagnostics.error(name.span, format!("no action stands for the quest `{name}`"), hint);
            }
        }
    }
    let mut phrases = vec![None; names.len()];
    for (name, phrase) in said {
        let Some(action) = find(&name, "action", &names, diagnostics) else { continue };
        let parameters: Vec<_> =
            domain.actions[action].scope.parameters().iter().map(|it| &*it.name.text).collect();
        for text in phrase.text.split(' ').filter_map(variable) {
            if !parameters.iter().any(|each| each.eq_ignore_ascii_case(text)) {
                let hint = suggest(text, parameters.iter().copied());
                diagnostics.error(phrase.span, format!("there is no parameter `{text}`"), hint);
            }
        }
        phrases[action] = Some(phrase.text);
    }
    let player = player.filter(|_| diagnostics.error_count() == 0)?;
    let mut book = Book { model, player, quests, actions, stands_for, phrases, moves: Vec::new() };
    for (index, action) in domain.actions.iter().enumerate() {
        let name = &action.name;
        if action.scope.arity == 0 && book.stands_for[index].is_none() {
            let hint = format!("add `(:quest {name} ...)`, or give it a first parameter for whoever does it");
            diagnostics.error(name.span, format!("`{name}` has neither a quest nor anyone to do it"), hint);
        } else if add_moves(&mut book, ActionId::new(index), action).is_none() {
            let message = format!("with `{name}`, the player has over {PLAYER_MOVES} moves to choose among");
            diagnostics.error(name.span, message, "give it fewer parameters, or narrower types");
        }
    }
    check_hierarchy(&book, diagnostics);
    (diagnostics.error_count() == 0).then_some(book)
}

fn find(name: &Name, what: &str, known: &[&str], diagnostics: &mut Diagnostics) -> Option<usize> {
    let found = known.iter().position(|each| each.eq_ignore_ascii_case(&name.text));
    if found.is_none() {
        let hint = respell(&name.text, known.iter().copied());
        diagnostics.error(name.span, format!("there is no {what} `{name}`"), hint);
    }
    found
}

/// Every step of an action that has the player first. None if that makes too many.
fn add_moves(book: &mut Book, id: ActionId, action: &Action) -> Option<()> {
    let Pddl { domain, problem, .. } = &book.model;
    let mut rows = vec![Vec::new()];
    for (slot, parameter) in action.scope.parameters().iter().enumerate() {
        let fits = |object: &ObjectId| {
            (slot > 0 || *object == book.player)
                && domain.is_a(&problem.objects[object.index()], parameter.of)
        };
        let objects: Vec<_> = (0..problem.objects.len()).map(ObjectId::new).filter(fits).collect();
        if rows.len().saturating_mul(objects.len()) > PLAYER_MOVES - book.moves.len() {
            return None;
        }
        rows =
            rows.iter().flat_map(|row| objects.iter().map(move |&it| [&row[..], &[it]].concat())).collect();
    }
    let rows = rows.into_iter().filter(|row| !row.is_empty());
    book.moves.extend(rows.map(|arguments| Step { action: id, arguments }));
    Some(())
}

/// The quests that can come to lie under this one.
fn below(book: &Book, quest: usize) -> Vec<bool> {
    let (mut seen, mut open) = (vec![false; book.quests.len()], vec![quest]);
    while let Some(each) = open.pop() {
        let children = book.actions[each].iter().filter_map(|action| book.stands_for[action.index()]);
        open.extend(children.filter(|&child| !std::mem::replace(&mut seen[child], true)));
    }
    seen
}

fn check_hierarchy(book: &Book, diagnostics: &mut Diagnostics) {
    for (index, quest) in book.quests.iter().enumerate() {
        let leads_back = |name: &&Name| {
            let child = book.quests.iter().position(|it| it.name.text.eq_ignore_ascii_case(&name.text));
            child.is_some_and(|child| child <= index && below(book, child)[index])
        };
        if let Some(name) = quest.actions.iter().find(leads_back) {
            let message = format!("with `{name}`, the quest `{}` would be a part of itself", quest.name);
            return diagnostics.error(name.span, message, "remove it from these actions");
        }
    }
    for (quest, _) in book.quests.iter().zip(below(book, 0)).skip(1).filter(|(_, is_used)| !is_used) {
        let hint = "list it in the `:actions` of the first quest, or of one below that";
        diagnostics.warning(quest.name.span, format!("the quest `{}` can never start", quest.name), hint);
    }
}
