//! What rules are compiled to: patterns over slots, ops for the search to run, and task networks.

use planarium_base::Span;
use planarium_pddl::sexpr::Node;

use crate::standard::Standard;
use crate::term::Term;

#[derive(Debug)]
pub struct Head {
    pub name: Term,
    pub arguments: Vec<Pattern>,
    pub span: Span,
}

#[derive(Debug)]
pub enum Pattern {
    Constant(Term),
    Slot(u32),
    /// Items, and what follows the dot.
    List(Vec<Pattern>, Box<Pattern>),
    Call(Box<Call>),
}

#[derive(Debug)]
pub struct Call {
    pub function: Function,
    pub arguments: Vec<(Pattern, Span)>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub enum Function {
    Standard(Standard),
    Host(usize),
}

#[derive(Debug)]
pub enum Goal {
    Written(Head),
    /// A variable whose value is the atom.
    Held(u32, Span),
}

#[derive(Debug)]
pub struct Instruction {
    pub op: Op,
    /// The conjunct of a precondition that starts here, to blame if the proof gets no further.
    pub conjunct: Option<Box<Node>>,
}

#[derive(Clone, Copy, Debug)]
pub enum Order {
    Rising,
    Falling,
    Host(usize),
}

/// An op succeeds and goes on to the next, or fails and goes back to the newest choice.
#[derive(Debug)]
pub enum Op {
    /// Opens a branch. If it has no proof, the code goes on at `otherwise`.
    Branch {
        number: u32,
        otherwise: u32,
    },
    Prove(Goal),
    /// Fails if the value is nil.
    Test(Pattern),
    Assign {
        slot: u32,
        value: Pattern,
        overrides: bool,
    },
    /// Leaves a choice to go on at that op instead.
    Either(u32),
    Jump(u32),
    /// Notes in a slot how many choices there are. `Cut` drops those made since.
    Mark(u32),
    Cut(u32),
    Fail,
    /// Notes a new table in a slot. `Keep` adds the bindings to it as a row, and fails.
    Gather(u32),
    Keep(u32),
    /// Offers a table's rows in turn.
    Sort {
        table: u32,
        key: u32,
        order: Order,
        span: Span,
    },
    /// Ends a branch of an axiom.
    Return,
    /// Ends a branch of a method.
    Decompose {
        number: u32,
        network: Network,
    },
    /// Ends an operator's precondition.
    Commit,
    Change {
        adds: bool,
        effect: Effect,
    },
    /// Ends an operator.
    Pay {
        cost: Pattern,
        span: Span,
    },
}

#[derive(Debug)]
pub enum Effect {
    Fact(Goal),
    Protection(Goal),
    /// A variable whose value is a list of atoms.
    List(u32, Span),
    /// These atoms, for each row of a table.
    Each(u32, Vec<Goal>),
}

/// A task list as a graph. It is built from its end, so each step leads to earlier ones or to `END`.
#[derive(Debug, Default)]
pub struct Network {
    pub steps: Vec<Step>,
    pub entry: u32,
}

pub const END: u32 = u32::MAX;

#[derive(Debug)]
pub enum Step {
    Task {
        head: Head,
        is_immediate: bool,
        next: u32,
    },
    Fork(u32, u32),
    /// Goes on once this many strands have arrived.
    Join {
        strands: u32,
        next: u32,
    },
}

impl Network {
    /// In the order of the source.
    pub fn tasks(&self) -> impl Iterator<Item = &Head> {
        self.steps
            .iter()
            .rev()
            .filter_map(|step| if let Step::Task { head, .. } = step { Some(head) } else { None })
    }
}
