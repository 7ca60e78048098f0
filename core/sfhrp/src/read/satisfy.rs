//! Whether conditions can have given values together, by backtracking over their facts with
//! conflict-directed backjumping (Prosser 1993).
//!
//! Invariant: the assumed facts obey the world's laws. "Impossible" is always a proof: a search
//! that runs out of work or depth says that it may be possible.
//!
//! Cost: exponential at worst, so each question has a budget, and all of them share another.

use planarium_base::descriptor::{Argument, Law};

use crate::{Behaviour, ConditionId, LeafId, NodeId, NodeKind};

/// Of nodes evaluated. All together take some milliseconds.
const FOR_ALL: u32 = 600_000;
const FOR_ONE: u32 = 20_000;

/// Assumptions, as a bit for each place in the stack of them.
type Culprits = u64;

pub(super) struct Solver<'a> {
    behaviour: &'a Behaviour,
    laws: &'a [Law],
    assumed: Vec<(LeafId, bool)>,
    work_left: u32,
    /// The question in hand is dropped when the work left falls to this.
    floor: u32,
}

impl<'a> Solver<'a> {
    pub fn new(behaviour: &'a Behaviour, laws: &'a [Law]) -> Self {
        Self { behaviour, laws, assumed: Vec::new(), work_left: FOR_ALL, floor: 0 }
    }

    pub fn is_spent(&self) -> bool {
        self.work_left == 0
    }

    pub fn is_impossible(&mut self, wanted: &[(ConditionId, bool)]) -> bool {
        self.floor = self.work_left.saturating_sub(FOR_ONE);
        self.refute(wanted).is_some()
    }

    /// The assumptions that leave no way to get what is wanted.
    fn refute(&mut self, wanted: &[(ConditionId, bool)]) -> Option<Culprits> {
        let mut undecided = None;
        for &(condition, value) in wanted {
            match self.evaluate(self.behaviour[condition].root) {
                Ok((found, culprits)) if found != value => return Some(culprits),
                Ok(_) => {}
                Err(leaf) => undecided = undecided.or(Some(leaf)),
            }
        }
        let leaf = undecided.filter(|_| self.work_left > self.floor)?;
        let (own, mut others): (Culprits, _) = (1u64.checked_shl(self.assumed.len() as u32)?, 0);
        for value in [true, false] {
            self.assumed.push((leaf, value));
            let culprits = self.laws.iter().find_map(|law| self.breach(law)).or_else(|| self.refute(wanted));
            self.assumed.pop();
            if culprits? & own == 0 {
                return culprits;
            }
            others |= culprits? & !own;
        }
        Some(others)
    }

    /// The value and what it follows from, or else a fact that it depends on.
    fn evaluate(&mut self, node: NodeId) -> Result<(bool, Culprits), LeafId> {
        self.work_left = self.work_left.saturating_sub(1);
        let (left, right, deciding) = match self.behaviour[node].kind {
            NodeKind::True => return Ok((true, 0)),
            NodeKind::Leaf(leaf) => {
                let at = self.assumed.iter().position(|fact| fact.0 == leaf).ok_or(leaf)?;
                return Ok((self.assumed[at].1, 1 << at));
            }
            NodeKind::Not(operand) => return self.evaluate(operand).map(|(value, why)| (!value, why)),
            NodeKind::And(left, right) => (left, right, false),
            NodeKind::Or(left, right) => (left, right, true),
        };
        let [left, right] = [left, right].map(|operand| self.evaluate(operand));
        match [left, right].into_iter().flatten().find(|&(value, _)| value == deciding) {
            Some(decided) => Ok(decided),
            None => Ok((!deciding, left?.1 | right?.1)),
        }
    }

    /// The assumptions that the law is about, if they break it.
    fn breach(&self, law: &Law) -> Option<Culprits> {
        let (mut culprits, mut holding) = (0u64, 0);
        let (mut low, mut high) = (i64::MIN, i64::MAX);
        for (at, &(leaf, holds)) in self.assumed.iter().enumerate() {
            let call = &self.behaviour[leaf].call;
            match (law, &call.arguments[..]) {
                (Law::ExactlyOne(words), _) if words.contains(&call.word) => holding += u32::from(holds),
                (Law::Above { word, .. }, &[Argument::Integer(bound)]) if *word == call.word => match holds {
                    true => low = low.max(i64::from(bound) + 1),
                    false => high = high.min(bound.into()),
                },
                _ => continue,
            }
            culprits |= 1 << at;
        }
        let is_broken = match *law {
            Law::ExactlyOne(ref words) => {
                holding > 1 || (holding == 0 && culprits.count_ones() as usize == words.len())
            }
            Law::Above { least, most, .. } => low.max(least.into()) > high.min(most.into()),
        };
        is_broken.then_some(culprits)
    }
}
