//! Runs a [`Program`] by depth-first search with an explicit stack of choices, as Prolog does.
//!
//! Invariant: the choices behind an answer stay on the stack, under those of later programs, so the next
//! answer can be asked for whenever the state is again what it was. Each step tries one fact or one
//! object, or runs one instruction.

use super::Evaluator;
use super::program::{Edit, Instruction, Program};
use crate::State;
use crate::bindings::{Bindings, Environment, Mark, Value};
use crate::state::Cursor;
use planarium_base::Span;
use planarium_pddl::model::{Atom, Condition, ObjectId, Slot};
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Running,
    /// Running, and one more effect is queued.
    Emitted,
    Answered,
    Exhausted,
}

#[derive(Clone, Copy, Debug)]
struct Choice {
    instruction: u32,
    bindings: Mark,
    alternative: Alternative,
}

#[derive(Clone, Copy, Debug)]
enum Alternative {
    Fact(Cursor),
    /// Indexes the members of the variable's sort.
    Object(u32),
    LeaveBlock,
}

/// An effect with its variables bound and its operand worked out.
#[derive(Clone, Debug)]
pub struct GroundEffect {
    pub edit: Edit,
    /// Indexes [`Matcher::effect_arguments`].
    pub arguments: Range<usize>,
    pub operand: Option<f64>,
    pub span: Span,
}

#[derive(Clone, Debug, Default)]
pub struct Matcher {
    choices: Vec<Choice>,
    /// The choices below this belong to earlier programs.
    floor: u32,
    environment: Environment,
    instruction: u32,
    failing: bool,
    /// One past the last instruction that has run.
    reached: u32,
    pub objects: Vec<ObjectId>,
    pub effects: Vec<GroundEffect>,
    pub effect_arguments: Vec<ObjectId>,
    pub truths: Vec<bool>,
}

impl Matcher {
    pub fn height(&self) -> u32 {
        self.choices.len() as u32
    }

    pub fn start(&mut self, environment: Environment) {
        (self.floor, self.environment) = (self.height(), environment);
        (self.instruction, self.reached, self.failing) = (0, 0, false);
    }

    /// Asks for the next answer of the program that started at height `floor`.
    pub fn resume(&mut self, environment: Environment, floor: u32) {
        (self.floor, self.environment, self.failing) = (floor, environment, true);
    }

    /// Drops the answers not yet given by the program that started at height `floor`.
    pub fn forget(&mut self, floor: u32) {
        self.choices.truncate(floor as usize);
    }

    /// Whether the next step gets further into the program than any before it.
    pub fn breaks_new_ground(&self) -> bool {
        !self.failing && self.instruction >= self.reached
    }

