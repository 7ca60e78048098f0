use super::{ActionId, Condition, Expression, MethodId, Name, Operator, Scope, TaskId, Term, Variable};
use planarium_base::Span;

/// A compound task.
#[derive(Clone, Debug)]
pub struct Task {
    pub name: Name,
    pub parameters: Vec<Variable>,
    pub selector: Selector,
    /// In the order of the source.
    pub methods: Vec<MethodId>,
}

/// The order in which a task's methods are tried: `:select NAME`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selector {
    /// As written. This is the default, and standard HDDL.
    Priority,
    /// Every method and binding that applies is scored, and the highest is tried first. Ties keep
    /// the order of `Priority`.
    Utility,
    /// Every method and binding that applies is an option, and they are tried in a random order, in
    /// which the heavier tend to come first.
    Random,
}

#[derive(Clone, Debug)]
pub struct Method {
    pub name: Name,
    pub span: Span,
    pub scope: Scope,
    pub task: TaskId,
    pub task_terms: Vec<Term>,
    /// With the method's `:constraints` and its `:while`.
    pub precondition: Condition,
    /// `:while`, which must hold for as long as an agent carries out the steps under the method.
    pub invariant: Option<Condition>,
    /// The `:score`, or if the task selects at random the `:weight`. None if it selects by priority.
    pub score: Option<Score>,
    pub network: Network,
}

#[derive(Clone, Debug, Default)]
pub struct Network {
    /// In an order that respects `ordering`.
    pub subtasks: Vec<Subtask>,
    /// Pairs of indexes into `subtasks`: the first comes before the second.
    pub ordering: Vec<(u32, u32)>,
    pub span: Span,
}

impl Network {
    /// Whether `subtasks` stand in the only order allowed.
    pub fn is_totally_ordered(&self) -> bool {
        if self.subtasks.len() < 2 {
            return true;
        }
        let mut follows = vec![false; self.subtasks.len()];
        for &(before, after) in &self.ordering {
            follows[after as usize] |= before + 1 == after;
        }
        follows.iter().skip(1).all(|&follows| follows)
    }
}

#[derive(Clone, Debug)]
pub struct Subtask {
    pub callee: Callee,
    pub terms: Vec<Term>,
    pub span: Span,
    /// Of a `(pause)` just before it. An agent plans on from here only once it has got here.
    pub pause: Option<Span>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Callee {
    Action(ActionId),
    Task(TaskId),
}

/// A method's `:score`: possibilistic logic (Warnick 2022) over degrees, mixed with arithmetic.
#[derive(Clone, Debug)]
pub struct Score {
    pub kind: ScoreKind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum ScoreKind {
    /// A number or a fluent.
    Value(Expression),
    /// A fact, comparison, equality or quantified condition: 1 if it holds, else 0.
    Test(Condition),
    /// The least of one or more.
    And(Vec<Score>),
    /// The greatest of one or more.
    Or(Vec<Score>),
    /// 1 − x.
    Not(Box<Score>),
    /// As in [`Expression::Arithmetic`].
    Arithmetic(Operator, Vec<Score>),
}
