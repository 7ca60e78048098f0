//! A playback as the page shows it.

use planarium_base::descriptor::{Descriptor, WordId, WordKind};
use planarium_worlds::AgentId;
use serde::Serialize;
use ts_rs::TS;

use super::history::Timeline;
use super::playback::Playback;
use crate::document::switch::Switch;
use crate::inspection::{Inspection, Intent};
use crate::representations::Vocabulary;
use crate::source::Diagnostic;
use crate::worlds::{Frame, Scenery};

/// With more agents than this, only the selected one has an intent and a lane.
const FEW: usize = 4;

/// What stays the same for a whole run.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Outline {
    pub title: String,
    pub agents: Vec<String>,
    pub ticks_per_second: u32,
    pub last_tick: u32,
    pub scenery: Scenery,
    pub vocabulary: Vec<Section>,
    /// The same words, for the editors' own module.
    #[ts(type = "unknown")]
    pub descriptor: Descriptor,
    pub switches: Vec<Switch>,
    pub warnings: Vec<Diagnostic>,
}

/// The words of one kind that a world offers its sources.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Section {
    pub heading: &'static str,
    pub words: Vec<Word>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Word {
    pub usage: String,
    pub help: String,
}

/// One tick.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Moment {
    pub tick: u32,
    pub length: u32,
    pub digest: String,
    pub frame: Frame,
    /// By agent.
    pub intents: Vec<Option<Intent>>,
    /// The agent being inspected.
    pub agent: u32,
    pub inspection: Inspection,
}

impl Playback {
    pub fn outline(&self) -> Outline {
        let environment = &self.now.environment;
        Outline {
            title: self.manifest.title.clone(),
            agents: self.now.names.to_vec(),
            ticks_per_second: environment.ticks_per_second(),
            last_tick: super::Run::LAST_TICK,
            scenery: environment.scenery(),
            vocabulary: sections(environment.vocabulary()),
            descriptor: environment.vocabulary().descriptor.clone(),
            switches: self.switches.clone(),
            warnings: self.warnings.clone(),
        }
    }

    pub fn moment(&self, agent: u32) -> Moment {
        let (now, selected) = (&self.now, self.existing(agent));
        let mut intents = vec![None; now.names.len()];
        for agent in self.shown(selected) {
            intents[agent.index()] = Some(now.subject(agent).intent(&now.controllers[agent.index()]));
        }
        Moment {
            tick: now.tick,
            length: self.length(),
            digest: self.digest(),
            frame: now.environment.frame(),
            intents,
            agent: selected.0,
            inspection: now.subject(selected).inspect(&now.controllers[selected.index()]),
        }
    }

    pub fn timeline(&self, agent: u32) -> Timeline {
        let agents = self.shown(self.existing(agent));
        self.record.history.timeline(agents, self.length(), self.now.environment.vocabulary())
    }

    /// The problem that an agent's plan was made for. None for an agent that does not plan.
    pub fn problem(&self, agent: u32) -> Option<String> {
        let agent = self.existing(agent);
        self.now.subject(agent).problem(&self.now.controllers[agent.index()])
    }

    /// An edit may have removed the selected agent.
    fn existing(&self, agent: u32) -> AgentId {
        AgentId(if (agent as usize) < self.now.names.len() { agent } else { 0 })
    }

    fn shown(&self, selected: AgentId) -> impl Iterator<Item = AgentId> + use<> {
        let count = self.now.names.len();
        (0..count).map(AgentId::new).filter(move |&agent| count <= FEW || agent == selected)
    }
}

fn sections(vocabulary: &Vocabulary) -> Vec<Section> {
    let descriptor = &vocabulary.descriptor;
    let words = |kind| {
        let entry = |(id, word): (WordId, &planarium_base::descriptor::Word)| Word {
            usage: if word.parameters.is_empty() { word.name.clone() } else { vocabulary.signature(id) },
            help: word.help.clone(),
        };
        descriptor.words_of(kind).map(entry).collect()
    };
    let types = descriptor.types.iter().enumerate().map(|(index, of)| {
        let members = descriptor.objects.iter().filter(|object| object.of.index() == index);
        let members: Vec<&str> = members.map(|object| object.name.as_str()).collect();
        let parent = of.parent.map(|parent| format!(" - {}", descriptor.types[parent.index()].name));
        let colon = if members.is_empty() { "" } else { ": " };
        Word {
            usage: format!("{}{}", of.name, parent.unwrap_or_default()),
            help: format!("{}{colon}{}", of.help, members.join(", ")),
        }
    });
    let all: [(_, Vec<Word>); 5] = [
        ("Facts", words(WordKind::Fact)),
        ("Numbers", words(WordKind::Number)),
        ("Degrees, from 0 to 1", words(WordKind::Degree)),
        ("Actions", words(WordKind::Action)),
        ("Types and their objects", types.collect()),
    ];
    all.into_iter()
        .filter(|(_, words)| !words.is_empty())
        .map(|(heading, words)| Section { heading, words })
        .collect()
}
