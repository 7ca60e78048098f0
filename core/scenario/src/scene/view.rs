//! A scene as the painter sees it, and the user's inputs.

use planarium_picture::{Sprite, Tag};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Production;
use super::ending::Ending;
use super::troupe::same;
use super::world::Running;
use crate::inspection::capitalised;
use crate::problem::Model;
use crate::problem::view::{Statement, Value};

/// For how long an agent shows that its team's plan has broken.
const STARTLED_TICKS: u32 = 4;

/// Links store these, so they use names, which outlast an edit.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum SceneInput {
    /// A thing or an agent, to a place.
    Move { thing: String, to: String },
    /// Out of the scene, with all that is in it.
    Take(String),
    /// Where it was taken from.
    PutBack(String),
    /// Makes all of these so at once, in every team's view.
    Set(Vec<Statement>),
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct SceneScenery {
    pub teams: Vec<String>,
    /// The agents come first.
    pub things: Vec<Thing>,
    pub start: Layout,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "SceneThing")]
pub struct Thing {
    pub name: String,
    /// What the story calls it.
    pub title: String,
    pub role: Role,
    pub team: Option<usize>,
    pub sprite: Option<Sprite>,
    pub landmark: Option<Landmark>,
    /// Equal for the places of one land. What starts at no place has ground of its own too.
    pub land: Option<usize>,
    pub position: Option<[i32; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "SceneRole")]
pub enum Role {
    Agent,
    Piece,
    Place,
    Land,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "SceneLandmark")]
pub enum Landmark {
    Beach,
    Palm,
    Rocks,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "SceneLayout")]
pub struct Layout {
    /// By thing: the place, agent or other thing that has it. They never form a circle.
    pub holders: Vec<Option<usize>>,
    /// From and to. Most are listed both ways.
    pub bridges: Vec<[usize; 2]>,
    pub tags: Vec<Tag>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SceneFrame {
    pub layout: Layout,
    pub actors: Vec<Actor>,
    /// What the user has taken away.
    pub taken: Vec<usize>,
    /// Nothing can happen until the user steps in again.
    pub is_held_up: bool,
    /// In a few words.
    pub ending: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "SceneActor")]
pub struct Actor {
    pub mood: Mood,
    /// What follows its name, as in "takes the key".
    pub caption: String,
    pub action: Option<SceneAction>,
    /// The places that its team's plan will take it to.
    pub route: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "SceneMood")]
pub enum Mood {
    Calm,
    /// Its team's plan has just broken.
    Startled,
    Thinking,
    Waiting,
    /// Its team has no plan.
    Stuck,
    Out,
    Won,
    Lost,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct SceneAction {
    pub name: String,
    /// Those that it names.
    pub things: Vec<usize>,
    /// How many ticks it has taken, and how many it takes.
    pub ticks: [u32; 2],
    /// Each thing that it will move, with its new holder.
    pub moves: Vec<[usize; 2]>,
    pub victim: Option<usize>,
}

impl Production {
    pub(super) fn scene_scenery(&self) -> SceneScenery {
        let troupe = &self.world.troupe;
        SceneScenery {
            teams: (0..troupe.teams.len()).map(|team| capitalised(&troupe.team_title(team))).collect(),
            things: self.chart.things.clone(),
            start: self.chart.start(),
        }
    }

    pub(super) fn scene_frame(&self) -> SceneFrame {
        let (world, director) = (&self.world, self.director());
        let headline = |(ending, _): &(Ending, u32)| match ending {
            Ending::Won(team) => capitalised(&format!("{} wins!", world.troupe.team_title(*team))),
            _ => ending.sentence(&world.troupe),
        };
        SceneFrame {
            layout: self.chart.layout(&self.chart.state(world)),
            actors: (0..world.players.len()).map(|agent| self.actor(agent)).collect(),
            taken: world.taken.iter().map(|(thing, _)| *thing).collect(),
            is_held_up: director.is_held_up,
            ending: director.ending.as_ref().map(headline),
        }
    }

