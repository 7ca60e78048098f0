//! What a team's searches have come to, so that no state is searched twice: not after going back in time,
//! and not in the plot explorer's other seeds.
//!
//! Invariant: it holds only searches that ended in the tick that began them. Another from that state would
//! end in its first tick too, and alike, so recalling changes no run.

use std::cell::OnceCell;
use std::rc::Rc;

use planarium_pddl::model::{ObjectId, Problem};
use rustc_hash::FxHashMap;

use crate::controllers::deliberative::Refusal;
use crate::controllers::deliberative::engine::Found;
use crate::controllers::executor::Failure;
use crate::controllers::executor::classical::Classical;
use crate::problem::pddl::Situation;

/// Of all its keys together, which comes to some thousands of the treasure scene's states.
const MOST_WORDS: usize = 1 << 19;

pub type Conclusion = Result<Rc<Found>, Rc<Impasse>>;

/// A search that gave no plan.
pub struct Impasse {
    pub failure: Failure,
    /// Where it started.
    view: Situation,
    explained: OnceCell<Option<Failure>>,
}

impl Impasse {
    pub fn new(failure: Failure, view: Situation) -> Rc<Self> {
        Rc::new(Self { failure, view, explained: OnceCell::new() })
    }

    /// Worked out when they are first read, since most never are.
    pub fn reasons(&self, planner: &Classical) -> impl Iterator<Item = &String> {
        let explain =
            || (self.failure.refusal == Refusal::NoPlan).then(|| planner.explain_anew(&self.view))?;
        self.explained.get_or_init(explain).as_ref().unwrap_or(&self.failure).reasons.iter().map(|it| &it.0)
    }
}

#[derive(Default)]
pub struct Recall {
    known: FxHashMap<Vec<u32>, Conclusion>,
    words: usize,
}

impl Recall {
    /// Which planner, and the initial state in its order, since that settles ties in a search.
    pub fn key(planner: usize, problem: &Problem) -> Vec<u32> {
        let mut key = vec![planner as u32, problem.facts.len() as u32];
        let id = |object: &ObjectId| object.0;
        for fact in &problem.facts {
            key.push(fact.predicate.0);
            key.extend(fact.arguments.iter().map(id));
        }
        for (fluent, value) in &problem.numbers {
            key.extend([fluent.function.0, value.to_bits() as u32, (value.to_bits() >> 32) as u32]);
            key.extend(fluent.arguments.iter().map(id));
        }
        key
    }

    pub fn get(&self, key: &[u32]) -> Option<Conclusion> {
        self.known.get(key).cloned()
    }

    pub fn keep(&mut self, key: Vec<u32>, conclusion: Conclusion) {
        if self.words + key.len() > MOST_WORDS {
            *self = Self::default();
        }
        self.words += key.len();
        self.known.insert(key, conclusion);
    }
}
