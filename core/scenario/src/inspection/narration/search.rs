//! A classical search in words.

use planarium_base::Span;
use planarium_pddl::format_number;
use planarium_pddl::model::Goal;
use planarium_planner::{Event, Node, Observer, OperatorId, Remark, Subgoal, Task};

use super::Narrator;
use crate::controllers::deliberative::Mind;
use crate::inspection::count;

pub struct Teller<'a, 'b> {
    pub narrator: &'a mut Narrator<'b>,
    pub mind: &'a Mind,
    pub goal: &'a Goal,
    pub task: &'a Task,
    /// In a backward search, the subgoal of the next event's node.
    pub needs: Option<String>,
}

impl Teller<'_, '_> {
    /// An operator's name and its action's place, or else nothing and the goal's place.
    fn step(&self, operator: Option<OperatorId>) -> (Option<String>, Span) {
        let Some(step) = operator.map(|operator| self.task.step(operator)) else {
            return (None, self.goal.span);
        };
        (Some(self.mind.printer().step(&step)), self.mind.domain.actions[step.action.index()].span)
    }

    fn list(&self, subgoal: &Subgoal) -> String {
        let mut text = String::from(if subgoal.is_empty() { "nothing" } else { "" });
        for (index, (fact, holds)) in subgoal.iter().enumerate() {
            let fact = self.mind.printer().fact(fact);
            text += if index == 0 {
                ""
            } else if index + 1 == subgoal.len() {
                " and "
            } else {
                ", "
            };
            text += &if *holds { fact } else { format!("(not {fact})") };
        }
        text
    }
}

impl Observer for Teller<'_, '_> {
    fn observe(&mut self, event: Event, node: Node) {
        if !self.narrator.has_room() {
            return;
        }
        let (step, span) = self.step(node.operator);
        let (id, g) = (node.id.0, format_number(node.g));
        let values = match node.h {
            Some(h) if h.is_infinite() => "a dead end".into(),
            Some(h) => format!("g={g}, h={}", format_number(h)),
            None => format!("g={g}"),
        };
        let step = step.unwrap_or_default();
        let sentence = match (event, self.needs.take()) {
            (Event::Generated, None) if node.parent.is_none() => {
                format!("The search starts at node {id}: {values}.")
            }
            (Event::Generated, None) => format!("{step} leads to node {id}: {values}."),
            (Event::Duplicate, None) => format!("{step} leads back to the state of node {id}."),
            (Event::Expanded, _) => format!("Node {id} is expanded: {values}."),
            (Event::GoalReached, None) => format!("The goal holds in node {id}, at a cost of {g}."),
            (Event::Generated, Some(needs)) if node.parent.is_none() => {
                format!("The search starts from the goal, at node {id}, which needs {needs}: {values}.")
            }
            (Event::Generated, Some(needs)) => format!("Before {step}, node {id} needs {needs}: {values}."),
            (Event::Duplicate, Some(_)) => format!("Before {step}, the needs are those of node {id}."),
            (Event::GoalReached, Some(_)) => {
                format!("All that node {id} needs holds now, and its plan costs {g}.")
            }
        };
        let is_child = node.parent.is_some() && matches!(event, Event::Generated | Event::Duplicate);
        let span = if event == Event::GoalReached { self.goal.span } else { span };
        self.narrator.tell(1 + u32::from(is_child), sentence, span);
    }

    fn remark(&mut self, remark: Remark) {
        if !self.narrator.has_room() {
            return;
        }
        let (step, span) = self.step(match remark {
            Remark::Pruned(operator, _) => Some(operator),
            Remark::Tries(operator, _) => operator,
            _ => None,
        });
        let step = step.unwrap_or_else(|| "the no-op".into());
        let (depth, sentence) = match remark {
            Remark::Needs(subgoal) => {
                self.needs = Some(self.list(&subgoal));
                return;
            }
            Remark::DepthLimit(limit) => (1, format!("A new round starts, with a depth limit of {limit}.")),
            Remark::CutOff(node) => {
                (2, format!("Node {} is at the depth limit, and is not expanded.", node.0))
            }
            Remark::Climbed(node) => {
                (1, format!("Node {} has the lowest h yet, so the search commits to it.", node.0))
            }
            Remark::Boosted(node) => (
                2,
                format!("Node {} has the lowest estimate yet, so preferred actions get more turns.", node.0),
            ),
            Remark::Shortened(steps) => {
                (1, format!("A plan is found, and it works without {}.", count(steps.into(), "step")))
            }
            Remark::Pruned(_, subgoal) => {
                (2, format!("{step} is ruled out: no state that can be reached has {}.", self.list(&subgoal)))
            }
            Remark::Level { level, actions, literals, mutexes } => {
                let (literals, mutexes) = (count(literals as u64, "literal"), count(mutexes, "mutex pair"));
                let source = if level == 0 {
                    "the present state".into()
                } else {
                    count(actions as u64, "action") + " and the no-ops"
                };
                (
                    1,
                    format!(
                        "Level {level} of the planning graph has {literals} and {mutexes}, from {source}."
                    ),
                )
            }
            Remark::LevelledOff(level) => {
                (1, format!("The graph has levelled off: every later level is like level {level}."))
            }
            Remark::GoalsApart(level) => {
                (2, format!("At level {level} a goal is missing, or two are mutex."))
            }
            Remark::Seeks(level, goals) => (2, format!("Level {level} must give {}.", self.list(&goals))),
            Remark::Tries(_, goal) => (3, format!("For {}, {step} is tried.", self.list(&goal))),
            Remark::Failed(level) => {
                (2, format!("No choice is left at level {level}, so its goals are remembered as a no-good."))
            }
            Remark::FailedBefore(level) => (3, format!("Those goals are a no-good of level {level}.")),
            Remark::NoNewFailure(level) => {
                (1, format!("Level {level} has no new no-good, so no plan exists."))
            }
            Remark::Extracted(steps) => (
                1,
                format!(
                    "Level 0 is the present state, so there is a plan of {}.",
                    count(steps.into(), "parallel step")
                ),
            ),
        };
        self.narrator.tell(depth, sentence, span);
    }
}
