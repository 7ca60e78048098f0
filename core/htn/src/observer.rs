//! What a debugger sees of a search.
//!
//! Every strategy tells its work as changes to one *path*: the tasks taken up so far, in that order. An
//! event about node `n` means that the path has no node after `n`. `TaskTaken`, `ActionApplied`,
//! `ActionRejected` and the cuts put a new task at `n`; the other events concern the one that is there.
//!
//! A best-first search jumps by `Backtracked` for each node from the last down to the first that differs,
//! and then tells the other branch again, with [`Event::is_replay`] set.

use crate::{Changes, NodeId, Plan, Scored};
use planarium_base::Span;
use planarium_pddl::model::{ActionId, Callee, Condition, MethodId, ObjectId, TaskId};

/// Watching changes neither the result nor the work charged. `()` watches nothing.
pub trait Observer {
    /// If false, no event is even put together.
    const WATCHES: bool = true;

    fn observe(&mut self, event: Event<'_>);
}

impl Observer for () {
    const WATCHES: bool = false;

    fn observe(&mut self, _: Event<'_>) {}
}

#[derive(Clone, Copy, Debug)]
pub struct Event<'a> {
    /// The task's place on the path. Backtracking frees places for other tasks. Unless tasks interleave,
    /// the path is the tree in pre-order, and the last to hold each place is that node of the [`Plan`].
    pub node: NodeId,
    /// The task whose method made this one. `None` for a top task.
    pub parent: Option<NodeId>,
    /// Indexes the subtasks of that method, or of the initial network.
    pub place: u32,
    /// The search has told this before, and is only finding its way back.
    pub is_replay: bool,
    /// 0 for a top task.
    pub depth: u32,
    /// The source to light: the conjunct that failed, else the score, the method or the subtask.
    pub span: Span,
    /// With [`EventKind::ActionApplied`], what the action did.
    pub changes: Changes<'a>,
    pub kind: EventKind<'a>,
}

/// `arguments` are those of the task and `bindings` those of the parameters of the method or the initial
/// network. `None` is a variable that nothing has bound yet.
#[derive(Clone, Copy, Debug)]
pub enum EventKind<'a> {
    /// A compound task has come to the front of the agenda.
    TaskTaken {
        task: TaskId,
        arguments: &'a [Option<ObjectId>],
    },
    /// The method applies, and its subtasks replace the task.
    MethodTried {
        method: MethodId,
        bindings: &'a [Option<ObjectId>],
    },
    /// The method applies under no binding, or its score is undefined under this one.
    MethodRejected {
        method: MethodId,
        bindings: &'a [Option<ObjectId>],
        reason: Reason<'a>,
    },
    OptionScored(&'a Scored),
    ActionApplied {
        action: ActionId,
        arguments: &'a [Option<ObjectId>],
    },
    ActionRejected {
        action: ActionId,
        arguments: &'a [Option<ObjectId>],
        reason: Reason<'a>,
    },
    /// The task has no method or binding left to try.
    TaskFailed {
        task: TaskId,
        arguments: &'a [Option<ObjectId>],
    },
    /// What came after has failed, so this action, or the method of this task, is taken back.
    Backtracked {
        callee: Callee,
        arguments: &'a [Option<ObjectId>],
    },
    LoopCut {
        callee: Callee,
        arguments: &'a [Option<ObjectId>],
        cut: Cut,
    },
    /// Every branch failed, some by [`Cut::Repeats`]. The search starts again with a higher bound.
    Restarted {
        repeats: u32,
    },
    /// No binding meets the constraints of the initial network.
    ConstraintsRejected {
        bindings: &'a [Option<ObjectId>],
        reason: Reason<'a>,
    },
    /// Every task is done, but the problem's `:goal` does not hold.
    GoalRejected {
        bindings: &'a [Option<ObjectId>],
        reason: Reason<'a>,
    },
    /// Branch and bound has a plan that is cheaper than any before. It is the path, and `cost` the new bound.
    PlanImproved {
        plan: &'a Plan,
        cost: f64,
    },
    /// The path has cost `spent` and what remains costs `at_least`, which together cannot beat `bound`.
    BoundCut {
        /// The task that would have been next. `None` if every task is done.
        callee: Option<Callee>,
        arguments: &'a [Option<ObjectId>],
        spent: f64,
        at_least: f64,
        bound: f64,
    },
    /// The tasks that remain could not be done from this state, even if nothing were ever deleted. The event
    /// is about the last node of the path.
    DeadEnd,
    /// The other of two searches takes its turn. The path is empty again, and that search replays its own.
    Switched {
        /// False for the depth-first search.
        to_best_first: bool,
    },
}

#[derive(Clone, Copy, Debug)]
pub enum Reason<'a> {
    /// The furthest conjunct that was reached. The event's bindings are the first that reached it.
    Conjunct(&'a Condition),
    /// The arguments do not fit the method's `:task` or the parameters' types, or a type has no object.
    Arguments,
    /// This part of a score or an effect reads a fluent without a value, or divides by zero.
    Undefined(Span),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    /// The search has already been in this state with these tasks left to do.
    Revisited,
    /// The task lies inside itself, in the same state, more often than this bound allows for now.
    Repeats(u32),
}
