//! Compiles conditions, effects and scores to [`Program`]s.
//!
//! Only a fact or an equality binds variables. Every other formula is a test, built from conjunction and
//! negation as failure (Lloyd and Topor's transformation): `(or a b)` is "not (not a and not b)", and
//! `(forall (?x) a)` is "there is no ?x for which not a".
//!
//! Invariant: a test runs only when its free variables are bound, which is what makes negation as failure
//! sound. A program is linear in the size of its source.

use super::Mentions;
use super::program::{Edit, Instruction, Program, Programs, Template};
use planarium_pddl::model::{
    Action, Condition, ConditionKind, Effect, EffectKind, Method, Scope, Score, ScoreKind, Slot, Term,
};

impl Programs {
    pub fn of_action(action: &Action) -> Self {
        let parameters: Vec<Slot> = (0..action.scope.arity).map(Slot::new).collect();
        Self::both(&parameters, |given| {
            let mut compiler = Compiler::query(&action.scope, given, &action.precondition);
            compiler.choose(&Mentions::default().effect(&action.effect).0);
            compiler.emit(Instruction::Reset);
            compiler.effect(&action.effect);
            compiler.program
        })
    }

    /// With `binds_all`, no parameter is left for a subtask to bind.
    pub fn of_method(method: &Method, binds_all: bool) -> Self {
        Self::both(&Mentions::default().terms(&method.task_terms).0, |given| {
            let mut compiler = Compiler::query(&method.scope, given, &method.precondition);
            if binds_all {
                compiler.choose(&(0..method.scope.arity).map(Slot::new).collect::<Vec<_>>());
            }
            if let Some(score) = &method.score {
                compiler.choose(&Mentions::default().score(score).0);
                compiler.emit(Instruction::Reset);
                compiler.score(score);
            }
            compiler.program
        })
    }

    fn both(head: &[Slot], compile: impl Fn(&[Slot]) -> Program) -> Self {
        Self { ground: compile(head), lifted: compile(&[]) }
    }
}

impl Program {
    pub fn of_condition(scope: &Scope, condition: &Condition) -> Self {
        Compiler::query(scope, &[], condition).program
    }

    /// Each answer binds the `chosen` slots, and queues the effect.
    pub fn of_instances(scope: &Scope, condition: &Condition, chosen: &[Slot], effect: &Effect) -> Self {
        let mut compiler = Compiler::query(scope, &[], condition);
        compiler.choose(chosen);
        compiler.emit(Instruction::Reset);
        compiler.effect(effect);
        compiler.program
    }
}

/// A formula that must hold, or must not.
#[derive(Clone, Copy)]
struct Literal<'a> {
    condition: &'a Condition,
    positive: bool,
    /// At the top of a precondition, the conjunct to blame if this fails.
    conjunct: Option<&'a Condition>,
}

impl<'a> Literal<'a> {
    fn new(condition: &'a Condition, positive: bool) -> Self {
        Self { condition, positive, conjunct: None }
    }

    /// The literals whose conjunction this is.
    fn split(self) -> Vec<Self> {
        let part = |condition, positive| Self { condition, positive, ..self }.split();
        match (&self.condition.kind, self.positive) {
            (ConditionKind::Not(inner), positive) => part(inner, !positive),
            (ConditionKind::And(parts), true) | (ConditionKind::Or(parts), false) => {
                parts.iter().flat_map(|each| part(each, self.positive)).collect()
            }
            (ConditionKind::Imply(premise, conclusion), false) => {
                [part(premise, true), part(conclusion, false)].concat()
            }
            _ => vec![self],
        }
    }

    fn binds(self) -> bool {
        use ConditionKind::{Atom, Equal, IsA};
        self.positive && matches!(self.condition.kind, Atom(_) | Equal(..) | IsA(..))
    }

    fn variables(self) -> Vec<Slot> {
        Mentions::default().condition(self.condition).0
    }
}

struct Compiler {
    program: Program,
    /// For each slot, whether it is sure to be bound when the next instruction runs.
    bound: Vec<bool>,
}

impl Compiler {
    fn query(scope: &Scope, given: &[Slot], condition: &Condition) -> Self {
        let mut compiler = Self { program: Program::default(), bound: vec![false; scope.variables.len()] };
        compiler.mark_bound(given);
        let blamed = |each| Literal { conjunct: Some(each), ..Literal::new(each, true) }.split();
        compiler.conjunction(condition.conjuncts().into_iter().flat_map(blamed).collect());
        compiler
    }

    /// In the order of the source, except that a test waits for the facts that bind its variables.
    fn conjunction(&mut self, literals: Vec<Literal>) {
        let mut waiting = Vec::new();
        for literal in literals {
            if !literal.binds() && !self.are_bound(&literal.variables()) {
                waiting.push(literal);
                continue;
            }
            self.literal(literal);
            for test in std::mem::take(&mut waiting) {
                if self.are_bound(&test.variables()) { self.literal(test) } else { waiting.push(test) }
            }
        }
        for test in waiting {
            self.literal(test);
        }
    }

