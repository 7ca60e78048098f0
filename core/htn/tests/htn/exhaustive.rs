//! Compares the planner with decomposition by brute force: every ground instance of every method, on the
//! validator's interpreter.

use crate::fixture::Fixture;
use crate::random_domain::random_fixture;
use planarium_base::{Outcome, Progress, Random};
use planarium_htn::{Event, Limits, Observer};
use planarium_pddl::model::{Callee, Network, ObjectId, Step, Term, Variable};
use planarium_validate::{Interpreter, State};

pub struct BruteForce<'a>(pub Interpreter<'a>);

impl BruteForce<'_> {
    /// Whether there is a plan whose tree has at most `levels` levels of compound tasks.
    fn has_plan(fixture: &Fixture, levels: u32) -> bool {
        let problem = &fixture.problem;
        let interpreter = Interpreter { domain: &fixture.domain, objects: &problem.objects };
        let (this, network) = (BruteForce(interpreter), problem.network.as_ref().unwrap());
        this.instances(problem.scope.parameters()).iter().any(|bindings| {
            let ends = this.perform(network, bindings, &State::initial(problem), levels);
            ends.iter()
                .any(|end| interpreter.first_false(&problem.goal, &problem.scope, bindings, end).is_none())
        })
    }

    pub fn instances(&self, parameters: &[Variable]) -> Vec<Vec<ObjectId>> {
        parameters.iter().fold(vec![Vec::new()], |prefixes, parameter| {
            let fits = |&index: &usize| self.0.domain.is_a(&self.0.objects[index], parameter.of);
            let objects = (0..self.0.objects.len()).filter(fits).map(ObjectId::new);
            objects
                .flat_map(|object| prefixes.iter().map(move |prefix| [prefix, &[object][..]].concat()))
                .collect()
        })
    }

    /// Every state in which the network can end.
    fn perform(&self, network: &Network, bindings: &[ObjectId], start: &State, levels: u32) -> Vec<State> {
        network.subtasks.iter().fold(vec![start.clone()], |states, subtask| {
            let arguments = ground(&subtask.terms, bindings);
            let mut distinct = Vec::new();
            for end in states.iter().flat_map(|state| self.call(subtask.callee, &arguments, state, levels)) {
                if !distinct.contains(&end) {
                    distinct.push(end);
                }
            }
            distinct
        })
    }

    fn call(&self, callee: Callee, arguments: &[ObjectId], state: &State, levels: u32) -> Vec<State> {
        let task = match callee {
            Callee::Task(task) => &self.0.domain.tasks[task.index()],
            Callee::Action(action) => {
                let mut next = state.clone();
                let applies =
                    self.0.apply(&Step { action, arguments: arguments.to_vec() }, &mut next).is_ok();
                return Vec::from_iter(applies.then_some(next));
            }
        };
        let mut ends = Vec::new();
        if levels > 0 && self.instances(&task.parameters).contains(&arguments.to_vec()) {
            for method in task.methods.iter().map(|id| &self.0.domain.methods[id.index()]) {
                for bindings in self.instances(method.scope.parameters()) {
                    if ground(&method.task_terms, &bindings) == arguments
                        && self.0.first_false(&method.precondition, &method.scope, &bindings, state).is_none()
                    {
                        ends.extend(self.perform(&method.network, &bindings, state, levels - 1));
                    }
                }
            }
        }
        ends
    }
}

pub fn ground(terms: &[Term], bindings: &[ObjectId]) -> Vec<ObjectId> {
    let object = |term: &Term| match *term {
        Term::Object(object) => object,
        Term::Variable(slot) => bindings[slot.index()],
    };
    terms.iter().map(object).collect()
}

#[test]
fn acyclic_domains_are_solved_exactly_when_brute_force_solves_them() {
    let mut solved = 0;
    for seed in 0..2000 {
        let fixture = random_fixture(seed, false);
        let (outcome, expected) = (fixture.outcome(), BruteForce::has_plan(&fixture, 3));
        let agrees =
            if expected { matches!(outcome, Outcome::Solved(_)) } else { outcome == Outcome::Unsolvable };
        assert!(agrees, "seed {seed}: {outcome:?}\n{}", fixture.domain_text);
        solved += u32::from(expected);
    }
    assert!((300..1700).contains(&solved), "both answers should be common, but {solved} were solved");
}

#[test]
fn recursive_domains_lose_no_shallow_plan() {
    let mut proved = 0;
    for seed in 0..1000 {
        let fixture = random_fixture(seed, true);
        let outcome =
            fixture.finish(&mut fixture.search(Limits { bytes: 1 << 20, ..Limits::default() }), &mut ());
        if !matches!(outcome, Outcome::Solved(_)) {
            assert!(!BruteForce::has_plan(&fixture, 3), "seed {seed}: {outcome:?}\n{}", fixture.domain_text);
        }
        proved += u32::from(outcome == Outcome::Unsolvable);
    }
    assert!(proved > 100);
}

#[derive(Default, PartialEq, Debug)]
pub struct Transcript(Vec<String>);

impl Observer for Transcript {
    fn observe(&mut self, event: Event<'_>) {
        self.0.push(format!("{event:?}"));
    }
}

#[test]
fn neither_slices_nor_an_observer_change_the_result_or_the_work() {
    for seed in 0..300 {
        let fixture = random_fixture(seed, seed % 2 == 0);
        let mut unwatched = fixture.search(Limits { depth: 12, bytes: 20_000 });
        let (mut whole, mut sliced) = (unwatched.clone(), unwatched.clone());
        let expected = (fixture.finish(&mut unwatched, &mut ()), unwatched.statistics());
        let (mut seen_whole, mut seen_sliced) = (Transcript::default(), Transcript::default());
        assert_eq!((fixture.finish(&mut whole, &mut seen_whole), whole.statistics()), expected);

        let mut random = Random::new(seed, 2);
        let outcome = loop {
            if let Progress::Done(outcome) = sliced.step(random.below(4).into(), &mut seen_sliced) {
                break outcome;
            }
        };
        assert_eq!((outcome, sliced.statistics()), expected, "seed {seed}");
        assert_eq!(seen_sliced, seen_whole, "seed {seed}");
    }
}
