//! The game master of an adventure. It starts one event at a time: the user's choice, another character's part of
//! the plan, or the automatic player's. After each, it reviews the quests.

mod autopilot;
pub mod journal;
mod review;
mod search;

use std::rc::Rc;

use planarium_base::limits::STORY_BYTES;
use planarium_base::{ActionStatus, Diagnostics, Span};
use planarium_pddl::model::Step;
use planarium_planner::Strategy;
use planarium_worlds::Happening;

use super::Turn;
use super::deliberative::Refusal;
use super::deliberative::job::Allowance;
use super::executor::classical::Classical;
use super::executor::guide::Steer;
use super::executor::{Execution, Failure};
use crate::document::manifest::MindEntry;
use crate::environment::{Command, Environment};
use crate::inspection::{Inspection, Intent, Subject, capitalised};
use crate::problem::{Model, WORK_PER_TICK};
use crate::quest::{Adventure, Book};
use crate::run::kit::Kit;
use crate::run::log::Report;
use crate::tasks::strategy;
pub use autopilot::Autopilot;
use journal::{Entry, News, Record};
use search::Inquiry;

#[derive(Clone)]
pub struct Master {
    pub book: Rc<Book>,
    /// By quest.
    pub records: Vec<Record>,
    /// The quests under way, from the main one down. A level is a position here.
    pub active: Vec<usize>,
    pub phase: Phase,
    pub underway: Option<Step>,
    pub log: Vec<Rc<Entry>>,
    /// How long the log was when the last event ended, and the tick.
    pub last_event: (usize, u32),
    pub decided_at: u32,
    autopilot: Autopilot,
    strategy: Strategy,
    work_per_tick: u32,
}

#[derive(Clone)]
pub enum Phase {
    Opening,
    /// The quests below this level are in order.
    Reviewing(usize),
    Searching(Box<Inquiry>),
    Playing,
    /// A search at this level proved nothing, so its goal stands. The next event brings another try.
    Stalled(usize, Rc<Failure>),
    Over,
}

impl Master {
    pub fn new(
        book: Rc<Book>,
        entry: &MindEntry,
        autopilot: Autopilot,
        diagnostics: &mut Diagnostics,
    ) -> Option<Self> {
        entry.refuse_turns("quests have no use for this", diagnostics);
        let strategy = Strategy { memory_limit: STORY_BYTES, ..strategy::of_entry(entry, diagnostics) };
        for (quest, actions) in book.quests.iter().zip(&book.actions) {
            for goal in &quest.goals {
                Classical::new(book.task(goal, actions).into(), strategy, diagnostics)?;
            }
        }
        Some(Self {
            records: vec![Record::default(); book.quests.len()],
            active: Vec::new(),
            phase: Phase::Opening,
            underway: None,
            log: Vec::new(),
            last_event: (0, 0),
            decided_at: 0,
            work_per_tick: entry.work_per_tick.as_ref().map_or(WORK_PER_TICK, |work| *work.get_ref()),
            book,
            autopilot,
            strategy,
        })
    }

    /// The event that the lowest quest waits for.
    pub fn expected(&self) -> Option<&Step> {
        self.records[*self.active.last()?].rest().first().filter(|_| matches!(self.phase, Phase::Playing))
    }

    /// The log's entries since the last event ended.
    pub fn latest(&self) -> &[Rc<Entry>] {
        &self.log[self.last_event.0..]
    }

    fn note(&mut self, news: News, text: String, span: Span, turn: &mut Turn) {
        turn.narrate(|narrator| narrator.tell(0, text.clone(), span));
        turn.log.happenings.push(Happening { kind: news.event(), agent: None, text: text.clone() });
        self.log.push(Rc::new(Entry { tick: turn.now, news, text, span }));
    }

