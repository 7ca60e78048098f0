//! Why a scene is over.

use super::settings::Winners;
use super::troupe::{Troupe, same};
use super::world::SceneWorld;

/// Teams that bring about one state this often are taken to do so for ever.
pub const MOST_REPEATS: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Won(usize),
    AllWon,
    /// The action that the designer named.
    Action(String),
    TimeLimit,
    NoPlans,
    /// Replanning is off, and no team's next step can be taken.
    Deadlock,
    /// The teams undo each other's work.
    Livelock,
    ScriptOver,
    ScriptBroken,
}

impl Ending {
    /// One of those that the designer chose.
    pub fn chosen(world: &SceneWorld) -> Option<Self> {
        let (settings, mut teams) = (&world.troupe.settings, 0..world.troupe.teams.len());
        let mut by_goals = || match (&settings.ends_with_team, settings.ends_with) {
            (Some(team), _) => {
                Some(*team.get_ref() as usize - 1).filter(|&it| world.is_at_goal(it)).map(Self::Won)
            }
            (_, Winners::FirstTeam) => teams.find(|&team| world.is_at_goal(team)).map(Self::Won),
            (_, Winners::AllTeams) => teams.all(|team| world.is_at_goal(team)).then_some(Self::AllWon),
            (_, Winners::NoTeam) => None,
        };
        let by_action = || {
            let name = settings.ends_with_action.as_ref()?.get_ref();
            let mut done = world.upsets.iter().filter_map(|upset| upset.cause.as_ref());
            done.any(|(_, it)| same(&it.deed.name, name) && !it.fate.fails)
                .then(|| Self::Action(name.clone()))
        };
        let is_new_state = world.now == 0 || !world.upsets.is_empty();
        let by_goals = if is_new_state { by_goals() } else { None };
        by_goals.or_else(by_action).or((world.now >= settings.time_limit).then_some(Self::TimeLimit))
    }

    /// The `id` of its event.
    pub fn id(&self) -> String {
        match self {
            Self::Won(team) => return format!("team-{}", team + 1),
            Self::AllWon => "all-teams",
            Self::Action(_) => "action",
            Self::TimeLimit => "time-limit",
            Self::NoPlans => "no-plans",
            Self::Deadlock => "deadlock",
            Self::Livelock => "livelock",
            Self::ScriptOver => "script-over",
            Self::ScriptBroken => "script-broken",
        }
        .into()
    }

    pub fn sentence(&self, troupe: &Troupe) -> String {
        format!("The scene ends: {}.", self.reason(troupe))
    }

    /// As a clause.
    pub fn reason(&self, troupe: &Troupe) -> String {
        let reason = match self {
            Self::Won(team) => &format!("the goal of {} is reached", troupe.team_title(*team)),
            Self::AllWon => "every team is at its goal",
            Self::Action(name) => &format!("{name} has been done"),
            Self::TimeLimit => "time is up",
            Self::NoPlans => "no team has a plan",
            Self::Deadlock => "the teams wait on each other, and may not plan again",
            Self::Livelock => "the teams undo each other's work, over and over",
            Self::ScriptOver => "the script is over",
            Self::ScriptBroken => "the script is broken, and nobody may plan again",
        };
        reason.into()
    }
}
