//! Plans in the language of JSHOP2 (Ilghami and Nau, 2003), and finds the plan that JSHOP2 finds first.
//!
//! A host can lend the domain its own [`Functions`]:
//!
//! ```
//! use planarium_jshop2::{Functions, Options, Outcome, Progress, Search, Value, read_task};
//!
//! let mut functions = Functions::default();
//! functions.define("distance", |arguments| match arguments {
//!     [Value::Number(from), Value::Number(to)] => Ok(Value::Number((from - to).abs())),
//!     _ => Err("it takes two numbers".into()),
//! });
//! let domain = "(defdomain bar (
//!     (:operator (!walk ?to ?far) ((at ?from)) ((at ?from)) ((at ?to)) ?far)
//!     (:method (drink)
//!         (:sort-by ?far ((at ?here) (well ?there) (assign ?far (call distance ?here ?there))))
//!         ((!walk ?there ?far)))))";
//! let problem = "(defproblem thirst bar ((at 5) (well 1) (well 7)) ((drink)))";
//! let problem = read_task(domain, problem, &functions).unwrap();
//!
//! let mut search = Search::new(problem.state, &problem.tasks, Options::default());
//! let outcome = loop {
//!     if let Progress::Done(result) = search.step(10_000, &mut ()) {
//!         break result.unwrap();
//!     }
//! };
//! let Outcome::Solved(plan) = outcome else { panic!("there is a plan") };
//! assert_eq!((plan.steps(), plan.cost()), (vec!["(!walk 7 2)".to_string()], 2.0));
//! ```

mod code;
mod facts;
mod forms;
mod functions;
mod model;
mod observer;
mod outline;
mod plan;
mod print;
mod read;
mod replay;
mod scope;
mod search;
mod signs;
mod standard;
mod state;
mod syntax;
mod term;

pub use functions::{Functions, Value};
pub use model::{Problem, Tasks};
pub use plan::Plan;
pub use planarium_base::{Diagnostic, Limit, Outcome, Progress};
pub use search::{Options, Search};
pub use state::State;

// For the playground, and free to change.
#[doc(hidden)]
pub use {
    forms::Form,
    model::Domain,
    observer::{Branch, Changes, Event, EventKind, Node, NodeId, Observer, Reason, Subtasks},
    outline::{Outline, Sketched},
    plan::PlanNode,
    print::{Atom, Bindings, Literal, Printed},
    read::{read_domain, read_problems, warn_of_domain_slips, warn_of_problem_slips},
    replay::{Refusal, RefusalKind},
    search::Recursion,
    syntax::{Definition, DefinitionKind, is_jshop2, parse},
};

use planarium_base::{Diagnostics, SourceId, Span};

/// An error that stops a search. It is boxed to keep the results of the inner loop small.
type Fault = Box<Diagnostic>;

fn fault(span: Span, message: impl Into<String>, hint: impl Into<String>) -> Fault {
    let severity = planarium_base::Severity::Error;
    Box::new(Diagnostic::new(severity, span, message.into(), hint.into().into()))
}

/// Reads a domain (source 0) and the first problem of source 1. Warnings are dropped unless there is an
/// error.
pub fn read_task(domain: &str, problem: &str, functions: &Functions) -> Result<Problem, Vec<Diagnostic>> {
    let mut diagnostics = Diagnostics::default();
    let mut first_of = |kind: DefinitionKind, text: &str, source: SourceId| {
        let errors = diagnostics.error_count();
        let found = parse(text, source, &mut diagnostics).into_iter().find(|each| each.kind() == kind);
        if found.is_none() && diagnostics.error_count() == errors {
            diagnostics.error(Span::new(source, 0, 0), format!("this text defines no {kind}"), kind.hint());
        }
        found
    };
    let domain = first_of(DefinitionKind::Domain, domain, SourceId(0));
    let problem = first_of(DefinitionKind::Problem, problem, SourceId(1));
    let domain = domain.map(|domain| read_domain(&domain, functions, &mut diagnostics));
    let problems = problem.map(|problem| read_problems(&problem, domain.as_ref(), &mut diagnostics));
    match problems.into_iter().flatten().next() {
        Some(problem) if diagnostics.error_count() == 0 => Ok(problem),
        _ => Err(diagnostics.into_sorted()),
    }
}
