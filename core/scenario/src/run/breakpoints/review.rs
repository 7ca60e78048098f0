//! What each breakpoint stands for, or why it can never be hit, and what there is to set one on.

use std::borrow::Cow;

use planarium_sfhrp::Phase;
use serde::Serialize;
use ts_rs::TS;

use super::facts::Pattern;
use super::sites::Sites;
use super::words::{Word, words};
use super::{Breakpoint, events};
use crate::controllers::Controller;
use crate::inspection::{capitalised, count};
use crate::run::log::Log;
use crate::run::playback::Playback;
use crate::run::simulation::Simulation;
use crate::source::suggest;

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "BreakpointReview")]
pub struct Review {
    /// By breakpoint.
    pub verdicts: Vec<Verdict>,
    /// The pattern of each word.
    pub facts: Vec<String>,
    pub events: Vec<&'static str>,
    /// Both are empty without an SF-HRP agent.
    pub plans: Vec<String>,
    pub phases: Vec<&'static str>,
}

#[derive(Clone, Debug, Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "BreakpointVerdict")]
pub struct Verdict {
    pub title: String,
    /// Where a line's construct starts.
    pub line: Option<u32>,
    /// A sentence on why it is never hit.
    pub flaw: Option<String>,
    /// Whether it can be hit inside a tick's thinking too.
    pub reaches_inside: bool,
}

impl Playback {
    pub fn review(&self, breakpoints: &[Breakpoint]) -> Review {
        let newest = self.newest();
        let (sites, (words, objects)) = (Sites::of(&newest), words(&newest));
        let mut plans = Vec::new();
        for controller in &newest.controllers {
            let Controller::Reactive(it) = controller else { continue };
            let behaviour = it.successor.as_ref().unwrap_or(it.agent.behaviour());
            for name in behaviour.sfhr_plans().iter().map(|&plan| &behaviour[plan].label.name) {
                plans.extend((!plans.contains(name)).then(|| name.clone()));
            }
        }
        let events = events::kinds(&newest);
        let searches = |each: &Controller| {
            matches!(each, Controller::Deliberative(_) | Controller::Executor(_) | Controller::Actor)
        };
        let verdict = |breakpoint: &Breakpoint| match breakpoint {
            Breakpoint::Line { file, line } => of_line(&sites, file, *line),
            Breakpoint::Fact { pattern, becomes } => Verdict {
                reaches_inside: newest.controllers.iter().any(searches),
                ..of_fact(pattern, *becomes, &words, objects.as_deref())
            },
            Breakpoint::Event { name } => Verdict {
                title: name.trim().to_ascii_uppercase(),
                flaw: unknown("event", name.trim(), events.iter().copied()),
                ..Verdict::default()
            },
            Breakpoint::Phase { phase, plan } => Verdict {
                title: format!("{} enters {phase}", plan.as_deref().unwrap_or("any plan")),
                flaw: match plan {
                    Some(plan) => unknown("plan", plan, plans.iter().map(String::as_str)),
                    None => plans.is_empty().then(|| "Only SF-HRP plans have phases.".into()),
                },
                ..Verdict::default()
            },
        };
        Review {
            verdicts: breakpoints.iter().map(verdict).collect(),
            facts: words
                .iter()
                .filter(|word| word.flaw.is_none())
                .map(|word| word.pattern(!plans.is_empty()))
                .collect(),
            phases: Phase::ALL.into_iter().filter(|_| !plans.is_empty()).map(Phase::name).collect(),
            events,
            plans,
        }
    }

    /// The start, with the last sound hot edit of each file. It is only to be read.
    pub(super) fn newest(&self) -> Cow<'_, Simulation> {
        let mut simulation = Cow::Borrowed(&self.undecided);
        for input in self.inputs() {
            let Some(edit) = input.edit() else { continue };
            if self.edited.iter().any(|it| it.file == edit.name && it.settled_at == Some(input.tick)) {
                simulation.to_mut().play_edit(edit, &mut Log::default());
            }
        }
        simulation
    }
}

fn of_line(sites: &Sites, file: &str, line: u32) -> Verdict {
    match sites.on_line(file, line).next() {
        Some(site) => Verdict {
            title: site.title.clone(),
            line: Some(site.lines.first),
            flaw: None,
            reaches_inside: true,
        },
        None => {
            let hint = match sites.all.iter().find(|site| site.lines.file == file) {
                Some(site) => format!("Try one such as {}, on line {}", site.title, site.lines.first),
                None if sites.sources.iter().all(|(_, source)| source.name != file) => {
                    "Its file is gone".into()
                }
                None => "This file has no rule, action, method or goal that an agent runs".into(),
            };
            let flaw = Some(format!("Nothing can stop on line {line}. {hint}."));
            Verdict { title: format!("line {line}"), flaw, ..Verdict::default() }
        }
    }
}

fn of_fact(text: &str, becomes: Option<bool>, words: &[Word], objects: Option<&[String]>) -> Verdict {
    let pattern = Pattern::read(text);
    let found = words.iter().find(|word| word.is_called(&pattern.word));
    let flaw = match (found, objects) {
        (None, _) => unknown("fact or number", &pattern.word, words.iter().map(|word| &*word.name)),
        (Some(Word { flaw: Some(flaw), .. }), _) => Some(format!("{} {flaw}.", pattern.word)),
        (_, None) => None,
        (Some(word), _) if word.variables.len() < pattern.arguments.len() => {
            Some(format!("{} takes {}.", word.name, count(word.variables.len() as u64, "argument")))
        }
        (_, Some(objects)) => {
            let mut names = pattern.arguments.iter().flatten().filter(|name| name.parse::<i32>().is_err());
            names.find_map(|name| unknown("object", name, objects.iter().map(String::as_str)))
        }
    };
    let verb = match becomes.filter(|_| found.is_none_or(|word| !word.is_number)) {
        Some(holds) => format!("becomes {holds}"),
        None => "changes".into(),
    };
    Verdict { title: format!("{} {verb}", text.trim()), flaw, ..Verdict::default() }
}

fn unknown<'a>(noun: &str, name: &str, known: impl Iterator<Item = &'a str> + Clone) -> Option<String> {
    known.clone().all(|each| !each.eq_ignore_ascii_case(name)).then(|| {
        let hint = capitalised(&suggest(name, known).replace('`', ""));
        format!("There is no {noun} {name}. {hint}{}", if hint.ends_with('?') { "" } else { "." })
    })
}
