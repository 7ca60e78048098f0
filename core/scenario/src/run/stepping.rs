//! "Step into". Nothing else leads to the debugger, so a module that does not export this leaves it out.

use planarium_planner::Strategy;
use planarium_worlds::AgentId;

use super::playback::Playback;
use crate::inspection::debugger::Recording;
use crate::tasks::strategy::versus;

impl Playback {
    /// What an agent thought in a tick, up to the current one. It is kept until another is asked for.
    pub fn thinking(&mut self, tick: u32, agent: u32) -> &mut Recording {
        let wanted = (tick.min(self.tick()), self.existing(agent));
        let recording = match self.thinking.take().filter(|(kept, _)| *kept == wanted) {
            Some((_, recording)) => recording,
            None => {
                let (simulation, log) = self.narrate(wanted.0, wanted.1);
                Recording::new(log.passages, simulation.sources).versus(self.versus(wanted.1))
            }
        };
        &mut self.thinking.insert((wanted, recording)).1
    }

    /// The search that the manifest sets beside an agent's own.
    pub(super) fn versus(&self, agent: AgentId) -> Option<Strategy> {
        let mind = self.manifest.mind_of(&self.now.names[agent.index()])?;
        versus(&self.manifest.minds[mind], &mut Default::default())
    }
}
