//! A playback as the page shows it.

use planarium_base::Descriptor;
use planarium_worlds::AgentId;
use serde::Serialize;
use ts_rs::TS;

use super::history::Timeline;
use super::playback::Playback;
use crate::controllers::Controller;
use crate::document::stops::Stop;
use crate::document::switch::Switch;
use crate::inspection::glossary::{self, Section};
use crate::inspection::{Choice, FactGroup, Inspection, Intent, Spending};
use crate::scene::{Production, script};
use crate::source::{Diagnostic, Source};
use crate::worlds::{Frame, Portrait, Scenery};

/// With more agents than this, only the selected one has an intent and a lane.
const FEW: usize = 4;

/// What stays the same for a whole run, or until a hot edit.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Outline {
    /// It is out of date for a moment of another edition.
    pub edition: u32,
    pub title: String,
    pub summary: String,
    pub agents: Vec<String>,
    pub ticks_per_second: u32,
    pub last_tick: u32,
    /// Whether the timeline ends where the agent rests, so that there is nothing to play beyond it.
    pub is_open_ended: bool,
    pub kit: Option<String>,
    pub scenery: Scenery,
    pub vocabulary: Vec<Section>,
    /// The same words, for the editors' own module.
    #[ts(type = "unknown")]
    pub descriptor: Descriptor,
    pub switches: Vec<Switch>,
    pub stops: Vec<Stop>,
    /// The files that can be edited hot.
    pub behaviours: Vec<String>,
    /// Of the newest texts. Only a hot edit can have an error and still run.
    pub diagnostics: Vec<Diagnostic>,
}

/// One tick.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Moment {
    pub tick: u32,
    pub edition: u32,
    pub length: u32,
    pub digest: String,
    pub frame: Frame,
    /// By agent.
    pub intents: Vec<Option<Intent>>,
    /// The agent being inspected.
    pub agent: u32,
    pub inspection: Inspection,
    pub spending: Option<Spending>,
    pub portrait: Option<Portrait>,
    /// Only beside a portrait.
    pub choice: Option<Choice>,
    /// The files whose running text a later hot edit replaces.
    pub earlier: Vec<Earlier>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Earlier {
    pub source: Source,
    /// The tick of its last hot edit.
    pub until: u32,
}

impl Playback {
    pub fn outline(&self) -> Outline {
        let (environment, mut behaviours) = (&self.now.environment, Vec::new());
        for controller in &self.now.controllers {
            if let Controller::Reactive(controller) = controller {
                let name = &self.now.sources.get(controller.source()).name;
                behaviours.extend((!behaviours.contains(name)).then(|| name.clone()));
            }
        }
        let is_current = |warning: &&Diagnostic| {
            let file = warning.location.as_ref().map(|location| &location.file);
            self.edited.iter().all(|edited| Some(&edited.file) != file)
        };
        let of_edits = self.edited.iter().flat_map(|edited| &edited.diagnostics);
        Outline {
            edition: self.now.edition,
            title: self.manifest.title.clone(),
            summary: self.manifest.summary.clone(),
            agents: self.now.names.to_vec(),
            ticks_per_second: environment.ticks_per_second(),
            last_tick: super::Run::LAST_TICK,
            is_open_ended: self.manifest.is_open_ended(),
            kit: self.kit().map(String::from),
            scenery: environment.scenery(),
            vocabulary: glossary::sections(environment.vocabulary(), !behaviours.is_empty()),
            descriptor: environment.vocabulary().descriptor.clone(),
            switches: self.switches.clone(),
            stops: self.stops.clone(),
            behaviours,
            diagnostics: self.warnings.iter().filter(is_current).chain(of_edits).cloned().collect(),
        }
    }

    pub fn moment(&self, agent: u32) -> Moment {
        let (now, selected) = (&self.now, self.existing(agent));
        let mut intents = vec![None; now.names.len()];
        for agent in self.shown(selected) {
            intents[agent.index()] = Some(now.subject(agent).intent(&now.controllers[agent.index()]));
        }
        let earlier = self.edited.iter().filter_map(|edited| {
            let until = edited.settled_at.filter(|&until| now.tick < until)?;
            let (_, source) = now.sources.iter().find(|(_, source)| source.name == edited.file)?;
            Some(Earlier { source: source.clone(), until })
        });
        let portrait = Portrait::of(&*now.environment, selected);
        Moment {
            choice: portrait.as_ref().and_then(|_| Choice::latest(&now.controllers[selected.index()])),
            portrait,
            spending: Spending::of(&now.controllers[selected.index()]),
            earlier: earlier.collect(),
            tick: now.tick,
            edition: now.edition,
            length: self.length(),
            digest: self.digest(),
            frame: now.environment.frame(),
            intents,
            agent: selected.0,
            inspection: now.subject(selected).inspect(&now.controllers[selected.index()]),
        }
    }

    pub fn timeline(&self, agent: u32) -> Timeline {
        let (agent, history, length) = (self.existing(agent), &self.record.history, self.length());
        let mut plans = Vec::new();
        if let Controller::Reactive(controller) = &self.now.controllers[agent.index()] {
            let behaviour = controller.agent.behaviour();
            plans.extend(behaviour.sfhr_plans().iter().map(|&plan| &*behaviour[plan].label.name));
        }
        let lane = |agent: AgentId| history.actions(agent, &self.now.names[agent.index()], length);
        Timeline {
            known: history.known,
            marks: history.marks(length),
            lanes: self.shown(agent).map(lane).collect(),
            plans: history.plans(agent, &plans, length),
        }
    }

    /// What each of the world's words is worth to an agent now.
    pub fn values(&self, agent: u32) -> Vec<FactGroup> {
        let agent = self.existing(agent);
        self.now.subject(agent).values(&self.now.controllers[agent.index()])
    }

    /// The problem that an agent's plan was made for. None for an agent that does not plan.
    pub fn problem(&self, agent: u32) -> Option<String> {
        let agent = self.existing(agent);
        self.now.subject(agent).problem(&self.now.controllers[agent.index()])
    }

    /// A scene's actions as a cutscene, up to the end of the timeline. It is quick once that is known.
    pub fn script(&self) -> Option<String> {
        let mut last = self.record.checkpoints.at_or_before(self.length()).1.clone();
        while Production::of(&*last.environment)?.director().ending.is_none() && last.tick < self.length() {
            last.advance(self.inputs(), &mut super::log::Log::default());
        }
        Production::of(&*last.environment).map(|it| script::write(&it.world.troupe, &it.world.story))
    }

    /// An edit may have removed the selected agent.
    pub(super) fn existing(&self, agent: u32) -> AgentId {
        AgentId(if (agent as usize) < self.now.names.len() { agent } else { 0 })
    }

    pub(super) fn shown(&self, selected: AgentId) -> impl Iterator<Item = AgentId> + use<> {
        let count = self.now.names.len();
        (0..count).map(AgentId::new).filter(move |&agent| count <= FEW || agent == selected)
    }
}
