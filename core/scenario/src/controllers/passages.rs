//! How each SF-HRP plan came to its phase, for the diagram and the timeline. It never affects a run.

use planarium_sfhrp::{Behaviour, Event, Phase};

use super::Turn;

/// By name, so that they outlast a hot edit.
#[derive(Clone, Default)]
pub struct Passages(Vec<Passage>);

#[derive(Clone)]
pub struct Passage {
    plan: String,
    /// Of the plan's last change of phase.
    pub tick: u32,
    /// The phases that it went through in that tick, from the one that it was in.
    pub trail: Vec<Phase>,
    /// The phase that it last left in order to switch out.
    pub switched_from: Phase,
}

impl Passages {
    pub fn of(&self, plan: &str) -> Option<&Passage> {
        self.0.iter().find(|passage| passage.plan == plan)
    }

    pub fn note(&mut self, event: Event, behaviour: &Behaviour, turn: &mut Turn) {
        let Event::PhaseChanged { plan, from, to, .. } = event else { return };
        let (plan, tick) = (&behaviour[plan].label.name, turn.now);
        turn.log.phases.push((turn.agent, plan.clone(), to));
        let index = self.0.iter().position(|passage| passage.plan == *plan).unwrap_or_else(|| {
            self.0.push(Passage { plan: plan.clone(), tick, trail: vec![from], switched_from: from });
            self.0.len() - 1
        });
        let passage = &mut self.0[index];
        if passage.tick != tick {
            (passage.tick, passage.trail) = (tick, vec![from]);
        }
        passage.trail.push(to);
        if to == Phase::SwitchOut && !matches!(from, Phase::SwitchIn | Phase::Emergency) {
            passage.switched_from = from;
        }
    }

    /// A plan that a hot edit removes has finished.
    pub fn forget_the_gone(&mut self, behaviour: &Behaviour, turn: &mut Turn) {
        self.0.retain(|passage| {
            let stays = behaviour.sfhr_plans().iter().any(|&plan| behaviour[plan].label.name == passage.plan);
            turn.log.phases.extend((!stays).then(|| (turn.agent, passage.plan.clone(), Phase::Finish)));
            stays
        });
    }
}
