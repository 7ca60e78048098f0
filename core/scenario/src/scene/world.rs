//! The rules of a scene: who may start what, how long it takes, and what comes of it.
//!
//! Invariant: an action runs only while its precondition holds, and while no other running action has
//! locked an object that it names. It has its effects at its end. Locks are taken all at once, so agents
//! never wait for each other's locks in a circle.

use std::rc::Rc;

use planarium_base::{Digest, Random};
use planarium_pddl::model::Step;

use super::story::{Kind, Story};
use super::troupe::{Troupe, same};
use crate::problem::Model;
use crate::problem::pddl::Situation;
use crate::problem::view::{Deed, Statement};

#[derive(Clone)]
pub struct SceneWorld {
    pub troupe: Rc<Troupe>,
    pub now: u32,
    /// By team.
    pub views: Vec<Situation>,
    /// By agent.
    pub players: Vec<Player>,
    /// Those of this tick, in order.
    pub upsets: Vec<Upset>,
    /// What the user has taken away, each with the facts that would put it back.
    pub taken: Vec<(usize, Vec<Statement>)>,
    pub story: Story,
    pub digest: Digest,
}

#[derive(Clone)]
pub struct Player {
    pub is_in_play: bool,
    pub running: Option<Running>,
    /// Its own, so that what one agent does leaves another's luck alone.
    random: Random,
}

#[derive(Clone)]
pub struct Running {
    pub step: Step,
    pub deed: Deed,
    pub since: u32,
    pub fate: Fate,
    /// The agent, and the first argument of each fact that it will change.
    pub locks: Vec<String>,
    /// The rival that it would take out of play.
    pub victim: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fate {
    pub ticks: u32,
    /// An attack that does has its effects on the attacker.
    pub fails: bool,
}

/// A change of the state, and the views just after it.
#[derive(Clone)]
pub struct Upset {
    /// The agent and its action. None for the user.
    pub cause: Option<(usize, Running)>,
    pub views: Vec<Situation>,
}

pub enum Hindrance {
    /// Its precondition needs this.
    Needs(String),
    /// The other agent's action has an object in common with it.
    Waits { object: String, user: usize },
}

impl SceneWorld {
    pub fn new(troupe: Rc<Troupe>, seed: u32) -> Self {
        let player =
            |(stream, _)| Player { is_in_play: true, running: None, random: Random::new(seed, stream) };
        let mut digest = Digest::default();
        troupe.teams.iter().for_each(|team| digest.add(&team.model.statements()));
        Self {
            now: 0,
            views: troupe.teams.iter().map(|team| team.model.initial()).collect(),
            players: (1..).zip(&troupe.agents).map(player).collect(),
            upsets: Vec::new(),
            taken: Vec::new(),
            story: Story::default(),
            digest,
            troupe,
        }
    }

    /// What a step of this agent would change, or else what it needs.
    pub fn changes(&self, agent: usize, step: &Step) -> Result<Vec<Statement>, String> {
        let (troupe, team) = (&self.troupe, self.troupe.agents[agent].team);
        if !self.players[agent].is_in_play {
            return Err(format!("{} in play", troupe.agents[agent].name));
        }
        troupe.teams[team].model.changes(step, &self.views[team])
    }

    /// The agent must be idle. Without a fate, chance gives it one.
    pub fn start(&mut self, agent: usize, step: &Step, fate: Option<Fate>) -> Result<(), Hindrance> {
        let (troupe, changes) = (self.troupe.clone(), self.changes(agent, step).map_err(Hindrance::Needs)?);
        let team = troupe.agents[agent].team;
        let (deed, _) = troupe.teams[team].model.deed(step);
        let subjects = changes.iter().filter_map(|change| change.arguments.first());
        let locks: Vec<String> = [&troupe.agents[agent].name].into_iter().chain(subjects).cloned().collect();
        for (user, other) in self.players.iter().enumerate() {
            let Some(other) = &other.running else { continue };
            let shared = |ours: &[String], theirs: &[String]| {
                ours.iter().find(|one| theirs.iter().any(|each| same(one, each))).cloned()
            };
            let object = shared(&deed.arguments, &other.locks)
                .or_else(|| shared(&locks, &other.locks))
                .or_else(|| shared(&locks, &other.deed.arguments));
            if let Some(object) = object {
                return Err(Hindrance::Waits { object, user });
            }
        }
        let fallen = changes.iter().filter_map(|change| troupe.presence(change)).filter(|(_, stays)| !stays);
        let victim = fallen.map(|(victim, _)| victim).find(|&victim| troupe.agents[victim].team != team);
        let (player, [least, most]) = (&mut self.players[agent], troupe.settings.action_ticks);
        let mut fate = fate.unwrap_or_else(|| Fate {
            ticks: least + player.random.below(most - least + 1),
            fails: player.random.chance(troupe.settings.attack_fails),
        });
        fate.fails &= victim.is_some();
        self.digest.add(&(agent as u32, &deed, fate.ticks, fate.fails));
        player.running = Some(Running { step: step.clone(), deed, since: self.now, fate, locks, victim });
        Ok(())
    }

