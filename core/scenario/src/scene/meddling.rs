//! The user steps in as the player. An input that names nothing here, or changes nothing, is ignored.

use super::Production;
use super::view::{Role, SceneInput};
use crate::problem::view::{Statement, Value};

impl Production {
    pub(super) fn meddle(&mut self, input: SceneInput) -> Option<()> {
        let chart = self.chart.clone();
        let find = |name: &str, roles: &[Role]| {
            chart.thing(name).filter(|&it| roles.contains(&chart.things[it].role))
        };
        let title = |thing: usize| &chart.things[thing].title;
        match input {
            SceneInput::Move { thing, to } => {
                let (thing, place) = (find(&thing, &[Role::Agent, Role::Piece])?, find(&to, &[Role::Place])?);
                let can_say =
                    |it: &Statement| self.world.troupe.teams.iter().any(|team| team.model.can_say(it));
                let position = chart.positions(thing, place).find(can_say)?;
                let is_in_hand = self.world.taken.iter().any(|it| it.0 == thing);
                let (verb, link) = if is_in_hand { ("leaves", "at") } else { ("moves", "to") };
                self.place(thing, &[position], &format!("{verb} {} {link} {}", title(thing), title(place)));
            }
            SceneInput::Take(thing) => {
                let thing = find(&thing, &[Role::Piece])?;
                let placings = Some(self.placings(thing)).filter(|all| !all.is_empty())?;
                let holder = chart.layout(&chart.state(&self.world)).holders[thing];
                let owner = holder.filter(|&holder| chart.things[holder].role != Role::Place);
                let from = owner.map_or(String::new(), |owner| format!(" from {}", title(owner)));
                self.place(thing, &[], &format!("takes {}{from}", title(thing)));
                self.world.taken.push((thing, placings));
            }
            SceneInput::PutBack(thing) => {
                let thing = chart.thing(&thing)?;
                let (_, placings) = self.world.taken.iter().find(|it| it.0 == thing)?.clone();
                self.place(thing, &placings, &format!("puts {} back", title(thing)));
            }
            SceneInput::Set(statements) => {
                let news = self.world.news(statements);
                let clauses: Vec<_> = news.iter().filter_map(|it| self.clause(it, &news)).collect();
                self.world.disturb(&news, &clauses.join(", and "));
            }
        }
        Some(())
    }

    /// All that says where a thing is.
    fn placings(&self, thing: usize) -> Vec<Statement> {
        let state = self.chart.state(&self.world);
        let own = state.iter().filter(|(atom, _)| self.chart.placing(atom).is_some_and(|it| it[0] == thing));
        own.map(|(atom, _)| self.chart.statement(atom, true)).collect()
    }

    fn place(&mut self, thing: usize, placings: &[Statement], clause: &str) {
        let stale = self.placings(thing).into_iter().filter(|old| !placings.contains(old));
        let undone = stale.map(|old| Statement { value: Value::Holds(false), ..old });
        let news = self.world.news(undone.chain(placings.iter().cloned()).collect());
        self.world.taken.retain(|it| it.0 != thing);
        self.world.disturb(&news, clause);
    }

    /// None if another of the statements tells it better.
    fn clause(&self, statement: &Statement, all: &[Statement]) -> Option<String> {
        let (troupe, holds) = (&self.world.troupe, statement.value == Value::Holds(true));
        let title = |thing: usize| &self.chart.things[thing].title;
        if let Some((agent, is_in_play)) = troupe.presence(statement) {
            return Some(format!("{} {}", if is_in_play { "revives" } else { "knocks out" }, title(agent)));
        }
        let Some([thing, holder]) = self.chart.placing_in(troupe, statement) else {
            return Some(format!("sees to it that {statement}"));
        };
        let added = all.iter().filter(|it| it.value == Value::Holds(true));
        let is_moved = added.filter_map(|it| self.chart.placing_in(troupe, it)).any(|it| it[0] == thing);
        match holds {
            true => Some(format!("moves {} to {}", title(thing), title(holder))),
            false => (!is_moved).then(|| format!("takes {} from {}", title(thing), title(holder))),
        }
    }
}
