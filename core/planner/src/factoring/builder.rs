//! Makes the graph, an action at a time. An action is factored only if that at least halves its size.

use super::decomposition::Decomposition;
use super::projection::Projection;
use super::{RelaxedGraph, Rule};
use crate::budget::{Budget, Resumable};
use crate::heuristics::Query;
use crate::store::{Inversion, TupleSet};
use crate::task::{Literal, OperatorId, Task};
use std::ops::Range;

#[derive(Clone, Debug)]
enum Stage {
    Choosing,
    /// With the size of the action's operators so far.
    Measuring(usize),
    Projecting(Box<Projection>, usize),
    /// The heads that have no pattern are left to plain rules.
    Copying(Box<Projection>),
    Numbering(TupleSet),
    Flattening,
    Indexing(Inversion),
}

#[derive(Clone, Debug)]
pub(crate) struct Factoring {
    graph: RelaxedGraph,
    stage: Stage,
    is_wanted: Vec<bool>,
    unread_literals: Range<usize>,
    /// The relaxed operators of the current action, and what is left of the current stage.
    operators: Range<usize>,
    rest: Range<usize>,
    /// The operators of the action that have such heads, each with one of them.
    leftovers: Vec<(OperatorId, Literal)>,
    heads: Vec<Literal>,
}

impl Factoring {
    pub fn new(Query { task, goal, .. }: Query, budget: &mut Budget) -> Resumable<Self> {
        let literal_count = task.literal_count();
        budget.reserve(literal_count, 1)?;
        let mut is_wanted = vec![false; literal_count];
        goal.literals.iter().for_each(|literal| is_wanted[literal.index()] = true);
        Ok(Self {
            graph: RelaxedGraph { node_count: literal_count, literal_count, ..RelaxedGraph::default() },
            stage: Stage::Choosing,
            is_wanted,
            unread_literals: 0..literal_count,
            operators: 0..0,
            rest: 0..0,
            leftovers: Vec::new(),
            heads: Vec::new(),
        })
    }

    pub fn run(&mut self, task: &Task, budget: &mut Budget) -> Resumable<RelaxedGraph> {
        while let Some(literals) = budget.chunk(&mut self.unread_literals)? {
            for literal in literals.map(Literal::new) {
                self.is_wanted[literal.index()] |= !task.consumers.places(literal.index()).is_empty();
                if self.is_wanted[literal.index()] && !literal.is_positive() {
                    self.graph.negations.push(literal);
                }
            }
        }
        loop {
            if let Stage::Indexing(inversion) = &mut self.stage {
                let preconditions = &self.graph.preconditions;
                self.graph.consumers = inversion.run(&|rule| preconditions.row(rule.index()), budget)?;
                return Ok(std::mem::take(&mut self.graph));
            }
            self.stage = self.finish_stage(task, budget)?;
            self.rest = match &self.stage {
                Stage::Copying(projection) => 0..projection.rules.len(),
                _ => self.operators.clone(),
            };
        }
    }

    fn finish_stage(&mut self, task: &Task, budget: &mut Budget) -> Resumable<Stage> {
        let Self { graph, stage, is_wanted, operators, rest, leftovers, heads, .. } = self;
        let find_heads = |operator: OperatorId, heads: &mut Vec<Literal>| {
            let (preconditions, effects) =
                (task.operators.preconditions(operator), task.operators.effects(operator));
            heads.clear();
            if task.is_useful(operator) {
                let is_head = |each: &&Literal| is_wanted[each.index()] && !preconditions.contains(each);
                heads.extend(effects.iter().filter(is_head));
            }
            preconditions
        };
        let plain = |origin| {
            let is_step = task.operators.owner(origin).index() < task.operators.len();
            Rule { origin, chooses: 0, is_step }
        };
        let action = || task.operators.row(OperatorId::new(operators.start))[0];
        Ok(match stage {
            Stage::Choosing if operators.end == task.operators.relaxed_len() => {
                Stage::Indexing(Inversion::new(graph.rules.len(), graph.node_count))
            }
            Stage::Choosing => {
                budget.begin_piece()?;
                *operators = task.operators.of_same_action(operators.end);
                if operators.start < task.operators.len() { Stage::Measuring(0) } else { Stage::Flattening }
            }
            Stage::Measuring(size) => {
                while let Some(chunk) = budget.chunk(rest)? {
                    for operator in chunk.map(OperatorId::new) {
                        let body = find_heads(operator, heads);
                        *size += if heads.is_empty() { 0 } else { body.len() + heads.len() };
                    }
                }
                let mut schemas = task.schemas.iter().filter(|schema| schema.action == Some(action()));
                let schema = schemas.next().filter(|_| *size > 0 && schemas.next().is_none());
                match schema.and_then(|schema| Decomposition::new(schema, &task.facts)) {
                    Some(parts) => {
                        Stage::Projecting(Box::new(Projection::new(parts, graph.node_count)), *size)
                    }
                    None => Stage::Flattening,
                }
            }
            Stage::Projecting(projection, size) => {
                while let Some(operator) = budget.next(rest)?.map(OperatorId::new) {
                    let body = find_heads(operator, heads);
                    if !heads.is_empty() {
                        projection.add(task, operator, heads, budget)?;
                    }
                    leftovers.extend(heads.iter().map(|&head| (operator, head)));
                    projection.size += heads.len() * (1 + body.len());
                    if 2 * projection.size > *size {
                        leftovers.clear();
                        return Ok(Stage::Flattening);
                    }
                }
                graph.node_count = projection.node_count;
                let Stage::Projecting(projection, _) = std::mem::replace(stage, Stage::Choosing) else {
                    unreachable!("this is that stage")
                };
                Stage::Copying(projection)
            }
            Stage::Copying(projection) => {
                while let Some(rule) = budget.next(rest)? {
                    projection.copy_rule(rule, graph, budget)?;
                }
                while let Some((operator, head)) = budget.pop(leftovers)? {
                    graph.push(plain(operator), task.operators.preconditions(operator), &[head], budget)?;
                }
                Stage::Numbering(TupleSet::new(
                    task.operators.row(OperatorId::new(operators.start)).len() - 1,
                ))
            }
            Stage::Numbering(rows) => {
                while let Some(operator) = budget.next(rest)? {
                    budget.charge(2);
                    rows.insert(&task.operators.row(OperatorId::new(operator))[1..], budget)?;
                }
                graph.operators.resize(action() as usize, None);
                graph.operators.push(Some((operators.start, std::mem::replace(rows, TupleSet::new(0)))));
                Stage::Choosing
            }
            Stage::Flattening => {
                while let Some(operator) = budget.next(rest)?.map(OperatorId::new) {
                    let body = find_heads(operator, heads);
                    if !heads.is_empty() {
                        budget.charge(body.len());
                        graph.push(plain(operator), body, heads, budget)?;
                    }
                }
                Stage::Choosing
            }
            Stage::Indexing(_) => unreachable!("`run` does that"),
        })
    }
}
