//! The definitions, written as plainly as possible: every tuple of objects, and every state.

use crate::support::Model;
use planarium_pddl::model::{
    ActionId, Atom, Condition, ConditionKind, Effect, EffectKind, Expression, Fact, ObjectId, Step, Term,
};
use std::collections::{BTreeMap, BTreeSet};

pub type Facts = BTreeSet<Fact>;

/// A fact, and whether it is true.
type Literal = (Fact, bool);

pub struct GroundAction {
    pub step: Step,
    preconditions: Vec<Literal>,
    effects: Vec<Literal>,
    cost: f64,
}

impl GroundAction {
    fn apply(&self, state: &Facts) -> Facts {
        let mut next = state.clone();
        next.retain(|fact| !self.effects.iter().any(|(other, _)| other == fact));
        next.extend(self.effects.iter().filter(|(_, holds)| *holds).map(|(fact, _)| fact.clone()));
        next
    }

    /// Whether it leaves a fact true or false, if it does either.
    fn outcome(&self, fact: &Fact) -> Option<bool> {
        self.effects.iter().filter(|(other, _)| other == fact).map(|(_, holds)| *holds).max()
    }
}

pub struct Reference {
    pub actions: Vec<GroundAction>,
    goal: Vec<Literal>,
}

/// In lexicographic order.
pub fn tuples(objects: usize, arity: usize) -> Vec<Vec<ObjectId>> {
    let extend =
        |tuple: Vec<ObjectId>| (0..objects).map(move |last| [&tuple[..], &[ObjectId::new(last)]].concat());
    (0..arity).fold(vec![Vec::new()], |tuples, _| tuples.into_iter().flat_map(extend).collect())
}

impl Reference {
    pub fn new(model: &Model) -> Self {
        let mut actions = Vec::new();
        for (index, action) in model.domain.actions.iter().enumerate() {
            for arguments in tuples(model.problem.objects.len(), action.scope.arity) {
                actions.extend(instantiate(model, Step { action: ActionId::new(index), arguments }));
            }
        }
        Self { actions, goal: literals(&model.problem.goal, &[]).unwrap() }
    }

    /// The steps that apply at some time if nothing is deleted and only static facts stay true.
    pub fn reachable_steps(&self, mut reached: Facts, is_static: impl Fn(&Fact) -> bool) -> Vec<Step> {
        loop {
            let may_hold =
                |(fact, holds): &Literal| if *holds { reached.contains(fact) } else { !is_static(fact) };
            let enabled: Vec<_> =
                self.actions.iter().filter(|each| each.preconditions.iter().all(may_hold)).collect();
            let before = reached.len();
            let effects = enabled.iter().flat_map(|action| &action.effects);
            reached.extend(effects.filter(|(_, holds)| *holds).map(|(fact, _)| fact.clone()));
            if reached.len() == before {
                return enabled.iter().map(|action| action.step.clone()).collect();
            }
        }
    }

    pub fn successors(&self, state: &Facts) -> Vec<(Facts, f64)> {
        let apply = |action: &GroundAction| (action.apply(state), action.cost);
        self.actions.iter().filter(|action| satisfies(state, &action.preconditions)).map(apply).collect()
    }

    /// The least total price of a plan, or infinity.
    pub fn optimum(&self, start: &Facts, price: fn(f64) -> f64) -> f64 {
        // Uniform-cost search. Floats that are not negative have the order of their bits.
        let (mut open, mut closed) = (BTreeSet::from([(0, start.clone())]), BTreeSet::new());
        while let Some((g, state)) = open.pop_first() {
            let g = f64::from_bits(g);
            if satisfies(&state, &self.goal) {
                return g;
            }
            if closed.insert(state.clone()) {
                let fresh = self.successors(&state).into_iter().filter(|(next, _)| !closed.contains(next));
                open.extend(fresh.map(|(next, cost)| ((g + price(cost)).to_bits(), next)));
            }
        }
        f64::INFINITY
    }

    /// Whether a plan has at most this many steps, where a step is any set of actions that apply and of
    /// which none undoes a precondition or an effect of another.
    pub fn has_parallel_plan(&self, start: &Facts, steps: u32) -> bool {
        // A set of actions is what it needs and what it does: two bits for each fact that can change.
        let changed =
            BTreeSet::from_iter(self.actions.iter().flat_map(|each| &each.effects).map(|each| &each.0));
        let bits = |has: &dyn Fn(&Fact, bool) -> bool| {
            let literals = changed.iter().flat_map(|fact| [has(fact, true), has(fact, false)]);
            literals.fold(0, |bits: u64, is_in| bits << 1 | u64::from(is_in))
        };
        let negated = |bits: u64| (bits & (u64::MAX / 3)) << 1 | (bits >> 1) & (u64::MAX / 3);
        let summaries = Vec::from_iter(self.actions.iter().map(|action| {
            let needs = bits(&|fact, holds| action.preconditions.contains(&(fact.clone(), holds)));
            (action, needs, bits(&|fact, holds| action.outcome(fact) == Some(holds)))
        }));
        let (mut seen, mut states, mut expanded) = (BTreeSet::new(), vec![start.clone()], 0);
        for _ in 0..steps {
            for index in std::mem::replace(&mut expanded, states.len())..states.len() {
                let state = states[index].clone();
                let holding = bits(&|fact, holds| state.contains(fact) == holds);
                let mut sets = BTreeSet::from([(0, 0)]);
                for &(action, needs, does) in &summaries {
                    if satisfies(&state, &action.preconditions) {
                        let fits = |set: &&(u64, u64)| {
                            negated(does) & (set.0 | set.1) == 0 && negated(set.1) & needs == 0
                        };
                        let larger =
                            Vec::from_iter(sets.iter().filter(fits).map(|set| (set.0 | needs, set.1 | does)));
                        sets.extend(larger);
                    }
                }
                for (_, does) in sets.into_iter().filter(|set| seen.insert(holding & !negated(set.1) | set.1))
                {
                    let mut next = state.clone();
                    for (place, &fact) in changed.iter().rev().enumerate() {
                        match does >> (2 * place) & 3 {
                            2 => drop(next.insert(fact.clone())),
                            1 => drop(next.remove(fact)),
                            _ => {}
                        }
                    }
                    states.push(next);
                }
            }
        }
        states.iter().any(|state| satisfies(state, &self.goal))
    }

