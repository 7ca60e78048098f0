//! Judges the node at the end of the path, and makes its children.

use super::frontier::{NO_PARENT, Node};
use super::{Phase, Progression, Watcher};
use crate::Strategy;
use crate::costs::plus;
use crate::ground::{Head, Measure};
use planarium_pddl::model::Callee;
use std::ops::Range;

impl Progression {
    pub(super) fn arrive(&mut self, watcher: Watcher) -> Phase {
        self.meter.charge(4 + self.network.remaining.len() as u64 / 4);
        let spent = self.spent();
        if self.bound.is_finite() {
            let at_least = self.least_ahead();
            if plus(spent, at_least) >= self.bound {
                self.report_bound(spent, at_least, watcher);
                return Phase::Choose;
            }
        }
        if self.network.remaining.is_empty() {
            return Phase::Arrived;
        }
        let mut print = self.network.print;
        print += self.trail.fingerprint().then(0u32);
        if self.seen.get(&print).is_some_and(|&before| spent >= before) {
            self.report_revisited(watcher);
            return Phase::Choose;
        }
        if self.network.free().any(|position| self.network.at(position).level - 1 > self.limits.depth) {
            self.is_cut_short = true;
            return Phase::Choose;
        }
        self.seen.insert(print, spent);
        if self.estimated_at.is_some() { self.expand(watcher) } else { self.start_estimating() }
    }

    pub(super) fn start_estimating(&mut self) -> Phase {
        self.grounder.exploration.start(&self.grounder.graph, Measure::Effort, &mut self.network.vertices());
        self.estimated_at = Some(self.path.len());
        Phase::Estimate
    }

    pub(super) fn estimate(&mut self, watcher: Watcher) -> Phase {
        while self.meter.has_room() {
            if self.grounder.exploration.advance(&self.grounder.graph, &self.state, &mut self.meter) {
                return self.expand(watcher);
            }
        }
        Phase::Estimate
    }

    fn expand(&mut self, watcher: Watcher) -> Phase {
        self.meter.charge(self.network.remaining.len() as u64 / 2);
        let effort = self.network.vertices().fold(0.0, |sum, task| sum + self.estimates().of_vertex(task));
        if effort.is_infinite() {
            self.report_dead_end(watcher);
            return Phase::Choose;
        }
        self.expanded += 1;
        // When such a task is decomposed makes no difference, so it may as well be now.
        let timeless =
            self.network.free().find(|&position| self.is_timeless(self.network.at(position).vertex));
        let positions: Vec<u32> = timeless.map_or_else(|| self.network.free().collect(), |only| vec![only]);
        for &position in &positions {
            self.report_unusable(position, watcher);
        }
        let cost = plus(plus(self.spent(), -self.spent_at_first()), self.least_ahead());
        if self.heeds_scores && positions.iter().any(|&position| self.is_scored(position)) {
            return self.start_scoring(positions, effort, cost);
        }
        // The newest node wins a tie, so the first in the source goes in last.
        for &position in positions.iter().rev() {
            for way in self.ways_at(position).rev() {
                self.add_child(position, way, effort, cost);
            }
        }
        self.within_memory(Phase::Choose)
    }

    pub(super) fn ways_at(&self, position: u32) -> Range<u32> {
        self.graph().vertices[self.network.at(position).vertex as usize].ways.clone()
    }

    /// `effort` and `cost` are the parent's estimates, of what remains and of the whole plan.
    pub(super) fn add_child(&mut self, position: u32, way: u32, effort: f64, cost: f64) {
        self.meter.charge(1);
        if !self.is_usable(way) {
            return;
        }
        let task = self.network.at(position).vertex;
        let (parent, depth) =
            (self.path.last().map_or(NO_PARENT, |frame| frame.node), self.path.len() as u32);
        let (graph, estimates) = (self.graph(), self.estimates());
        let effort = effort - estimates.of_vertex(task) + estimates.of_way(way, graph);
        let least = |sum, &subtask: &u32| plus(sum, self.least[subtask as usize]);
        let own = graph.subtasks(way).iter().fold(graph.ways[way as usize].price, least);
        let cost = plus(plus(cost, -self.least[task as usize]), own).max(0.0);
        let length = f64::from(depth) + effort;
        let (eager, fair) = match self.strategy {
            Strategy::BranchAndBound => (effort, cost),
            Strategy::Alternating | Strategy::Greedy if !self.heeds_scores => (effort, length),
            _ => (0.0, length),
        };
        if plus(self.spent_at_first(), cost) < self.bound {
            self.meter.charge(2);
            self.frontier.push(Node { parent, depth, position, way, is_open: true }, eager, fair);
        }
    }

    pub(super) fn is_usable(&self, way: u32) -> bool {
        self.estimates().of_way(way, self.graph()).is_finite() && self.first_unmet(way).is_none()
    }

    /// Indexes the way's needs.
    pub(super) fn first_unmet(&self, way: u32) -> Option<usize> {
        self.graph().needs(way).iter().position(|&fact| self.estimates().of_vertex(fact) > 0.0)
    }

    fn is_timeless(&self, task: u32) -> bool {
        let (graph, head) = (self.graph(), self.head(task));
        matches!(head, Head::Call(Callee::Task(_)))
            && graph.candidates(head, &self.question).all(|schema| graph.schemas[schema].is_timeless)
    }

    /// Costs are 0 except under branch and bound.
    fn spent(&self) -> f64 {
        self.question.costs.as_ref().map_or(0.0, |costs| costs.spent(&self.state, self.steps()))
    }

    pub(super) fn spent_at_first(&self) -> f64 {
        self.question.costs.as_ref().map_or(0.0, |costs| costs.spent(&self.question.state, 0))
    }

    fn least_ahead(&self) -> f64 {
        self.network.vertices().fold(0.0, |sum, task| plus(sum, self.least[task as usize]))
    }
}
