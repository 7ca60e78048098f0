//! Plans for a JSHOP2 problem. After a disturbance it plans for the top tasks that are not yet done.

use std::rc::Rc;

use planarium_base::{Diagnostic, Diagnostics, Outcome, Progress, Span};
use planarium_jshop2::{Options, Plan, Search, State, Tasks};

use super::{Course, Failure, Planner};
use crate::controllers::Turn;
use crate::controllers::deliberative::Refusal;
use crate::controllers::deliberative::job::{Allowance, Job, Work};
use crate::inspection::jshop2::Tree;
use crate::inspection::{Detail, Grant, Grounds, Handover};
use crate::problem::jshop2::{Jshop2, Step};
use crate::run::kit::Kit;
use crate::source::Sources;

pub struct Shop {
    pub model: Rc<Jshop2>,
    pub options: Options,
}

pub struct Solved {
    pub tree: Tree,
    steps: Vec<Step>,
    /// What it was planned for.
    tasks: Rc<Tasks>,
}

impl Planner for Shop {
    const KIT: Kit = Kit::Jshop2;

    type Model = Jshop2;
    type Plan = Solved;
    type Search = (Job<Search>, Rc<Tasks>);

    fn model(&self) -> &Rc<Jshop2> {
        &self.model
    }

    fn span(&self) -> Span {
        self.model.problem.tasks.span()
    }

    fn search(&self, state: &Rc<State>, earlier: Option<&Course<Self>>) -> Self::Search {
        let left =
            |Course { plan, current, .. }: &Course<Self>| plan.tasks.without(&plan.tree.finished(*current));
        let tasks = earlier.map_or_else(|| self.model.problem.tasks.clone(), left);
        (Job::new(Search::new(State::clone(state), &tasks, self.options)), tasks.into())
    }

    fn think(
        &self,
        (job, tasks): &mut Self::Search,
        allowance: &mut Allowance,
        turn: &mut Turn,
    ) -> Option<Result<Solved, Failure>> {
        let grant = Grant { before: job.granted(), now: allowance.left };
        turn.narrate(|narrator| {
            narrator.hand_over(Handover::Jshop2(job.input().clone().into()), grant, self.span())
        });
        Some(match &*job.advance(allowance)?.0 {
            Ok(Outcome::Solved(plan)) => {
                let operators = plan.nodes().filter(|each| each.branch.is_none());
                let steps = operators.map(|each| self.model.step(each)).collect();
                Ok(Solved { tree: Tree::of(plan), steps, tasks: tasks.clone() })
            }
            Ok(Outcome::Unsolvable) => Err(Refusal::NoPlan.into()),
            Ok(Outcome::GaveUp(limit)) => Err(Refusal::GaveUp(*limit).into()),
            Err(mistake) => {
                let mut diagnostics = Diagnostics::default();
                diagnostics.push(mistake.clone());
                Err(Failure::told(Refusal::Mistake, diagnostics))
            }
        })
    }

    fn let_go((job, _): &Self::Search) {
        job.let_go();
    }

    fn steps(plan: &Solved) -> &[Step] {
        &plan.steps
    }

    fn detail(&self, course: Option<&Course<Self>>, sources: &Sources) -> Detail {
        let tasks = course.map(|course| course.plan.tree.rows(course.current, sources));
        Detail::tree(tasks.unwrap_or_default())
    }

    fn grounds(&self, course: &Course<Self>) -> Grounds {
        course.plan.tree.grounds(course.current)
    }
}

impl Work for Search {
    type Output = Rc<Result<Outcome<Plan>, Diagnostic>>;

    /// Branch and bound that runs out of room settles for the best plan that it has.
    fn step(&mut self, units: u64) -> Progress<Self::Output> {
        match self.step(units, &mut ()) {
            Progress::Working => Progress::Working,
            Progress::Done(end) => {
                Progress::Done(Rc::new(end.map(|end| self.best().map_or(end, Outcome::Solved))))
            }
        }
    }

    fn spent(&self) -> u64 {
        self.spent()
    }
}
