//! Verifies a totally ordered decomposition (Höller and others, 2020) by walking its tree from left
//! to right, taking each action as its leaf is reached.
//!
//! Invariant: the state is the one just before the first action under the node being visited, which
//! is where a method's precondition must hold. Cost: one visit a node.

use super::Decomposition;
use crate::interpreter::Bindings;
use crate::witness::can_hold;
use crate::{Interpreter, Obstacle, State};
use planarium_base::Span;
use planarium_pddl::model::*;

/// The first thing wrong with a decomposition.
#[derive(Clone, Debug)]
pub struct Rejection<'a> {
    /// The node at fault; none for the root line.
    pub node: Option<usize>,
    pub fault: Fault<'a>,
}

#[derive(Clone, Debug)]
pub enum Fault<'a> {
    /// The method is for another task, or for other arguments.
    WrongMethod,
    /// The children are not the subtasks of the network at this span.
    WrongSubtasks(Span),
    /// The condition at this span holds for no choice of the remaining parameters.
    Precondition(Span),
    /// The methods put this action at another place in the plan.
    OutOfOrder,
    UsedTwice,
    /// No task that the root leads to has this node as a subtask.
    Orphan,
    Action(Obstacle<'a>),
    Goal(&'a Condition),
    /// Not a verdict: the network at this span is partially ordered.
    Unsupported(Span),
}

/// Returns the number of actions in a valid plan.
pub fn verify<'a>(
    domain: &'a Domain,
    problem: &'a Problem,
    plan: &Decomposition,
) -> Result<usize, Rejection<'a>> {
    let verifier = Verifier { interpreter: Interpreter { domain, objects: &problem.objects }, plan };
    let mut state = State::initial(problem);
    let at_root = |fault| Rejection { node: None, fault };
    let orphan = |node| Rejection { node: Some(node), fault: Fault::Orphan };
    let no_tasks = Network::default();
    let network = problem.network.as_ref().unwrap_or(&no_tasks);
    let unbound = vec![None; problem.scope.variables.len()];
    verifier
        .refines(network, &plan.roots, &problem.constraints, &problem.scope, unbound, &state)
        .map_err(at_root)?;

    let mut in_plan_order = (0..plan.nodes.len()).filter(|&node| plan.nodes[node].method.is_none());
    let mut visited = vec![false; plan.nodes.len()];
    let mut agenda: Vec<usize> = plan.roots.iter().rev().copied().collect();
    let mut length = 0;
    while let Some(index) = agenda.pop() {
        let reject = |fault| Rejection { node: Some(index), fault };
        let node = &plan.nodes[index];
        if std::mem::replace(&mut visited[index], true) {
            return Err(reject(Fault::UsedTwice));
        }
        match (node.callee, node.method) {
            (Callee::Action(action), _) => {
                match in_plan_order.next() {
                    Some(next) if next == index => {}
                    Some(next) if !is_in_tree(plan, next) => return Err(orphan(next)),
                    _ => return Err(reject(Fault::OutOfOrder)),
                }
                let step = Step { action, arguments: node.arguments.clone() };
                verifier
                    .interpreter
                    .apply(&step, &mut state)
                    .map_err(|obstacle| reject(Fault::Action(obstacle)))?;
                length += 1;
            }
            (Callee::Task(task), method) => {
                let method = method.map(|method| &domain.methods[method.index()]);
                let method = method.filter(|method| method.task == task).ok_or(reject(Fault::WrongMethod))?;
                verifier.decomposes(method, index, &state).map_err(reject)?;
                agenda.extend(node.children.iter().rev());
            }
        }
    }
    if let Some(unvisited) = visited.iter().position(|&visited| !visited) {
        return Err(orphan(unvisited));
    }
    match verifier.interpreter.first_false(&problem.goal, &problem.scope, &[], &state) {
        Some(part) => Err(at_root(Fault::Goal(part))),
        None => Ok(length),
    }
}

fn is_in_tree(plan: &Decomposition, node: usize) -> bool {
    let mut reached = vec![false; plan.nodes.len()];
    let mut open = plan.roots.clone();
    while let Some(each) = open.pop() {
        if !std::mem::replace(&mut reached[each], true) {
            open.extend(&plan.nodes[each].children);
        }
    }
    reached[node]
}

struct Verifier<'a, 'p> {
    interpreter: Interpreter<'a>,
    plan: &'p Decomposition,
}

impl<'a> Verifier<'a, '_> {
    fn decomposes(&self, method: &Method, node: usize, state: &State) -> Result<(), Fault<'a>> {
        let node = &self.plan.nodes[node];
        let mut typed =
            node.arguments.iter().zip(&self.interpreter.domain.tasks[method.task.index()].parameters);
        let mut bindings = vec![None; method.scope.variables.len()];
        if !typed.all(|(&object, parameter)| self.interpreter.is_a(object, parameter.of))
            || !self.unify(&method.task_terms, &node.arguments, &method.scope, &mut bindings)
        {
            return Err(Fault::WrongMethod);
        }
        self.refines(&method.network, &node.children, &method.precondition, &method.scope, bindings, state)
    }

    fn refines(
        &self,
        network: &Network,
        children: &[usize],
        precondition: &Condition,
        scope: &Scope,
        mut bindings: Bindings,
        state: &State,
    ) -> Result<(), Fault<'a>> {
        if !network.is_totally_ordered() {
            return Err(Fault::Unsupported(network.span));
        }
        let matches = |(subtask, &child): (&Subtask, &usize)| {
            let child = &self.plan.nodes[child];
            subtask.callee == child.callee
                && self.unify(&subtask.terms, &child.arguments, scope, &mut bindings)
        };
        if network.subtasks.len() != children.len() || !network.subtasks.iter().zip(children).all(matches) {
            return Err(Fault::WrongSubtasks(network.span));
        }
        if !can_hold(
            self.interpreter,
            precondition,
            scope,
            &(0..scope.arity).map(Slot::new).collect::<Vec<_>>(),
            bindings,
            state,
        ) {
            return Err(Fault::Precondition(precondition.span));
        }
        Ok(())
    }

    fn unify(&self, terms: &[Term], objects: &[ObjectId], scope: &Scope, bindings: &mut Bindings) -> bool {
        terms.iter().zip(objects).all(|(&term, &object)| match term {
            Term::Object(constant) => constant == object,
            Term::Variable(slot) => {
                self.interpreter.is_a(object, scope.variables[slot.index()].of)
                    && *bindings[slot.index()].get_or_insert(object) == object
            }
        })
    }
}
