//! One agent running a behaviour: the action selection mechanism of the thesis, section 2.4.
//!
//! Invariant: what the agent does depends only on its generator and on what the host has told it.
//!
//! Cost: a decision allocates nothing. While no condition changes and the command runs on, it
//! takes constant time, plus a question for each object that a plan would reacquire or waits for.

mod belongings;
mod conditions;
mod interruptions;
mod memory;
mod narration;
mod phases;
mod selection;
mod set;
mod stack;
mod take_over;
mod tree;
mod view;

use std::sync::Arc;

use planarium_base::descriptor::ObjectId;
use planarium_base::{ActionStatus, Random};

use self::{belongings::Gathered, conditions::Conditions, phases::Run, set::Set, stack::Stack, tree::Tree};
use crate::{Activity, Behaviour, Decision, Event, Guarded, Inspector, LeafId, Objects, SfhrPlanId, Step};

/// A clone is a checkpoint.
#[derive(Clone, Debug)]
pub struct Agent {
    behaviour: Arc<Behaviour>,
    mind: Mind,
}

#[derive(Clone, Debug)]
struct Mind {
    random: Random,
    conditions: Conditions,
    tree: Tree,
    runs: Box<[Run]>,
    /// The running plan, on top of the switched ones.
    started: Stack<SfhrPlanId>,
    /// The ranks of the released plans.
    released: Set,
    /// The emergencies whose conditions have become true, still are, and have not been answered.
    due: Set,
    /// For each need, the object that meets it.
    picks: Box<[ObjectId]>,
    ledger: Stack<Gathered>,
    /// The command that is running and is still wanted.
    activity: Option<Activity>,
    /// The host has a command, wanted or not.
    is_busy: bool,
    /// A condition has changed or a sticky rule has timed out since the last decision.
    has_news: bool,
    /// The next decision may differ even without news: a released plan has ended without acting, or
    /// a sticky rule has had its turn.
    retries: bool,
    /// The world's objects may be news.
    watches_objects: bool,
    /// The last round in which a phase changed.
    entered_in: u32,
}

/// A decision in progress.
struct Deciding<'a, I> {
    behaviour: &'a Behaviour,
    mind: &'a mut Mind,
    objects: &'a dyn Objects,
    inspector: &'a mut I,
    /// Stays empty unless the inspector narrates.
    narrated: Vec<SfhrPlanId>,
}

impl Agent {
    /// Every leaf starts false.
    pub fn new(behaviour: Arc<Behaviour>, random: Random) -> Self {
        let mind = Mind {
            random,
            conditions: Conditions::new(&behaviour),
            tree: Tree::new(&behaviour),
            runs: vec![Run::default(); behaviour.sfhr_plans.len()].into(),
            started: Stack::with_room(behaviour.sfhr_plans.len()),
            released: Set::with_room(behaviour.sfhr_plans.len()),
            due: Set::with_room(behaviour.emergencies.len()),
            picks: vec![ObjectId::default(); behaviour.needs.len()].into(),
            ledger: Stack::with_room(behaviour.gatherable),
            activity: None,
            is_busy: false,
            has_news: false,
            retries: false,
            watches_objects: false,
            entered_in: 0,
        };
        Self { behaviour, mind }
    }

    /// Tells the agent a fact. It notices all of them together, when it next decides.
    pub fn set_condition(&mut self, leaf: LeafId, value: bool) {
        self.mind.conditions.set(&self.behaviour, leaf, value);
    }

    /// Notices the changed conditions without deciding. A host that decides only now and then may
    /// call this on the other ticks, so that events and sticky rules keep exact time.
    pub fn notice(&mut self, now: u32, inspector: &mut impl Inspector) {
        self.mind.notice(&self.behaviour, now, inspector);
        self.mind.tree.report(inspector);
    }

    /// Chooses what to do at tick `now`. `status` is that of the command last started, and is
    /// ignored if the agent is idle.
    pub fn decide(
        &mut self,
        now: u32,
        status: ActionStatus,
        objects: &impl Objects,
        inspector: &mut impl Inspector,
    ) -> Decision {
        let Self { behaviour, mind } = self;
        mind.notice(behaviour, now, inspector);
        let decision = Deciding { behaviour, mind, objects, inspector, narrated: Vec::new() }.decide(status);
        inspector.step(Step::Decided(decision));
        decision
    }

    /// The reasoning that [`Agent::decide`] would follow. The agent stays as it is.
    pub fn explain(&self, now: u32, status: ActionStatus, objects: &impl Objects) -> Vec<Step> {
        let mut steps = Vec::new();
        let _ = self.clone().decide(now, status, objects, &mut steps);
        steps
    }
}

impl Mind {
    fn notice(&mut self, behaviour: &Behaviour, now: u32, inspector: &mut impl Inspector) {
        self.conditions.notice(behaviour, |condition, holds| {
            self.has_news = true;
            inspector.event(match holds {
                true => Event::ConditionActivated(condition),
                false => Event::ConditionDeactivated(condition),
            });
            match behaviour[condition].guards {
                Guarded::Rule(rule) => self.tree.set_releaser(behaviour, rule, holds, now),
                Guarded::Emergency(emergency) => self.due.set(emergency.index(), holds),
                Guarded::SfhrPlan(plan) => {
                    let run = &mut self.runs[plan.index()];
                    (run.released, run.lacks_objects) = (holds, false);
                    self.released.set(behaviour[plan].rank as usize, holds);
                }
            }
        });
        // After the releasers, as a rule that is released on the tick of its timeout stays a candidate.
        self.has_news |= self.tree.may_time_out(now) && self.tree.time_out(behaviour, now);
    }
}

impl<I: Inspector> Deciding<'_, I> {
    #[inline]
    fn decide(&mut self, status: ActionStatus) -> Decision {
        let stands = !self.mind.has_news
            && !self.mind.retries
            && self.mind.activity.is_none_or(|activity| {
                status == ActionStatus::Running
                    && !(self.mind.watches_objects && self.objects_are_news(activity.plan))
            });
        if !stands {
            return self.think(status);
        }
        if I::NARRATES {
            self.recount();
        }
        if self.mind.activity.is_some() { Decision::CarryOn } else { Decision::Idle }
    }

    fn think(&mut self, status: ActionStatus) -> Decision {
        (self.mind.has_news, self.mind.retries) = (false, false);
        // Round 0 is that of every mark not yet made.
        self.mind.tree.round = self.mind.tree.round.checked_add(1).unwrap_or(1);
        if let Some(activity) = self.mind.activity.take_if(|_| status != ActionStatus::Running) {
            self.command_ended(activity, status);
        }
        let wanted = self.next_activity();
        self.mind.tree.report(self.inspector);
        let first_released = self.mind.released.first(0, self.mind.runs.len());
        self.mind.retries |= wanted.is_none() && first_released.is_some();
        self.mind.watches_objects = wanted.is_some_and(|activity| {
            let plan = &self.behaviour[activity.plan];
            plan.reacquire || first_released.is_some_and(|rank| rank < plan.rank as usize)
        });
        self.mind.is_busy = wanted.is_some();
        let running = std::mem::replace(&mut self.mind.activity, wanted);
        match wanted {
            None => Decision::Idle,
            Some(_) if wanted == running => Decision::CarryOn,
            Some(activity) => {
                self.inspector.event(Event::ActionSelected(activity));
                Decision::Start(activity.command)
            }
        }
    }
}
