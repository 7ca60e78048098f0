//! A changed behaviour takes over a running agent.
//!
//! Invariant: nothing is decided here. The agent's memory is translated, and the next decision acts
//! on whatever differs, so a behaviour that says the same changes nothing.

mod matching;
mod rules;

use std::sync::Arc;

use planarium_base::descriptor::Call;

use self::matching::Matching;
use super::memory::Caller;
use super::phases::Run;
use super::{Agent, Deciding, Mind};
use crate::{Activity, Behaviour, Command, EmergencyId, Exec, Inspector, LeafId, Origin, Phase, SfhrPlanId};

impl Agent {
    /// Goes on with another behaviour. Plans, rules and emergencies that kept their ids keep their
    /// state. Objects and classes must have the ids that they had; words need not.
    ///
    /// `facts` is asked for each of the new leaves, as if by [`Agent::set_condition`]. The events
    /// refer to the new behaviour, so there is none for a part that has gone.
    ///
    /// If the running command is no longer wanted, the next decision is `Start` or `Idle`. Until
    /// then, [`Agent::activity`] may be None while [`Agent::is_busy`] is true.
    pub fn take_over(
        &mut self,
        behaviour: Arc<Behaviour>,
        now: u32,
        mut facts: impl FnMut(&Call) -> bool,
        inspector: &mut impl Inspector,
    ) {
        let fresh = Self::new(behaviour, self.mind.random.clone());
        let old = std::mem::replace(self, fresh);
        let Self { behaviour, mind } = self;
        let matching = Matching::new(&old.behaviour, behaviour);
        matching.carry(&old.mind, mind, now);
        for (leaf, call) in behaviour.leaves() {
            mind.conditions.set(behaviour, leaf, facts(call));
        }

        let mut deciding = Deciding { behaviour, mind, objects: &(), inspector, narrated: Vec::new() };
        if let Some(&top) = old.mind.started.last()
            && let (Some(plan), run) = (matching.sfhr_plan(top), &old.mind.runs[top.index()])
            && run.phase == Phase::Emergency
            && matching.emergency(run.emergency).is_none()
        {
            deciding.end_emergency(plan);
            deciding.mind.has_news = true;
        } else if let Some(activity) = old.mind.activity {
            deciding.mind.activity = deciding.carry_activity(&matching, activity);
            deciding.mind.has_news |= deciding.mind.activity.is_none();
        }
        mind.tree.report(inspector);
    }
}

impl Matching<'_> {
    fn carry(&self, old: &Mind, new: &mut Mind, now: u32) {
        (new.entered_in, new.watches_objects) = (old.entered_in, old.watches_objects);
        (new.is_busy, new.retries) = (old.is_busy, old.retries);
        new.has_news = old.has_news || !self.changes_no_choice();
        let leaf = |old: LeafId| self.leaves.new_of(old.0).map(LeafId);
        new.conditions.inherit(self.new, &old.conditions, &leaf, &|old| self.condition(old));
        for id in (0..self.old.emergencies.len()).map(EmergencyId::new) {
            if let Some(emergency) = self.emergency(id) {
                new.due.set(emergency.index(), old.due.contains(id.index()));
            }
        }
        for id in (0..old.runs.len()).map(SfhrPlanId::new) {
            if let Some(plan) = self.sfhr_plan(id) {
                new.runs[plan.index()] = self.run(&old.runs[id.index()], id, plan);
                new.released.set(self.new[plan].rank as usize, old.runs[id.index()].released);
                self.carry_list(old, id, new, plan);
            }
        }
        new.ledger = super::belongings::inherit(&old.ledger, self.new, &|plan| self.sfhr_plan(plan));

        self.carry_rules(&old.tree, &mut new.tree, now);
        for &id in old.started.iter() {
            let Some(plan) = self.sfhr_plan(id) else { continue };
            let entry = self.new[plan].entry;
            new.started.push(plan);
            self.carry_call(&old.tree, &mut new.tree, Caller::SfhrPlan(plan), entry, true);
            if old.tree.is_paused() && old.started.last() == Some(&id) {
                new.tree.set_paused(self.new, entry, true);
            }
        }
    }

    fn run(&self, run: &Run, old: SfhrPlanId, new: SfhrPlanId) -> Run {
        let (old, new) = (&self.old[old], &self.new[new]);
        let mut carried = Run {
            cause: run.cause.and_then(|cause| self.cause(cause)),
            verdict: run.verdict.map(|verdict| self.verdict(verdict)),
            ..*run
        };
        if let Some(verdict) = run.verdict {
            let (before, after) = (old.termination(verdict.ending), new.termination(verdict.ending));
            carried.termination_step = self.place(before, run.termination_step, after);
        }
        carried.switch_step =
            match if run.phase == Phase::Emergency { run.before_emergency } else { run.phase } {
                Phase::SwitchOut => self.place(&old.switch_out, run.switch_step, &new.switch_out),
                _ => self.place(&old.switch_in, run.switch_step, &new.switch_in),
            };
        if run.phase == Phase::Emergency
            && let Some(emergency) = self.emergency(run.emergency)
        {
            let (before, after) = (&self.old[run.emergency].actions, &self.new[emergency].actions);
            carried.emergency = emergency;
            carried.emergency_step = self.place(before, run.emergency_step, after);
        }
        carried
    }

    /// A plan keeps its list if that is still written, in any place.
    fn carry_list(&self, old: &Mind, id: SfhrPlanId, new: &mut Mind, plan: SfhrPlanId) {
        let lists = &self.new[plan].lists;
        let Some(place) = new.runs[plan.index()].list.take() else { return };
        let Some(list) = self.old[id].lists.get(place as usize) else { return };
        let same = (0..).zip(lists).filter(|(_, other)| self.same_list(list, other));
        let Some((place, kept)) = same.min_by_key(|&(other, _)| place.abs_diff(other)) else { return };
        new.runs[plan.index()].list = Some(place);
        for (before, after) in list.needs.iter().zip(&kept.needs) {
            new.picks[after.index()] = old.picks[before.index()];
        }
    }
}

impl<I: Inspector> Deciding<'_, I> {
    /// The running command as the new behaviour writes it, if it still does.
    fn carry_activity(&self, matching: &Matching, activity: Activity) -> Option<Activity> {
        let plan = matching.sfhr_plan(activity.plan)?;
        let carried = match activity.origin {
            Origin::Initialization(_) => {
                let need = *self.needs(plan).get(self.run(plan).need as usize)?;
                let (origin, span) = (Origin::Initialization(need), self.behaviour[need].span);
                Activity { plan, origin, span, ..activity }
            }
            Origin::Cleanup => Activity { plan, span: self.behaviour[plan].cleanup?, ..activity },
            Origin::Rule(rule) => {
                let (rule, tree) = (matching.rule(rule)?, &self.mind.tree);
                let Exec::Actions(actions) = &self.behaviour[rule].exec else { return None };
                tree.plan(self.behaviour[rule].plan).running.filter(|&running| running == rule)?;
                self.perform(plan, actions[tree.rule(rule).step as usize], Origin::Rule(rule))
            }
            _ => self.next_in_sequence(plan)?,
        };
        match (activity.command, carried.command) {
            (Command::Perform(old), Command::Perform(new)) if !matching.same_action(old, new) => None,
            _ => Some(carried),
        }
    }
}
