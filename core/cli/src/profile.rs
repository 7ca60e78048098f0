//! `profile`.

use std::fmt::Write;

use planarium::internal::{Profile, ProfileKind, ProfileRow, Profiler};
use serde_json::json;

use crate::Exit;
use crate::arguments::{self, Format};
use crate::output::{Output, printable, report};

pub fn profile(arguments: &arguments::Profile, output: &mut Output) -> Exit {
    let play = &arguments.play;
    let (profiler, (sources, diagnostics)) = match crate::run::open(play) {
        Err(error) => (None, (Vec::new(), vec![error])),
        Ok((opened, link)) => match Profiler::open(&opened.scenario, play.seed, arguments.agent.as_deref()) {
            Err(diagnostics) => (None, opened.rename(diagnostics)),
            Ok((mut profiler, length, warnings)) => {
                profiler.play(
                    &opened.scenario.inputs_in_order(),
                    play.ticks.or(link.and_then(|link| link.tick)).unwrap_or(length),
                    u64::MAX,
                );
                (Some(profiler), opened.rename(warnings))
            }
        },
    };
    report(&diagnostics, &sources);
    let Some(profiler) = profiler else {
        output.result(&json!({ "status": "error", "diagnostics": diagnostics }), "");
        return Exit::Error;
    };
    let profile = profiler.profile();
    let plain = match arguments.format {
        None => table(&profile),
        Some(Format::Csv) => profiler.csv(),
        Some(Format::Trace) => profiler.trace(),
    };
    let rows = profile.rows.iter().map(|ProfileRow { kind, owner, name, ticks, count, first, .. }| {
        json!({ "kind": kind, "owner": owner, "name": name, "ticks": ticks, "count": count, "first": first })
    });
    let (rows, Profile { agent, ticks, warnings, .. }) = (rows.collect::<Vec<_>>(), &profile);
    let result = json!({
        "status": "ok", "agent": agent, "ticks": ticks, "rows": rows, "warnings": warnings, "diagnostics": diagnostics
    });
    output.result(&result, plain);
    Exit::Yes
}

fn table(profile: &Profile) -> String {
    let mut text = format!("{}, over {} ticks\n", profile.agent, profile.ticks);
    let sections = [
        (ProfileKind::Phase, "entries"),
        (ProfileKind::Rule, "starts"),
        (ProfileKind::Action, "starts"),
        (ProfileKind::Condition, "flips"),
    ];
    for (kind, counted) in sections {
        let _ = writeln!(text, "\n{:>8} {:>6} {counted:>8}  {}", "ticks", "share", kind.name());
        for row in profile.rows.iter().filter(|row| row.kind == kind) {
            let share = 100.0 * f64::from(row.ticks) / f64::from(profile.ticks.max(1));
            let between = if row.owner.is_empty() || row.name.is_empty() { "" } else { ": " };
            let note = match (kind, row.first) {
                (ProfileKind::Phase, None) => continue,
                (ProfileKind::Rule, None) => " (never ran)",
                _ => "",
            };
            let ProfileRow { ticks, count, owner, name, .. } = row;
            let name = printable(&format!("{owner}{between}{name}"));
            let _ = writeln!(text, "{ticks:>8} {share:>5.1}% {count:>8}  {name}{note}");
        }
    }
    for it in &profile.warnings {
        let _ = writeln!(
            text,
            "\n{}, at ticks {} to {}: {} {}",
            it.kind,
            it.from,
            it.to,
            printable(&it.message),
            it.hint
        );
    }
    text
}
