//! Plans for a PDDL problem. Each search grounds it afresh, as `solve` would, so a disturbance may
//! change any fact or number.

use std::rc::Rc;
use std::sync::Arc;

use planarium_base::{Diagnostics, Outcome, Span};
use planarium_pddl::model::{Fact, Problem, Step};
use planarium_planner::{self as planner, Algorithm, Grounder, GroundingOptions, Strategy, Task, explain};

use super::{Course, Failure, Planner};
use crate::controllers::Turn;
use crate::controllers::deliberative::Refusal;
use crate::controllers::deliberative::engine::{Found, Search};
use crate::controllers::deliberative::job::{Allowance, Best, Job};
use crate::inspection::plan::Sequence;
use crate::inspection::{Detail, Grounds, Names};
use crate::problem::pddl::{Pddl, Situation};
use crate::run::kit::Kit;
use crate::source::Sources;
use crate::tasks::{strategy, why};

pub struct Classical {
    model: Rc<Pddl>,
    pub strategy: Strategy,
    /// Facts that grounding must take to be able to change.
    changing: Vec<Fact>,
}

#[derive(Clone)]
pub enum Attempt {
    Grounding(Job<Grounder>, Arc<Problem>),
    Searching(Job<Search>, Arc<Problem>, Arc<Task>),
    Refused(Rc<Diagnostics>),
}

impl Classical {
    pub fn new(model: Rc<Pddl>, strategy: Strategy, diagnostics: &mut Diagnostics) -> Option<Self> {
        Grounder::new(model.domain.clone(), model.problem.clone(), GroundingOptions::closed(), diagnostics)?;
        Some(Self { model, strategy, changing: Vec::new() })
    }

    pub fn open_to(self, changing: Vec<Fact>) -> Self {
        Self { changing, ..self }
    }

    fn start(&self, task: Arc<Task>, problem: Arc<Problem>) -> Attempt {
        let mut diagnostics = Diagnostics::default();
        let is_taken = strategy::takes(self.strategy, task.features(), &mut diagnostics);
        let Some(goal) = task.goal(&problem.goal).filter(|_| is_taken) else {
            return Attempt::Refused(diagnostics.into());
        };
        let search = planner::Search::new(task.clone(), task.state(&problem.facts), goal, self.strategy);
        Attempt::Searching(Job::new(Search::Classical(Box::new(search))), problem, task)
    }

    /// As [`Planner::think`], but it leaves "no plan" unexplained, which can cost more than the search.
    pub fn conclude(
        &self,
        attempt: &mut Attempt,
        allowance: &mut Allowance,
        turn: &mut Turn,
    ) -> Option<Result<Rc<Found>, Failure>> {
        loop {
            *attempt = match attempt {
                Attempt::Grounding(job, problem) => match job.advance(allowance)?.0 {
                    Ok(task) => self.start(task, problem.clone()),
                    Err(limit) => return Some(Err(Refusal::GaveUp(limit).into())),
                },
                Attempt::Searching(job, problem, _) => {
                    let names =
                        || Names { domain: self.model.domain.clone(), objects: problem.objects.clone() };
                    turn.narrate(|narrator| narrator.job(job, names(), allowance.left, self.span()));
                    return Some(match job.advance(allowance)?.0.outcome {
                        Outcome::Solved(plan) => Ok(plan),
                        Outcome::Unsolvable => Err(Refusal::NoPlan.into()),
                        Outcome::GaveUp(limit) => Err(Refusal::GaveUp(limit).into()),
                    });
                }
                Attempt::Refused(diagnostics) => {
                    return Some(Err(Failure::told(Refusal::Unsupported, Diagnostics::clone(diagnostics))));
                }
            };
        }
    }

    /// For a situation that is proved to have no plan. It is grounded again.
    pub fn explain_anew(&self, situation: &Situation) -> Option<Failure> {
        let Attempt::Grounding(mut job, problem) = self.search(situation, None) else { return None };
        let task = job.advance(&mut Allowance { left: u64::MAX / 4, worked: 0 })?.0.ok()?;
        Some(self.explain(&task, &problem))
    }

    fn explain(&self, task: &Arc<Task>, problem: &Problem) -> Failure {
        let (domain, mut diagnostics) = (&self.model.domain, Diagnostics::default());
        why::tell(&explain(task, domain, problem, &mut || true), domain, problem, &mut diagnostics);
        Failure::told(Refusal::NoPlan, diagnostics)
    }

    fn sequence<'a>(&'a self, course: &'a Course<Self>) -> Sequence<'a> {
        let (situation, from) = &*course.checked;
        Sequence {
            interpreter: self.model.interpreter(),
            steps: course.plan.steps(),
            current: course.current,
            from: (situation.state.clone(), *from),
        }
    }
}

impl Planner for Classical {
    const KIT: Kit = Kit::Pddl;

    type Model = Pddl;
    type Plan = Rc<Found>;
    type Search = Attempt;

    fn model(&self) -> &Rc<Pddl> {
        &self.model
    }

    fn span(&self) -> Span {
        self.model.problem.goal.span
    }

    fn search(&self, situation: &Situation, _: Option<&Course<Self>>) -> Attempt {
        let (problem, mut diagnostics) = (Arc::new(self.model.restated(situation)), Diagnostics::default());
        let mut options = match self.changing.is_empty() {
            true => GroundingOptions::closed(),
            false => GroundingOptions::open(self.changing.clone()),
        };
        options.memory_limit = self.strategy.memory_limit;
        match Grounder::new(self.model.domain.clone(), problem.clone(), options, &mut diagnostics) {
            Some(grounder) => Attempt::Grounding(Job::new(grounder), problem),
            None => Attempt::Refused(diagnostics.into()),
        }
    }

    fn think(
        &self,
        attempt: &mut Attempt,
        allowance: &mut Allowance,
        turn: &mut Turn,
    ) -> Option<Result<Rc<Found>, Failure>> {
        let outcome = self.conclude(attempt, allowance, turn)?;
        Some(outcome.map_err(|failure| match attempt {
            Attempt::Searching(_, problem, task) if failure.refusal == Refusal::NoPlan => {
                self.explain(task, problem)
            }
            _ => failure,
        }))
    }

    fn best(&self, attempt: &Attempt) -> Option<(Best<Rc<Found>>, u64)> {
        let Attempt::Searching(job, ..) = attempt else { return None };
        // The portfolio also polishes its plan, but ends without a proof.
        let is_anytime = self.strategy.algorithm == Algorithm::Anytime;
        let Best { output, improvements } = job.best().filter(|_| is_anytime)?;
        let Outcome::Solved(output) = output.outcome else { return None };
        Some((Best { output, improvements }, job.granted()))
    }

    fn let_go(attempt: &Attempt) {
        match attempt {
            Attempt::Grounding(job, _) => job.let_go(),
            Attempt::Searching(job, ..) => job.let_go(),
            Attempt::Refused(_) => {}
        }
    }

    fn steps(plan: &Rc<Found>) -> &[Step] {
        plan.steps()
    }

    fn detail(&self, course: Option<&Course<Self>>, sources: &Sources) -> Detail {
        let steps = course.map(|course| self.sequence(course).rows(sources)).unwrap_or_default();
        Detail::Pddl { goals: Vec::new(), steps, anytime: None }
    }

    fn grounds(&self, course: &Course<Self>) -> Grounds {
        let Problem { goal, scope, .. } = &*self.model.problem;
        self.sequence(course).grounds((goal, scope), None)
    }
}
