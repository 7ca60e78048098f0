use serde::Serialize;
use ts_rs::TS;

use super::playback::Playback;
use crate::controllers::Controller;

/// The part of the engines that a stage needs to play a scenario. `tools/pack` cuts a module for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Kit {
    Sfhrp,
    /// Planners that act in a world.
    Agents,
    Pddl,
    Hddl,
    Jshop2,
    Scene,
    Quest,
}

impl Playback {
    /// None if its minds need more than one.
    pub fn kit(&self) -> Option<Kit> {
        let mut kits = self.now.controllers.iter().filter_map(|controller| match controller {
            Controller::Absent => None,
            Controller::Actor => Some(Kit::Scene),
            Controller::Reactive(_) => Some(Kit::Sfhrp),
            Controller::Deliberative(_) => Some(Kit::Agents),
            Controller::Executor(executor) => Some(executor.kit()),
        });
        kits.next().filter(|&first| kits.all(|kit| kit == first))
    }
}
