//! A predicate, function or task applied to terms: the name, the number of terms, and their types.

use super::typing::Typing;
use super::{Reader, every};
use crate::DefinitionKind;
use crate::model::{Atom, Fluent, FunctionId, ObjectId, PredicateId, Signature, Subtask, Term, TypeId};
use crate::syntax::{Form, Node};
use planarium_base::Hint;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Head {
    Predicate,
    Function,
    Callee,
}

impl Head {
    fn with_article(self) -> &'static str {
        match self {
            Self::Predicate => "a predicate",
            Self::Function => "a numeric function",
            Self::Callee => "an action or task",
        }
    }
}

impl Reader<'_> {
    /// `keywords` are those that could stand in place of the predicate.
    pub(super) fn atom(&mut self, form: Form, keywords: &[&'static str]) -> Option<Atom> {
        let (index, terms) = self.application(Head::Predicate, form, keywords)?;
        Some(Atom { predicate: PredicateId::new(index), terms })
    }

    /// A function without parameters may be written without parentheses.
    pub(super) fn fluent(&mut self, node: &Node) -> Option<Fluent> {
        let form =
            match node.word() {
                Some(key) if key.starts_with(char::is_alphabetic) => {
                    Form { span: node.span, head: node, key, arguments: &[] }
                }
                Some(_) => return self.report.expected(
                    "a numeric function",
                    node,
                    "variables stand for objects; a number that varies is a function, as in `(fuel ?car)`",
                ),
                None => self.report.form(node, "a numeric function", "(fuel ?car)")?,
            };
        match form.key {
            _ if self.functions.has(form.key) => {}
            "total-time" => {
                let hint = "it is the number of steps in the plan; to count them here, declare a function";
                return self.report.fail(form.span, "only a metric can read `(total-time)`", hint);
            }
            "is-violated" => {
                return self.report.refuse(form.span, "preferences", "remove it from the metric");
            }
            _ => {}
        }
        let (index, terms) = self.application(Head::Function, form, &[])?;
        Some(Fluent { function: FunctionId::new(index), terms })
    }

    pub(super) fn call(&mut self, node: &Node) -> Option<Subtask> {
        let form = self.report.form(node, "a task", "(deliver ?parcel)")?;
        let (index, terms) = self.application(Head::Callee, form, &[])?;
        Some(Subtask { callee: self.callees.items[index].0, terms, span: node.span, pause: None })
    }

    pub(super) fn term(&mut self, node: &Node) -> Option<Term> {
        let Some(key) = node.word() else {
            return self.report.expected(
                "an object or a variable",
                node,
                "arguments have no parentheses; check for a missing `)` before this",
            );
        };
        if key.starts_with('?') {
            return self.variable(node, key).map(Term::Variable);
        }
        if let Some(index) = self.objects.find(key) {
            return Some(Term::Object(ObjectId::new(index)));
        }
        if self.variables.find(&format!("?{key}")).is_some() {
            return self.report.fail(
                node.span,
                format!("the variable `{node}` lacks its question mark"),
                Hint::write(node.span, &format!("?{node}")),
            );
        }
        if self.types.table.has(key) {
            return self.report.fail(
                node.span,
                format!("`{node}` is a type, not an object"),
                "name an object of that type, or use a variable",
            );
        }
        if node.number().is_some() && !self.report.lacks_domain {
            let hint = "an argument is an object; keep numbers in `(:functions ...)`";
            return self.report.fail(node.span, format!("the number `{node}` cannot be an argument"), hint);
        }
        let (kind, hint) = match self.definition.kind() {
            DefinitionKind::Domain => (
                "constant",
                "declare it in `(:constants ...)`, or make it a parameter; a domain cannot see a problem's objects",
            ),
            DefinitionKind::Problem => ("object", "declare it in `(:objects ...)`"),
            DefinitionKind::Quests => {
                ("object", "name an object of the problem, or a constant of the domain")
            }
            DefinitionKind::Goals => ("object", "name an object of the world, or a constant of the domain"),
        };
        let declaration = self.add_object(node);
        self.report.unknown(kind, node, self.objects.names(), hint, declaration);
        None
    }

    fn find_head(&self, head: Head, key: &str) -> Option<usize> {
        match head {
            Head::Predicate => self.predicates.find(key),
            Head::Function => self.functions.find(key),
            Head::Callee => self.callees.find(key),
        }
    }

    fn signature_at(&self, head: Head, index: usize) -> &Signature {
        match head {
            Head::Predicate => &self.predicates.items[index],
            Head::Function => &self.functions.items[index],
            Head::Callee => &self.callees.items[index].1,
        }
    }

    fn application(
        &mut self,
        head: Head,
        form: Form,
        keywords: &[&'static str],
    ) -> Option<(usize, Vec<Term>)> {
        let index = self.find_head(head, form.key);
        if index.is_none() {
            self.report_head(head, form, keywords);
            // After a misspelt keyword come lists, and after a misplaced function a number.
            if form.arguments.iter().any(|argument| argument.list().is_some() || argument.number().is_some())
            {
                return None;
            }
        }
        if let Some(dash) = form.arguments.iter().find(|argument| argument.word() == Some("-")) {
            return self.report.fail(
                dash.span,
                "a type cannot be given here",
                "types are written only where a name is declared; remove the dash and the type",
            );
        }
        let mut at = 0;
        let terms = every(form.arguments, |argument| {
            let parameter = index.and_then(|index| self.signature_at(head, index).parameters.get(at));
            (self.wanted, at) = (parameter.map_or(TypeId::OBJECT, |it| it.of), at + 1);
            self.term(argument)
        });
        self.wanted = TypeId::OBJECT;
        // Borrowed field by field, since the report is written to meanwhile.
        let signature = match head {
            Head::Predicate => &self.predicates.items[index?],
            Head::Function => &self.functions.items[index?],
            Head::Callee => &self.callees.items[index?].1,
        };
        let terms = terms?;
        let typing = Typing { types: &self.types, objects: &self.objects, variables: &self.variables };
        typing.check(signature, form, &terms, &mut self.report)?;
        Some((index?, terms))
    }

    fn report_head(&mut self, head: Head, form: Form, keywords: &[&'static str]) {
        let name = form.head;
        let other = [Head::Predicate, Head::Function, Head::Callee]
            .into_iter()
            .find(|&other| self.find_head(other, form.key).is_some());
        if let Some(other) = other {
            let hint = match (other, head) {
                (Head::Function, Head::Predicate) => format!(
                    "compare it, as in `(> ({name} ...) 0)`; give it a value with `=` in `:init`, or `assign` in an effect"
                ),
                (Head::Predicate, Head::Function) => {
                    "a predicate is true or false; declare numbers in `(:functions ...)`".into()
                }
                (Head::Callee, _) => {
                    "conditions and effects speak of facts; use a fact that it makes true".into()
                }
                _ => "name an action or a task; a fact belongs in a condition".into(),
            };
            return self.report.error(
                name.span,
                format!("`{name}` is {}, not {}", other.with_article(), head.with_article()),
                hint,
            );
        }
        if name.starts_with('?') {
            return self.report.error(
                name.span,
                format!("expected {}, found the variable `{name}`", head.with_article()),
                "the name comes first, as in `(on ?x ?y)`",
            );
        }
        match head {
            Head::Predicate => self.report.unknown(
                "predicate",
                name,
                self.predicates.names().chain(keywords.iter().copied()),
                "declare it in the domain's `(:predicates ...)`",
                self.add_signature(":predicates", form),
            ),
            Head::Function => self.report.unknown(
                "function",
                name,
                self.functions.names(),
                "declare it in the domain's `(:functions ...)`",
                self.add_signature(":functions", form),
            ),
            Head::Callee => self.report.unknown(
                "task",
                name,
                self.callees.names(),
                "declare it in the domain with `(:task ...)` or `(:action ...)`",
                None,
            ),
        }
    }
}
