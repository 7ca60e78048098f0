//! Actions, methods, the initial network and the goal in one form: a way to do a task, with a precondition and
//! subtasks. The initial network is the method of a task above all others, and the goal is its last subtask.

use super::{Head, relaxation};
use crate::matching::{Mentions, Program};
use crate::question::Question;
use planarium_base::Span;
use planarium_pddl::model::{
    ActionId, Atom, Callee, Condition, ConditionKind, Effect, EffectKind, MethodId, Network, Scope, Slot,
    Term,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Action(ActionId),
    Method(MethodId),
    Root,
    Goal,
}

#[derive(Debug)]
pub struct Schema {
    pub kind: Kind,
    pub scope: Scope,
    /// The arguments of its task.
    pub terms: Vec<Term>,
    pub parts: Vec<Part>,
    /// The conjuncts of the precondition that are facts which actions change.
    pub needs: Vec<Condition>,
    pub exact: Program,
    /// Its answers are the instances that might ever apply, with the facts that they add.
    pub relaxed: Program,
    /// Adds the same facts in fewer answers, as each effect ranges only over its own parameters.
    pub spreading: Program,
    /// Whether an instance that applies in one state applies in all.
    pub is_timeless: bool,
}

/// A subtask.
#[derive(Debug)]
pub struct Part {
    pub head: Head,
    pub terms: Vec<Term>,
    pub span: Span,
    /// The parts that must wait for this one. They all stand after it.
    pub later: Vec<u32>,
}

impl Schema {
    /// The actions, the methods, the root and the goal.
    pub fn all(question: &Question) -> Vec<Self> {
        let domain = &question.model.domain;
        let actions = (0..domain.actions.len()).map(|index| Kind::Action(ActionId::new(index)));
        let methods = (0..domain.methods.len()).map(|index| Kind::Method(MethodId::new(index)));
        actions.chain(methods).chain([Kind::Root, Kind::Goal]).map(|kind| Self::new(kind, question)).collect()
    }

    fn new(kind: Kind, question: &Question) -> Self {
        let (model, usage, span) = (&question.model, &question.usage, question.network.span);
        let (mut terms, mut parts, mut conjuncts, mut score) = (Vec::new(), Vec::new(), Vec::new(), None);
        let mut effect = Effect { kind: EffectKind::And(Vec::new()), span };
        let (scope, precondition, programs) = match kind {
            Kind::Action(id) => {
                let action = &model.domain.actions[id.index()];
                terms.extend((0..action.scope.arity).map(|slot| Term::Variable(Slot::new(slot))));
                effect = relaxation::effect(&action.effect, usage);
                (&action.scope, &action.precondition, Some(&model.actions[id.index()]))
            }
            Kind::Method(id) => {
                let method = &model.domain.methods[id.index()];
                (terms, parts, score) =
                    (method.task_terms.clone(), parts_of(&method.network), method.score.as_ref());
                let columns = terms.iter().zip(&model.domain.tasks[method.task.index()].parameters);
                let typed = columns.map(|(&term, parameter)| ConditionKind::IsA(term, parameter.of));
                conjuncts.extend(typed.map(|kind| Condition { kind, span: method.span }));
                (&method.scope, &method.precondition, Some(&model.methods[id.index()]))
            }
            Kind::Root => {
                parts = parts_of(&question.network);
                let goal = parts.len() as u32;
                parts.iter_mut().filter(|part| part.later.is_empty()).for_each(|part| part.later.push(goal));
                parts.push(Part { head: Head::Goal, terms: Vec::new(), span, later: Vec::new() });
                (&question.scope, &question.constraints, None)
            }
            Kind::Goal => (&question.scope, &question.goal, None),
        };
        let head = Mentions::default().terms(&terms).0;
        let mentions = Mentions(head.clone()).condition(precondition);
        let mentioned = score.into_iter().fold(mentions, Mentions::score).0;
        let mut uses = vec![0; scope.variables.len()];
        mentioned.iter().for_each(|slot| uses[slot.index()] = 2);
        for term in parts.iter().flat_map(|part| &part.terms) {
            if let Term::Variable(slot) = term {
                uses[slot.index()] += 1;
            }
        }
        // A parameter that stands only once, in a subtask, is left open for that subtask to choose.
        let is_open: Vec<bool> = uses[..scope.arity].iter().map(|&uses| uses < 2).collect();

        let mut is_timeless = score.is_none();
        let relaxed = relaxation::condition(precondition, true, usage, &mut is_timeless);
        conjuncts.extend(relaxed.conjuncts().into_iter().cloned());
        let changes = |each: &&Condition| matches!(&each.kind, ConditionKind::Atom(atom) if usage.is_changed[atom.predicate.index()]);
        let needs = conjuncts.iter().filter(changes).cloned().collect();
        conjuncts.extend(parts.iter().flat_map(|part| needs_of_action(part, &is_open, question)));
        let relaxed = Condition { kind: ConditionKind::And(relaxation::join_order(conjuncts, head)), span };
        let chosen: Vec<Slot> = (0..scope.arity).filter(|&slot| !is_open[slot]).map(Slot::new).collect();
        Self {
            exact: match programs {
                Some(programs) => programs.for_call(true).clone(),
                None => Program::of_condition(scope, precondition),
            },
            spreading: Program::of_instances(scope, &relaxed, &[], &relaxation::spread(&effect)),
            relaxed: Program::of_instances(scope, &relaxed, &chosen, &effect),
            scope: scope.clone(),
            kind,
            terms,
            parts,
            needs,
            is_timeless,
        }
    }
}

fn parts_of(network: &Network) -> Vec<Part> {
    let mut parts: Vec<Part> = (network.subtasks.iter())
        .map(|each| Part {
            head: Head::Call(each.callee),
            terms: each.terms.clone(),
            span: each.span,
            later: Vec::new(),
        })
        .collect();
    network.ordering.iter().for_each(|&(before, after)| parts[before as usize].later.push(after));
    parts
}

/// The facts that a primitive subtask needs, in the terms of its caller, where they bind variables that would
/// otherwise range over all objects.
fn needs_of_action(part: &Part, is_open: &[bool], question: &Question) -> Vec<Condition> {
    let Head::Call(Callee::Action(action)) = part.head else { return Vec::new() };
    let in_caller = |&term: &Term| match term {
        Term::Object(_) => Some(term),
        Term::Variable(slot) => Some(part.terms[slot.index()])
            .filter(|term| !matches!(term, Term::Variable(slot) if is_open[slot.index()])),
    };
    let translate = |conjunct: &Condition| {
        let ConditionKind::Atom(Atom { predicate, terms }) = &conjunct.kind else { return None };
        let atom = Atom { predicate: *predicate, terms: terms.iter().map(in_caller).collect::<Option<_>>()? };
        Some(Condition { kind: ConditionKind::Atom(atom), span: conjunct.span })
    };
    let precondition = &question.model.domain.actions[action.index()].precondition;
    precondition.conjuncts().into_iter().filter_map(translate).collect()
}
