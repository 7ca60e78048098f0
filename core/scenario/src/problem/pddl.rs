//! A PDDL or HDDL problem, played by the validator's interpreter.

use std::sync::Arc;

use planarium_base::Span;
use planarium_pddl::Printer;
use planarium_pddl::model::*;
use planarium_picture::Sketch;
use planarium_validate::{Interpreter, Obstacle, State};

use super::Model;
use super::view::{Deed, Goal, Statement, Value};
use crate::controllers::deliberative::belief;
use crate::controllers::deliberative::binding::Cell;

pub struct Pddl {
    pub domain: Arc<Domain>,
    pub problem: Arc<Problem>,
    initial: Arc<State>,
}

#[derive(Clone)]
pub struct Situation {
    pub state: State,
    /// The cells that differ from the initial state, in the order in which they came to.
    changed: Vec<Cell>,
}

impl Pddl {
    pub fn new(domain: Domain, problem: Problem) -> Self {
        Self { initial: Arc::new(State::initial(&problem)), domain: domain.into(), problem: problem.into() }
    }

    pub fn interpreter(&self) -> Interpreter<'_> {
        Interpreter { domain: &self.domain, objects: &self.problem.objects }
    }

    pub fn printer(&self) -> Printer<'_> {
        Printer::new(&self.domain, &self.problem.objects)
    }

    /// The problem with this for its initial state. Facts keep their order, which an HTN planner follows.
    pub fn restated(&self, Situation { state, changed }: &Situation) -> Problem {
        let mut problem = Problem::clone(&self.problem);
        problem.facts.retain(|fact| state.holds(fact));
        for cell in changed {
            match cell {
                Cell::Fact(fact) => problem.facts.extend(state.holds(fact).then(|| fact.clone())),
                Cell::Number(fluent) => {
                    problem.numbers.retain(|(each, _)| each != fluent);
                    problem.numbers.extend(state.number(fluent).map(|value| (fluent.clone(), value)));
                }
            }
        }
        problem
    }

    fn names(&self, objects: &[ObjectId]) -> Vec<String> {
        objects.iter().map(|object| self.problem.objects[object.index()].name.text.clone()).collect()
    }

    fn statement(&self, cell: &Cell, state: &State) -> Option<Statement> {
        let (signature, arguments) = match cell {
            Cell::Fact(fact) => (&self.domain.predicates[fact.predicate.index()], &fact.arguments),
            Cell::Number(fluent) => (&self.domain.functions[fluent.function.index()], &fluent.arguments),
        };
        let (word, arguments) = (signature.name.text.clone(), self.names(arguments));
        Some(Statement { word, arguments, value: value(cell, state)? })
    }

    fn cell(&self, Statement { word, arguments, value }: &Statement) -> Option<Cell> {
        let is_fact = matches!(value, Value::Holds(_));
        let signatures = if is_fact { &self.domain.predicates } else { &self.domain.functions };
        let index = signatures.iter().position(|each| each.name.text.eq_ignore_ascii_case(word))?;
        let parameters = Some(&signatures[index].parameters).filter(|all| all.len() == arguments.len())?;
        let object = |(name, parameter): (&String, &Variable)| {
            let fits = |each: &Object| {
                each.name.text.eq_ignore_ascii_case(name) && self.domain.is_a(each, parameter.of)
            };
            self.problem.objects.iter().position(fits).map(ObjectId::new)
        };
        let arguments = arguments.iter().zip(parameters).map(object).collect::<Option<_>>()?;
        if !is_fact {
            return Some(Cell::Number(GroundFluent { function: FunctionId::new(index), arguments }));
        }
        let predicate = PredicateId::new(index);
        self.domain.rules_of(predicate).next().is_none().then_some(Cell::Fact(Fact { predicate, arguments }))
    }

    fn note(&self, cell: Cell, Situation { state, changed }: &mut Situation) {
        changed.retain(|each| *each != cell);
        if value(&cell, state) != value(&cell, &self.initial) {
            changed.push(cell);
        }
    }
}

fn value(cell: &Cell, state: &State) -> Option<Value> {
    match cell {
        Cell::Fact(fact) => Some(Value::Holds(state.holds(fact))),
        Cell::Number(fluent) => state.number(fluent).map(Value::Number),
    }
}

impl Model for Pddl {
    type State = Situation;
    type Step = Step;

    fn sketch(&self) -> Sketch {
        super::sketch::sketch(&self.domain, &self.problem)
    }

    fn statements(&self) -> Vec<Statement> {
        let facts = self.problem.facts.iter().cloned().map(Cell::Fact);
        let cells = facts.chain(self.problem.numbers.iter().map(|(fluent, _)| Cell::Number(fluent.clone())));
        cells.filter_map(|cell| self.statement(&cell, &self.initial)).collect()
    }

    fn initial(&self) -> Situation {
        Situation { state: State::over(self.initial.clone()), changed: Vec::new() }
    }

    fn differences(&self, Situation { state, changed }: &Situation) -> Vec<Statement> {
        changed.iter().filter_map(|cell| self.statement(cell, state)).collect()
    }

    /// None if the goal speaks of the initial network's parameters, which only a plan binds.
    fn goals(&self, situation: &Situation) -> Vec<Goal> {
        let Problem { goal, scope, .. } = &*self.problem;
        let part = |part| Goal {
            text: self.printer().condition(part, scope, &[]),
            holds: self.interpreter().first_false(part, scope, &[], &situation.state).is_none(),
        };
        goal.conjuncts().into_iter().filter(|_| scope.arity == 0).map(part).collect()
    }

    fn signatures(&self) -> Vec<super::binding::Signature> {
        let names =
            |action: &Action| action.scope.parameters().iter().map(|it| it.name.text.clone()).collect();
        self.domain.actions.iter().map(|action| (action.name.text.clone(), names(action))).collect()
    }

    fn deed(&self, step: &Step) -> (Deed, Span) {
        let action = &self.domain.actions[step.action.index()];
        let (name, arguments) = (action.name.text.clone(), self.names(&step.arguments));
        (Deed { kind: step.action.0, name, arguments, is_instant: false }, action.span)
    }

    fn apply(&self, step: &Step, situation: &mut Situation) -> Result<(), String> {
        let changes = self.interpreter().apply(step, &mut situation.state).map_err(|obstacle| {
            let Obstacle::False(part) = obstacle else { return "its effects to have values".into() };
            let bindings: Vec<_> = step.arguments.iter().copied().map(Some).collect();
            self.printer().condition(part, &self.domain.actions[step.action.index()].scope, &bindings)
        })?;
        changes.into_iter().for_each(|change| self.note(belief::outcome(change).0, situation));
        Ok(())
    }

    fn impose(&self, statement: &Statement, situation: &mut Situation) -> bool {
        let is_news = |cell: &Cell| value(cell, &situation.state) != Some(statement.value);
        let Some(cell) = self.cell(statement).filter(is_news) else { return false };
        match (cell.clone(), statement.value) {
            (Cell::Number(fluent), Value::Number(value)) => situation.state.set_number(fluent, value),
            (Cell::Fact(fact), Value::Holds(holds)) => situation.state.set_fact(fact, holds),
            _ => return false,
        }
        self.note(cell, situation);
        true
    }
}
