//! One face for every strategy. The depth-first search and the best-first one take turns, and the first to settle
//! the question ends it. Under branch and bound they share the cost of the best plan, and both go on.
//!
//! Invariant: a turn ends at a count of work units, so slicing changes nothing. Each search has half of the memory,
//! and all of it once the other has given up. Together they take at most about twice the work of the faster.

mod blame;
mod start;

use crate::progression::{Progression, Watcher};
use crate::question::Question;
use crate::state::Trail;
use crate::{Event, EventKind, Limits, NodeId, Observer, Plan, Search};
use planarium_base::{Limit, Meter, Outcome, Progress};
use planarium_pddl::model::TaskId;
use std::sync::Arc;

/// Enough for the depth-first search to finish any small problem alone.
const FIRST_TURN: u64 = 200_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Strategy {
    /// Depth-first and greedy search take turns.
    #[default]
    Alternating,
    /// Methods in the order of the source. It grounds only to interleave tasks.
    DepthFirst,
    /// Greedy best-first search.
    Greedy,
    /// Goes on after each plan, and is solved only when it has proved the last one cheapest.
    BranchAndBound,
}

impl Strategy {
    pub const ALL: [Self; 4] = [Self::Alternating, Self::DepthFirst, Self::Greedy, Self::BranchAndBound];

    pub fn name(self) -> &'static str {
        match self {
            Self::Alternating => "both",
            Self::DepthFirst => "dfs",
            Self::Greedy => "gbfs",
            Self::BranchAndBound => "bnb",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|strategy| strategy.name() == name)
    }
}

/// What all the searches of a planner have done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    pub units: u64,
    /// `None` unless grounding was needed and is over.
    pub ground_actions: Option<usize>,
    pub expanded: u64,
    pub generated: u64,
}

