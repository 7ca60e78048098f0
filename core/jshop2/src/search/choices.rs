//! The stack of choices, and going back to the newest.

use super::{Next, Search, Stop};
use crate::Fault;
use crate::code::Op;
use crate::model::{BRANCH_SLOT, Domain, RuleKind};
use crate::observer::Observer;

/// One use of a rule.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub rule: u32,
    /// Where its slots start.
    pub base: u32,
    /// For an axiom, the frame and the op that asked. Otherwise `at` is the task's place among the ready.
    pub caller: u32,
    pub at: u32,
    /// 0 unless it is an axiom's.
    pub depth: u32,
}

/// What is left to try.
#[derive(Clone, Copy, Debug)]
pub enum Rest {
    /// The ready tasks in `position..end`, starting from this one of the first's achievers.
    Tasks {
        position: u32,
        end: u32,
        achiever: u32,
        terms: u32,
    },
    /// The branches after the one that opens at `pc`.
    Branches,
    /// The code at `pc`.
    Code,
    /// For the atom at `pc`: the facts from this link on, and then the axioms.
    Facts(u32),
    Axioms(u32),
    /// For the `:sort-by` at `pc`: the rows from this one on.
    Rows(u32),
    Nothing,
}

/// Besides what to try, it knows how long each trail and stack was.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub rest: Rest,
    frame: u32,
    pc: u32,
    pub bindings: u32,
    changes: u32,
    path: u32,
    frames: u32,
    tables: u32,
}

impl Search {
    pub(super) fn choice(&self, rest: Rest, pc: u32) -> Choice {
        Choice {
            rest,
            frame: self.frame,
            pc,
            bindings: self.slots.trail.len() as u32,
            changes: self.state.facts.trail.len() as u32,
            path: self.path.len() as u32,
            frames: self.frames.len() as u32,
            tables: self.tables.len() as u32,
        }
    }

    pub(super) fn leave(&mut self, rest: Rest, pc: u32) {
        self.choices.push(self.choice(rest, pc));
    }

    pub(super) fn enter(&mut self, domain: &Domain, rule: u32, at: u32, depth: u32) {
        self.frames.push(Frame { rule, base: self.slots.values.len() as u32, caller: self.frame, at, depth });
        self.slots.values.extend(&domain.rule(rule).blank);
        self.slots.work += domain.rule(rule).blank.len() as u64 / 8;
        (self.frame, self.pc) = (self.frames.len() as u32 - 1, 0);
    }

    /// A branch that has a proof rules out the later ones, though its own other proofs remain.
    pub(super) fn commit(&mut self, frame: u32) {
        let at = self.slots.values[(self.frames[frame as usize].base + BRANCH_SLOT) as usize].0 as usize;
        if at + 1 == self.choices.len() {
            self.choices.pop();
        } else {
            self.choices[at].rest = Rest::Nothing;
        }
    }

    pub(super) fn backtrack<O: Observer>(
        &mut self,
        domain: &Domain,
        observer: &mut O,
    ) -> Result<Next, Fault> {
        let Some(choice) = self.choices.pop() else { return Ok(Next::Stop(Stop::Finished)) };
        while self.path.len() > choice.path as usize {
            self.take_back(observer);
        }
        self.state.facts.undo(&self.state.terms, choice.changes as usize);
        self.slots.undo(choice.bindings as usize);
        if let Some(frame) = self.frames.get(choice.frames as usize) {
            self.slots.values.truncate(frame.base as usize);
            self.frames.truncate(choice.frames as usize);
        }
        while self.tables.len() > choice.tables as usize {
            self.tabled -= self.tables.pop().map_or(0, |table| table.len());
        }
        (self.frame, self.pc) = (choice.frame, choice.pc);
        match choice.rest {
            Rest::Tasks { position, end, achiever, terms } => {
                self.state.terms.truncate(self.kept_terms.max(terms as usize));
                self.try_task(domain, position..end, achiever, observer)
            }
            Rest::Branches => {
                let rule = domain.rule(self.frames[self.frame as usize].rule);
                if let Op::Branch { number, otherwise } = rule.code[self.pc as usize].op {
                    if O::WATCHES && rule.kind != RuleKind::Axiom {
                        self.report_unproved(number, observer);
                    }
                    self.pc = otherwise;
                }
                Ok(Next::Run)
            }
            Rest::Code => Ok(Next::Run),
            Rest::Facts(link) => self.try_facts(domain, self.goal(domain, self.frame, self.pc), link),
            Rest::Axioms(index) => self.try_axiom(domain, self.goal(domain, self.frame, self.pc), index),
            Rest::Rows(row) => Ok(self.try_row(domain, row)),
            Rest::Nothing => Ok(Next::Fail),
        }
    }
}
