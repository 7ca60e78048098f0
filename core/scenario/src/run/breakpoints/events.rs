//! The kinds of event that a scenario can have, to offer them and to catch a misspelling. Matching does not
//! depend on this list.

use crate::controllers::Controller;
use crate::run::kit::Kit;
use crate::run::simulation::Simulation;

const WORLDS: [(&str, &str); 9] = [
    ("blank", "ACTION_DONE ACTION_FAILED SWITCHED"),
    ("city", "ADJUSTED GAME_STARTED NEW_DAY VENUE_CLOSED VENUE_OPENED"),
    ("cover", "GAME_OVER GAME_STARTED HIT KILLED ORDER_REFUSED SUPPRESSED"),
    (
        "dog",
        "ACTION_FAILED BALL_CAUGHT BALL_MISSED BALL_THROWN BOWLS_FILLED DOG_SOAKED DOG_STUNG NEED_MET \
         THING_DROPPED THING_GATHERED THING_OFFERED THING_PUT_AWAY THING_TAKEN THING_WITHHELD VISITOR_CAME \
         VISITOR_LEFT",
    ),
    (
        "guard",
        "ACTION_FAILED BELL_RUNG CAT_SHOOED FLAME_OUT GOLD_STOLEN KEY_MOVED LOCKED NOISE THIEF_CAME \
         THIEF_CAUGHT THIEF_LOST THIEF_SCARED THIEF_SEEN TORCH_LIT TORCH_OUT UNLOCKED",
    ),
    ("problem", "ACTION_FAILED DISTURBED GOAL_REACHED"),
    ("quest", "FELL_BACK QUEST_DONE QUEST_DROPPED QUEST_FAILED QUEST_STARTED REPLANNED STRAYED"),
    ("scene", "DEED DISTURBED SCENE_ENDED SETBACK"),
    ("spy", "ATTACK_MISSED ESCAPED KILLED PICKED_UP ROUND_STARTED TIMED_OUT TRAP_DISARMED TRAP_SET"),
];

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
pub fn kinds(world: &str, simulation: &Simulation) -> Vec<&'static str> {
    let of_world = WORLDS.iter().filter(|(name, _)| *name == world).map(|(_, kinds)| *kinds);
    let mut kinds = Vec::new();
    for kind in of_world.chain(simulation.controllers.iter().map(of_mind)).flat_map(str::split_whitespace) {
        kinds.extend((!kinds.contains(&kind)).then_some(kind));
    }
    kinds
}
