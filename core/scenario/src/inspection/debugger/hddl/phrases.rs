//! The model's parts in the user's words, each written once for the ids that it is made of.

use planarium_base::Span;
use planarium_htn::{Entry, Reason};
use planarium_pddl::Printer;
use planarium_pddl::model::{MethodId, ObjectId, Scope, Slot, Term};

use super::{Bindings, Scribe};
use crate::inspection::Names;
use crate::inspection::debugger::tree::{Cell, Label, Phrase};

/// The first number of a phrase's key.
#[derive(Clone, Copy)]
pub enum Key {
    Name,
    Object,
    Bindings,
    Step,
    Verb,
    Text,
    Reason,
    Relation,
    Arguments,
}

pub fn key(kind: Key, first: u32, bindings: Bindings) -> impl Iterator<Item = u32> {
    [kind as u32, first].into_iter().chain(bindings.iter().map(|object| object.map_or(u32::MAX, |id| id.0)))
}

impl Scribe<'_> {
    pub fn change(&mut self, entry: Entry, came: bool) {
        let Names { domain, objects } = &self.given.names;
        let (relation, name, arguments, value) = match entry {
            Entry::Fact(id, arguments) => (2 * id.0, &domain.predicates[id.index()].name, arguments, None),
            Entry::Number(id, arguments, value) => {
                (2 * id.0 + 1, &domain.functions[id.index()].name, arguments, Some(value))
            }
        };
        if let Entry::Number(id, _, total) = entry
            && self.given.minimises == Some(Some(id))
        {
            self.trace.set_cost(total);
        }
        let phrases = &mut self.trace.phrases;
        let name = phrases.keyed(key(Key::Relation, relation, &[]), None, || name.text.clone());
        let arguments = phrases.keyed(
            key(Key::Arguments, relation, &[]).chain(arguments.iter().map(|id| id.0)),
            None,
            || arguments.iter().map(|id| &*objects[id.index()].name.text).collect::<Vec<_>>().join(" "),
        );
        self.trace
            .change(Cell { name, arguments, is_number: value.is_some() }, came.then(|| value.unwrap_or(1.0)));
    }

    /// With the bound variables that the task does not show already.
    pub fn label(&mut self, id: MethodId, bindings: Bindings) -> Label {
        let Names { domain, objects } = &self.given.names;
        let method = &domain.methods[id.index()];
        let write = || {
            let bound = method.scope.parameters().iter().zip(bindings).enumerate();
            let own =
                bound.filter(|&(slot, _)| !method.task_terms.contains(&Term::Variable(Slot::new(slot))));
            let pairs = own.filter_map(|(_, (variable, &object))| {
                Some(format!("{} = {}", variable.name, objects[object?.index()].name))
            });
            pairs.collect::<Vec<_>>().join(", ")
        };
        let bindings = self.trace.phrases.keyed(key(Key::Bindings, id.0, bindings), None, write);
        Label { name: self.name(&method.name.text, method.span), bindings }
    }

    pub fn reason(&mut self, reason: Reason, span: Span, scope: &Scope, bindings: Bindings) -> Phrase {
        let printer = Printer::new(&self.given.names.domain, &self.given.names.objects);
        self.trace.phrases.keyed(key(Key::Reason, 0, bindings), Some(span), || match reason {
            Reason::Conjunct(part) => format!("it needs {}", printer.condition(part, scope, bindings)),
            Reason::Arguments => "the arguments do not fit".into(),
            Reason::Undefined(_) => "it reads a number without a value, or divides by zero".into(),
        })
    }

    pub fn name(&mut self, text: &str, span: Span) -> Phrase {
        self.trace.phrases.keyed([Key::Name as u32], Some(span), || text.into())
    }

    pub fn object(&mut self, id: ObjectId) -> Phrase {
        self.trace.phrases.keyed(key(Key::Object, id.0, &[]), None, || {
            self.given.names.objects[id.index()].name.text.clone()
        })
    }

    pub fn objects(&mut self, bindings: Bindings) -> Vec<Option<Phrase>> {
        bindings.iter().map(|object| object.map(|id| self.object(id))).collect()
    }
}
