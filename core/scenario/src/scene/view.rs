//! A scene in its own names, for the painter and for the user's inputs.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::world::SceneWorld;
use crate::problem::view::Statement;

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum SceneInput {
    /// Makes all of these so at once, in every team's view.
    Set(Vec<Statement>),
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct SceneScenery {
    pub teams: Vec<String>,
    /// By agent.
    pub team_of: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct SceneFrame {
    pub facts: Vec<Statement>,
    /// By agent.
    pub actions: Vec<Option<SceneAction>>,
    /// By team.
    pub at_goal: Vec<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct SceneAction {
    pub name: String,
    pub arguments: Vec<String>,
    /// How many ticks it has taken, and how many it takes.
    pub ticks: [u32; 2],
    /// What it is meant to change.
    pub changes: Vec<Statement>,
}

impl SceneWorld {
    pub fn scenery(&self) -> SceneScenery {
        SceneScenery {
            teams: (0..self.troupe.teams.len()).map(|team| self.troupe.team_title(team)).collect(),
            team_of: self.troupe.agents.iter().map(|agent| agent.team).collect(),
        }
    }

    pub fn frame(&self) -> SceneFrame {
        let action = |agent: usize| {
            let running = self.players[agent].running.as_ref()?;
            Some(SceneAction {
                name: running.deed.name.clone(),
                arguments: running.deed.arguments.clone(),
                ticks: [self.now - running.since, running.fate.ticks],
                changes: self.changes(agent, &running.step).ok()?,
            })
        };
        SceneFrame {
            facts: self.facts(),
            actions: (0..self.players.len()).map(action).collect(),
            at_goal: (0..self.views.len()).map(|team| self.is_at_goal(team)).collect(),
        }
    }
}
