//! The thinking inside one tick, a sentence for each step.

mod decomposition;
mod search;

use planarium_base::{ActionStatus, Span};
use planarium_pddl::model::Goal;
use planarium_sfhrp::{self as sfhrp, Agent, Step};
use serde::Serialize;
use ts_rs::TS;

use super::{Subject, count, planning};
use crate::controllers::deliberative::engine::Search;
use crate::controllers::deliberative::job::Job;
use crate::controllers::deliberative::{Deliberative, Mind, Standing};
use crate::controllers::reactive::Reach;
use crate::source::Lines;

/// Of the searches in one tick. The rest is passed over, with a word that says so.
const MOST_THOUGHTS: usize = 3000;
/// How often a narrated search is asked whether it has said enough.
const SLICE: u64 = 2000;

#[derive(Clone, Debug, Serialize, TS)]
pub struct Thought {
    pub depth: u32,
    pub sentence: String,
    pub lit: Option<Lines>,
    /// The SF-HRP rule that it settles something about.
    pub ruling: Option<Ruling>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Ruling {
    pub rule: String,
    #[ts(type = r#""candidate" | "no candidate" | "chosen" | "passed over""#)]
    pub finding: &'static str,
}

pub struct Narrator<'a> {
    pub subject: Subject<'a>,
    pub thoughts: &'a mut Vec<Thought>,
}

impl Narrator<'_> {
    pub fn tell(&mut self, depth: u32, sentence: String, span: impl Into<Option<Span>>) {
        self.thoughts.push(Thought {
            depth,
            sentence,
            lit: span.into().map(|span| self.subject.sources.lines(span)),
            ruling: None,
        });
    }

    /// The decision that an SF-HRP agent is about to make.
    pub fn recount(&mut self, agent: &Agent, status: ActionStatus) {
        let Subject { now, environment, .. } = self.subject;
        let (mut after, mut steps) = (agent.clone(), Vec::<Step>::new());
        let _ = after.decide(now, status, &Reach(environment, self.subject.agent), &mut steps);
        let words = sfhrp::Narrator::new(&after, &environment.vocabulary().descriptor);
        for step in steps.into_iter().take(MOST_THOUGHTS) {
            let depth = u32::from(matches!(step, Step::RuleTested { .. } | Step::AlreadyHeld { .. }));
            self.tell(depth, words.step(step), step.span(after.behaviour()));
            let (rule, finding) = match step {
                Step::RuleTested { rule, standing } if standing.is_candidate() => (rule, "candidate"),
                Step::RuleTested { rule, .. } => (rule, "no candidate"),
                Step::RuleChosen { rule, .. } => (rule, "chosen"),
                Step::PassedOver { caller, .. } => (caller, "passed over"),
                _ => continue,
            };
            if let Some(thought) = self.thoughts.last_mut() {
                thought.ruling = Some(Ruling { rule: after.behaviour()[rule].label.name.clone(), finding });
            }
        }
    }

    pub fn goal_weighed(&mut self, mind: &Mind, index: usize, standing: Standing) {
        let (goal, why) = (&mind.goals[index], planning::describe(mind, index, standing));
        let verdict = if matches!(standing, Standing::Open) { "is taken up" } else { "is passed over" };
        self.tell(0, format!("The goal {} {verdict}: {why}.", goal.name), goal.span);
    }

    pub fn plan_kept(&mut self, controller: &Deliberative) {
        if let Some(pursuit) = &controller.pursuit {
            let sentence =
                format!("The plan from tick {} still works, so there is no search.", pursuit.made_at);
            self.tell(0, sentence, controller.mind.goals[pursuit.goal].span);
        }
    }

    pub fn plan_found(&mut self, controller: &Deliberative) {
        if let Some(pursuit) = &controller.pursuit {
            let goal = &controller.mind.goals[pursuit.goal];
            let (steps, units) =
                (count(pursuit.plan.steps().len() as u64, "step"), count(pursuit.spent, "unit"));
            self.tell(
                0,
                format!("The plan for {} has {steps}, and took {units} of work.", goal.name),
                goal.span,
            );
        }
    }

    /// What the next `units` of a search will do. It watches a copy, brought up to the same point.
    pub fn search(&mut self, mind: &Mind, goal: &Goal, job: &Job<Search>, units: u64) {
        match job.input().clone() {
            Search::Classical(mut copy, task) => {
                let _ = copy.step(job.granted(), &mut ());
                let mut teller = search::Teller { narrator: self, mind, goal, task: &task, needs: None };
                in_slices(units, |slice| {
                    is_working(copy.step(slice, &mut teller)) && teller.narrator.has_room()
                });
            }
            Search::Hierarchical(mut copy) => {
                let _ = copy.step(job.granted(), &mut ());
                let mut teller = decomposition::Teller { narrator: self, mind };
                in_slices(units, |slice| {
                    is_working(copy.step(slice, &mut teller)) && teller.narrator.has_room()
                });
            }
        }
        if !self.has_room() {
            self.tell(
                0,
                format!("Only the first {} of a tick are listed.", count(MOST_THOUGHTS as u64, "step")),
                None,
            );
        }
    }

    fn has_room(&self) -> bool {
        self.thoughts.len() < MOST_THOUGHTS
    }
}

fn is_working<T>(progress: planarium_base::Progress<T>) -> bool {
    matches!(progress, planarium_base::Progress::Working)
}

fn in_slices(mut units: u64, mut goes_on: impl FnMut(u64) -> bool) {
    while units > 0 && goes_on(units.min(SLICE)) {
        units = units.saturating_sub(SLICE);
    }
}
