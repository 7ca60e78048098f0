//! The trace of Graphplan: its levels as they come, and the choices of each extraction.
//!
//! Invariant: each step points to the goals or the choice that it rests on, so the whole stack of any step is
//! a walk back from it. Cost: 24 bytes a step, 4 for each goal sought, and one planning graph.

mod mutexes;
mod view;

use planarium_base::Span;
use planarium_planner::{Deed, Event, Insight, Layers, Literal, Node, Observer, Remark};

use super::log::Log;
use super::{Look, NONE, Picture, Tally, Trace, Words};
use crate::inspection::count;
pub use view::Levels;

#[derive(Clone, Copy)]
enum What {
    Level(u32),
    LevelledOff(u32),
    Apart,
    /// The level, and the range of its goals.
    Seeks(u32, u32, u32),
    Tries(Deed, Literal),
    Failed(u32),
    FailedBefore(u32),
    NoNewFailure(u32),
    Extracted(u32),
}

#[derive(Clone, Copy)]
struct Entry {
    what: What,
    /// The step below it on the stack.
    under: u32,
}

struct Level {
    step: u32,
    actions: usize,
    literals: usize,
    mutexes: u64,
}

pub struct Extractions {
    insight: Insight,
    layers: Layers,
    levels: Vec<Level>,
    entries: Log<Entry>,
    goals: Log<Literal>,
    /// The step on top of the stack.
    top: u32,
}

impl Extractions {
    pub fn new(insight: Insight) -> Self {
        let layers = Layers::new(&insight);
        Self {
            insight,
            layers,
            levels: Vec::new(),
            entries: Log::default(),
            goals: Log::default(),
            top: NONE,
        }
    }

    /// The last level at a step.
    fn level(&self, step: u32) -> u32 {
        self.levels.partition_point(|level| level.step <= step) as u32 - 1
    }

    fn goals(&self, first: u32, end: u32) -> Vec<Literal> {
        (first..end).map(|place| self.goals[place]).collect()
    }

    /// Takes back the top level's choices for this goal and for those after it, as goals are taken in order.
    fn retreat(&mut self, from: Literal) {
        while matches!(self.entries[self.top].what, What::Tries(_, goal) if goal >= from) {
            self.top = self.entries[self.top].under;
        }
    }
}

impl Observer for Extractions {
    fn observe(&mut self, _: Event, _: Node) {}

    fn remark(&mut self, remark: Remark) {
        let step = self.entries.len();
        let what = match remark {
            Remark::Level { level, actions, literals, mutexes } => {
                self.layers.grow();
                self.levels.push(Level { step, actions, literals, mutexes });
                What::Level(level)
            }
            Remark::LevelledOff(level) => What::LevelledOff(level),
            Remark::GoalsApart(_) => What::Apart,
            Remark::Seeks(level, goals) => {
                let first = self.goals.len();
                goals.iter().for_each(|(fact, holds)| self.goals.push(self.insight.literal(fact, *holds)));
                What::Seeks(level, first, self.goals.len())
            }
            Remark::Tries(operator, goal) => {
                let Some((fact, holds)) = goal.first() else { return };
                let goal = self.insight.literal(fact, *holds);
                self.retreat(goal);
                What::Tries(operator.map_or(Deed::NoOp(goal), Deed::Operator), goal)
            }
            Remark::Failed(level) => {
                self.retreat(Literal::ALWAYS);
                What::Failed(level)
            }
            Remark::FailedBefore(level) => What::FailedBefore(level),
            Remark::NoNewFailure(level) => What::NoNewFailure(level),
            Remark::Extracted(steps) => What::Extracted(steps),
            // The rest belong to searches that make nodes.
            _ => return,
        };
        self.entries.push(Entry { what, under: self.top });
        match what {
            What::Seeks(..) | What::Tries(..) => self.top = step,
            What::Failed(_) | What::FailedBefore(_) => self.top = self.entries[self.top].under,
            _ => {}
        }
    }
}

impl Trace for Extractions {
    fn steps(&self) -> u32 {
        self.entries.len()
    }

    fn bytes(&self) -> u64 {
        24 * u64::from(self.entries.len()) + 4 * u64::from(self.goals.len()) + self.layers.bytes()
    }

    fn is_solved(&self) -> bool {
        self.entries.last().is_some_and(|entry| matches!(entry.what, What::Extracted(_)))
    }

    fn made_move(&self, step: u32) -> Option<super::Move> {
        let What::Tries(Deed::Operator(operator), goal) = self.entries[step].what else { return None };
        Some(super::Move::Support(operator, goal))
    }

    fn depth(&self, step: u32) -> u32 {
        match self.entries[step].what {
            What::Apart | What::Seeks(..) | What::Failed(_) => 2,
            What::Tries(..) | What::FailedBefore(_) => 3,
            _ => 1,
        }
    }

    fn sentence(&self, step: u32, words: &Words) -> (String, Option<Span>) {
        let sentence = match self.entries[step].what {
            What::Level(level) => {
                let Level { actions, literals, mutexes, .. } = self.levels[level as usize];
                let (literals, mutexes) = (count(literals as u64, "literal"), count(mutexes, "mutex pair"));
                let source = match level {
                    0 => "the present state".into(),
                    _ => count(actions as u64, "action") + " and the no-ops",
                };
                format!("Level {level} of the planning graph has {literals} and {mutexes}, from {source}.")
            }
            What::LevelledOff(level) => {
                format!("The graph has levelled off: every later level is like level {level}.")
            }
            What::Apart => self.why_apart(self.level(step), words),
            What::Seeks(level, first, end) => {
                format!("Level {level} must give {}.", words.list(&self.goals(first, end)))
            }
            What::Tries(Deed::Operator(operator), goal) => {
                let sentence = format!("For {}, {} is tried.", words.literal(goal), words.operator(operator));
                return (sentence, Some(words.span(operator)));
            }
            What::Tries(Deed::NoOp(_), goal) => format!("For {}, the no-op is tried.", words.literal(goal)),
            What::Failed(level) => {
                format!("No choice is left at level {level}, so its goals are remembered as a no-good.")
            }
            What::FailedBefore(level) => format!("Those goals are a no-good of level {level}."),
            What::NoNewFailure(level) => format!("Level {level} has no new no-good, so no plan exists."),
            What::Extracted(steps) => format!(
                "Level 0 is the present state, so there is a plan of {}.",
                count(steps.into(), "parallel step")
            ),
        };
        (sentence, None)
    }

    fn tally(&self, step: u32) -> Tally {
        let what = |step| (step < self.steps()).then(|| self.entries[step].what);
        let is_generation = matches!(what(step), Some(What::Seeks(..)));
        let is_expansion = is_generation && !matches!(what(step + 1), Some(What::FailedBefore(_)));
        let starts_turn = is_expansion || matches!(what(step), Some(What::Level(_) | What::Extracted(_)));
        Tally { starts_turn, is_expansion, is_generation }
    }

    fn picture(&self, step: u32, look: &Look, words: &Words) -> Picture {
        Picture::Levels(Box::new(self.view(step, look, words)))
    }
}
