//! How each quest stands, and the quest log.

use std::rc::Rc;

use planarium_base::Span;
use planarium_pddl::model::Step;
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "QuestStanding")]
pub enum Standing {
    #[default]
    Ahead,
    Current,
    Done,
    Failed,
    /// Its parent no longer wants it.
    Dropped,
}

#[derive(Clone, Default)]
pub struct Record {
    pub standing: Standing,
    /// The goal that it pursues or has reached. It has given up those before.
    pub goal: usize,
    /// The sub-quests that it has started, in order. One that is under way is the last.
    pub children: Vec<usize>,
    /// What is still to start. None until it has a plan for its goal.
    pub plan: Option<Rc<[Step]>>,
    /// The sub-quests that it once planned.
    pub foreseen: Vec<usize>,
    /// When it last changed its plan, for a reason that the log gives.
    pub revised_at: Option<u32>,
}

impl Record {
    pub fn rest(&self) -> &[Step] {
        self.plan.as_deref().unwrap_or_default()
    }

    pub fn advance(&mut self) {
        self.plan = Some(self.rest()[1..].into());
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "QuestNews")]
pub enum News {
    Started,
    Strayed,
    Replanned,
    FellBack,
    Done,
    Failed,
    Dropped,
}

impl News {
    /// In the order of the variants.
    pub const EVENTS: [&str; 7] =
        ["QUEST_STARTED", "STRAYED", "REPLANNED", "FELL_BACK", "QUEST_DONE", "QUEST_FAILED", "QUEST_DROPPED"];

    pub fn event(self) -> &'static str {
        Self::EVENTS[self as usize]
    }
}

pub struct Entry {
    pub tick: u32,
    pub news: News,
    pub text: String,
    pub span: Span,
}
