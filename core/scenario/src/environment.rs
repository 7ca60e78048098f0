//! A world seen through its representation. Controllers and runs know worlds only as this.

use std::any::Any;
use std::rc::Rc;

use planarium_base::descriptor::{Argument, Call, ObjectId, WordKind};
use planarium_base::{ActionStatus, Diagnostics, Digest, SourceId};
use planarium_sfhrp::Behaviour;
use planarium_worlds::{AgentId, Happening, World};
use serde::de::{Deserialize, DeserializeOwned};

use crate::representations::{Handling, Representation, Vocabulary, Whereabouts};
use crate::worlds::{Frame, Scenery};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Perform(Call),
    Gather(ObjectId),
    PutAway(ObjectId),
    /// A step of a problem file's plan. `kind` numbers its action.
    Step {
        kind: u32,
        text: String,
    },
}

impl Command {
    /// Numbers the types of command from 0.
    pub fn kind(&self, vocabulary: &Vocabulary) -> u32 {
        let actions = || vocabulary.descriptor.words_of(WordKind::Action);
        let position = match self {
            Self::Perform(call) => actions().take_while(|(word, _)| *word != call.word).count(),
            Self::Gather(_) => actions().count(),
            Self::PutAway(_) => actions().count() + 1,
            Self::Step { kind, .. } => return *kind,
        };
        position as u32
    }

    /// With each pronoun replaced by the object that it stands for now.
    pub fn resolved(mut self, environment: &dyn Environment, agent: AgentId) -> Self {
        if let Self::Perform(call) = &mut self {
            call.arguments.iter_mut().for_each(|each| *each = environment.referent(agent, *each));
        }
        self
    }

    /// In the source's own words.
    pub fn name(&self, vocabulary: &Vocabulary) -> String {
        match *self {
            Self::Perform(ref call) => vocabulary.spelling(call),
            Self::Gather(object) => format!("GATHER({})", vocabulary.name(Argument::Object(object))),
            Self::Step { ref text, .. } => text.clone(),
            Self::PutAway(object) => format!("PUT_AWAY({})", vocabulary.name(Argument::Object(object))),
        }
    }

    pub fn phrase(&self, vocabulary: &Vocabulary) -> String {
        match *self {
            Self::Perform(ref call) => vocabulary.phrase(call),
            Self::Gather(object) => format!("gather the {}", vocabulary.name(Argument::Object(object))),
            Self::Step { ref text, .. } => text.clone(),
            Self::PutAway(object) => format!("put the {} away", vocabulary.name(Argument::Object(object))),
        }
    }
}

pub trait Environment: Any {
    /// Binds a behaviour to this world's words. A world without words takes them from the text, if
    /// that is sound.
    fn read_behaviour(
        &mut self,
        text: &str,
        id: SourceId,
        diagnostics: &mut Diagnostics,
    ) -> Option<Behaviour> {
        Behaviour::read(text, id, &self.vocabulary().descriptor, diagnostics)
    }

    /// False if only the user ends them.
    fn ends_actions(&self) -> bool {
        true
    }

    /// See [`World::is_alerted`].
    fn is_alerted(&self, _: AgentId) -> bool {
        false
    }

    /// See [`World::is_played`].
    fn is_played(&self, _: AgentId) -> bool {
        false
    }

    /// For the views that only one world has. No controller may look.
    fn world(&self) -> &dyn Any {
        &()
    }

    fn boxed_clone(&self) -> Box<dyn Environment>;
    fn vocabulary(&self) -> &Vocabulary;
    fn agents(&self) -> Vec<String>;
    fn ticks_per_second(&self) -> u32;
    /// See [`World::EVENTS`].
    fn events(&self) -> &'static [&'static str];

    /// See [`Representation::episode`].
    fn episode(&self) -> Option<u32> {
        Some(0)
    }

    /// A number, or 1 or 0 for a fact. A world whose rules are a domain's has no words to read.
    fn read(&self, _: AgentId, _: &Call) -> f64 {
        0.0
    }

    fn whereabouts(&self, _: AgentId, _: ObjectId) -> Whereabouts {
        Whereabouts::OutOfReach
    }

    /// See [`Representation::referent`].
    fn referent(&self, _: AgentId, argument: Argument) -> Argument {
        argument
    }

    /// A command that means nothing in this world fails. It must be [resolved](Command::resolved).
    fn command(&mut self, agent: AgentId, command: Option<&Command>);
    fn status(&self, agent: AgentId) -> ActionStatus;

    fn input(&mut self, input: &serde_json::Value);
    fn tick(&mut self, happenings: &mut Vec<Happening>);
    /// Of the state after each tick so far, and of every action started.
    fn digest(&self) -> Digest;

    fn score(&self, agent: AgentId) -> i32;
    fn scenery(&self) -> Scenery;
    fn frame(&self) -> Frame;
}

