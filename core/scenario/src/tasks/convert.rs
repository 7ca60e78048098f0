//! The textbook's notation as PDDL.

use planarium_base::{Diagnostics, SourceId};
use planarium_pddl::Definition;

use super::input;
use crate::source::{Diagnostic, Source, Sources};

/// The text of the domain and of the problem, unless there is an error among the diagnostics.
pub fn convert(source: &Source) -> (Option<[String; 2]>, Vec<Diagnostic>) {
    let (sources, mut diagnostics) = (Sources::new([source, source]), Diagnostics::default());
    let texts = input::read_task(&sources, input::FIRST_TWO, &mut diagnostics).and_then(|_| {
        let definitions = planarium_pddl::parse(&source.text, SourceId(0), &mut Diagnostics::default());
        match &definitions[..] {
            [domain, problem] if domain.is_translated() => Some([domain, problem].map(Definition::to_pddl)),
            _ => {
                let hint = "`convert` takes the textbook's notation, with `Init(...)` and `Action(...)`";
                diagnostics.error(definitions.first()?.span(), "this is PDDL already", hint);
                None
            }
        }
    });
    (texts, sources.locate(diagnostics))
}
