//! From the bytes of a file or a paste to a named text.

use super::{PASTED, PASTED_PLAN, WHAT_OPENS, extension};
use crate::document::MANIFEST;
use crate::document::role::{Reading, Role};
use crate::source::{Diagnostic, Source};

/// A file's text, unless it is not text. One with no name, as a paste has, is named after its content.
pub fn decode(name: &str, bytes: &[u8]) -> Result<Source, Diagnostic> {
    let mut source = Source::from_bytes(name, bytes);
    let controls = source.text.chars().filter(|c| c.is_control() && !c.is_whitespace()).count();
    if source.text.contains('\0') || controls > 1 + source.text.len() / 100 {
        return Err(Diagnostic::in_call(format!("`{name}` is not a text file"), WHAT_OPENS));
    }
    if name.is_empty() {
        let reading = Reading::of(&source);
        source.name = match reading.role {
            _ if source.text.trim_start().starts_with('{') => PASTED.into(),
            Role::Manifest => MANIFEST.into(),
            Role::Behaviour => "agent.xml".into(),
            Role::Scene => "pasted.scene".into(),
            Role::Domain => format!("domain.{}", extension(&reading, "ops")),
            Role::Task if reading.domain.is_none() => "problem.txt".into(),
            Role::Problem | Role::Task => format!("problem.{}", extension(&reading, "facts")),
            Role::Plan => PASTED_PLAN.into(),
            Role::Goals | Role::Unknown => PASTED.into(),
        };
    }
    Ok(source)
}
