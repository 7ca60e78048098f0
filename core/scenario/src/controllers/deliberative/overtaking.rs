//! Drops a search that the world has overtaken, as Černý and Gemrot's controllers do, and checks a late plan.
//!
//! Invariant: while its goal still applies, a search is not dropped until it has cost as much as all those lost
//! since the last plan. So each such loss at least doubles the sum, and however busy the world is, searches that
//! take n units lose fewer than 2n in this way before one of them ends.

use std::rc::Rc;

use planarium_validate::State;

use super::belief::Belief;
use super::engine::Found;
use super::execution::fault;
use super::job::Job;
use super::{Deliberative, Pursuit, Standing, Thinking};
use crate::controllers::Turn;
use crate::controllers::notes::{Cause, End, Note};
use crate::run::log::Report;

/// How much of a plan is of use when it arrives.
#[derive(Clone, Copy, Default)]
pub struct Arrival {
    /// Its first steps, if the agent has taken them meanwhile.
    pub taken: usize,
    pub is_makeshift: bool,
}

impl Deliberative {
    /// A clause that says why a running search is of no more use.
    pub(super) fn overtaken(&self, thinking: &Thinking, belief: &Belief, state: &State) -> Option<String> {
        let (mind, paid) = (&*self.mind, thinking.job.as_ref()?.paid());
        if *thinking.belief == *belief {
            return None;
        }
        match self.relevance(thinking.goal, state) {
            Standing::NotNow(_) => return Some("the goal applies no longer".into()),
            Standing::Achieved => return Some("the goal holds already".into()),
            _ if paid < self.lost => return None,
            _ => {}
        }
        // One that applied from the start was passed over, and must not break in whenever anything changes.
        let (applies, mut then) =
            (|goal, it: &State| matches!(self.relevance(goal, it), Standing::Open), None);
        let mut higher = (0..thinking.goal).filter(|&goal| applies(goal, state));
        if let Some(goal) =
            higher.find(|&it| !applies(it, then.get_or_insert_with(|| mind.state_in_turn(&thinking.belief))))
        {
            return Some(format!("the goal {} has come up, and ranks higher", mind.goals[goal].name));
        }
        let is = |belief: &Belief, index: usize, value: bool| (belief.readings[index] != 0.0) == value;
        let mut stakes = mind.stakes.iter();
        let &(index, value) =
            stakes.find(|&&(at, value)| is(&thinking.rest, at, value) && !is(belief, at, value))?;
        Some(format!("{} is no longer {value}", mind.print_cell(&mind.binding.changeable[index].0)))
    }

    /// Checks a plan that was made in an earlier state. The error is a clause that says why it is of no use.
    pub(super) fn receive(
        &self,
        thinking: &Thinking,
        plan: &Rc<Found>,
        state: &State,
    ) -> Result<Arrival, String> {
        let taken =
            plan.steps().iter().zip(&thinking.taken).take_while(|(step, taken)| step == taken).count();
        if taken == plan.steps().len() {
            return Err("its plan came after the steps had been taken".into());
        }
        let mut late = Pursuit::new(thinking, plan.clone(), taken);
        let Some(why) = fault(&self.mind, &late, state) else {
            return Ok(Arrival { taken, is_makeshift: false });
        };
        // In a world that spoils every plan before it arrives, going part of the way beats standing still.
        late.is_makeshift = self.lost > 0 && !self.has_steps_for(thinking.goal);
        if late.is_makeshift && fault(&self.mind, &late, state).is_none() {
            return Ok(Arrival { taken, is_makeshift: true });
        }
        Err(format!("its plan came too late, as {why}"))
    }

    pub(super) fn has_steps_for(&self, goal: usize) -> bool {
        self.pursuit.as_ref().is_some_and(|pursuit| pursuit.goal == goal && pursuit.step().is_some())
    }

    pub(super) fn drop_search(&mut self, thinking: Thinking, spent: u64, why: String, turn: &mut Turn) {
        thinking.job.inspect(Job::let_go);
        self.lost += spent;
        self.tally.dropped += 1;
        let (goal, why) = (&self.mind.goals[thinking.goal], Rc::<str>::from(why));
        let sentence = format!("At tick {} the search for {} was dropped: {why}.", turn.now, goal.name);
        turn.narrate(|narrator| narrator.tell(0, sentence.clone(), goal.name.span));
        let id = || Some(goal.name.text.clone());
        turn.report(|| Report {
            kind: "SEARCH_DROPPED",
            id: id(),
            action: None,
            text: Some(why.to_string()),
        });
        turn.note(Note::Ended(End::Dropped(why.clone()), spent));
        (self.setback, self.cause) = (Some(sentence.into()), Cause::SearchDropped(why));
    }
}
