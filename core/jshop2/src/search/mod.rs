//! SHOP2's search (Nau et al., 2003), in JSHOP2's order, with branch and bound as Černý and Gemrot added.
//!
//! It is depth-first. One stack holds every choice: of a task, of a method, of a fact or an axiom in a
//! proof. Going back to a choice undoes all that came after it, so the state is never copied, memory is
//! linear in the current path, and the search can pause after any op. Time is exponential at worst.

mod agenda;
mod choices;
mod effects;
mod memory;
mod proof;
mod recursion;
mod sorting;
mod tasks;
mod watching;

use std::ops::Range;

use planarium_base::{Diagnostic, Diagnostics, Limit, Meter, Outcome, Progress, Span};

pub use agenda::Agenda;
use choices::{Choice, Frame};
pub use recursion::Recursion;
pub use tasks::Decision;

use crate::facts::Facts;
use crate::model::{Domain, Tasks};
use crate::observer::Observer;
use crate::plan::{Plan, Solution};
use crate::scope::{Scope, Slots};
use crate::state::State;
use crate::term::Term;
use crate::{Fault, read, signs};

#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Options {
    /// Go on after the first plan, by branch and bound, until none can be cheaper.
    pub optimal: bool,
    /// How deep tasks may nest, and how deep axioms may.
    pub depth: u32,
    pub bytes: u64,
    /// Let a `call` that is a condition succeed if it has an unbound variable, as JSHOP2 does.
    pub skips_unbound_tests: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { optimal: false, depth: 100_000, bytes: 256 << 20, skips_unbound_tests: false }
    }
}

/// What the search does next.
#[derive(Clone, Debug)]
enum Next {
    /// Chooses among these positions of the ready tasks.
    Choose(Range<u32>),
    /// Runs the op at `pc`.
    Run,
    /// Goes back to the newest choice.
    Fail,
    Stop(Stop),
}

#[derive(Clone, Debug)]
enum Stop {
    /// The best plan so far is the answer. If there is none, no plan exists.
    Finished,
    GaveUp(Limit),
    Fault(Fault),
}

#[derive(Clone, Debug)]
pub struct Search {
    options: Options,
    /// Where the tasks are written.
    span: Span,
    state: State,
    agenda: Agenda,
    path: Vec<Decision>,
    choices: Vec<Choice>,
    frames: Vec<Frame>,
    slots: Slots,
    /// Rows of bindings, for `:sort-by` and for `forall` in effects, and how many terms they hold in all.
    tables: Vec<Vec<Term>>,
    tabled: usize,
    next: Next,
    frame: u32,
    pc: u32,
    /// The arguments of the atom at hand.
    scratch: Vec<Term>,
    /// While watched: the op of the furthest conjunct that this branch has reached, and the slots then.
    furthest: Option<u32>,
    witness: Vec<Term>,
    best: Option<Solution>,
    /// How many terms must outlive backtracking, because the best plan may use them.
    kept_terms: usize,
    negative_cost: Option<Span>,
    meter: Meter,
    audit_at: u64,
}

impl Search {
    /// `tasks` must have been read for the domain of `state`.
    pub fn new(mut state: State, tasks: &Tasks, options: Options) -> Self {
        let (domain, mut diagnostics) = (state.domain.clone(), Diagnostics::default());
        let (network, blank) = read::compile_tasks(&tasks.0, &domain, &mut state.terms, &mut diagnostics);
        let (mut agenda, mut slots) = (Agenda::default(), Slots::default());
        slots.values = blank;
        let mut scope =
            Scope { terms: &mut state.terms, functions: &domain.functions, slots: &mut slots, base: 0 };
        let next = match agenda.add(&network, None, &mut scope) {
            Ok(entry) => Next::Choose(0..agenda.open(0..0, entry)),
            Err(fault) => Next::Stop(Stop::Fault(fault)),
        };
        let top = (0..agenda.mark().items).filter_map(|id| Some(agenda.node(&state.terms, id)?.task));
        Self {
            negative_cost: options.optimal.then(|| signs::negative_cost(&state, top)).flatten(),
            options,
            span: tasks.span(),
            state,
            agenda,
            path: Vec::new(),
            choices: Vec::new(),
            frames: Vec::new(),
            slots,
            tables: Vec::new(),
            tabled: 0,
            next,
            frame: 0,
            pc: 0,
            scratch: Vec::new(),
            furthest: None,
            witness: Vec::new(),
            best: None,
            kept_terms: 0,
            meter: Meter::default(),
            audit_at: 0,
        }
    }

    /// Works for about this many units. With `optimal`, a solved plan is proved to be the cheapest. An
    /// error is a mistake in the domain that only running it could show.
    pub fn step<O: Observer>(
        &mut self,
        units: u64,
        observer: &mut O,
    ) -> Progress<Result<Outcome<Plan>, Diagnostic>> {
        let domain = self.state.domain.clone();
        self.meter.grant(units);
        loop {
            let next = match &self.next {
                Next::Stop(stop) => {
                    return Progress::Done(match stop {
                        Stop::Finished => Ok(self.best().map_or(Outcome::Unsolvable, Outcome::Solved)),
                        Stop::GaveUp(limit) => Ok(Outcome::GaveUp(*limit)),
                        Stop::Fault(fault) => Err((**fault).clone()),
                    });
                }
                _ if !self.meter.has_room() => return Progress::Working,
                Next::Run => self.run(&domain, observer),
                Next::Fail => self.backtrack(&domain, observer),
                Next::Choose(positions) => Ok(self.choose(positions.clone(), observer)),
            };
            self.next = next.unwrap_or_else(|fault| Next::Stop(Stop::Fault(fault)));
            self.meter.charge(1 + std::mem::take(&mut self.slots.work));
            if self.state.terms.is_overgrown() || self.meter.spent() >= self.audit_at {
                self.audit();
            }
        }
    }

    /// The cheapest plan so far.
    pub fn best(&self) -> Option<Plan> {
        let mut solution = self.best.clone()?;
        let names = State {
            domain: self.state.domain.clone(),
            terms: self.state.terms.clone(),
            facts: std::mem::take(&mut solution.facts),
        };
        Some(Plan { solution, names })
    }

    pub fn best_cost(&self) -> Option<f64> {
        self.best.as_ref().map(|best| best.cost)
    }

    /// With `optimal`: a cost that may be negative. No branch is then cut, since it might yet get cheaper.
    pub fn negative_cost(&self) -> Option<Span> {
        self.negative_cost
    }

    /// The units of work done.
    pub fn spent(&self) -> u64 {
        self.meter.spent()
    }

    /// After a first plan: forgets it, and goes on to the next.
    pub(crate) fn resume(&mut self) {
        (self.best, self.next) = (None, Next::Fail);
    }

    /// The state where the search stands: after the plan, if it stopped at its first.
    pub fn into_state(mut self) -> State {
        self.state.facts.settle(&self.state.terms);
        self.state
    }

    fn scope<'a>(&'a mut self, domain: &'a Domain) -> Scope<'a> {
        self.parts(domain).0
    }

    /// The current frame's scope, beside what is used with it.
    fn parts<'a>(
        &'a mut self,
        domain: &'a Domain,
    ) -> (Scope<'a>, &'a mut Vec<Term>, &'a mut Agenda, &'a mut Facts) {
        let (base, State { terms, facts, .. }) = (self.frames[self.frame as usize].base, &mut self.state);
        let scope = Scope { terms, functions: &domain.functions, slots: &mut self.slots, base };
        (scope, &mut self.scratch, &mut self.agenda, facts)
    }
}