    pub fn tick(&mut self) {
        self.now += 1;
        for agent in 0..self.players.len() {
            let is_over = |running: &mut Running| self.now - running.since >= running.fate.ticks;
            if let Some(running) = self.players[agent].running.take_if(is_over) {
                self.finish(agent, running);
            }
        }
        self.digest.add(&self.now);
    }

    fn finish(&mut self, agent: usize, running: Running) {
        let Ok(mut changes) = self.changes(agent, &running.step) else { return };
        if let Some(victim) = running.victim.filter(|_| running.fate.fails) {
            let [one, other] = [agent, victim].map(|each| &self.troupe.agents[each].name);
            for name in changes.iter_mut().flat_map(|change| &mut change.arguments) {
                *name = [(one, other), (other, one)]
                    .iter()
                    .find(|pair| same(pair.0, name))
                    .map_or(&*name, |pair| pair.1)
                    .clone();
            }
        }
        let is_move = |change: &Statement| {
            same(&change.word, &self.troupe.settings.at)
                && change.arguments.first().is_some_and(|who| same(who, &self.troupe.agents[agent].name))
        };
        let kind = if changes.iter().all(is_move) { Kind::Move } else { Kind::Deed };
        self.story.tell_deed(&self.troupe, self.now, agent, &running, kind);
        self.change(&changes, Some((agent, running)));
    }

    /// Those of the statements that would change something.
    pub fn news(&self, mut statements: Vec<Statement>) -> Vec<Statement> {
        let mut trial = self.views.clone();
        statements.retain(|statement| self.troupe.impose(statement, &mut trial));
        statements
    }

    /// The user makes these so, and the story tells that in this clause.
    pub fn disturb(&mut self, news: &[Statement], clause: &str) {
        if !news.is_empty() {
            self.story.tell(self.now + 1, Kind::Disturbance, None, format!("The player {clause}."));
            self.change(news, None);
        }
    }

    fn change(&mut self, statements: &[Statement], cause: Option<(usize, Running)>) {
        self.digest.add(statements);
        for statement in statements {
            self.troupe.impose(statement, &mut self.views);
            if let Some((agent, is_in_play)) = self.troupe.presence(statement) {
                self.players[agent].is_in_play = is_in_play;
            }
        }
        for agent in 0..self.players.len() {
            let running = self.players[agent].running.as_ref();
            if running.is_some_and(|running| self.changes(agent, &running.step).is_err()) {
                self.players[agent].running = None;
            }
        }
        self.upsets.push(Upset { cause, views: self.views.clone() });
    }

    pub fn is_at_goal(&self, team: usize) -> bool {
        self.troupe.teams[team].model.goals(&self.views[team]).iter().all(|goal| goal.holds)
    }

    pub fn is_still(&self) -> bool {
        self.players.iter().all(|player| player.running.is_none())
    }

    /// Equal for equal states, however they came about.
    pub fn fingerprint(&self) -> u64 {
        let hash = |statement: &Statement| {
            let mut digest = Digest::default();
            digest.add(statement);
            digest.value()
        };
        let views = self.troupe.teams.iter().zip(&self.views);
        views
            .flat_map(|(team, view)| team.model.differences(view))
            .map(|it| hash(&it))
            .fold(0, u64::wrapping_add)
    }
}
