//! Runs a rule's code, one op at a time. An atom is proved by the facts in their order, then by the axioms.

use planarium_base::Limit;

use super::choices::Rest;
use super::{Next, Search, Stop};
use crate::Fault;
use crate::code::{Goal, Op};
use crate::model::{BRANCH_SLOT, Domain};
use crate::observer::Observer;
use crate::term::Term;

/// How many facts are tried before the search may pause.
const STRIDE: u32 = 32;

impl Search {
    pub(super) fn run<O: Observer>(&mut self, domain: &Domain, observer: &mut O) -> Result<Next, Fault> {
        let frame = self.frames[self.frame as usize];
        let rule = domain.rule(frame.rule);
        let instruction = &rule.code[self.pc as usize];
        if O::WATCHES && instruction.conjunct.is_some() && self.furthest < Some(self.pc) {
            self.furthest = Some(self.pc);
            self.witness = self.slots.values[frame.base as usize..][..rule.blank.len()].to_vec();
        }
        let height = Term(self.choices.len() as u32);
        match &instruction.op {
            Op::Branch { .. } => {
                self.furthest = self.furthest.filter(|_| frame.depth > 0);
                self.leave(Rest::Branches, self.pc);
                self.scope(domain).set(BRANCH_SLOT, height);
            }
            Op::Prove(goal) => return self.prove(domain, goal),
            Op::Test(call) if self.options.skips_unbound_tests && !self.scope(domain).is_ground(call) => {}
            Op::Test(call) => {
                if self.scope(domain).build(call)? == Term::NIL {
                    return Ok(Next::Fail);
                }
            }
            Op::Assign { slot, value, overrides } => {
                let mut scope = self.scope(domain);
                let value = scope.build(value)?;
                if *overrides || scope.get(*slot).is_variable() {
                    scope.set(*slot, value);
                }
            }
            Op::Either(other) => self.leave(Rest::Code, *other),
            Op::Jump(target) => {
                self.pc = *target;
                return Ok(Next::Run);
            }
            Op::Mark(slot) => self.scope(domain).set(*slot, height),
            Op::Cut(slot) => {
                let height = self.scope(domain).get(*slot);
                self.choices.truncate(height.0 as usize);
            }
            Op::Fail => return Ok(Next::Fail),
            Op::Gather(slot) => self.gather(domain, *slot),
            Op::Keep(slot) => return Ok(self.keep(domain, *slot)),
            Op::Sort { table, key, order, span } => return self.sort(domain, *table, *key, *order, *span),
            Op::Return => return self.answer(domain),
            Op::Decompose { number, network } => return self.decompose(domain, *number, network, observer),
            Op::Commit => self.commit(self.frame),
            Op::Change { adds, effect } => {
                if !self.change(domain, *adds, effect, observer)? {
                    return Ok(Next::Fail);
                }
            }
            Op::Pay { cost, span } => return self.pay(domain, cost, *span, observer),
        }
        Ok(self.go_on())
    }

    pub(super) fn go_on(&mut self) -> Next {
        self.pc += 1;
        Next::Run
    }

    pub(super) fn goal<'a>(&self, domain: &'a Domain, frame: u32, pc: u32) -> &'a Goal {
        match &domain.rule(self.frames[frame as usize].rule).code[pc as usize].op {
            Op::Prove(goal) => goal,
            _ => unreachable!("only `Prove` leaves facts or axioms to try"),
        }
    }

    fn prove(&mut self, domain: &Domain, goal: &Goal) -> Result<Next, Fault> {
        let (mut scope, arguments, _, facts) = self.parts(domain);
        let name = scope.build_goal(goal, arguments)?;
        let has_axioms = !domain.axioms_of(name).is_empty();
        if !arguments.iter().all(|argument| argument.is_ground()) {
            if let Some(link) = facts.first(scope.terms, name, arguments) {
                return self.try_facts(domain, goal, link);
            }
        } else if facts.find(name, arguments).is_some() {
            if has_axioms {
                self.leave(Rest::Axioms(0), self.pc);
            }
            return Ok(self.go_on());
        }
        if has_axioms { self.try_axiom(domain, goal, 0) } else { Ok(Next::Fail) }
    }

    pub(super) fn try_facts(&mut self, domain: &Domain, goal: &Goal, mut link: u32) -> Result<Next, Fault> {
        let mut choice = self.choice(Rest::Nothing, self.pc);
        let (mut scope, _, _, facts) = self.parts(domain);
        let (name, mut is_proved) = (facts.atom(scope.terms, facts.fact_at(link)).name, false);
        for _ in 0..STRIDE {
            scope.slots.work += 1;
            is_proved = scope.matches_goal(goal, facts.arguments(facts.fact_at(link)))?;
            if !is_proved {
                scope.slots.undo(choice.bindings as usize);
            }
            let next = facts.next(link);
            choice.rest = next.map_or(Rest::Axioms(0), Rest::Facts);
            match next {
                Some(next) if !is_proved => link = next,
                _ => break,
            }
        }
        if matches!(choice.rest, Rest::Facts(_)) || !domain.axioms_of(name).is_empty() {
            self.choices.push(choice);
        }
        Ok(if is_proved { self.go_on() } else { Next::Fail })
    }

    pub(super) fn try_axiom(&mut self, domain: &Domain, goal: &Goal, index: u32) -> Result<Next, Fault> {
        let (mut scope, arguments, ..) = self.parts(domain);
        let axioms = domain.axioms_of(scope.build_goal(goal, arguments)?);
        if index as usize + 1 < axioms.len() {
            self.leave(Rest::Axioms(index + 1), self.pc);
        }
        let (rule, depth) = (axioms[index as usize], self.frames[self.frame as usize].depth + 1);
        if depth > self.options.depth {
            return Ok(Next::Stop(Stop::GaveUp(Limit::Depth)));
        }
        self.enter(domain, rule, self.pc, depth);
        let (mut scope, arguments, ..) = self.parts(domain);
        Ok(if scope.matches_all(&domain.rule(rule).head.arguments, arguments)? {
            Next::Run
        } else {
            Next::Fail
        })
    }

    /// Hands an axiom's head, as its proof has bound it, to the atom that asked.
    fn answer(&mut self, domain: &Domain) -> Result<Next, Fault> {
        let (axiom, frame) = (self.frame, self.frames[self.frame as usize]);
        let (mut scope, arguments, ..) = self.parts(domain);
        arguments.clear();
        scope.build_all(&domain.rule(frame.rule).head.arguments, arguments)?;
        (self.frame, self.pc) = (frame.caller, frame.at);
        let goal = self.goal(domain, self.frame, self.pc);
        let (mut scope, arguments, ..) = self.parts(domain);
        if !scope.matches_goal(goal, arguments)? {
            return Ok(Next::Fail);
        }
        self.commit(axiom);
        Ok(self.go_on())
    }
}
