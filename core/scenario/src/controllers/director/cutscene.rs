//! Plays a script. Nobody checks what lies ahead, so it breaks only at a cue that cannot be taken or finished.

use std::rc::Rc;

use crate::problem::Model;
use crate::scene::script::{Cue, Script};
use crate::scene::story::Kind;
use crate::scene::world::{Hindrance, SceneWorld, Upset};

#[derive(Clone)]
pub struct Cutscene {
    pub script: Rc<Script>,
    /// The first cue that has not started.
    pub next: usize,
    /// By agent: the cue that it has started and not finished.
    pub underway: Vec<Option<usize>>,
    pub fault: Option<Fault>,
}

#[derive(Clone)]
pub struct Fault {
    pub cue: usize,
    pub tick: u32,
    /// What the story says of it.
    pub text: Rc<str>,
}

impl Cutscene {
    pub fn new(script: Script, agents: usize) -> Self {
        Self { script: script.into(), next: 0, underway: vec![None; agents], fault: None }
    }

    pub fn is_playing(&self) -> bool {
        self.fault.is_none() && self.next < self.script.cues.len()
    }

    /// The cue behind an agent's running action.
    pub fn cue_of(&self, agent: usize) -> Option<&Cue> {
        self.underway[agent].map(|cue| &self.script.cues[cue])
    }

    pub fn tick_off(&mut self, upsets: &[Upset]) {
        for (agent, _) in upsets.iter().filter_map(|upset| upset.cause.as_ref()) {
            self.underway[*agent] = None;
        }
    }

    /// Starts the cues whose time has come. One that must wait for an action to end holds up those after it.
    pub fn play(&mut self, world: &mut SceneWorld) {
        for agent in 0..self.underway.len() {
            if let Some(stopped) = self.underway[agent].take_if(|_| world.players[agent].running.is_none()) {
                self.break_at(stopped, world);
            }
        }
        while self.is_playing() {
            let cue = &self.script.cues[self.next];
            if cue.tick > world.now || world.players[cue.agent].running.is_some() {
                return;
            }
            let possible = cue.steps.iter().find(|step| world.changes(cue.agent, step).is_ok());
            match world.start(cue.agent, possible.unwrap_or(&cue.steps[0]), Some(cue.fate)) {
                Ok(()) => (self.underway[cue.agent], self.next) = (Some(self.next), self.next + 1),
                Err(Hindrance::Needs(_)) if world.is_still() => self.break_at(self.next, world),
                Err(_) => return,
            }
        }
    }

    /// Only the first fault counts.
    fn break_at(&mut self, cue: usize, world: &mut SceneWorld) {
        if self.fault.is_some() {
            return;
        }
        let (Cue { agent, steps, .. }, troupe) = (&self.script.cues[cue], &world.troupe);
        let (deed, _) = troupe.teams[troupe.agents[*agent].team].model.deed(&steps[0]);
        let why = world.changes(*agent, &steps[0]).err().map(|need| format!("that needs {need}"));
        let why = why.as_deref().unwrap_or("that was interrupted");
        let text = format!("The script breaks where {}: {why}.", troupe.clause(*agent, &deed));
        self.fault = Some(Fault { cue, tick: world.now, text: text.as_str().into() });
        world.story.tell(world.now, Kind::Setback, Some(*agent), text);
    }
}
