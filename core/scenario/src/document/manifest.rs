//! `scenario.toml`: which world, and which sources drive whom. `docs/scenarios.md` gives the format.

use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};

use planarium_base::limits::WORK_PER_TICK;
use planarium_base::{Diagnostics, Hint, SourceId, Span};
use planarium_worlds::SettingError;
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use toml::Spanned;

use super::switch::Switch;
use crate::Run;
use crate::source::respell;

const FORMAT: u32 = 1;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Manifest {
    #[serde(rename = "format")]
    _format: u32,
    #[serde(default)]
    pub title: String,
    #[serde(default)]
    pub summary: String,
    pub world: Spanned<String>,
    #[serde(default)]
    pub seed: u32,
    ticks: Option<Spanned<u32>>,
    /// Only the world knows their types. See [`settings`].
    #[serde(default)]
    settings: BTreeMap<Spanned<String>, IgnoredAny>,
    #[serde(default)]
    pub minds: Vec<MindEntry>,
    /// Kept with the scenario although no mind may name them, so that a switch can.
    #[serde(default)]
    spare_sources: Vec<String>,
    #[serde(default)]
    pub switches: Vec<Spanned<Switch>>,
    /// Read by [`super::stops::read`].
    pub stops: Option<IgnoredAny>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct MindEntry {
    pub name: Option<Spanned<String>>,
    /// Left out, it drives all that no earlier mind does.
    pub agents: Option<Vec<Spanned<String>>>,
    pub sources: Spanned<Vec<Spanned<String>>>,
    pub think_every: Option<Spanned<u32>>,
    pub replan: Option<Spanned<Replan>>,
    pub work_per_tick: Option<Spanned<u32>>,
    pub search: Option<Spanned<String>>,
    pub heuristic: Option<Spanned<String>>,
    pub weight: Option<Spanned<f64>>,
    /// A file of steps to play as they are written, with no planning.
    pub plan: Option<Spanned<String>>,
    /// A formula that no plan should make true. It does not affect a run.
    pub never: Option<Spanned<String>>,
    /// A second search, which only the debugger runs, beside the first.
    pub versus: Option<Spanned<String>>,
    pub versus_heuristic: Option<Spanned<String>>,
    pub versus_weight: Option<Spanned<f64>>,
}

/// When a planner that has a plan thinks again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Replan {
    WhenNeeded,
    OnChange,
}

impl MindEntry {
    /// Whether it drives nobody, and waits for the Mind switch or a tournament to call it by its name.
    pub fn is_benched(&self) -> bool {
        self.name.is_some() && self.agents.as_ref().is_some_and(Vec::is_empty)
    }

    pub fn refuse_replan(&self, diagnostics: &mut Diagnostics) {
        if let Some(unused) = &self.replan {
            diagnostics.warning(span(unused.span()), "only a planner has a use for this", "remove it");
        }
    }

    pub fn refuse_turns(&self, message: &str, diagnostics: &mut Diagnostics) {
        let names = self.agents.iter().flatten().map(Spanned::span);
        for unused in names.chain(self.think_every.as_ref().map(Spanned::span)) {
            diagnostics.warning(span(unused), message, "remove it");
        }
    }

    pub fn refuse_strategy(&self, diagnostics: &mut Diagnostics) {
        self.refuse_classical(self.search.as_ref(), diagnostics);
    }

    /// The keys that only a classical planner reads, and one more.
    pub fn refuse_classical(&self, more: Option<&Spanned<String>>, diagnostics: &mut Diagnostics) {
        let names = [more, self.heuristic.as_ref(), self.versus.as_ref(), self.versus_heuristic.as_ref()];
        let weights = [&self.weight, &self.versus_weight].into_iter().flatten().map(Spanned::span);
        for unused in names.into_iter().flatten().map(Spanned::span).chain(weights) {
            diagnostics.warning(span(unused), "only a classical planner has a use for this", "remove it");
        }
    }
}

/// The manifest is a scenario's first file.
pub fn span(range: Range<usize>) -> Span {
    Span::new(SourceId(0), range.start, range.end)
}

impl Manifest {
    pub fn read(text: &str, diagnostics: &mut Diagnostics) -> Option<Self> {
        check_format(text, "scenario", diagnostics)?;
        let manifest: Self = parse(text, diagnostics)?;
        check("ticks", manifest.ticks.as_ref(), 1..=Run::LAST_TICK, diagnostics);
        for mind in &manifest.minds {
            check("think-every", mind.think_every.as_ref(), 1..=10_000, diagnostics);
            check("work-per-tick", mind.work_per_tick.as_ref(), 1..=WORK_PER_TICK, diagnostics);
            for unused in
                mind.plan.iter().chain(&mind.never).filter(|_| manifest.world.get_ref() != "problem")
            {
                diagnostics.warning(
                    span(unused.span()),
                    "only the world `problem` has a use for this",
                    "remove it",
                );
            }
        }
        Some(manifest)
    }

    pub fn ticks(&self) -> u32 {
        self.ticks.as_ref().map_or(1000, |ticks| *ticks.get_ref())
    }