    /// h_max or h_add, as the fixed point of its equations.
    pub fn relaxed_cost(&self, state: &Facts, combine: fn(f64, f64) -> f64) -> f64 {
        let mut costs: BTreeMap<&Literal, f64> = BTreeMap::new();
        let cost_of = |costs: &BTreeMap<&Literal, f64>, literals: &[Literal]| {
            let missing: BTreeSet<_> =
                literals.iter().filter(|(fact, holds)| state.contains(fact) != *holds).collect();
            missing
                .iter()
                .map(|literal| costs.get(literal).copied().unwrap_or(f64::INFINITY))
                .fold(0.0, combine)
        };
        loop {
            let before = costs.clone();
            for action in &self.actions {
                let offer = cost_of(&costs, &action.preconditions) + action.cost;
                for effect in &action.effects {
                    if effect.1 || !action.effects.contains(&(effect.0.clone(), true)) {
                        costs.entry(effect).and_modify(|cost| *cost = offer.min(*cost)).or_insert(offer);
                    }
                }
            }
            if costs == before {
                return cost_of(&costs, &self.goal);
            }
        }
    }
}

/// Whether some action of the domain adds or deletes facts like this one.
pub fn is_changed_by_actions(model: &Model, fact: &Fact) -> bool {
    model.domain.actions.iter().flat_map(|action| parts(&action.effect)).any(|effect| {
        matches!(&effect.kind, EffectKind::Add(atom) | EffectKind::Delete(atom) if atom.predicate == fact.predicate)
    })
}

fn satisfies(state: &Facts, literals: &[Literal]) -> bool {
    literals.iter().all(|(fact, holds)| state.contains(fact) == *holds)
}

fn instantiate(Model { domain, problem, .. }: &Model, step: Step) -> Option<GroundAction> {
    let (action, arguments) = (&domain.actions[step.action.index()], &step.arguments);
    let mut typed = action.scope.parameters().iter().zip(arguments);
    if !typed.all(|(parameter, object)| domain.is_a(&problem.objects[object.index()], parameter.of)) {
        return None;
    }
    let (mut effects, mut cost) = (Vec::new(), 0.0);
    for effect in parts(&action.effect) {
        match &effect.kind {
            EffectKind::Add(atom) => effects.push((fact(atom, arguments), true)),
            EffectKind::Delete(atom) => effects.push((fact(atom, arguments), false)),
            EffectKind::Update(_, _, Expression::Number(number)) => cost += number,
            EffectKind::Update(_, _, Expression::Fluent(fluent)) => {
                let wanted = (fluent.function, &objects(&fluent.terms, arguments));
                cost +=
                    problem.numbers.iter().find(|(each, _)| (each.function, &each.arguments) == wanted)?.1;
            }
            other => panic!("{other:?}"),
        }
    }
    let preconditions = literals(&action.precondition, arguments)?;
    Some(GroundAction {
        step,
        preconditions,
        effects,
        cost: if problem.metric.is_some() { cost } else { 1.0 },
    })
}

fn parts(effect: &Effect) -> Vec<&Effect> {
    if let EffectKind::And(inner) = &effect.kind {
        inner.iter().flat_map(parts).collect()
    } else {
        vec![effect]
    }
}

/// `None` if an equality fails.
fn literals(condition: &Condition, arguments: &[ObjectId]) -> Option<Vec<Literal>> {
    let mut literals = Vec::new();
    for part in condition.conjuncts() {
        let (kind, holds) = match &part.kind {
            ConditionKind::Not(inner) => (&inner.kind, false),
            kind => (kind, true),
        };
        match kind {
            ConditionKind::Atom(atom) => literals.push((fact(atom, arguments), holds)),
            &ConditionKind::Equal(left, right) => {
                if (objects(&[left], arguments) == objects(&[right], arguments)) != holds {
                    return None;
                }
            }
            other => panic!("{other:?}"),
        }
    }
    Some(literals)
}

fn fact(atom: &Atom, arguments: &[ObjectId]) -> Fact {
    Fact { predicate: atom.predicate, arguments: objects(&atom.terms, arguments) }
}

fn objects(terms: &[Term], arguments: &[ObjectId]) -> Vec<ObjectId> {
    let object = |term: &Term| match *term {
        Term::Variable(slot) => arguments[slot.index()],
        Term::Object(object) => object,
    };
    terms.iter().map(object).collect()
}
