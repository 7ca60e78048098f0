//! How each SF-HRP plan came to its phase, for the diagram and the timeline. It never affects a run.

use planarium_sfhrp::{Behaviour, Event, Phase, SfhrPlanId};

use super::Turn;

/// By plan. None until it has started.
#[derive(Clone, Default)]
pub struct Passages(Vec<Option<Passage>>);

#[derive(Clone)]
pub struct Passage {
    /// Of the plan's last change of phase.
    pub tick: u32,
    /// The phases that it went through in that tick, from the one that it was in.
    pub trail: Vec<Phase>,
    /// The phase that it last left in order to switch out.
    pub switched_from: Phase,
}

impl Passages {
    pub fn of(&self, plan: SfhrPlanId) -> Option<&Passage> {
        self.0.get(plan.index())?.as_ref()
    }

    pub fn note(&mut self, event: Event, behaviour: &Behaviour, turn: &mut Turn) {
        let Event::PhaseChanged { plan, from, to, .. } = event else { return };
        turn.log.phases.push((turn.agent, behaviour[plan].label.name.clone(), to));
        self.0.resize(behaviour.sfhr_plans().len(), None);
        let tick = turn.now;
        let passage = self.0[plan.index()].get_or_insert_with(|| Passage {
            tick,
            trail: vec![from],
            switched_from: from,
        });
        if passage.tick != tick {
            (passage.tick, passage.trail) = (tick, vec![from]);
        }
        passage.trail.push(to);
        if to == Phase::SwitchOut && !matches!(from, Phase::SwitchIn | Phase::Emergency) {
            passage.switched_from = from;
        }
    }

    /// Follows plans by name through a hot edit. One that it removes has finished.
    pub fn carry_over(&mut self, old: &Behaviour, new: &Behaviour, turn: &mut Turn) {
        let passages = std::mem::replace(&mut self.0, vec![None; new.sfhr_plans().len()]);
        for (index, passage) in passages.into_iter().enumerate().filter(|(_, passage)| passage.is_some()) {
            let name = &old[SfhrPlanId::new(index)].label.name;
            match new.sfhr_plans().iter().find(|&&plan| new[plan].label.name == *name) {
                Some(plan) => self.0[plan.index()] = passage,
                None => turn.log.phases.push((turn.agent, name.clone(), Phase::Finish)),
            }
        }
    }
}