    /// If a program has no answer, this is the part that no binding got past.
    pub fn furthest_conjunct<'a>(&self, program: &'a Program) -> Option<&'a Condition> {
        program.conjunct_at(self.reached.checked_sub(1)?)
    }

    #[inline]
    pub fn step(&mut self, program: &Program, state: &State, bindings: &mut Bindings) -> Status {
        if self.failing {
            return self.retry(program, state, bindings);
        }
        let Some(instruction) = program.instructions.get(self.instruction as usize) else {
            return Status::Answered;
        };
        self.reached = self.reached.max(self.instruction + 1);
        self.failing = !self.execute(instruction, state, bindings);
        self.instruction += 1;
        if matches!(instruction, Instruction::Emit(_)) { Status::Emitted } else { Status::Running }
    }

    fn execute(&mut self, instruction: &Instruction, state: &State, bindings: &mut Bindings) -> bool {
        let environment = self.environment;
        let mut evaluator = Evaluator { state, bindings, environment, objects: &mut self.objects };
        match instruction {
            Instruction::Match(atom) if evaluator.ground(&atom.terms) => {
                return state.holds(atom.predicate, &self.objects);
            }
            Instruction::Match(atom) => {
                let pattern = atom.terms.iter().map(|&term| bindings.object(environment.term(term)));
                let first = state.facts(atom.predicate).first(pattern);
                return first.is_some_and(|cursor| self.try_fact(atom, cursor, state, bindings));
            }
            Instruction::Choose(slot) => return self.try_object(*slot, 0, bindings),
            Instruction::Unify(left, right) => {
                return bindings.unify(environment.term(*left), environment.term(*right));
            }
            Instruction::Restrict(term, of) => {
                return bindings.restrict(environment.term(*term), (*of).into());
            }
            Instruction::Compare(comparison, left, right) => {
                let sides = evaluator.expression(left).zip(evaluator.expression(right));
                return sides.is_some_and(|(left, right)| comparison.holds(left, right));
            }
            Instruction::Block { .. } => self.remember(Alternative::LeaveBlock, bindings),
            Instruction::Refute => {
                while self
                    .choices
                    .pop()
                    .is_some_and(|top| !matches!(top.alternative, Alternative::LeaveBlock))
                {}
                return false;
            }
            Instruction::Fail => return false,
            Instruction::Reset => {
                self.effects.clear();
                self.effect_arguments.clear();
                self.truths.clear();
            }
            Instruction::Emit(template) => {
                let operand = template.operand.as_ref().and_then(|operand| evaluator.expression(operand));
                evaluator.ground(&template.terms);
                let start = self.effect_arguments.len();
                self.effect_arguments.extend_from_slice(&self.objects);
                let arguments = start..self.effect_arguments.len();
                self.effects.push(GroundEffect {
                    edit: template.edit,
                    arguments,
                    operand,
                    span: template.span,
                });
            }
            Instruction::Doubt => self.truths.push(false),
            Instruction::Affirm => {
                self.truths.pop();
                self.truths.push(true);
            }
        }
        true
    }

    fn retry(&mut self, program: &Program, state: &State, bindings: &mut Bindings) -> Status {
        let floor_reached = self.height() == self.floor;
        let Some(choice) = self.choices.pop_if(|_| !floor_reached) else { return Status::Exhausted };
        bindings.undo(choice.bindings);
        self.instruction = choice.instruction;
        self.failing = !match (&program.instructions[choice.instruction as usize], choice.alternative) {
            (Instruction::Match(atom), Alternative::Fact(cursor)) => {
                self.try_fact(atom, cursor, state, bindings)
            }
            (Instruction::Choose(slot), Alternative::Object(index)) => {
                self.try_object(*slot, index, bindings)
            }
            (Instruction::Block { end }, _) => {
                self.instruction = end - 1;
                true
            }
            _ => unreachable!("a choice belongs to the instruction that made it"),
        };
        self.instruction += 1;
        Status::Running
    }

    fn try_fact(&mut self, atom: &Atom, cursor: Cursor, state: &State, bindings: &mut Bindings) -> bool {
        let facts = state.facts(atom.predicate);
        if let Some(next) = facts.next(cursor) {
            self.remember(Alternative::Fact(next), bindings);
        }
        let mut columns = atom.terms.iter().zip(facts.arguments(cursor.row));
        columns.all(|(&term, &object)| bindings.unify(self.environment.term(term), Value::Object(object)))
    }

    fn try_object(&mut self, slot: Slot, index: u32, bindings: &mut Bindings) -> bool {
        let value = bindings.resolve(self.environment.slot(slot));
        let Value::Variable(variable) = value else { return true };
        let members = bindings.sorts.members(bindings.sort(variable));
        let Some(&object) = members.get(index as usize) else { return false };
        if index as usize + 1 < members.len() {
            self.remember(Alternative::Object(index + 1), bindings);
        }
        bindings.unify(value, Value::Object(object))
    }

    fn remember(&mut self, alternative: Alternative, bindings: &Bindings) {
        self.choices.push(Choice { instruction: self.instruction, bindings: bindings.mark(), alternative });
    }

    pub fn bytes(&self) -> u64 {
        48 * (self.choices.len() + self.effects.len()) as u64 + 4 * self.effect_arguments.len() as u64
    }
}
