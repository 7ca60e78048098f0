//! A run that can be sought through and disturbed.
//!
//! Invariant: `now` is what playing from the start with `inputs` would give. Seeking restores a
//! checkpoint and plays on from it, so it is replaying, only shorter.

use planarium_worlds::AgentId;

use super::Run;
use super::breakpoints::Hunt;
use super::checkpoints::Checkpoints;
use super::history::History;
use super::hot_edit::{Edited, log_edit};
use super::length::Length;
use super::lineup::Diary;
use super::log::Log;
use super::setup::Setup;
use super::simulation::Simulation;
use crate::comparison::{Comparer, Comparison};
use crate::controllers::Controller;
use crate::document::manifest::Manifest;
use crate::document::stops::Stop;
use crate::document::switch::Switch;
use crate::document::{Act, Input, Scenario};
use crate::inspection::debugger::Recording;
use crate::profile::Profiler;
use crate::source::{Audience, Diagnostic};
use crate::tutor::Tutor;

/// A checkpoint is laid after some ticks, fewer near the one being looked at, or after this much
/// effort: a few milliseconds of either.
const TICKS_APART: std::ops::RangeInclusive<u32> = 4..=32;
const MOST_EFFORT_APART: u64 = 150_000;
/// The checkpoints together hold about this many controllers.
const MOST_CONTROLLERS: usize = 16_384;
const MOST_CHECKPOINTS: usize = 256;
/// A problem's search runs only this many units ahead of the user. Left alone, it would fill the memory that
/// the debugger needs.
const MOST_SEARCH_AHEAD: u64 = 32_000_000;

pub struct Playback {
    pub(super) manifest: Manifest,
    pub(super) switches: Vec<Switch>,
    pub(super) stops: Vec<Stop>,
    pub(super) warnings: Vec<Diagnostic>,
    pub(super) edited: Vec<Edited>,
    pub(super) now: Simulation,
    /// Tick 0 before anyone has decided, from which its thinking can be told.
    pub(super) undecided: Simulation,
    /// Plays ahead of `now`, to fill in the timeline.
    scout: Option<Simulation>,
    profiler: Option<Profiler>,
    comparer: Option<Comparer>,
    /// The thinking that was last stepped into.
    pub(super) thinking: Option<((u32, AgentId), Recording)>,
    pub(super) tutor: Tutor,
    pub(super) hunt: Option<Box<Hunt>>,
    pub(super) record: Record,
    /// The furthest tick that was looked at in this future.
    furthest: u32,
    /// Whether the user has acted since `now` last moved.
    has_acted: bool,
}

pub(super) struct Record {
    inputs: Vec<Input>,
    pub checkpoints: Checkpoints<Simulation>,
    pub history: History,
    pub length: Length,
    /// Kept only for a run that is compared with others.
    pub diary: Option<Diary>,
    /// Since the last checkpoint was laid.
    effort: u64,
}

impl Playback {
    pub fn new(scenario: &Scenario) -> Result<Self, Vec<Diagnostic>> {
        let Setup { manifest, simulation: undecided, switches, stops, warnings } =
            Setup::for_audience(Audience::Editor, scenario, None)?;
        let inputs = scenario.inputs_in_order();
        let edited = Edited::review(&undecided, &inputs);
        let (now, record) = Record::start(&undecided, inputs, Length::of(&manifest));
        let (scout, profiler, furthest, has_acted) = (None, None, 0, false);
        Ok(Self {
            manifest,
            switches,
            stops,
            warnings,
            edited,
            now,
            undecided,
            scout,
            profiler,
            comparer: None,
            thinking: None,
            tutor: Tutor::default(),
            hunt: None,
            record,
            furthest,
            has_acted,
        })
    }

    pub fn tick(&self) -> u32 {
        self.now.tick
    }

    /// Of the timeline, which grows when the run is played past its end.
    pub fn length(&self) -> u32 {
        self.record.length.ticks(self.inputs()).max(self.furthest)
    }

    pub fn digest(&self) -> String {
        self.now.environment.digest().to_string()
    }

    pub fn inputs(&self) -> &[Input] {
        &self.record.inputs
    }

    /// Moves towards a tick for about this much effort, and says whether it got there.
    pub fn seek(&mut self, tick: u32, effort: u64) -> bool {
        let tick = tick.min(Run::LAST_TICK);
        self.has_acted &= tick == self.now.tick;
        let (nearest, checkpoint) = self.record.checkpoints.at_or_before(tick);
        if tick < self.now.tick || nearest > self.now.tick {
            self.now = checkpoint.clone();
        }
        self.record.play(&mut self.now, tick, effort, tick);
        self.furthest = self.furthest.max(self.now.tick);
        self.now.tick == tick
    }

    /// Plays ahead for about this much effort, and says whether the timeline is known as far as it will be.
    pub fn look_ahead(&mut self, effort: u64) -> bool {
        let (known, length) = (self.record.history.known, self.length());
        if known >= length {
            self.scout = None;
            return true;
        }
        let scout = self.scout.get_or_insert_with(|| self.record.checkpoints.at_or_before(known).1.clone());
        if let [Controller::Executor(executor)] = &scout.controllers[..]
            && executor.search_since(self.furthest, scout.tick) >= MOST_SEARCH_AHEAD
        {
            return true;
        }
        self.record.play(scout, length, effort, self.now.tick);
        scout.tick >= length && self.length() <= length
    }

