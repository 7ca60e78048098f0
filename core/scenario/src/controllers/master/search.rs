//! Plans for one goal of one quest. A quest whose sub-quest is under way first plans on from where that will end, and
//! then from the present without it. Only when both are proved hopeless does it fall back.

use std::rc::Rc;

use planarium_base::Diagnostics;
use planarium_pddl::model::{ActionId, Step};

use super::journal::News;
use super::{Master, Phase};
use crate::controllers::Turn;
use crate::controllers::deliberative::Refusal;
use crate::controllers::deliberative::job::Allowance;
use crate::controllers::executor::Planner;
use crate::controllers::executor::classical::{Attempt, Classical};
use crate::problem::Model;
use crate::quest::Adventure;

#[derive(Clone)]
pub struct Inquiry {
    pub level: usize,
    pub since: u32,
    /// Whether it plans on from the end of a sub-quest that is under way.
    keeps_child: bool,
    /// By the planner's own numbers.
    actions: Vec<ActionId>,
    planner: Rc<Classical>,
    attempt: Attempt,
}

impl Inquiry {
    pub fn let_go(&self) {
        Classical::let_go(&self.attempt);
    }
}

impl Master {
    pub(super) fn search(&mut self, level: usize, may_keep_child: bool, turn: &mut Turn) {
        let (quest, child) = (self.active[level], self.active.get(level + 1));
        let is_open =
            |action: &ActionId| self.book.stands_for[action.index()].is_none_or(|it| !self.has_started(it));
        let actions: Vec<_> = self.book.actions[quest].iter().copied().filter(is_open).collect();
        let (goal, keeps_child) = (self.goal_of(quest), may_keep_child && child.is_some());
        turn.narrate(|narrator| {
            let when = if keeps_child { "after" } else { "without" };
            let when = child.map(|&child| format!(", {when} {}", self.book.title(child))).unwrap_or_default();
            narrator.tell(
                0,
                format!("{} looks for a way to {}{when}.", self.book.title(quest), goal.title),
                goal.span,
            );
        });
        let task = self.book.task(goal, &actions).into();
        let Some(planner) = Classical::new(task, self.strategy, &mut Diagnostics::default()) else {
            self.phase = Phase::Stalled(level, Rc::new(Refusal::Unsupported.into()));
            return;
        };
        let present = &Adventure::of(turn.environment).world.state;
        let start = if keeps_child { self.forecast(level, present) } else { present.clone() };
        let (attempt, planner) = (planner.search(&start, None), Rc::new(planner));
        let inquiry = Inquiry { level, since: turn.now, keeps_child, actions, planner, attempt };
        self.phase = Phase::Searching(inquiry.into());
    }

    /// Whether there was a search, and it has ended.
    pub(super) fn search_on(&mut self, allowance: &mut Allowance, turn: &mut Turn) -> bool {
        let Phase::Searching(inquiry) = &mut self.phase else { return false };
        let Inquiry { level, keeps_child, ref actions, ref planner, ref mut attempt, .. } = **inquiry;
        let quest = self.active[level];
        self.decided_at = turn.now;
        match planner.think(attempt, allowance, turn) {
            None => return false,
            Some(Ok(plan)) => {
                let own = |step: &Step| Step { action: actions[step.action.index()], ..step.clone() };
                let plan = plan.steps().iter().map(own).collect();
                self.adopt(level, plan, turn);
            }
            Some(Err(failure)) if failure.refusal != Refusal::NoPlan => {
                self.report("GAVE_UP", quest, failure.refusal.clause().into(), turn);
                self.phase = Phase::Stalled(level, failure.into());
            }
            Some(Err(failure)) => {
                turn.narrate(|it| {
                    failure.reasons.iter().for_each(|(why, span)| it.tell(1, why.clone(), *span))
                });
                if keeps_child {
                    self.search(level, false, turn);
                } else {
                    self.report("NO_PLAN", quest, self.goal_of(quest).name.text.clone(), turn);
                    self.fall_back(level, turn);
                }
            }
        }
        true
    }

    fn adopt(&mut self, level: usize, plan: Rc<[Step]>, turn: &mut Turn) {
        let quest = self.active[level];
        let steps: Vec<_> = plan.iter().map(|step| self.book.model.deed(step).0.to_string()).collect();
        self.report("PLAN_FOUND", quest, steps.join(" "), turn);
        // A plan that works from here has no need of the sub-quest under way.
        if self.fault(quest, &plan, Adventure::of(turn.environment).world.state.clone()).is_none() {
            self.drop_below(level, turn);
        }
        // Fitting a plan to the way that a sub-quest goes is routine, and no news for the log.
        let is_upset = self.latest().iter().any(|it| !matches!(it.news, News::Started | News::Done));
        if is_upset && self.records[quest].plan.is_some() {
            self.records[quest].revised_at = Some(turn.now);
            let goal = self.goal_of(quest);
            self.note(News::Replanned, format!("There is a new plan to {}.", goal.title), goal.span, turn);
        }
        let record = &mut self.records[quest];
        for child in plan.iter().filter_map(|step| self.book.quest_of(step)) {
            record.foreseen.extend((!record.foreseen.contains(&child)).then_some(child));
        }
        record.plan = Some(plan);
        self.go_up(level, turn);
    }
}
