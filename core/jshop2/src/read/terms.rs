//! Reads terms, calls and atoms.

use planarium_pddl::sexpr::{Form, Node};

use super::variables::Role;
use super::{Mention, Reader, suggest};
use crate::code::{Call, Function, Goal, Head, Op, Pattern};
use crate::standard::{STANDARD, Standard};
use crate::syntax::is_symbol;
use crate::term::Term;

const NIL: Pattern = Pattern::Constant(Term::NIL);

impl Reader<'_> {
    pub(super) fn term(&mut self, node: &Node, role: Role) -> Pattern {
        let Some(word) = node.word() else { return self.list(node, role) };
        let is_numeral =
            word.trim_start_matches(['+', '-', '.']).starts_with(|first: char| first.is_ascii_digit());
        match word.parse() {
            Ok(value) if is_numeral => Pattern::Constant(self.terms.number(value)),
            _ if word == "nil" => NIL,
            _ if word.starts_with('?') => Pattern::Slot(self.variable(node, role)),
            _ if is_symbol(word) => Pattern::Constant(self.terms.name(word)),
            _ => {
                let hint = match word {
                    "." => "a dot stands before the last item of a list, as in `(?first . ?rest)`".into(),
                    _ if STANDARD.iter().any(|(name, _)| *name == word) => {
                        format!("write `(call {word} ...)`")
                    }
                    _ => "a name starts with a letter, and goes on with letters, digits, `-` and `_`"
                        .to_string(),
                };
                self.expected("a name, a number, a variable or a list", node, hint);
                NIL
            }
        }
    }

    fn list(&mut self, node: &Node, role: Role) -> Pattern {
        if let Some(form) = node.form().filter(|form| form.key == "call") {
            let call = self.call(form, role);
            if role != Role::Condition {
                return call;
            }
            // Evaluated once, and not for each fact that the atom is matched against.
            let slot = self.spare_slot();
            self.emit(Op::Assign { slot, value: call, overrides: true });
            return Pattern::Slot(slot);
        }
        let (nodes, tail) = match node.list().unwrap_or_default() {
            [nodes @ .., dot, tail] if dot.word() == Some(".") && !nodes.is_empty() => (nodes, Some(tail)),
            nodes => (nodes, None),
        };
        let mut items: Vec<Pattern> = nodes.iter().map(|item| self.term(item, role)).collect();
        if let Some(&Pattern::Constant(first)) = items.first() {
            self.notes.listed.push(first);
        }
        let mut tail = tail.map_or(NIL, |tail| self.term(tail, role));
        while let (Some(&Pattern::Constant(last)), &Pattern::Constant(rest)) = (items.last(), &tail) {
            tail = Pattern::Constant(self.terms.pair(last, rest));
            items.pop();
        }
        if items.is_empty() { tail } else { Pattern::List(items, Box::new(tail)) }
    }

    pub(super) fn call(&mut self, form: Form<'_>, role: Role) -> Pattern {
        let Some((name, arguments)) = form.arguments.split_first().filter(|(name, _)| name.word().is_some())
        else {
            self.diagnostics.error(form.span, "`call` needs the name of a function", "write `(call + ?x 1)`");
            return NIL;
        };
        let role = if role == Role::Fact { role } else { Role::Called };
        let arguments: Vec<_> = arguments.iter().map(|each| (self.term(each, role), each.span)).collect();
        let (word, hosted) = (name.word().unwrap_or_default(), &self.functions.functions);
        let standard = STANDARD
            .iter()
            .find(|(name, _)| *name == word)
            .map(|&(_, function)| Function::Standard(function));
        let host = || hosted.iter().rposition(|(name, _)| name.to_lowercase() == word).map(Function::Host);
        let Some(function) = standard.or_else(host) else {
            let all = hosted.iter().map(|(name, _)| name.as_str()).chain(STANDARD.map(|(name, _)| name));
            let hint =
                "the standard ones are `+ - * / ^ < <= > >= = != member`; a host program can define more";
            self.diagnostics.error(
                name.span,
                format!("there is no function `{name}`"),
                suggest(word, all, hint),
            );
            return NIL;
        };
        match (function, arguments.len()) {
            (Function::Standard(Standard::Member), 0 | 1) => {
                self.diagnostics.error(
                    form.span,
                    "`member` takes an item and a list",
                    "write `(call member ?x (a b))`",
                );
            }
            (Function::Standard(_), 0) => {
                self.diagnostics.error(
                    form.span,
                    format!("`{name}` has no arguments"),
                    format!("write `(call {name} ?x 1)`"),
                );
            }
            (Function::Standard(Standard::Subtract), 1) => {
                let hint = "to negate a number, write `(call - 0 ?x)`";
                self.diagnostics.warning(form.span, "`-` with one argument returns it unchanged", hint);
                return Pattern::Call(Box::new(Call { function, arguments, span: form.span }));
            }
            _ => return Pattern::Call(Box::new(Call { function, arguments, span: form.span })),
        }
        NIL
    }

    pub(super) fn head(&mut self, form: Form<'_>, role: Role) -> Head {
        let arguments = form.arguments.iter().map(|each| self.term(each, role)).collect();
        Head { name: self.terms.name(form.key), arguments, span: form.span }
    }

    /// An atom, or a variable that stands for one.
    pub(super) fn goal(&mut self, node: &Node, role: Role) -> Option<Goal> {
        if node.starts_with('?') {
            self.notes.adds_anything |= role == Role::Added;
            return Some(Goal::Held(self.variable(node, role), node.span));
        }
        let head = self.atom(node, role)?;
        let mention = Mention { name: head.name, arity: head.arguments.len(), span: head.span };
        match role {
            Role::Condition => self.notes.asked.push((mention, self.is_negated)),
            Role::Added => self.notes.made.push(mention),
            _ => {}
        }
        Some(Goal::Written(head))
    }

    pub(super) fn atom(&mut self, node: &Node, role: Role) -> Option<Head> {
        let hint = match node.form() {
            Some(Form { key: "not", .. }) if role == Role::Fact => "whatever is not listed is false".into(),
            Some(Form { key: "not", .. }) => {
                "an operator makes a fact false by listing it in its delete list".into()
            }
            Some(Form { key: key @ ("and" | "or" | "imply" | "forall" | "assign" | "call"), .. }) => {
                format!("`{key}` cannot stand here; list the atoms one after another")
            }
            Some(form) if is_symbol(form.key) => return Some(self.head(form, role)),
            Some(form) if STANDARD.iter().any(|(name, _)| *name == form.key) => {
                format!("write `(call {} ...)`", form.key)
            }
            Some(form) if form.key.starts_with('!') => {
                "only an operator's name starts with `!`; is a list missing before this?".into()
            }
            _ => {
                "an atom is a predicate and its arguments in parentheses, such as `(at ?x home)`".to_string()
            }
        };
        self.expected("an atom", node, hint);
        None
    }
}
