//! A controller runs an engine for one agent, and decides when to think again.

pub mod casting;
pub mod chores;
pub mod deliberative;
pub mod director;
pub mod executor;
pub mod master;
pub mod notes;
pub mod passages;
pub mod prices;
pub mod reactive;
mod tally;

use planarium_base::ActionStatus;
use planarium_worlds::AgentId;

use crate::environment::{Command, Environment};
use crate::inspection::{Narrator, Subject};
use crate::run::log::{Log, Report};
use crate::source::Sources;
use deliberative::Deliberative;
use executor::Execution;
use notes::Note;
use reactive::Reactive;
pub use tally::Tally;

/// A clone is a checkpoint.
#[derive(Clone)]
pub enum Controller {
    /// No mind drives this agent.
    Absent,
    Reactive(Box<Reactive>),
    Deliberative(Box<Deliberative>),
    Executor(Box<dyn Execution>),
    /// An agent of a scene, which follows the director.
    Actor,
}

impl Controller {
    pub fn decide(&mut self, turn: &mut Turn) {
        match self {
            Self::Absent => {}
            Self::Actor => director::direct(turn),
            Self::Reactive(_) if turn.environment.is_played(turn.agent) => {}
            Self::Reactive(controller) => controller.decide(turn),
            Self::Deliberative(controller) => {
                controller.decide(turn);
                controller.note_choice(turn.now);
            }
            Self::Executor(executor) => executor.decide(turn),
        }
    }

    /// Of a mind that acts in a world.
    pub fn tally(&self) -> Tally {
        match self {
            Self::Reactive(controller) => controller.tally,
            Self::Deliberative(controller) => controller.tally,
            _ => Tally::default(),
        }
    }

    /// Whether a mind that acts in a world has no action under way.
    pub fn is_idle(&self) -> bool {
        match self {
            Self::Reactive(controller) => controller.started.is_none(),
            Self::Deliberative(controller) => controller.running.is_none(),
            _ => true,
        }
    }

    pub fn cancel_search(&mut self) {
        match self {
            Self::Absent | Self::Reactive(_) | Self::Actor => {}
            Self::Deliberative(controller) => controller.cancel_search(),
            Self::Executor(executor) => executor.cancel_search(),
        }
    }
}

/// One agent's chance to think and act, in one tick.
pub struct Turn<'a> {
    pub now: u32,
    pub agent: AgentId,
    pub name: &'a str,
    pub environment: &'a mut dyn Environment,
    pub sources: &'a Sources,
    pub log: &'a mut Log,
}

impl Turn<'_> {
    /// Agents take their turns at different ticks, so that a crowd does not think in unison.
    fn is_due(&self, every: u32) -> bool {
        (self.now + self.agent.0).is_multiple_of(every) || self.environment.is_alerted(self.agent)
    }

    fn status(&self) -> ActionStatus {
        self.environment.status(self.agent)
    }

    fn command(&mut self, command: Option<Command>) {
        let command = command.map(|command| command.resolved(self.environment, self.agent));
        self.environment.command(self.agent, command.as_ref());
        self.log.commands.push((self.agent, command));
    }

    fn note(&mut self, note: Note) {
        self.log.notes.push((self.agent, note));
    }

    fn report(&mut self, report: impl FnOnce() -> Report) {
        if let Some(reports) = &mut self.log.reports {
            reports.push((self.agent, report()));
        }
    }

    /// Calls `tell` if this agent's thoughts are wanted.
    fn narrate(&mut self, tell: impl FnOnce(&mut Narrator)) {
        let Self { now, agent, name, sources, .. } = *self;
        if self.log.narrated == Some(agent) {
            let subject = Subject { now, agent, name, environment: self.environment, sources };
            tell(&mut Narrator { subject, passages: &mut self.log.passages });
        }
    }
}
