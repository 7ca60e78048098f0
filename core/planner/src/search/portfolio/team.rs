//! Gives the next turn to the member that has worked least. A turn ends between two expansions.
//!
//! Each search has its own nodes. A complete one that runs out of them answers for all.

use super::Prepared;
use crate::budget::{Budget, Resumable};
use crate::pruning::{Findings, Pairs};
use crate::search::lazy::Lazy;
use crate::search::lazy_astar::LazyAStar;
use crate::search::observer::{NodeId, Observer, Remark, Role, tell};
use crate::search::space::Space;
use crate::search::turn::{Incumbent, Terms, Verdict};
use crate::search::width::Width;

pub(in crate::search) enum News {
    /// With the goal node. The member has left the team, as has one that has pruned.
    Found(Role, Box<Space>, NodeId),
    Exhausted,
    Pruned(Findings),
    TimeIsUp,
}

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::search) struct Counts {
    pub expanded: u64,
    pub generated: u64,
    pub states: u64,
}

#[derive(Clone, Debug)]
enum Method {
    /// Nothing is allocated before a member's first turn. `None` is for h².
    Waiting(Option<Role>),
    Lazy(Box<Lazy>),
    Width(Box<Width>),
    Cheapest(Box<LazyAStar>),
    Pairs(Box<Pairs>),
}

#[derive(Clone, Debug)]
struct Member {
    /// With its number. `None` for h².
    search: Option<(u32, Role)>,
    method: Method,
    space: Option<Space>,
    worked: u64,
    bytes: u64,
}

/// The member whose turn it is, and the budget's work and memory when that began.
#[derive(Clone, Copy, Debug)]
struct Turn {
    member: usize,
    spent: u64,
    held: u64,
}

#[derive(Clone, Debug, Default)]
pub(in crate::search) struct Team {
    members: Vec<Member>,
    pub units_a_turn: u64,
    /// No turn goes on once the budget has spent this much.
    pub deadline: Option<u64>,
    turn: Option<Turn>,
    /// How many searches there have been, and the one that the observer last heard of.
    enlisted: u32,
    watched: u32,
    /// Of the members that were dismissed.
    past: Counts,
    /// The memory of the search that last found a plan.
    winnings: u64,
    /// The plan to beat, if there is one.
    pub incumbent: Option<Incumbent>,
}

impl Team {
    pub fn new(units_a_turn: u64) -> Self {
        Self { units_a_turn: units_a_turn.max(1), ..Self::default() }
    }

    /// It starts this many turns behind the member that has worked least.
    pub fn enlist(&mut self, role: Role, delay: u64) {
        self.add(Some((self.enlisted, role)), delay);
        self.enlisted += 1;
    }

    pub fn enlist_pruning(&mut self, delay: u64) {
        self.add(None, delay);
    }

    fn add(&mut self, search: Option<(u32, Role)>, delay: u64) {
        let least = self.members.iter().map(|member| member.worked).min().unwrap_or(0);
        let worked = delay.saturating_mul(self.units_a_turn).saturating_add(least);
        let method = Method::Waiting(search.map(|(_, role)| role));
        self.members.push(Member { search, method, space: None, worked, bytes: 0 });
    }

    /// Between turns.
    pub fn dismiss(&mut self, budget: &mut Budget) {
        for member in std::mem::take(&mut self.members) {
            self.release(member, budget);
        }
    }

    fn release(&mut self, member: Member, budget: &mut Budget) {
        budget.release(member.bytes);
        member.space.inspect(|space| self.count(space));
    }

    /// Takes back the space in which a plan was found.
    pub fn retire(&mut self, space: &Space, budget: &mut Budget) {
        budget.release(std::mem::take(&mut self.winnings));
        self.count(space);
    }

    fn count(&mut self, space: &Space) {
        self.past.expanded += space.expanded;
        self.past.generated += space.generated;
        self.past.states += space.state_count() as u64;
    }

    pub fn counts(&self) -> Counts {
        self.members.iter().flat_map(|member| &member.space).fold(self.past, |all, space| Counts {
            expanded: all.expanded + space.expanded,
            generated: all.generated + space.generated,
            states: all.states + space.state_count() as u64,
        })
    }

