//! A problem's world with a player in it. It takes down what the user chooses, for the game master to start.

use std::any::Any;
use std::rc::Rc;

use planarium_base::{ActionStatus, Digest};
use planarium_pddl::model::Step;
use planarium_worlds::{AgentId, Happening};
use serde::Deserialize;

use super::book::{Book, is_in_name};
use super::view::{QuestChoice, QuestEnding, QuestFrame, QuestInput};
use crate::controllers::master::journal::News;
use crate::environment::{Command, Environment};
use crate::inspection::capitalised;
use crate::problem::Model;
use crate::problem::pddl::{Pddl, Situation};
use crate::problem::world::ProblemWorld;
use crate::representations::Vocabulary;
use crate::worlds::{Frame, Scenery};

/// More would bury the stage in buttons.
const MOST_CHOICES: usize = 60;

#[derive(Clone)]
pub struct Adventure {
    book: Rc<Book>,
    pub world: ProblemWorld<Pddl>,
    /// What the user wants to do next.
    pub chosen: Option<Step>,
    pub is_automatic: bool,
    /// The game master posts these two, for the stage.
    pub aims: Vec<String>,
    pub ending: Option<QuestEnding>,
}

impl Adventure {
    pub fn new(book: Rc<Book>, world: ProblemWorld<Pddl>, is_automatic: bool) -> Self {
        Self { book, world, chosen: None, is_automatic, aims: Vec::new(), ending: None }
    }

    pub fn of(environment: &dyn Environment) -> &Self {
        (environment as &dyn Any).downcast_ref().expect("a game master is cast with its own adventure")
    }

    pub fn of_mut(environment: &mut dyn Environment) -> &mut Self {
        (environment as &mut dyn Any).downcast_mut().expect("a game master is cast with its own adventure")
    }

    /// The state in which the player will next act. None once the adventure is over.
    fn next_state(&self) -> Option<Situation> {
        let mut situation = self.world.state.clone();
        self.world.step.iter().for_each(|step| _ = self.book.model.apply(step, &mut situation));
        self.ending.is_none().then_some(situation)
    }

    fn spelling(&self, step: &Step) -> String {
        self.book.model.deed(step).0.to_string()
    }

    fn choice(&self, step: &Step) -> QuestChoice {
        let label = self.book.label(step);
        let things = label.split(|letter| !is_in_name(letter)).filter_map(|word| self.world.drawn(word));
        let input = QuestInput::Do(self.spelling(step));
        QuestChoice { things: things.collect(), label: capitalised(&label), input }
    }
}

impl Environment for Adventure {
    fn world(&self) -> &dyn Any {
        &self.world
    }

    fn boxed_clone(&self) -> Box<dyn Environment> {
        Box::new(self.clone())
    }

    fn vocabulary(&self) -> &Vocabulary {
        self.world.vocabulary()
    }

    fn agents(&self) -> Vec<String> {
        vec![self.book.player_name().into()]
    }

    fn ticks_per_second(&self) -> u32 {
        self.world.ticks_per_second()
    }

    fn events(&self) -> &'static [&'static str] {
        &News::EVENTS
    }

    fn command(&mut self, agent: AgentId, command: Option<&Command>) {
        self.world.command(agent, command);
    }

    fn status(&self, agent: AgentId) -> ActionStatus {
        self.world.status(agent)
    }

    /// A choice that is not open does nothing, as when an edit has changed the story before it.
    fn input(&mut self, input: &serde_json::Value) {
        let Some(situation) = self.next_state() else { return };
        match QuestInput::deserialize(input) {
            Ok(QuestInput::Automatic(is_on)) => self.is_automatic = is_on,
            Ok(QuestInput::Do(text)) => {
                let is_it = |step: &&Step| self.spelling(step).eq_ignore_ascii_case(&text);
                let Some(step) = self.book.choices(&situation).find(is_it).cloned() else { return };
                (self.chosen, self.is_automatic) = (Some(step), false);
            }
            Err(_) => {}
        }
    }

    fn tick(&mut self, happenings: &mut Vec<Happening>) {
        self.world.tick(happenings);
    }

    fn digest(&self) -> Digest {
        self.world.digest()
    }

    fn score(&self, _: AgentId) -> i32 {
        0
    }

    fn scenery(&self) -> Scenery {
        Scenery::Quest(self.world.picture())
    }

    fn frame(&self) -> Frame {
        let next = self.next_state();
        let choices = next.iter().flat_map(|situation| self.book.choices(situation)).take(MOST_CHOICES);
        Frame::Quest(QuestFrame {
            picture: self.world.frame.clone(),
            choices: choices.map(|step| self.choice(step)).collect(),
            chosen: self.chosen.as_ref().map(|step| self.book.label(step)),
            is_automatic: self.is_automatic,
            aims: self.aims.clone(),
            ending: self.ending.clone(),
        })
    }
}
