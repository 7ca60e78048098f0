//! Plays a script. Nobody checks what lies ahead, so it breaks only at the cue that cannot be taken.

use std::rc::Rc;

use planarium_base::Span;

use crate::problem::Model;
use crate::scene::script::Cue;
use crate::scene::story::Kind;
use crate::scene::world::{Hindrance, SceneWorld};

#[derive(Clone)]
pub struct Cutscene {
    pub cues: Rc<[Cue]>,
    /// The first that has not started.
    pub next: usize,
    /// What the story says of the cue that broke, and its place.
    pub fault: Option<(Rc<str>, Span)>,
}

impl Cutscene {
    pub fn new(cues: Vec<Cue>) -> Self {
        Self { cues: cues.into(), next: 0, fault: None }
    }

    pub fn is_playing(&self) -> bool {
        self.fault.is_none() && self.next < self.cues.len()
    }

    /// Starts the cues whose time has come. One that must wait for an action to end holds up those after it.
    pub fn play(&mut self, world: &mut SceneWorld) {
        while let Some(cue) = self.cues.get(self.next).filter(|cue| cue.tick <= world.now) {
            if self.fault.is_some() || world.players[cue.agent].running.is_some() {
                return;
            }
            let possible = cue.steps.iter().find(|step| world.changes(cue.agent, step).is_ok());
            let step = possible.unwrap_or(&cue.steps[0]);
            match world.start(cue.agent, step, Some(cue.fate)) {
                Ok(()) => self.next += 1,
                Err(Hindrance::Needs(need)) if world.is_still() => {
                    let troupe = world.troupe.clone();
                    let (deed, _) = troupe.teams[troupe.agents[cue.agent].team].model.deed(step);
                    let clause = troupe.clause(cue.agent, &deed);
                    let text = format!("The script breaks where {clause}: that needs {need}.");
                    self.fault = Some((text.as_str().into(), cue.span));
                    world.story.tell(world.now, Kind::Setback, Some(cue.agent), text);
                }
                Err(_) => return,
            }
        }
    }
}
