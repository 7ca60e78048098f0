use super::sections::Properties;
use super::table::{self, Table};
use super::variables::Variables;
use super::{Reader, effect};
use crate::model::{Acting, Action, Domain, Name};
use crate::syntax::{DOMAIN_SECTIONS, Form, Node};
use crate::{Definition, DefinitionKind};
use planarium_base::Diagnostics;

/// `None` only if the definition is not a domain. After an error, faulty parts are left out.
pub fn read_domain(definition: &Definition, diagnostics: &mut Diagnostics) -> Option<Domain> {
    Some(Reader::of_kind(DefinitionKind::Domain, definition, diagnostics)?.domain())
}

impl<'a> Reader<'a> {
    pub(super) fn domain(mut self) -> Domain {
        let sections = self.sections(DOMAIN_SECTIONS);
        let flags = self.requirements(&sections);
        self.declare_types(&sections);
        self.declare_objects(&sections, ":constants");
        self.declare_predicates(&sections);
        self.declare_functions(&sections);
        let rules = self.rules(&sections);
        let mut names = Table::default();
        let actions: Vec<_> =
            sections.all(":action").map(|section| self.action(section, &mut names)).collect();
        let mut tasks: Vec<_> = sections.all(":task").map(|section| self.task(section, &mut names)).collect();
        self.callees = table::callees(&actions, &tasks);
        let methods = self.methods(&sections, &mut tasks);
        self.warn_of_missing_flags(&flags);
        Domain {
            name: self.definition.name.clone(),
            types: self.types.table.items,
            constants: self.objects.items,
            predicates: self.predicates.items,
            functions: self.functions.items,
            rules,
            actions,
            tasks,
            methods,
        }
    }

    fn action(&mut self, section: Form<'a>, names: &mut Table<Name>) -> Action {
        let keys =
            [":parameters", ":precondition", ":effect", ":while", ":planning-effect", ":expected-effect"];
        let (name, properties) = self.named(section, &keys);
        let name = self.unique("action", name, names);
        self.open_scope(&properties);
        let mut precondition = self.optional_condition(properties.get(":precondition"), name.span);
        let mut effect = properties
            .get(":effect")
            .and_then(|node| self.effect(node))
            .unwrap_or(effect::nothing(name.span));
        let acting = Acting {
            invariant: self.invariant(&properties, &mut precondition),
            effects: self.effect_kinds(&properties, &mut effect),
        };
        Action { name, span: section.span, scope: self.variables.finish(), precondition, effect, acting }
    }

    pub(super) fn open_scope(&mut self, properties: &Properties) {
        self.variables = Variables::new(self.parameters(properties.get(":parameters")));
        self.variables.is_incomplete =
            properties.find(":parameters").is_some_and(|list| list.value.and_then(Node::list).is_none());
    }

    pub(super) fn unique(&mut self, kind: &str, name: &Node, names: &mut Table<Name>) -> Name {
        // In an operator file, namesakes are the alternatives of one action.
        if self.definition.outline.is_none()
            && !name.starts_with(':')
            && name.word().is_some_and(|key| names.has(key))
        {
            self.report.twice(kind, name);
        }
        names.push(name.name());
        name.name()
    }
}
