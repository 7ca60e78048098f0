//! Grounds a hierarchy in the three passes of Behnke, Höller, Schmid, Bercher and Biundo (2020): find the facts
//! that could ever hold if nothing were deleted; instantiate methods and actions downwards from the initial
//! network, against those facts; and strike out what cannot end in actions, until nothing changes.
//!
//! Invariant: every method and action of every plan has a way that is not dead. Time and memory can be
//! exponential in the number of a method's parameters.

use super::graph::{Argument, Way, ground};
use super::{Exploration, Graph, Head, Kind, Measure, ROOT};
use crate::State;
use crate::bindings::{Bindings, Environment, Mark};
use crate::matching::{Edit, Evaluator, Matcher, Status};
use crate::question::Question;
use planarium_base::{Meter, Progress};
use planarium_pddl::model::ConditionKind;

#[derive(Clone, Debug)]
pub struct Grounder {
    pub graph: Graph,
    /// Once grounding has ended well, it holds the least cost of each task.
    pub exploration: Exploration,
    pub actions: usize,
    /// Every fact that could ever hold.
    pub(super) reachable: State,
    reachable_bytes: u64,
    stage: Stage,
    /// The schema whose instances are being listed.
    matching: Option<usize>,
    matcher: Matcher,
    bindings: Bindings,
}

#[derive(Clone, Copy, Debug)]
enum Stage {
    Facts { next_action: usize, has_grown: bool },
    Ways { task: u32, next_candidate: usize },
    Pruning,
    Pricing,
}

impl Grounder {
    pub fn new(question: &Question) -> Self {
        Self {
            graph: Graph::new(question),
            exploration: Exploration::default(),
            actions: 0,
            reachable: question.state.clone(),
            reachable_bytes: 0,
            stage: Stage::Facts { next_action: 0, has_grown: false },
            matching: None,
            matcher: Matcher::default(),
            bindings: question.no_bindings(),
        }
    }

    /// Does one piece. Ends with whether the initial network might be done at all.
    pub fn advance(&mut self, question: &Question, meter: &mut Meter) -> Progress<bool> {
        meter.charge(1);
        match (self.matching, self.stage) {
            (Some(schema), _) => self.match_on(schema, question, meter),
            (_, Stage::Facts { next_action, has_grown }) => {
                self.next_action(next_action, has_grown, question)
            }
            (_, Stage::Ways { task, next_candidate }) => self.next_candidate(task, next_candidate, question),
            _ if !self.exploration.advance(&self.graph, &question.state, meter) => {}
            (_, Stage::Pricing) => return Progress::Done(true),
            _ if self.exploration.of_vertex(ROOT).is_infinite() => return Progress::Done(false),
            _ => self.prune(meter),
        }
        self.bindings.sorts.settle(meter);
        Progress::Working
    }

    fn next_action(&mut self, action: usize, has_grown: bool, question: &Question) {
        self.stage = if action < question.model.actions.len() {
            self.bindings.undo(Mark::default());
            let environment = self.bindings.open(&self.graph.schemas[action].scope);
            if self.graph.schemas[action].relaxed.effects().next().is_some() {
                self.matcher.start(environment);
                self.matching = Some(action);
            }
            Stage::Facts { next_action: action + 1, has_grown }
        } else if has_grown {
            Stage::Facts { next_action: 0, has_grown: false }
        } else {
            Stage::Ways { task: ROOT, next_candidate: 0 }
        };
    }

    fn next_candidate(&mut self, task: u32, index: usize, question: &Question) {
        let count = self.graph.ways.len() as u32;
        let Some(vertex) = self.graph.vertices.get_mut(task as usize) else {
            return self.explore(Stage::Pruning, Measure::Effort);
        };
        vertex.ways = if index == 0 { count } else { vertex.ways.start }..count;
        let head = vertex.head;
        let Some(schema) = self.graph.candidates(head, question).nth(index) else {
            self.stage = Stage::Ways { task: task + 1, next_candidate: 0 };
            return;
        };
        self.stage = Stage::Ways { task, next_candidate: index + 1 };
        self.bindings.undo(Mark::default());
        if let Some(environment) = self.graph.open(&self.graph.schemas[schema], task, &mut self.bindings) {
            self.matcher.start(environment);
            self.matching = Some(schema);
        }
    }

