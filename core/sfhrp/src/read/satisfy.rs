//! Whether conditions can have given values together, by backtracking over their facts (Davis,
//! Logemann and Loveland 1962, without the propagation).
//!
//! Invariant: the assumed facts obey the world's laws. "Impossible" is always a proof: a search
//! that runs out of work or depth says that it may be possible.
//!
//! Cost: exponential at worst, so all the questions about one behaviour share a fixed budget.

use planarium_base::descriptor::{Argument, Law};

use crate::{Behaviour, ConditionId, LeafId, NodeId, NodeKind};

/// Of nodes evaluated: a few milliseconds.
const BUDGET: u32 = 500_000;
const DEEPEST: usize = 64;

pub(super) struct Solver<'a> {
    behaviour: &'a Behaviour,
    laws: &'a [Law],
    assumed: Vec<(LeafId, bool)>,
    work_left: u32,
}

impl<'a> Solver<'a> {
    pub fn new(behaviour: &'a Behaviour, laws: &'a [Law]) -> Self {
        Self { behaviour, laws, assumed: Vec::new(), work_left: BUDGET }
    }

    pub fn is_spent(&self) -> bool {
        self.work_left == 0
    }

    pub fn is_impossible(&mut self, wanted: &[(ConditionId, bool)]) -> bool {
        let mut undecided = None;
        for &(condition, value) in wanted {
            match self.evaluate(self.behaviour[condition].root) {
                Ok(found) if found != value => return true,
                Ok(_) => {}
                Err(leaf) => undecided = undecided.or(Some(leaf)),
            }
        }
        let can_go_on = self.assumed.len() < DEEPEST && !self.is_spent();
        let Some(leaf) = undecided.filter(|_| can_go_on) else { return false };
        [true, false].into_iter().all(|value| {
            self.assumed.push((leaf, value));
            let is_impossible = !self.laws.iter().all(|law| self.obeys(law)) || self.is_impossible(wanted);
            self.assumed.pop();
            is_impossible
        })
    }

    /// The value, or else a fact that it depends on.
    fn evaluate(&mut self, node: NodeId) -> Result<bool, LeafId> {
        self.work_left = self.work_left.saturating_sub(1);
        let (left, right, deciding) = match self.behaviour[node].kind {
            NodeKind::True => return Ok(true),
            NodeKind::Leaf(leaf) => {
                return self.assumed.iter().find(|fact| fact.0 == leaf).map(|fact| fact.1).ok_or(leaf);
            }
            NodeKind::Not(operand) => return self.evaluate(operand).map(|value| !value),
            NodeKind::And(left, right) => (left, right, false),
            NodeKind::Or(left, right) => (left, right, true),
        };
        match (self.evaluate(left), self.evaluate(right)) {
            (left, right) if left == Ok(deciding) || right == Ok(deciding) => Ok(deciding),
            (left, right) => left.and(right),
        }
    }

    fn obeys(&self, law: &Law) -> bool {
        let facts = self.assumed.iter().map(|&(leaf, holds)| (&self.behaviour[leaf].call, holds));
        match *law {
            Law::ExactlyOne(ref words) => {
                let members = facts.filter(|(call, _)| words.contains(&call.word));
                let (known, holding) = (members.clone().count(), members.filter(|fact| fact.1).count());
                holding == 1 || (holding == 0 && known < words.len())
            }
            Law::Above { word, least, most } => {
                let (mut least, mut most) = (i64::from(least), i64::from(most));
                for (call, holds) in facts.filter(|(call, _)| call.word == word) {
                    match call.arguments[..] {
                        [Argument::Integer(bound)] if holds => least = least.max(i64::from(bound) + 1),
                        [Argument::Integer(bound)] => most = most.min(bound.into()),
                        _ => {}
                    }
                }
                least <= most
            }
        }
    }
}
