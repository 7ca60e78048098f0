//! "Step into". Nothing else leads to the debugger, so a module that does not export this leaves it out.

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
                let mind = self.manifest.mind_of(&simulation.names[wanted.1.index()]);
                let versus =
                    mind.and_then(|mind| versus(&self.manifest.minds[mind], &mut Default::default()));
                Recording::new(log.passages, simulation.sources).versus(versus)
            }
        };
        &mut self.thinking.insert((wanted, recording)).1
    }
}
