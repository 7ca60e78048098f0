//! A bound step, rehearsed from its first verb to its end. Only a disturbance can change how that goes, and then it is
//! rehearsed again. So a test that does not hold after the last verb never will, and every script is finite.

use planarium_base::Span;
use planarium_picture::{Piece, Scene};

use super::stage::{Shift, Stage};
use super::{Binding, Sentence, Test, Verb};
use crate::problem::drawing::Drawing;
use crate::problem::view::{Deed, Mishap};

pub struct Script {
    /// Of the binding's name.
    pub span: Span,
    pub deed: String,
    pub verbs: Vec<(String, Span)>,
    pub tests: Vec<(String, Span)>,
    /// The last shows how it has ended.
    pub beats: Vec<Beat>,
    pub fault: Option<(Mishap, Span)>,
    /// What the action's effects make of the stage.
    pub outcome: Scene,
}

/// A stretch of time in which one thing moves, or none.
pub struct Beat {
    /// How many verbs are over.
    pub verb: usize,
    pub ticks: u32,
    /// The things that its verb names.
    pub things: Vec<usize>,
    /// At its start.
    pub pieces: Vec<Piece>,
    /// Whether each part of the test holds meanwhile.
    pub tests: Vec<bool>,
}

/// What a step starts from.
pub struct Cue<'a> {
    pub deed: &'a Deed,
    pub drawing: &'a Drawing,
    pub scene: &'a Scene,
    /// For a verb that does not say, and for the wait for a test.
    pub ticks: u32,
}

struct Rehearsal<'a> {
    binding: &'a Binding,
    cue: &'a Cue<'a>,
    stage: Stage<'a>,
    beats: Vec<Beat>,
    verb: usize,
}

type Fault = (String, Vec<usize>, Span);

impl Script {
    pub fn new(binding: &Binding, cue: &Cue, mut outcome: Scene) -> Self {
        let (picture, Cue { deed, scene, .. }) = (cue.drawing.picture(), cue);
        let stage = Stage { picture, paths: &scene.paths, pieces: scene.pieces.clone(), travelling: None };
        let mut rehearsal = Rehearsal { binding, cue, stage, beats: Vec::new(), verb: 0 };
        let fault = rehearsal.play().and_then(|()| rehearsal.compare(&outcome)).err();
        rehearsal.beat(1, &[]);
        picture.seat(&mut outcome.pieces, &rehearsal.stage.pieces);
        let mishap = |(why, things, span)| (Mishap { text: format!("{deed} failed: {why}."), things }, span);
        Self {
            span: binding.span,
            deed: deed.to_string(),
            verbs: binding.verbs.iter().map(|it| (it.text(&deed.arguments), it.span)).collect(),
            tests: binding.tests.iter().map(|it| (it.text(&deed.arguments), it.span)).collect(),
            beats: rehearsal.beats,
            fault: fault.map(mishap),
            outcome,
        }
    }
}

