//! The options of a task that selects by utility, each with the value of every part of its formula,
//! and the terms that limit it.

use planarium_htn::Scored;
use planarium_pddl::model::{self, Expression, Method, ObjectId, Operator, Score, ScoreKind};
use serde::Serialize;
use ts_rs::TS;

use super::Lexicon;

#[derive(Clone, Debug, Serialize, TS)]
pub struct OptionRow {
    pub text: String,
    pub chosen: bool,
    pub score: Term,
    /// Empty for a score of 1. None for plain arithmetic, in which every term counts.
    pub limits: Option<Vec<LimitingTerm>>,
}

/// A term whose value is the score, or under a `not` is 1 less the score.
#[derive(Clone, Debug, Serialize, TS)]
pub struct LimitingTerm {
    pub text: String,
    /// Such as "is only 0.3".
    pub fault: String,
}

/// A part of a score's formula.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Term {
    pub text: String,
    pub value: f64,
    pub parts: Vec<Term>,
}

pub fn option_row(lexicon: Lexicon, option: &Scored, chosen: bool) -> Option<OptionRow> {
    let method = &lexicon.domain.methods[option.method.index()];
    let score = method.score.as_ref()?;
    let worked = term(lexicon, score, method, &option.bindings, &mut option.terms.iter().copied());
    let limits = (!matches!(score.kind, ScoreKind::Arithmetic(..))).then(|| {
        let mut limits = Vec::new();
        if worked.value != 1.0 {
            find_limits(score, &worked, false, &mut limits, &|part| {
                lexicon.printer().score(part, &method.scope, &option.bindings)
            });
        }
        limits
    });
    Some(OptionRow { text: option_name(lexicon, option), chosen, score: worked, limits })
}

/// The least or the greatest of some parts is one of them, so the score can be followed down to the
/// terms that it came from. Parts that tie are all followed.
fn find_limits(
    score: &Score,
    worked: &Term,
    is_negated: bool,
    limits: &mut Vec<LimitingTerm>,
    print: &dyn Fn(&Score) -> String,
) {
    let fault = match &score.kind {
        ScoreKind::And(parts) | ScoreKind::Or(parts) => {
            for (part, each) in parts.iter().zip(&worked.parts).filter(|(_, it)| it.value == worked.value) {
                find_limits(part, each, is_negated, limits, print);
            }
            return;
        }
        ScoreKind::Not(part) => return find_limits(part, &worked.parts[0], !is_negated, limits, print),
        ScoreKind::Test(_) => format!("is {}", worked.value != 0.0),
        ScoreKind::Value(Expression::Number(_)) => "is a constant".into(),
        _ if is_negated => {
            format!("is {}, which leaves {}", format_score(worked.value), format_score(1.0 - worked.value))
        }
        _ => format!("is only {}", format_score(worked.value)),
    };
    limits.push(LimitingTerm { text: print(score), fault });
}

/// The method, and the objects that it chose for its subtasks.
pub fn option_name(lexicon: Lexicon, option: &Scored) -> String {
    let method = &lexicon.domain.methods[option.method.index()];
    let is_chosen = |slot| {
        let variable = model::Term::Variable(model::Slot::new(slot));
        !method.task_terms.contains(&variable)
            && method.network.subtasks.iter().any(|subtask| subtask.terms.contains(&variable))
    };
    let own =
        option.bindings.iter().enumerate().filter_map(|(slot, object)| object.filter(|_| is_chosen(slot)));
    own.fold(method.name.text.clone(), |text, object| {
        format!("{text} {}", lexicon.objects[object.index()].name)
    })
}

/// `values` are those of the formula's parts, in pre-order.
fn term(
    lexicon: Lexicon,
    score: &Score,
    method: &Method,
    bindings: &[Option<ObjectId>],
    values: &mut dyn Iterator<Item = f64>,
) -> Term {
    let value = values.next().unwrap_or_default();
    let (text, parts): (String, &[Score]) = match &score.kind {
        ScoreKind::Value(_) | ScoreKind::Test(_) => {
            (lexicon.printer().score(score, &method.scope, bindings), &[])
        }
        ScoreKind::And(parts) => ("and: the least of".into(), parts),
        ScoreKind::Or(parts) => ("or: the greatest of".into(), parts),
        ScoreKind::Not(part) => ("not: 1 minus".into(), std::slice::from_ref(part)),
        ScoreKind::Arithmetic(Operator::Add, parts) => ("the sum of".into(), parts),
        ScoreKind::Arithmetic(Operator::Subtract, parts) => ("the difference of".into(), parts),
        ScoreKind::Arithmetic(Operator::Multiply, parts) => ("the product of".into(), parts),
        ScoreKind::Arithmetic(Operator::Divide, parts) => ("the quotient of".into(), parts),
    };
    Term {
        text,
        value,
        parts: parts.iter().map(|part| term(lexicon, part, method, bindings, values)).collect(),
    }
}

/// To three significant digits.
pub fn format_score(score: f64) -> String {
    planarium_pddl::format_number(format!("{score:.2e}").parse().unwrap_or(score))
}
