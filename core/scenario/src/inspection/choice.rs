//! An agent's latest choice by utility, which may be older than its plan.

use planarium_htn::{Decomposition, Node, Resolution};
use serde::Serialize;
use ts_rs::TS;

use super::scores::{OptionRow, option_row};
use crate::controllers::Controller;
use crate::controllers::deliberative::Deliberative;
use crate::controllers::deliberative::engine::Found;

const MOST_OPTIONS: usize = 12;

#[derive(Clone, Debug, Serialize, TS)]
pub struct Choice {
    pub task: String,
    pub tick: u32,
    /// Best first.
    pub options: Vec<OptionRow>,
}

impl Choice {
    pub(crate) fn latest(controller: &Controller) -> Option<Self> {
        let Controller::Deliberative(controller) = controller else { return None };
        let (mind, (tick, plan)) = (&*controller.mind, controller.last_choice.as_ref()?);
        let (node, how) = first_choice(plan)?;
        let ranked = (0..).zip(how.options.iter()).take(MOST_OPTIONS);
        let options =
            ranked.filter_map(|(rank, option)| option_row(mind.lexicon(), option, how.chosen == Some(rank)));
        Some(Self {
            task: mind.printer().call(node.callee, &node.arguments),
            tick: *tick,
            options: options.collect(),
        })
    }
}

impl Deliberative {
    /// Keeps a plan that was made in this tick, if it holds a choice.
    pub(crate) fn note_choice(&mut self, now: u32) {
        if self.decided_at == now
            && let Some(pursuit) = &self.pursuit
            && first_choice(&pursuit.plan).is_some()
        {
            self.last_choice = Some((pursuit.made_at, pursuit.plan.clone()));
        }
    }
}

/// The outermost task of a plan that was decomposed by scoring options.
fn first_choice(plan: &Found) -> Option<(&Node, &Decomposition)> {
    let Found::Tree(plan) = plan else { return None };
    plan.nodes.iter().find_map(|node| match &node.resolution {
        Resolution::Method(how) if how.options.iter().any(|option| !option.terms.is_empty()) => {
            Some((node, how))
        }
        _ => None,
    })
}
