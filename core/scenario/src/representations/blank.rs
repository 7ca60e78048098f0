//! The blank world, in the words of whatever behaviour drives it. As those change with each edit,
//! it is an environment of its own rather than a fixed representation.

use std::rc::Rc;

use planarium_base::descriptor::{Argument, Call, ObjectId};
use planarium_base::{ActionStatus, Descriptor, Diagnostics, Digest, SourceId};
use planarium_sfhrp::{Behaviour, Wanted};
use planarium_worlds::blank::{BlankAction, BlankInput, BlankPlace, BlankWorld};
use planarium_worlds::{AgentId, Happening, World};
use serde::Deserialize;

use super::{Vocabulary, Whereabouts};
use crate::environment::{Command, Environment};
use crate::worlds::{Frame, Scenery};

const MOST_SWITCHES: usize = 200;

#[derive(Clone)]
pub struct Blank {
    world: BlankWorld,
    vocabulary: Rc<Vocabulary>,
    /// In the order of the world's switches.
    facts: Rc<[Call]>,
    digest: Digest,
}

impl Blank {
    pub fn new(world: BlankWorld) -> Self {
        let vocabulary = Vocabulary::of(Descriptor { is_open: true, ..Descriptor::default() });
        Self { world, vocabulary: Rc::new(vocabulary), facts: Rc::new([]), digest: Digest::default() }
    }

    fn name(&self, object: ObjectId) -> String {
        self.vocabulary.name(Argument::Object(object))
    }
}

/// The objects that initialization could ask for.
fn gatherable(behaviour: &Behaviour, descriptor: &Descriptor) -> Vec<String> {
    let lists = behaviour.sfhr_plans().iter().flat_map(|&plan| &behaviour[plan].lists);
    let wanted = lists.flat_map(|list| &list.needs).map(|&need| behaviour[need].wanted);
    let is_wanted = |object| {
        wanted.clone().any(|wanted| match wanted {
            Wanted::Object(named) => named == object,
            Wanted::Class(class) => descriptor.is_a(object, class),
        })
    };
    let objects = descriptor.objects.iter().enumerate().filter(|(index, _)| is_wanted(ObjectId::new(*index)));
    objects.map(|(_, object)| object.name.clone()).collect()
}

impl Environment for Blank {
    fn read_behaviour(
        &mut self,
        text: &str,
        id: SourceId,
        diagnostics: &mut Diagnostics,
    ) -> Option<Behaviour> {
        // Objects keep their ids, because a running agent remembers those.
        let mut descriptor = Descriptor { words: Vec::new(), ..self.vocabulary.descriptor.clone() };
        planarium_sfhrp::learn(text, &mut descriptor);
        let behaviour = Behaviour::read(text, id, &descriptor, diagnostics)?;
        if behaviour.leaves().len() > MOST_SWITCHES {
            let span = behaviour[behaviour.sfhr_plans()[0]].label.span;
            let hint = format!("the blank world has room for {MOST_SWITCHES} switches");
            diagnostics.error(span, "this behaviour has too many different conditions", hint);
            return None;
        }
        let objects = gatherable(&behaviour, &descriptor);
        self.vocabulary = Rc::new(Vocabulary::of(descriptor));
        self.facts = behaviour.leaves().map(|(_, call)| call.clone()).collect();
        self.world.furnish(self.facts.iter().map(|call| self.vocabulary.spelling(call)).collect(), objects);
        Some(behaviour)
    }

    fn ends_actions(&self) -> bool {
        false
    }

    fn boxed_clone(&self) -> Box<dyn Environment> {
        Box::new(self.clone())
    }

    fn vocabulary(&self) -> &Vocabulary {
        &self.vocabulary
    }

    fn agents(&self) -> Vec<String> {
        self.world.agents()
    }

    fn ticks_per_second(&self) -> u32 {
        BlankWorld::TICKS_PER_SECOND
    }

    fn events(&self) -> &'static [&'static str] {
        BlankWorld::EVENTS
    }

    fn read(&self, _: AgentId, call: &Call) -> f64 {
        self.facts.iter().position(|fact| fact == call).is_some_and(|switch| self.world.is_on(switch)).into()
    }

    fn whereabouts(&self, _: AgentId, object: ObjectId) -> Whereabouts {
        match self.world.place(&self.name(object)) {
            Some(BlankPlace::Held) => Whereabouts::Held,
            Some(BlankPlace::Near) => Whereabouts::Away(0),
            Some(BlankPlace::Gone) | None => Whereabouts::OutOfReach,
        }
    }

    fn command(&mut self, agent: AgentId, command: Option<&Command>) {
        let action = command.map(|command| match *command {
            Command::Perform(ref call) => BlankAction::Perform(self.vocabulary.spelling(call)),
            Command::Gather(object) => BlankAction::Gather(self.name(object)),
            Command::PutAway(object) => BlankAction::PutAway(self.name(object)),
            Command::Step { ref text, .. } => BlankAction::Perform(text.clone()),
        });
        self.digest.add(&action);
        self.world.command(agent, action);
    }

    fn status(&self, agent: AgentId) -> ActionStatus {
        self.world.status(agent)
    }

    fn input(&mut self, input: &serde_json::Value) {
        if let Ok(input) = BlankInput::deserialize(input) {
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
        Scenery::Blank(())
    }

    fn frame(&self) -> Frame {
        Frame::Blank(self.world.frame())
    }
}
