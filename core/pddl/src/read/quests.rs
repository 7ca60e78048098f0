//! `(define (quests ...))`: a player, quests that each have the goals written after them, and phrases.

use super::Reader;
use super::sections::Properties;
use super::table::Table;
use crate::model::quests::{Outcome, Quest, Quests};
use crate::model::{Domain, Name, Object};
use crate::syntax::{Form, Node};
use crate::{Definition, DefinitionKind};
use planarium_base::Diagnostics;

/// `None` only after an error. `objects` starts with the domain's constants.
pub fn read_quests(
    definition: &Definition,
    domain: &Domain,
    objects: &[Object],
    diagnostics: &mut Diagnostics,
) -> Option<Quests> {
    let reader = Reader::of_kind(DefinitionKind::Quests, definition, diagnostics)?;
    let quests = of(reader.within(domain, objects), Some(domain));
    quests.filter(|_| diagnostics.error_count() == 0)
}

#[inline(never)] // A kit can leave it out.
pub(super) fn of(mut reader: Reader, domain: Option<&Domain>) -> Option<Quests> {
    let sections = reader.sections(&[":domain", ":requirements", ":player", ":quest", ":goal", ":phrase"]);
    reader.domain_reference(&sections, domain);
    reader.requirements(&sections);
    let mut names = Table::default();
    let mut quests: Vec<_> = sections.all(":quest").map(|it| reader.quest(it, &mut names)).collect();
    let (mut names, mut has_goal) = (Table::default(), vec![false; quests.len()]);
    for section in sections.all(":goal") {
        let goal = reader.outcome(section, &mut names);
        let Some(above) = quests.iter().rposition(|quest| quest.span < section.span) else {
            let hint = "write it after the `(:quest ...)` that it belongs to";
            reader.report.error(section.head.span, "this goal belongs to no quest", hint);
            continue;
        };
        has_goal[above] = true;
        quests[above].goals.extend(goal);
    }
    for (Quest { name, .. }, _) in quests.iter().zip(has_goal).filter(|(_, has_goal)| !has_goal) {
        let hint = "write `(:goal NAME :achieve CONDITION)` after it";
        reader.report.error(name.span, format!("the quest `{name}` has no goal"), hint);
    }
    let phrases = sections.all(":phrase").filter_map(|section| reader.phrase(section)).collect();
    let place = reader.definition.name.span;
    if quests.is_empty() {
        return reader.report.fail(place, "there is no quest", "add `(:quest NAME :actions (ACTION ...))`");
    }
    let Some(player) = sections.single(":player", &mut reader.report) else {
        return reader.report.fail(place, "there is no player", "name an object with `(:player NAME)`");
    };
    let [player] = reader.report.operands(player, "(:player NAME)")?;
    Some(Quests { player: player.name(), quests, phrases })
}

impl<'a> Reader<'a> {
    fn quest(&mut self, section: Form<'a>, names: &mut Table<Name>) -> Quest {
        let (name, properties) = self.named(section, &[":title", ":actions", ":failure"]);
        let name = self.unique("quest", name, names);
        let hint = "list what it may plan with, as in `:actions (walk take)`";
        let actions = match properties.find(":actions") {
            None => self.report.fail(name.span, format!("the quest `{name}` has no actions"), hint),
            Some(property) => property
                .value
                .and_then(|node| node.list().or_else(|| self.report.expected("a list", node, hint))),
        };
        Quest {
            span: section.span,
            title: self.text_of(&properties, ":title").unwrap_or_else(|| name.text.replace('-', " ")),
            actions: actions.unwrap_or_default().iter().map(Node::name).collect(),
            goals: Vec::new(),
            failure: self.text_of(&properties, ":failure"),
            name,
        }
    }

    fn outcome(&mut self, section: Form<'a>, names: &mut Table<Name>) -> Option<Outcome> {
        let (name, properties) = self.named(section, &[":title", ":achieve", ":log"]);
        let name = self.unique("goal", name, names);
        let Some(achieve) = properties.find(":achieve") else {
            let message = format!("the goal `{name}` does not say what it wants");
            return self.report.fail(name.span, message, "add `:achieve CONDITION`");
        };
        let (condition, scope) = (self.condition(achieve.value?), self.variables.finish());
        let title = self.text_of(&properties, ":title").unwrap_or_else(|| name.text.replace('-', " "));
        let log = self.text_of(&properties, ":log");
        Some(Outcome { name, span: section.span, title, scope, condition: condition?, log })
    }

    fn phrase(&mut self, section: Form) -> Option<(Name, Name)> {
        let [action, text] = self.report.operands(section, r#"(:phrase walk "go to the ?to")"#)?;
        Some((action.name(), Name { text: self.text(text)?, span: text.span }))
    }

    fn text_of(&mut self, properties: &Properties, key: &str) -> Option<String> {
        self.text(properties.get(key)?)
    }

    fn text(&mut self, node: &Node) -> Option<String> {
        let text = node.name().text.strip_prefix('"').map(String::from);
        text.or_else(|| self.report.expected("a text", node, r#"put it in quotes, as in "Find the key""#))
    }
}
