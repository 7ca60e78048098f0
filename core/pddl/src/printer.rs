//! Writes parts of a model back as PDDL, in the user's own spelling.

use crate::model::{
    Callee, Condition, ConditionKind, Domain, Expression, Fact, GroundFluent, Name, Object, ObjectId,
    PredicateId, Scope, Score, ScoreKind, Slot, Step, Term, TypeId,
};
use crate::textbook::sole_object;
use std::fmt::Display;

/// A whole number or a decimal of up to 15 digits is written in full. Any other is rounded to 12.
pub fn format_number(value: f64) -> String {
    let to = |places: usize| format!("{value:.places$e}").parse().unwrap_or(value);
    let rounded = if value.fract() == 0.0 || to(14) == value { value } else { to(11) };
    // Adding zero turns −0 into 0.
    (rounded + 0.0).to_string()
}

fn list(head: impl Display, parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().fold(format!("({head}"), |text, part| text + " " + &part) + ")"
}

/// In a formula, a variable that `bindings` binds is shown as its object, and any other by its name.
#[derive(Clone, Copy)]
pub struct Printer<'a> {
    domain: &'a Domain,
    objects: &'a [Object],
}

impl<'a> Printer<'a> {
    pub fn new(domain: &'a Domain, objects: &'a [Object]) -> Self {
        Self { domain, objects }
    }

    pub fn fact(&self, fact: &Fact) -> String {
        self.atom(
            fact.predicate,
            &mut fact.arguments.iter().map(|&object| self.term(Term::Object(object), &Scope::default(), &[])),
        )
    }

    /// The object that a condition fixes an argument to, as `Action(Eat(Cake)` does in the textbook's notation.
    pub fn fixed_object(&self, condition: &Condition) -> Option<&'a str> {
        let ConditionKind::Atom(atom) = &condition.kind else { return None };
        sole_object(self.domain, &self.domain.predicates[atom.predicate.index()])
    }

    pub fn fluent(&self, fluent: &GroundFluent) -> String {
        self.ground(&self.domain.functions[fluent.function.index()].name, &fluent.arguments)
    }

    pub fn step(&self, step: &Step) -> String {
        self.call(Callee::Action(step.action), &step.arguments)
    }

    pub fn call(&self, callee: Callee, arguments: &[ObjectId]) -> String {
        let name = match callee {
            Callee::Action(action) => &self.domain.actions[action.index()].name,
            Callee::Task(task) => &self.domain.tasks[task.index()].name,
        };
        self.ground(name, arguments)
    }

    pub fn condition(&self, condition: &Condition, scope: &Scope, bindings: &[Option<ObjectId>]) -> String {
        let part = |part: &Condition| self.condition(part, scope, bindings);
        let term = |term: &Term| self.term(*term, scope, bindings);
        match &condition.kind {
            ConditionKind::Atom(atom) => self.atom(atom.predicate, &mut atom.terms.iter().map(term)),
            ConditionKind::Equal(left, right) => list("=", [left, right].map(term)),
            ConditionKind::IsA(subject, of) => {
                format!("(sortof {} - {})", term(subject), self.domain.types[of.index()].name)
            }
            ConditionKind::Compare(comparison, left, right) => {
                list(comparison.symbol(), [left, right].map(|side| self.expression(side, scope, bindings)))
            }
            ConditionKind::Not(inner) => list("not", [part(inner)]),
            ConditionKind::And(parts) => list("and", parts.iter().map(part)),
            ConditionKind::Or(parts) => list("or", parts.iter().map(part)),
            ConditionKind::Imply(premise, conclusion) => list("imply", [part(premise), part(conclusion)]),
            ConditionKind::Exists(slots, body) => {
                list("exists", self.quantified(slots, body, scope, bindings))
            }
            ConditionKind::Forall(slots, body) => {
                list("forall", self.quantified(slots, body, scope, bindings))
            }
        }
    }

    pub fn expression(
        &self,
        expression: &Expression,
        scope: &Scope,
        bindings: &[Option<ObjectId>],
    ) -> String {
        match expression {
            Expression::Number(value) => format_number(*value),
            Expression::TotalTime => "(total-time)".into(),
            Expression::Fluent(fluent) => list(
                &self.domain.functions[fluent.function.index()].name,
                fluent.terms.iter().map(|&term| self.term(term, scope, bindings)),
            ),
            Expression::Arithmetic(operator, operands) => {
                list(operator.symbol(), operands.iter().map(|each| self.expression(each, scope, bindings)))
            }
        }
    }

    pub fn score(&self, score: &Score, scope: &Scope, bindings: &[Option<ObjectId>]) -> String {
        let part = |part: &Score| self.score(part, scope, bindings);
        match &score.kind {
            ScoreKind::Value(expression) => self.expression(expression, scope, bindings),
            ScoreKind::Test(condition) => self.condition(condition, scope, bindings),
            ScoreKind::And(parts) => list("and", parts.iter().map(part)),
            ScoreKind::Or(parts) => list("or", parts.iter().map(part)),
            ScoreKind::Not(inner) => list("not", [part(inner)]),
            ScoreKind::Arithmetic(operator, parts) => list(operator.symbol(), parts.iter().map(part)),
        }
    }

    fn atom(&self, predicate: PredicateId, arguments: &mut dyn Iterator<Item = String>) -> String {
        let predicate = &self.domain.predicates[predicate.index()];
        match sole_object(self.domain, predicate) {
            Some(object) => list("=", arguments.chain([object.into()])),
            None => list(&predicate.name, arguments),
        }
    }

    fn ground(&self, name: &Name, arguments: &[ObjectId]) -> String {
        list(name, arguments.iter().map(|object| self.objects[object.index()].name.text.clone()))
    }

    fn term(&self, term: Term, scope: &Scope, bindings: &[Option<ObjectId>]) -> String {
        let name = match term {
            Term::Object(object) => &self.objects[object.index()].name,
            Term::Variable(slot) => match bindings.get(slot.index()) {
                Some(Some(object)) => &self.objects[object.index()].name,
                _ => &scope.variables[slot.index()].name,
            },
        };
        name.text.clone()
    }

    /// A quantifier's own variables stay variables, whatever an evaluator left in their slots.
    fn quantified(
        &self,
        slots: &[Slot],
        body: &Condition,
        scope: &Scope,
        bindings: &[Option<ObjectId>],
    ) -> [String; 2] {
        let mut inner = bindings.to_vec();
        inner.resize(scope.variables.len(), None);
        let variables: Vec<_> = slots.iter().map(|slot| &scope.variables[slot.index()]).collect();
        slots.iter().for_each(|slot| inner[slot.index()] = None);
        let is_typed = variables.iter().any(|variable| variable.of != TypeId::OBJECT);
        let declared = variables.iter().map(|variable| match is_typed {
            true => format!("{} - {}", variable.name, self.domain.types[variable.of.index()].name),
            false => variable.name.text.clone(),
        });
        [format!("({})", declared.collect::<Vec<_>>().join(" ")), self.condition(body, scope, &inner)]
    }
}
