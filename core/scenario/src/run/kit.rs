use serde::Serialize;
use ts_rs::TS;

use super::playback::Playback;
use crate::controllers::Controller;

/// The part of the engines that a stage needs to play a scenario. `tools/pack` cuts a module for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Kit {
    Sfhrp,
    /// Each of these four has both planners, for the agents of one world.
    Spy,
    Cover,
    City,
    Guard,
    Pddl,
    Hddl,
    Jshop2,
    Scene,
    Quest,
}

impl Playback {
    /// None if no one kit has its world and all its minds.
    pub fn kit(&self) -> Option<Kit> {
        let world = self.manifest.world.get_ref().as_str();
        let mut kits = self.now.controllers.iter().filter(|it| !matches!(it, Controller::Absent)).map(
            |controller| match (controller, world) {
                (Controller::Actor, _) => Some(Kit::Scene),
                (Controller::Executor(executor), _) => Some(executor.kit()),
                (Controller::Reactive(_), "dog" | "blank") => Some(Kit::Sfhrp),
                (Controller::Deliberative(_), "spy") => Some(Kit::Spy),
                (Controller::Deliberative(_), "cover") => Some(Kit::Cover),
                (Controller::Deliberative(_), "city") => Some(Kit::City),
                (Controller::Deliberative(_), "guard") => Some(Kit::Guard),
                _ => None,
            },
        );
        kits.next()?.filter(|&first| kits.all(|kit| kit == Some(first)))
    }
}
