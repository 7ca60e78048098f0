use super::refuse;
use planarium_base::Diagnostics;
use planarium_pddl::model::{Atom, Condition, ConditionKind, Term};

#[derive(Clone, Copy)]
pub(crate) enum Test<'a> {
    Atom(&'a Atom),
    Equal(Term, Term),
}

/// One part of a conjunction: a test, and the answer it must give.
#[derive(Clone, Copy)]
pub(crate) struct Conjunct<'a> {
    pub test: Test<'a>,
    pub is_positive: bool,
    pub source: &'a Condition,
}

/// The conjuncts that are literals. The others are reported.
pub(super) fn literals<'a>(condition: &'a Condition, diagnostics: &mut Diagnostics) -> Vec<Conjunct<'a>> {
    condition.conjuncts().into_iter().filter_map(|part| literal(part, diagnostics)).collect()
}

/// The conjuncts that are literals without variables. The others are reported.
pub(crate) fn ground_literals<'a>(goal: &'a Condition, diagnostics: &mut Diagnostics) -> Vec<Conjunct<'a>> {
    let mut literals = literals(goal, diagnostics);
    literals.retain(|literal| {
        let is_object = |term: &Term| matches!(term, Term::Object(_));
        let is_ground = match literal.test {
            Test::Atom(atom) => atom.terms.iter().all(is_object),
            Test::Equal(left, right) => is_object(&left) && is_object(&right),
        };
        if !is_ground {
            refuse(literal.source.span, "variables in a goal", "name an object instead", diagnostics);
        }
        is_ground
    });
    literals
}

fn literal<'a>(source: &'a Condition, diagnostics: &mut Diagnostics) -> Option<Conjunct<'a>> {
    const SPLIT: &str = "write one action for each alternative; in a goal, let each of them add a new fact, \
                         and ask for that fact";
    let (mut inner, mut is_positive) = (source, true);
    let (features, hint) = loop {
        match &inner.kind {
            ConditionKind::Atom(atom) => {
                return Some(Conjunct { test: Test::Atom(atom), is_positive, source });
            }
            &ConditionKind::Equal(left, right) => {
                return Some(Conjunct { test: Test::Equal(left, right), is_positive, source });
            }
            ConditionKind::Not(negated) => (inner, is_positive) = (negated, !is_positive),
            ConditionKind::And(parts) if parts.len() == 1 => inner = &parts[0],
            ConditionKind::And(_) => break ("negated conjunctions (`not` around `and`)", SPLIT),
            ConditionKind::Or(_) => break ("disjunctions (`or`)", SPLIT),
            ConditionKind::Imply(..) => break ("implications (`imply`)", SPLIT),
            ConditionKind::Exists(..) => {
                break ("existential quantifiers (`exists`)", "make the variable a parameter of an action");
            }
            ConditionKind::Forall(..) => {
                break ("universal quantifiers (`forall`)", "write the condition out for each object");
            }
            ConditionKind::Compare(..) => {
                break ("numeric conditions", "use objects for the amounts, with a fact like `(next n1 n2)`");
            }
            ConditionKind::IsA(..) => {
                break ("type tests (`sortof`)", "give the parameter that type instead");
            }
        }
    };
    refuse(inner.span, features, hint, diagnostics);
    None
}
