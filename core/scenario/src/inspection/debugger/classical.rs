//! A classical search: its events as they came, put into words on demand.

use std::sync::Arc;

use planarium_base::{Progress, Span};
use planarium_pddl::{Printer, format_number};
use planarium_planner::{Event, Node, Observer, OperatorId, Remark, Search, Subgoal, Task};

use super::Chapter;
use crate::inspection::{Grant, Names, Thought, count};
use crate::source::Sources;

pub struct Classical {
    /// Dropped when it has had its units.
    search: Option<Search>,
    task: Arc<Task>,
    names: Names,
    grant: Grant,
    /// Of the goal.
    span: Span,
    events: Events,
}

#[derive(Default)]
struct Events {
    entries: Vec<Entry>,
    /// In a backward search, the subgoal of the next event's node.
    needs: Option<Subgoal>,
    /// In all subgoals.
    facts: u64,
}

enum Entry {
    Event(Event, Node, Option<Subgoal>),
    Remark(Remark),
}

impl Observer for Events {
    fn observe(&mut self, event: Event, node: Node) {
        self.entries.push(Entry::Event(event, node, self.needs.take()));
    }

    fn remark(&mut self, remark: Remark) {
        if let Remark::Needs(facts)
        | Remark::Pruned(_, facts)
        | Remark::Seeks(_, facts)
        | Remark::Tries(_, facts) = &remark
        {
            self.facts += facts.len() as u64;
        }
        match remark {
            Remark::Needs(subgoal) => self.needs = Some(subgoal),
            remark => self.entries.push(Entry::Remark(remark)),
        }
    }
}

impl Chapter for Classical {
    fn record(&mut self, units: u64) -> bool {
        let Some(search) = &mut self.search else { return true };
        // The steps of earlier ticks are not told again.
        let (units, is_earlier) = self.grant.take(units);
        let observer: &mut dyn Observer = if is_earlier { &mut () } else { &mut self.events };
        if !matches!(search.step(units, observer), Progress::Working) || self.grant.now == 0 {
            self.search = None;
        }
        self.search.is_none()
    }

    fn bytes(&self) -> u64 {
        80 * self.events.entries.len() as u64 + 56 * self.events.facts
    }

    fn steps(&self) -> u32 {
        self.events.entries.len() as u32
    }

    fn depth(&self, step: u32) -> u32 {
        match &self.events.entries[step as usize] {
            Entry::Event(Event::Generated | Event::Duplicate, Node { parent: Some(_), .. }, _) => 2,
            Entry::Event(..) => 1,
            Entry::Remark(remark) => self.remark(remark).0,
        }
    }

    fn thought(&self, step: u32, sources: &Sources) -> Thought {
        let (sentence, span) = match &self.events.entries[step as usize] {
            Entry::Event(event, node, needs) => self.event(*event, node, needs.as_ref()),
            Entry::Remark(remark) => {
                let (_, sentence, span) = self.remark(remark);
                (sentence, span)
            }
        };
        Thought { depth: self.depth(step), sentence, lit: Some(sources.lines(span)), ruling: None }
    }
}

impl Classical {
    pub fn new(search: Search, task: Arc<Task>, names: Names, grant: Grant, span: Span) -> Self {
        Self { search: Some(search), task, names, grant, span, events: Events::default() }
    }

    fn printer(&self) -> Printer<'_> {
        Printer::new(&self.names.domain, &self.names.objects)
    }

    /// An operator's name and its action's place, or else nothing and the goal's place.
    fn step(&self, operator: Option<OperatorId>) -> (Option<String>, Span) {
        let Some(step) = operator.map(|operator| self.task.step(operator)) else {
            return (None, self.span);
        };
        (Some(self.printer().step(&step)), self.names.domain.actions[step.action.index()].span)
    }

    fn list(&self, subgoal: &Subgoal) -> String {
        let mut text = String::from(if subgoal.is_empty() { "nothing" } else { "" });
        for (index, (fact, holds)) in subgoal.iter().enumerate() {
            let fact = self.printer().fact(fact);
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

    fn event(&self, event: Event, node: &Node, needs: Option<&Subgoal>) -> (String, Span) {
        let (step, span) = self.step(node.operator);
        let (id, g) = (node.id.0, format_number(node.g));
        let values = match node.h {
            Some(h) if h.is_infinite() => "a dead end".into(),
            Some(h) => format!("g={g}, h={}", format_number(h)),
            None => format!("g={g}"),
        };
        let step = step.unwrap_or_default();
        let sentence = match (event, needs.map(|needs| self.list(needs))) {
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
        (sentence, if event == Event::GoalReached { self.span } else { span })
    }

    /// With its depth.
    fn remark(&self, remark: &Remark) -> (u32, String, Span) {
        let (step, span) = self.step(match *remark {
            Remark::Pruned(operator, _) => Some(operator),
            Remark::Tries(operator, _) => operator,
            _ => None,
        });
        let step = step.unwrap_or_else(|| "the no-op".into());
        let (depth, sentence) = match remark.clone() {
            Remark::Needs(_) => unreachable!("it is kept with the next event"),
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
        (depth, sentence, span)
    }
}
