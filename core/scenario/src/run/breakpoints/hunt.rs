//! The hunt for a hit. A run only plays forwards, so going back means playing windows of ticks that lie ever
//! further back, each twice as wide as the one before, and taking the last hit of the first that has any.
//!
//! Cost: going forwards, the ticks up to the hit. Going back, about twice as many, and the way to each window
//! from its checkpoint. Inside the thinking, every search in those ticks is recorded too.

use planarium_worlds::AgentId;

use super::scan::{Scan, Scanned, Start};
use super::watch::{Glance, Watch};
use super::{Cause, Finding, Position, Quest};
use crate::inspection::debugger::Recording;
use crate::run::Run;
use crate::run::length::Length;
use crate::run::log::Log;
use crate::run::playback::Playback;
use crate::run::simulation::Simulation;

pub struct Hunt {
    quest: Quest,
    watch: Watch,
    agents: Vec<AgentId>,
    /// The quest's, unless its step turns out to be of an earlier tick.
    from: (u32, Option<Start>),
    window: Window,
    /// The thinking of the tick just played that is still to be looked at, last first.
    scans: Vec<Scan>,
    /// The window's latest.
    hit: Option<Finding>,
}

/// Some ticks, and a copy of the run on its way through them.
struct Window {
    first: u32,
    last: u32,
    /// The tick that `simulation` plays next. It may be short of the first.
    next: u32,
    simulation: Simulation,
    length: Length,
    /// By watched agent, at the tick just played.
    glances: Vec<Glance>,
}

impl Playback {
    /// Works for about this much effort. Asked the same again, it goes on from there.
    pub fn hunt(&mut self, quest: &Quest, mut effort: u64) -> Finding {
        if quest.is_backward && !quest.is_inside && quest.from.tick == 0 {
            return Finding::Nothing { tick: 0 };
        }
        let unfinished = self.hunt.take().filter(|hunt| hunt.quest == *quest);
        let mut hunt = unfinished.unwrap_or_else(|| Box::new(Hunt::new(quest, self)));
        while effort > 0 {
            if let Some(finding) = hunt.advance(self, &mut effort) {
                return finding;
            }
        }
        Finding::Looking { tick: self.hunt.insert(hunt).window.simulation.tick }
    }
}

impl Hunt {
    fn new(quest: &Quest, playback: &Playback) -> Self {
        let tick = quest.from.tick.min(Run::LAST_TICK);
        let (first, last) = match (quest.is_inside, quest.is_backward) {
            (true, true) => (tick, tick),
            (true, false) => (tick, Run::LAST_TICK),
            (false, true) => (tick - 1, tick - 1),
            (false, false) => (tick + 1, Run::LAST_TICK),
        };
        Self {
            quest: quest.clone(),
            watch: Watch::new(&quest.breakpoints, &playback.newest()),
            agents: playback.shown(playback.existing(quest.from.agent)).collect(),
            from: (tick, quest.from.step.map(Start::Step)),
            window: Window::new(first, last, playback),
            scans: Vec::new(),
            hit: None,
        }
    }

    /// Does one thing. There is a finding once the hunt is over.
    fn advance(&mut self, playback: &mut Playback, effort: &mut u64) -> Option<Finding> {
        let Window { first, last, next, length, .. } = self.window;
        let end = self.quest.until.unwrap_or_else(|| length.ticks(playback.inputs()).max(playback.length()));
        if self.hit.is_some() && !self.quest.is_backward {
            return self.hit.take();
        } else if !self.scans.is_empty() {
            self.scan(playback, effort);
        } else if !self.quest.is_backward && next.max(first) > end.min(last) {
            return Some(Finding::Nothing { tick: end });
        } else if next.max(first) > last {
            if self.hit.is_some() || first == 0 {
                return self.hit.take().or(Some(Finding::Nothing { tick: 0 }));
            }
            let width = 2 * (last + 1 - first);
            self.window = Window::new(first.saturating_sub(width), first - 1, playback);
        } else {
            let used = match (next < first, self.quest.is_inside) {
                (true, _) => self.window.play(Log::default(), playback).effort,
                (_, true) => self.narrate(playback),
                (_, false) => self.look(playback),
            };
            *effort = effort.saturating_sub(used.max(1));
        }
        None
    }

