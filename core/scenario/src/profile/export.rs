//! A profile for other programs: CSV (RFC 4180) and the Trace Event Format of Chrome and Perfetto.

use std::fmt::Write;

use super::{Kind, Profiler, Row};
use crate::csv::quoted as cell;

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Phase => "phase",
            Self::Rule => "rule",
            Self::Condition => "condition",
            Self::Action => "action",
        }
    }
}

fn json(text: &str) -> String {
    serde_json::to_string(text).unwrap_or_default()
}

/// Rows that are never on together share a track.
fn track(row: &Row) -> String {
    match row.kind {
        Kind::Phase => format!("Plan {}", row.owner),
        Kind::Rule => format!("Rules of {}", row.owner),
        Kind::Condition => format!("Condition of {}", row.owner),
        Kind::Action => "Actions".into(),
    }
}

impl Profiler {
    pub fn csv(&self) -> String {
        let (profile, mut text) =
            (self.profile(), String::from("kind,owner,name,ticks,count,first_tick,note\r\n"));
        for Row { kind, owner, name, ticks, count, first, .. } in &profile.rows {
            let note = if *kind == Kind::Rule && first.is_none() { "never ran" } else { "" };
            let (kind, first) = (kind.name(), first.map_or(String::new(), |tick| tick.to_string()));
            let _ = write!(text, "{kind},{},{},{ticks},{count},{first},{note}\r\n", cell(owner), cell(name));
        }
        for it in &profile.warnings {
            let (name, ticks, note) = (cell(&it.name), it.to - it.from, cell(&it.message));
            let _ = write!(text, "{},,{name},{ticks},{},{},{note}\r\n", it.kind, it.episodes, it.from);
        }
        text
    }

    /// Times are those of the world at normal speed. Each event has its tick as an argument.
    pub fn trace(&self) -> String {
        let (profile, ledger) = (self.profile(), &self.recorder.ledger);
        let micros = |tick: u32| u64::from(tick) * 1_000_000 / u64::from(profile.ticks_per_second);
        let mut text = format!(
            r#"{{"displayTimeUnit":"ms","otherData":{{"truncated":{}}},"traceEvents":["#,
            ledger.is_cut()
        );
        let _ = write!(
            text,
            "\n{{\"ph\":\"M\",\"pid\":1,\"name\":\"process_name\",\"args\":{{\"name\":{}}}}}",
            json(&profile.agent)
        );
        let mut event = |phase: &str, thread: usize, name: &str, rest: String| {
            let _ = write!(
                text,
                ",\n{{\"ph\":\"{phase}\",\"pid\":1,\"tid\":{thread},\"name\":{},{rest}}}",
                json(name)
            );
        };
        // A track takes its number from its first row, so that plans come first.
        let mut tracks = std::collections::BTreeMap::new();
        let mut threads = Vec::new();
        for row in &profile.rows {
            let thread = *tracks.entry(track(row)).or_insert(threads.len() + 1);
            threads.push(thread);
            if thread == threads.len() {
                event("M", thread, "thread_name", format!(r#""args":{{"name":{}}}"#, json(&track(row))));
                event("M", thread, "thread_sort_index", format!(r#""args":{{"sort_index":{thread}}}"#));
            }
        }
        for interval in ledger.intervals(profile.ticks) {
            let (row, from, to) = (&profile.rows[interval.row], interval.from, interval.to);
            if row.kind != Kind::Phase || row.name != planarium_sfhrp::Phase::Finish.name() {
                let (kind, start, length) = (row.kind.name(), micros(from), micros(to) - micros(from));
                let rest = format!(r#""cat":"{kind}","ts":{start},"dur":{length},"args":{{"tick":{from}}}"#);
                event("X", threads[interval.row], if row.name.is_empty() { "true" } else { &row.name }, rest);
            }
        }
        for it in &profile.warnings {
            let rest = format!(
                r#""s":"p","ts":{},"args":{{"tick":{},"note":{}}}"#,
                micros(it.from),
                it.from,
                json(&it.message)
            );
            event("i", 1, it.kind, rest);
        }
        text + "\n]}\n"
    }
}
