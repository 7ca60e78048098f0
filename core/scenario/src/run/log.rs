//! What one tick leaves for those who watch. Nothing here affects a run.

use planarium_sfhrp::Phase;
use planarium_worlds::{AgentId, Happening};
use serde::Serialize;

use crate::controllers::deliberative::Question;
use crate::controllers::notes::Note;
use crate::controllers::reactive::Heard;
use crate::environment::Command;
use crate::inspection::Passage;

/// Something that a world or a mind did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Event {
    pub tick: u32,
    /// In the style of `ACTION_SEL`.
    pub kind: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub agent: Option<String>,
    /// The element or goal that it concerns.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// For `ACTION_SEL`, the action's type.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub action: Option<String>,
    /// More about it, for people to read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
}

/// The part of an [`Event`] that a mind fills in.
#[derive(Debug, Default)]
pub struct Report {
    pub kind: &'static str,
    pub id: Option<String>,
    pub action: Option<String>,
    pub text: Option<String>,
}

#[derive(Default)]
pub struct Log {
    pub happenings: Vec<Happening>,
    pub commands: Vec<(AgentId, Option<Command>)>,
    /// Each SF-HRP plan that has entered a phase.
    pub phases: Vec<(AgentId, String, Phase)>,
    pub notes: Vec<(AgentId, Note)>,
    /// Units really worked, as opposed to granted or remembered.
    pub effort: u64,
    /// Kept only if present to begin with.
    pub reports: Option<Vec<(AgentId, Report)>>,
    /// The agent whose thoughts are wanted.
    pub narrated: Option<AgentId>,
    pub passages: Vec<Passage>,
    /// Filled in for this agent, if present to begin with.
    pub profiled: Option<(AgentId, Heard)>,
}

impl Log {
    /// The searches that an agent began, in order.
    pub fn questions(self, agent: AgentId) -> impl Iterator<Item = Question> {
        self.notes.into_iter().filter_map(move |(who, note)| match note {
            Note::Asked(question, _) if who == agent => Some(question),
            _ => None,
        })
    }

    pub fn reporting() -> Self {
        Self { reports: Some(Vec::new()), ..Self::default() }
    }

    /// The world's come first, because minds react to them.
    pub fn into_events(self, tick: u32, names: &[String]) -> impl Iterator<Item = Event> {
        let name = |agent: AgentId| names[agent.index()].clone();
        let of_world = self.happenings.into_iter().map(|Happening { kind, agent, text }| {
            (agent, Report { kind, text: Some(text), ..Report::default() })
        });
        let of_minds = self.reports.into_iter().flatten().map(|(agent, report)| (Some(agent), report));
        of_world.chain(of_minds).map(move |(agent, Report { kind, id, action, text })| Event {
            tick,
            kind: kind.into(),
            agent: agent.map(name),
            id,
            action,
            text,
        })
    }
}
