//! Runs an SF-HRP agent: tells it the world's facts each tick, and passes its commands on.

use std::sync::Arc;

use planarium_base::Random;
use planarium_base::descriptor::{ObjectId, TypeId};
use planarium_sfhrp::{self as sfhrp, Activity, Agent, Behaviour, Decision, Event, Objects};
use planarium_worlds::AgentId;

use super::Turn;
use crate::environment::{Command, Environment};
use crate::representations::Whereabouts;
use crate::run::log::Report;

#[derive(Clone)]
pub struct Reactive {
    pub agent: Agent,
    pub think_every: u32,
    /// When it last started or dropped a command.
    pub decided_at: u32,
}

/// The objects of a world, as one agent can use them.
pub struct Reach<'a>(pub &'a dyn Environment, pub AgentId);

impl Objects for Reach<'_> {
    fn holds(&self, object: ObjectId) -> bool {
        self.0.whereabouts(self.1, object) == Whereabouts::Held
    }

    fn can_get(&self, object: ObjectId) -> bool {
        self.0.whereabouts(self.1, object) != Whereabouts::OutOfReach
    }

    fn best_of(&self, class: TypeId) -> Option<ObjectId> {
        let descriptor = &self.0.vocabulary().descriptor;
        let objects = (0..descriptor.objects.len()).map(ObjectId::new);
        let usable = objects.filter(|&object| descriptor.is_a(object, class) && self.can_get(object));
        usable.min_by_key(|&object| self.0.whereabouts(self.1, object))
    }
}

impl Reactive {
    pub fn new(behaviour: Arc<Behaviour>, random: Random, think_every: u32) -> Self {
        Self { agent: Agent::new(behaviour, random), think_every, decided_at: 0 }
    }

    pub fn decide(&mut self, turn: &mut Turn) {
        let behaviour = Arc::clone(self.agent.behaviour());
        for (leaf, call) in behaviour.leaves() {
            self.agent.set_condition(leaf, turn.environment.read(turn.agent, call) != 0.0);
        }
        let was_busy = self.agent.activity().is_some();
        let mut events: Vec<Event> = Vec::new();
        let decision = if turn.is_due(self.think_every) {
            let status = turn.status();
            turn.narrate(|narrator| narrator.recount(&self.agent, status));
            self.agent.decide(turn.now, status, &Reach(turn.environment, turn.agent), &mut events)
        } else {
            self.agent.notice(turn.now, &mut events);
            Decision::CarryOn
        };
        if turn.log.reports.is_some() {
            for event in events {
                let report = report(event, &behaviour, turn.environment);
                turn.report(|| report);
            }
        }
        let command = match decision {
            Decision::Start(command) => Some(translate(command, &behaviour)),
            Decision::Idle if was_busy => None,
            Decision::Idle | Decision::CarryOn => return,
        };
        self.decided_at = turn.now;
        turn.command(command);
    }

    pub fn command(&self) -> Option<Command> {
        self.agent.activity().map(|activity| translate(activity.command, self.agent.behaviour()))
    }
}

fn translate(command: sfhrp::Command, behaviour: &Behaviour) -> Command {
    match command {
        sfhrp::Command::Perform(action) => Command::Perform(behaviour[action].call.clone()),
        sfhrp::Command::Gather(object) => Command::Gather(object),
        sfhrp::Command::PutAway(object) => Command::PutAway(object),
    }
}

fn report(event: Event, behaviour: &Behaviour, environment: &dyn Environment) -> Report {
    let vocabulary = environment.vocabulary();
    let (action, text) = match event {
        Event::ActionSelected(Activity { command, .. }) => {
            let command = translate(command, behaviour);
            let name = match &command {
                Command::Perform(call) => &vocabulary.descriptor.word(call.word).name,
                Command::Gather(_) => "GATHER",
                Command::PutAway(_) => "PUT_AWAY",
            };
            (Some(name.into()), Some(command.phrase(vocabulary)))
        }
        Event::PhaseChanged { to, .. } => (None, Some(to.name().into())),
        Event::RuleChanged { to, .. } => (None, Some(to.name().into())),
        _ => (None, None),
    };
    Report { kind: event.name(), id: Some(event.subject(behaviour).name.clone()), action, text }
}
