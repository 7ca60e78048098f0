//! The cheapest plan by brute force, straight from HDDL's definition: every ground decomposition in every order, with
//! a method's precondition as a subtask of its own before the others. It runs on the validator's interpreter.

use crate::exhaustive::{BruteForce, ground};
use crate::fixture::Fixture;
use planarium_pddl::model::{Callee, Method, Network, ObjectId, Problem, Step};
use planarium_validate::{Interpreter, State};

#[derive(Clone)]
struct Item<'a> {
    id: u32,
    work: Work<'a>,
    arguments: Vec<ObjectId>,
    /// The ids of those that come first.
    after: Vec<u32>,
}

#[derive(Clone, Copy)]
enum Work<'a> {
    /// With the levels of compound tasks that it may still have.
    Call(Callee, u32),
    Test(&'a Method),
}

struct Enumeration<'a> {
    brute: BruteForce<'a>,
    problem: &'a Problem,
    best: f64,
    ids: u32,
    fuel: u32,
}

/// Among plans with at most three levels of compound tasks. Infinite if there is none, and `None` if there are too
/// many to try.
pub fn cheapest(fixture: &Fixture) -> Option<f64> {
    let problem = &fixture.problem;
    let brute = BruteForce(Interpreter { domain: &fixture.domain, objects: &problem.objects });
    let mut all = Enumeration { brute, problem, best: f64::INFINITY, ids: 0, fuel: 1500 };
    for bindings in all.brute.instances(problem.scope.parameters()) {
        let items = all.items(problem.network.as_ref().unwrap(), &bindings, 3, None);
        all.go(&items, &State::initial(problem), 0)?;
    }
    Some(all.best)
}

impl<'a> Enumeration<'a> {
    fn items(
        &mut self,
        network: &Network,
        bindings: &[ObjectId],
        levels: u32,
        test: Option<u32>,
    ) -> Vec<Item<'a>> {
        let first = self.ids + 1;
        self.ids += network.subtasks.len() as u32;
        let before =
            |place| network.ordering.iter().filter(move |pair| pair.1 == place).map(|pair| first + pair.0);
        (0..)
            .zip(&network.subtasks)
            .map(|(place, subtask)| Item {
                id: first + place,
                work: Work::Call(subtask.callee, levels),
                arguments: ground(&subtask.terms, bindings),
                after: before(place).chain(test).collect(),
            })
            .collect()
    }

    fn go(&mut self, items: &[Item<'a>], state: &State, steps: usize) -> Option<()> {
        self.fuel = self.fuel.checked_sub(1)?;
        let (interpreter, problem) = (self.brute.0, self.problem);
        let metric = problem.metric.as_ref();
        let cost =
            metric.map_or(steps as f64, |metric| interpreter.value(&metric.expression, state).unwrap());
        if cost >= self.best {
            return Some(());
        }
        if items.is_empty() && interpreter.first_false(&problem.goal, &problem.scope, &[], state).is_none() {
            self.best = cost;
        }
        let free = || items.iter().filter(|item| item.after.is_empty());
        if let Some(item) = free().find(|item| matches!(item.work, Work::Call(Callee::Task(_), _))) {
            return self.decompose(items, item, state, steps);
        }
        for item in free() {
            let (mut next, arguments) = (state.clone(), item.arguments.clone());
            let (applies, taken) = match item.work {
                Work::Call(Callee::Action(action), _) => {
                    (interpreter.apply(&Step { action, arguments }, &mut next).is_ok(), 1)
                }
                Work::Test(method) => (
                    interpreter.first_false(&method.precondition, &method.scope, &arguments, state).is_none(),
                    0,
                ),
                Work::Call(Callee::Task(_), _) => unreachable!(),
            };
            if applies {
                self.go(&replace(items, item.id, Vec::new()), &next, steps + taken)?;
            }
        }
        Some(())
    }

    fn decompose(&mut self, items: &[Item<'a>], item: &Item, state: &State, steps: usize) -> Option<()> {
        let Work::Call(Callee::Task(task), levels @ 1..) = item.work else { return Some(()) };
        let domain = self.brute.0.domain;
        let task = &domain.tasks[task.index()];
        let is_typed = self.brute.instances(&task.parameters).contains(&item.arguments);
        for method in task.methods.iter().map(|id| &domain.methods[id.index()]).filter(|_| is_typed) {
            for bindings in self.brute.instances(method.scope.parameters()) {
                if ground(&method.task_terms, &bindings) == item.arguments {
                    self.ids += 1;
                    let id = self.ids;
                    let mut parts = self.items(&method.network, &bindings, levels - 1, Some(id));
                    parts.push(Item { id, work: Work::Test(method), arguments: bindings, after: Vec::new() });
                    self.go(&replace(items, item.id, parts), state, steps)?;
                }
            }
        }
        Some(())
    }
}

fn replace<'a>(items: &[Item<'a>], id: u32, parts: Vec<Item<'a>>) -> Vec<Item<'a>> {
    let mut rest: Vec<Item> = items.iter().filter(|item| item.id != id).cloned().collect();
    for item in rest.iter_mut().filter(|item| item.after.contains(&id)) {
        item.after.retain(|&other| other != id);
        item.after.extend(parts.iter().map(|part| part.id));
    }
    [parts, rest].concat()
}
