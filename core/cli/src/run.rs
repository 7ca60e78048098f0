//! `run`. Events are written as they happen, so a long run takes no more memory than a short one.

use std::path::Path;

use planarium::internal::Link;
use planarium::{Diagnostic, Event, Run, Scenario};
use serde_json::json;

use crate::files::{self, Opened};
use crate::output::{Output, printable, report, to_json};
use crate::{Exit, arguments};

pub fn run(arguments: &arguments::Play, output: &mut Output) -> Exit {
    let (started, (sources, mut diagnostics)) = match open(&arguments.choice) {
        Err(error) => (None, (Vec::new(), vec![error])),
        Ok((opened, link)) => match Run::with_seed(&opened.scenario, arguments.seed) {
            Err(diagnostics) => (None, opened.rename(diagnostics)),
            Ok(run) => {
                let warnings = opened.rename(run.warnings().into());
                let ticks = arguments.ticks.or(link.as_ref().and_then(|link| link.tick));
                // With another seed or another source, it is meant to play differently.
                let shared = link.filter(|link| arguments.seed.is_none() && link.scenario == opened.scenario);
                (Some(Play { run, ticks, shared }), warnings)
            }
        },
    };
    report(&diagnostics, &sources);
    let Some(mut play) = started else {
        output.result(&json!({ "status": "error", "diagnostics": diagnostics }), "");
        return Exit::Error;
    };
    if output.is_json {
        output.write(r#"{"status":"ok","events":["#);
        let mut separator = "\n";
        let format = |event: &Event| std::mem::replace(&mut separator, ",\n").to_owned() + &to_json(event);
        diagnostics.extend(play.through(output, format));
        end_json(&play.run, &diagnostics, output);
    } else {
        play.through(output, |event| format!("{}\n", line(event)));
        output.write(format_args!("; ticks = {}\n; digest = {}\n", play.run.tick(), play.run.digest()));
    }
    Exit::Yes
}

/// The scenario, and the link or the scenario file that it came from.
pub fn open(arguments: &arguments::Choice) -> Result<(Opened, Option<Link>), Diagnostic> {
    let (name, path) = (&arguments.scenario, Path::new(&arguments.scenario));
    let shared = |link: Link| (Opened::new(link.scenario.clone()), Some(link));
    // A copy of an example is likely to have its name, and is then the one that is meant.
    let (mut opened, link) = if !path.exists() && (name.contains(['#', '=']) || name.contains("%23")) {
        shared(Link::parse(name)?)
    } else if name.starts_with("https://") || name.starts_with("http://") {
        let hint =
            "a link goes on after a `#`, so put it in quotes; a scenario file must be downloaded first";
        return Err(Diagnostic::in_call(format!("`{name}` holds no scenario"), hint));
    } else if name.contains(['/', '\\', '.']) || path.is_file() || path.join("scenario.toml").exists() {
        let (source, path) = files::read_file_or_folder(path)?;
        match Link::within(&source) {
            Some(link) => shared(link?),
            None => (Opened::from_manifest(source, &path)?, None),
        }
    } else {
        (Opened::new(Scenario::example(name)?), None)
    };
    for (name, path) in &arguments.sources {
        opened.replace(name, path)?;
    }
    for label in &arguments.flips {
        opened.scenario.flip(label)?;
    }
    for wish in &arguments.minds {
        opened.scenario.take_mind(wish)?;
    }
    Ok((opened, link))
}

struct Play {
    run: Run,
    /// Without it, to the end of the run, which may move as it is played.
    ticks: Option<u32>,
    shared: Option<Link>,
}

impl Play {
    /// Gives the warning that it has reported, if the run is not the one that was shared.
    fn through(
        &mut self,
        output: &mut Output,
        mut format: impl FnMut(&Event) -> String,
    ) -> Option<Diagnostic> {
        let (Self { run, ticks, shared }, mut warning) = (self, None);
        loop {
            run.events().iter().for_each(|event| output.write(format(event)));
            if let Some(link) = shared.take_if(|link| link.tick == Some(run.tick())) {
                warning = link.difference(&run.digest());
            }
            if run.tick() >= ticks.unwrap_or(run.length()) || !output.is_open() || !run.advance() {
                report(warning.as_slice(), &[]);
                return warning;
            }
        }
    }
}

fn end_json(run: &Run, warnings: &[Diagnostic], output: &mut Output) {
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
