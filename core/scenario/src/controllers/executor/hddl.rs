//! Plans for an HDDL problem. After a disturbance it plans for the top tasks that are not yet done.

use std::rc::Rc;

use planarium_base::{Diagnostics, Outcome, Progress, Span};
use planarium_htn::{self as htn, Limits, Plan, Strategy};
use planarium_pddl::model::{Condition, ConditionKind, Network, ObjectId, Problem, Step, TaskId, Term};

use super::{Course, Failure, Planner};
use crate::controllers::Turn;
use crate::controllers::deliberative::Refusal;
use crate::controllers::deliberative::job::{Allowance, Job, Work};
use crate::inspection::{Detail, Grant, Grounds, Handover, Lexicon, Names, decomposition};
use crate::problem::pddl::{Pddl, Situation};
use crate::run::kit::Kit;
use crate::source::Sources;
use crate::tasks::strategy::why_unheeded;

pub struct Hddl {
    model: Rc<Pddl>,
    strategy: Strategy,
    seed: u32,
}

pub struct Solved {
    pub plan: Rc<Plan>,
    /// What it was planned for.
    agenda: Rc<Agenda>,
    /// A task for which the search left the order of the scores.
    unheeded: Option<TaskId>,
}

pub struct Agenda {
    network: Network,
    /// What earlier plans have made of the network's terms.
    fixed: Vec<(Term, ObjectId)>,
}

impl Hddl {
    pub fn new(
        model: Rc<Pddl>,
        strategy: Strategy,
        seed: u32,
        diagnostics: &mut Diagnostics,
    ) -> Option<Self> {
        let hddl = Self { model, strategy, seed };
        hddl.planner(&hddl.model.problem, diagnostics).map(|_| hddl)
    }

    fn planner(&self, problem: &Problem, diagnostics: &mut Diagnostics) -> Option<htn::Planner> {
        htn::Planner::for_problem(
            self.model.domain.clone(),
            problem,
            self.strategy,
            Limits::default(),
            diagnostics,
        )
        .map(|planner| planner.seeded(self.seed))
    }

    pub fn lexicon(&self) -> Lexicon<'_> {
        Lexicon { domain: &self.model.domain, objects: &self.model.problem.objects }
    }
}

impl Solved {
    /// The problem's tasks that are not done, and its variables that those which are have fixed. None if every
    /// task is done. Then only the goal can have been spoiled, and they all start again.
    fn unfinished(&self, current: usize) -> Option<Agenda> {
        let (Network { subtasks, ordering, .. }, plan) = (&self.agenda.network, &self.plan);
        let parents: Vec<_> = plan.nodes.iter().map(|node| node.parent.map(|it| it.index())).collect();
        let steps = decomposition::steps_under(plan, &parents);
        let (mut kept, mut fixed) = (Vec::new(), self.agenda.fixed.clone());
        for (index, subtask) in (0u32..).zip(subtasks) {
            let mut roots = plan.roots.iter().map(|root| root.index());
            match roots.find(|&root| plan.nodes[root].span == subtask.span && steps[root].end <= current) {
                Some(root) => {
                    fixed.extend(subtask.terms.iter().copied().zip(plan.nodes[root].arguments.clone()))
                }
                None => kept.push(index),
            }
        }
        // Whatever comes before a task that is done is done too, so no ordering runs through one.
        let place = |old| kept.binary_search(&old).ok().map(|new| new as u32);
        let network = Network {
            subtasks: kept.iter().map(|&at| subtasks[at as usize].clone()).collect(),
            ordering: ordering
                .iter()
                .filter_map(|&(before, after)| place(before).zip(place(after)))
                .collect(),
            ..self.agenda.network.clone()
        };
        (!kept.is_empty()).then_some(Agenda { network, fixed })
    }
}

impl Planner for Hddl {
    const KIT: Kit = Kit::Hddl;

    type Model = Pddl;
    type Plan = Solved;
    type Search = Result<(Job<htn::Planner>, Rc<Agenda>), Rc<Diagnostics>>;

    fn model(&self) -> &Rc<Pddl> {
        &self.model
    }

    fn span(&self) -> Span {
        self.model.problem.network.as_ref().map_or(self.model.problem.name.span, |network| network.span)
    }

