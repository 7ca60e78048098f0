//! A state-space search in words.

use planarium_pddl::format_number;
use planarium_pddl::model::Goal;
use planarium_planner::{Event, Node, Observer, Task};

use super::Narrator;
use crate::controllers::deliberative::Mind;

pub struct Teller<'a, 'b> {
    pub narrator: &'a mut Narrator<'b>,
    pub mind: &'a Mind,
    pub goal: &'a Goal,
    pub task: &'a Task,
}

impl Observer for Teller<'_, '_> {
    fn observe(&mut self, event: Event, node: Node) {
        if !self.narrator.has_room() {
            return;
        }
        let step = node.operator.map(|operator| self.task.step(operator));
        let span =
            step.as_ref().map_or(self.goal.span, |step| self.mind.domain.actions[step.action.index()].span);
        let step = step.map(|step| self.mind.printer().step(&step));
        let (id, g) = (node.id.0, format_number(node.g));
        let values = match node.h {
            Some(h) if h.is_infinite() => "a dead end".into(),
            Some(h) => format!("g={g}, h={}", format_number(h)),
            None => format!("g={g}"),
        };
        let (depth, sentence, span) = match (event, step) {
            (Event::Generated, None) => (1, format!("The search starts at node {id}: {values}."), span),
            (Event::Generated, Some(step)) => (2, format!("{step} leads to node {id}: {values}."), span),
            (Event::Duplicate, step) => {
                (2, format!("{} leads back to the state of node {id}.", step.unwrap_or_default()), span)
            }
            (Event::Expanded, _) => (1, format!("Node {id} is expanded: {values}."), span),
            (Event::GoalReached, _) => {
                (1, format!("The goal holds in node {id}, at a cost of {g}."), self.goal.span)
            }
        };
        self.narrator.tell(depth, sentence, span);
    }
}
