//! What a method or an action is compiled to: a conjunctive query, as in Prolog, followed by whatever
//! must be worked out for each of its answers.

use planarium_base::Span;
use planarium_pddl::model::{
    Atom, Comparison, Condition, Expression, FunctionId, Operator, PredicateId, Slot, Term, TypeId,
};

/// Each either succeeds, and the next one runs, or fails, and the latest choice is taken back.
#[derive(Clone, Debug)]
pub enum Instruction {
    /// Chooses a fact that unifies with the atom.
    Match(Atom),
    /// Chooses an object for the variable, if it is still unbound.
    Choose(Slot),
    Unify(Term, Term),
    Restrict(Term, TypeId),
    Compare(Comparison, Expression, Expression),
    /// Runs the block that ends before `end`, and goes on from there once the block has failed. A block
    /// that ends in `Refute` is a negation, and one that ends in `Fail` is a loop over its answers.
    Block {
        end: u32,
    },
    /// Fails the innermost block as a whole.
    Refute,
    Fail,
    /// Forgets the effects and truths of the previous answer.
    Reset,
    /// Queues an effect.
    Emit(Template),
    /// Notes that the next test of a score is false, unless `Affirm` follows.
    Doubt,
    Affirm,
}

#[derive(Clone, Debug)]
pub struct Template {
    pub edit: Edit,
    pub terms: Vec<Term>,
    pub operand: Option<Expression>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub enum Edit {
    Add(PredicateId),
    Delete(PredicateId),
    Assign(FunctionId),
    Update(Operator, FunctionId),
}

#[derive(Clone, Debug, Default)]
pub struct Program {
    pub(super) instructions: Vec<Instruction>,
    /// The conjuncts of the condition in the order of their testing, each with its first instruction.
    pub(super) conjuncts: Vec<(u32, Condition)>,
}

impl Program {
    pub(super) fn conjunct_at(&self, instruction: u32) -> Option<&Condition> {
        self.conjuncts.iter().rfind(|(start, _)| *start <= instruction).map(|(_, conjunct)| conjunct)
    }
}

/// A test such as `(not (clear ?x))` must wait until `?x` is bound. If the caller has bound it, the test
/// can stay where it was written.
#[derive(Debug)]
pub struct Programs {
    pub(super) ground: Program,
    pub(super) lifted: Program,
}

impl Programs {
    pub fn for_call(&self, is_ground: bool) -> &Program {
        if is_ground { &self.ground } else { &self.lifted }
    }
}
