use super::playback::Playback;
use crate::controllers::Controller;

/// The part of the engines that a stage needs to play a scenario. `tools/pack` cuts a module for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kit {
    /// With the worlds `dog` and `blank`.
    Sfhrp,
    /// Any other world, with both planners for its agents. The kit has the world's name.
    World,
    Pddl,
    Hddl,
    Jshop2,
    Scene,
    Quest,
}

impl Playback {
    /// The name of the kit that has its world and all its minds, if one has.
    pub fn kit(&self) -> Option<&str> {
        let world = self.manifest.world.get_ref().as_str();
        let is_with_sfhrp = matches!(world, "dog" | "blank");
        let controllers = self.now.controllers.iter().filter(|it| !matches!(it, Controller::Absent));
        let mut kits = controllers.map(|controller| match controller {
            Controller::Actor => Some(Kit::Scene),
            Controller::Executor(executor) => Some(executor.kit()),
            Controller::Reactive(_) if is_with_sfhrp => Some(Kit::Sfhrp),
            Controller::Deliberative(_) if !is_with_sfhrp => Some(Kit::World),
            _ => None,
        });
        Some(match kits.next()?.filter(|&first| kits.all(|kit| kit == Some(first)))? {
            Kit::Sfhrp => "sfhrp",
            Kit::World => world,
            Kit::Pddl => "pddl",
            Kit::Hddl => "hddl",
            Kit::Jshop2 => "jshop2",
            Kit::Scene => "scene",
            Kit::Quest => "quest",
        })
    }
}
