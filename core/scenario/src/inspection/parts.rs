//! What an SF-HRP plan does outside its tree of rules: its lists, its sequences and its emergencies.

use planarium_sfhrp::{ActionId, Agent, Behaviour, Command, EmergencyId, List, NeedId, Origin, SfhrPlanId};
use serde::Serialize;
use ts_rs::TS;

use super::expression::Expression;
use crate::source::{Lines, Sources};

/// Of a plan's parts, and of the actions in a sequence.
const MOST_LISTED: usize = 40;

#[derive(Clone, Debug, Serialize, TS)]
pub struct PartRow {
    pub name: String,
    pub condition: Option<Expression>,
    pub does: Vec<Deed>,
    pub lines: Lines,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Deed {
    pub text: String,
    pub is_running: bool,
}

pub struct Parts<'a> {
    pub agent: &'a Agent,
    pub behaviour: &'a Behaviour,
    pub sources: &'a Sources,
}

impl Parts<'_> {
    pub fn of(&self, id: SfhrPlanId) -> Vec<PartRow> {
        let plan = &self.behaviour[id];
        let lists = plan.lists.iter().enumerate().map(|(index, list)| self.list(index, list));
        let sequences = [
            ("on success", &plan.on_success),
            ("on failure", &plan.on_failure),
            ("switch out", &plan.switch_out),
            ("switch in", &plan.switch_in),
        ];
        let sequences = sequences.into_iter().filter_map(|(name, actions)| {
            let span = self.behaviour[*actions.first()?].span.to(self.behaviour[*actions.last()?].span);
            let lines = self.sources.lines(span);
            Some(PartRow { name: name.into(), condition: None, does: self.deeds(actions), lines })
        });
        let emergencies = plan.emergencies.iter().map(|&emergency| self.emergency(emergency));
        lists.chain(sequences).chain(emergencies).take(MOST_LISTED).collect()
    }

    fn list(&self, index: usize, list: &List) -> PartRow {
        let origin = self.agent.activity().map(|activity| activity.origin);
        let deed = |&need: &NeedId| Deed {
            text: self.behaviour[need].name.clone(),
            is_running: origin == Some(Origin::Initialization(need)),
        };
        PartRow {
            name: if index == 0 { "gather" } else { "or else" }.into(),
            condition: None,
            does: list.needs.iter().map(deed).collect(),
            lines: self.sources.lines(list.span),
        }
    }

    fn emergency(&self, id: EmergencyId) -> PartRow {
        let emergency = &self.behaviour[id];
        PartRow {
            name: "emergency".into(),
            condition: Some(Expression::of(emergency.condition, self.agent)),
            does: self.deeds(&emergency.actions),
            lines: self.sources.lines(emergency.label.extent),
        }
    }

    pub fn deeds(&self, actions: &[ActionId]) -> Vec<Deed> {
        let running = self.agent.activity().map(|activity| activity.command);
        let deed = |&action: &ActionId| {
            let name = &self.behaviour[action].name;
            let is_running = running == Some(Command::Perform(action));
            Deed { text: name.strip_prefix("ACTION_").unwrap_or(name).into(), is_running }
        };
        actions.iter().take(MOST_LISTED).map(deed).collect()
    }
}
