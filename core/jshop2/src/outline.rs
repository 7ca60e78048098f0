//! The plain atoms that each operator needs, adds and deletes, for whoever wants to draw a problem.

use planarium_base::Span;

use crate::code::{Effect, Goal, Op, Pattern};
use crate::model::{Domain, RuleKind};
use crate::print::Printed;

#[derive(Clone, Debug)]
pub struct Outline {
    pub name: String,
    pub span: Span,
    /// The variables of its head, as they are written. Any other argument there is empty.
    pub parameters: Vec<String>,
    pub needs: Vec<Sketched>,
    pub adds: Vec<Sketched>,
    pub deletes: Vec<Sketched>,
}

/// A predicate, and its arguments as they print. A variable is `?` and a number.
pub type Sketched = (String, Vec<String>);

impl Domain {
    /// In the order of the source. Atoms that an axiom proves, or that hold lists or calls, are left out.
    pub fn operators(&self) -> Vec<Outline> {
        let argument = |pattern: &Pattern| match *pattern {
            Pattern::Constant(term) => Some(Printed(&self.terms, term).to_string()),
            Pattern::Slot(slot) => Some(format!("?{slot}")),
            Pattern::List(..) | Pattern::Call(_) => None,
        };
        let atom = |goal: &Goal| match goal {
            Goal::Written(head) if self.axioms_of(head.name).is_empty() => {
                let arguments = head.arguments.iter().map(argument).collect::<Option<_>>()?;
                Some((self.terms.text(head.name).into(), arguments))
            }
            _ => None,
        };
        let mut outlines = Vec::new();
        for rule in self.rules.iter().filter(|rule| rule.kind == RuleKind::Operator) {
            let (mut needs, mut added, mut deleted) = (Vec::new(), Vec::new(), Vec::new());
            for instruction in &rule.code {
                match &instruction.op {
                    Op::Prove(goal) if instruction.conjunct.is_some() => needs.extend(atom(goal)),
                    Op::Change { adds, effect } => {
                        let goals = match effect {
                            Effect::Fact(goal) => std::slice::from_ref(goal),
                            Effect::Each(_, goals) => goals,
                            Effect::Protection(_) | Effect::List(..) => &[],
                        };
                        if *adds { &mut added } else { &mut deleted }.extend(goals.iter().filter_map(atom));
                    }
                    _ => {}
                }
            }
            let name = self.terms.text(rule.head.name).into();
            let parameter = |pattern: &Pattern| match *pattern {
                Pattern::Slot(slot) => Printed(&self.terms, rule.blank[slot as usize]).to_string(),
                _ => String::new(),
            };
            let (span, parameters) = (rule.head.span, rule.head.arguments.iter().map(parameter).collect());
            outlines.push(Outline { name, span, parameters, needs, adds: added, deletes: deleted });
        }
        outlines
    }
}
