//! Total-order forward decomposition, as in SHOP (Nau, Cao, Lotem and Muñoz-Avila 1999): take the first
//! task that remains; apply it if it is an action, else replace it by the subtasks of a method that
//! applies; on failure, take back the latest choice.
//!
//! Invariant: `frames` holds one frame for each task taken up on the current path, which is the
//! decomposition tree in pre-order, and each frame knows how to undo its choice and find the next. Time
//! can be exponential in the length of the plan. Memory is the path, and one fingerprint for each node.

mod actions;
mod agenda;
mod bound;
mod chance;
mod cycle;
mod decompose;
mod extract;
mod loops;
mod methods;
mod pause;
mod report;
mod start;
mod turns;
mod utility;

pub(crate) use cycle::loop_among;
pub use cycle::spell_loop;
pub(crate) use loops::ANCESTORS_EXAMINED;
pub(crate) use start::pose;

use crate::bindings::{Bindings, Environment, Mark};
use crate::matching::Matcher;
use crate::state::Trail;
use crate::{Event, Model, Observer, Plan, Scored, State};
use agenda::{Agenda, Subject};
use loops::{Call, Loops};
use pause::Pausing;
use planarium_base::{Limit, Meter, Outcome, Progress};
use planarium_pddl::model::{MethodId, ObjectId};
use start::Root;
use std::sync::Arc;
use utility::Ranking;

/// When to give up. Time is limited by the host, which stops calling [`Search::step`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Of the decomposition tree. A top task is at depth 0.
    pub depth: u32,
    /// Counted with fixed sizes, so that it trips at the same point on every platform.
    pub bytes: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { depth: 1_000_000, bytes: 256 << 20 }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    pub units: u64,
    /// Times that a method's subtasks replaced a task.
    pub methods_tried: u64,
    pub actions_applied: u64,
    /// Methods and actions taken back.
    pub backtracks: u64,
    pub loops_cut: u64,
}

#[derive(Clone, Debug)]
pub struct Search {
    model: Arc<Model>,
    root: Root,
    limits: Limits,
    meter: Meter,
    statistics: Statistics,
    phase: Phase,
    frames: Vec<Frame>,
    agenda: Agenda,
    state: State,
    trail: Trail,
    bindings: Bindings,
    matcher: Matcher,
    loops: Loops,
    ranking: Ranking,
    /// For the tasks that select at random.
    seed: u32,
    pausing: Pausing,
    plan: Plan,
    /// The bindings that first reached the matcher's furthest instruction. Kept only for an observer.
    furthest: Option<Vec<Option<ObjectId>>>,
    /// Only under branch and bound.
    bound: Option<Box<bound::Bound>>,
}

/// The next piece of work. All but the first and the last two concern the top frame.
#[derive(Clone, Copy, Debug)]
enum Phase {
    TakeUp(Subject),
    NextMethod,
    Match,
    Rank,
    /// Goes through the queued effects twice: for the deletes, then for the rest.
    Apply {
        effect: u32,
        deleting: bool,
    },
    /// Undoes the frame's changes to the state, then asks for its next binding.
    Undo,
    /// The frame has no alternative left.
    Abandon,
    /// Copies this frame into the plan.
    Extract(u32),
    /// Gave up at a limit, or without one proved that there is no plan.
    Failed(Option<Limit>),
}

#[derive(Clone, Debug)]
struct Frame {
    subject: Subject,
    /// Whether every argument was bound when the task was taken up.
    is_ground: bool,
    call: Option<Call>,
    // How things stood before any alternative was tried.
    bindings: Mark,
    trail: u32,
    agenda: u32,
    choices: u32,
    /// How many methods, or options once they are ranked, have been started.
    started: u32,
    /// `None` unless the task selects by utility and has been scored.
    options: Option<Arc<[Scored]>>,
    // The alternative being tried.
    method: MethodId,
    environment: Environment,
    has_answered: bool,
}

/// What the pieces of one slice share.
struct Slice<'a> {
    model: &'a Model,
    root: &'a Root,
    observer: Option<&'a mut dyn FnMut(Event<'_>)>,
}

impl Search {
    /// Works for about `units` more. How the work is sliced changes nothing, and a slice of one unit
    /// does at most one piece. A search that has ended comes to the same outcome if it is stepped on.
    pub fn step<O: Observer>(&mut self, units: u64, observer: &mut O) -> Progress<Outcome<Plan>> {
        self.meter.grant(units);
        let (model, root) = (Arc::clone(&self.model), self.root.clone());
        let mut observe = |event: Event<'_>| observer.observe(event);
        self.run(&mut Slice { model: &model, root: &root, observer: O::WATCHES.then_some(&mut observe) })
    }

    pub fn statistics(&self) -> Statistics {
        Statistics { units: self.meter.spent(), ..self.statistics }
    }

    /// The state after the actions on the current path.
    pub fn state(&self) -> &State {
        &self.state
    }

    fn run(&mut self, slice: &mut Slice) -> Progress<Outcome<Plan>> {
        loop {
            self.phase = match self.phase {
                Phase::Failed(limit) => {
                    return Progress::Done(limit.map_or(Outcome::Unsolvable, Outcome::GaveUp));
                }
                Phase::Extract(frame) if frame as usize == self.frames.len() => {
                    self.phase = Phase::Extract(0);
                    return Progress::Done(Outcome::Solved(std::mem::take(&mut self.plan)));
                }
                _ if !self.meter.has_room() => return Progress::Working,
                Phase::TakeUp(subject) => self.take_up(subject, slice),
                Phase::NextMethod => self.next_method(slice),
                Phase::Match => self.match_on(slice),
                Phase::Rank => self.rank(),
                Phase::Apply { effect, deleting } => self.apply(effect, deleting, slice),
                Phase::Undo => self.undo(),
                Phase::Abandon => self.abandon(slice),
                Phase::Extract(frame) => self.extract(frame),
            };
            self.bindings.sorts.settle(&mut self.meter);
        }
    }

    /// Goes on to `next`, unless too much memory is in use.
    fn within_memory(&self, next: Phase) -> Phase {
        let path = 144 * self.frames.len() as u64 + self.agenda.bytes() + self.trail.bytes();
        let matching = self.bindings.bytes() + self.matcher.bytes() + self.ranking.bytes();
        let nodes = self.loops.bytes() + self.bound.as_ref().map_or(0, |bound| bound.bytes());
        if path + matching + nodes > self.limits.bytes { Phase::Failed(Some(Limit::Memory)) } else { next }
    }

    fn top(&self) -> &Frame {
        self.frames.last().expect("this phase has a frame")
    }

    fn top_mut(&mut self) -> &mut Frame {
        self.frames.last_mut().expect("this phase has a frame")
    }

    /// The agenda entry of the top frame.
    fn top_entry(&self) -> u32 {
        match self.top().subject {
            Subject::Task(entry) => entry,
            _ => unreachable!("only a task has methods or effects"),
        }
    }
}
