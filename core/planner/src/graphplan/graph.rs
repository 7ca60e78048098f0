//! The planning graph: levels of literals, with levels of actions between them, and the pairs in each
//! that are mutually exclusive (*mutex*).
//!
//! Two actions are mutex if one undoes an effect or a precondition of the other, or if their
//! preconditions are mutex. Two literals are mutex if every way to achieve both is. In a *serial*
//! graph any two actions are mutex too, unless one is a no-op.
//!
//! Source: Blum and Furst (1997); Russell and Norvig, "Artificial Intelligence: A Modern Approach",
//! 3rd edition, section 10.3.
//! Invariant: literals and actions only come and mutexes only go, so it is enough to store the level
//! at which each does.
//! Cost: four bytes a pair of literals. A level takes time for each action with each literal, and
//! unless the graph is serial for each pair of actions.

use crate::budget::{Budget, Resumable};
use crate::task::{Literal, OperatorId, State, Task};
use std::ops::Range;

/// The level of what is not in the graph.
pub(crate) const ABSENT: u32 = u32::MAX;

#[derive(Clone, Debug, Default)]
pub(crate) struct Graph {
    is_serial: bool,
    width: usize,
    /// For each two literals, the first level that has both and no mutex between them.
    pairs: Vec<u32>,
    /// For each operator, the first level of literals that allows it.
    operator_levels: Vec<u32>,
    /// In the order that they came.
    pub literals: Vec<Literal>,
    pub operators: Vec<OperatorId>,
    /// How many pairs of two literals are in the graph and not mutex.
    joined: u64,
    /// The last level that is complete. `None` before level 0 is.
    last: Option<u32>,
    is_growing: bool,
    has_changed: bool,
    /// The work left on the level being built.
    pairs_to_clear: Range<usize>,
    operators_to_try: Range<usize>,
    operator: OperatorId,
    no_ops_to_pair: Range<usize>,
    operators_to_pair: Range<usize>,
}

impl Graph {
    pub fn new(task: &Task, is_serial: bool, budget: &mut Budget) -> Resumable<Self> {
        let (width, operators) = (task.literal_count(), task.operators.len());
        budget.reserve(width, 4 * (width as u64 + 1))?;
        budget.reserve(operators, 8)?;
        let (pairs, operator_levels) = (vec![0; width * width], vec![ABSENT; operators]);
        let mut graph = Self { is_serial, width, pairs, operator_levels, ..Self::default() };
        graph.clear();
        Ok(graph)
    }

    /// Makes ready for another state.
    pub fn clear(&mut self) {
        self.operators.drain(..).for_each(|operator| self.operator_levels[operator.index()] = ABSENT);
        self.literals.clear();
        (self.last, self.joined, self.has_changed) = (None, 0, true);
        self.pairs_to_clear = 0..self.pairs.len();
    }

    /// Whether the last level is the same as the one before, as all later ones will be.
    pub fn has_levelled_off(&self) -> bool {
        !self.is_growing && !self.has_changed
    }

    /// In the last level.
    pub fn mutexes(&self) -> u64 {
        let literals = self.literals.len() as u64;
        literals * (literals - 1) / 2 - self.joined
    }

    pub fn level(&self, literal: Literal) -> u32 {
        self.pair_level(literal, literal)
    }

    /// The first level that has all these literals, with no two mutex.
    pub fn set_level(&self, literals: &[Literal], budget: &mut Budget) -> u32 {
        budget.charge_words(literals.len() * literals.len());
        let with_all = |&one| literals.iter().fold(0, |level, &other| self.pair_level(one, other).max(level));
        literals.iter().map(with_all).max().unwrap_or(0)
    }

    /// Whether the operator is among the actions that follow this level of literals.
    pub fn allows(&self, operator: OperatorId, level: u32) -> bool {
        self.operator_levels[operator.index()] <= level
    }

    /// For two actions that follow this level.
    pub fn are_mutex(&self, one: Action, other: Action, level: u32) -> bool {
        let undoes = |effects: &[Literal], literals: &[Literal]| {
            effects.iter().any(|effect| literals.contains(&effect.negated()))
        };
        let competes = |&need: &Literal| other.needs.iter().any(|&each| self.pair_level(need, each) > level);
        one.needs.iter().any(competes)
            || undoes(one.effects, other.effects)
            || undoes(one.effects, other.needs)
            || undoes(other.effects, one.needs)
    }

