//! Our planner as wasm in Chromium, through `web/bench/in-chromium.js`. A line of JSON asks, and one answers.

use std::io::{BufRead, BufReader, Error, Result, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};

use super::{Attempt, Runner, our_claim};
use crate::process::Ended;
use crate::tasks::Task;

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/bench/in-chromium.js");

pub struct Browser {
    child: Child,
    answers: BufReader<ChildStdout>,
}

impl Browser {
    fn start() -> Result<Self> {
        let mut child =
            Command::new("node").arg(SCRIPT).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        Ok(Self { answers: BufReader::new(child.stdout.take().expect("it is piped")), child })
    }

    fn ask(&mut self, question: &Value) -> Result<Value> {
        writeln!(self.child.stdin.as_ref().expect("it is piped"), "{question}")?;
        let mut answer = String::new();
        self.answers.read_line(&mut answer)?;
        serde_json::from_str(&answer).map_err(|_| Error::other("Chromium did not answer"))
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        // This closes its input, at which it ends.
        let _ = self.child.wait();
    }
}

impl Runner<'_> {
    pub(super) fn wasm(&mut self, task: &Task, warm: bool) -> Result<Attempt> {
        let browser = match &mut self.browser {
            Some(browser) => browser,
            none => none.insert(Browser::start()?),
        };
        let solution = browser.ask(
            &json!({ "domain": task.domain, "problem": task.problem, "seconds": self.seconds, "warm": warm }),
        )?;
        let seconds = solution["seconds"].as_f64().unwrap_or_default();
        Ok((our_claim(&solution), Ended { seconds, ..Ended::default() }))
    }
}
