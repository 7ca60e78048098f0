//! What the player of an adventure is up to, with the tree of quests and the log.

use serde::Serialize;
use ts_rs::TS;

use super::{Detail, Inspection, MOST_ROWS, Subject, capitalised, count, execution};
use crate::controllers::master::journal::{Entry, News, Standing};
use crate::controllers::master::{Master, Phase};
use crate::problem::Model;
use crate::quest::Adventure;
use crate::source::Lines;
use planarium_base::Span;
use planarium_pddl::model::Step;

/// For how long a quest is marked as having changed its plan. It outlasts a wait for the user.
const FRESH_TICKS: u32 = 16;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct QuestRow {
    pub depth: u32,
    #[ts(type = r#""quest" | "goal" | "event""#)]
    pub kind: &'static str,
    pub text: String,
    pub standing: Standing,
    /// A few words more.
    pub aside: String,
    pub is_revised: bool,
    pub lines: Lines,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct QuestEntry {
    pub tick: u32,
    pub news: News,
    pub text: String,
    pub lines: Lines,
}

enum Branch<'a> {
    Quest(usize, Standing),
    Event(&'a Step, Standing),
}

impl Subject<'_> {
    pub fn inspect_quests(&self, master: &Master) -> Inspection {
        let adventure = Adventure::of(self.environment);
        let (mut sentence, lit) = self.doing(master);
        // The last is the highest that the change has reached.
        let setback = master.latest().iter().rfind(|entry| entry.news == News::FellBack);
        if let Some(setback) = setback.filter(|_| adventure.ending.is_none()) {
            sentence = format!("{} {sentence}", setback.text);
        }
        let notices = match &master.phase {
            Phase::Stalled(_, failure) => failure.reasons.iter().map(|(reason, _)| reason.clone()).collect(),
            _ => Vec::new(),
        };
        let entry = |entry: &std::rc::Rc<Entry>| {
            let Entry { tick, news, ref text, span } = **entry;
            QuestEntry { tick, news, text: text.clone(), lines: self.sources.lines(span) }
        };
        let log = master.log[master.log.len().saturating_sub(MOST_ROWS)..].iter().map(entry).collect();
        let world = &adventure.world;
        Inspection {
            sentence,
            notices,
            lit: Some(self.sources.lines(lit)),
            decided_at: master.decided_at,
            failed_at: None,
            detail: Detail::Quests { tree: self.quest_tree(master), log },
            binding: None,
            facts: execution::groups(world.statements(), &world.model.differences(&world.state)),
        }
    }

    fn doing(&self, master: &Master) -> (String, Span) {
        let (book, who) = (&master.book, self.title());
        let level = match &master.phase {
            Phase::Searching(inquiry) => Some(inquiry.level),
            Phase::Stalled(level, _) => Some(*level),
            _ => master.active.len().checked_sub(1),
        };
        let Some(quest) = level.map(|level| master.active[level]) else {
            let last = master.log.last().map(|entry| (format!("The end. {}", entry.text), entry.span));
            return last.unwrap_or(("The adventure is about to begin.".into(), book.quests[0].span));
        };
        let (goal, title) = (master.goal_of(quest), book.title(quest));
        let aim = &goal.title;
        let sentence = match (&master.underway, master.expected(), &master.phase) {
            (Some(step), expected, _) if Some(step) != expected => {
                return (format!("{who} leaves the plan, to {}.", book.label(step)), book.model.deed(step).1);
            }
            (_, Some(step), _) if !book.is_players(step) => {
                format!("{}, as part of the plan to {aim}.", capitalised(&book.label(step)))
            }
            (Some(step), ..) => format!("{who} follows the plan to {aim}: {}.", book.label(step)),
            (_, Some(step), _) if book.label(step) == *aim => format!("{who} should now {aim}."),
            (_, Some(step), _) => format!("To {aim}, {who} should now {}.", book.label(step)),
            (.., Phase::Stalled(_, failure)) => {
                format!(
                    "{title} does not know whether there is a way to {aim}: {}.",
                    failure.refusal.clause()
                )
            }
            _ => {
                let ticks = count((self.now - master.last_event.1 + 1).into(), "tick");
                format!("{title} is looking for a way to {aim}, after {ticks} of thought.")
            }
        };
        (sentence, goal.span)
    }

    /// Only the quests under way are opened, and the main one.
    fn quest_tree(&self, master: &Master) -> Vec<QuestRow> {
        let (book, mut rows) = (&master.book, Vec::new());
        let row = |depth, kind, text: &str, standing, span| {
            let (text, lines) = (capitalised(text), self.sources.lines(span));
            QuestRow { depth, kind, text, standing, aside: String::new(), is_revised: false, lines }
        };
        let mut open = vec![(0, Branch::Quest(0, master.records[0].standing))];
        while let Some((depth, branch)) = open.pop().filter(|_| rows.len() < MOST_ROWS) {
            let (quest, standing) = match branch {
                Branch::Quest(quest, standing) => (quest, standing),
                Branch::Event(step, standing) => {
                    rows.push(row(depth, "event", &book.label(step), standing, book.model.deed(step).1));
                    continue;
                }
            };
            let (written, record) = (&book.quests[quest], &master.records[quest]);
            let (is_current, goals) = (standing == Standing::Current, written.goals.len());
            let is_second_best = standing == Standing::Done && record.goal > 0;
            rows.push(QuestRow {
                aside: if is_second_best {
                    format!("goal {} of {goals}", record.goal + 1)
                } else {
                    String::new()
                },
                is_revised: is_current && record.revised_at.is_some_and(|tick| self.now - tick < FRESH_TICKS),
                ..row(depth, "quest", &written.title, standing, written.span)
            });
            if !is_current && depth > 0 {
                continue;
            }
            for (rank, goal) in written.goals.iter().enumerate() {
                let own = match rank.cmp(&record.goal) {
                    std::cmp::Ordering::Less => Standing::Failed,
                    std::cmp::Ordering::Equal => standing,
                    std::cmp::Ordering::Greater => Standing::Ahead,
                };
                rows.push(QuestRow {
                    aside: (rank + 1).to_string(),
                    ..row(depth + 1, "goal", &goal.title, own, goal.span)
                });
            }
            open.extend(branches(master, quest).into_iter().rev().map(|branch| (depth + 1, branch)));
        }
        rows
    }
}

/// A quest's sub-quests so far, the rest of its plan, and the sub-quests that have fallen out of it.
fn branches(master: &Master, quest: usize) -> Vec<Branch<'_>> {
    let (book, record) = (&master.book, &master.records[quest]);
    let mut all: Vec<_> =
        record.children.iter().map(|&it| Branch::Quest(it, master.records[it].standing)).collect();
    for (at, step) in record.rest().iter().enumerate() {
        let is_next = at == 0 && master.active.last() == Some(&quest) && master.expected().is_some();
        all.push(match book.quest_of(step) {
            Some(child) => Branch::Quest(child, Standing::Ahead),
            None => Branch::Event(step, if is_next { Standing::Current } else { Standing::Ahead }),
        });
    }
    let is_planned = |child| record.rest().iter().any(|step| book.quest_of(step) == Some(child));
    let struck = record.foreseen.iter().filter(|&&it| !record.children.contains(&it) && !is_planned(it));
    all.extend(struck.map(|&child| Branch::Quest(child, Standing::Dropped)));
    all
}
