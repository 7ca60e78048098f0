//! What is said of a link or a scenario file that does not open, or not as it was shared.

use planarium_base::limits::{LINK_BYTES, LINK_FILES, LINK_INPUTS};

use crate::source::{Diagnostic, Severity};

pub fn cut_short() -> Diagnostic {
    let hint = "copy the whole of it, which may run over several lines, or ask for a scenario file instead";
    Diagnostic::in_call("this link was cut short", hint)
}

pub fn mangled() -> Diagnostic {
    let hint =
        "ask for it again, or for a scenario file; only its moment and its view may be changed by hand";
    Diagnostic::in_call("this link was mangled on its way", hint)
}

/// `what` is "this link", or a file's name.
pub fn newer(what: &str) -> Diagnostic {
    let hint = "load the page again in case it has been updated, or open it where it was made";
    Diagnostic::in_call(format!("{what} was made by a newer version of Planarium"), hint)
}

pub fn too_large(what: &str) -> Diagnostic {
    let hint = format!(
        "the limits are {} MiB of text, with each hot edit counted in full, {LINK_FILES} files and {LINK_INPUTS} inputs; \
        share a zip of the sources instead",
        LINK_BYTES >> 20
    );
    Diagnostic::in_call(format!("{what} holds too much"), hint)
}

pub fn plays_differently(tick: u32) -> Diagnostic {
    let message = format!("tick {tick} plays differently now than when it was shared");
    let hint = "its sources and inputs are whole, but an engine or a world has changed since";
    Diagnostic { severity: Severity::Warning, ..Diagnostic::in_call(message, hint) }
}
