//! The kinds of event that a scenario can have, to offer them and to catch a misspelling. Matching does not
//! depend on this list.

use crate::controllers::Controller;
use crate::run::kit::Kit;
use crate::run::simulation::Simulation;

fn of_mind(controller: &Controller) -> &'static str {
    match controller {
        Controller::Absent => "",
        Controller::Actor => "ACTION_SEL ENDING GAVE_UP NO_PLAN PLAN_BROKEN PLAN_FOUND",
        Controller::Reactive(_) => {
            "ACTION_SEL COND_ACT COND_DEACT EDIT EDIT_REFUSED PHASE RULEFAIL_SEL RULESUCC_SEL RULE_STATE"
        }
        Controller::Deliberative(_) => {
            "ACTION_SEL GAVE_UP METHOD_CHOSEN MISMATCH NO_PLAN PLAN_BROKEN PLAN_FOUND PLAN_INTERRUPTED \
             PLAN_PASSED_OVER PLAN_RESUMED SEARCH_DROPPED"
        }
        Controller::Executor(it) if it.kit() == Kit::Quest => {
            "ACTION_SEL ENDING GAVE_UP NO_PLAN PLAN_BROKEN PLAN_FOUND"
        }
        Controller::Executor(_) => "ACTION_SEL GAVE_UP NO_PLAN PLAN_BROKEN PLAN_DONE PLAN_FOUND",
    }
}

/// The world's first.
pub fn kinds(simulation: &Simulation) -> Vec<&'static str> {
    let mut kinds = simulation.environment.events().to_vec();
    for kind in simulation.controllers.iter().map(of_mind).flat_map(str::split_whitespace) {
        kinds.extend((!kinds.contains(&kind)).then_some(kind));
    }
    kinds
}
