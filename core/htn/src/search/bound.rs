//! Depth-first branch and bound: a branch is cut when its cost so far, and the least that its remaining tasks can
//! cost, do not beat the best plan.
//!
//! Invariant: a node is expanded again only when it is reached more cheaply. Each check takes constant time, as a
//! frame's estimate follows from that of the frame before.

use super::agenda::Subject;
use super::{Phase, Search, Slice};
use crate::EventKind;
use crate::costs::{Costs, plus};
use crate::fingerprint::Fingerprint;
use hashbrown::HashMap;
use planarium_pddl::model::{Callee, Network};
use rustc_hash::FxBuildHasher;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub struct Bound {
    /// The cost to beat.
    pub cost: f64,
    costs: Arc<Costs>,
    /// By frame, as things stood when it was taken up.
    levels: Vec<Level>,
    cheapest: HashMap<Fingerprint, f64, FxBuildHasher>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Level {
    steps: u32,
    spent: f64,
    at_least: f64,
}

impl Bound {
    /// Whether the top frame's node is new, or has been reached more cheaply than before.
    pub fn admits(&mut self, node: Fingerprint, is_visited: bool) -> bool {
        let spent = self.levels.last().map_or(0.0, |level| level.spent);
        let before = self.cheapest.entry(node).or_insert(spent);
        let admits = !is_visited || spent < *before;
        if admits {
            *before = spent;
        }
        admits
    }

    pub fn bytes(&self) -> u64 {
        24 * self.levels.len() as u64 + 56 * self.cheapest.len() as u64
    }
}

impl Search {
    pub(crate) fn bounded(mut self, costs: Option<Arc<Costs>>, network: &Network) -> Self {
        self.bound = costs.map(|costs| {
            let levels = vec![Level { at_least: costs.least_of_network(network), ..Level::default() }];
            Box::new(Bound { cost: f64::INFINITY, costs, levels, cheapest: HashMap::default() })
        });
        self
    }

    /// Whether the frame that has just been taken up is cut.
    pub(super) fn is_beaten(&mut self, slice: &mut Slice) -> bool {
        let (Some(bound), [.., before, frame]) = (&mut self.bound, &self.frames[..]) else { return false };
        bound.levels.truncate(self.frames.len() - 1);
        let Level { mut steps, mut at_least, .. } = bound.levels[self.frames.len() - 2];
        if let Subject::Task(entry) = before.subject {
            let callee = self.agenda[entry].callee;
            at_least = plus(at_least, -bound.costs.least(callee)).max(0.0);
            match callee {
                Callee::Action(_) => steps += 1,
                Callee::Task(_) => {
                    let network = &slice.model.domain.methods[before.method.index()].network;
                    at_least = plus(at_least, bound.costs.least_of_network(network));
                }
            }
        }
        let spent = bound.costs.spent(&self.state, steps);
        bound.levels.push(Level { steps, spent, at_least });
        let bound = bound.cost;
        if plus(spent, at_least) < bound {
            return false;
        }
        if let Some(observe) = &mut slice.observer {
            let (callee, arguments, span) = match frame.subject {
                Subject::Task(entry) => {
                    (Some(self.agenda[entry].callee), self.arguments_of(entry), self.agenda[entry].span)
                }
                _ => (None, Vec::new(), self.root.span),
            };
            let cut = EventKind::BoundCut { callee, arguments: &arguments, spent, at_least, bound };
            observe(match at_least.is_finite() {
                true => self.event(self.frames.len() - 1, span, cut),
                false => self.event(self.frames.len() - 2, span, EventKind::DeadEnd),
            });
        }
        true
    }

    /// Takes the plan that was just found as a failure.
    pub(super) fn go_on(&mut self) {
        self.matcher.forget(self.top().choices);
        self.phase = Phase::Abandon;
    }
}
