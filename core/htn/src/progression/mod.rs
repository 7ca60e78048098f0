//! Best-first progression search (Höller, Bercher, Behnke and Biundo 2020) on the ground graph. A node is a state
//! and a partly ordered network; a child does one free task, by an action or by a method. A method's precondition is
//! tested when the method is applied, which is as if it were a first subtask without effects.
//!
//! Invariant: `state` and `network` are those at the end of `path`. Only that one node is held in full: the search
//! gets to another by undoing to their common ancestor and replaying. A node is estimated when it is taken, and its
//! children are ranked by that estimate. Each costs about 100 bytes.

mod expand;
mod extract;
mod frontier;
mod network;
mod report;
mod scoring;
mod travel;

use crate::bindings::Bindings;
use crate::fingerprint::Fingerprint;
use crate::ground::{Exploration, Graph, Grounder, Head, ROOT};
use crate::matching::Matcher;
use crate::question::Question;
use crate::state::Trail;
use crate::undefined::Undefined;
use crate::{Effort, Event, Limits, Plan, State, Strategy};
use frontier::Frontier;
use hashbrown::HashMap;
use network::{Change, Network};
use planarium_base::{Limit, Meter, Outcome, Progress};
use planarium_pddl::model::{Callee, Selector, TaskId};
use rustc_hash::FxBuildHasher;
use scoring::Scoring;
use std::sync::Arc;

