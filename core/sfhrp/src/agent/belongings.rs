//! Initialization and cleanup: gathering the objects that a plan needs, and putting them away
//! (thesis, sections 1.2.1 and 1.2.4).
//!
//! Invariant: execution begins with every object of one list held. The ledger has each gathered
//! object once, oldest first.
//!
//! Cost: a question to the world for each object of the lists tried, and of the ledger.

use planarium_base::ActionStatus;
use planarium_base::descriptor::ObjectId;

use super::Deciding;
use super::stack::Stack;
use crate::{
    Activity, Behaviour, Cause, Command, Inspector, NeedId, Origin, Phase, SfhrPlanId, Step, Verdict, Wanted,
};

/// A line of the ledger.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Gathered {
    object: ObjectId,
    /// None if a plan has left it behind, for the next cleanup.
    by: Option<SfhrPlanId>,
}

/// The ledger for a changed behaviour. A plan that has gone leaves its objects behind.
pub(super) fn inherit(
    old: &[Gathered],
    behaviour: &Behaviour,
    plan: &dyn Fn(SfhrPlanId) -> Option<SfhrPlanId>,
) -> Stack<Gathered> {
    let mut ledger = Stack::with_room(behaviour.gatherable + old.len());
    old.iter().for_each(|line| ledger.push(Gathered { by: line.by.and_then(plan), ..*line }));
    ledger
}

impl<'a, I: Inspector> Deciding<'a, I> {
    /// Returns what to gather, or else moves the plan to its next phase.
    pub(super) fn initialize(&mut self, plan: SfhrPlanId) -> Option<Activity> {
        if let Some(gathering) = self.mind.activity {
            return Some(gathering);
        }
        let lists = self.behaviour[plan].lists.len() as u32;
        if self.run(plan).list.is_none() {
            self.choose_list(plan, 0);
        }
        while let Some(list) = self.run(plan).list.filter(|&list| list < lists) {
            match self.next_to_gather(plan) {
                Ok(Some(activity)) => return Some(activity),
                Ok(None) => break,
                Err(need) => {
                    self.inspector.step(Step::Unobtainable(need));
                    self.choose_list(plan, list + 1);
                }
            }
        }
        if lists > 0 && self.run(plan).list == Some(lists) {
            self.run_mut(plan).lacks_objects = true;
            self.terminate(plan, Verdict::FAILURE, Cause::NoList);
        } else {
            self.enter(plan, Phase::Execution, Cause::Completed(Phase::Initialization));
        }
        None
    }

    /// Takes the first list from here on that looks as if it can be completed, or goes past the last.
    fn choose_list(&mut self, plan: SfhrPlanId, mut list: u32) {
        while let Some(written) = self.behaviour[plan].lists.get(list as usize) {
            let Some(&need) = written.needs.iter().find(|&&need| !self.pick(&written.needs, need)) else {
                self.inspector.step(Step::ListChosen { plan, list });
                break;
            };
            self.inspector.step(Step::Unobtainable(need));
            list += 1;
        }
        let run = self.run_mut(plan);
        (run.list, run.need) = (Some(list), 0);
    }

    /// For a plan that has not started.
    pub(super) fn has_list_in_reach(&mut self, plan: SfhrPlanId, narrates: bool) -> bool {
        for list in &self.behaviour[plan].lists {
            match list.needs.iter().find(|&&need| !self.pick(&list.needs, need)) {
                Some(&need) if narrates => self.inspector.step(Step::Unobtainable(need)),
                Some(_) => {}
                None => return true,
            }
        }
        false
    }

    /// Settles which object meets a need, once the list's earlier needs are. Returns whether any does.
    fn pick(&mut self, list: &[NeedId], need: NeedId) -> bool {
        let is_taken = |object| {
            list.iter().any(|&other| match self.behaviour[other].wanted {
                Wanted::Object(named) => named == object,
                Wanted::Class(_) => other < need && self.mind.picks[other.index()] == object,
            })
        };
        let object = match self.behaviour[need].wanted {
            Wanted::Object(object) => {
                Some(object).filter(|&it| self.objects.holds(it) || self.objects.can_get(it))
            }
            Wanted::Class(class) => self.objects.best_of_rest(class, &is_taken),
        };
        object.map(|object| self.mind.picks[need.index()] = object).is_some()
    }

