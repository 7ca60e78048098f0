//! Searches a planning graph backwards for a plan. For each goal of a level in turn it chooses an action
//! that is not mutex with those already chosen: the no-op first, then the operators in order. A goal
//! that a chosen action achieves needs no other. The actions' preconditions are the goals of the level
//! before. A set of goals that fails at a level is remembered as a *no-good*, and fails at once there.
//!
//! Source: Blum and Furst, "Fast planning through planning graph analysis" (1997), section 3.2.
//! Invariant: every set in `no_goods` has failed at its level, or is on the stack.
//! Cost: exponential at worst, and memory for each no-good.

use super::graph::{Action, Graph};
use crate::budget::{Budget, Resumable};
use crate::search::{Observer, Plan, Remark, subgoal, tell};
use crate::store::{LiteralSet, TupleSet};
use crate::task::{Literal, OperatorId, Task};
use std::ops::Range;

/// The goals of one level, and the actions chosen for the first of them.
#[derive(Clone, Debug)]
struct Frame {
    level: u32,
    goals: Vec<Literal>,
    chosen: Vec<Choice>,
}

#[derive(Clone, Debug)]
struct Choice {
    /// Its place among the frame's goals.
    place: usize,
    goal: [Literal; 1],
    /// `None` for the no-op.
    operator: Option<OperatorId>,
    /// The goal's other achievers.
    untried: Range<usize>,
}

impl Choice {
    fn action<'a>(&'a self, task: &'a Task) -> Action<'a> {
        self.operator.map_or(Action::no_op(&self.goal), |operator| Action::of(task, operator))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Move {
    /// The choices stand, so go on to the next goal.
    Advance,
    /// See whether the last choice can stand.
    Check,
    /// Change the last choice.
    Retreat,
}

#[derive(Clone, Debug)]
pub(super) struct Extraction {
    stack: Vec<Frame>,
    next: Move,
    /// Each is a set of literals, and then a level.
    no_goods: TupleSet,
    no_goods_by_level: Vec<u32>,
    /// Sets of goals searched, and sets met.
    pub expanded: u64,
    pub generated: u64,
}

impl Extraction {
    pub fn new(task: &Task) -> Self {
        let no_goods = TupleSet::new(LiteralSet::new(task.literal_count()).words.len() + 1);
        let (stack, no_goods_by_level) = (Vec::new(), Vec::new());
        Self { stack, next: Move::Advance, no_goods, no_goods_by_level, expanded: 0, generated: 0 }
    }

    pub fn no_goods_at(&self, level: u32) -> u32 {
        self.no_goods_by_level.get(level as usize).copied().unwrap_or(0)
    }

    /// Turns to goals that are all in this level, with no two mutex.
    pub fn seek(
        &mut self,
        mut set: LiteralSet,
        level: u32,
        task: &Task,
        budget: &mut Budget,
        observer: &mut dyn Observer,
    ) -> Resumable {
        let goals = set.to_vec();
        tell(observer, || Remark::Seeks(level, subgoal(task, &goals)));
        self.generated += 1;
        set.words.push(level);
        budget.charge_words(2 * set.words.len());
        if !self.no_goods.insert(&set.words, budget)?.1 {
            observer.remark(Remark::FailedBefore(level));
            self.next = Move::Retreat;
            return Ok(());
        }
        while self.no_goods_by_level.len() <= level as usize {
            // The stack is one frame deeper, with at most a choice for each fact.
            budget.reserve(task.facts.count(), 40)?;
            self.no_goods_by_level.push(0);
        }
        self.no_goods_by_level[level as usize] += 1;
        self.expanded += 1;
        self.stack.push(Frame { level, goals, chosen: Vec::new() });
        self.next = Move::Advance;
        Ok(())
    }

    /// A plan, or `None` if the goals cannot be had at their level.
    pub fn run(
        &mut self,
        graph: &Graph,
        task: &Task,
        budget: &mut Budget,
        observer: &mut dyn Observer,
    ) -> Resumable<Option<Plan>> {
        while let Some(Frame { level, goals, chosen }) = self.stack.last_mut() {
            budget.begin_piece()?;
            let Some(before) = level.checked_sub(1) else { return Ok(Some(self.plan(task))) };
            budget.charge(chosen.len());
            match (self.next, chosen.split_last_mut()) {
                (Move::Check, Some((choice, earlier))) => {
                    let action = choice.action(task);
                    let is_there =
                        choice.operator.map_or(graph.level(choice.goal[0]) <= before, |operator| {
                            graph.allows(operator, before)
                        });
                    self.next = Move::Retreat;
                    if is_there
                        && !earlier.iter().any(|each| graph.are_mutex(action, each.action(task), before))
                    {
                        tell(observer, || Remark::Tries(choice.operator, subgoal(task, &choice.goal)));
                        self.next = Move::Advance;
                    }
                }
                (Move::Retreat, Some((choice, _))) => match choice.untried.next() {
                    Some(place) => {
                        choice.operator = Some(task.achievers.at(place..place + 1)[0]);
                        if !has_twin(task, choice.goal[0], place, budget) {
                            self.next = Move::Check;
                        }
                    }
                    None => drop(chosen.pop()),
                },
                (Move::Retreat, None) => {
                    observer.remark(Remark::Failed(*level));
                    self.stack.pop();
                }
                (_, last) => {
                    let first = last.map_or(0, |(choice, _)| choice.place + 1);
                    let is_open = |goal| !chosen.iter().any(|each| each.action(task).effects.contains(goal));
                    if let Some(place) = (first..goals.len()).find(|&place| is_open(&goals[place])) {
                        let untried = task.achievers.places(goals[place].index());
                        chosen.push(Choice { place, goal: [goals[place]], operator: None, untried });
                        self.next = Move::Check;
                    } else {
                        let mut needs = LiteralSet::new(task.literal_count());
                        chosen.iter().for_each(|each| needs.insert_all(each.action(task).needs));
                        self.seek(needs, before, task, budget, observer)?;
                    }
                }
            }
        }
        Ok(None)
    }

    /// The stack holds the steps, last first.
    fn plan(&self, task: &Task) -> Plan {
        let (mut operators, mut times) = (Vec::new(), Vec::new());
        for frame in self.stack.iter().rev() {
            for operator in frame.chosen.iter().filter_map(|choice| choice.operator) {
                operators.push(operator);
                times.push(frame.level - 1);
            }
        }
        Plan { times: Some(times), ..Plan::of_strips(&operators, task) }
    }
}

/// Whether one of the goal's achievers just before this one needs and does the same, and so has failed
/// in its stead. Parameters that only static facts mention make many such twins.
fn has_twin(task: &Task, goal: Literal, place: usize, budget: &mut Budget) -> bool {
    const LOOK_BACK: usize = 32;
    let first = task.achievers.places(goal.index()).start.max(place.saturating_sub(LOOK_BACK));
    let action = Action::of(task, task.achievers.at(place..place + 1)[0]);
    budget.charge((place - first) / 4);
    task.achievers.at(first..place).iter().any(|&earlier| Action::of(task, earlier) == action)
}
