//! Goals that are in each other's way, found by short searches for some of them.

use crate::search::{Algorithm, Heuristic, Search, Strategy};
use crate::task::{Goal, State, Task};
use planarium_base::{Outcome, Progress};
use planarium_pddl::model::{Condition, Step};
use std::sync::Arc;

/// Work units: for one search, and for all the searches of one question.
const SEARCH: u64 = 200_000;
const QUESTION: u64 = 1_500_000;

/// Parts of the goal that never hold together.
#[derive(Clone, Debug)]
pub struct Conflict<'a> {
    pub parts: Vec<&'a Condition>,
    /// Whether it is proved that, without any one of them, the others can be reached.
    pub is_minimal: bool,
}

/// A state that meets many parts of the goal, though perhaps not the most.
#[derive(Clone, Debug)]
pub struct Closest<'a> {
    pub steps: Vec<Step>,
    /// These hold after the steps. So may others.
    pub met: Vec<&'a Condition>,
}

type Part<'a> = (&'a Condition, Goal);

struct Prober<'a> {
    task: &'a Arc<Task>,
    start: &'a State,
    keep_going: &'a mut dyn FnMut() -> bool,
    spent: u64,
}

impl Prober<'_> {
    fn has_room(&mut self) -> bool {
        self.spent < QUESTION && (self.keep_going)()
    }

    /// `None` if undecided. Otherwise the plan, if there is one.
    fn reach(&mut self, parts: &[&Part]) -> Option<Option<Vec<Step>>> {
        let mut literals: Vec<_> = parts.iter().flat_map(|part| &part.1.literals).copied().collect();
        literals.sort_unstable();
        literals.dedup();
        let (size, strategy) = (literals.len() as u64, Strategy::new(Algorithm::Greedy, Heuristic::Ff));
        let mut search = Search::new(self.task.clone(), self.start.clone(), Goal { literals }, strategy);
        let progress = search.step(SEARCH, &mut ());
        self.spent += size + search.statistics().spent;
        match progress {
            Progress::Done(Outcome::Solved(plan)) => Some(Some(plan.steps)),
            Progress::Done(Outcome::Unsolvable) => Some(None),
            _ => None,
        }
    }
}

/// Drops each part in turn, if the rest is proved to have no plan either.
pub(super) fn conflict<'a>(
    task: &Arc<Task>,
    start: &State,
    parts: &[Part<'a>],
    keep_going: &mut dyn FnMut() -> bool,
) -> Conflict<'a> {
    let mut prober = Prober { task, start, keep_going, spent: 0 };
    let (mut kept, mut is_minimal): (Vec<_>, _) = (parts.iter().collect(), true);
    for index in (0..parts.len()).rev() {
        if !prober.has_room() {
            is_minimal = false;
            break;
        }
        let part = kept.remove(index);
        let answer = prober.reach(&kept);
        is_minimal &= answer.is_some();
        if answer != Some(None) {
            kept.insert(index, part);
        }
    }
    Conflict { parts: kept.iter().map(|part| part.0).collect(), is_minimal }
}

/// Adds each part in turn to those that hold at the start, if a plan is found for them all.
pub(super) fn closest<'a>(
    task: &Arc<Task>,
    start: &State,
    parts: &[Part<'a>],
    keep_going: &mut dyn FnMut() -> bool,
) -> Option<Closest<'a>> {
    let mut prober = Prober { task, start, keep_going, spent: 0 };
    let (mut met, open): (Vec<_>, Vec<_>) = parts.iter().partition(|part| part.1.holds_in(start));
    let mut steps = None;
    for part in open {
        if !prober.has_room() {
            break;
        }
        met.push(part);
        match prober.reach(&met).flatten() {
            None => met.truncate(met.len() - 1),
            found => steps = found,
        }
    }
    Some(Closest { steps: steps?, met: met.iter().map(|part| part.0).collect() })
}
