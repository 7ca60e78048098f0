//! Sets a search up.

use super::agenda::{Agenda, Subject};
use super::{Limits, Phase, Search};
use crate::bindings::{Bindings, Environment};
use crate::fingerprint::Fingerprint;
use crate::matching::{Mentions, Program};
use crate::sorts::Sorts;
use crate::{Model, State};
use planarium_base::{Diagnostics, Span};
use planarium_pddl::model::{Domain, Network, Problem, Scope};
use std::sync::Arc;

/// What every round of a search starts from.
#[derive(Clone, Debug)]
pub struct Root {
    pub first: Subject,
    pub span: Span,
    pub is_totally_ordered: bool,
    pub environment: Environment,
    pub conditions: Option<Arc<Conditions>>,
}

/// What a problem asks for besides its tasks.
#[derive(Debug)]
pub struct Conditions {
    pub scope: Scope,
    pub constraints: Program,
    pub goal: Program,
}

impl Search {
    /// A search for a way to perform the tasks of a network without variables, in the order listed.
    /// Subtasks that are only partly ordered are taken as listed too, and if that fails the search gives up.
    pub fn new(model: Arc<Model>, state: State, network: &Network, limits: Limits) -> Self {
        Self::start(model, state, network, None, limits)
    }

    /// Fails if the problem has no tasks to perform, or on what [`Model::new`] reports.
    pub fn for_problem(
        domain: Arc<Domain>,
        problem: &Problem,
        limits: Limits,
        diagnostics: &mut Diagnostics,
    ) -> Option<Self> {
        let (model, state, network) = pose(domain, problem, diagnostics)?;
        Some(Self::start(model, state, network, Some(problem), limits))
    }

    pub(crate) fn start(
        model: Arc<Model>,
        state: State,
        network: &Network,
        problem: Option<&Problem>,
        limits: Limits,
    ) -> Self {
        let mut bindings = Bindings::new(Sorts::new(Arc::clone(&model.types)));
        let mut environment = Environment::default();
        let conditions = problem.map(|Problem { scope, constraints, goal, .. }| {
            environment = bindings.open(scope);
            // Nodes differ if they bind the goal's variables differently, even once no task mentions them.
            for slot in Mentions::default().condition(goal).0 {
                bindings.occupy(environment.slot(slot), Fingerprint::of(1u32).then(slot.0));
            }
            Arc::new(Conditions {
                scope: scope.clone(),
                constraints: Program::of_condition(scope, constraints),
                goal: Program::of_condition(scope, goal),
            })
        });
        let is_totally_ordered = model.is_totally_ordered && network.is_totally_ordered();
        let mut agenda = Agenda::default();
        let first = agenda.prepend(network, environment, (None, 0), Subject::Goal, &mut bindings);
        Self {
            root: Root { first, span: network.span, is_totally_ordered, environment, conditions },
            phase: Phase::TakeUp(Subject::Constraints),
            frames: Vec::with_capacity(6),
            model,
            limits,
            agenda,
            state,
            bindings,
            meter: Default::default(),
            statistics: Default::default(),
            trail: Default::default(),
            matcher: Default::default(),
            loops: Default::default(),
            ranking: Default::default(),
            seed: 0,
            pausing: Default::default(),
            plan: Default::default(),
            furthest: None,
            bound: None,
        }
    }
}

/// The model of a problem, its initial state and its tasks.
pub fn pose<'a>(
    domain: Arc<Domain>,
    problem: &'a Problem,
    diagnostics: &mut Diagnostics,
) -> Option<(Arc<Model>, State, &'a Network)> {
    if problem.network.is_none() {
        diagnostics.error(
            problem.name.span,
            format!("problem `{}` has no tasks to perform", problem.name),
            "list them in a section such as `(:htn :ordered-subtasks (and (task object)))`",
        );
    }
    let model = Model::new(domain, &problem.objects, diagnostics)?;
    let mut state = State::new(&model);
    for fact in &problem.facts {
        state.add_fact(fact.predicate, &fact.arguments);
    }
    for (fluent, value) in &problem.numbers {
        state.set_number(fluent.function, &fluent.arguments, *value);
    }
    Some((Arc::new(model), state, problem.network.as_ref()?))
}
