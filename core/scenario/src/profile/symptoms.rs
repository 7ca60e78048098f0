//! Spots dithering and a stuck agent in the commands that an agent starts and how they end.

use std::collections::BTreeMap;
use std::ops::Range;

use planarium_base::ActionStatus;
use planarium_sfhrp::{Activity, Behaviour, Decision, Event, NodeKind, Origin, Phase};
use serde::Serialize;
use ts_rs::TS;

use crate::controllers::reactive::{Heard, Reactive};
use crate::inspection::{Subject, count};

/// A command that is dropped within this many seconds was hardly begun.
const BRIEF: u32 = 1;
/// After this many seconds without a setback, earlier ones no longer count.
const CALM: u32 = 6;
/// So many setbacks in a row are no accident.
const STREAK: u32 = 4;
/// No action of a world is meant to take this many seconds.
const LONG: u32 = 20;
const MOST_FOUND: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Setback {
    CutShort,
    Failed,
    Endless,
    /// The plan ended without starting any command.
    Empty,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Symptom {
    #[ts(type = r#""dithering" | "stuck""#)]
    pub kind: &'static str,
    /// The rule, emergency or plan.
    pub name: String,
    /// Of its first episode.
    pub from: u32,
    pub to: u32,
    pub episodes: u32,
    pub message: String,
    pub hint: &'static str,
    #[serde(skip)]
    #[ts(skip)]
    setback: Setback,
}

#[derive(Clone, Copy)]
struct Streak {
    setback: Setback,
    from: u32,
    to: u32,
    length: u32,
}

struct Running {
    name: String,
    command: String,
    since: u32,
    /// It is meant to be interrupted.
    is_last_resort: bool,
}

pub struct Symptoms {
    pub found: Vec<Symptom>,
    second: u32,
    /// False where actions wait for the user.
    actions_end: bool,
    running: Option<Running>,
    /// By [`key`].
    streaks: BTreeMap<String, Streak>,
    /// In ticks.
    calm: u32,
}

/// Each action of a sequence has its own streak, so that one which works does not excuse the next.
fn key(name: &str, command: &str) -> String {
    format!("{name}\0{command}")
}

impl Symptoms {
    pub fn new(second: u32, actions_end: bool) -> Self {
        Self { found: Vec::new(), second, actions_end, running: None, streaks: BTreeMap::new(), calm: 0 }
    }

    pub fn observe(&mut self, subject: &Subject, controller: &Reactive, heard: &Heard) {
        let (now, behaviour) = (subject.now, controller.agent.behaviour());
        // An agent that seldom thinks also has its setbacks seldom.
        self.calm = (CALM * self.second).max(2 * controller.think_every);
        let is_over = heard.decision.is_some_and(|decision| decision != Decision::CarryOn);
        if let Some(running) = self.running.take_if(|_| is_over) {
            self.command_ended(running, heard.ended, now);
        }
        if let Some(Running { name, command, since, .. }) = self.running.as_ref().filter(|_| self.actions_end)
            && now - since == LONG * self.second + controller.think_every
        {
            let message = format!("{name} has waited {LONG} seconds for {command} to end.");
            self.report(
                &name.clone(),
                Streak { setback: Setback::Endless, from: *since, to: now, length: STREAK },
                message,
            );
        }
        let mut just_started = None;
        for &event in &heard.events {
            let name = &event.subject(behaviour).name;
            match event {
                Event::ActionSelected(activity) => {
                    let command = controller.command().map(|it| it.name(subject.environment.vocabulary()));
                    let (command, is_last_resort) =
                        (command.unwrap_or_default(), is_last_resort(activity, behaviour));
                    self.running = Some(Running { name: name.clone(), command, since: now, is_last_resort });
                    self.forgive(&behaviour[activity.plan].label.name, "");
                }
                Event::PhaseChanged { plan, from: Phase::Finish, .. } => just_started = Some(plan),
                Event::PhaseChanged { plan, to: Phase::Finish, .. } if just_started == Some(plan) => {
                    self.add(Setback::Empty, name, "", now..now);
                }
                _ => {}
            }
        }
    }

    fn command_ended(&mut self, running: Running, status: Option<ActionStatus>, now: u32) {
        let Running { name, command, since, is_last_resort } = running;
        match status {
            Some(ActionStatus::Failed) => self.add(Setback::Failed, &name, &command, since..now),
            None if now - since <= BRIEF * self.second && !is_last_resort => {
                self.add(Setback::CutShort, &name, &command, since..now);
            }
            _ => self.forgive(&name, &command),
        }
    }

    fn forgive(&mut self, name: &str, command: &str) {
        self.streaks.get_mut(&key(name, command)).into_iter().for_each(|streak| streak.length = 0);
    }

    fn add(&mut self, setback: Setback, name: &str, command: &str, ticks: Range<u32>) {
        let fresh = Streak { setback, from: ticks.start, to: ticks.start, length: 0 };
        let streak = self.streaks.entry(key(name, command)).or_insert(fresh);
        if streak.length == 0 || streak.setback != setback || ticks.start - streak.to > self.calm {
            *streak = fresh;
        }
        (streak.to, streak.length) = (ticks.end, streak.length + 1);
        let (streak, times) = (*streak, count(streak.length.into(), "time"));
        let message = match setback {
            Setback::CutShort => {
                format!("{name} starts {command} and is interrupted at once, {times} in a row.")
            }
            Setback::Empty => format!("{name} starts and ends without acting, {times} in a row."),
            _ => format!("{name} tries {command} and fails, {times} in a row."),
        };
        self.report(name, streak, message);
    }

    fn report(&mut self, name: &str, Streak { setback, from, to, length }: Streak, message: String) {
        let is_full = self.found.len() == MOST_FOUND;
        match self.found.iter_mut().find(|found| found.setback == setback && found.name == name) {
            Some(found) if found.from == from => (found.to, found.message) = (to, message),
            Some(found) => found.episodes += u32::from(length == STREAK),
            None if length < STREAK || is_full => {}
            None => {
                let (kind, hint) = match setback {
                    Setback::CutShort => {
                        ("dithering", "Make it releaser-safe or interrupt-safe, so that it can finish.")
                    }
                    Setback::Failed => ("stuck", "Its condition lets it run when the action cannot work."),
                    Setback::Endless => {
                        ("stuck", "Add a higher rule that gives up, or narrow its condition.")
                    }
                    Setback::Empty => ("stuck", "It lacks its objects, or has no rule for this situation."),
                };
                self.found.push(Symptom {
                    kind,
                    name: name.into(),
                    from,
                    to,
                    episodes: 1,
                    message,
                    hint,
                    setback,
                });
            }
        }
    }
}

/// A rule with no condition.
fn is_last_resort(activity: Activity, behaviour: &Behaviour) -> bool {
    let Origin::Rule(rule) = activity.origin else { return false };
    behaviour[behaviour[behaviour[rule].releaser].root].kind == NodeKind::True
}
