//! How long a run is. A problem or a scene with no `ticks` ends shortly after it comes to rest, which is
//! known only as the run is played.

use super::simulation::Simulation;
use crate::controllers::Controller;
use crate::document::Input;
use crate::document::manifest::Manifest;
use crate::scene::Production;

/// Two seconds, in which to see the end.
const AFTER_REST: u32 = 8;
const LONGEST: u32 = 10_000;

#[derive(Clone, Copy)]
pub enum Length {
    Fixed(u32),
    /// The tick at which the agent came to rest, or is expected to.
    UntilRest(u32),
}

impl Length {
    pub fn of(manifest: &Manifest) -> Self {
        if manifest.is_open_ended() { Self::UntilRest(0) } else { Self::Fixed(manifest.ticks()) }
    }

    /// To be called with each new tick.
    pub fn observe(&mut self, simulation: &Simulation) {
        let Self::UntilRest(rest) = self else { return };
        let left = match &simulation.controllers[..] {
            [Controller::Executor(executor)] => executor.ticks_left(&*simulation.environment),
            // How long a scene will go on cannot be known.
            _ => Production::of(&*simulation.environment)
                .and_then(|it| (it.director().ending.is_none() && !it.director().is_held_up).then_some(0)),
        };
        *rest = left.map_or((*rest).min(simulation.tick), |left| simulation.tick.saturating_add(left));
    }

    /// An input may wake the agent again, so the run reaches past the last.
    pub fn ticks(self, inputs: &[Input]) -> u32 {
        match self {
            Self::Fixed(ticks) => ticks,
            Self::UntilRest(rest) => {
                let last = inputs.last().map_or(0, |input| input.tick);
                rest.max(last).saturating_add(AFTER_REST).min(LONGEST)
            }
        }
    }
}
