//! The notation of Russell and Norvig: `Init(...)`, `Goal(...)` and `Action(..., PRECOND: ..., EFFECT: ...)`.
//!
//! It is turned into the definitions that PDDL would give, with spans in the user's own text, so
//! all that follows the reader is shared.

mod lexer;
mod names;
mod parser;
mod statements;
mod translation;

pub use translation::sole_object;

use crate::Definition;
use crate::model::{Name, Object};
use crate::syntax::Node;
use planarium_base::{Diagnostics, SourceId};

/// A domain and a problem, or neither after an error. `None` if the text is not in this notation.
#[inline(never)] // A kit can leave it out.
pub fn parse(text: &str, source: SourceId, diagnostics: &mut Diagnostics) -> Option<Vec<Definition>> {
    let tokens = lexer::tokenize(text, source);
    (0..tokens.len()).find(|&at| tokens[at].starts_line && parser::keyword(&tokens[at..]).is_some())?;
    let errors = diagnostics.error_count();
    let statements = parser::parse(&tokens, diagnostics);
    let names = names::Names::check(&statements, diagnostics);
    let is_sound = diagnostics.error_count() == errors;
    Some(if is_sound { translation::definitions(&statements, &names) } else { Vec::new() })
}

/// A text that holds only a conjunction. A name in lower case is a variable, unless it is one of the objects.
pub fn parse_conjunction(
    text: &str,
    source: SourceId,
    objects: &[Object],
    diagnostics: &mut Diagnostics,
) -> Option<Node> {
    let tokens = lexer::tokenize(text, source);
    let literals = parser::parse_conjunction(&tokens, diagnostics)?;
    let is_variable = |name: &Name| {
        statements::looks_variable(name)
            && !objects.iter().any(|each| each.name.text.eq_ignore_ascii_case(&name.text))
    };
    Some(crate::syntax::Node::new_and(translation::literals(&literals, &is_variable), tokens[0].span))
}