impl Effort {
    fn plus(self, other: Self) -> Self {
        Self {
            units: self.units + other.units,
            ground_actions: self.ground_actions.or(other.ground_actions),
            expanded: self.expanded + other.expanded,
            generated: self.generated + other.generated,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Planner {
    question: Arc<Question>,
    strategy: Strategy,
    limits: Limits,
    /// Each is dropped when it gives up.
    depth_first: Option<Search>,
    best_first: Option<Box<Progression>>,
    /// The best-first search is made at its first turn, so that an easy problem never pays for it.
    is_best_first_due: bool,
    is_best_first_on: bool,
    granted: u64,
    turn_end: u64,
    // What is left of the searches that gave up.
    past: Effort,
    limit: Option<Limit>,
    /// The longest line of tasks inside each other that a search was in at the end of a turn.
    last_ancestors: Vec<TaskId>,
    /// With its cost, unless the metric is undefined.
    best: Option<(Plan, Option<f64>)>,
    /// Set at the end: the limit at which the last search gave up, if it did.
    end: Option<Option<Limit>>,
}

impl Planner {
    /// Works for about `units` more. How the work is sliced changes nothing. A planner that has ended comes to the
    /// same outcome if it is stepped on.
    pub fn step<O: Observer>(&mut self, units: u64, observer: &mut O) -> Progress<Outcome<Plan>> {
        self.granted = self.granted.saturating_add(units);
        let mut observe = |event: Event<'_>| observer.observe(event);
        self.run(&mut O::WATCHES.then_some(&mut observe as &mut dyn FnMut(Event<'_>)))
    }

    /// The cheapest plan so far and its cost, which is `None` if the problem's metric has no value after it.
    pub fn best(&self) -> Option<(&Plan, Option<f64>)> {
        self.best.as_ref().map(|(plan, cost)| (plan, *cost))
    }

    pub fn effort(&self) -> Effort {
        let depth_first = self.depth_first.as_ref().map(Search::effort).unwrap_or_default();
        self.past
            .plus(depth_first)
            .plus(self.best_first.as_ref().map(|each| each.effort()).unwrap_or_default())
    }

    fn run(&mut self, watcher: Watcher) -> Progress<Outcome<Plan>> {
        loop {
            let spent = self.effort().units;
            match (self.end, &self.best) {
                (Some(Some(limit)), _) => return Progress::Done(Outcome::GaveUp(limit)),
                (Some(None), Some((plan, _))) => return Progress::Done(Outcome::Solved(plan.clone())),
                (Some(None), None) => return Progress::Done(Outcome::Unsolvable),
                _ if spent >= self.granted => return Progress::Working,
                _ if spent >= self.turn_end => self.switch(watcher),
                _ => match self.take_turn(self.granted.min(self.turn_end) - spent, watcher) {
                    Progress::Working => {}
                    Progress::Done(Outcome::Solved(plan)) => self.keep(plan, watcher),
                    Progress::Done(Outcome::Unsolvable) => self.end = Some(None),
                    Progress::Done(Outcome::GaveUp(limit)) => self.drop_search(limit),
                },
            }
        }
    }

    fn take_turn(&mut self, units: u64, watcher: Watcher) -> Progress<Outcome<Plan>> {
        let has_both = self.depth_first.is_some() && (self.is_best_first_due || self.best_first.is_some());
        let limits = Limits { bytes: self.limits.bytes >> u32::from(has_both), ..self.limits };
        let bound = self.best.as_ref().map_or(f64::INFINITY, |(_, cost)| cost.unwrap_or_default());
        let meter = |spent: u64| {
            let mut meter = Meter::default();
            meter.grant(spent.saturating_add(units));
            meter.charge(spent);
            meter
        };
        match &mut self.depth_first {
            Some(search) if !self.is_best_first_on => {
                search.take_turn(meter(search.effort().units), limits, bound, watcher)
            }
            _ => {
                let search = self.best_first();
                (search.meter, search.limits, search.bound) = (meter(search.meter.spent()), limits, bound);
                search.run(watcher)
            }
        }
    }

    fn best_first(&mut self) -> &mut Progression {
        self.is_best_first_due = false;
        self.best_first.get_or_insert_with(|| {
            Box::new(Progression::new(self.question.clone(), self.strategy, self.limits))
        })
    }

    /// Turns grow, so that an observer sees few of them.
    fn switch(&mut self, watcher: Watcher) {
        let spent = self.effort().units;
        self.turn_end = spent.saturating_add(FIRST_TURN.max(spent / 8));
        self.last_ancestors = self.ancestors();
        self.depth_first.iter_mut().for_each(Search::end_turn);
        let has_best_first = self.is_best_first_due || self.best_first.is_some();
        let to_best_first = has_best_first && (self.depth_first.is_none() || !self.is_best_first_on);
        if std::mem::replace(&mut self.is_best_first_on, to_best_first) != to_best_first {
            self.tell(0, EventKind::Switched { to_best_first }, watcher);
            match &self.depth_first {
                Some(search) if !to_best_first => search.replay(watcher),
                _ => self.best_first().replay(watcher),
            }
        }
    }

    fn keep(&mut self, plan: Plan, watcher: Watcher) {
        let cost = match &self.depth_first {
            Some(search) if !self.is_best_first_on => self.question.cost(&plan, search.state()),
            _ => self.best_first.as_ref().and_then(|search| self.question.cost(&plan, &search.state)),
        };
        match cost.filter(|_| self.strategy == Strategy::BranchAndBound) {
            Some(cost) => self.tell(plan.nodes.len(), EventKind::PlanImproved { plan: &plan, cost }, watcher),
            None => self.end = Some(None),
        }
        self.best = Some((plan, cost));
    }

    fn drop_search(&mut self, limit: Limit) {
        (self.last_ancestors, self.turn_end) = (self.ancestors(), 0);
        let effort = match self.is_best_first_on {
            true => self.best_first.take().map(|search| search.effort()),
            false => self.depth_first.take().map(|search| search.effort()),
        };
        self.past = self.past.plus(effort.unwrap_or_default());
        // Whether another order would do is for the other search to find out.
        self.limit = Some(limit).filter(|&limit| limit != Limit::Order).or(self.limit);
        if self.depth_first.is_none() && self.best_first.is_none() && !self.is_best_first_due {
            self.end = Some(self.limit.or(Some(limit)));
        }
    }

    fn tell(&self, node: usize, kind: EventKind, watcher: Watcher) {
        if let Some(observe) = watcher {
            let (node, span) = (NodeId::new(node), self.question.network.span);
            let trail = Trail::default();
            let changes = trail.between(0..0, &self.question.state);
            observe(Event { node, parent: None, place: 0, is_replay: false, depth: 0, span, changes, kind });
        }
    }
}