impl Clone for Box<dyn Environment> {
    fn clone(&self) -> Self {
        self.boxed_clone()
    }
}

/// Which variants hold a world's pictures.
pub struct Views<W: World> {
    pub scenery: fn(W::Scenery) -> Scenery,
    pub frame: fn(W::Frame) -> Frame,
}

#[derive(Clone)]
pub struct Inhabited<W: World> {
    world: W,
    words: Rc<Representation<W>>,
    views: Rc<Views<W>>,
    digest: Digest,
    /// The agents whose last command meant nothing.
    refused: Vec<AgentId>,
}

impl<W: World> Inhabited<W> {
    pub fn new(words: Representation<W>, world: W, views: Views<W>) -> Self {
        let mut digest = Digest::default();
        digest.add(&world);
        Self { world, words: Rc::new(words), views: Rc::new(views), digest, refused: Vec::new() }
    }

    fn handling(&self, object: ObjectId) -> Option<&Handling<W>> {
        self.words.handling.iter().find(|handling| handling.object == object)
    }
}

impl<W: World<Input: DeserializeOwned> + 'static> Environment for Inhabited<W> {
    fn is_alerted(&self, agent: AgentId) -> bool {
        self.world.is_alerted(agent)
    }

    fn is_played(&self, agent: AgentId) -> bool {
        self.world.is_played(agent)
    }

    fn world(&self) -> &dyn Any {
        &self.world
    }

    fn boxed_clone(&self) -> Box<dyn Environment> {
        Box::new(self.clone())
    }

    fn vocabulary(&self) -> &Vocabulary {
        &self.words.vocabulary
    }

    fn agents(&self) -> Vec<String> {
        self.world.agents()
    }

    fn ticks_per_second(&self) -> u32 {
        W::TICKS_PER_SECOND
    }

    fn events(&self) -> &'static [&'static str] {
        W::EVENTS
    }

    fn episode(&self) -> Option<u32> {
        (self.words.episode)(&self.world)
    }

    fn read(&self, agent: AgentId, call: &Call) -> f64 {
        self.words.read(&self.world, agent, call)
    }

    fn whereabouts(&self, agent: AgentId, object: ObjectId) -> Whereabouts {
        self.handling(object).map_or(Whereabouts::OutOfReach, |it| (it.whereabouts)(&self.world, agent))
    }

    fn referent(&self, agent: AgentId, argument: Argument) -> Argument {
        self.words.referent(&self.world, agent, argument)
    }

    fn command(&mut self, agent: AgentId, command: Option<&Command>) {
        let action = command.and_then(|command| match *command {
            Command::Perform(ref call) => self.words.action_for(&self.world, agent, call),
            Command::Gather(object) => self.handling(object).map(|handling| handling.gather.clone()),
            Command::PutAway(object) => self.handling(object).map(|handling| handling.put_away.clone()),
            Command::Step { .. } => None,
        });
        self.refused.retain(|&each| each != agent);
        if command.is_some() && action.is_none() {
            self.refused.push(agent);
        }
        self.digest.add(&(agent.0, &action));
        self.world.command(agent, action);
    }

    fn status(&self, agent: AgentId) -> ActionStatus {
        if self.refused.contains(&agent) { ActionStatus::Failed } else { self.world.status(agent) }
    }

    fn input(&mut self, input: &serde_json::Value) {
        if let Ok(input) = W::Input::deserialize(input) {
            self.world.input(&input);
        }
    }

    fn tick(&mut self, happenings: &mut Vec<Happening>) {
        self.world.tick(happenings);
        self.digest.add(&self.world);
    }

    fn digest(&self) -> Digest {
        self.digest
    }

    fn score(&self, agent: AgentId) -> i32 {
        self.world.score(agent)
    }

    fn scenery(&self) -> Scenery {
        (self.views.scenery)(self.world.scenery())
    }

    fn frame(&self) -> Frame {
        (self.views.frame)(self.world.frame())
    }
}
