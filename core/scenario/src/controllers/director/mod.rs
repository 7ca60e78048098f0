//! Schnieders's plan execution. Each team plans on its own view, and its agents take the actions of one
//! parallel step side by side. After every finished action all plans are checked, and a broken one is made anew.
//! A script may take the planners' place, until it breaks.

mod cutscene;
mod recall;
pub mod team;
mod turn;

use std::rc::Rc;

use planarium_base::limits::STORY_BYTES;
use planarium_base::{Diagnostics, Random};
use planarium_pddl::model::Step;
use planarium_planner::{Algorithm, Heuristic, Strategy};

use super::executor::classical::Classical;
use crate::document::manifest::MindEntry;
use crate::scene::ending::Ending;
use crate::scene::script::Script;
use crate::scene::troupe::{Team, Troupe};
use crate::tasks::strategy;
pub use cutscene::Cutscene;
use team::TeamMind;
pub use turn::direct;

/// About 20 ms in the page.
const WORK_PER_TICK: u32 = 2_000_000;

#[derive(Clone)]
pub struct Director {
    pub teams: Vec<TeamMind>,
    /// By agent.
    pub waits: Vec<Option<Wait>>,
    pub cutscene: Option<Cutscene>,
    /// With its tick.
    pub ending: Option<(Ending, u32)>,
    /// Nothing can happen, but the user may yet put back what was taken.
    pub is_held_up: bool,
    /// The state after each action since the user last stepped in.
    seen: Vec<u64>,
    /// By agent: the start of the action that its lane shows.
    shown: Vec<Option<u32>>,
    /// Settles who starts first.
    random: Random,
    work_per_tick: u32,
}

/// Why an agent has not started its next action.
#[derive(Clone)]
pub struct Wait {
    pub step: Step,
    pub since: u32,
    /// As a clause.
    pub reason: Rc<str>,
}

impl Director {
    pub fn new(
        troupe: &Troupe,
        entry: &MindEntry,
        script: Option<Script>,
        seed: u32,
        diagnostics: &mut Diagnostics,
    ) -> Option<Self> {
        entry.refuse_turns("a scene's teams have no use for this", diagnostics);
        let mut strategies = vec![strategy::of_entry(entry, diagnostics)];
        if entry.search.is_none() && entry.heuristic.is_none() {
            strategies.insert(0, Strategy::new(Algorithm::Graphplan, Heuristic::Blind));
        }
        let memory_limit = STORY_BYTES / troupe.teams.len() as u64;
        let mind = |team: &Team| {
            let planner =
                |&it| Classical::new(team.model.clone(), Strategy { memory_limit, ..it }, diagnostics);
            strategies.iter().map(planner).collect::<Option<_>>().map(TeamMind::new)
        };
        Some(Self {
            teams: troupe.teams.iter().map(mind).collect::<Option<_>>()?,
            waits: vec![None; troupe.agents.len()],
            cutscene: script.map(|script| Cutscene::new(script, troupe.agents.len())),
            ending: None,
            is_held_up: false,
            seen: Vec::new(),
            shown: vec![None; troupe.agents.len()],
            random: Random::new(seed, 0),
            work_per_tick: entry.work_per_tick.as_ref().map_or(WORK_PER_TICK, |work| *work.get_ref()),
        })
    }

    pub fn reseed(&mut self, seed: u32) {
        self.random = Random::new(seed, 0);
    }

    pub fn cancel_search(&mut self, team: usize) {
        self.teams[team].cancel_search();
    }
}
