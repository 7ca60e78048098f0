//! Where a domain's operators and methods are written, and what they can change, for a debugger's breakpoints.

use planarium_base::Span;

use crate::code::{Effect, Goal, Op};
use crate::model::{Domain, RuleKind};

/// An operator or a method.
#[derive(Clone, Debug)]
pub struct Form<'a> {
    pub name: &'a str,
    pub span: Span,
    /// Each with its name, if it has one. An operator has none.
    pub branches: Vec<(Option<&'a str>, Span)>,
}

impl Domain {
    /// In the order of the source.
    pub fn forms(&self) -> impl Iterator<Item = Form<'_>> {
        self.rules.iter().filter(|rule| rule.kind != RuleKind::Axiom).map(|rule| {
            let branches = rule.branches.iter().filter(|_| rule.kind == RuleKind::Method);
            let branches = branches.map(|branch| (branch.name.as_deref(), branch.span)).collect();
            Form { name: self.terms.text(rule.head.name), span: rule.span, branches }
        })
    }

    /// The predicate and the number of arguments of each effect that is written out.
    pub fn changed(&self) -> impl Iterator<Item = (&str, usize)> {
        let goals = self.rules.iter().flat_map(|rule| &rule.code).flat_map(|each| match &each.op {
            Op::Change { effect: Effect::Fact(goal), .. } => std::slice::from_ref(goal),
            Op::Change { effect: Effect::Each(_, goals), .. } => goals,
            _ => &[],
        });
        goals.filter_map(|goal| match goal {
            Goal::Written(head) => Some((self.terms.text(head.name), head.arguments.len())),
            Goal::Held(..) => None,
        })
    }
}
