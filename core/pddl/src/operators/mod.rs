//! The operator and facts files of Blum and Furst's Graphplan, which Schnieders's scenes use.
//!
//! They become the definitions that PDDL would give, with spans in the user's own text. They declare no
//! predicates or types, so those are gathered from all the files that are read together.

mod outline;
mod translation;
mod words;

use planarium_base::{Diagnostics, SourceId};

use crate::Definition;
use crate::syntax::tokenize;
pub(crate) use outline::Outline;
pub use translation::declare_together;

/// One definition, or none after an error. `None` if the text is neither kind of file.
#[inline(never)] // A kit can leave it out.
pub fn parse(text: &str, source: SourceId, diagnostics: &mut Diagnostics) -> Option<Vec<Definition>> {
    let mut lexical = Diagnostics::default();
    let tokens = tokenize(&without_comments(text), source, &mut lexical);
    (0..tokens.len()).find_map(|at| outline::keyword(&tokens[at..]))?;
    let errors = diagnostics.error_count();
    lexical.into_sorted().into_iter().for_each(|each| diagnostics.push(each));
    let outline = outline::read(&tokens, diagnostics).filter(|_| diagnostics.error_count() == errors);
    Some(outline.map(translation::alone).into_iter().collect())
}

/// `/* ... */` is overwritten with spaces, so that spans stay true. One that never ends is left for the lexer.
fn without_comments(text: &str) -> String {
    let (mut plain, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(start) = rest.find([';', '/']) {
        let from = &rest[start..];
        let comment = from.strip_prefix("/*").and_then(|inside| inside.find("*/")).map(|end| end + 4);
        let line = || if from.starts_with(';') { from.find(['\n', '\r']).unwrap_or(from.len()) } else { 1 };
        let end = start + comment.unwrap_or_else(line);
        match comment {
            Some(_) => {
                plain.push_str(&rest[..start]);
                plain.extend(rest[start..end].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
            }
            None if from.starts_with("/*") => break,
            None => plain.push_str(&rest[..end]),
        }
        rest = &rest[end..];
    }
    plain + rest
}
