//! Reads operators, methods and axioms.

use std::mem::take;
use std::sync::Arc;

use planarium_base::{Diagnostics, Hint};
use planarium_pddl::sexpr::{Form, Node};

use super::network::is_task_name;
use super::variables::Role;
use super::{Mention, Reader, slips, suggest};
use crate::code::{Head, Op, Pattern};
use crate::functions::Functions;
use crate::model::{Branch, Domain, Rule, RuleKind};
use crate::syntax::{Definition, RULE_KEYS, is_symbol};
use crate::term::Terms;

pub fn read_domain(
    definition: &Definition,
    functions: &Functions,
    diagnostics: &mut Diagnostics,
) -> Arc<Domain> {
    let mut terms = Terms::default();
    let mut reader = Reader::new(&mut terms, functions, diagnostics);
    let nodes = definition.parts.get(1..).unwrap_or_default();
    let rules: Vec<Rule> = nodes.iter().filter_map(|node| reader.rule(node)).collect();
    let mut notes = reader.notes;
    notes.is_whole = definition.is_whole && rules.len() == nodes.len();
    let (mut achievers, mut axioms) = (vec![Vec::new(); terms.count()], vec![Vec::new(); terms.count()]);
    for (id, rule) in (0..).zip(&rules) {
        let table = if rule.kind == RuleKind::Axiom { &mut axioms } else { &mut achievers };
        table[rule.head.name.index()].push(id);
    }
    let name = definition.parts.first().and_then(Node::word).unwrap_or_default().into();
    let domain = Domain { name, terms, functions: functions.clone(), rules, achievers, axioms, notes };
    // JSHOP2 accepts a subtask that nothing achieves, and one of its own examples has one.
    for task in domain.rules.iter().flat_map(Rule::networks).flat_map(|network| network.tasks()) {
        if let Some((message, hint)) = slips::unachievable(task, &domain, &domain.terms) {
            diagnostics.warning(task.span, message + ", so this branch always fails", hint);
        }
    }
    Arc::new(domain)
}