    /// Adds a level, and gives its number. Level 0 is the state.
    pub fn grow(&mut self, task: &Task, state: &State, budget: &mut Budget) -> Resumable<u32> {
        let Some(level) = self.last else { return self.plant(task, state, budget) };
        if !self.is_growing {
            budget.begin_piece()?;
            (self.is_growing, self.has_changed) = (true, false);
            self.operators_to_try = 0..task.operators.len();
        }
        loop {
            self.pair_up(task, level, budget)?;
            let Some(operator) = budget.next(&mut self.operators_to_try)?.map(OperatorId::new) else { break };
            let action = Action::of(task, operator);
            if !self.allows(operator, level) {
                if self.set_level(action.needs, budget) > level {
                    continue;
                }
                self.operator_levels[operator.index()] = level;
                self.operators.push(operator);
                self.join(action.effects, action.effects, level + 1);
            }
            self.operator = operator;
            self.no_ops_to_pair = 0..self.literals.len();
            // Of two operators, the one that is tried later finds the other in the list.
            self.operators_to_pair = 0..if self.is_serial { 0 } else { self.operators.len() };
        }
        (self.last, self.is_growing) = (Some(level + 1), false);
        Ok(level + 1)
    }

    fn plant(&mut self, task: &Task, state: &State, budget: &mut Budget) -> Resumable<u32> {
        while let Some(pairs) = budget.chunk_of_words(&mut self.pairs_to_clear)? {
            self.pairs[pairs].fill(ABSENT);
        }
        while self.literals.len() < task.facts.count() {
            budget.begin_piece()?;
            let newest = self.literals.len();
            budget.charge_words(2 * newest);
            (0..=newest).for_each(|fact| self.join(&[state.literal(newest)], &[state.literal(fact)], 0));
        }
        self.last = Some(0);
        Ok(0)
    }

    /// Joins the effects of the operator in hand with those of each action that it is not mutex with.
    fn pair_up(&mut self, task: &Task, level: u32, budget: &mut Budget) -> Resumable {
        while let Some(places) = budget.chunk(&mut self.no_ops_to_pair)? {
            let action = Action::of(task, self.operator);
            for place in places {
                let kept = [self.literals[place]];
                let is_news = action.effects.iter().any(|&each| self.pair_level(each, kept[0]) == ABSENT);
                if is_news && !self.are_mutex(action, Action::no_op(&kept), level) {
                    self.join(action.effects, &kept, level + 1);
                }
            }
        }
        while let Some(places) = budget.chunk(&mut self.operators_to_pair)? {
            let action = Action::of(task, self.operator);
            for place in places {
                let other = Action::of(task, self.operators[place]);
                if !self.are_mutex(action, other, level) {
                    self.join(action.effects, other.effects, level + 1);
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn pair_level(&self, one: Literal, other: Literal) -> u32 {
        self.pairs[one.index() * self.width + other.index()]
    }

    /// Notes that each of some literals can hold with each of some others, at this level if not before.
    fn join(&mut self, some: &[Literal], others: &[Literal], level: u32) {
        for &one in some {
            for &other in others {
                if self.pair_level(one, other) == ABSENT {
                    self.pairs[one.index() * self.width + other.index()] = level;
                    self.pairs[other.index() * self.width + one.index()] = level;
                    self.has_changed = true;
                    if one == other { self.literals.push(one) } else { self.joined += 1 }
                }
            }
        }
    }
}

/// An operator, or the *no-op* that carries a literal to the next level.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Action<'a> {
    pub needs: &'a [Literal],
    pub effects: &'a [Literal],
}

impl<'a> Action<'a> {
    pub fn of(task: &'a Task, operator: OperatorId) -> Self {
        Self { needs: task.operators.preconditions(operator), effects: task.operators.effects(operator) }
    }

    pub fn no_op(literal: &'a [Literal; 1]) -> Self {
        Self { needs: literal, effects: literal }
    }
}
