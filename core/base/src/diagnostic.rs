use crate::{Edit, Fix, Hint, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Error,
    Warning,
}

/// Something wrong with a source: where, what, and what to do about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub severity: Severity,
    pub span: Span,
    pub message: String,
    pub hint: String,
    #[doc(hidden)]
    pub fixes: Vec<Fix>,
}

impl Diagnostic {
    #[doc(hidden)]
    pub fn new(severity: Severity, span: Span, message: String, Hint { text, fixes }: Hint) -> Self {
        Self { severity, span, message, hint: text, fixes }
    }
}

/// Collects diagnostics, so that a reader can carry on and report several at once.
#[derive(Clone, Debug, Default)]
pub struct Diagnostics {
    kept: Vec<Diagnostic>,
    errors: usize,
    warnings: usize,
}

impl Diagnostics {
    /// Of each severity. Past this, nobody reads them and the text is probably of another kind.
    pub const MOST_KEPT: usize = 100;

    pub fn error(&mut self, span: Span, message: impl Into<String>, hint: impl Into<Hint>) {
        self.push(Diagnostic::new(Severity::Error, span, message.into(), hint.into()));
    }

    pub fn warning(&mut self, span: Span, message: impl Into<String>, hint: impl Into<Hint>) {
        self.push(Diagnostic::new(Severity::Warning, span, message.into(), hint.into()));
    }

    /// The mistake that was reported at `first` is made `again`. A fix that rewrites one rewrites both.
    #[doc(hidden)]
    pub fn repeat(&mut self, first: Span, again: Span) {
        let reported = self.kept.iter_mut().filter(|each| each.span == first);
        for Fix { edits, .. } in reported.flat_map(|each| &mut each.fixes) {
            match &edits[0] {
                Edit::Respell { new, .. } => edits.push(Edit::Replace(again, new.clone())),
                Edit::Replace(span, new) if *span == first => edits.push(Edit::Replace(again, new.clone())),
                _ => {}
            }
        }
    }

    pub fn push(&mut self, diagnostic: Diagnostic) {
        let count = match diagnostic.severity {
            Severity::Error => &mut self.errors,
            Severity::Warning => &mut self.warnings,
        };
        *count += 1;
        if *count <= Self::MOST_KEPT && !self.kept.contains(&diagnostic) {
            self.kept.push(diagnostic);
        }
    }

    /// Only ever grows, so a reader can tell whether its own work added an error.
    pub fn error_count(&self) -> usize {
        self.errors
    }

    /// In the order of the sources.
    pub fn into_sorted(mut self) -> Vec<Diagnostic> {
        self.kept.sort_by_key(|diagnostic| (diagnostic.span, diagnostic.severity));
        self.kept
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::SourceId;

    #[test]
    fn a_flood_of_warnings_does_not_hide_an_error() {
        let mut diagnostics = Diagnostics::default();
        for at in 1..500 {
            diagnostics.warning(Span::new(SourceId(0), at, at), "odd", "");
        }
        diagnostics.error(Span::new(SourceId(0), 0, 0), "wrong", "");
        let kept = diagnostics.into_sorted();
        assert_eq!((kept.len(), kept[0].severity), (Diagnostics::MOST_KEPT + 1, Severity::Error));
    }
}
