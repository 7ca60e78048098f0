//! Graphplan finds a plan with the fewest parallel steps. It grows a planning graph a level at a time,
//! and whenever the last level has all the goals, with no two mutex, it tries to extract a plan.
//!
//! Source: Blum and Furst, "Fast planning through planning graph analysis" (1997); Russell and Norvig,
//! "Artificial Intelligence: A Modern Approach", 3rd edition, section 10.3.2.
//! Invariant: no plan has fewer steps than the graph has levels of actions. Once the graph has levelled
//! off, there is no plan at all if the goals are still apart, or if an extraction fails without adding
//! a no-good at the level where it did.
//! Cost: polynomial for the graph, and exponential at worst for extraction.

mod extraction;
mod graph;
mod layers;

pub(crate) use graph::{ABSENT, Graph};
pub use layers::{Deed, Layers, Mutex};

use crate::budget::{Budget, Resumable};
use crate::heuristics::Query;
use crate::search::{Observer, Plan, Remark};
use crate::store::LiteralSet;
use crate::task::Task;
use extraction::Extraction;

#[derive(Clone, Debug)]
pub(crate) struct Graphplan {
    graph: Graph,
    extraction: Extraction,
    /// The level from which a plan is being extracted.
    extracting: Option<u32>,
    /// The level at which the graph levelled off, and its no-goods before this extraction.
    fixed_point: Option<(u32, u32)>,
}

impl Graphplan {
    pub fn new(task: &Task, budget: &mut Budget) -> Resumable<Self> {
        let graph = Graph::new(task, false, budget)?;
        Ok(Self { graph, extraction: Extraction::new(task), extracting: None, fixed_point: None })
    }

    /// The sets of goals that were searched, and those that were met.
    pub fn counts(&self) -> (u64, u64) {
        (self.extraction.expanded, self.extraction.generated)
    }

    /// A plan from the query's state, or `None` if there is none.
    pub fn run(
        &mut self,
        query: Query,
        budget: &mut Budget,
        observer: &mut dyn Observer,
    ) -> Resumable<Option<Plan>> {
        let Query { task, goal, .. } = query;
        loop {
            if let Some(level) = self.extracting {
                if let Some(plan) = self.extraction.run(&self.graph, task, budget, observer)? {
                    observer.remark(Remark::Extracted(level));
                    return Ok(Some(plan));
                }
                self.extracting = None;
                if let Some((level, before)) = self.fixed_point
                    && self.extraction.no_goods_at(level) == before
                {
                    observer.remark(Remark::NoNewFailure(level));
                    return Ok(None);
                }
            }
            let level = self.expand(query, budget, observer)?;
            if self.graph.set_level(&goal.literals, budget) <= level {
                let mut goals = LiteralSet::new(task.literal_count());
                goals.insert_all(&goal.literals);
                self.extraction.seek(goals, level, task, budget, observer)?;
                self.extracting = Some(level);
            } else {
                observer.remark(Remark::GoalsApart(level));
                if self.fixed_point.is_some() {
                    return Ok(None);
                }
            }
        }
    }

    /// Adds a level to the graph, and gives its number.
    fn expand(&mut self, query: Query, budget: &mut Budget, observer: &mut dyn Observer) -> Resumable<u32> {
        let Self { graph, extraction, fixed_point, .. } = self;
        let level = graph.grow(query.task, query.state, budget)?;
        // One literal stands for all static facts, and is not counted.
        let (actions, literals) = (graph.operators.len(), graph.literals.len() - 1);
        observer.remark(Remark::Level { level, actions, literals, mutexes: graph.mutexes() });
        if fixed_point.is_none() && graph.has_levelled_off() {
            observer.remark(Remark::LevelledOff(level - 1));
            *fixed_point = Some((level - 1, 0));
        }
        if let Some((level, no_goods)) = fixed_point {
            *no_goods = extraction.no_goods_at(*level);
        }
        Ok(level)
    }
}
