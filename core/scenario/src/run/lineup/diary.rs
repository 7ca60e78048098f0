//! What a comparison needs of a run: when each agent's action changed, and when its score did.

use planarium_worlds::AgentId;

use crate::run::log::Log;
use crate::run::simulation::Simulation;

/// Of all agents' actions together, and likewise of their scores.
const MOST_KEPT: usize = 100_000;
const IDLE: &str = "idle";

/// Each list is by agent, and has the ticks at which the value changed. Where the timeline keeps the end of a
/// long run, this keeps the start, since that is where runs part.
pub struct Diary {
    actions: Vec<Vec<(u32, String)>>,
    scores: Vec<Vec<(u32, i32)>>,
}

impl Diary {
    pub fn new(agents: usize) -> Self {
        Self { actions: vec![vec![(0, IDLE.into())]; agents], scores: vec![Vec::new(); agents] }
    }

    pub fn observe(&mut self, Simulation { tick, environment, .. }: &Simulation, log: &Log) {
        let room = MOST_KEPT / self.actions.len();
        for (agent, command) in &log.commands {
            let action = command.as_ref().map_or(IDLE.into(), |it| it.phrase(environment.vocabulary()));
            note(&mut self.actions[agent.index()], *tick, action, room);
        }
        for (agent, scores) in self.scores.iter_mut().enumerate() {
            note(scores, *tick, environment.score(AgentId::new(agent)), room);
        }
    }

    pub fn forget_after(&mut self, tick: u32) {
        self.actions.iter_mut().for_each(|changes| changes.retain(|change| change.0 <= tick));
        self.scores.iter_mut().for_each(|changes| changes.retain(|change| change.0 <= tick));
    }

    pub fn action(&self, agent: usize, tick: u32) -> &str {
        at(&self.actions[agent], tick).map_or(IDLE, |action| action)
    }

    pub fn mean_score(&self, team: &[usize], tick: u32) -> f64 {
        let scores = team.iter().filter_map(|&agent| at(&self.scores[agent], tick));
        scores.map(|&score| f64::from(score)).sum::<f64>() / team.len() as f64
    }

    /// The first tick at which an agent does one thing here, and another there.
    pub fn parting(&self, other: &Self, agent: usize) -> Option<u32> {
        first_difference(&self.actions[agent], &other.actions[agent])
    }

    /// The same for the score of any of these agents.
    pub fn score_parting(&self, other: &Self, team: &[usize]) -> Option<u32> {
        team.iter().filter_map(|&agent| first_difference(&self.scores[agent], &other.scores[agent])).min()
    }
}

fn first_difference<T: PartialEq>(own: &[(u32, T)], others: &[(u32, T)]) -> Option<u32> {
    let shared = own.iter().zip(others).take_while(|(own, other)| own == other).count();
    [own.get(shared), others.get(shared)].into_iter().flatten().map(|change| change.0).min()
}

/// Only a tick's last value counts, so an action that starts again at once is no change.
fn note<T: PartialEq>(changes: &mut Vec<(u32, T)>, tick: u32, value: T, room: usize) {
    changes.pop_if(|last| last.0 == tick);
    if changes.len() < room && changes.last().is_none_or(|last| last.1 != value) {
        changes.push((tick, value));
    }
}

fn at<T>(changes: &[(u32, T)], tick: u32) -> Option<&T> {
    changes[..changes.partition_point(|change| change.0 <= tick)].last().map(|change| &change.1)
}
