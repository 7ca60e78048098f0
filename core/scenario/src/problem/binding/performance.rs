//! How far a script has come. A clone is part of a checkpoint.

use std::rc::Rc;

use planarium_base::Span;
use planarium_picture::Scene;

use super::script::{Beat, Script};
use crate::problem::view::{Mishap, ProblemFrame, Underway};

#[derive(Clone)]
pub struct Performance {
    pub script: Rc<Script>,
    pub spent: u32,
    /// The tick at which its last beat begins.
    end: u32,
}

impl Performance {
    /// It goes on from this many ticks, but from before its failure, which is still to be announced.
    pub fn new(script: Script, spent: u32) -> Self {
        let end = script.beats.iter().map(|beat| beat.ticks).sum::<u32>() - 1;
        Self { spent: spent.min(end - u32::from(script.fault.is_some())), script: script.into(), end }
    }

    /// The beat on show, the one after it, and how many ticks it has had.
    pub fn beat(&self) -> (&Beat, Option<&Beat>, u32) {
        let (mut beats, mut spent) = (&self.script.beats[..], self.spent);
        while beats.len() > 1 && spent >= beats[0].ticks {
            (beats, spent) = (&beats[1..], spent - beats[0].ticks);
        }
        (&beats[0], beats.get(1), spent)
    }

    pub fn has_ended(&self) -> bool {
        self.spent >= self.end
    }

    /// Once it has happened.
    pub fn fault(&self) -> Option<&(Mishap, Span)> {
        self.script.fault.as_ref().filter(|_| self.has_ended())
    }

    /// Until the action's effects come. It is completed for one tick first.
    pub fn ticks_left(&self) -> u32 {
        self.end + 1 - self.spent
    }

    pub fn show(&self, frame: &mut ProblemFrame) {
        let (beat, next, spent) = self.beat();
        let with = |beat: &Beat| Rc::new(Scene { pieces: beat.pieces.clone(), ..Scene::clone(&frame.scene) });
        let (scene, after) = (with(beat), next.map_or_else(|| self.script.outcome.clone().into(), with));
        let verb = match self.script.verbs.get(beat.verb) {
            _ if self.has_ended() => "completed".into(),
            Some((verb, _)) => verb.clone(),
            None => "waiting for its test".into(),
        };
        let action =
            Underway { things: beat.things.clone(), ticks: [spent, beat.ticks], after, verb: Some(verb) };
        frame.mishap = self.fault().map(|(mishap, _)| mishap.clone());
        (frame.scene, frame.action) = (scene, frame.mishap.is_none().then_some(action));
    }
}
