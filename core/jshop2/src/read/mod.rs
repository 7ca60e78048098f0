//! Checks definitions and compiles them. Every reader carries on after an error and returns what it could
//! read, so test [`Diagnostics::error_count`] before planning with the result.

mod condition;
mod domain;
mod effect;
mod network;
mod problem;
mod slips;
mod terms;
mod variables;

pub use domain::read_domain;
pub use problem::{check_steps, check_tasks, compile_tasks, read_fact, read_problems};
pub use slips::{warn_of_domain_slips, warn_of_problem_slips};

use planarium_base::{Diagnostics, Edit, Hint, Span, nearest};
use planarium_pddl::sexpr::Node;

use crate::code::{Instruction, Op};
use crate::functions::Functions;
use crate::term::{Term, Terms};

/// What the warnings need to know of a domain.
#[derive(Debug, Default)]
pub struct Notes {
    /// The atoms of conditions, each with whether it lies under a `not`.
    asked: Vec<(Mention, bool)>,
    /// The atoms of add lists, and the heads of axioms.
    made: Vec<Mention>,
    /// Whether some add list takes its atoms from a variable.
    adds_anything: bool,
    /// The first symbols of lists that are data, and so may become facts.
    listed: Vec<Term>,
    /// False if a rule could not be read, so that its task would seem undeclared.
    is_whole: bool,
}

#[derive(Clone, Copy, Debug)]
struct Mention {
    name: Term,
    arity: usize,
    span: Span,
}

/// Reads one rule at a time.
struct Reader<'a> {
    terms: &'a mut Terms,
    functions: &'a Functions,
    diagnostics: &'a mut Diagnostics,
    notes: Notes,
    blank: Vec<Term>,
    code: Vec<Instruction>,
    /// The slots that something before this point may have bound.
    known: Vec<u32>,
    is_negated: bool,
}

impl<'a> Reader<'a> {
    fn new(terms: &'a mut Terms, functions: &'a Functions, diagnostics: &'a mut Diagnostics) -> Self {
        let (notes, blank, code, known) = <_>::default();
        Self { terms, functions, diagnostics, notes, blank, code, known, is_negated: false }
    }

    fn here(&self) -> u32 {
        self.code.len() as u32
    }

    /// Returns the op's place.
    fn emit(&mut self, op: Op) -> u32 {
        self.code.push(Instruction { op, conjunct: None });
        self.here() - 1
    }

    /// Points the op at `at` to the next that is emitted.
    fn land(&mut self, at: u32) {
        let here = self.here();
        if let Op::Either(target) | Op::Jump(target) | Op::Branch { otherwise: target, .. } =
            &mut self.code[at as usize].op
        {
            *target = here;
        }
    }

    /// A slot that is no variable's.
    fn spare_slot(&mut self) -> u32 {
        self.blank.push(Term::NIL);
        self.blank.len() as u32 - 1
    }

    fn expected(&mut self, what: &str, found: &Node, hint: impl Into<Hint>) {
        self.diagnostics.error(found.span, format!("expected {what}, found `{found}`"), hint);
    }
}

/// The items of a list, which may be written `nil`.
fn items(node: &Node) -> Option<&[Node]> {
    node.list().or((node.word() == Some("nil")).then_some(&[]))
}

fn suggest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>, otherwise: &str) -> Hint {
    nearest(name, candidates).map_or(otherwise.into(), |near| Hint::did_you_mean(name, near))
}

/// For one item that stands where a list of them should.
fn enclose(node: &Node, hint: impl Into<Hint>) -> Hint {
    hint.into().with("Add the pair".into(), vec![Edit::before(node.span, "("), Edit::after(node.span, ")")])
}
