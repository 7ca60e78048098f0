//! What a text in the textbook's notation says, before its names are sorted out.

use crate::model::Name;
use planarium_base::Span;

#[derive(Default)]
pub struct Statements {
    /// From the first statement to the last.
    pub span: Span,
    pub init: Vec<Literal>,
    pub goal: Vec<Literal>,
    pub schemas: Vec<Schema>,
    /// Some of the text could not be read, so a name may have more uses than are here.
    pub has_gaps: bool,
}

pub struct Schema {
    pub span: Span,
    pub name: Name,
    /// Variables, or objects as in `Eat(Cake)`.
    pub parameters: Vec<Name>,
    pub precondition: Vec<Literal>,
    pub effect: Vec<Literal>,
}

pub struct Literal {
    pub span: Span,
    pub is_positive: bool,
    /// `=` for an equality.
    pub predicate: Name,
    pub terms: Vec<Name>,
}

impl Statements {
    pub fn literals(&self) -> impl Iterator<Item = &Literal> {
        self.init.iter().chain(&self.goal).chain(self.schemas.iter().flat_map(Schema::literals))
    }
}

impl Schema {
    pub fn literals(&self) -> impl Iterator<Item = &Literal> {
        self.precondition.iter().chain(&self.effect)
    }

    /// Case matters here, since the blocks world has both a variable `b` and a block `B`.
    pub fn has_variable(&self, name: &Name) -> bool {
        looks_variable(name) && self.parameters.iter().any(|each| each.text == name.text)
    }
}

impl Literal {
    pub fn is_equality(&self) -> bool {
        self.predicate.text == "="
    }
}

pub fn looks_variable(name: &Name) -> bool {
    name.text.starts_with(|first: char| first.is_lowercase() || first == '?')
}
