//! The additive heuristic on the relaxed composition (Höller, Bercher, Behnke and Biundo 2018). Only what lies
//! below the remaining tasks counts. A fact that holds costs nothing; a way costs one more than its subtasks and
//! needs together; a task or another fact costs as much as its cheapest way.
//!
//! It walks down the graph to find what counts, then settles costs upwards by Knuth's (1977) generalisation of
//! Dijkstra's algorithm. Invariant: vertices leave the queue in the order of their final costs. It takes
//! O(n log n) for n edges below the tasks, whatever the size of the rest.

use super::{Graph, Head};
use crate::State;
use crate::costs::plus;
use planarium_base::Meter;
use planarium_pddl::model::ObjectId;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

const NONE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Measure {
    /// The methods and actions that it will take, roughly. Infinite only if it is impossible.
    #[default]
    Effort,
    /// The price of the cheapest decomposition, whatever its preconditions. It never overestimates.
    LeastCost,
}

#[derive(Clone, Copy, Debug, Default)]
struct Label {
    /// Of the exploration that last came here.
    round: u32,
    /// The first link in the list of the ways that wait for this vertex.
    waiting: u32,
    cost: f64,
}

#[derive(Clone, Copy, Debug, Default)]
struct Sum {
    missing: u32,
    cost: f64,
}

#[derive(Clone, Debug, Default)]
pub struct Exploration {
    measure: Measure,
    round: u32,
    labels: Vec<Label>,
    sums: Vec<Sum>,
    /// A way, and the next link.
    links: Vec<(u32, u32)>,
    unvisited: Vec<Range<u32>>,
    /// Ways that miss nothing.
    ready: Vec<u32>,
    /// The bits of a float that is not negative are in the order of its value.
    queue: BinaryHeap<Reverse<(u64, u32)>>,
    /// The cost that was settled last, and the next link to pass it to.
    passing: Option<(f64, u32)>,
    objects: Vec<ObjectId>,
}

impl Exploration {
    /// The one before must have ended.
    pub fn start(&mut self, graph: &Graph, measure: Measure, tasks: &mut dyn Iterator<Item = u32>) {
        (self.measure, self.round) = (measure, self.round + 1);
        self.labels.resize(graph.vertices.len(), Label::default());
        self.sums.resize(graph.ways.len(), Sum::default());
        self.links.clear();
        for task in tasks {
            self.discover(task, graph, None);
        }
    }

    /// Does one piece, and returns whether all is done.
    #[inline]
    pub fn advance(&mut self, graph: &Graph, state: &State, meter: &mut Meter) -> bool {
        meter.charge(1);
        if let Some(ways) = self.unvisited.last_mut() {
            match ways.next() {
                Some(way) => self.visit(way, graph, state, meter),
                None => _ = self.unvisited.pop(),
            }
        } else if let Some(way) = self.ready.pop() {
            let cost = self.sums[way as usize].cost;
            for &vertex in graph.edges(way).1.iter().chain([&graph.ways[way as usize].task]) {
                let label = &mut self.labels[vertex as usize];
                if label.round == self.round && cost < label.cost {
                    label.cost = cost;
                    self.queue.push(Reverse((cost.to_bits(), vertex)));
                }
            }
        } else if let Some((cost, link)) = self.passing.filter(|&(_, link)| link != NONE) {
            let (way, next) = self.links[link as usize];
            let sum = &mut self.sums[way as usize];
            let total = if self.measure == Measure::Effort { sum.cost + cost } else { plus(sum.cost, cost) };
            *sum = Sum { missing: sum.missing - 1, cost: total.min(1e300) };
            self.ready.extend((sum.missing == 0).then_some(way));
            self.passing = Some((cost, next));
        } else if let Some(Reverse((_, vertex))) = self.queue.pop() {
            let label = &mut self.labels[vertex as usize];
            self.passing = Some((label.cost, std::mem::replace(&mut label.waiting, NONE)));
        } else {
            return true;
        }
        false
    }

    fn visit(&mut self, way: u32, graph: &Graph, state: &State, meter: &mut Meter) {
        let source = &graph.ways[way as usize];
        let (premises, cost) = match self.measure {
            _ if source.is_dead => return,
            Measure::Effort => (graph.edges(way).0, 1.0),
            Measure::LeastCost => (graph.subtasks(way), source.price),
        };
        meter.charge(premises.len() as u64 / 2);
        let mut missing = 0;
        for &vertex in premises {
            self.discover(vertex, graph, Some(state));
            let label = &mut self.labels[vertex as usize];
            if label.cost > 0.0 {
                self.links.push((way, label.waiting));
                label.waiting = self.links.len() as u32 - 1;
                missing += 1;
            }
        }
        self.sums[way as usize] = Sum { missing, cost };
        self.ready.extend((missing == 0).then_some(way));
    }

    #[inline]
    fn discover(&mut self, vertex: u32, graph: &Graph, state: Option<&State>) {
        if self.labels[vertex as usize].round == self.round {
            return;
        }
        let (source, mut cost) = (&graph.vertices[vertex as usize], f64::INFINITY);
        if let (Head::Fact(predicate), Some(state)) = (source.head, state) {
            self.objects.clear();
            self.objects.extend(graph.arguments(vertex).iter().filter_map(|each| each.object()));
            if state.holds(predicate, &self.objects) {
                cost = 0.0;
            }
        } else {
            self.unvisited.push(source.ways.clone());
        }
        self.labels[vertex as usize] = Label { round: self.round, waiting: NONE, cost };
    }

    pub fn of_vertex(&self, vertex: u32) -> f64 {
        let label = self.labels[vertex as usize];
        if label.round == self.round { label.cost } else { f64::INFINITY }
    }

    pub fn of_way(&self, way: u32, graph: &Graph) -> f64 {
        let (source, sum) = (&graph.ways[way as usize], self.sums[way as usize]);
        let counts = !source.is_dead && self.labels[source.task as usize].round == self.round;
        if counts && sum.missing == 0 { sum.cost } else { f64::INFINITY }
    }

    /// The most that exploring this graph holds.
    pub fn bytes(graph: &Graph) -> u64 {
        40 * graph.vertices.len() as u64 + 20 * graph.ways.len() as u64 + 8 * graph.edges.len() as u64
    }
}