    fn search(&self, situation: &Situation, earlier: Option<&Course<Self>>) -> Self::Search {
        let (mut problem, mut diagnostics) = (self.model.restated(situation), Diagnostics::default());
        let whole = || Agenda { network: problem.network.clone().unwrap_or_default(), fixed: Vec::new() };
        let agenda = earlier.and_then(|course| course.plan.unfinished(course.current)).unwrap_or_else(whole);
        let span = problem.constraints.span;
        let variables = agenda.fixed.iter().filter(|(term, _)| matches!(term, Term::Variable(_)));
        let equal = |&(term, object): &(Term, ObjectId)| Condition {
            kind: ConditionKind::Equal(term, Term::Object(object)),
            span,
        };
        let all = variables.map(equal).chain([problem.constraints.clone()]).collect();
        (problem.network, problem.constraints.kind) = (Some(agenda.network.clone()), ConditionKind::And(all));
        let planner = self.planner(&problem, &mut diagnostics);
        planner.map(|planner| (Job::new(planner), agenda.into())).ok_or_else(|| diagnostics.into())
    }

    fn think(
        &self,
        search: &mut Self::Search,
        allowance: &mut Allowance,
        turn: &mut Turn,
    ) -> Option<Result<Solved, Failure>> {
        let (job, agenda) = match search {
            Ok(search) => search,
            Err(errors) => return Some(Err(Failure::told(Refusal::Unsupported, Diagnostics::clone(errors)))),
        };
        turn.narrate(|narrator| {
            let names =
                Names { domain: self.model.domain.clone(), objects: self.model.problem.objects.clone() };
            let grant = Grant { before: job.granted(), now: allowance.left };
            narrator.hand_over(Handover::Planner(job.input().clone().into(), names), grant, self.span());
        });
        let ((outcome, mut reasons, unheeded), _) = job.advance(allowance)?;
        Some(match outcome {
            Outcome::Solved(plan) => Ok(Solved { plan, agenda: agenda.clone(), unheeded }),
            Outcome::Unsolvable => {
                // The tick waits for this, so it gets only a few slices.
                let mut slices = 0..5;
                job.input()
                    .explain(&self.model.problem.objects, &mut reasons, &mut || slices.next().is_some());
                Err(Failure::told(Refusal::NoPlan, reasons))
            }
            Outcome::GaveUp(limit) => Err(Failure::told(Refusal::GaveUp(limit), reasons)),
        })
    }

    fn let_go(search: &Self::Search) {
        search.iter().for_each(|(job, _)| job.let_go());
    }

    fn steps(solved: &Solved) -> &[Step] {
        &solved.plan.steps
    }

    fn caveat(&self, solved: &Solved) -> Option<String> {
        let name = &self.model.domain.tasks[solved.unheeded?.index()].name;
        let why = why_unheeded(self.strategy).replace('`', "");
        Some(format!("The plan may pass over a higher score for {name}: {why}."))
    }

    fn detail(&self, course: Option<&Course<Self>>, sources: &Sources) -> Detail {
        let rows = |it: &Course<Self>| {
            decomposition::rows(self.lexicon(), &it.plan.plan, it.current, false, sources)
        };
        Detail::tree(course.map(rows).unwrap_or_default())
    }

    fn grounds(&self, Course { plan: solved, current, .. }: &Course<Self>) -> Grounds {
        let listed = || Grounds { clause: "the problem lists it".into(), span: self.span() };
        decomposition::deciding(self.lexicon(), &solved.plan, *current).unwrap_or_else(listed)
    }
}

impl Work for htn::Planner {
    /// With the loop that it gave up in, and a task whose scores its plan may pass over.
    type Output = (Outcome<Rc<Plan>>, Diagnostics, Option<TaskId>);

    /// Branch and bound that runs out of room settles for the best plan that it has.
    fn step(&mut self, units: u64) -> Progress<Self::Output> {
        let mut reasons = Diagnostics::default();
        let outcome = match (self.step(units, &mut ()), self.best()) {
            (Progress::Working, _) => return Progress::Working,
            (Progress::Done(_), Some((plan, _))) => Outcome::Solved(plan.clone().into()),
            (Progress::Done(Outcome::GaveUp(limit)), None) => {
                self.name_loop(&mut reasons);
                Outcome::GaveUp(limit)
            }
            (Progress::Done(_), None) => Outcome::Unsolvable,
        };
        Progress::Done((outcome, reasons, self.unheeded_task()))
    }

    fn spent(&self) -> u64 {
        self.effort().units
    }
}
