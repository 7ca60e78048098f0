//! What long work on all cores needs.

use std::num::NonZeroU16;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use planarium::Diagnostic;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// That of a main thread, on which every other command works.
const STACK_BYTES: usize = 8 << 20;

/// Without a number, a thread for each core.
pub fn pool(threads: Option<NonZeroU16>) -> Result<ThreadPool, Diagnostic> {
    let builder = ThreadPoolBuilder::new().num_threads(threads.map_or(0, |threads| threads.get().into()));
    let pool = builder.stack_size(STACK_BYTES).build();
    pool.map_err(|error| Diagnostic::in_call("cannot start that many threads", error.to_string()))
}

/// It is drawn only on a terminal, and leaves nothing behind.
pub fn progress(what: &str, done: usize, total: usize) -> ProgressBar {
    let style = ProgressStyle::with_template(&format!("{{bar:40}} {{pos}} of {{len}} {what}, {{eta}} left"));
    let bar = ProgressBar::new(total as u64).with_style(style.expect("the template is our own"));
    let bar = bar.with_position(done as u64).with_finish(ProgressFinish::AndClear);
    bar.reset_eta();
    bar
}