    fn actor(&self, agent: usize) -> Actor {
        let (world, director, troupe) = (&self.world, self.director(), &self.world.troupe);
        let (player, team) = (&world.players[agent], troupe.agents[agent].team);
        let (mind, script) = (&director.teams[team], director.cutscene.as_ref());
        let is_startled = mind.breach.as_ref().is_some_and(|it| world.now < it.tick + STARTLED_TICKS);
        let (mood, caption) = match (&director.ending, &player.running, &director.waits[agent]) {
            _ if !player.is_in_play => (Mood::Out, "is knocked out".into()),
            (Some(_), ..) if world.is_at_goal(team) => (Mood::Won, "cheers".into()),
            (Some(_), ..) => (Mood::Lost, "has missed the goal".into()),
            (_, Some(running), _) => {
                (if is_startled { Mood::Startled } else { Mood::Calm }, self.caption(agent, running))
            }
            _ if script.is_some_and(|it| it.is_playing()) => (Mood::Calm, "waits for a cue".into()),
            _ if mind.is_thinking() => (Mood::Thinking, "thinks".into()),
            _ if !mind.is_acting() => (Mood::Stuck, "has no plan".into()),
            (.., Some(wait)) => (Mood::Waiting, format!("waits: {}", wait.reason)),
            _ if mind.parts.iter().any(|part| part.agent == agent && !part.is_done) => {
                (Mood::Waiting, "waits for the team".into())
            }
            _ => (Mood::Calm, "has nothing to do".into()),
        };
        let action = player.running.as_ref().map(|running| self.action(agent, running));
        let route =
            if director.ending.is_none() && player.is_in_play { self.route(agent) } else { Vec::new() };
        Actor { mood, caption, action, route }
    }

    /// The story's clause without its subject. A move that has no phrase needs only its goal.
    fn caption(&self, agent: usize, running: &Running) -> String {
        let (troupe, title) = (&self.world.troupe, |thing: usize| self.chart.things[thing].title.as_str());
        let has_phrase = troupe.settings.phrases.keys().any(|name| same(name.get_ref(), &running.deed.name));
        match self.action(agent, running).moves[..] {
            [[who, to]] if who == agent && !has_phrase => format!("goes to {}", title(to)),
            _ => {
                let clause = troupe.clause(agent, &running.deed);
                clause
                    .strip_prefix(title(agent))
                    .and_then(|rest| rest.strip_prefix(' '))
                    .unwrap_or(&clause)
                    .into()
            }
        }
    }

    fn action(&self, agent: usize, running: &Running) -> SceneAction {
        SceneAction {
            name: running.deed.name.clone(),
            things: running.deed.arguments.iter().filter_map(|name| self.chart.thing(name)).collect(),
            ticks: [self.world.now - running.since, running.fate.ticks],
            moves: self.moves(&self.world.changes(agent, &running.step).unwrap_or_default()),
            victim: running.victim,
        }
    }

    fn moves(&self, changes: &[Statement]) -> Vec<[usize; 2]> {
        let added = changes.iter().filter(|change| change.value == Value::Holds(true));
        added.filter_map(|change| self.chart.placing_in(&self.world.troupe, change)).collect()
    }

    /// As far as the plan can still be followed.
    fn route(&self, agent: usize) -> Vec<usize> {
        let team = self.world.troupe.agents[agent].team;
        let (model, mut view) = (&self.world.troupe.teams[team].model, self.world.views[team].clone());
        let mut route = Vec::new();
        for part in self.director().teams[team].parts.iter().filter(|part| !part.is_done) {
            let Ok(changes) = model.changes(&part.step, &view) else { break };
            route.extend(self.moves(&changes).iter().filter(|it| it[0] == agent).map(|it| it[1]));
            changes.iter().for_each(|change| _ = model.impose(change, &mut view));
        }
        route
    }
}
