//! The distinct rules that the operators of one action give its decomposition.

use super::decomposition::{Decomposition, Signed, members};
use super::{RelaxedGraph, Rule};
use crate::budget::{Budget, Resumable};
use crate::store::TupleSet;
use crate::task::{Literal, OperatorId, Task};

#[derive(Clone, Debug)]
pub(super) struct Projection {
    decomposition: Decomposition,
    /// For each part, the arguments that it has been given, and its rules: heads, then preconditions.
    tables: Vec<(TupleSet, TupleSet)>,
    /// For each part, the node of each row of arguments.
    nodes: Vec<Vec<Literal>>,
    pub node_count: usize,
    /// The part, its row and the origin of each rule.
    pub rules: Vec<(u32, u32, OperatorId)>,
    /// How many heads and preconditions they have.
    pub size: usize,
    /// For the operator in hand: each condition and effect, whether each part is needed, and its node.
    conditions: Vec<Literal>,
    effects: Vec<Literal>,
    is_needed: Vec<bool>,
    current: Vec<Literal>,
    tuple: Vec<u32>,
}

impl Projection {
    pub fn new(decomposition: Decomposition, node_count: usize) -> Self {
        let parts = &decomposition.parts;
        let tables = parts.iter().map(|part| {
            let width = part.effects.len().max(1) + part.conditions.len() + part.parts.len();
            (TupleSet::new(part.given().count_ones() as usize), TupleSet::new(width))
        });
        Self {
            tables: tables.collect(),
            nodes: vec![Vec::new(); parts.len()],
            node_count,
            rules: Vec::new(),
            size: 0,
            conditions: Vec::new(),
            effects: Vec::new(),
            is_needed: vec![false; parts.len()],
            current: vec![Literal::ALWAYS; parts.len()],
            tuple: Vec::new(),
            decomposition,
        }
    }

    /// Adds the rules by which the operator gives these heads, and leaves those that have no pattern.
    pub fn add(
        &mut self,
        task: &Task,
        operator: OperatorId,
        heads: &mut Vec<Literal>,
        budget: &mut Budget,
    ) -> Resumable {
        let Self { decomposition, conditions, effects, is_needed, current, tuple, .. } = self;
        let arguments = &task.operators.row(operator)[1..];
        let mut literal = |(pattern, sign): &Signed| {
            pattern.instantiate(arguments, tuple);
            task.facts.literal(pattern.relation, tuple).with_sign(*sign)
        };
        conditions.clear();
        conditions.extend(decomposition.conditions.iter().map(&mut literal));
        budget.charge(2 * (conditions.len() + decomposition.effects.len()));
        let is_covered = |each: &Literal| *each == Literal::ALWAYS || conditions.contains(each);
        if !task.operators.preconditions(operator).iter().all(is_covered) {
            return Ok(());
        }
        effects.clear();
        for effect in &decomposition.effects {
            let head = heads.iter().any(|head| head.is_positive() == effect.1).then(|| literal(effect));
            effects.push(head.filter(|head| heads.contains(head)).unwrap_or(Literal::ALWAYS));
        }
        heads.retain(|head| !effects.contains(head));
        is_needed.fill(false);
        for (index, part) in decomposition.parts.iter().enumerate().rev() {
            if is_needed[index] || part.effects.iter().any(|&effect| effects[effect] != Literal::ALWAYS) {
                is_needed[index] = true;
                part.parts.iter().for_each(|&inner| is_needed[inner] = true);
            }
        }
        for (index, part) in decomposition.parts.iter().enumerate().filter(|(index, _)| is_needed[*index]) {
            let (given, rules) = &mut self.tables[index];
            budget.charge(4);
            tuple.clear();
            if part.effects.is_empty() {
                tuple.extend(members(part.given().into()).map(|parameter| arguments[parameter]));
                let (row, is_new) = given.insert(tuple, budget)?;
                if is_new {
                    self.nodes[index].push(Literal::new(self.node_count));
                    self.node_count += 1;
                }
                current[index] = self.nodes[index][row];
                tuple.clear();
                tuple.push(current[index].0);
            }
            tuple.extend(part.effects.iter().map(|&effect| effects[effect].0));
            tuple.extend(part.conditions.iter().map(|&condition| conditions[condition].0));
            tuple.extend(part.parts.iter().map(|&inner| current[inner].0));
            if let (row, true) = rules.insert(tuple, budget)? {
                budget.reserve(1, 16)?;
                self.rules.push((index as u32, row as u32, operator));
                self.size += tuple.len();
            }
        }
        Ok(())
    }

    pub fn copy_rule(&mut self, index: usize, graph: &mut RelaxedGraph, budget: &mut Budget) -> Resumable {
        let (part, row, origin) = self.rules[index];
        let (tuple, part) =
            (self.tables[part as usize].1.get(row as usize), &self.decomposition.parts[part as usize]);
        budget.charge(tuple.len());
        let (heads, body) = tuple.split_at(part.effects.len().max(1));
        for (list, nodes) in [(&mut self.effects, heads), (&mut self.conditions, body)] {
            list.clear();
            for node in nodes.iter().map(|&node| Literal(node)) {
                if node != Literal::ALWAYS && !list.contains(&node) {
                    list.push(node);
                }
            }
        }
        let rule = Rule { origin, chooses: part.chooses, is_step: !part.effects.is_empty() };
        graph.push(rule, &self.conditions, &self.effects, budget)
    }
}
