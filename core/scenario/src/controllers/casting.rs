//! Gives each agent the mind that the manifest names for it.

use std::ops::RangeBounds;
use std::rc::Rc;
use std::sync::Arc;

use planarium_base::{Diagnostics, Hint, Random, SourceId, nearest};
use toml::Spanned;

use super::deliberative::{Deliberative, Mind};
use super::reactive::Reactive;
use super::{Controller, prices};
use crate::document::manifest::{Manifest, MindEntry, span};
use crate::environment::Environment;
use crate::source::{Language, Sources, respell};

/// Worlds number their own streams from 0.
pub const FIRST_STREAM: u32 = 1 << 31;

pub struct Casting<'a> {
    pub environment: &'a mut dyn Environment,
    pub sources: &'a Sources,
    pub seed: u32,
    pub diagnostics: &'a mut Diagnostics,
}

impl Casting<'_> {
    /// By agent. Of no use if an error was reported.
    pub fn cast(&mut self, minds: &[MindEntry]) -> Vec<Controller> {
        let names = self.environment.agents();
        let mut is_taken = vec![false; names.len()];
        let mut controllers = vec![Controller::Absent; names.len()];
        for entry in minds.iter().filter(|entry| !entry.is_benched()) {
            let agents = self.agents_of(entry, &names, &mut is_taken);
            if agents.is_empty() && entry.agents.as_ref().is_none_or(Vec::is_empty) {
                let hint = "list each mind's `agents`";
                self.diagnostics.warning(span(entry.sources.span()), "no agent is left for this mind", hint);
            }
            for (agent, controller) in agents.iter().zip(self.controllers(entry, &agents).unwrap_or_default())
            {
                controllers[*agent] = controller;
            }
        }
        controllers
    }

    fn agents_of(&mut self, entry: &MindEntry, names: &[String], is_taken: &mut [bool]) -> Vec<usize> {
        let mut take = |&agent: &usize| !std::mem::replace(&mut is_taken[agent], true);
        let Some(listed) = &entry.agents else { return (0..names.len()).filter(take).collect() };
        let mut agents = Vec::new();
        for name in listed {
            let (place, name) = (span(name.span()), name.get_ref());
            match names.iter().position(|each| each.eq_ignore_ascii_case(name)) {
                Some(agent) if take(&agent) => agents.push(agent),
                Some(_) => {
                    self.diagnostics.error(place, format!("`{name}` has a mind already"), "name it once")
                }
                None => {
                    let hint = respell(name, names.iter().map(String::as_str));
                    self.diagnostics.error(place, format!("this world has no agent `{name}`"), hint);
                }
            }
        }
        agents
    }

    pub fn controllers(&mut self, entry: &MindEntry, agents: &[usize]) -> Option<Vec<Controller>> {
        let ids =
            find_sources(entry, self.sources, self.diagnostics).into_iter().collect::<Option<Vec<_>>>()?;
        let is_xml = |id: &SourceId| self.sources.get(*id).language() == Language::Sfhrp;
        match ids[..] {
            [id] if is_xml(&id) => {
                entry.refuse_strategy(self.diagnostics);
                entry.refuse_replan(self.diagnostics);
                let behaviour =
                    self.environment.read_behaviour(&self.sources.get(id).text, id, self.diagnostics)?;
                let (behaviour, every) = (Arc::new(behaviour), entry.think_every.as_ref());
                let controller = |&agent: &usize| {
                    let random = Random::new(self.seed, FIRST_STREAM + agent as u32);
                    let every = every.map_or(1, |every| *every.get_ref());
                    Controller::Reactive(Box::new(Reactive::new(
                        behaviour.clone(),
                        random,
                        every,
                        prices::budget(entry),
                    )))
                };
                Some(agents.iter().map(controller).collect())
            }
            _ if ids.is_empty() || ids.iter().any(is_xml) => {
                let hint = "give one SF-HRP file, or a PDDL or HDDL domain and its goals";
                self.diagnostics.error(span(entry.sources.span()), "these sources do not make a mind", hint);
                None
            }
            _ => {
                let mind = Mind::read(entry, &ids, agents.len(), self)?;
                Some(vec![Controller::Deliberative(Box::new(Deliberative::new(Rc::new(mind)))); agents.len()])
            }
        }
    }
}

pub fn find_source(
    name: &Spanned<String>,
    sources: &Sources,
    diagnostics: &mut Diagnostics,
) -> Option<SourceId> {
    let others = || sources.iter().skip(1);
    let found = others().find(|(_, source)| source.name == *name.get_ref());
    if found.is_none() {
        let hint = match nearest(name.get_ref(), others().map(|(_, source)| source.name.as_str())) {
            Some(near) => Hint::did_you_mean(name.get_ref(), near),
            None => "a source lies in or below the manifest's folder, or is a tab of the page".into(),
        };
        diagnostics.error(span(name.span()), format!("there is no file `{}`", name.get_ref()), hint);
    }
    found.map(|(id, _)| id)
}

/// Each that is missing is reported.
pub fn find_sources(
    entry: &MindEntry,
    sources: &Sources,
    diagnostics: &mut Diagnostics,
) -> Vec<Option<SourceId>> {
    entry.sources.get_ref().iter().map(|name| find_source(name, sources, diagnostics)).collect()
}

/// For a world whose rules are its sources: the only mind, if it has an allowed number of them.
pub fn sole_mind<'a>(
    manifest: &'a Manifest,
    allowed: impl RangeBounds<usize>,
    (message, hint): (&str, &str),
    diagnostics: &mut Diagnostics,
) -> Option<&'a MindEntry> {
    match &manifest.minds[..] {
        [entry] if allowed.contains(&entry.sources.get_ref().len()) => Some(entry),
        minds => {
            let place = minds.last().map_or(manifest.world.span(), |entry| entry.sources.span());
            diagnostics.error(span(place), message, hint);
            None
        }
    }
}