    /// The place among the minds of the one that drives an agent.
    pub fn mind_of(&self, agent: &str) -> Option<usize> {
        let is_named = |names: &Vec<Spanned<String>>| {
            names.iter().any(|name| name.get_ref().eq_ignore_ascii_case(agent))
        };
        let is_only = self.world.get_ref() == "problem";
        self.minds.iter().position(|mind| is_only || mind.agents.as_ref().is_none_or(is_named))
    }

    /// Whether the run lasts as long as its agent is at work, rather than for [`Manifest::ticks`].
    pub fn is_open_ended(&self) -> bool {
        self.ticks.is_none() && ["problem", "scene", "quest"].contains(&self.world.get_ref().as_str())
    }

    /// At the place where the setting is written, or failing that the world's name.
    pub fn refuse_setting(
        &self,
        SettingError { name, expected }: SettingError,
        diagnostics: &mut Diagnostics,
    ) {
        let place =
            self.settings.keys().find(|key| key.get_ref() == name).map_or(self.world.span(), Spanned::span);
        diagnostics.error(span(place), format!("`{name}` is out of range"), format!("it must be {expected}"));
    }
}

/// Comes before the rest is read, because a newer format may have other keys and should not be blamed for them.
pub fn check_format(text: &str, what: &str, diagnostics: &mut Diagnostics) -> Option<()> {
    #[derive(Deserialize)]
    struct Versioned {
        format: Option<Spanned<u32>>,
    }
    let format = parse::<Versioned>(text, diagnostics)?.format;
    if let Some(newer) = format.as_ref().filter(|format| *format.get_ref() > FORMAT) {
        let message = format!("this {what} was written for a newer version of Planarium");
        diagnostics.error(span(newer.span()), message, format!("this version reads format {FORMAT}"));
        return None;
    }
    check("format", format.as_ref(), FORMAT..=FORMAT, diagnostics);
    Some(())
}

/// The `[settings]`, as one world's type.
pub fn settings<T: DeserializeOwned + Default>(text: &str, diagnostics: &mut Diagnostics) -> Option<T> {
    #[derive(Deserialize)]
    struct Holder<T> {
        settings: Option<T>,
    }
    parse::<Holder<T>>(text, diagnostics).map(|holder| holder.settings.unwrap_or_default())
}

pub fn source_names(text: &str) -> Vec<String> {
    let Some(manifest) = Manifest::read(text, &mut Diagnostics::default()) else { return Vec::new() };
    let names =
        manifest.minds.into_iter().flat_map(|mind| mind.sources.into_inner().into_iter().chain(mind.plan));
    names.map(Spanned::into_inner).chain(manifest.spare_sources).collect()
}

fn check(
    name: &str,
    value: Option<&Spanned<u32>>,
    allowed: RangeInclusive<u32>,
    diagnostics: &mut Diagnostics,
) {
    if let Some(value) = value.filter(|value| !allowed.contains(value.get_ref())) {
        let hint = format!("it must be from {} to {}", allowed.start(), allowed.end());
        diagnostics.error(span(value.span()), format!("`{name}` is out of range"), hint);
    }
}

pub fn parse<T: DeserializeOwned>(text: &str, diagnostics: &mut Diagnostics) -> Option<T> {
    let report = |error: toml::de::Error| {
        let (message, hint) = reword(error.message());
        diagnostics.error(span(error.span().unwrap_or(0..0)), message, hint);
    };
    toml::from_str(text).map_err(report).ok()
}

/// Serde words its errors for Rust programmers.
fn reword(message: &str) -> (String, Hint) {
    let mut quoted = message.split('`').skip(1).step_by(2);
    let name = quoted.next().unwrap_or_default();
    if message.starts_with("unknown field") {
        (format!("there is no key `{name}` here"), respell(name, quoted))
    } else if message.starts_with("unknown variant") {
        (format!("`{name}` is not a value that this key takes"), respell(name, quoted))
    } else if message.starts_with("missing field") {
        let hint = match name {
            "format" | "world" => "the file starts with `format = 1` and a `world`",
            "sources" => "a mind needs `sources`",
            "at" | "do" => "a cue needs `at` and `do`",
            "label" | "file" | "on" | "off" => "a switch needs `label`, `file`, `on` and `off`",
            _ => "add it to this table",
        };
        (format!("the key `{name}` is missing"), hint.into())
    } else if message == "invalid type: unit variant, expected newtype variant" {
        ("this input needs a value".into(), "write it in braces, such as `{ start = \"rain\" }`".into())
    } else if message == "invalid type: map, expected a sequence" {
        (
            "this should be a list".into(),
            "start each table of a list in double brackets, as in `[[minds]]`".into(),
        )
    } else {
        let plain =
            [("u32", "a whole number from 0 to 4294967295"), ("i32", "a whole number"), ("f64", "a number")];
        let reworded = plain.iter().fold(message.to_owned(), |text, (from, to)| {
            text.replace(&format!("expected {from}"), &format!("expected {to}"))
        });
        (reworded, "this file is TOML: write `key = value`, with text in \"quotes\"".into())
    }
}