    fn finish_event(&mut self, turn: &mut Turn) {
        let is_over = turn.status() != ActionStatus::Running;
        let Some(step) = self.underway.take_if(|_| is_over) else { return };
        turn.command(None);
        self.last_event = (self.log.len(), turn.now);
        let level = self.active.len() - 1;
        if self.expected() == Some(&step) {
            self.records[self.active[level]].advance();
        } else {
            let (who, label) = (capitalised(self.book.player_name()), self.book.label(&step));
            let text = format!("{who} chose to {label}, which was not the plan.");
            self.note(News::Strayed, text, self.book.model.deed(&step).1, turn);
        }
        self.phase = Phase::Reviewing(level);
    }

    fn think(&mut self, turn: &mut Turn) {
        let mut allowance = Allowance { left: self.work_per_tick.into(), worked: 0 };
        loop {
            match self.phase {
                Phase::Opening => self.begin(0, turn),
                Phase::Reviewing(level) => self.review(level, turn),
                _ => {
                    if !self.search_on(&mut allowance, turn) {
                        break;
                    }
                }
            }
        }
        turn.log.effort += allowance.worked;
        let aim = |&quest: &usize| capitalised(&self.goal_of(quest).title);
        Adventure::of_mut(turn.environment).aims = self.active.iter().map(aim).collect();
    }

    fn next_event(&mut self, adventure: &mut Adventure, now: u32) -> Option<Step> {
        if self.underway.is_some() || !matches!(self.phase, Phase::Playing | Phase::Stalled(..)) {
            return None;
        }
        adventure.chosen.take().or_else(|| {
            let planned = self.expected()?.clone();
            if !self.book.is_players(&planned) {
                return Some(planned);
            }
            let (situation, waited) = (&adventure.world.state, now - self.last_event.1);
            adventure.is_automatic.then(|| self.autopilot.choose(&self.book, situation, &planned, waited))?
        })
    }
}

impl Execution for Master {
    fn boxed_clone(&self) -> Box<dyn Execution> {
        Box::new(self.clone())
    }

    fn decide(&mut self, turn: &mut Turn) {
        self.finish_event(turn);
        self.think(turn);
        let Some(step) = self.next_event(Adventure::of_mut(turn.environment), turn.now) else { return };
        let (deed, _) = self.book.model.deed(&step);
        let (action, text) = (Some(deed.name.clone()), deed.to_string());
        turn.report(|| Report { kind: "ACTION_SEL", id: None, action, text: Some(text.clone()) });
        turn.command(Some(Command::Step { kind: deed.kind, text }));
        Adventure::of_mut(turn.environment).world.start(step.clone());
        self.underway = Some(step);
    }

    fn cancel_search(&mut self) {
        if let Phase::Searching(inquiry) = &self.phase {
            inquiry.let_go();
            self.phase = Phase::Stalled(inquiry.level, Rc::new(Refusal::Cancelled.into()));
        }
    }

    /// The user steers by the world's own inputs.
    fn steer(&mut self, _: &Steer, _: &mut Turn) {}

    fn search_since(&self, tick: u32, now: u32) -> u64 {
        let Phase::Searching(inquiry) = &self.phase else { return 0 };
        u64::from(now.saturating_sub(tick.max(inquiry.since))) * u64::from(self.work_per_tick)
    }

    fn inspect(&self, subject: &Subject) -> Inspection {
        subject.inspect_quests(self)
    }

    fn intent(&self, now: u32) -> Intent {
        let thinking = if let Phase::Searching(inquiry) = &self.phase { now - inquiry.since + 1 } else { 0 };
        let label = self.underway.as_ref().map(|step| capitalised(&self.book.label(step)));
        Intent { thinking, label: label.unwrap_or_default(), route: Vec::new() }
    }

    /// How long a player will take cannot be known.
    fn ticks_left(&self, environment: &dyn Environment) -> Option<u32> {
        let adventure = Adventure::of(environment);
        let goes_on = matches!(self.phase, Phase::Searching(_))
            || (adventure.is_automatic && self.expected().is_some());
        adventure.world.ticks_left().or(goes_on.then_some(0))
    }

    fn kit(&self) -> Kit {
        Kit::Quest
    }
}