    fn match_on(&mut self, schema: usize, question: &Question, meter: &mut Meter) {
        let source = &self.graph.schemas[schema];
        let program =
            if matches!(self.stage, Stage::Facts { .. }) { &source.spreading } else { &source.relaxed };
        match self.matcher.step(program, &self.reachable, &mut self.bindings) {
            Status::Running => {}
            Status::Emitted => self.add_fact(),
            Status::Exhausted => self.matching = None,
            Status::Answered => {
                if let Stage::Ways { task, .. } = self.stage {
                    self.add_way(schema, task, question, meter);
                }
                self.matcher.resume(Environment::default(), 0);
            }
        }
    }

    /// Takes the one effect that is queued, in the first pass.
    fn add_fact(&mut self) {
        let Stage::Facts { has_grown, .. } = &mut self.stage else { return };
        let arguments = &self.matcher.effect_arguments;
        if let Some(Edit::Add(predicate)) = self.matcher.effects.pop().map(|effect| effect.edit)
            && !self.reachable.holds(predicate, arguments)
        {
            self.reachable.add_fact(predicate, arguments);
            self.reachable_bytes += 24 + 12 * arguments.len() as u64;
            *has_grown = true;
        }
        self.matcher.effect_arguments.clear();
    }

    fn add_way(&mut self, index: usize, task: u32, question: &Question, meter: &mut Meter) {
        let (schemas, environment) = (self.graph.schemas.clone(), Environment::default());
        let (schema, graph) = (&schemas[index], &mut self.graph);
        let (bindings, edges) = (graph.arguments.len(), graph.edges.len() as u32);
        for (value, variable) in environment.parameters(&schema.scope).zip(&schema.scope.variables) {
            graph
                .arguments
                .push(self.bindings.object(value).map_or(Argument::any(variable.of), Argument::from));
        }
        let needs = schema.needs.iter().filter_map(|need| match &need.kind {
            ConditionKind::Atom(atom) => Some((Head::Fact(atom.predicate), &atom.terms)),
            _ => None,
        });
        let mut arguments = Vec::new();
        for (head, terms) in schema.parts.iter().map(|part| (part.head, &part.terms)).chain(needs) {
            arguments.clear();
            arguments.extend(terms.iter().map(|&term| ground(term, &graph.arguments[bindings..])));
            graph.link(head, &arguments);
        }
        for effect in &self.matcher.effects {
            let Edit::Add(predicate) = effect.edit else { continue };
            arguments.clear();
            arguments.extend(
                self.matcher.effect_arguments[effect.arguments.clone()]
                    .iter()
                    .map(|&each| Argument::from(each)),
            );
            graph.link(Head::Fact(predicate), &arguments);
        }
        let mut price = 0.0;
        if let (Kind::Action(action), Some(costs)) = (schema.kind, &question.costs) {
            let (state, objects) = (&question.state, &mut self.matcher.objects);
            price = costs.least_of_step(
                action,
                &mut Evaluator { state, bindings: &self.bindings, environment, objects },
            );
        }
        let edges = edges..graph.edges.len() as u32;
        meter.charge(2 * edges.len() as u64);
        graph.ways.push(Way {
            schema: index as u32,
            task,
            price,
            is_dead: false,
            bindings: bindings as u32,
            edges,
        });
    }

    fn prune(&mut self, meter: &mut Meter) {
        meter.charge(self.graph.ways.len() as u64 / 4);
        let mut has_shrunk = false;
        self.actions = 0;
        for way in 0..self.graph.ways.len() {
            let is_dead = self.exploration.of_way(way as u32, &self.graph).is_infinite();
            has_shrunk |= is_dead != std::mem::replace(&mut self.graph.ways[way].is_dead, is_dead);
            self.actions +=
                usize::from(!is_dead && matches!(self.graph.schema(way as u32).kind, Kind::Action(_)));
        }
        match has_shrunk {
            true => self.explore(Stage::Pruning, Measure::Effort),
            false => self.explore(Stage::Pricing, Measure::LeastCost),
        }
    }

    fn explore(&mut self, stage: Stage, measure: Measure) {
        self.stage = stage;
        self.exploration.start(&self.graph, measure, &mut [ROOT].into_iter());
    }

    pub fn bytes(&self) -> u64 {
        self.graph.bytes() + Exploration::bytes(&self.graph) + self.reachable_bytes + self.matcher.bytes()
    }
}
