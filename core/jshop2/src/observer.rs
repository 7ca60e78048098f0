//! What a debugger sees of a search.

use std::ops::Range;

use planarium_base::Span;

use crate::facts::Change;
use crate::print::{Atom, Bindings, Literal, Printed};
use crate::search::Search;
use crate::state::State;

planarium_base::ids! {
    /// A task in the tree as it stands. Backtracking frees ids for other tasks; the last to hold each is
    /// that node of the [`Plan`](crate::Plan).
    NodeId,
}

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

#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub id: NodeId,
    pub parent: Option<NodeId>,
    /// 0 for a top task.
    pub depth: u32,
    pub task: Atom<'a>,
    /// Where the task is written in its task list.
    pub span: Span,
}

#[derive(Clone)]
pub struct Event<'a> {
    /// For a plan or a cut, the task that was handled last. None only if the problem has no tasks.
    pub node: Option<Node<'a>>,
    /// The source to light: the conjunct or the effect that failed, else the branch, the head or the task.
    pub span: Span,
    pub kind: EventKind<'a>,
    /// After an operator that is applied, and before one that is taken back. When a protection rejects
    /// an operator, its earlier deletes are not yet undone.
    pub state: &'a State,
}

#[derive(Clone)]
pub enum EventKind<'a> {
    /// A task, primitive or compound, is chosen from those that nothing has to precede.
    TaskTaken,
    /// The precondition holds, and the subtasks replace the task.
    BranchTried {
        branch: Branch<'a>,
        bindings: Bindings<'a>,
        subtasks: Subtasks<'a>,
    },
    /// The precondition has no proof. If the head does not match, only the first branch is reported.
    BranchRejected {
        branch: Branch<'a>,
        reason: Reason<'a>,
    },
    /// `step` is the task, with what the precondition has bound. `total` is the cost of the plan so far.
    OperatorApplied {
        step: Atom<'a>,
        bindings: Bindings<'a>,
        changes: Changes<'a>,
        cost: f64,
        total: f64,
    },
    OperatorRejected {
        reason: Reason<'a>,
    },
    /// The task has no operator, method or binding left to try.
    TaskFailed,
    /// This operator, or the branch of this task, is taken back.
    Backtracked,
    /// The first plan, or one cheaper than all before it.
    BetterPlan {
        cost: f64,
    },
    /// The plan so far costs as much as the best one, or more.
    Cut {
        cost: f64,
        bound: f64,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Branch<'a> {
    /// Among the methods of the task's name, from 0.
    pub method: u32,
    /// Within the method, from 0.
    pub number: u32,
    pub name: Option<&'a str>,
    pub span: Span,
}

#[derive(Clone, Copy)]
pub enum Reason<'a> {
    /// The furthest conjunct that was reached, under the first bindings that reached it.
    Literal(Literal<'a>),
    /// The task's arguments do not match the head.
    Head,
    /// The operator would delete this protected fact.
    Protected(Printed<'a>),
    /// The proof ran in an earlier slice, which nobody watched.
    Unwatched,
}

/// The new nodes, in the order of the source.
#[derive(Clone)]
pub struct Subtasks<'a>(pub(crate) &'a Search, pub(crate) Range<u32>);

impl<'a> Iterator for Subtasks<'a> {
    type Item = Node<'a>;

    fn next(&mut self) -> Option<Node<'a>> {
        self.1.find_map(|id| self.0.node(id))
    }
}

/// What an operator really changed: deleting a false fact or adding a true one is no change.
#[derive(Clone, Copy)]
pub struct Changes<'a>(pub(crate) &'a State, pub(crate) &'a [Change]);

impl<'a> Changes<'a> {
    pub fn deleted(self) -> impl Iterator<Item = Atom<'a>> {
        self.1.iter().filter_map(move |change| match *change {
            Change::Deleted(fact) => Some(self.0.facts.atom(&self.0.terms, fact)),
            _ => None,
        })
    }

    pub fn added(self) -> impl Iterator<Item = Atom<'a>> {
        self.1.iter().filter_map(move |change| match *change {
            Change::Added(fact) => Some(self.0.facts.atom(&self.0.terms, fact)),
            _ => None,
        })
    }

    /// In words, to tell one binding's changes from another's.
    #[doc(hidden)]
    pub fn signature(self) -> String {
        let deleted = self.deleted().map(|fact| format!("-{fact}"));
        deleted.chain(self.added().map(|fact| format!("+{fact}"))).collect()
    }

    /// Each fact that gained a protection (true) or lost one.
    pub fn protections(self) -> impl Iterator<Item = (Printed<'a>, bool)> {
        self.1.iter().filter_map(move |change| match *change {
            Change::Protected(fact) => Some((Printed(&self.0.terms, fact), true)),
            Change::Released(fact) => Some((Printed(&self.0.terms, fact), false)),
            _ => None,
        })
    }
}
