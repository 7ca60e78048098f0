//! `run`. Events are written as they happen, so a long run takes no more memory than a short one.

use std::path::Path;

use planarium::internal::Link;
use planarium::{Diagnostic, Event, Run, Scenario};
use serde_json::json;

use crate::files::{self, Opened};
use crate::output::{Output, printable, report, to_json};
use crate::{Exit, arguments};

pub fn run(arguments: &arguments::Play, output: &mut Output) -> Exit {
    let (started, (sources, diagnostics)) = match open(arguments) {
        Err(error) => (None, (Vec::new(), vec![error])),
        Ok((opened, tick)) => match Run::with_seed(&opened.scenario, arguments.seed) {
            Err(diagnostics) => (None, opened.rename(diagnostics)),
            Ok(run) => {
                let warnings = opened.rename(run.warnings().into());
                (Some((arguments.ticks.or(tick), run)), warnings)
            }
        },
    };
    report(&diagnostics, &sources);
    let Some((ticks, mut run)) = started else {
        output.result(&json!({ "status": "error", "diagnostics": diagnostics }), "");
        return Exit::Error;
    };
    if output.is_json {
        write_json(&mut run, ticks, &diagnostics, output);
    } else {
        play(&mut run, ticks, output, |event| format!("{}\n", line(event)));
        output.write(format_args!("; ticks = {}\n; digest = {}\n", run.tick(), run.digest()));
    }
    Exit::Yes
}

/// The scenario, and the tick that a link points at.
pub fn open(arguments: &arguments::Play) -> Result<(Opened, Option<u32>), Diagnostic> {
    let (name, path) = (&arguments.scenario, Path::new(&arguments.scenario));
    // A copy of an example is likely to have its name, and is then the one that is meant.
    let (mut opened, tick) = if !path.exists() && name.contains(['#', '=']) {
        Link::parse(name).map(|link| (Opened::new(link.scenario), link.tick))?
    } else if name.contains(['/', '\\', '.']) || path.is_file() || path.join("scenario.toml").exists() {
        let (manifest, path) = files::read_file_or_folder(path)?;
        (Opened::from_manifest(manifest, &path)?, None)
    } else {
        (Opened::new(Scenario::example(name)?), None)
    };
    for (name, path) in &arguments.sources {
        opened.replace(name, path)?;
    }
    for label in &arguments.flips {
        opened.scenario.flip(label)?;
    }
    Ok((opened, tick))
}

/// Without `ticks`, to the end of the run, which may move as it is played.
fn play(run: &mut Run, ticks: Option<u32>, output: &mut Output, mut format: impl FnMut(&Event) -> String) {
    loop {
        run.events().iter().for_each(|event| output.write(format(event)));
        if run.tick() >= ticks.unwrap_or(run.length()) || !output.is_open() || !run.advance() {
            break;
        }
    }
}

fn write_json(run: &mut Run, ticks: Option<u32>, warnings: &[Diagnostic], output: &mut Output) {
    output.write(r#"{"status":"ok","events":["#);
    let mut separator = "\n";
    play(run, ticks, output, |event| std::mem::replace(&mut separator, ",\n").to_owned() + &to_json(event));
    let scores: serde_json::Map<_, _> =
        run.scores().into_iter().map(|(name, score)| (name, score.into())).collect();
    let rest =
        json!({ "ticks": run.tick(), "digest": run.digest(), "scores": scores, "diagnostics": warnings });
    output.write(format_args!("\n],{}\n", &to_json(&rest)[1..]));
}

fn line(event: &Event) -> String {
    let details = [&event.id, &event.action, &event.text].into_iter().flatten();
    let agent = event.agent.as_deref().unwrap_or("-");
    details.fold(format!("{:>6}  {agent:<8} {:<13}", event.tick, event.kind), |line, detail| {
        line + " " + &printable(detail)
    })
}
