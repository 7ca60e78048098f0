//! The frontier of the lazy search: queues of untried operators, which take turns.
//!
//! All the operators of a node have that node's priority, so a queue holds the node once, and remembers how
//! far it has got through them. Among equals the oldest node goes first.
//!
//! Source: Röger and Helmert, "The more, the merrier" (2010); for boosting, Richter and Helmert, "Preferred
//! operators and deferred evaluation in satisficing planning" (2009).
//! Invariant: every untried operator lies ahead in each queue that is not just for preferred ones.
//! Cost: 4 bytes an operator, 24 a node, and 24 for each queue that holds it.

use super::observer::NodeId;
use crate::budget::{Budget, Resumable};
use crate::cost::Cost;
use crate::store::Arena;
use crate::task::OperatorId;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub(super) const QUEUES: usize = 5;

/// The queues before this one hand out only preferred operators.
const PREFERRED_QUEUES: usize = 2;

/// The extra turns that progress earns each of those. LAMA's 1000 would starve the novelty queue.
const BOOST: i64 = 20;

/// Flags on an operator's id. An operator takes over 16 bytes, so no id is this high.
const PREFERRED: u32 = 1 << 30;
const TRIED: u32 = 1 << 31;

#[derive(Clone, Debug, Default)]
struct Queue {
    nodes: BinaryHeap<Reverse<((Cost, Cost), NodeId)>>,
    /// The most nodes that it has held.
    peak: usize,
    turns: i64,
}

#[derive(Clone, Debug)]
pub(super) struct Alternation {
    queues: [Queue; QUEUES],
    /// Those of each node in turn.
    operators: Arena<u32>,
    /// For each node, the place of each queue among its operators, and where they end.
    places: Arena<u32>,
    /// Where the operators of the next node start, and the first of them that is preferred.
    start: u32,
    first_preferred: Option<u32>,
}

impl Alternation {
    pub fn new() -> Self {
        let (operators, places) = (Arena::new(1), Arena::new(QUEUES + 1));
        Self { queues: Default::default(), operators, places, start: 0, first_preferred: None }
    }

    /// Gives an operator to the next node.
    pub fn add_operator(
        &mut self,
        operator: OperatorId,
        is_preferred: bool,
        budget: &mut Budget,
    ) -> Resumable {
        if is_preferred {
            self.first_preferred.get_or_insert(self.operators.len() as u32);
        }
        self.operators.push()[0] = operator.0 | if is_preferred { PREFERRED } else { 0 };
        budget.reserve(1, 4)
    }

    /// Swaps the operator just added with the first preferred one of its node.
    pub fn promote(&mut self) {
        let last = self.operators.len() - 1;
        let first = self.first_preferred.map_or(last, |first| first as usize);
        let promoted = self.operators.get(last)[0];
        self.operators.get_mut(last)[0] = std::mem::replace(&mut self.operators.get_mut(first)[0], promoted);
    }

    /// Every node must be added, in the order of the ids, even if it has no operators.
    pub fn add_node(&mut self, priorities: [(Cost, Cost); QUEUES], budget: &mut Budget) -> Resumable {
        budget.reserve(QUEUES + 1, 4)?;
        let (node, end) = (NodeId::new(self.places.len()), self.operators.len() as u32);
        let places = self.places.push();
        places[..PREFERRED_QUEUES].fill(self.first_preferred.take().unwrap_or(end));
        places[PREFERRED_QUEUES..QUEUES].fill(std::mem::replace(&mut self.start, end));
        places[QUEUES] = end;
        for (index, queue) in self.queues.iter_mut().enumerate().filter(|(index, _)| places[*index] < end) {
            if queue.nodes.len() == queue.peak {
                budget.reserve(1, 24)?;
                queue.peak += 1;
            }
            queue.nodes.push(Reverse((priorities[index], node)));
        }
        Ok(())
    }

    pub fn boost(&mut self) {
        self.queues[..PREFERRED_QUEUES].iter_mut().for_each(|queue| queue.turns -= BOOST);
    }

    /// The next operator to try, with its node and its queue, which is the one that has had the fewest turns.
    pub fn take(&mut self, budget: &mut Budget) -> Resumable<Option<(NodeId, OperatorId, u8)>> {
        loop {
            let waiting = self.queues.iter_mut().enumerate().filter(|(_, queue)| !queue.nodes.is_empty());
            let Some((index, queue)) = waiting.min_by_key(|(_, queue)| queue.turns) else { return Ok(None) };
            while let Some(&Reverse((_, node))) = queue.nodes.peek() {
                budget.begin_piece()?;
                let places = self.places.get_mut(node.index());
                let operator = &mut self.operators.get_mut(places[index] as usize)[0];
                places[index] += 1;
                if places[index] == places[QUEUES] {
                    queue.nodes.pop();
                }
                if *operator & TRIED == 0 && (index >= PREFERRED_QUEUES || *operator & PREFERRED != 0) {
                    *operator |= TRIED;
                    queue.turns += 1;
                    return Ok(Some((node, OperatorId(*operator & !(TRIED | PREFERRED)), index as u8)));
                }
            }
        }
    }
}
