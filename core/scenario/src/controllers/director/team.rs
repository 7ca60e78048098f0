//! One team's plan: making it, checking it after each action, and saying which of its steps are due.

use std::cell::RefCell;
use std::rc::Rc;

use planarium_pddl::model::Step;

use super::recall::{Conclusion, Impasse, Recall};
use crate::controllers::Turn;
use crate::controllers::deliberative::Refusal;
use crate::controllers::deliberative::job::Allowance;
use crate::controllers::executor::Planner;
use crate::controllers::executor::classical::{Attempt, Classical};
use crate::problem::Model;
use crate::problem::pddl::{Pddl, Situation};
use crate::scene::Production;
use crate::scene::troupe::Troupe;
use crate::scene::world::SceneWorld;

#[derive(Clone)]
pub struct TeamMind {
    /// The second plans what the first cannot take, as Graphplan cannot ADL.
    planners: Rc<[Classical]>,
    planner: usize,
    /// Shared by all its copies.
    recall: Rc<RefCell<Recall>>,
    pub phase: Phase,
    /// While it searches, only the actions that were under way.
    pub parts: Vec<Part>,
    pub breach: Option<Breach>,
    /// Whether its last search gave no plan.
    pub is_stuck: bool,
    /// The last tick in which it searched.
    pub decided_at: Option<u32>,
}

#[derive(Clone)]
pub enum Phase {
    /// It plans at its next turn.
    Starting,
    Searching {
        attempt: Attempt,
        view: Situation,
        since: u32,
    },
    Acting,
    Failed(Rc<Impasse>),
}

/// One action of a plan.
#[derive(Clone)]
pub struct Part {
    pub step: Step,
    /// The parallel step that it belongs to, from 0.
    pub time: u32,
    pub agent: usize,
    pub is_done: bool,
}

/// Why a plan no longer works.
#[derive(Clone)]
pub struct Breach {
    pub tick: u32,
    /// The plan that broke.
    pub parts: Rc<[Part]>,
    /// The first part that could not be taken. None if it is the goal that would be missed.
    pub part: Option<usize>,
    pub need: String,
    /// What brought it about, as a clause, and the agent who did that.
    pub cause: String,
    pub culprit: Option<usize>,
}

impl TeamMind {
    pub fn new(planners: Vec<Classical>) -> Self {
        let planners = planners.into();
        Self {
            planners,
            planner: 0,
            recall: Rc::default(),
            phase: Phase::Starting,
            parts: Vec::new(),
            breach: None,
            is_stuck: false,
            decided_at: None,
        }
    }

    pub fn planner(&self) -> &Classical {
        &self.planners[self.planner]
    }

    pub fn is_acting(&self) -> bool {
        matches!(self.phase, Phase::Acting)
    }

    pub fn is_thinking(&self) -> bool {
        matches!(self.phase, Phase::Starting | Phase::Searching { .. })
    }

    /// The unfinished parts of the earliest parallel step that has any.
    pub fn due(&self) -> impl Iterator<Item = &Part> {
        let left = || self.parts.iter().filter(|part| !part.is_done && self.is_acting());
        let time = left().next().map(|part| part.time);
        left().take_while(move |part| Some(part.time) == time)
    }

    /// What would go wrong with the rest of the plan: which part, and what it needs.
    pub fn fault(&self, model: &Pddl, view: &Situation) -> Option<(Option<usize>, String)> {
        let mut view = view.clone();
        for (index, part) in self.parts.iter().enumerate().filter(|(_, part)| !part.is_done) {
            if let Err(need) = model.apply(&part.step, &mut view) {
                return Some((Some(index), need));
            }
        }
        model.goals(&view).into_iter().find(|goal| !goal.holds).map(|goal| (None, goal.text))
    }

    pub fn start_over(&mut self, phase: Phase) {
        if let Phase::Searching { attempt, .. } = &self.phase {
            Classical::let_go(attempt);
        }
        self.phase = phase;
    }

    pub fn cancel_search(&mut self) {
        if let Phase::Searching { view, .. } = &self.phase {
            self.start_over(Phase::Failed(Impasse::new(Refusal::Cancelled.into(), view.clone())));
        }
    }

    /// Plans for a tick, if it has to, and says whether that has come to an end.
    pub fn think(&mut self, troupe: &Troupe, team: usize, work: u32, turn: &mut Turn) -> bool {
        if !self.is_thinking() {
            return false;
        }
        self.decided_at = Some(turn.now);
        let conclusion = match self.phase {
            Phase::Starting => self.start(team, work, turn),
            _ => self.search(work, turn),
        };
        conclusion.is_some_and(|conclusion| self.adopt(conclusion, troupe, team))
    }

    /// The state that its agents' present actions will lead to. Those join the plan's first step.
    fn outlook(&mut self, team: usize, world: &SceneWorld) -> Situation {
        let (model, mut view) = (&world.troupe.teams[team].model, world.views[team].clone());
        let underway = |agent: usize| {
            let step = world.players[agent].running.as_ref()?.step.clone();
            model.apply(&step, &mut view).ok()?;
            Some(Part { step, time: 0, agent, is_done: false })
        };
        self.parts = world.troupe.members(team).filter_map(underway).collect();
        view
    }

    fn start(&mut self, team: usize, work: u32, turn: &mut Turn) -> Option<Conclusion> {
        let view = self.outlook(team, &Production::of_mut(turn.environment).world);
        let key = Recall::key(self.planner, &self.planner().model().restated(&view));
        // The debugger needs the search itself.
        if let Some(known) = self.recall.borrow().get(&key).filter(|_| turn.log.narrated.is_none()) {
            return Some(known);
        }
        self.phase = Phase::Searching { attempt: self.planner().search(&view, None), view, since: turn.now };
        self.search(work, turn).inspect(|conclusion| self.recall.borrow_mut().keep(key, conclusion.clone()))
    }

    fn search(&mut self, work: u32, turn: &mut Turn) -> Option<Conclusion> {
        let Phase::Searching { attempt, view, .. } = &mut self.phase else { return None };
        let mut allowance = Allowance { left: work.into(), worked: 0 };
        let outcome = self.planners[self.planner].conclude(attempt, &mut allowance, turn);
        turn.log.effort += allowance.worked;
        Some(outcome?.map_err(|failure| Impasse::new(failure, view.clone())))
    }

    /// False if the next planner is to try.
    fn adopt(&mut self, conclusion: Conclusion, troupe: &Troupe, team: usize) -> bool {
        self.phase = match conclusion {
            Err(it)
                if it.failure.refusal == Refusal::Unsupported && self.planner + 1 < self.planners.len() =>
            {
                (self.planner, self.phase) = (self.planner + 1, Phase::Starting);
                return false;
            }
            Err(impasse) => Phase::Failed(impasse),
            Ok(plan) => {
                let members: Vec<_> = troupe.members(team).collect();
                // Steps that name none of the team's agents are dealt round.
                let part = |(index, step): (usize, &Step)| Part {
                    step: step.clone(),
                    time: plan.times().map_or(index as u32, |times| times[index]),
                    agent: troupe.actor(team, step).unwrap_or(members[index % members.len()]),
                    is_done: false,
                };
                self.parts.extend(plan.steps().iter().enumerate().map(part));
                Phase::Acting
            }
        };
        true
    }
}