    /// Starts a new future from this tick. What the user did on the stage in the old one is dropped,
    /// unless this is a hot edit. Hot edits are never dropped for anything but a newer one.
    pub fn act(&mut self, act: Act) {
        let (tick, inputs) = (self.now.tick, &mut self.record.inputs);
        let input = Input { tick, act };
        (self.scout, self.profiler, self.comparer, self.furthest) = (None, None, None, tick);
        (self.thinking, self.hunt) = (None, None);
        if input.edit().is_none() {
            let is_past = |each: &Input| each.tick < tick || (each.tick == tick && self.has_acted);
            inputs.retain(|each| is_past(each) || each.edit().is_some());
            inputs.insert(inputs.partition_point(|each| each.tick <= tick), input);
            self.has_acted = true;
            return self.record.forget_after(tick);
        }
        let changed_from = log_edit(inputs, input, &self.undecided);
        self.edited = Edited::review(&self.undecided, inputs);
        match changed_from.checked_sub(1) {
            Some(before) => {
                self.record.forget_after(before);
                self.now = self.record.checkpoints.at_or_before(before).1.clone();
            }
            None => {
                let length = Length::of(&self.manifest);
                (self.now, self.record) = Record::start(&self.undecided, std::mem::take(inputs), length);
            }
        }
        self.record.play(&mut self.now, tick, u64::MAX, tick);
    }

    /// Takes another log of inputs, which must have the same hot edits, and keeps the past that both share.
    pub(super) fn adopt(&mut self, inputs: Vec<Input>) {
        let old = std::mem::replace(&mut self.record.inputs, inputs);
        let shared = old.iter().zip(self.inputs()).take_while(|(old, new)| old == new).count();
        let parted = [old.get(shared), self.inputs().get(shared)].into_iter().flatten();
        let Some(tick) = parted.map(|input| input.tick.min(self.record.history.known)).min() else { return };
        (self.scout, self.furthest) = (None, self.furthest.min(tick));
        self.record.forget_after(tick);
        if self.now.tick > tick {
            self.now = self.record.checkpoints.at_or_before(tick).1.clone();
        }
    }

    /// Profiles an agent for about this much effort. There is a result once that has covered the timeline.
    pub fn profile(&mut self, agent: u32, effort: u64) -> Option<&Profiler> {
        let (agent, length) = (self.existing(agent), self.length());
        self.profiler.take_if(|profiler| profiler.agent() != agent);
        let inputs = &self.record.inputs;
        let profiler =
            self.profiler.get_or_insert_with(|| Profiler::new(self.undecided.clone(), agent, inputs));
        profiler.play(inputs, length, effort).then_some(profiler)
    }

    /// Works on the comparison for about this much effort, and says whether it covers the timeline.
    pub fn compare(&mut self, effort: u64) -> bool {
        let (length, inputs) = (self.length(), &self.record.inputs);
        let start = || Comparer::new(&self.undecided, &self.switches, inputs);
        self.comparer.get_or_insert_with(start).play(inputs, length, effort)
    }

    /// As far as [`Playback::compare`] has got.
    pub fn comparison(&self) -> Option<Comparison> {
        self.comparer.as_ref().map(|comparer| comparer.comparison(self.length()))
    }

    /// Plays a tick again, up to the current one, with one agent telling what it thinks.
    pub(super) fn narrate(&self, tick: u32, agent: AgentId) -> (Simulation, Log) {
        let (inputs, mut log) = (&self.record.inputs, Log { narrated: Some(agent), ..Log::default() });
        let Some(before) = tick.checked_sub(1) else {
            let mut simulation = self.undecided.clone();
            simulation.decide(inputs, &mut log);
            return (simulation, log);
        };
        let mut simulation = self.record.checkpoints.at_or_before(before).1.clone();
        while simulation.tick < before {
            simulation.advance(inputs, &mut Log::default());
        }
        simulation.advance(inputs, &mut log);
        (simulation, log)
    }
}

impl Record {
    /// With tick 0, after its decisions.
    fn start(undecided: &Simulation, inputs: Vec<Input>, mut length: Length) -> (Simulation, Self) {
        let (mut now, mut log) = (undecided.clone(), Log::default());
        now.decide(&inputs, &mut log);
        length.observe(&now);
        let mut history = History::new(now.names.len());
        history.record(0, log, now.environment.vocabulary());
        let capacity = (MOST_CONTROLLERS / now.names.len()).clamp(24, MOST_CHECKPOINTS);
        let checkpoints = Checkpoints::new(now.clone(), capacity);
        (now, Self { inputs, checkpoints, history, length, diary: None, effort: 0 })
    }

    fn forget_after(&mut self, tick: u32) {
        self.checkpoints.forget_after(tick);
        self.history.forget_after(tick);
        self.diary.iter_mut().for_each(|diary| diary.forget_after(tick));
    }

    fn play(&mut self, simulation: &mut Simulation, until: u32, most_effort: u64, looking_at: u32) {
        let mut effort = 0;
        while simulation.tick < until && effort < most_effort {
            let mut log = Log::default();
            simulation.advance(&self.inputs, &mut log);
            let tick = simulation.tick;
            effort += log.effort;
            self.effort += log.effort;
            let gap = tick - self.checkpoints.at_or_before(tick).0;
            let widest = (tick.abs_diff(looking_at) / 16).clamp(*TICKS_APART.start(), *TICKS_APART.end());
            if gap >= widest || (gap > 0 && self.effort >= MOST_EFFORT_APART) {
                self.checkpoints.keep(tick, simulation.clone(), looking_at);
                self.effort = 0;
            }
            if tick > self.history.known {
                self.length.observe(simulation);
                self.diary.iter_mut().for_each(|diary| diary.observe(simulation, &log));
                self.history.record(tick, log, simulation.environment.vocabulary());
            }
        }
    }
}