    /// Plays a tick, and compares it with the one before.
    fn look(&mut self, playback: &Playback) -> u64 {
        let Self { watch, agents, window, .. } = self;
        let mut glance = |simulation: &Simulation| -> Vec<_> {
            watch.follow(simulation);
            agents.iter().map(|&agent| watch.glance(simulation, agent)).collect()
        };
        if window.glances.is_empty() {
            window.glances = glance(&window.simulation);
        }
        let log = window.play(Log::reporting(), playback);
        let (now, inspected) = (&window.simulation, self.quest.from.agent);
        let before = std::mem::replace(&mut window.glances, glance(now));
        let mut found: Option<(AgentId, Vec<Cause>)> = None;
        for ((&agent, before), after) in agents.iter().zip(&before).zip(&window.glances) {
            let causes = watch.between([before, after], &log, now, agent);
            if !causes.is_empty() && (found.is_none() || agent.0 == inspected) {
                found = Some((agent, causes));
            }
        }
        if let Some((AgentId(agent), causes)) = found {
            self.hit = Some(Finding::Hit { at: Position { tick: now.tick, agent, step: None }, causes });
        }
        log.effort
    }

    /// Plays a tick once for each agent, since only one can tell its thoughts at a time.
    fn narrate(&mut self, playback: &mut Playback) -> u64 {
        let (tick, inspected, mut effort) = (self.window.next, playback.existing(self.quest.from.agent), 0);
        let start = self.from.1.filter(|_| tick == self.from.0);
        let is_ahead =
            |agent: AgentId| if self.quest.is_backward { agent <= inspected } else { agent >= inspected };
        let agents: Vec<_> =
            self.agents.iter().copied().filter(|&it| start.is_none() || is_ahead(it)).collect();
        for (left, &agent) in agents.iter().enumerate().rev() {
            let mut log = Log { narrated: Some(agent), ..Log::default() };
            if left == 0 {
                log = self.window.play(log, playback);
            } else {
                play(&mut self.window.simulation.clone(), tick, &mut log, playback);
            }
            effort += log.effort;
            let recording = match playback.thinking.take_if(|(kept, _)| *kept == (tick, agent)) {
                Some((_, recording)) => recording,
                None => Recording::new(log.passages, self.window.simulation.sources.clone())
                    .versus(playback.versus(agent)),
            };
            self.scans.push(Scan::new(agent, recording, start.filter(|_| agent == inspected)));
        }
        self.watch.follow(&self.window.simulation);
        effort
    }

    fn scan(&mut self, playback: &mut Playback, effort: &mut u64) {
        let (Some(mut scan), tick) = (self.scans.pop(), self.window.simulation.tick) else { return };
        match scan.advance(&self.watch, self.quest.is_backward, effort) {
            Scanned::Unfinished => self.scans.push(scan),
            Scanned::Nothing => {}
            Scanned::Hit(step, causes) => {
                let at = Position { tick, agent: scan.agent.0, step: Some(step) };
                self.hit = Some(Finding::Hit { at, causes });
                // It is about to be shown.
                playback.thinking = Some(((tick, scan.agent), scan.recording));
            }
            Scanned::StartsEarlier(step) => {
                let last = if self.quest.is_backward { tick - 1 } else { self.window.last };
                (self.from, self.hit) = ((tick - 1, Some(Start::InSearch(step))), None);
                self.window = Window::new(tick - 1, last, playback);
                self.scans.clear();
            }
        }
    }
}

impl Window {
    fn new(first: u32, last: u32, playback: &Playback) -> Self {
        let (next, simulation) = match first.checked_sub(1) {
            None => (0, &playback.undecided),
            Some(before) if before == playback.now.tick => (first, &playback.now),
            Some(before) => {
                let (tick, simulation) = playback.record.checkpoints.at_or_before(before);
                (tick + 1, simulation)
            }
        };
        let (simulation, length) = (simulation.clone(), playback.record.length);
        Self { first, last, next, simulation, length, glances: Vec::new() }
    }

    fn play(&mut self, mut log: Log, playback: &Playback) -> Log {
        play(&mut self.simulation, self.next, &mut log, playback);
        self.length.observe(&self.simulation);
        self.next += 1;
        log
    }
}

fn play(simulation: &mut Simulation, tick: u32, log: &mut Log, playback: &Playback) {
    match tick {
        0 => simulation.decide(playback.inputs(), log),
        _ => simulation.advance(playback.inputs(), log),
    }
}
