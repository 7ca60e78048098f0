//! A scene's teams and agents, and each team's view of the facts.

use std::rc::Rc;

use planarium_base::Span;
use planarium_pddl::model::Step;

use super::settings::Settings;
use crate::problem::Model;
use crate::problem::pddl::{Pddl, Situation};
use crate::problem::view::{Statement, Value};

/// All of a scene that never changes.
pub struct Troupe {
    pub teams: Vec<Team>,
    pub agents: Vec<Agent>,
    pub settings: Settings,
}

pub struct Team {
    pub model: Rc<Pddl>,
    /// Of its line in the scene file.
    pub span: Span,
}

pub struct Agent {
    pub name: String,
    pub team: usize,
}

pub fn same(one: &str, other: &str) -> bool {
    one.eq_ignore_ascii_case(other)
}

impl Troupe {
    pub fn agent(&self, name: &str) -> Option<usize> {
        self.agents.iter().position(|agent| same(&agent.name, name))
    }

    pub fn members(&self, team: usize) -> impl Iterator<Item = usize> {
        (0..self.agents.len()).filter(move |&agent| self.agents[agent].team == team)
    }

    /// The first of the team's agents that a step names.
    pub fn actor(&self, team: usize, step: &Step) -> Option<usize> {
        let (deed, _) = self.teams[team].model.deed(step);
        deed.arguments.iter().filter_map(|name| self.agent(name)).find(|&at| self.agents[at].team == team)
    }

    /// The agent that a statement puts in or out of play. `friend` and `enemy` are two views of that one fact.
    pub fn presence(&self, statement: &Statement) -> Option<(usize, bool)> {
        let Settings { friend, enemy, .. } = &self.settings;
        match (&statement.arguments[..], statement.value) {
            ([name], Value::Holds(holds))
                if same(&statement.word, friend) || same(&statement.word, enemy) =>
            {
                Some((self.agent(name)?, holds))
            }
            _ => None,
        }
    }

    /// Makes a statement so in every view that has words for it, and says whether that changed any.
    pub fn impose(&self, statement: &Statement, views: &mut [Situation]) -> bool {
        let (presence, mut is_news) = (self.presence(statement), false);
        for (index, (team, view)) in self.teams.iter().zip(views).enumerate() {
            let word = match presence {
                Some((agent, _)) if self.agents[agent].team == index => &self.settings.friend,
                Some(_) => &self.settings.enemy,
                None => &statement.word,
            };
            is_news |= team.model.impose(&Statement { word: word.clone(), ..statement.clone() }, view);
        }
        is_news
    }
}
