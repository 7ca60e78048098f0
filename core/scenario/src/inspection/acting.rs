//! What the `:acting` extension adds to the rows of a plan.

use planarium_htn::Node;
use planarium_pddl::model::*;

use super::Lexicon;
use crate::controllers::deliberative::binding::Cell;
use crate::controllers::deliberative::{Mind, Pursuit};

/// Such as "while (sees-thief)", or "expects (lit gate)".
pub fn clauses(lexicon: Lexicon, node: &Node) -> Vec<String> {
    let (scope, objects, invariant, effects) = match (node.decomposition(), node.callee) {
        (Some(how), _) => {
            let method = &lexicon.domain.methods[how.method.index()];
            (&method.scope, &how.bindings, &method.invariant, None)
        }
        (None, Callee::Action(action)) => {
            let Action { scope, acting, .. } = &lexicon.domain.actions[action.index()];
            (scope, &node.arguments, &acting.invariant, acting.effects.as_deref())
        }
        (None, Callee::Task(_)) => return Vec::new(),
    };
    let words = Words { lexicon, scope, bindings: objects.iter().copied().map(Some).collect() };
    let effects = effects.into_iter().flat_map(|it| [("assumes", &it.planning), ("expects", &it.expected)]);
    let effects = effects.map(|(verb, effect)| (verb, words.effect(effect))).filter(|it| !it.1.is_empty());
    let invariant = invariant.iter().map(|condition| ("while", words.condition(condition)));
    invariant.chain(effects).map(|(word, formula)| format!("{word} {formula}")).collect()
}

pub fn assumed(mind: &Mind, pursuit: &Pursuit) -> Vec<String> {
    let word = |(cell, &value): (&Cell, &f64)| match cell {
        Cell::Fact(_) if value != 0.0 => mind.print_cell(cell),
        Cell::Fact(_) => format!("(not {})", mind.print_cell(cell)),
        Cell::Number(_) => format!("(= {} {})", mind.print_cell(cell), cell.word(value)),
    };
    pursuit.assumed.iter().take(super::MOST_ROWS).map(word).collect()
}

struct Words<'a> {
    lexicon: Lexicon<'a>,
    scope: &'a Scope,
    bindings: Vec<Option<ObjectId>>,
}

impl Words<'_> {
    fn condition(&self, condition: &Condition) -> String {
        self.lexicon.printer().condition(condition, self.scope, &self.bindings)
    }

    fn effect(&self, effect: &Effect) -> String {
        let fact = |atom: &Atom| {
            self.condition(&Condition { kind: ConditionKind::Atom(atom.clone()), span: effect.span })
        };
        let number = |expression: &Expression| {
            self.lexicon.printer().expression(expression, self.scope, &self.bindings)
        };
        match &effect.kind {
            EffectKind::Add(atom) => fact(atom),
            EffectKind::Delete(atom) => format!("(not {})", fact(atom)),
            EffectKind::Assign(fluent, value) => {
                format!("{} := {}", number(&Expression::Fluent(fluent.clone())), number(value))
            }
            EffectKind::Update(operator, fluent, by) => {
                format!(
                    "{} {}= {}",
                    number(&Expression::Fluent(fluent.clone())),
                    operator.symbol(),
                    number(by)
                )
            }
            EffectKind::And(parts) => {
                parts.iter().map(|part| self.effect(part)).collect::<Vec<_>>().join(" ")
            }
            EffectKind::When(condition, inner) => {
                format!("(when {} {})", self.condition(condition), self.effect(inner))
            }
            EffectKind::Forall(_, inner) => format!("every {}", self.effect(inner)),
        }
    }
}
