//! Fixes that add what a definition lacks: a declaration, a parameter or a requirement.

use super::Reader;
use crate::DefinitionKind;
use crate::model::TypeId;
use crate::syntax::{DOMAIN_SECTIONS, Form, Node, PROBLEM_SECTIONS};
use planarium_base::{Edit, Fix};

impl Reader<'_> {
    pub(super) fn require(&self, flag: &str) -> Option<Fix> {
        Some(fix(format!("Add `{flag}`"), self.addition(":requirements", flag)?))
    }

    pub(super) fn add_type_named(&self, name: &Node) -> Option<Fix> {
        let text = new_name(name).filter(|text| text != "number")?;
        Some(fix(format!("Declare the type `{name}`"), self.addition(":types", &text)?))
    }

    pub(super) fn add_object(&self, name: &Node) -> Option<Fix> {
        let key = if self.definition.kind() == DefinitionKind::Domain { ":constants" } else { ":objects" };
        let text = self.typed(&new_name(name)?, self.wanted);
        Some(fix(format!("Declare `{text}`"), self.addition(key, &text)?))
    }

    /// Its parameters take the types of the arguments in this use.
    pub(super) fn add_signature(&self, key: &str, form: Form) -> Option<Fix> {
        let mut text = format!("({}", new_name(form.head)?);
        for (at, argument) in form.arguments.iter().enumerate() {
            let word = argument.word()?;
            let variable = self.variables.find(word).map(|slot| self.variables.get(slot).of);
            let object = || self.objects.items[self.objects.find(word)?].types.first().copied();
            let is_fresh = form.arguments[..at].iter().all(|earlier| earlier.word() != Some(word));
            let name = if variable.is_some() && is_fresh { word.into() } else { format!("?x{}", at + 1) };
            let of = variable.or_else(object).unwrap_or(TypeId::OBJECT);
            // A name without a type would take that of the next.
            let is_typed = self.types.table.items.len() > 1;
            text += &if is_typed { format!(" {name} - {}", self.types.name(of)) } else { format!(" {name}") };
        }
        text.push(')');
        Some(fix(format!("Declare `{text}`"), self.addition(key, &text)?))
    }

    pub(super) fn add_fact(&self, text: &str) -> Option<Fix> {
        Some(fix(format!("Add `{text}`"), self.addition(":init", text)?))
    }

    /// To the action or method that uses it.
    pub(super) fn add_parameter(&self, variable: &Node) -> Option<Fix> {
        let sections = &self.definition.sections;
        let owner = sections.get(sections.partition_point(|each| each.span.end <= variable.span.start))?;
        let parts = owner.arguments_of(":action").or(owner.arguments_of(":method"))?;
        let text = self.typed(&variable.name().text, self.wanted);
        let edit = match parts.iter().skip_while(|part| part.word() != Some(":parameters")).nth(1) {
            None => Edit::after(parts.first()?.span, format!(" :parameters ({text})")),
            Some(list) => match list.list()? {
                [] => Edit::Replace(list.span, format!("({text})")),
                items @ [.., last] if is_safe_after(items, &text) => {
                    Edit::after(last.span, format!(" {text}"))
                }
                [.., last] => Edit::after(last.span, format!(" - object {text}")),
            },
        };
        Some(fix(format!("Add the parameter `{text}`"), edit))
    }

    fn typed(&self, name: &str, of: TypeId) -> String {
        if of == TypeId::OBJECT { name.into() } else { format!("{name} - {}", self.types.name(of)) }
    }

    /// Adds an entry to a section, or the section itself. None if it belongs in another definition.
    fn addition(&self, key: &str, text: &str) -> Option<Edit> {
        let order = match self.definition.kind() {
            DefinitionKind::Domain => DOMAIN_SECTIONS,
            DefinitionKind::Problem => PROBLEM_SECTIONS,
            DefinitionKind::Goals | DefinitionKind::Quests => return None,
        };
        let earlier = &order[..order.iter().position(|each| *each == key)?];
        let sections = || self.definition.sections.iter().filter_map(Node::form);
        let Some(section) = sections().find(|section| section.key == key) else {
            let first = sections().next()?.span.start;
            let before = sections().rfind(|section| earlier.contains(&section.key));
            let (at, under) = before.map_or((first, first), |it| (it.span.end, it.span.start));
            return Some(Edit::Line { at, under, text: format!("({key} {text})") });
        };
        let (Some(first), Some(last)) = (section.arguments.first(), section.arguments.last()) else {
            return Some(Edit::after(section.head.span, format!(" {text}")));
        };
        if !text.contains([' ', '(']) {
            return Some(Edit::after(last.span, format!(" {text}")));
        }
        let is_last = text.starts_with('(') || is_safe_after(section.arguments, text);
        let at = if is_last { last.span.end } else { first.span.start };
        Some(Edit::Line { at, under: first.span.start, text: text.into() })
    }
}

fn fix(title: String, edit: Edit) -> Fix {
    Fix { title, edits: vec![edit] }
}

fn new_name(node: &Node) -> Option<String> {
    node.word()?.starts_with(char::is_alphabetic).then(|| node.name().text)
}

/// Whether the entry can follow a typed list without giving its type to the names before it.
fn is_safe_after(items: &[Node], entry: &str) -> bool {
    !entry.contains(" - ") || matches!(items, [.., dash, _] if dash.word() == Some("-"))
}