pub type Watcher<'a, 'b> = &'a mut Option<&'b mut dyn FnMut(Event<'_>)>;

#[derive(Clone, Debug)]
pub struct Progression {
    pub limits: Limits,
    /// The cost to beat.
    pub bound: f64,
    pub meter: Meter,
    pub state: State,
    pub grounder: Grounder,
    /// The first score that had no value.
    pub undefined: Option<Box<Undefined>>,
    question: Arc<Question>,
    strategy: Strategy,
    /// Then it goes depth-first, and the estimate only cuts dead ends.
    heeds_scores: bool,
    scoring: Scoring,
    phase: Phase,
    /// By vertex, once grounding is over: the least that the task can cost.
    least: Vec<f64>,
    frontier: Frontier,
    /// The nodes that were expanded, with the lowest cost at which each was.
    seen: HashMap<Fingerprint, f64, FxBuildHasher>,
    path: Vec<Frame>,
    /// The nodes from the one that was taken back up to the path.
    route: Vec<u32>,
    network: Network,
    trail: Trail,
    matcher: Matcher,
    bindings: Bindings,
    /// The length of the path when the estimates were made. They hold below there until an action is applied.
    estimated_at: Option<usize>,
    /// The task that an observer has at the place after the path.
    shown: Option<u32>,
    /// Whether the depth limit has cut a branch.
    is_cut_short: bool,
    expanded: u64,
}

#[derive(Clone, Copy, Debug)]
struct Frame {
    node: u32,
    change: Change,
    /// Its length before this node's effects.
    trail: u32,
    /// The actions on the path, this one included.
    steps: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Ground,
    Choose,
    /// Shortens the path, and then follows the route.
    Travel,
    /// Tests the precondition of the next node of the route.
    Match,
    Estimate,
    Score,
    /// Grounding shows that there is no plan.
    Hopeless,
    /// The path is a plan.
    Arrived,
    Ended(Option<Limit>),
}

impl Progression {
    pub fn new(question: Arc<Question>, strategy: Strategy, limits: Limits) -> Self {
        let heeds_scores = matches!(strategy, Strategy::Alternating | Strategy::DepthFirst)
            && question.model.domain.tasks.iter().any(|task| task.selector == Selector::Utility);
        Self {
            limits,
            bound: f64::INFINITY,
            meter: Meter::default(),
            state: question.state.clone(),
            grounder: Grounder::new(&question),
            undefined: None,
            strategy,
            heeds_scores,
            scoring: Scoring::default(),
            phase: Phase::Ground,
            least: Vec::new(),
            frontier: Frontier::new(heeds_scores),
            seen: HashMap::default(),
            path: Vec::new(),
            route: Vec::new(),
            network: Network::new(question.is_totally_ordered()),
            trail: Trail::default(),
            matcher: Matcher::default(),
            bindings: question.no_bindings(),
            estimated_at: None,
            shown: None,
            is_cut_short: false,
            expanded: 0,
            question,
        }
    }

    /// Works while the meter has room. After a plan, it goes on to the next that beats the bound.
    pub fn run(&mut self, watcher: Watcher) -> Progress<Outcome<Plan>> {
        loop {
            self.phase = match self.phase {
                Phase::Hopeless | Phase::Ended(None) => return Progress::Done(Outcome::Unsolvable),
                Phase::Ended(Some(limit)) => return Progress::Done(Outcome::GaveUp(limit)),
                Phase::Arrived => {
                    self.phase = Phase::Choose;
                    return Progress::Done(Outcome::Solved(self.extract()));
                }
                _ if !self.meter.has_room() => return Progress::Working,
                Phase::Ground => self.ground(),
                Phase::Choose => self.choose(),
                Phase::Travel => self.travel(watcher),
                Phase::Match => self.match_on(watcher),
                Phase::Estimate => self.estimate(watcher),
                Phase::Score => self.score_on(),
            };
        }
    }

    pub fn is_grounding(&self) -> bool {
        self.phase == Phase::Ground
    }

    /// Whether no option has been tried before one with a higher score.
    pub fn has_heeded_scores(&self) -> bool {
        self.heeds_scores && self.frontier.has_kept_order()
    }

    pub fn is_hopeless(&self) -> bool {
        self.phase == Phase::Hopeless
    }

    fn ground(&mut self) -> Phase {
        match self.grounder.advance(&self.question, &mut self.meter) {
            Progress::Working if self.grounder.bytes() > self.limits.bytes => {
                Phase::Ended(Some(Limit::Memory))
            }
            Progress::Working => Phase::Ground,
            Progress::Done(false) => Phase::Hopeless,
            Progress::Done(true) => {
                let vertices = ROOT..self.graph().vertices.len() as u32;
                self.least = vertices.map(|vertex| self.estimates().of_vertex(vertex)).collect();
                self.start_estimating()
            }
        }
    }

    pub fn effort(&self) -> Effort {
        Effort {
            units: self.meter.spent(),
            ground_actions: (!self.least.is_empty()).then_some(self.grounder.actions),
            expanded: self.expanded,
            generated: self.frontier.nodes.len() as u64,
        }
    }

    /// The compound tasks from the end of the path up to a top task.
    pub fn ancestors(&self) -> impl Iterator<Item = TaskId> {
        let task = |frame: &Frame| &self.network.tasks[frame.change.task as usize];
        let above =
            move |&below: &&network::Task| (below.level > 0).then(|| task(&self.path[below.parent as usize]));
        std::iter::successors(self.path.last().map(task), above).filter_map(|task| {
            match self.head(task.vertex) {
                Head::Call(Callee::Task(task)) => Some(task),
                _ => None,
            }
        })
    }

    fn graph(&self) -> &Graph {
        &self.grounder.graph
    }

    fn head(&self, vertex: u32) -> Head {
        self.graph().vertices[vertex as usize].head
    }

    fn estimates(&self) -> &Exploration {
        &self.grounder.exploration
    }

    fn within_memory(&self, next: Phase) -> Phase {
        let nodes = self.frontier.bytes() + 48 * self.seen.len() as u64;
        let path =
            32 * self.path.len() as u64 + self.network.bytes() + self.trail.bytes() + self.matcher.bytes();
        if self.grounder.bytes() + nodes + path > self.limits.bytes {
            Phase::Ended(Some(Limit::Memory))
        } else {
            next
        }
    }
}
