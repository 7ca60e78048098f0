//! Searches that take turns on one task, until one of them answers.
//!
//! No search is best on every task, and each tends to finish soon or never, so a share of the time for each beats
//! all of it for one. Turns are counted in work units, which makes the result the same on every machine. The first
//! search has a head start, and small tasks see no other.
//!
//! h² takes turns too, since it can take longer than the search that it would help. If it rules out enough, the
//! searches start again on what is left.
//!
//! Source: Helmert, Röger and Karpas, "Fast Downward Stone Soup" (2011), for portfolios.

mod preparation;
mod team;

pub(super) use preparation::Prepared;
pub(super) use team::{Counts, News, Team};

use super::observer::{NodeId, Observer, Remark, Role, tell};
use super::space::Space;
use crate::budget::{Budget, Resumable};
use crate::pruning::Findings;
use preparation::Preparation;

/// In turns.
const HEAD_START: u64 = 4;

/// Without dead ends, starting again pays only if one operator in this many has gone.
const WORTH_A_RESTART: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Aim {
    AnyPlan,
    CheapestPlan,
}

#[derive(Clone, Debug)]
enum Stage {
    Preparing(Box<Preparation>),
    Racing(Box<Prepared>),
}

#[derive(Clone, Debug)]
pub(super) struct Portfolio {
    aim: Aim,
    stage: Stage,
    pub team: Team,
}

impl Portfolio {
    /// The space has not been searched.
    #[inline(never)]
    pub fn new(aim: Aim, turn: u64, space: &Space, budget: &mut Budget) -> Resumable<Self> {
        let findings = Findings::none(&space.task, budget)?;
        let preparation = Preparation::new(aim, findings, space.clone(), budget)?;
        Ok(Self { aim, stage: Stage::Preparing(preparation.into()), team: Team::new(turn) })
    }

    /// `None` until the searches have begun.
    pub fn prepared(&self) -> Option<&Prepared> {
        if let Stage::Racing(prepared) = &self.stage { Some(prepared) } else { None }
    }

    /// The space of the search that found a plan, and its goal node. `None` if there is no plan.
    #[inline(never)]
    pub fn run(
        &mut self,
        budget: &mut Budget,
        observer: &mut dyn Observer,
    ) -> Resumable<Option<(Space, NodeId)>> {
        loop {
            let prepared = match &mut self.stage {
                Stage::Preparing(preparation) => {
                    let prepared = preparation.run(budget)?;
                    self.enlist(&prepared);
                    self.stage = Stage::Racing(prepared.into());
                    continue;
                }
                Stage::Racing(prepared) => prepared,
            };
            match self.team.run(prepared, budget, observer)? {
                News::Found(_, space, goal) => return Ok(Some((*space, goal))),
                News::Exhausted => return Ok(None),
                News::TimeIsUp => unreachable!("it has no deadline"),
                News::Pruned(findings) => {
                    let before = prepared.start.task.useful_count();
                    let gone = before - findings.is_useful.iter().filter(|&&is_useful| is_useful).count();
                    let helps_guess = self.aim == Aim::AnyPlan && findings.orders_goals();
                    if helps_guess || findings.has_dead_ends || gone * WORTH_A_RESTART >= before {
                        tell(observer, || Remark::Restart(gone as u32));
                        self.team.dismiss(budget);
                        let preparation =
                            Preparation::new(self.aim, findings, prepared.start.clone(), budget)?;
                        self.stage = Stage::Preparing(preparation.into());
                    }
                }
            }
        }
    }

    fn enlist(&mut self, Prepared { start, graph, .. }: &Prepared) {
        if self.aim == Aim::CheapestPlan {
            self.team.enlist(Role::Cheapest, 0);
        } else {
            self.team.enlist(Role::Greedy, 0);
        }
        if graph.is_some() {
            self.team.enlist(Role::Lookahead, HEAD_START);
            self.team.enlist(Role::Width, HEAD_START);
        }
        if start.task.findings.as_ref().is_none_or(|findings| findings.pairs.is_none()) {
            self.team.enlist_pruning(HEAD_START);
        }
    }
}
