//! Checks that steps apply in order, by searching with them as the task list.
//!
//! A step does not show which operator of its name was meant, or what the precondition bound beyond the
//! head. So every reading is tried before a plan is refused.

use planarium_base::{Diagnostic, Diagnostics, Outcome, Progress, SourceId, Span};
use planarium_pddl::sexpr::{Form, Node, NodeKind};

use crate::model::Tasks;
use crate::observer::{Event, EventKind, Observer, Reason};
use crate::search::{Options, Search};
use crate::state::{State, first_error};
use crate::{Plan, Sketched, read, syntax};

const SLICE: u64 = 100_000;
/// A second or so of work.
const MOST_SLICES: u32 = 500;
/// How long to look for a cheaper reading of a plan that applies.
const SPARE_SLICES: u32 = 10;

const MOST_BINDINGS: u32 = 10_000;

/// Why steps were not applied.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    /// The step at fault, from 0.
    pub step: usize,
    pub kind: RefusalKind,
    /// At the step, or at the fault for an error.
    pub diagnostic: Diagnostic,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RefusalKind {
    /// This conjunct of the precondition, printed with its bindings, does not hold.
    Literal(String, Span),
    /// This effect would delete this protected fact.
    Protected(String, Span),
    /// No operator has this name and takes these arguments.
    NoOperator,
    /// The text cannot be read, or the domain has a mistake.
    Error,
    /// Nothing is known, because a proof took too long.
    GaveUp,
}

impl State {
    /// Applies a step such as `(!drive truck home)` under its first binding, and gives its cost. A step
    /// that is refused changes nothing.
    pub fn apply(&mut self, step: &str) -> Result<f64, Box<Refusal>> {
        let (cost, search) = self.try_step(step)?;
        *self = search.into_state();
        Ok(cost)
    }

    /// The same, but under a binding that makes the changes of this signature, if there is one. A step's text
    /// does not show what its precondition bound beyond its head.
    #[doc(hidden)]
    pub fn apply_as(&mut self, step: &str, signature: &str) -> Result<(), Box<Refusal>> {
        let (_, mut search) = self.try_step(step)?;
        for _ in 0..MOST_BINDINGS {
            let Progress::Done(Ok(Outcome::Solved(plan))) = search.step(SLICE, &mut ()) else { break };
            if plan.nodes().all(|node| node.changes.signature() == signature) {
                *self = search.into_state();
                return Ok(());
            }
            search.resume();
        }
        self.apply(step).map(drop)
    }

    /// The same as [`Self::apply`], but the state stays as it is.
    pub fn test(&self, step: &str) -> Result<f64, Box<Refusal>> {
        Ok(self.try_step(step)?.0)
    }

    fn try_step(&self, step: &str) -> Result<(f64, Search), Box<Refusal>> {
        let steps = first_error(|diagnostics| {
            let steps = vec![syntax::parse_one(step, Self::TEXT, diagnostics)?];
            read::check_steps(&steps, self, diagnostics);
            Some(steps)
        });
        let error = |diagnostic| Box::new(Refusal { step: 0, kind: RefusalKind::Error, diagnostic });
        self.run(steps.map_err(error)?, Self::TEXT, false)
    }

    /// Whether a plan's steps apply in order, and the least cost found for them. None after reporting
    /// that the text cannot be read.
    pub fn replay(
        &self,
        plan: &str,
        source: SourceId,
        diagnostics: &mut Diagnostics,
    ) -> Option<Result<f64, Box<Refusal>>> {
        let errors = diagnostics.error_count();
        let steps = syntax::parse_plan(plan, source, diagnostics);
        read::check_steps(&steps, self, diagnostics);
        (diagnostics.error_count() == errors).then(|| Ok(self.run(steps, source, true)?.0))
    }

