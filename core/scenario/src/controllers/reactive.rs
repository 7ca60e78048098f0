//! Runs an SF-HRP agent: tells it the world's facts each tick, and passes its commands on.
//!
//! Invariant: a turn is paid for from the same budget as a search, and its command waits until it is.

use std::sync::Arc;

use planarium_base::descriptor::{ObjectId, TypeId};
use planarium_base::{ActionStatus, Random, SourceId};
use planarium_sfhrp::{self as sfhrp, Activity, Agent, Behaviour, Decision, Event, Objects, RuleId, Step};
use planarium_worlds::AgentId;

use super::notes::{End, Labour, Note};
use super::passages::Passages;
use super::{Tally, Turn, prices};
use crate::environment::{Command, Environment};
use crate::representations::Whereabouts;
use crate::run::log::Report;

#[derive(Clone)]
pub struct Reactive {
    pub agent: Agent,
    pub think_every: u32,
    /// When it last started or dropped a command.
    pub decided_at: u32,
    /// The last command that it started, with its pronouns as they stood then.
    pub started: Option<Command>,
    pub passages: Passages,
    /// A hot edit, which takes over in the next turn.
    pub successor: Option<Arc<Behaviour>>,
    pub work_per_tick: u32,
    /// A decision that cost more than a tick's budget.
    pub unpaid: Option<Unpaid>,
    /// Its tick to decide has come, perhaps while it was paying.
    is_due: bool,
    pub tally: Tally,
}

#[derive(Clone)]
pub struct Unpaid {
    pub since: u32,
    units: u64,
    paid: u64,
    /// None if the world need not be told anything.
    order: Option<Option<Command>>,
}

/// What an agent did in one turn.
#[derive(Debug, Default)]
pub struct Heard {
    pub events: Vec<Event>,
    /// How the last command ended, if it did by itself.
    pub ended: Option<ActionStatus>,
    /// Rules that called a plan which then ended.
    pub passed_over: Vec<RuleId>,
    pub decision: Option<Decision>,
    /// Of its reasoning, of any kind.
    steps: usize,
}

impl Heard {
    /// What the turn costs.
    pub fn units(&self, behaviour: &Behaviour) -> u64 {
        prices::of_decision(behaviour.leaves().len(), self.events.len() + self.steps)
    }
}

impl sfhrp::Inspector for Heard {
    fn event(&mut self, event: Event) {
        self.events.push(event);
    }

    fn step(&mut self, step: Step) {
        self.steps += 1;
        match step {
            Step::CommandEnded { status, .. } => self.ended = Some(status),
            Step::PassedOver { caller, .. } => self.passed_over.push(caller),
            Step::Decided(decision) => self.decision = Some(decision),
            _ => {}
        }
    }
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
        self.best_of_rest(class, &|_| false)
    }

    fn best_of_rest(&self, class: TypeId, is_taken: &dyn Fn(ObjectId) -> bool) -> Option<ObjectId> {
        let descriptor = &self.0.vocabulary().descriptor;
        let objects = (0..descriptor.objects.len()).map(ObjectId::new).filter(|&object| !is_taken(object));
        let usable = objects.filter(|&object| descriptor.is_a(object, class) && self.can_get(object));
        usable.min_by_key(|&object| self.0.whereabouts(self.1, object))
    }
}

impl Reactive {
    pub fn new(behaviour: Arc<Behaviour>, random: Random, think_every: u32, work_per_tick: u32) -> Self {
        let (agent, passages) = (Agent::new(behaviour, random), Passages::default());
        Self {
            agent,
            think_every,
            decided_at: 0,
            started: None,
            passages,
            successor: None,
            work_per_tick,
            unpaid: None,
            is_due: false,
            tally: Tally::default(),
        }
    }

    pub fn source(&self) -> SourceId {
        let behaviour = self.agent.behaviour();
        behaviour[behaviour.sfhr_plans()[0]].label.span.source
    }

