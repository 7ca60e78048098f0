//! The lifted model in the form that grounding wants. Whatever the planner does not take is refused here,
//! by name and at its place, so that grounding and search meet no surprises.

mod costs;
mod formulas;
mod numbers;
mod patterns;
mod schema;

pub(crate) use costs::Objective;
pub(crate) use formulas::{Formula, FormulaId, Formulas, Needs};
pub(crate) use numbers::{Usage, for_each_fluent};
pub(crate) use patterns::{Pattern, Relations, instantiate, object};
pub(crate) use schema::Schema;

use crate::task::plain_literal;
use formulas::Translator;
use planarium_base::{Diagnostics, Span};
use planarium_pddl::model::{Condition, Domain, PredicateId, Problem, Scope, Slot, Term};

#[derive(Clone, Debug)]
pub(crate) struct Program {
    pub formulas: Formulas,
    pub schemas: Vec<Schema>,
    pub actions: Vec<ActionFormulas>,
    /// For each predicate, the disjunction of its rules if it is derived.
    pub definitions: Vec<Option<FormulaId>>,
    /// The conjuncts of goals that are more than a literal, each with its place.
    pub goals: Vec<(Span, FormulaId)>,
    /// The most variables in one scope.
    pub width: usize,
    /// For each function.
    pub usages: Vec<Usage>,
    pub objective: Objective,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct ActionFormulas {
    pub precondition: FormulaId,
    pub effect: FormulaId,
    /// The units charged for building one operator, besides its quantifiers.
    pub size: usize,
}

impl Program {
    /// `goals` are besides the problem's own.
    pub fn new(
        domain: &Domain,
        problem: &Problem,
        goals: &[(Scope, Condition)],
        diagnostics: &mut Diagnostics,
    ) -> Self {
        if domain.is_hierarchical() || problem.network.is_some() {
            let hint = "give this to the HTN planner, or keep only the actions and a `:goal`";
            let span = domain.tasks.first().map_or(problem.name.span, |task| task.name.span);
            refuse(span, "hierarchical tasks", hint, diagnostics);
        }
        let (mut formulas, mut schemas) = (Formulas::default(), Vec::new());
        let actions =
            (0..domain.actions.len()).map(|index| action(domain, index, &mut formulas, &mut schemas));
        let actions = actions.collect();
        let predicates = (0..domain.predicates.len()).map(PredicateId::new);
        let definitions: Vec<_> =
            predicates.map(|each| definition(domain, each, &mut formulas, &mut schemas)).collect();
        let is_derived = |predicate: PredicateId| definitions[predicate.index()].is_some();
        let scopes =
            domain.actions.iter().map(|each| &each.scope).chain(domain.rules.iter().map(|each| &each.scope));
        let mut width = scopes.map(|scope| scope.variables.len()).max().unwrap_or(0);
        let mut parts = Vec::new();
        for (scope, goal) in
            goals.iter().map(|(scope, goal)| (scope, goal)).chain([(&problem.scope, &problem.goal)])
        {
            width = width.max(scope.variables.len());
            let mut translator = Translator { relations: Relations(domain), scope, formulas: &mut formulas };
            for part in goal.conjuncts().into_iter().filter(|part| plain_literal(part, &is_derived).is_none())
            {
                parts.push((part.span, translator.condition(part, true)));
            }
        }
        costs::check_costs(domain, problem, &formulas, diagnostics);
        let usages = numbers::usages(domain.functions.len(), &formulas);
        let objective = Objective::new(domain, problem, &usages, diagnostics);
        Self { formulas, schemas, actions, definitions, goals: parts, width, usages, objective }
    }
}

fn action(
    domain: &Domain,
    index: usize,
    formulas: &mut Formulas,
    schemas: &mut Vec<Schema>,
) -> ActionFormulas {
    let (action, relations, first) = (&domain.actions[index], Relations(domain), formulas.iter().count());
    let mut translator = Translator { relations, scope: &action.scope, formulas };
    let (precondition, effect) =
        (translator.condition(&action.precondition, true), translator.effect(&action.effect));
    let (mut cover, mut nested) = (cover(&translator, precondition), Vec::new());
    cover.iter_mut().for_each(|schema| schema.action = Some(index as u32));
    schema::attach(&mut cover, effect, formulas, relations, &mut nested);
    let sets = formulas.iter().skip(first).filter(|(formula, _)| matches!(formula, Formula::Set(..))).count();
    let size = sets + cover.first().map_or(0, |schema| schema.required.len() + schema.forbidden.len());
    schemas.extend(cover.into_iter().chain(nested));
    ActionFormulas { precondition, effect, size }
}

/// `None` unless the predicate is derived. Every rule has the arguments in its first slots.
fn definition(
    domain: &Domain,
    predicate: PredicateId,
    formulas: &mut Formulas,
    schemas: &mut Vec<Schema>,
) -> Option<FormulaId> {
    let span = domain.rules_of(predicate).next()?.span;
    let mut alternatives = Vec::new();
    for rule in domain.rules_of(predicate) {
        let mut translator = Translator { relations: Relations(domain), scope: &rule.scope, formulas };
        let body = translator.condition(&rule.body, true);
        let terms = (0..rule.scope.arity).map(|slot| Term::Variable(Slot::new(slot))).collect();
        let adds = vec![Pattern { relation: predicate.index(), terms }];
        schemas.extend(
            cover(&translator, body).into_iter().map(|schema| Schema { adds: adds.clone(), ..schema }),
        );
        let typing =
            translator.typing().into_iter().map(|each| formulas.add(Formula::Holds(each, true), span));
        let parts = typing.chain([body]).collect();
        alternatives.push(formulas.add(Formula::Parts(Needs::All, parts), span));
    }
    Some(formulas.add(Formula::Parts(Needs::Any, alternatives), span))
}

fn cover(translator: &Translator, condition: FormulaId) -> Vec<Schema> {
    let scope = translator.scope;
    let mut cover = vec![Schema { arity: scope.arity, width: scope.variables.len(), ..Schema::default() }];
    schema::narrow(&mut cover, condition, translator.formulas);
    translator.typing().iter().for_each(|pattern| schema::require(&mut cover, pattern));
    cover
}

/// `features` is a plural.
pub(crate) fn refuse(span: Span, features: &str, hint: &str, diagnostics: &mut Diagnostics) {
    diagnostics.error(span, format!("{features} are not supported by the classical planner"), hint);
}
