//! `(define (goals ...))`: what an agent in a world wants, and when.

use super::Reader;
use super::sections::Properties;
use super::table::Table;
use crate::model::{Aim, Domain, Goal, Name, Object};
use crate::syntax::{Form, Node};
use crate::{Definition, DefinitionKind};
use planarium_base::Diagnostics;

/// The goals as written. `objects` starts with the domain's constants.
///
/// `None` only if the definition is of another kind. After an error, faulty goals are left out.
pub fn read_goals(
    definition: &Definition,
    domain: &Domain,
    objects: &[Object],
    diagnostics: &mut Diagnostics,
) -> Option<Vec<Goal>> {
    let reader = Reader::of_kind(DefinitionKind::Goals, definition, diagnostics)?;
    Some(reader.within(domain, objects).goals(Some(domain)))
}

impl<'a> Reader<'a> {
    pub(super) fn goals(mut self, domain: Option<&Domain>) -> Vec<Goal> {
        let sections = self.sections(&[":domain", ":requirements", ":goal"]);
        self.domain_reference(&sections, domain);
        self.requirements(&sections);
        if sections.all(":goal").next().is_none() {
            self.report.warning(
                self.definition.name.span,
                "there is no goal, so the agent will do nothing",
                "add `(:goal NAME :achieve CONDITION)`",
            );
        }
        let mut names = Table::default();
        sections.all(":goal").filter_map(|section| self.goal(section, domain, &mut names)).collect()
    }

    fn goal(&mut self, section: Form<'a>, domain: Option<&Domain>, names: &mut Table<Name>) -> Option<Goal> {
        if let [condition] = section.arguments
            && condition.list().is_some()
        {
            return self.report.fail(
                section.head.span,
                "this goal has no name",
                "write `(:goal NAME :achieve CONDITION)`",
            );
        }
        let (name, properties) = self.named(section, &[":priority", ":when", ":achieve", ":perform"]);
        let name = self.unique("goal", name, names);
        let priority = properties.get(":priority").and_then(|node| self.priority(node)).unwrap_or(0);
        let when = self.optional_condition(properties.get(":when"), name.span);
        let aim = self.aim(&name, &properties, domain.map(Domain::is_hierarchical));
        let scope = self.variables.finish();
        Some(Goal { name, span: section.span, priority, scope, when, aim: aim? })
    }

    fn priority(&mut self, node: &Node) -> Option<i32> {
        let priority = node.word().and_then(|word| word.parse().ok());
        priority.or_else(|| {
            self.report.expected("a whole number", node, "write `:priority 2`; the highest is pursued first")
        })
    }

    fn aim(&mut self, name: &Name, properties: &Properties, is_hierarchical: Option<bool>) -> Option<Aim> {
        match (properties.find(":achieve"), properties.find(":perform")) {
            (None, None) => self.report.fail(
                name.span,
                format!("the goal `{name}` does not say what it wants"),
                "add `:achieve CONDITION`, or `:perform (TASK ...)` for a domain with tasks",
            ),
            (Some(_), Some(perform)) => self.report.fail(
                perform.keyword.span,
                "a goal has either `:achieve` or `:perform`",
                "keep only one",
            ),
            (Some(achieve), None) if is_hierarchical == Some(true) => self.report.fail(
                achieve.keyword.span,
                "`:achieve` is for a domain without tasks",
                "name a task with `:perform (TASK ...)`",
            ),
            (None, Some(perform)) if is_hierarchical == Some(false) => self.report.fail(
                perform.keyword.span,
                "`:perform` needs a domain with tasks",
                "say what should hold with `:achieve CONDITION`",
            ),
            (Some(achieve), None) => self.condition(achieve.value?).map(Aim::Achieve),
            (None, Some(perform)) => Some(Aim::Perform(self.sequence(perform.value?))),
        }
    }
}
