//! What a word is to its language, told from its place alone.

use super::node::Node;
use super::tokens::Dialect;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Kind {
    Domain,
    Type,
    Object,
    Predicate,
    Function,
    Action,
    Task,
    Method,
    Goal,
    /// Of a subtask, or of a branch in JSHOP2.
    Label,
    Variable,
}

impl Kind {
    pub fn noun(self, dialect: Dialect) -> &'static str {
        match (self, dialect) {
            (Self::Domain, _) => "domain",
            (Self::Type, _) => "type",
            (Self::Object, _) => "object",
            (Self::Predicate, _) => "predicate",
            (Self::Function, _) => "function",
            (Self::Action, Dialect::Pddl) => "action",
            (Self::Action, Dialect::Jshop2) => "operator",
            (Self::Task, _) => "task",
            (Self::Method, _) => "method",
            (Self::Goal, _) => "goal",
            (Self::Label, Dialect::Pddl) => "label",
            (Self::Label, Dialect::Jshop2) => "branch",
            (Self::Variable, _) => "variable",
        }
    }

    /// Itself, and any kind that cannot have a name which it has.
    pub fn rivals(self) -> [Self; 2] {
        match self {
            Self::Predicate | Self::Function => [Self::Predicate, Self::Function],
            Self::Action | Self::Task => [Self::Action, Self::Task],
            _ => [self; 2],
        }
    }
}

#[derive(Clone, Copy, Default)]
pub enum Role {
    #[default]
    Unknown,
    Declares(Kind),
    /// It stands alone, as a type or `:effect` does.
    Word(&'static Slot),
    /// It starts a list.
    Head(&'static Slot),
    /// It stands where such a list should.
    Bare(&'static Slot),
    /// An argument.
    Term,
    /// It starts a list that is an argument in JSHOP2, which may later become a fact.
    Datum,
}

/// What a formula does with a name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Use {
    Other,
    Reads,
    Adds,
    Deletes,
    Changes,
    Calls,
    Decomposes,
}

/// Its name, a line on what it means, and a snippet of what follows it.
pub struct Keyword(pub &'static str, pub &'static str, pub &'static str);

/// All that can stand in some place.
pub struct Slot {
    pub kinds: &'static [Kind],
    pub usage: Use,
    pub keywords: &'static [&'static [Keyword]],
}

impl Slot {
    pub const fn of(keywords: &'static [&'static [Keyword]]) -> Self {
        Self { kinds: &[], usage: Use::Other, keywords }
    }

    pub const fn naming(self, kinds: &'static [Kind], usage: Use) -> Self {
        Self { kinds, usage, ..self }
    }

    pub fn keywords(&self) -> impl Iterator<Item = &'static Keyword> {
        self.keywords.iter().copied().flatten()
    }

    pub fn keyword(&self, word: Node) -> Option<&'static Keyword> {
        self.keywords().find(|keyword| keyword.0 == word.key())
    }

    /// Marks the head of a list that stands here, or a word in its stead. Gives the list's other parts.
    pub fn enter<'a>(&'static self, node: Node<'a>) -> impl Iterator<Item = Node<'a>> + Clone {
        match node.child(0) {
            Some(head) => head.mark(Role::Head(self)),
            None => node.mark(Role::Bare(self)),
        }
        node.children().skip(1)
    }
}

impl Role {
    pub fn slot(self) -> Option<&'static Slot> {
        match self {
            Self::Word(slot) | Self::Head(slot) | Self::Bare(slot) => Some(slot),
            _ => None,
        }
    }
}
