//! Greedy action elimination. Each step of a plan in turn is left out, with every later step that then cannot
//! be taken. If the rest still reaches the goal, it becomes the plan.
//!
//! Source: Nakhost and Müller, "Action elimination and plan neighborhood graph search" (2010).
//! Invariant: `plan` reaches the goal, and `before` is the state before the step on trial.
//! Cost: the square of the plan's length, so it stops when it has used up its allowance.

use super::observer::{NodeId, Observer, Remark, tell};
use super::space::Space;
use crate::budget::{Budget, Resumable};
use crate::heuristics::Query;
use crate::task::{Derivation, OperatorId, State, Task, Transition};
use std::ops::Range;

/// The units that the trials may take, besides as many as the search took.
const ALLOWANCE: u64 = 5_000_000;

#[derive(Clone, Copy, Debug)]
enum Stage {
    /// Walking back from the goal to read the plan.
    Reading(NodeId),
    Choosing,
    Trying,
    /// Taking the step that was found to be needed.
    Advancing,
    /// Adding the shorter plan to the tree, which has it as far as this node.
    Recording(NodeId),
}

#[derive(Clone, Debug)]
pub(super) struct Elimination {
    stage: Stage,
    goal: NodeId,
    deadline: u64,
    /// `None` for a step that has been removed.
    plan: Vec<Option<OperatorId>>,
    removed: usize,
    untried: Range<usize>,
    before: State,
    /// The steps left in this trial, and those that it has left out.
    rest: Range<usize>,
    skipped: Vec<usize>,
    simulation: Simulation,
}

impl Elimination {
    pub fn new(goal: NodeId, space: &Space, budget: &mut Budget) -> Resumable<Self> {
        let state = space.query().state;
        budget.reserve(3 * state.words().len(), 4)?;
        Ok(Self {
            stage: Stage::Reading(goal),
            goal,
            deadline: budget.meter.spent().saturating_mul(2).saturating_add(ALLOWANCE),
            plan: Vec::new(),
            removed: 0,
            untried: 0..0,
            before: state.clone(),
            rest: 0..0,
            skipped: Vec::new(),
            simulation: Simulation {
                state: state.clone(),
                next: state.clone(),
                transition: Transition::default(),
                derivation: Derivation::default(),
            },
        })
    }

    /// The node at the end of the shortened plan.
    pub fn run(
        &mut self,
        space: &mut Space,
        budget: &mut Budget,
        observer: &mut dyn Observer,
    ) -> Resumable<NodeId> {
        loop {
            self.stage = match self.stage {
                Stage::Reading(node) => self.read(node, space, budget)?,
                Stage::Choosing if budget.meter.spent() < self.deadline && !self.untried.is_empty() => {
                    budget.begin_piece()?;
                    budget.charge_words(self.before.words().len());
                    self.simulation.state.unpack(self.before.words());
                    self.rest = self.untried.start + 1..self.plan.len();
                    self.skipped.clear();
                    self.skipped.push(self.untried.start);
                    self.untried.start += 1;
                    if self.plan[self.skipped[0]].is_some() { Stage::Trying } else { Stage::Choosing }
                }
                Stage::Choosing if self.removed == 0 => return Ok(self.goal),
                Stage::Choosing => {
                    tell(observer, || Remark::Shortened(self.removed as u32));
                    self.plan.retain(Option::is_some);
                    self.rest = 0..self.plan.len();
                    Stage::Recording(NodeId(0))
                }
                Stage::Trying => self.try_without(space.query(), budget)?,
                Stage::Advancing => {
                    self.simulation.settle(&space.task, budget)?;
                    self.before.unpack(self.simulation.state.words());
                    Stage::Choosing
                }
                Stage::Recording(node) => match space.next_child(budget)? {
                    Some(mut child) => {
                        child.path.h = space.task.pricing.scale.count(self.rest.len() as u64);
                        Stage::Recording(space.keep(child, budget, observer)?)
                    }
                    None => {
                        let Some(index) = budget.next(&mut self.rest)? else { return Ok(node) };
                        self.plan[index].inspect(|&operator| space.follow(node, operator, budget));
                        Stage::Recording(node)
                    }
                },
            };
        }
    }

    fn read(&mut self, node: NodeId, space: &mut Space, budget: &mut Budget) -> Resumable<Stage> {
        budget.begin_piece()?;
        if let Some((parent, operator)) = space.origin(node) {
            budget.reserve(1, 16)?;
            self.plan.push(Some(operator));
            return Ok(Stage::Reading(parent));
        }
        self.plan.reverse();
        self.untried = 0..self.plan.len();
        space.visit(node, budget);
        self.before.unpack(space.query().state.words());
        Ok(Stage::Choosing)
    }

    fn try_without(&mut self, Query { task, goal, .. }: Query, budget: &mut Budget) -> Resumable<Stage> {
        loop {
            self.simulation.settle(task, budget)?;
            let Some(index) = budget.next(&mut self.rest)? else { break };
            if self.plan[index].is_some_and(|operator| !self.simulation.take(task, operator, budget)) {
                self.skipped.push(index);
            }
        }
        budget.charge_words(goal.literals.len() + self.skipped.len());
        if goal.holds_in(&self.simulation.state) {
            self.skipped.iter().for_each(|&index| self.plan[index] = None);
            self.removed += self.skipped.len();
            return Ok(Stage::Choosing);
        }
        self.simulation.state.unpack(self.before.words());
        self.plan[self.skipped[0]].inspect(|&operator| _ = self.simulation.take(task, operator, budget));
        Ok(Stage::Advancing)
    }
}

#[derive(Clone, Debug)]
struct Simulation {
    state: State,
    next: State,
    transition: Transition,
    derivation: Derivation,
}

impl Simulation {
    /// Whether the operator could be taken. If so, the state must be settled before it is read.
    fn take(&mut self, task: &Task, operator: OperatorId, budget: &mut Budget) -> bool {
        let is_taken = self.state.satisfies(task.operators.preconditions(operator))
            && self.transition.apply(task, operator, &self.state, &mut self.next, budget).is_some();
        if is_taken {
            budget.charge_words(self.state.words().len());
            std::mem::swap(&mut self.state, &mut self.next);
            self.derivation.start(task, &mut self.state);
        }
        is_taken
    }

    fn settle(&mut self, task: &Task, budget: &mut Budget) -> Resumable {
        self.derivation.run(task, &mut self.state, budget)
    }
}
