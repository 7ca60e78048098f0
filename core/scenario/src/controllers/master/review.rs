//! The quest monitors of Lima, Feijó and Furtado (2014). After each event the quests under way are reviewed, from the
//! lowest up. Each checks its plan from the state that the plans below it will really lead to, and not from what their
//! abstract actions promised. That is how a change travels up.
//!
//! Invariant: while the game master is playing, the plans of the quests under way, taken from the lowest up, can be
//! carried out in turn, and each ends in its goal. A review ends, since a quest starts once and its goals only get worse.
//! Cost: a check of each plan for each level above it, and up to two searches for each goal that is tried.

use planarium_pddl::model::Step;
use planarium_pddl::model::quests::Outcome;

use super::journal::{News, Standing};
use super::{Master, Phase};
use crate::controllers::Turn;
use crate::problem::Model;
use crate::problem::pddl::Situation;
use crate::quest::Adventure;
use crate::quest::view::QuestEnding;
use crate::run::log::Report;

impl Master {
    pub fn goal_of(&self, quest: usize) -> &Outcome {
        &self.book.quests[quest].goals[self.records[quest].goal]
    }

    pub(super) fn begin(&mut self, quest: usize, turn: &mut Turn) {
        self.records[quest].standing = Standing::Current;
        self.note(
            News::Started,
            format!("{} begins.", self.book.title(quest)),
            self.book.quests[quest].span,
            turn,
        );
        self.phase = Phase::Reviewing(self.active.len());
        self.active.push(quest);
    }

    pub(super) fn review(&mut self, level: usize, turn: &mut Turn) {
        let (quest, present) = (self.active[level], &Adventure::of(turn.environment).world.state);
        // The player may have found a way to a goal that was given up.
        let goals = &self.book.quests[quest].goals[..=self.records[quest].goal];
        if let Some(reached) = goals.iter().position(|goal| self.book.lack(goal, present).is_none()) {
            return self.end(level, Some(reached), turn);
        }
        let Some(plan) = &self.records[quest].plan else { return self.search(level, true, turn) };
        let (title, span) = (self.book.title(quest), self.goal_of(quest).span);
        let Some(fault) = self.fault(quest, plan, self.forecast(level, present)) else {
            turn.narrate(|narrator| narrator.tell(0, format!("The plan of {title} still works."), span));
            return self.go_up(level, turn);
        };
        turn.narrate(|narrator| narrator.tell(0, format!("The plan of {title} is broken: {fault}."), span));
        self.report("PLAN_BROKEN", quest, fault, turn);
        self.search(level, true, turn);
    }

    /// With all the quests in order, the lowest may have a sub-quest to start.
    pub(super) fn go_up(&mut self, level: usize, turn: &mut Turn) {
        self.phase = level.checked_sub(1).map_or(Phase::Playing, Phase::Reviewing);
        if let Some(child) = self.expected().and_then(|step| self.book.quest_of(step)) {
            let parent = &mut self.records[self.active[self.active.len() - 1]];
            parent.advance();
            parent.children.push(child);
            self.begin(child, turn);
        }
    }

    /// The state once the quests below a level have carried out their plans.
    pub(super) fn forecast(&self, level: usize, present: &Situation) -> Situation {
        let mut situation = present.clone();
        let steps = self.active[level + 1..].iter().rev().flat_map(|&quest| self.records[quest].rest());
        steps.for_each(|step| _ = self.book.model.apply(step, &mut situation));
        situation
    }

    /// What would go wrong with a plan for a quest's goal.
    pub(super) fn fault(&self, quest: usize, plan: &[Step], mut situation: Situation) -> Option<String> {
        for step in plan {
            if let Some(child) = self.book.quest_of(step).filter(|&child| self.has_started(child)) {
                return Some(format!("{} cannot start again", self.book.title(child)));
            }
            if let Err(need) = self.book.model.apply(step, &mut situation) {
                return Some(format!("{} needs {need}", self.book.model.deed(step).0));
            }
        }
        self.book.lack(self.goal_of(quest), &situation).map(|need| format!("its goal needs {need}"))
    }

    pub(super) fn has_started(&self, quest: usize) -> bool {
        self.records[quest].standing != Standing::Ahead
    }

    /// Its goal is proved out of reach.
    pub(super) fn fall_back(&mut self, level: usize, turn: &mut Turn) {
        let (book, quest) = (self.book.clone(), self.active[level]);
        let [lost, next, ..] = &book.quests[quest].goals[self.records[quest].goal..] else {
            return self.end(level, None, turn);
        };
        let record = &mut self.records[quest];
        (record.goal, record.plan, record.revised_at) = (record.goal + 1, None, Some(turn.now));
        let text = format!("With no way to {}, the aim is now to {}.", lost.title, next.title);
        self.note(News::FellBack, text, next.span, turn);
        self.phase = Phase::Reviewing(level);
    }

    pub(super) fn drop_below(&mut self, level: usize, turn: &mut Turn) {
        for quest in self.active.split_off(level + 1).into_iter().rev() {
            self.records[quest].standing = Standing::Dropped;
            let text = format!("{} is called off.", self.book.title(quest));
            self.note(News::Dropped, text, self.book.quests[quest].span, turn);
        }
    }

    /// With the goal that it has reached, if any.
    fn end(&mut self, level: usize, reached: Option<usize>, turn: &mut Turn) {
        self.drop_below(level, turn);
        let (book, quest) = (self.book.clone(), self.active.remove(level));
        let (written, title, record) = (&book.quests[quest], book.title(quest), &mut self.records[quest]);
        let goal = reached.map(|goal| &written.goals[goal]);
        (record.goal, record.plan) = (reached.unwrap_or(written.goals.len()), None);
        let (standing, news, line, verb, span) = match goal {
            Some(goal) => (Standing::Done, News::Done, &goal.log, "is done", goal.span),
            None => (Standing::Failed, News::Failed, &written.failure, "has failed", written.span),
        };
        record.standing = standing;
        let (text, rank) = (line.clone().unwrap_or_else(|| format!("{title} {verb}.")), record.goal + 1);
        self.note(news, text.clone(), span, turn);
        self.phase = level.checked_sub(1).map_or(Phase::Over, Phase::Reviewing);
        if level == 0 {
            let id = Some(goal.map_or("failure".into(), |goal| goal.name.text.clone()));
            turn.report(|| Report { kind: "ENDING", id, action: None, text: Some(text.clone()) });
            let title = format!("Ending {rank} of {}", written.goals.len() + 1);
            let adventure = Adventure::of_mut(turn.environment);
            (adventure.ending, adventure.chosen) = (Some(QuestEnding { title, text }), None);
        }
    }

    pub(super) fn report(&self, kind: &'static str, quest: usize, text: String, turn: &mut Turn) {
        let id = || Some(self.book.quests[quest].name.text.clone());
        turn.report(|| Report { kind, id: id(), action: None, text: Some(text) });
    }
}
