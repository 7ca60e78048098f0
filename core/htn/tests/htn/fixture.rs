use planarium_base::{Diagnostics, Outcome, Progress, SourceId};
use planarium_htn::{Limits, Observer, Plan, Planner, Search, Strategy};
use planarium_pddl::model::{Domain, Name, ObjectId, Problem};
use planarium_validate::hierarchy;
use std::sync::Arc;

const REQUIREMENTS: &str = ":adl :numeric-fluents :hierarchy :method-preconditions :acting";

/// Far more than any test needs, so that a search that hangs fails instead.
pub const PLENTY: u64 = 50_000_000;

pub struct Fixture {
    pub domain: Arc<Domain>,
    pub problem: Problem,
    pub domain_text: String,
}

impl Fixture {
    /// Takes the sections of a domain and of a problem.
    pub fn new(domain: &str, problem: &str) -> Self {
        let domain_text = format!("(define (domain test) (:requirements {REQUIREMENTS}) {domain})");
        let problem_text = format!("(define (problem test) (:domain test) {problem})");
        let (domain, problem) = planarium_pddl::read_task(&domain_text, &problem_text)
            .unwrap_or_else(|errors| panic!("{errors:?}\n{domain_text}\n{problem_text}"));
        Self { domain: Arc::new(domain), problem, domain_text }
    }

    pub fn search(&self, limits: Limits) -> Search {
        Search::for_problem(self.domain.clone(), &self.problem, limits, &mut Diagnostics::default()).unwrap()
    }

    /// Any plan has been through the verifier.
    pub fn finish(&self, search: &mut Search, observer: &mut impl Observer) -> Outcome<Plan> {
        let Progress::Done(outcome) = search.step(PLENTY, observer) else {
            panic!("the search goes on: {:?}\n{}", search.statistics(), self.domain_text)
        };
        if let Outcome::Solved(plan) = &outcome {
            self.verify(plan);
        }
        outcome
    }

    pub fn planner(&self, strategy: Strategy, limits: Limits) -> Planner {
        Planner::for_problem(
            self.domain.clone(),
            &self.problem,
            strategy,
            limits,
            &mut Diagnostics::default(),
        )
        .unwrap()
    }

    /// Returns the plan's cost.
    pub fn verify(&self, plan: &Plan) -> f64 {
        let (domain, problem) = (&*self.domain, &self.problem);
        let text = plan.to_ipc(domain, &problem.objects);
        let mut diagnostics = Diagnostics::default();
        let read = hierarchy::read(&text, SourceId(2), domain, problem, &mut diagnostics);
        let read = read.unwrap_or_else(|| panic!("{diagnostics:?}\n{text}"));
        hierarchy::verify(domain, problem, &read)
            .unwrap_or_else(|rejection| panic!("{rejection:?}\n{text}\n{}", self.domain_text))
    }

    pub fn outcome(&self) -> Outcome<Plan> {
        self.finish(&mut self.search(Limits::default()), &mut ())
    }

    pub fn plan(&self) -> Plan {
        match self.outcome() {
            Outcome::Solved(plan) => plan,
            other => panic!("{other:?}"),
        }
    }

    pub fn steps(&self) -> Vec<String> {
        let steps = self.plan().steps.into_iter();
        steps
            .map(|step| {
                let arguments: Vec<_> = step.arguments.into_iter().map(Some).collect();
                self.call(&self.domain.actions[step.action.index()].name, &arguments)
            })
            .collect()
    }

    pub fn call(&self, name: &Name, arguments: &[Option<ObjectId>]) -> String {
        let spell =
            |each: &Option<ObjectId>| each.map_or("?", |id| &self.problem.objects[id.index()].name.text);
        [&name.text[..]].into_iter().chain(arguments.iter().map(spell)).collect::<Vec<_>>().join(" ")
    }
}
