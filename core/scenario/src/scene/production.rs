//! A scene's world and its director, as the one environment that a run knows.

use std::any::Any;
use std::rc::Rc;

use planarium_base::{ActionStatus, Digest};
use planarium_worlds::{AgentId, Happening};
use serde::Deserialize;

use super::chart::Chart;
use super::story::Kind;
use super::view::SceneInput;
use super::world::SceneWorld;
use crate::controllers::director::Director;
use crate::environment::{Command, Environment};
use crate::representations::Vocabulary;
use crate::worlds::{Frame, Scenery};

/// The director is kept here, since all the agents share it.
#[derive(Clone)]
pub struct Production {
    pub world: SceneWorld,
    /// Absent only during its own turn.
    pub director: Option<Box<Director>>,
    pub(super) chart: Rc<Chart>,
    /// How many lines of the story have been announced.
    told: usize,
    vocabulary: Rc<Vocabulary>,
}

impl Production {
    pub(super) fn new(world: SceneWorld, director: Director, chart: Chart) -> Self {
        Self {
            world,
            director: Some(director.into()),
            chart: chart.into(),
            told: 0,
            vocabulary: Rc::default(),
        }
    }

    pub fn of(environment: &dyn Environment) -> Option<&Self> {
        (environment as &dyn Any).downcast_ref()
    }

    pub fn of_mut(environment: &mut dyn Environment) -> &mut Self {
        (environment as &mut dyn Any).downcast_mut().expect("an actor is cast with its own scene")
    }

    pub fn director(&self) -> &Director {
        self.director.as_ref().expect("it is away only during its own turn")
    }

    /// Before the first tick.
    pub fn reseed(&mut self, seed: u32) {
        self.world = SceneWorld::new(self.world.troupe.clone(), seed);
        self.director.iter_mut().for_each(|director| director.reseed(seed));
    }

    pub fn cancel_search(&mut self, agent: usize) {
        let team = self.world.troupe.agents[agent].team;
        self.director.iter_mut().for_each(|director| director.cancel_search(team));
    }

    /// What the story has gained, less the moves, which would crowd the timeline.
    pub fn announce(&mut self, happenings: &mut Vec<Happening>) {
        for line in &self.world.story.0[self.told..] {
            let kind = match line.kind {
                Kind::Move => continue,
                Kind::Deed => "DEED",
                Kind::Disturbance => "DISTURBED",
                Kind::Setback => "SETBACK",
                Kind::Ending => "SCENE_ENDED",
            };
            happenings.push(Happening { kind, agent: line.agent.map(AgentId::new), text: line.text.clone() });
        }
        self.told = self.world.story.0.len();
    }
}

impl Environment for Production {
    fn boxed_clone(&self) -> Box<dyn Environment> {
        Box::new(self.clone())
    }

    fn vocabulary(&self) -> &Vocabulary {
        &self.vocabulary
    }

    fn agents(&self) -> Vec<String> {
        self.world.troupe.agents.iter().map(|agent| agent.name.clone()).collect()
    }

    fn ticks_per_second(&self) -> u32 {
        4
    }

    fn events(&self) -> &'static [&'static str] {
        &["DEED", "DISTURBED", "SCENE_ENDED", "SETBACK"]
    }

    /// The director starts actions by [`SceneWorld::start`].
    fn command(&mut self, _: AgentId, _: Option<&Command>) {}

    fn status(&self, agent: AgentId) -> ActionStatus {
        let is_running = self.world.players[agent.index()].running.is_some();
        if is_running { ActionStatus::Running } else { ActionStatus::Done }
    }

    fn input(&mut self, input: &serde_json::Value) {
        if let (Ok(input), None) = (SceneInput::deserialize(input), &self.director().ending) {
            self.meddle(input);
        }
    }

    fn tick(&mut self, happenings: &mut Vec<Happening>) {
        self.world.tick();
        self.announce(happenings);
    }

    fn digest(&self) -> Digest {
        self.world.digest
    }

    /// 1 if its team is at its goal.
    fn score(&self, agent: AgentId) -> i32 {
        self.world.is_at_goal(self.world.troupe.agents[agent.index()].team).into()
    }

    fn scenery(&self) -> Scenery {
        Scenery::Scene(self.scene_scenery())
    }

    fn frame(&self) -> Frame {
        Frame::Scene(self.scene_frame())
    }
}