    /// The steps of a plan's text, and the plan of as many of them as apply in order.
    #[doc(hidden)]
    pub fn read_plan(
        &self,
        plan: &str,
        source: SourceId,
        diagnostics: &mut Diagnostics,
    ) -> (Vec<(Span, Sketched)>, Option<Plan>) {
        let errors = diagnostics.error_count();
        let steps = syntax::parse_plan(plan, source, diagnostics);
        read::check_steps(&steps, self, diagnostics);
        if diagnostics.error_count() > errors {
            return (Vec::new(), None);
        }
        let first = |count: usize| self.run(steps[..count].to_vec(), source, false);
        let found = first(steps.len()).or_else(|refusal| first(refusal.step)).ok();
        let call = |form: Form| (form.span, (spelt(form.head), form.arguments.iter().map(spelt).collect()));
        (steps.iter().filter_map(Node::form).map(call).collect(), found.and_then(|(_, search)| search.best()))
    }

    fn run(&self, steps: Vec<Node>, source: SourceId, optimal: bool) -> Result<(f64, Search), Box<Refusal>> {
        let mut furthest =
            Furthest { step: 0, span: Span::new(source, 0, 0), text: String::new(), kind: None };
        let tasks = Tasks(Node { span: furthest.span, kind: NodeKind::List(steps) });
        let mut search = Search::new(self.clone(), &tasks, Options { optimal, ..Options::default() });
        let (mut slices, mut result) = (MOST_SLICES, None);
        while slices > 0 && result.is_none() {
            if let Progress::Done(done) = search.step(SLICE, &mut furthest) {
                result = Some(done);
            }
            slices = if search.best_cost().is_some() { slices.min(SPARE_SLICES) } else { slices } - 1;
        }
        if let Some(cost) = search.best_cost() {
            return Ok((cost, search));
        }
        Err(Box::new(match result {
            Some(Err(diagnostic)) => Refusal { step: furthest.step, kind: RefusalKind::Error, diagnostic },
            Some(Ok(Outcome::Unsolvable)) => furthest.refusal(),
            _ => Furthest { kind: Some(RefusalKind::GaveUp), ..furthest }.refusal(),
        }))
    }
}

/// In full. The reader caps the depth of lists.
fn spelt(node: &Node) -> String {
    match &node.kind {
        NodeKind::Word(word) => word.spelling().into(),
        NodeKind::List(items) => format!("({})", items.iter().map(spelt).collect::<Vec<_>>().join(" ")),
    }
}

/// The furthest step that was taken, and the first reason against it other than its arguments.
struct Furthest {
    step: usize,
    span: Span,
    text: String,
    kind: Option<RefusalKind>,
}

impl Observer for Furthest {
    fn observe(&mut self, event: Event<'_>) {
        let Some(node) = event.node.filter(|node| node.id.index() >= self.step) else { return };
        if node.id.index() > self.step || self.text.is_empty() {
            *self = Self { step: node.id.index(), span: node.span, text: node.task.to_string(), kind: None };
        }
        if let (EventKind::OperatorRejected { reason }, None) = (event.kind, &self.kind) {
            self.kind = match reason {
                Reason::Literal(literal) => Some(RefusalKind::Literal(literal.to_string(), event.span)),
                Reason::Protected(fact) => Some(RefusalKind::Protected(fact.to_string(), event.span)),
                Reason::Head | Reason::Unwatched => None,
            };
        }
    }
}

impl Furthest {
    fn refusal(self) -> Refusal {
        let kind = self.kind.unwrap_or(RefusalKind::NoOperator);
        let (why, hint) = match &kind {
            RefusalKind::Literal(literal, _) => (
                format!("needs `{literal:.200}`, which does not hold"),
                "an earlier step has to make it hold",
            ),
            RefusalKind::Protected(fact, _) => (
                format!("deletes `{fact:.200}`, which is protected"),
                "an earlier step has to delete the protection",
            ),
            RefusalKind::NoOperator => ("matches no operator".into(), "check its name and its arguments"),
            RefusalKind::Error | RefusalKind::GaveUp => {
                ("takes too long to check".into(), "look for an axiom that keeps calling itself")
            }
        };
        let message = format!("step {}, `{:.200}`, {why}", self.step + 1, self.text);
        Refusal { step: self.step, kind, diagnostic: *crate::fault(self.span, message, hint) }
    }
}
