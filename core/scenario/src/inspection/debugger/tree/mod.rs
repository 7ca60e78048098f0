//! The trace of a decomposition search, whatever its engine, and the view of one of its steps.
//!
//! A *subtask* is a place in a method. Each time that the search takes it up is a *visit*, in which methods
//! are *attempted*. An attempt that applies is a *choice*, and points to the choice before it. So the tree,
//! the plan and the state at any step all follow from that step's last choice, its *head*.
//!
//! Invariant: entries are only added, and whatever is written into an old one later is stamped with its
//! step. Entry 0 of each list is the root, above the top tasks, and as a link it means none.

mod jumps;
mod path;
mod phrases;
mod recorder;
mod rows;
mod signs;
mod state;
mod view;
mod words;

use std::ops::{Index, Range};

use rustc_hash::FxHashMap;

pub use jumps::Mark;
pub use phrases::{Phrase, Phrases};
pub use view::Tree;

planarium_base::ids! { SubtaskId, VisitId, AttemptId, ChoiceId, CellId, VariableId }

/// A stamp that no step has reached.
const NEVER: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Argument {
    Value(Phrase),
    Variable(VariableId),
}

#[derive(Default)]
pub struct Trace {
    pub phrases: Phrases,
    /// The first step that belongs to the tick on show. Those before it lead up to it.
    pub resumed_at: u32,
    steps: Vec<Step>,
    subtasks: Vec<Subtask>,
    visits: Vec<Visit>,
    attempts: Vec<Attempt>,
    choices: Vec<Choice>,
    arguments: Vec<Argument>,
    /// Their names.
    variables: Vec<Phrase>,
    bindings: Vec<(VariableId, Phrase)>,
    cells: Vec<Cell>,
    cell_ids: FxHashMap<Cell, CellId>,
    /// None if the fact is deleted. The root's changes are the first state.
    changes: Vec<(CellId, Option<f64>)>,
    /// The step and the cost of each plan that was the best so far.
    improvements: Vec<(u32, f64)>,
    /// The steps at which the search could not go on, without those that a later one is as deep as.
    dead_ends: Vec<(Depth, u32)>,
    /// The first of the deepest.
    deepest: Option<(Depth, u32)>,
    // Where the search is.
    visit: VisitId,
    head: ChoiceId,
}

/// Whether a dead end has a false condition to blame, and how many choices led to it.
type Depth = (bool, u32);

#[derive(Clone, Copy)]
struct Step {
    happening: Happening,
    visit: VisitId,
    attempt: AttemptId,
    head: ChoiceId,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Happening {
    Started,
    TakenUp,
    Attempted,
    /// The visit is over.
    Failed,
    Undone,
    /// These three carry a clause or a sentence. The path fails, though no task does.
    DeadEnd(Phrase),
    Remark(Phrase),
    Unsolved(Phrase),
    Improved,
    Solved,
}

#[derive(Clone, Default)]
pub struct Subtask {
    name: Phrase,
    is_action: bool,
    arguments: Range<u32>,
    /// The choice of the method that it is part of.
    owner: ChoiceId,
    latest: VisitId,
}

#[derive(Clone, Default)]
pub struct Visit {
    subtask: SubtaskId,
    arguments: Range<u32>,
    step: u32,
    /// The head at the time.
    before: ChoiceId,
    /// The subtask's previous visit, and how many there were.
    earlier: VisitId,
    tries: u32,
    latest: AttemptId,
    /// The steps of its first choice and of its failure.
    applied_at: u32,
    failed_at: u32,
    /// Empty if it ran out of methods.
    why: Phrase,
}

#[derive(Clone, Copy)]
pub struct Attempt {
    visit: VisitId,
    step: u32,
    /// In the same visit.
    earlier: AttemptId,
    label: Label,
    verdict: Verdict,
}

/// A method or an action, with what its own variables stand for.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Label {
    pub name: Phrase,
    pub bindings: Phrase,
}

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Applies(ChoiceId),
    Rejected(Phrase),
    /// With a verb such as "scores", which has the score's source.
    Scored(f64, Phrase),
}

#[derive(Clone, Default)]
pub struct Choice {
    attempt: AttemptId,
    previous: ChoiceId,
    /// The latest choice that came straight after it, and the one that followed `previous` before it did.
    follower: ChoiceId,
    rival: ChoiceId,
    /// Of the path that ends in it.
    length: u32,
    cost: Option<f64>,
    subtasks: Range<u32>,
    changes: Range<u32>,
    bindings: Range<u32>,
    /// The step at which it was taken back, and the deepest dead end that it led to.
    undone_at: u32,
    cause: u32,
}

/// A fact or a number.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cell {
    pub name: Phrase,
    pub arguments: Phrase,
    pub is_number: bool,
}

macro_rules! indexes {
    ($($id:ident => $list:ident: $entry:ident),+) => {$(
        impl Index<$id> for Trace {
            type Output = $entry;

            fn index(&self, id: $id) -> &$entry {
                &self.$list[id.index()]
            }
        }
    )+};
}

indexes!(SubtaskId => subtasks: Subtask, VisitId => visits: Visit, AttemptId => attempts: Attempt, ChoiceId => choices: Choice);

fn part<'a, T>(list: &'a [T], range: &Range<u32>) -> &'a [T] {
    &list[range.start as usize..range.end as usize]
}

impl Trace {
    pub fn steps(&self) -> u32 {
        self.steps.len() as u32
    }

    pub fn bytes(&self) -> u64 {
        let tree = 24 * self.subtasks.len()
            + 48 * self.visits.len()
            + 40 * self.attempts.len()
            + 72 * self.choices.len();
        let parts = 8 * (self.arguments.len() + self.variables.len() + self.bindings.len())
            + 24 * (self.changes.len() + self.cells.len());
        (20 * self.steps.len() + tree + parts) as u64 + self.phrases.bytes()
    }

    fn visit_of(&self, choice: ChoiceId) -> VisitId {
        self[self[choice].attempt].visit
    }

    fn parent(&self, visit: VisitId) -> VisitId {
        self.visit_of(self[self[visit].subtask].owner)
    }

    fn is_action(&self, visit: VisitId) -> bool {
        self[self[visit].subtask].is_action
    }

    /// From a choice back to the root's, which is left out.
    fn chain(&self, head: ChoiceId) -> impl Iterator<Item = ChoiceId> {
        std::iter::successors(Some(head), |&choice| Some(self[choice].previous))
            .take_while(|choice| choice.0 != 0)
    }

    /// Those made by a step, latest first.
    fn attempts(&self, visit: VisitId, step: u32) -> impl Iterator<Item = AttemptId> {
        std::iter::successors(Some(self[visit].latest), |&attempt| Some(self[attempt].earlier))
            .take_while(|attempt| attempt.0 != 0)
            .skip_while(move |&attempt| self[attempt].step > step)
    }

    /// From this one back to the subtask's first.
    fn visits(&self, latest: VisitId) -> impl Iterator<Item = VisitId> {
        std::iter::successors(Some(latest), |&visit| Some(self[visit].earlier))
            .take_while(|visit| visit.0 != 0)
    }
}
