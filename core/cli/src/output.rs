//! Results go to standard output, and all else to standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use planarium::{Diagnostic, Source};
use serde::Serialize;

use crate::Exit;

pub struct Output {
    pub is_json: bool,
    stream: BufWriter<StdoutLock<'static>>,
    /// The first failure to write. Nothing is written after it.
    status: io::Result<()>,
}

impl Output {
    pub fn new(is_json: bool) -> Self {
        Self { is_json, stream: BufWriter::new(io::stdout().lock()), status: Ok(()) }
    }

    pub fn is_open(&self) -> bool {
        self.status.is_ok()
    }

    pub fn write(&mut self, text: impl Display) {
        if self.is_open() {
            self.status = write!(self.stream, "{text}");
        }
    }

    /// The JSON or the plain form, whichever was asked for.
    pub fn result(&mut self, json: &impl Serialize, plain: impl Display) {
        if self.is_json { self.write(format_args!("{}\n", to_json(json))) } else { self.write(plain) }
    }

    /// A reader that stops early, like `head`, is no failure. A full disk is.
    pub fn close(mut self, exit: Exit) -> Exit {
        match self.status.and_then(|()| self.stream.flush()) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                report(&[Diagnostic::in_call("cannot write the result", error.to_string())], &[]);
                Exit::Error
            }
            _ => exit,
        }
    }
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("results have no maps with other keys than strings")
}

pub fn remark(text: impl Display) {
    // With standard error closed there is nowhere left to complain.
    let _ = writeln!(anstream::stderr(), "{text}");
}

pub fn report(diagnostics: &[Diagnostic], sources: &[Source]) {
    for diagnostic in diagnostics {
        let level = if diagnostic.is_error() { Level::ERROR } else { Level::WARNING };
        let excerpt = diagnostic.location.as_ref().and_then(|location| {
            let text = &sources.iter().find(|source| source.name == location.file)?.text;
            // The renderer reads all the text that it is given, for each diagnostic.
            let (before, after) = text.split_at_checked(location.bytes.start)?;
            let start = before.rfind('\n').map_or(0, |end| end + 1);
            let line = &text[start..before.len() + after.find('\n').map_or(after.len(), |end| end + 1)];
            // A whole definition may be at fault, but its first line is enough to find it by.
            let marked = after.get(..location.bytes.len())?.lines().next().unwrap_or_default();
            let from = before.len() - start;
            let snippet = Snippet::source(line).line_start(location.line as usize).path(&location.file);
            Some(snippet.annotation(AnnotationKind::Primary.span(from..from + marked.len())))
        });
        let hint = Level::HELP.with_name("hint").message(&diagnostic.hint);
        let group = level.primary_title(&diagnostic.message).elements(excerpt).element(hint);
        remark(format_args!("{}\n", Renderer::styled().render(&[group])));
    }
}

/// A user's name must not break a line of the result, or command the terminal.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}
