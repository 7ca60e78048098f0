//! Readers for PDDL and HDDL, and the checked model they yield.
//!
//! [`parse`] turns a text into definitions, repairing its parentheses where it must. The `read_`
//! functions resolve a definition's names and check it. They carry on after an error and return
//! what they could read, so test [`Diagnostics::error_count`] before planning with the result.

pub mod model;
mod operators;
mod plan;
mod printer;
mod read;
mod slips;
mod syntax;
mod textbook;

pub use operators::declare_together;
pub use plan::{PlanLine, read_plan};
pub use printer::{Printer, format_number};
pub use read::{check_alone, read_domain, read_formula, read_goals, read_problem, read_quests};
pub use slips::{CONFLICT_HINT, warn_of_domain_slips, warn_of_problem_slips};
pub use syntax::{Definition, DefinitionKind, parse};

/// Trees of words, for the reader of another language in parentheses.
pub mod sexpr {
    pub use crate::syntax::characters::{lookalike, show};
    pub use crate::syntax::node::{Form, Node, NodeKind};
}

use model::{Domain, Problem};
use planarium_base::{Diagnostic, Diagnostics, SourceId, Span};

/// Reads a domain (source 0) and a problem (source 1). Warnings are dropped unless there is an error.
pub fn read_task(domain_text: &str, problem_text: &str) -> Result<(Domain, Problem), Vec<Diagnostic>> {
    let mut diagnostics = Diagnostics::default();
    let texts = [(DefinitionKind::Domain, domain_text), (DefinitionKind::Problem, problem_text)];
    let first = |(id, (kind, text))| first_of(kind, text, SourceId(id), &mut diagnostics);
    let mut definitions: Vec<_> = (0..).zip(texts).filter_map(first).collect();
    declare_together(&mut definitions, &mut diagnostics);
    let problem = definitions.pop_if(|last| last.kind() == DefinitionKind::Problem);
    let domain = definitions.first().and_then(|definition| read_domain(definition, &mut diagnostics));
    let problem = problem.and_then(|definition| match &domain {
        Some(domain) => read_problem(&definition, domain, &mut diagnostics),
        None => {
            check_alone(&definition, &mut diagnostics);
            None
        }
    });
    match domain.zip(problem) {
        Some(task) if diagnostics.error_count() == 0 => Ok(task),
        _ => Err(diagnostics.into_sorted()),
    }
}

fn first_of(
    kind: DefinitionKind,
    text: &str,
    source: SourceId,
    diagnostics: &mut Diagnostics,
) -> Option<Definition> {
    let errors = diagnostics.error_count();
    let found = parse(text, source, diagnostics).into_iter().find(|each| each.kind() == kind);
    if found.is_none() && diagnostics.error_count() == errors {
        diagnostics.error(
            Span::new(source, 0, 0),
            format!("this text has no {kind} definition"),
            kind.hint(),
        );
    }
    found
}
