//! One agent's thinking over a run, for its lane of the timeline: each spell of it, and the goal that it pursued.

use std::collections::VecDeque;

use serde::Serialize;
use ts_rs::TS;

use super::history::{COLUMNS, Stretch, push, thin};
use crate::controllers::deliberative::{Goal, Refusal};
use crate::controllers::notes::{Cause, End, Labour, Note};
use crate::inspection::count;

/// A mark needs more room than a stretch.
const MOST_MARKS: u32 = 90;

#[derive(Clone, Default)]
pub struct Thoughts {
    spells: VecDeque<Entry>,
    goals: VecDeque<(u32, Option<Goal>)>,
}

#[derive(Clone)]
struct Entry {
    tick: u32,
    topic: Topic,
    /// Its tick, and the units that it took in all.
    end: Option<(u32, End, u64)>,
}

#[derive(Clone)]
enum Topic {
    Labour(Labour),
    /// With its place among the agent's searches of that tick.
    Search(Goal, Cause, u32),
}

/// Thinking that outlasts the tick in which it began.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Spell {
    pub tick: u32,
    pub until: u32,
    pub text: String,
    /// Whether it was dropped or failed.
    #[serde(rename = "isWasted")]
    pub is_wasted: bool,
}

/// One search, marked where it ends.
#[derive(Clone, Debug, Serialize, TS)]
pub struct SearchMark {
    pub tick: u32,
    pub kind: SearchKind,
    /// A sentence on why it began, and one on how it ended.
    pub why: String,
    pub outcome: String,
    /// The tick in which it began, and its place among the agent's searches there.
    pub id: (u32, u32),
}

/// Where marks crowd, the later kinds are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum SearchKind {
    /// It changed nothing, or was made only because it was time to.
    Routine,
    Failed,
    Planned,
    /// A plan in the place of one that broke or was interrupted.
    Replanned,
    Dropped,
}

impl Thoughts {
    pub fn record(&mut self, tick: u32, note: Note, room: usize) {
        let topic = match note {
            Note::Pursues(goal) => return push(&mut self.goals, (tick, goal), room),
            Note::Ended(end, units) => {
                let open = self.spells.back_mut().filter(|last| last.end.is_none());
                return open.into_iter().for_each(|last| last.end = Some((tick, end.clone(), units)));
            }
            Note::Began(labour) => Topic::Labour(labour),
            Note::Asked(question, cause) => {
                let place = match self.spells.back() {
                    Some(Entry { tick: then, topic: Topic::Search(.., place), .. }) if *then == tick => {
                        place + 1
                    }
                    _ => 0,
                };
                Topic::Search(Goal(question.mind, question.goal), cause, place)
            }
        };
        push(&mut self.spells, Entry { tick, topic, end: None }, room);
    }

    pub fn forget_after(&mut self, tick: u32) {
        self.goals.retain(|(then, _)| *then <= tick);
        self.spells.retain(|entry| entry.tick <= tick);
        self.spells.back_mut().and_then(|last| last.end.take_if(|(until, ..)| *until > tick));
    }

    pub fn goals(&self, length: u32) -> Vec<Stretch> {
        let stretch = |(tick, goal): &(u32, Option<Goal>)| Stretch {
            tick: *tick,
            text: goal.as_ref().map_or("", Goal::name).into(),
            kind: goal.as_ref().map(|goal| goal.1 as u32),
        };
        thin(self.goals.iter(), length, |(tick, _)| *tick).map(stretch).collect()
    }

    /// Those that begin in one column are joined. One that is not over lasts until `known`.
    pub fn spells(&self, length: u32, known: u32) -> Vec<Spell> {
        let (mut spells, width) = (Vec::<Spell>::new(), length.div_ceil(COLUMNS).max(1));
        for entry @ Entry { tick, topic, end } in &self.spells {
            let until = end.as_ref().map_or(known, |end| end.0);
            match spells.last_mut() {
                _ if until == *tick => {}
                Some(last) if last.tick / width == tick / width => last.until = until,
                _ => spells.push(Spell {
                    tick: *tick,
                    until,
                    text: match topic {
                        Topic::Labour(Labour::Grounding) => "grounding".into(),
                        Topic::Labour(Labour::Decision) => "deciding".into(),
                        Topic::Search(..) => "searching".into(),
                    },
                    is_wasted: matches!(entry.kind(), Some(SearchKind::Dropped | SearchKind::Failed)),
                }),
            }
        }
        spells
    }

    /// Of those that would overlap, the most notable.
    pub fn marks(&self, length: u32) -> Vec<SearchMark> {
        let (mut kept, gap) = (Vec::<(u32, SearchKind, &Entry)>::new(), length.div_ceil(MOST_MARKS));
        for entry in &self.spells {
            let (Some(kind), Some((tick, ..))) = (entry.kind(), &entry.end) else { continue };
            match kept.last_mut().filter(|last| tick - last.0 < gap) {
                Some(last) if kind > last.1 => *last = (*tick, kind, entry),
                Some(_) => {}
                None => kept.push((*tick, kind, entry)),
            }
        }
        kept.into_iter().filter_map(|(_, kind, entry)| entry.mark(kind)).collect()
    }
}

impl Entry {
    /// None unless it is a search that is over.
    fn kind(&self) -> Option<SearchKind> {
        let Topic::Search(_, cause, _) = &self.topic else { return None };
        Some(match (&self.end.as_ref()?.1, cause) {
            (End::Dropped(_), _) => SearchKind::Dropped,
            (End::Failed(Refusal::EmptyPlan) | End::PassedOver | End::Done, _) => SearchKind::Routine,
            (End::Failed(_), _) => SearchKind::Failed,
            (_, Cause::Review) => SearchKind::Routine,
            (_, Cause::NoPlan | Cause::PlanEnded | Cause::Retry | Cause::Pause) => SearchKind::Planned,
            _ => SearchKind::Replanned,
        })
    }

    fn mark(&self, kind: SearchKind) -> Option<SearchMark> {
        let (Topic::Search(goal, cause, place), Some((tick, end, units))) = (&self.topic, &self.end) else {
            return None;
        };
        let why = match cause {
            Cause::NoPlan => "it had no plan".into(),
            Cause::PlanEnded => "its last plan had ended".into(),
            Cause::PlanBroke(why) => format!("its plan broke: {why}"),
            Cause::SearchDropped(why) => format!("its last search was dropped: {why}"),
            Cause::HigherGoal => "that goal had come up, and ranks higher".into(),
            Cause::GoalLapsed => "the goal of its plan was called for no longer".into(),
            Cause::Retry => "the world had changed since it last tried".into(),
            Cause::Review => "it was time to think again".into(),
            Cause::News => "the world had changed".into(),
            Cause::Pause => "its plan had come to a pause".into(),
        };
        let after = match tick - self.tick {
            0 => format!("After {}", count(*units, "unit")),
            ticks => format!("After {} and {}", count(ticks.into(), "tick"), count(*units, "unit")),
        };
        let outcome = match end {
            End::Found(steps) => format!("{after} it had a plan of {}.", count(*steps as u64, "step")),
            End::PassedOver | End::Done => format!("{after} it had a plan, but did not take it up."),
            End::Failed(Refusal::Cancelled) => "The search was cancelled.".into(),
            End::Failed(refusal) => format!("{after} it had nothing to do: {}.", refusal.clause()),
            End::Dropped(why) => format!("{after} it dropped the search: {why}."),
        };
        let why = format!("At tick {} it began to search for {}, because {why}.", self.tick, goal.name());
        Some(SearchMark { tick: *tick, kind, why, outcome, id: (self.tick, *place) })
    }
}
