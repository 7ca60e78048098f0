//! LM-cut that starts from the cuts of a state's parent.
//!
//! Every cut that does not hold the operator between them is still a landmark. With those paid for, a state needs
//! only a new cut or two. Beyond STRIPS, or when the cuts fill their share of the memory, it starts from nothing.
//!
//! Source: Pommerening and Helmert, "Incremental LM-cut" (2013).
//! Cost: a pass over the task and the inherited cuts. A state keeps 4 bytes for each cut, and its own new ones.

use super::Query;
use super::lmcut::{Kept, LmCut};
use crate::budget::{Budget, Resumable};
use crate::cost::{self, Cost, INFINITE};
use crate::store::Rows;
use crate::task::{OperatorId, Task};
use std::ops::Range;

/// The cuts of one state. The default has none.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cuts(u32);

#[derive(Clone, Debug)]
pub(crate) struct IncrementalLmCut {
    lmcut: LmCut,
    /// For each cut.
    operators: Rows<OperatorId>,
    worths: Vec<Cost>,
    lists: Rows<u32>,
    /// Of the state in hand: the places of the cuts still to inherit, and the operator that led to it.
    unread: Range<usize>,
    operator: Option<OperatorId>,
    /// The cuts that it has inherited, their worth, and whether they are all that it needs.
    list: Vec<u32>,
    inherited: Cost,
    own: Option<Cuts>,
}

impl IncrementalLmCut {
    pub fn new(query: Query, budget: &mut Budget) -> Resumable<Self> {
        budget.reserve(1, LmCut::bytes(query.task))?;
        let (mut lmcut, mut lists) = (LmCut::new(query), Rows::default());
        lmcut.kept = is_strips(query.task).then(Default::default);
        lists.push(&[], budget)?;
        let (operators, worths, list) = Default::default();
        Ok(Self {
            lmcut,
            operators,
            worths,
            lists,
            unread: 0..0,
            operator: None,
            list,
            inherited: 0,
            own: None,
        })
    }

    /// Turns to a state. The cuts are those of its parent if an operator is given, and otherwise its own.
    pub fn start(&mut self, task: &Task, cuts: Cuts, operator: Option<OperatorId>) {
        self.lmcut.start(task);
        self.list.clear();
        (self.unread, self.operator, self.inherited) = (self.lists.places(cuts.0 as usize), operator, 0);
        self.own = Some(cuts).filter(|cuts| operator.is_none() && cuts.0 != 0);
    }

    pub fn run(&mut self, query: Query, budget: &mut Budget) -> Resumable<(Cost, Cuts)> {
        if !self.unread.is_empty() {
            self.lmcut.prices.reset(query.task, None, budget)?;
        }
        while let Some(place) = budget.next(&mut self.unread)? {
            let cut = self.lists.at(place..place + 1)[0];
            let (operators, worth) = (self.operators.row(cut as usize), self.worths[cut as usize]);
            budget.charge(operators.len() / 8);
            if self.operator.is_none_or(|operator| !operators.contains(&operator)) {
                operators.iter().for_each(|each| self.lmcut.prices.of[each.index()] -= worth);
                self.inherited = cost::add(self.inherited, worth);
                self.list.push(cut);
            }
        }
        if let Some(cuts) = self.own {
            return Ok((self.inherited, cuts));
        }
        Ok(match self.lmcut.run(query, budget)? {
            INFINITE => (INFINITE, Cuts::default()),
            rest => (cost::add(self.inherited, rest), self.keep(budget)?),
        })
    }

    /// What the cuts of the last estimate left of an operator's cost. Beyond STRIPS it is taken to be nothing.
    #[inline]
    pub fn left_of(&self, operator: OperatorId, task: &Task) -> Cost {
        if is_strips(task) { self.lmcut.prices.of[operator.index()] } else { 0 }
    }

    fn keep(&mut self, budget: &mut Budget) -> Resumable<Cuts> {
        let Some(Kept { operators, ends }) = &mut self.lmcut.kept else { return Ok(Cuts::default()) };
        budget.charge_words(operators.len() + self.list.len());
        let mut start = 0;
        for (end, worth) in ends.drain(..) {
            budget.reserve(1, 8)?;
            self.list.push(self.worths.len() as u32);
            self.worths.push(worth);
            self.operators.push(&operators[std::mem::replace(&mut start, end)..end], budget)?;
        }
        operators.clear();
        self.lists.push(&self.list, budget)?;
        if budget.is_too_much(self.lists.bytes() + self.operators.bytes()) {
            self.lmcut.kept = None;
        }
        Ok(Cuts(self.lists.len() as u32 - 1))
    }
}

fn is_strips(task: &Task) -> bool {
    task.features.is_empty()
}