    pub fn run(
        &mut self,
        prepared: &Prepared,
        budget: &mut Budget,
        observer: &mut dyn Observer,
    ) -> Resumable<News> {
        loop {
            let turn = match self.turn {
                Some(turn) => turn,
                None if self.deadline.is_some_and(|end| budget.meter.spent() >= end) => {
                    return Ok(News::TimeIsUp);
                }
                None => self.begin_turn(budget, observer)?,
            };
            let member = &mut self.members[turn.member];
            let verdict = member.work(
                prepared,
                Terms {
                    until: turn
                        .spent
                        .saturating_add(self.units_a_turn)
                        .min(self.deadline.unwrap_or(u64::MAX)),
                    incumbent: self.incumbent,
                },
                budget,
                observer,
            )?;
            member.worked += budget.meter.spent() - turn.spent;
            member.bytes += budget.held() - turn.held;
            self.turn = None;
            let is_wasteful = matches!(member.method, Method::Width(_)) && budget.is_too_much(member.bytes);
            match verdict {
                Work::Search(Verdict::Resting) if !is_wasteful => {}
                Work::Search(Verdict::Resting | Verdict::Stuck) => {
                    let member = self.members.remove(turn.member);
                    self.release(member, budget);
                }
                Work::Search(Verdict::Exhausted) => return Ok(News::Exhausted),
                Work::Search(Verdict::Found(goal)) => {
                    let member = self.members.remove(turn.member);
                    self.winnings = member.bytes;
                    let ((_, role), space) = member.search.zip(member.space).expect("it has searched");
                    return Ok(News::Found(role, space.into(), goal));
                }
                Work::Pruning(findings) => {
                    self.members.remove(turn.member);
                    if let Some(findings) = findings {
                        return Ok(News::Pruned(findings));
                    }
                }
            }
        }
    }

    fn begin_turn(&mut self, budget: &mut Budget, observer: &mut dyn Observer) -> Resumable<Turn> {
        budget.begin_piece()?;
        let least = (0..self.members.len()).min_by_key(|&member| self.members[member].worked);
        let member = least.expect("a search stays until the team has answered");
        if let Some((number, role)) = self.members[member].search.filter(|search| search.0 != self.watched) {
            self.watched = number;
            tell(observer, || Remark::Turn(number, role));
        }
        Ok(*self.turn.insert(Turn { member, spent: budget.meter.spent(), held: budget.held() }))
    }
}

enum Work {
    Search(Verdict),
    /// `None` if h² does not take the task.
    Pruning(Option<Findings>),
}

impl Member {
    fn work(
        &mut self,
        prepared: &Prepared,
        terms: Terms,
        budget: &mut Budget,
        observer: &mut dyn Observer,
    ) -> Resumable<Work> {
        let (space, start) =
            (self.space.get_or_insert_with(|| prepared.start.clone()), prepared.start.query());
        loop {
            self.method = match &mut self.method {
                Method::Waiting(None) => match Pairs::new(start, budget)? {
                    Some(pairs) => Method::Pairs(pairs.into()),
                    None => return Ok(Work::Pruning(None)),
                },
                Method::Waiting(Some(Role::Width)) => {
                    let graph = prepared.graph.clone().expect("it is enlisted only with one");
                    Method::Width(Width::new(graph, start, budget)?.into())
                }
                Method::Width(search) => return search.run(space, terms, budget, observer).map(Work::Search),
                Method::Waiting(Some(Role::Cheapest)) => {
                    Method::Cheapest(LazyAStar::new(start, budget)?.into())
                }
                &mut Method::Waiting(Some(role)) => {
                    Method::Lazy(Lazy::in_role(role, prepared, budget)?.into())
                }
                Method::Lazy(search) => return search.run(space, terms, budget, observer).map(Work::Search),
                Method::Cheapest(search) => {
                    return search.run(space, terms, budget, observer).map(Work::Search);
                }
                Method::Pairs(pairs) => {
                    let findings = pairs.run(start, terms.until, budget)?;
                    return Ok(
                        findings.map_or(Work::Search(Verdict::Resting), |all| Work::Pruning(Some(all)))
                    );
                }
            };
        }
    }
}
