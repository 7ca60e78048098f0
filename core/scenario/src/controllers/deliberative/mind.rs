//! A domain and its goals, checked and bound to a world. It never changes, so agents share it.

use std::sync::Arc;

use planarium_base::limits::{CHOICES_IN_A_TICK, MIND_BYTES};
use planarium_base::{Diagnostics, Random, SourceId, Span};
use planarium_pddl::model::*;
use planarium_pddl::{Definition, DefinitionKind, Printer};
use planarium_validate::{Effort, Gauge, Interpreter, State};
use planarium_worlds::AgentId;

use super::belief::{Belief, Memory};
use super::binding::{Binding, Cell};
use super::engine::Engine;
use super::reads::Reads;
use super::stakes::stakes;
use super::states::Checkable;
use crate::controllers::casting::{Casting, FIRST_STREAM};
use crate::controllers::prices;
use crate::document::manifest::{MindEntry, Replan, span};

/// The steps that the interpreter may take in one turn, for the goals' conditions and the check of a plan.
const MOST_CHECKING: usize = 1_000_000;

pub struct Mind {
    pub domain: Arc<Domain>,
    pub binding: Binding,
    /// Highest priority first, then in the order of the source.
    pub goals: Vec<Goal>,
    /// The value of each of [`Binding::fixed`].
    pub fixed: Vec<(Cell, f64)>,
    states: Checkable,
    pub engine: Engine,
    pub think_every: Option<u32>,
    pub work_per_tick: u32,
    pub replans_on_change: bool,
    /// Those of [`Binding::changeable`] that bear on any choice, and those that a `:while` reads.
    pub watched: Vec<usize>,
    pub guarded: Vec<usize>,
    /// Those of them that a search relies on, each with the value that it needs.
    pub stakes: Vec<(usize, bool)>,
    /// For the turn in hand.
    pub(super) gauge: Arc<Gauge>,
    seed: u32,
}

impl Mind {
    pub fn read(entry: &MindEntry, ids: &[SourceId], agents: usize, casting: &mut Casting) -> Option<Self> {
        let Casting { environment, sources, diagnostics, seed } = casting;
        let errors = diagnostics.error_count();
        let parse = |&id: &SourceId| planarium_pddl::parse(&sources.get(id).text, id, diagnostics);
        let definitions: Vec<Definition> = ids.iter().flat_map(parse).collect();
        let is_whole = diagnostics.error_count() == errors;
        let (domain, goals) = sort(&definitions, is_whole.then(|| span(entry.sources.span())), diagnostics);

        let domain = Arc::new(planarium_pddl::read_domain(domain?, diagnostics)?);
        let binding = Binding::new(&domain, environment.vocabulary(), diagnostics);
        let read =
            |each: &Definition| planarium_pddl::read_goals(each, &domain, &binding.objects, diagnostics);
        let mut goals: Vec<Goal> = goals.into_iter().filter_map(read).flatten().collect();
        goals.sort_by_key(|goal| std::cmp::Reverse(goal.priority));
        let conditions = goals.iter().flat_map(|goal| {
            let achieved = if let Aim::Achieve(condition) = &goal.aim { Some(condition) } else { None };
            achieved.into_iter().chain([&goal.when]).map(|condition| (condition, &goal.scope))
        });
        refuse_excess(Interpreter { domain: &domain, objects: &binding.objects }, conditions, diagnostics);
        if diagnostics.error_count() > errors {
            return None;
        }
        super::slips::review(&domain, &binding, diagnostics);

        let value = |(cell, call): &(Cell, _)| (cell.clone(), environment.read(AgentId(0), call));
        let fixed: Vec<_> = binding.fixed.iter().map(value).collect();
        let bytes = (MIND_BYTES / agents.max(1) as u64).max(1 << 20);
        let engine = Engine::new(&domain, &binding, &fixed, &goals, entry, bytes, diagnostics);
        Some(Self {
            engine: engine.filter(|_| diagnostics.error_count() == errors)?,
            states: Checkable::new(&binding, &fixed),
            think_every: entry.think_every.as_ref().map(|every| *every.get_ref()),
            work_per_tick: prices::budget(entry),
            replans_on_change: entry.replan.as_ref().is_some_and(|it| *it.get_ref() == Replan::OnChange),
            watched: Reads::of_choices(&domain, &goals).cells(&binding),
            guarded: Reads::of_invariants(&domain).cells(&binding),
            stakes: stakes(&domain, &binding),
            gauge: Gauge::new(MOST_CHECKING).into(),
            seed: *seed,
            domain,
            binding,
            goals,
            fixed,
        })
    }

