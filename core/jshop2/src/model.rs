//! A domain, compiled. Variables are slots, and each operator, method and axiom is a short program.

use planarium_base::Span;
use planarium_pddl::sexpr::{Node, NodeKind};

use crate::code::{Head, Instruction, Network, Op};
use crate::functions::Functions;
use crate::read::Notes;
use crate::state::State;
use crate::term::{Term, Terms};

#[derive(Debug)]
pub struct Domain {
    pub name: String,
    /// Every state starts from a copy, so the ids in the rules hold there too.
    pub(crate) terms: Terms,
    pub(crate) functions: Functions,
    pub(crate) rules: Vec<Rule>,
    /// The operators or methods of each name, by the name's index. Likewise the axioms.
    pub(crate) achievers: Vec<Vec<u32>>,
    pub(crate) axioms: Vec<Vec<u32>>,
    pub(crate) notes: Notes,
}

impl Domain {
    pub(crate) fn achievers_of(&self, task: Term) -> &[u32] {
        self.achievers.get(task.index()).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn axioms_of(&self, predicate: Term) -> &[u32] {
        self.axioms.get(predicate.index()).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn rule(&self, id: u32) -> &Rule {
        &self.rules[id as usize]
    }
}

#[derive(Clone, Debug)]
pub struct Problem {
    pub name: String,
    pub state: State,
    pub tasks: Tasks,
}

/// A task list that has been checked against a domain. It can be searched from any state of that domain.
#[derive(Clone, Debug)]
pub struct Tasks(pub(crate) Node);

impl Tasks {
    pub fn span(&self) -> Span {
        self.0.span
    }

    /// Less the tasks that are written at these places. The others keep their order, or their lack of one.
    pub fn without(&self, places: &[Span]) -> Self {
        fn prune(node: &mut Node, places: &[Span]) {
            if let NodeKind::List(items) = &mut node.kind {
                match places.contains(&node.span) {
                    true => items.clear(),
                    false => items.iter_mut().for_each(|item| prune(item, places)),
                }
            }
        }
        let mut tasks = self.clone();
        prune(&mut tasks.0, places);
        tasks
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleKind {
    Operator,
    Method,
    Axiom,
}

#[derive(Debug)]
pub struct Rule {
    pub kind: RuleKind,
    pub span: Span,
    pub head: Head,
    /// What the slots start as: each variable as itself, and nil where the code keeps a note.
    pub blank: Vec<Term>,
    pub code: Vec<Instruction>,
    /// An operator has one.
    pub branches: Vec<Branch>,
}

/// The slot that holds the place of the current branch's choice.
pub const BRANCH_SLOT: u32 = 0;

#[derive(Debug)]
pub struct Branch {
    pub name: Option<String>,
    pub span: Span,
}

impl Rule {
    pub fn networks(&self) -> impl Iterator<Item = &Network> {
        self.code.iter().filter_map(|each| {
            if let Op::Decompose { network, .. } = &each.op { Some(network) } else { None }
        })
    }
}
