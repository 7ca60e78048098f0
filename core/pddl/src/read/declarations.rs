//! Objects, predicates and functions.

use super::Reader;
use super::sections::Sections;
use super::typed_list::Group;
use crate::model::{Object, Signature, TypeId};
use crate::syntax::Node;
use planarium_base::Hint;
use planarium_base::limits::OBJECTS;

/// A predicate with one of these names could never be used.
const CONNECTIVES: &[&str] = &["and", "or", "not", "imply", "exists", "forall", "when"];

impl<'a> Reader<'a> {
    pub(super) fn declare_objects(&mut self, sections: &Sections<'a>, key: &str) {
        for section in sections.all(key) {
            for group in self.typed_list(section.arguments) {
                // An object whose type is unknown has none, and then fits anywhere.
                let types = group
                    .of
                    .as_ref()
                    .map_or(Some(vec![TypeId::OBJECT]), |of| self.type_members(of))
                    .unwrap_or_default();
                for (at, name) in group.names.iter().enumerate() {
                    self.warn_of_lost_dash(&group, at, &types);
                    self.declare_object(name, &types);
                }
            }
        }
    }

    /// `hall place` and `hall-place` are legal. Unless the list's own type fits, `hall - place` was meant.
    fn warn_of_lost_dash(&mut self, group: &Group, at: usize, types: &[TypeId]) {
        let (name, key) = (&group.names[at], group.names[at].word().unwrap_or_default());
        if group.of.is_some() && at + 1 == group.names.len() {
            return;
        }
        let is_other_type = |key: &str| {
            self.types
                .table
                .find(key)
                .is_some_and(|of| group.of.is_none() || !types.contains(&TypeId::new(of)))
        };
        let (message, meant, new) = match key.rsplit_once('-') {
            _ if at > 0 && is_other_type(key) => (
                format!("`{name}` is a type, but here it declares an object"),
                format!("{} - {name}", group.names[at - 1]),
                format!("- {name}"),
            ),
            Some((object, of)) if of != "object" && is_other_type(of) => {
                let meant = format!("{object} - {of}");
                (format!("`{name}` is one name, which ends in a type"), meant.clone(), meant)
            }
            _ => return,
        };
        let hint = Hint::from(format!("if it is the type, write `{meant}`")).replacing(name.span, &new);
        self.report.warning(name.span, message, hint);
    }

    fn declare_object(&mut self, name: &Node, types: &[TypeId]) {
        let Some(key) = self.report.new_name(name, "an object") else { return };
        let Some(known) = self.objects.find(key) else {
            if self.objects.items.len() == OBJECTS {
                self.report.error(
                    name.span,
                    format!("a problem can have at most {OBJECTS} objects"),
                    "keep fewer",
                );
            }
            self.objects.push(Object { name: name.name(), types: types.into() });
            return;
        };
        let own = &mut self.objects.items[known].types;
        let new: Vec<TypeId> = types.iter().copied().filter(|each| !own.contains(each)).collect();
        let outcome = if new.is_empty() { "it is one object" } else { "it is one object, with both types" };
        own.extend(new);
        let hint = "declare it once; a domain's constants need no repeating in a problem";
        self.report.warning(name.span, format!("`{name}` is declared again; {outcome}"), hint);
    }

    pub(super) fn declare_predicates(&mut self, sections: &Sections<'a>) {
        for node in sections.items(":predicates") {
            if let Some(signature) = self.signature(node, "predicate") {
                self.predicates.push(signature);
            }
        }
    }

    pub(super) fn declare_functions(&mut self, sections: &Sections<'a>) {
        for section in sections.all(":functions") {
            self.needs.add(":action-costs", section.head.span);
            for group in self.typed_list(section.arguments) {
                if let Some(of) = group.of.filter(|of| of.word() != Some("number")) {
                    self.report.refuse::<()>(
                        of.span,
                        "functions whose values are not numbers",
                        "write `- number`, or use a predicate",
                    );
                }
                for node in &group.names {
                    if let Some(signature) = self.signature(node, "function") {
                        self.functions.push(signature);
                    }
                }
            }
        }
    }

    fn signature(&mut self, node: &Node, kind: &str) -> Option<Signature> {
        let form = self.report.form(node, &format!("a {kind}"), "(name ?x - type)")?;
        let key = self.report.new_name(form.head, &format!("a {kind}"))?;
        if CONNECTIVES.contains(&key) {
            let hint = format!("list each {kind} on its own, as `(name ?x - type)`");
            return self.report.fail(form.head.span, format!("`{key}` cannot be the name of a {kind}"), hint);
        }
        // Competition domains repeat a variable here, where its name means nothing.
        let parameters = self.typed_variables(form.arguments);
        if self.functions.has(key) || (kind == "predicate" && self.predicates.has(key)) {
            self.report.twice(kind, form.head);
            return None;
        }
        Some(Signature { name: form.head.name(), parameters })
    }
}