    /// For the chance in a search. It comes from the scenario's seed, and takes no draw from the world.
    pub fn seed_at(&self, tick: u32, agent: AgentId) -> u32 {
        Random::new(self.seed, FIRST_STREAM + agent.0).below(u32::MAX).wrapping_add(tick)
    }

    pub fn first_memory(&self) -> Memory {
        self.binding.remembered.iter().map(|fluent| (Cell::Number(fluent.clone()), 0.0)).collect()
    }

    /// For those who watch.
    pub fn state(&self, belief: &Belief) -> State {
        self.states.state(belief, &self.binding).gauged(Gauge::new(MOST_CHECKING).into())
    }

    pub(super) fn begin_turn(&self) {
        self.gauge.set(MOST_CHECKING);
    }

    /// All the states of one turn share a gauge.
    pub(super) fn state_in_turn(&self, belief: &Belief) -> State {
        self.states.state(belief, &self.binding).gauged(self.gauge.clone())
    }

    pub fn interpreter(&self) -> Interpreter<'_> {
        Interpreter { domain: &self.domain, objects: &self.binding.objects }
    }

    pub fn printer(&self) -> Printer<'_> {
        Printer::new(&self.domain, &self.binding.objects)
    }

    pub fn print_cell(&self, cell: &Cell) -> String {
        match cell {
            Cell::Fact(fact) => self.printer().fact(fact),
            Cell::Number(fluent) => self.printer().fluent(fluent),
        }
    }
}

pub fn refuse_excess<'a>(
    interpreter: Interpreter,
    conditions: impl Iterator<Item = (&'a Condition, &'a Scope)>,
    diagnostics: &mut Diagnostics,
) {
    let effort = Effort { interpreter, most: CHOICES_IN_A_TICK };
    let in_conditions = conditions.filter_map(|(condition, scope)| effort.excess_in(condition, scope));
    let in_actions = interpreter.domain.actions.iter().filter_map(|action| effort.excess_in_action(action));
    let in_method = |method: &Method| effort.excess_in(method.invariant.as_ref()?, &method.scope);
    let in_methods = interpreter.domain.methods.iter().filter_map(in_method);
    for span in in_actions.chain(in_methods).chain(effort.excess_in_rules()).chain(in_conditions) {
        let message = "this ranges over too many choices of objects";
        diagnostics.error(span, message, "quantify over fewer variables, or give them narrower types");
    }
}

/// The domain and the goals. What is missing is blamed on `entry`, if given: an error may explain it.
fn sort<'a>(
    definitions: &'a [Definition],
    entry: Option<Span>,
    diagnostics: &mut Diagnostics,
) -> (Option<&'a Definition>, Vec<&'a Definition>) {
    let (mut domain, mut goals) = (None, Vec::new());
    for definition in definitions {
        match definition.kind() {
            DefinitionKind::Domain if domain.is_none() => domain = Some(definition),
            DefinitionKind::Domain => {
                diagnostics.error(definition.span(), "this mind has a domain already", "keep one of them");
            }
            DefinitionKind::Goals => goals.push(definition),
            DefinitionKind::Quests => {
                diagnostics.error(
                    definition.span(),
                    "a mind takes goals, not quests",
                    "the world `quest` plays these",
                );
            }
            DefinitionKind::Problem => {
                let hint = "the world supplies objects and facts; write `(define (goals NAME) ...)` instead";
                diagnostics.error(definition.span(), "a mind takes goals, not a problem", hint);
            }
        }
    }
    for (is_missing, what) in [(domain.is_none(), "domain"), (goals.is_empty(), "goals")] {
        if let Some(entry) = entry.filter(|_| is_missing) {
            let hint = format!("one of its sources needs a `(define ({what} NAME) ...)`");
            diagnostics.error(entry, format!("this mind has no {what}"), hint);
        }
    }
    (domain, goals)
}
