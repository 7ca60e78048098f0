//! Enters an agent's events in a ledger.

use std::sync::Arc;

use planarium_sfhrp::{Agent, Behaviour, ConditionId, Decision, Event, Guarded, Phase, RuleState};

use super::ledger::{Kind, Ledger};
use crate::controllers::reactive::{Heard, Reactive};
use crate::inspection::Subject;

#[derive(Default)]
pub struct Recorder {
    pub ledger: Ledger,
    /// The one whose ids index the rows below.
    behaviour: Option<Arc<Behaviour>>,
    /// By plan, then by phase.
    phases: Vec<[usize; Phase::ALL.len()]>,
    rules: Vec<usize>,
    conditions: Vec<usize>,
    action: Option<usize>,
}

impl Recorder {
    pub fn record(&mut self, subject: &Subject, controller: &Reactive, heard: &Heard) {
        let (agent, now) = (&controller.agent, subject.now);
        let is_new = !self.behaviour.as_ref().is_some_and(|known| Arc::ptr_eq(known, agent.behaviour()));
        if is_new {
            self.open_rows(subject, agent.behaviour());
        }
        for rule in &heard.passed_over {
            self.ledger.blink(self.rules[rule.index()], now);
        }
        for &event in &heard.events {
            self.enter(event, now);
        }
        if is_new {
            self.take_stock(agent, now);
        }
        if heard.decision.is_some_and(|decision| decision != Decision::CarryOn) {
            let name = controller.command().map(|command| command.name(subject.environment.vocabulary()));
            let next = name.map(|name| self.ledger.row(Kind::Action, "", &name, None));
            std::mem::replace(&mut self.action, next).inspect(|&row| self.ledger.set(row, false, now));
            next.inspect(|&row| self.ledger.set(row, true, now));
        }
    }

    fn enter(&mut self, event: Event, now: u32) {
        let ledger = &mut self.ledger;
        match event {
            Event::ConditionActivated(id) => ledger.set(self.conditions[id.index()], true, now),
            Event::ConditionDeactivated(id) => ledger.set(self.conditions[id.index()], false, now),
            Event::SuccessSelected(rule) | Event::FailureSelected(rule) => {
                ledger.blink(self.rules[rule.index()], now)
            }
            Event::RuleChanged { rule, to, .. } => {
                ledger.set(self.rules[rule.index()], to == RuleState::Active, now)
            }
            Event::PhaseChanged { plan, from, to, .. } => {
                ledger.set(self.phases[plan.index()][from as usize], false, now);
                ledger.set(self.phases[plan.index()][to as usize], true, now);
            }
            Event::ActionSelected(_) => {}
        }
    }

    fn open_rows(&mut self, subject: &Subject, behaviour: &Arc<Behaviour>) {
        let (ledger, lines) = (&mut self.ledger, |span| Some(subject.sources.lines(span)));
        ledger.unplace();
        self.phases = vec![Default::default(); behaviour.sfhr_plans().len()];
        for &plan in behaviour.sfhr_plans() {
            let label = &behaviour[plan].label;
            for phase in Phase::ALL {
                self.phases[plan.index()][phase as usize] =
                    ledger.row(Kind::Phase, &label.name, phase.name(), lines(label.span));
            }
        }
        let rules = behaviour.rules().map(|(_, rule)| {
            ledger.row(
                Kind::Rule,
                &behaviour[rule.plan].label.name,
                &rule.label.name,
                lines(rule.label.extent),
            )
        });
        self.rules = rules.collect();
        let conditions = conditions(behaviour).map(|id| {
            let (condition, (noun, owner)) = (
                &behaviour[id],
                match behaviour[id].guards {
                    Guarded::SfhrPlan(plan) => ("plan ", &behaviour[plan].label),
                    Guarded::Rule(rule) => ("", &behaviour[rule].label),
                    Guarded::Emergency(emergency) => ("emergency ", &behaviour[emergency].label),
                },
            );
            let name = if condition.label.has_id { &*condition.label.name } else { "" };
            ledger.row(Kind::Condition, &format!("{noun}{}", owner.name), name, lines(condition.label.extent))
        });
        self.conditions = conditions.collect();
        self.behaviour = Some(behaviour.clone());
    }

    /// Events tell only of changes, so the rows of a new behaviour are set from its state.
    fn take_stock(&mut self, agent: &Agent, now: u32) {
        let (behaviour, ledger) = (agent.behaviour(), &mut self.ledger);
        ledger.close_unplaced(now);
        for &plan in behaviour.sfhr_plans() {
            for phase in Phase::ALL {
                ledger.set(self.phases[plan.index()][phase as usize], agent.phase(plan) == phase, now);
            }
        }
        for (rule, _) in behaviour.rules() {
            ledger.set(self.rules[rule.index()], agent.rule_state(rule) == RuleState::Active, now);
        }
        for id in conditions(behaviour) {
            ledger.set(self.conditions[id.index()], agent.value(behaviour[id].root), now);
        }
    }
}

/// Every plan, rule and emergency has one.
fn conditions(behaviour: &Behaviour) -> impl Iterator<Item = ConditionId> {
    let of_plans = behaviour.sfhr_plans().iter().map(|&plan| 1 + behaviour[plan].emergencies.len());
    (0..behaviour.rules().len() + of_plans.sum::<usize>()).map(ConditionId::new)
}