    fn literal(&mut self, literal: Literal) {
        if let Some(conjunct) = literal.conjunct {
            self.program.conjuncts.push((self.program.instructions.len() as u32, conjunct.clone()));
        }
        let variables = literal.variables();
        if !literal.binds() {
            self.choose(&variables);
        }
        match (&literal.condition.kind, literal.positive) {
            (ConditionKind::Atom(atom), true) => {
                self.emit(Instruction::Match(atom.clone()));
                self.mark_bound(&variables);
            }
            (&ConditionKind::Equal(left, right), true) => {
                self.emit(Instruction::Unify(left, right));
                if self.is_bound(left) || self.is_bound(right) {
                    self.mark_bound(&variables);
                }
            }
            (&ConditionKind::IsA(term, of), true) => self.emit(Instruction::Restrict(term, of)),
            (ConditionKind::Compare(comparison, left, right), true) => {
                self.emit(Instruction::Compare(*comparison, left.clone(), right.clone()));
            }
            (ConditionKind::Exists(slots, body), false) | (ConditionKind::Forall(slots, body), true) => {
                self.block(Instruction::Refute, &|compiler| {
                    compiler.conjunction(Literal::new(body, !literal.positive).split());
                    compiler.choose(slots);
                });
            }
            // Whatever is left is the negation of a conjunction of the above.
            _ => self.block(Instruction::Refute, &|compiler| {
                compiler.conjunction(Literal::new(literal.condition, !literal.positive).split());
            }),
        }
    }

    fn effect(&mut self, effect: &Effect) {
        let (edit, terms, operand) = match &effect.kind {
            EffectKind::Add(atom) => (Edit::Add(atom.predicate), &atom.terms, None),
            EffectKind::Delete(atom) => (Edit::Delete(atom.predicate), &atom.terms, None),
            EffectKind::Assign(fluent, operand) => {
                (Edit::Assign(fluent.function), &fluent.terms, Some(operand))
            }
            EffectKind::Update(operator, fluent, operand) => {
                (Edit::Update(*operator, fluent.function), &fluent.terms, Some(operand))
            }
            EffectKind::And(parts) => return parts.iter().for_each(|part| self.effect(part)),
            EffectKind::When(..) => return self.for_all(&[], effect),
            EffectKind::Forall(slots, body) => return self.for_all(slots, body),
        };
        let template = Template { edit, terms: terms.clone(), operand: operand.cloned(), span: effect.span };
        self.emit(Instruction::Emit(template));
    }

    /// The condition of a `when` goes first, so that facts bind the variables where they can.
    fn for_all(&mut self, slots: &[Slot], effect: &Effect) {
        self.block(Instruction::Fail, &|compiler| {
            let mut effect = effect;
            if let EffectKind::When(condition, body) = &effect.kind {
                compiler.conjunction(Literal::new(condition, true).split());
                effect = body;
            }
            compiler.choose(slots);
            compiler.effect(effect);
        });
    }

    /// Only the tests, which may take long. The arithmetic is left to the `Evaluator`.
    fn score(&mut self, score: &Score) {
        match &score.kind {
            ScoreKind::Value(_) => {}
            ScoreKind::Test(condition) => {
                self.emit(Instruction::Doubt);
                self.block(Instruction::Fail, &|compiler| {
                    compiler.conjunction(Literal::new(condition, true).split());
                    compiler.emit(Instruction::Affirm);
                });
            }
            ScoreKind::Not(inner) => self.score(inner),
            ScoreKind::And(parts) | ScoreKind::Or(parts) | ScoreKind::Arithmetic(_, parts) => {
                parts.iter().for_each(|part| self.score(part));
            }
        }
    }

    fn block(&mut self, last: Instruction, body: &dyn Fn(&mut Self)) {
        let (start, bound) = (self.program.instructions.len(), self.bound.clone());
        self.emit(Instruction::Block { end: 0 });
        body(self);
        self.emit(last);
        self.program.instructions[start] = Instruction::Block { end: self.program.instructions.len() as u32 };
        self.bound = bound;
    }

    fn choose(&mut self, slots: &[Slot]) {
        for &slot in slots {
            if !std::mem::replace(&mut self.bound[slot.index()], true) {
                self.emit(Instruction::Choose(slot));
            }
        }
    }

    fn emit(&mut self, instruction: Instruction) {
        self.program.instructions.push(instruction);
    }

    fn mark_bound(&mut self, slots: &[Slot]) {
        slots.iter().for_each(|slot| self.bound[slot.index()] = true);
    }

    fn are_bound(&self, slots: &[Slot]) -> bool {
        slots.iter().all(|slot| self.bound[slot.index()])
    }

    fn is_bound(&self, term: Term) -> bool {
        !matches!(term, Term::Variable(slot) if !self.bound[slot.index()])
    }
}