    /// The error is the need at which the chosen list has turned out to be impossible.
    fn next_to_gather(&mut self, plan: SfhrPlanId) -> Result<Option<Activity>, NeedId> {
        let needs = self.needs(plan);
        while let Some(&need) = needs.get(self.run(plan).need as usize) {
            if !self.pick(needs, need) {
                return Err(need);
            }
            let object = self.mind.picks[need.index()];
            if !self.objects.holds(object) {
                self.enter_in_ledger(object, plan);
                let (origin, span) = (Origin::Initialization(need), self.behaviour[need].span);
                return Ok(Some(Activity { command: Command::Gather(object), plan, origin, span }));
            }
            self.inspector.step(Step::AlreadyHeld { need, object });
            self.run_mut(plan).need += 1;
        }
        self.unmet_need(plan).map_or(Ok(None), Err)
    }

    /// Before the object is held, as the plan may be gone by the time that the world says so.
    fn enter_in_ledger(&mut self, object: ObjectId, plan: SfhrPlanId) {
        let ledger = &mut self.mind.ledger;
        // A switched plan that gathered it first still answers for it.
        let by = ledger.iter().find(|line| line.object == object).and_then(|line| line.by).or(Some(plan));
        ledger.retain(|line| line.object != object);
        if !ledger.is_full() {
            ledger.push(Gathered { object, by });
        }
    }

    pub(super) fn gathering_ended(&mut self, plan: SfhrPlanId, need: NeedId, status: ActionStatus) {
        if status == ActionStatus::Done {
            self.run_mut(plan).need += 1;
        } else if let Some(list) = self.run(plan).list {
            self.inspector.step(Step::Unobtainable(need));
            self.choose_list(plan, list + 1);
        }
    }

    /// Of the chosen list.
    pub(super) fn needs(&self, plan: SfhrPlanId) -> &'a [NeedId] {
        let list = self.run(plan).list.and_then(|list| self.behaviour[plan].lists.get(list as usize));
        list.map_or(&[], |list| &list.needs)
    }

    fn unmet_need(&self, plan: SfhrPlanId) -> Option<NeedId> {
        self.needs(plan).iter().copied().find(|need| !self.objects.holds(self.mind.picks[need.index()]))
    }

    /// Why the plan must go back for an object, if it must.
    pub(super) fn must_reacquire(&self, plan: SfhrPlanId) -> Option<Cause> {
        let (written, run) = (&self.behaviour[plan], self.run(plan));
        if !written.reacquire || run.phase != Phase::Execution {
            return None;
        }
        if run.list.is_none() && !written.lists.is_empty() {
            // An edit has taken away the list that it gathered.
            return Some(Cause::Released);
        }
        self.unmet_need(plan).map(|need| Cause::ObjectLost(self.mind.picks[need.index()]))
    }

    pub(super) fn next_to_put_away(&self, plan: SfhrPlanId) -> Option<Activity> {
        // The agent may let go of an object before it has finished putting it away.
        if self.mind.activity.is_some() {
            return self.mind.activity;
        }
        let switched = self.mind.started.iter().filter(|&&other| other != plan);
        let needed = switched.flat_map(|&other| self.needs(other)).map(|need| self.mind.picks[need.index()]);
        let line = self.mind.ledger.iter().rfind(|line| {
            line.by.is_none_or(|by| by == plan)
                && self.objects.holds(line.object)
                && needed.clone().all(|object| object != line.object)
        })?;
        let span = self.behaviour[plan].cleanup?;
        Some(Activity { command: Command::PutAway(line.object), plan, origin: Origin::Cleanup, span })
    }

    /// An object that could not be put away is not tried again.
    pub(super) fn putting_away_ended(&mut self, command: Command) {
        self.mind.ledger.retain(|line| Command::PutAway(line.object) != command);
    }

    /// A finishing plan leaves what it gathered to the next cleanup, unless it has run to its end
    /// without one: then it means to keep it.
    pub(super) fn settle_objects(&mut self, plan: SfhrPlanId, cause: Cause) {
        let keeps = cause == Cause::Completed(Phase::Termination);
        self.mind.ledger.retain(|line| {
            let was_own = line.by.take_if(|by| *by == plan).is_some();
            line.by.is_some() || (self.objects.holds(line.object) && !(was_own && keeps))
        });
    }
}