    pub fn decide(&mut self, turn: &mut Turn) {
        let mut heard = Heard::default();
        if let Some(successor) = self.successor.take() {
            self.passages.carry_over(self.agent.behaviour(), &successor, turn);
            let facts = |call: &_| turn.environment.read(turn.agent, call) != 0.0;
            self.agent.take_over(successor, turn.now, facts, &mut heard);
        }
        let behaviour = Arc::clone(self.agent.behaviour());
        self.is_due |= turn.is_due(self.think_every);
        let unpaid = self.unpaid.take().unwrap_or_else(|| {
            let order = self.think(&behaviour, &mut heard, turn);
            Unpaid { since: turn.now, units: heard.units(&behaviour), paid: 0, order }
        });
        self.pay(unpaid, turn);
        if turn.environment.episode().is_some() {
            self.tally.count_turn(self.started.is_some());
        }
        for &event in &heard.events {
            self.passages.note(event, &behaviour, turn);
            if let Some(reports) = &mut turn.log.reports {
                reports.push((turn.agent, report(event, &behaviour, turn.environment, turn.agent)));
            }
        }
        if let Some((_, wanted)) = turn.log.profiled.as_mut().filter(|(agent, _)| *agent == turn.agent) {
            *wanted = heard;
        }
    }

    /// Returns the change of command that it decides on, if any.
    fn think(
        &mut self,
        behaviour: &Behaviour,
        heard: &mut Heard,
        turn: &mut Turn,
    ) -> Option<Option<Command>> {
        for (leaf, call) in behaviour.leaves() {
            self.agent.set_condition(leaf, turn.environment.read(turn.agent, call) != 0.0);
        }
        if !std::mem::take(&mut self.is_due) {
            self.agent.notice(turn.now, heard);
            return None;
        }
        let (status, was_busy) = (turn.status(), self.agent.is_busy());
        turn.narrate(|narrator| narrator.recount(&self.agent, status));
        match self.agent.decide(turn.now, status, &Reach(turn.environment, turn.agent), heard) {
            Decision::Start(command) => Some(Some(translate(command, behaviour))),
            Decision::Idle if was_busy => Some(None),
            Decision::Idle | Decision::CarryOn => None,
        }
    }

    fn pay(&mut self, mut unpaid: Unpaid, turn: &mut Turn) {
        let part = (unpaid.units - unpaid.paid).min(self.work_per_tick.into());
        unpaid.paid += part;
        self.tally.units += part;
        if unpaid.paid < unpaid.units {
            if unpaid.since == turn.now {
                turn.note(Note::Began(Labour::Decision));
            }
            self.unpaid = Some(unpaid);
            return;
        }
        if unpaid.since < turn.now {
            turn.note(Note::Ended(End::Done, unpaid.units));
        }
        if let Some(command) = unpaid.order {
            self.decided_at = unpaid.since;
            self.started = command.map(|command| command.resolved(turn.environment, turn.agent));
            turn.command(self.started.clone());
        }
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

fn report(event: Event, behaviour: &Behaviour, environment: &dyn Environment, agent: AgentId) -> Report {
    let vocabulary = environment.vocabulary();
    let (action, text) = match event {
        Event::ActionSelected(Activity { command, .. }) => {
            let command = translate(command, behaviour).resolved(environment, agent);
            let name = match &command {
                Command::Perform(call) => &vocabulary.descriptor.word(call.word).name,
                Command::Gather(_) => "GATHER",
                Command::PutAway(_) => "PUT_AWAY",
                Command::Step { text, .. } => text,
            };
            (Some(name.into()), Some(command.phrase(vocabulary)))
        }
        Event::PhaseChanged { to, .. } => (None, Some(to.name().into())),
        Event::RuleChanged { to, .. } => (None, Some(to.name().into())),
        _ => (None, None),
    };
    Report { kind: event.name(), id: Some(event.subject(behaviour).name.clone()), action, text }
}
