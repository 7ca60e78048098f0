//! Which search of a portfolio each step is of. Each numbers its own nodes, and the trace numbers them all.

use std::ops::Range;

use planarium_planner::{Algorithm, NodeId, Role};

use super::super::log::Log;

#[derive(Default)]
pub struct Turns {
    /// The first step of each turn, and its search. Empty unless the algorithm is a portfolio.
    turns: Vec<(u32, u32, Role)>,
    /// For each search, the place of each of its nodes.
    places: Vec<Log<u32>>,
}

impl Turns {
    pub fn new(algorithm: Algorithm) -> Self {
        let mut turns = Self::default();
        match algorithm {
            Algorithm::Portfolio | Algorithm::Anytime => turns.begin(0, 0, Role::Greedy),
            Algorithm::LazyAStar => turns.begin(0, 0, Role::Cheapest),
            _ => {}
        }
        turns
    }

    pub fn begin(&mut self, step: u32, search: u32, role: Role) {
        self.turns.push((step, search, role));
        self.places.resize_with(self.places.len().max(search as usize + 1), Log::default);
    }

    /// Begins a turn of the search that an earlier step was of.
    pub fn return_to(&mut self, earlier: u32, step: u32) {
        self.begin(step, self.search(earlier), self.role(earlier));
    }

    pub fn is_portfolio(&self) -> bool {
        !self.turns.is_empty()
    }

    pub fn add(&mut self, place: u32) {
        self.turns.last().inspect(|turn| self.places[turn.1 as usize].push(place));
    }

    /// Of a node of the search whose turn it is.
    pub fn place(&self, node: NodeId) -> Option<u32> {
        let places = &self.places[self.turns.last()?.1 as usize];
        (node.0 < places.len()).then(|| places[node.0])
    }

    fn at(&self, step: u32) -> Option<(u32, u32, Role)> {
        self.turns[..self.turns.partition_point(|turn| turn.0 <= step)].last().copied()
    }

    pub fn search(&self, step: u32) -> u32 {
        self.at(step).map_or(0, |turn| turn.1)
    }

    /// The steps so far of the search whose turn it is, a turn at a time. Empty unless it is a portfolio.
    pub fn spans(&self, step: u32) -> Vec<Range<u32>> {
        let (search, ends) =
            (self.search(step), self.turns.iter().skip(1).map(|turn| turn.0).chain([step + 1]));
        let own = self.turns.iter().zip(ends).filter(|(turn, _)| turn.1 == search && turn.0 <= step);
        own.map(|(turn, end)| turn.0..end.min(step + 1)).collect()
    }

    /// In an algorithm that has queues at all.
    pub fn has_queues(&self, step: u32) -> bool {
        !matches!(self.role(step), Role::Cheapest | Role::Width)
    }

    pub fn role(&self, step: u32) -> Role {
        self.at(step).map_or(Role::Greedy, |turn| turn.2)
    }

    pub fn bytes(&self) -> u64 {
        self.places.iter().map(|places| 4 * u64::from(places.len())).sum()
    }
}
