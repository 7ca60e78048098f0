//! After a first plan, looks for cheaper ones until it has proved that none is left.
//!
//! Weighted A* starts afresh after each plan with a lower weight, which finds the improvements. Lazy A* takes turns
//! with it, which finds the proof. Neither follows a path that costs as much as the best plan.
//!
//! The portfolio polishes its plan in the same way, but with weighted A* alone, and only for a moment.
//!
//! Source: Richter, Thayer and Ruml, "The joy of forgetting: faster anytime search via restarting" (2010).

use super::Plan;
use super::observer::{NodeId, Observer, Role};
use super::portfolio::{News, Portfolio, Prepared, Team};
use super::space::Space;
use super::turn::Incumbent;
use crate::budget::{Budget, Resumable};

/// In hundredths. The last is kept.
const WEIGHTS: [u32; 5] = [500, 300, 200, 150, 100];

/// Polishing begins at this place among them.
const POLISHING_WEIGHT: usize = 2;

/// It has this many times the work so far, up to a turn, and then this share of that work.
const POLISHING_FACTOR: u64 = 4;
const POLISHING_SHARE: u64 = 8;

/// A plan that was cheaper than all before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Improvement {
    pub cost: f64,
    /// The work units until it was found.
    pub spent: u64,
}

#[derive(Clone, Debug)]
pub(super) struct Anytime {
    prepared: Prepared,
    pub team: Team,
    pub best: Option<Plan>,
    pub improvements: Vec<Improvement>,
    /// Whether the latest plan is known to be a cheapest one.
    pub is_proved: bool,
    /// The place of the next weight.
    weight: usize,
}

impl Anytime {
    /// Takes over from the portfolio that found the first plan.
    #[inline(never)]
    pub fn after(portfolio: &mut Portfolio, only_polishes: bool, budget: &mut Budget) -> Option<Self> {
        let (prepared, mut team) = (portfolio.prepared()?.clone(), std::mem::take(&mut portfolio.team));
        team.dismiss(budget);
        if only_polishes {
            let spent = budget.meter.spent();
            team.deadline =
                Some(spent + team.units_a_turn.min(POLISHING_FACTOR * spent) + spent / POLISHING_SHARE);
        } else {
            team.enlist(Role::Cheapest, 0);
        }
        let weight = if only_polishes { POLISHING_WEIGHT } else { 0 };
        Some(Self { prepared, team, best: None, improvements: Vec::new(), is_proved: false, weight })
    }

    /// Takes a plan that beats the best, with its goal node, and leaves the space empty.
    #[inline(never)]
    pub fn record(&mut self, plan: Plan, goal: NodeId, space: &mut Space, budget: &mut Budget) {
        self.team.incumbent = Some(Incumbent { cost: space.path(goal).g, length: plan.steps.len() as u64 });
        self.team.retire(&std::mem::replace(space, self.prepared.start.clone()), budget);
        self.team.enlist(Role::Weighted(WEIGHTS[self.weight]), 0);
        self.weight = (self.weight + 1).min(WEIGHTS.len() - 1);
        self.improvements.push(Improvement { cost: plan.cost, spent: budget.meter.spent() });
        self.best = Some(plan);
    }

    /// The space and the goal node of a cheaper plan, or `None` if there is none or polishing is over.
    #[inline(never)]
    pub fn run(
        &mut self,
        budget: &mut Budget,
        observer: &mut dyn Observer,
    ) -> Resumable<Option<(Space, NodeId)>> {
        self.is_proved |= self.team.incumbent.is_some_and(|best| best.cost == 0);
        if self.is_proved {
            return Ok(None);
        }
        Ok(match self.team.run(&self.prepared, budget, observer)? {
            News::Found(role, space, goal) => {
                self.is_proved = role == Role::Cheapest;
                Some((*space, goal))
            }
            news => {
                self.is_proved = matches!(news, News::Exhausted);
                None
            }
        })
    }
}
