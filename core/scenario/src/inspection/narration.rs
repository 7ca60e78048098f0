//! What a controller tells of its thinking inside one tick: sentences, and the searches that it ran.
//!
//! A search is only handed over here. The debugger records it, so a build without one has no such code.

use std::sync::Arc;

use planarium_base::{ActionStatus, Span};
use planarium_pddl::model::{Domain, Goal, Object};
use planarium_sfhrp::{self as sfhrp, Agent, Step};
use serde::Serialize;
use ts_rs::TS;

use super::{Subject, count, planning};
use crate::controllers::deliberative::engine::Search;
use crate::controllers::deliberative::job::Job;
use crate::controllers::deliberative::{Deliberative, Mind, Standing};
use crate::controllers::reactive::Reach;
use crate::source::Lines;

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

pub enum Passage {
    Said(Thought),
    /// With the place of its goal or problem.
    Search(Handover, Grant, Span),
}

/// A search before its first step, with all that it takes to put its steps into the user's words.
pub enum Handover {
    Classical(Box<planarium_planner::Search>, Names),
    Hddl(Box<planarium_htn::Search>, Names),
    Planner(Box<planarium_htn::Planner>, Names),
    Jshop2(Box<planarium_jshop2::Search>),
}

pub struct Names {
    pub domain: Arc<Domain>,
    pub objects: Vec<Object>,
}

/// The units that a search was given in earlier ticks, and in this one.
#[derive(Clone, Copy)]
pub struct Grant {
    pub before: u64,
    pub now: u64,
}

pub struct Narrator<'a> {
    pub subject: Subject<'a>,
    pub passages: &'a mut Vec<Passage>,
}

impl Narrator<'_> {
    pub fn tell(&mut self, depth: u32, sentence: String, span: impl Into<Option<Span>>) {
        self.passages.push(Passage::Said(Thought {
            depth,
            sentence,
            lit: span.into().map(|span| self.subject.sources.lines(span)),
            ruling: None,
        }));
    }

    /// The decision that an SF-HRP agent is about to make.
    pub fn recount(&mut self, agent: &Agent, status: ActionStatus) {
        let Subject { now, environment, .. } = self.subject;
        let (mut after, mut steps) = (agent.clone(), Vec::<Step>::new());
        let _ = after.decide(now, status, &Reach(environment, self.subject.agent), &mut steps);
        let words = sfhrp::Narrator::new(&after, &environment.vocabulary().descriptor);
        for step in steps {
            let depth = u32::from(matches!(step, Step::RuleTested { .. } | Step::AlreadyHeld { .. }));
            self.tell(depth, words.step(step), step.span(after.behaviour()));
            let (rule, finding) = match step {
                Step::RuleTested { rule, standing } if standing.is_candidate() => (rule, "candidate"),
                Step::RuleTested { rule, .. } => (rule, "no candidate"),
                Step::RuleChosen { rule, .. } => (rule, "chosen"),
                Step::PassedOver { caller, .. } => (caller, "passed over"),
                _ => continue,
            };
            if let Some(Passage::Said(thought)) = self.passages.last_mut() {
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
            let (steps, units) = (
                count((pursuit.plan.steps().len() - pursuit.current) as u64, "step"),
                count(pursuit.spent, "unit"),
            );
            self.tell(
                0,
                format!("The plan for {} has {steps}, and took {units} of work.", goal.name),
                goal.span,
            );
        }
    }

    /// A search for a mind's goal is about to get `units` more.
    pub fn search(&mut self, mind: &Mind, goal: &Goal, job: &Job<Search>, units: u64) {
        let names = Names { domain: mind.domain.clone(), objects: mind.binding.objects.clone() };
        self.job(job, names, units, goal.span);
    }

    pub fn job(&mut self, job: &Job<Search>, names: Names, units: u64, span: Span) {
        let search = match job.input().clone() {
            Search::Classical(search) => Handover::Classical(search, names),
            Search::Hierarchical(search) => Handover::Hddl(search, names),
        };
        self.hand_over(search, Grant { before: job.granted(), now: job.buys(units) }, span);
    }

    pub fn hand_over(&mut self, search: Handover, grant: Grant, span: Span) {
        self.passages.push(Passage::Search(search, grant, span));
    }
}