impl Reader<'_> {
    fn rule(&mut self, node: &Node) -> Option<Rule> {
        let (kind, shape) = match node.form().map(|form| form.key) {
            Some(":operator") => {
                (RuleKind::Operator, "(:operator (!NAME ?x) PRECONDITION DELETES ADDS COST)")
            }
            Some(":method") => (RuleKind::Method, "(:method (NAME ?x) PRECONDITION TASKS ...)"),
            Some(":-") => (RuleKind::Axiom, "(:- (PREDICATE ?x) CONDITION ...)"),
            key => {
                let otherwise =
                    "start it with `(:operator`, `(:method` or `(:-`, or look for a `)` too many before it";
                self.expected(
                    "an operator, a method or an axiom",
                    node,
                    suggest(key.unwrap_or_default(), RULE_KEYS, otherwise),
                );
                return None;
            }
        };
        (self.blank, self.known, self.code) = <_>::default();
        self.spare_slot();
        let form = node.form()?;
        let Some(head) = form.arguments.first().and_then(Node::form).filter(|head| is_task_name(head.key))
        else {
            self.expected(
                "a head in parentheses",
                form.arguments.first().unwrap_or(form.head),
                format!("write `{shape}`"),
            );
            return None;
        };
        let (head, parts) = (self.rule_head(head, kind)?, &form.arguments[1..]);
        let branches = match (kind, parts) {
            (RuleKind::Operator, [precondition, deletes, adds, cost @ ..]) if cost.len() < 2 => {
                self.operator(precondition, [deletes, adds], cost.first(), &head);
                vec![Branch { name: None, span: head.span }]
            }
            (RuleKind::Operator, _) | (_, []) => {
                let wanted = if kind == RuleKind::Operator {
                    "a precondition, a delete list, an add list and perhaps a cost"
                } else {
                    "a branch"
                };
                let message = format!("`{}` needs {wanted} after its head", self.terms.text(head.name));
                self.diagnostics.error(
                    head.span,
                    message,
                    format!("write `{shape}`, with `()` for an empty part"),
                );
                Vec::new()
            }
            _ => self.branches(parts, kind),
        };
        self.emit(Op::Fail);
        let (blank, code) = (take(&mut self.blank), take(&mut self.code));
        Some(Rule { kind, span: node.span, head, blank, code, branches })
    }

    fn rule_head(&mut self, form: Form<'_>, kind: RuleKind) -> Option<Head> {
        let (message, name) = match (kind == RuleKind::Operator, form.key.starts_with('!')) {
            (true, false) => ("an operator's name must start with `!`", format!("!{}", form.key)),
            (false, true) => {
                ("only an operator's name may start with `!`", form.key.trim_start_matches('!').into())
            }
            _ => {
                let head = self.head(form, Role::Head);
                if kind == RuleKind::Axiom {
                    self.notes.made.push(Mention {
                        name: head.name,
                        arity: head.arguments.len(),
                        span: head.span,
                    });
                }
                return Some(head);
            }
        };
        self.diagnostics.error(form.head.span, message, Hint::write(form.head.span, &name));
        None
    }

    fn operator(
        &mut self,
        precondition: &Node,
        [deletes, adds]: [&Node; 2],
        cost: Option<&Node>,
        head: &Head,
    ) {
        let branch = self.emit(Op::Branch { number: 0, otherwise: 0 });
        self.precondition(precondition, true);
        self.emit(Op::Commit);
        self.effects(deletes, false);
        self.effects(adds, true);
        let errors = self.diagnostics.error_count();
        let pattern = match cost {
            Some(cost) => self.term(cost, Role::Cost),
            None => Pattern::Constant(self.terms.number(1.0)),
        };
        let is_no_number = match pattern {
            Pattern::Constant(term) => self.terms.as_number(term).is_none(),
            _ => matches!(pattern, Pattern::List(..)),
        };
        if let Some(cost) = cost.filter(|_| is_no_number && errors == self.diagnostics.error_count()) {
            self.expected("a cost", cost, "after the add list comes a number, a variable or a `call`");
        }
        self.emit(Op::Pay { cost: pattern, span: cost.map_or(head.span, |cost| cost.span) });
        self.land(branch);
    }

    fn branches(&mut self, mut parts: &[Node], kind: RuleKind) -> Vec<Branch> {
        let (mut branches, known) = (Vec::<Branch>::new(), self.known.len());
        let is_method = kind == RuleKind::Method;
        while let Some(first) = parts.first() {
            let is_name = |node: &Node| node.word().is_some_and(is_symbol);
            let name = is_name(first).then(|| first.name().text);
            let start = usize::from(name.is_some());
            let end = start + 1 + usize::from(is_method);
            let Some(body) = parts.get(start..end).filter(|body| !body.iter().any(is_name)) else {
                let wanted = if is_method { "a precondition and a task list" } else { "a condition" };
                self.diagnostics.error(
                    first.span,
                    format!("this branch needs {wanted}"),
                    "write `()` for an empty part",
                );
                break;
            };
            if name.is_some() && branches.iter().any(|earlier| earlier.name == name) {
                let hint = "rename one, so that the debugger can tell them apart";
                self.diagnostics.warning(
                    first.span,
                    format!("an earlier branch is also named `{first}`"),
                    hint,
                );
            }
            let number = branches.len() as u32;
            let opening = self.emit(Op::Branch { number, otherwise: 0 });
            self.precondition(&body[0], is_method);
            let op = match body.get(1) {
                Some(tasks) => Op::Decompose { number, network: self.network(tasks, Role::Subtask) },
                None => Op::Return,
            };
            self.emit(op);
            self.land(opening);
            self.known.truncate(known);
            branches.push(Branch { name, span: first.span.to(parts[end - 1].span) });
            parts = &parts[end..];
        }
        branches
    }
}
