//! An agent's mind as an inspector shows it. All of it is read off a controller, on demand.

mod acting;
mod binding;
mod choice;
pub mod debugger;
pub mod decomposition;
mod execution;
mod expression;
mod facts;
pub mod glossary;
mod guidance;
pub mod jshop2;
mod lanes;
mod lexicon;
mod narration;
mod parts;
pub mod plan;
mod planning;
pub mod problem;
mod quests;
mod rules;
mod scene;
mod scores;
mod spending;

use planarium_worlds::AgentId;
use serde::Serialize;
use ts_rs::TS;

use crate::controllers::Controller;
use crate::environment::{Command, Environment};
use crate::source::{Lines, Sources};
pub use choice::Choice;
pub use execution::groups;
pub use facts::FactGroup;
pub use lexicon::Lexicon;
pub use narration::{Grant, Handover, Names, Narrator, Passage, Thought};
pub use planning::Grounds;
pub use spending::Spending;

/// An inspector lists no more rows than this.
const MOST_ROWS: usize = 400;

/// One agent, at one tick.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub now: u32,
    pub agent: AgentId,
    pub name: &'a str,
    pub environment: &'a dyn Environment,
    pub sources: &'a Sources,
}

/// What the stage shows of an agent's mind.
#[derive(Clone, Debug, Default, Serialize, TS)]
pub struct Intent {
    /// For how many ticks a search has been under way, or 0.
    pub thinking: u32,
    /// The current action in a few words, if there is one.
    pub label: String,
    /// The places that the plan will visit, as the world numbers them.
    pub route: Vec<u32>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Inspection {
    /// What the agent does, and why.
    pub sentence: String,
    /// A broken plan, or a model that the world contradicts.
    pub notices: Vec<String>,
    /// The deciding lines.
    pub lit: Option<Lines>,
    /// The last tick whose thinking is worth stepping into.
    pub decided_at: u32,
    /// The tick of a decomposition that came to no plan, while its goal is still set aside.
    pub failed_at: Option<u32>,
    pub detail: Detail,
    /// The step under way, if a binding ties it to the stage.
    pub binding: Option<binding::BoundStep>,
    pub facts: Vec<FactGroup>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "engine", rename_all = "kebab-case")]
pub enum Detail {
    None,
    Sfhrp {
        file: String,
        plans: Vec<rules::PhasedPlan>,
        /// The switched plans, oldest first, and then the running one.
        stack: Vec<String>,
    },
    Pddl {
        goals: Vec<planning::GoalRow>,
        steps: Vec<plan::StepRow>,
        anytime: Option<crate::controllers::executor::anytime::Anytime>,
    },
    Scene {
        teams: Vec<lanes::TeamPlan>,
        story: Vec<crate::scene::story::Line>,
        script: Option<scene::ScriptState>,
    },
    Quests {
        tree: Vec<quests::QuestRow>,
        log: Vec<quests::QuestEntry>,
    },
    Htn {
        goals: Vec<planning::GoalRow>,
        tasks: Vec<decomposition::TaskRow>,
        /// The method traversal record. None unless another plan could outrank this one.
        record: Option<String>,
        /// What the finished steps' planning-only effects have made so.
        assumed: Vec<String>,
    },
    /// No planner chooses the steps.
    #[serde(rename_all = "camelCase")]
    Guided {
        /// The file that does. None if the user does.
        script: Option<String>,
        steps: Vec<plan::StepRow>,
        /// False once a step's binding has failed.
        is_underway: bool,
        /// The tick of the user's last pick. Another input there undoes it.
        picked_at: Option<u32>,
    },
}

impl Detail {
    /// Of a problem file, which has no goals to choose among and does not act.
    pub fn tree(tasks: Vec<decomposition::TaskRow>) -> Self {
        Self::Htn { goals: Vec::new(), tasks, assumed: Vec::new(), record: Default::default() }
    }
}

/// Where a step or a task stands in its plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Progress {
    Done,
    Current,
    Ahead,
}

impl Subject<'_> {
    pub fn inspect(&self, controller: &Controller) -> Inspection {
        let mindless = |why: &str| Inspection {
            sentence: format!("{} {why}", self.title()),
            notices: Vec::new(),
            lit: None,
            decided_at: self.now,
            failed_at: None,
            detail: Detail::None,
            binding: None,
            facts: Vec::new(),
        };
        match controller {
            _ if self.environment.is_played(self.agent) => mindless("is yours to play, so its mind rests."),
            Controller::Absent => mindless("has no mind: no entry of [[minds]] names it."),
            Controller::Actor => self.inspect_scene(),
            Controller::Reactive(controller) => self.inspect_rules(controller),
            Controller::Deliberative(controller) => self.inspect_planning(controller),
            Controller::Executor(executor) => executor.inspect(self),
        }
    }

    pub fn intent(&self, controller: &Controller) -> Intent {
        let vocabulary = self.environment.vocabulary();
        match controller {
            _ if self.environment.is_played(self.agent) => Intent::default(),
            Controller::Absent => Intent::default(),
            Controller::Actor => self.scene_intent(),
            Controller::Executor(executor) => executor.intent(self.now),
            Controller::Reactive(controller) => {
                let command = controller.started.as_ref().filter(|_| controller.agent.is_busy());
                let label = command.map(|command| command.phrase(vocabulary));
                let route = match command {
                    Some(Command::Perform(call)) => vocabulary.destination(call).into_iter().collect(),
                    _ => Vec::new(),
                };
                let thinking = controller.unpaid.as_ref().map_or(0, |unpaid| self.now - unpaid.since + 1);
                Intent { thinking, label: label.unwrap_or_default(), route }
            }
            Controller::Deliberative(controller) => {
                let binding = &controller.mind.binding;
                let label = controller
                    .running
                    .as_ref()
                    .map(|running| vocabulary.phrase(&binding.call(&running.step)));
                let ahead =
                    controller.pursuit.iter().flat_map(|pursuit| &pursuit.plan.steps()[pursuit.current..]);
                let route =
                    ahead.take(MOST_ROWS).filter_map(|step| vocabulary.destination(&binding.call(step)));
                Intent {
                    thinking: controller
                        .thinking
                        .as_ref()
                        .map_or(0, |thinking| self.now - thinking.since + 1),
                    label: label.unwrap_or_default(),
                    route: route.collect(),
                }
            }
        }
    }

    /// The agent's name, to start a sentence.
    fn title(&self) -> String {
        capitalised(self.name)
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// "1 step", "12,000 steps".
pub fn count(number: u64, noun: &str) -> String {
    let digits = number.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    format!("{} {noun}{}", groups.join(","), if number == 1 { "" } else { "s" })
}