impl Rehearsal<'_> {
    fn things<Meaning>(&self, sentence: &Sentence<Meaning>) -> Result<Vec<usize>, String> {
        let thing = |name| self.cue.drawing.drawn(name).ok_or_else(|| format!("{name} is not on the stage"));
        sentence.names(&self.cue.deed.arguments).map(thing).collect()
    }

    fn tests(&self) -> Vec<bool> {
        let tests = self.binding.tests.iter();
        tests.map(|test| self.things(test).is_ok_and(|it| self.stage.passes(test.meaning, &it))).collect()
    }

    fn is_completed(&self) -> bool {
        !self.binding.tests.is_empty() && !self.tests().contains(&false)
    }

    fn beat(&mut self, ticks: u32, things: &[usize]) {
        let (things, pieces) = (things.to_vec(), self.stage.pieces.clone());
        self.beats.push(Beat { verb: self.verb, ticks, things, pieces, tests: self.tests() });
    }

    /// Until the test holds.
    fn play(&mut self) -> Result<(), Fault> {
        for verb in &self.binding.verbs {
            if !self.perform(verb)? {
                return Ok(());
            }
            self.verb += 1;
            if self.is_completed() {
                return Ok(());
            }
        }
        let Some(at) = self.tests().iter().position(|holds| !holds) else { return Ok(()) };
        self.beat(self.cue.ticks, &[]);
        let test = &self.binding.tests[at];
        let (why, things) = match self.things(test) {
            Ok(things) => {
                let subject = things[usize::from(matches!(test.meaning, Test::Holds))];
                (self.stage.whereabouts(subject), vec![subject])
            }
            Err(why) => (why, Vec::new()),
        };
        Err((format!("its test “{}” never holds, as {why}", self.text(test)), things, test.span))
    }

    /// False if the test comes to hold before the verb is over.
    fn perform(&mut self, verb: &Sentence<Verb>) -> Result<bool, Fault> {
        let (ticks, named) = (verb.ticks.unwrap_or(self.cue.ticks), self.things(verb));
        let things = named.clone().unwrap_or_default();
        let is_journey = matches!(verb.meaning, Verb::Walks | Verb::Flies);
        let shifts: Vec<Shift> = match named.and_then(|things| self.stage.shifts(verb.meaning, &things)) {
            Ok(shifts) => shifts,
            Err(why) => {
                // The attempt is seen.
                self.beat(ticks, &things);
                return Err((format!("“{}” cannot be done, as {why}", self.text(verb)), things, verb.span));
            }
        };
        if shifts.is_empty() {
            let is_cut_short = !is_journey && self.is_completed();
            self.beat(if is_journey || is_cut_short { 1 } else { ticks }, &things);
            return Ok(!is_cut_short);
        }
        for (at, &shift) in shifts.iter().enumerate() {
            let has_passed_on_the_way = at > 0 && self.is_completed();
            self.stage.travelling = is_journey.then_some(shift.0);
            let is_cut_short = has_passed_on_the_way || self.is_completed();
            if !has_passed_on_the_way {
                self.beat(if is_cut_short { 1 } else { ticks }, &things);
            }
            self.stage.travelling = None;
            if is_cut_short {
                return Ok(false);
            }
            self.stage.shift(shift);
        }
        Ok(true)
    }

    /// Each thing must be where the effects put it. No verb makes a thing, so what was nowhere is let in.
    fn compare(&self, outcome: &Scene) -> Result<(), Fault> {
        let (stage, with) = (&self.stage, |it: &Scene| Stage { pieces: it.pieces.clone(), ..self.stage });
        let (before, after) = (with(self.cue.scene), with(outcome));
        let is_astray = |&thing: &usize| match after.holders(thing).next() {
            _ if before.holders(thing).next().is_none() => false,
            Some(_) => !after.holders(thing).any(|holder| stage.holders(thing).any(|it| it == holder)),
            None => stage.holders(thing).next().is_some(),
        };
        let Some(thing) = before.pieces.iter().map(|piece| piece.thing).find(is_astray) else {
            return Ok(());
        };
        let clash = format!(
            "{}, but the action's effects leave {} {}",
            stage.whereabouts(thing),
            stage.name(thing),
            after.position(thing)
        );
        Err(match self.binding.verbs.get(self.verb).zip(self.binding.tests.first()) {
            Some((verb, test)) => {
                let early = format!("its test held before “{}” was over", self.text(verb));
                (format!("{early}. So {clash}"), vec![thing], test.span)
            }
            None => {
                let names_it = |verb: &&Sentence<Verb>| self.things(verb).is_ok_and(|it| it.contains(&thing));
                let span = self.binding.verbs.iter().rfind(names_it).map_or(self.binding.span, |it| it.span);
                (format!("on the stage {clash}"), vec![thing], span)
            }
        })
    }

    fn text<Meaning>(&self, sentence: &Sentence<Meaning>) -> String {
        sentence.text(&self.cue.deed.arguments)
    }
}
