//! The functions and comparators that a host lends to a domain, and the values that cross to them.

use std::cmp::Ordering;
use std::sync::Arc;

use planarium_base::limits::LIST_DEPTH;

use crate::syntax::is_symbol;
use crate::term::{Cell, Term, Terms};

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(f64),
    /// In lower case when it comes from the planner.
    Symbol(String),
    /// The empty list is `nil`, the one value that is false in a precondition.
    List(Vec<Value>),
}

impl From<bool> for Value {
    fn from(truth: bool) -> Self {
        if truth { Self::Number(1.0) } else { Self::List(Vec::new()) }
    }
}

type Function = dyn Fn(&[Value]) -> Result<Value, String> + Send + Sync;
type Comparator = dyn Fn(&Value, &Value) -> Ordering + Send + Sync;

/// Names ignore case. The same arguments must always give the same answer, or no search can be repeated.
#[derive(Clone, Default)]
pub struct Functions {
    pub(crate) functions: Vec<(String, Arc<Function>)>,
    pub(crate) comparators: Vec<(String, Arc<Comparator>)>,
}

impl Functions {
    /// For `(call NAME ...)`. An `Err` stops the search, with that text in an error at the call.
    pub fn define(
        &mut self,
        name: &str,
        function: impl Fn(&[Value]) -> Result<Value, String> + Send + Sync + 'static,
    ) {
        self.functions.push((name.into(), Arc::new(function)));
    }

    /// For `(:sort-by ?x NAME ...)`. The lesser value is tried first.
    pub fn define_comparator(
        &mut self,
        name: &str,
        comparator: impl Fn(&Value, &Value) -> Ordering + Send + Sync + 'static,
    ) {
        self.comparators.push((name.into(), Arc::new(comparator)));
    }
}

impl std::fmt::Debug for Functions {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let comparators = self.comparators.iter().map(|(name, _)| name);
        f.debug_list().entries(self.functions.iter().map(|(name, _)| name)).entries(comparators).finish()
    }
}

impl Value {
    /// The term is ground. An error says what it is instead of a value.
    pub(crate) fn export(terms: &Terms, term: Term, depth: usize) -> Result<Self, String> {
        match terms.cell(term) {
            Cell::Name(name) => Ok(Self::Symbol(name.to_string())),
            &Cell::Number(bits) => Ok(Self::Number(f64::from_bits(bits))),
            _ if depth == LIST_DEPTH => Err(format!("a list nested more than {LIST_DEPTH} deep")),
            _ => {
                let mut items = Vec::new();
                if terms.unroll(term, &mut items) != Term::NIL {
                    return Err("a dotted list".into());
                }
                let items = items.into_iter().map(|item| Self::export(terms, item, depth + 1));
                items.collect::<Result<_, _>>().map(Self::List)
            }
        }
    }

    /// An error says what this is instead of a term.
    pub(crate) fn import(&self, terms: &mut Terms, depth: usize) -> Result<Term, String> {
        match self {
            Self::Number(value) if value.is_nan() => Err("NaN".into()),
            Self::Number(value) => Ok(terms.number(*value)),
            Self::Symbol(name) if name.eq_ignore_ascii_case("nil") => Ok(Term::NIL),
            Self::Symbol(name) if is_symbol(name) => Ok(terms.name(&name.to_lowercase())),
            Self::Symbol(name) => Err(format!("`{name:.60}`, which cannot be written as a name")),
            Self::List(_) if depth == LIST_DEPTH => Err(format!("a list nested more than {LIST_DEPTH} deep")),
            Self::List(items) => items.iter().try_rfold(Term::NIL, |rest, item| {
                let item = item.import(terms, depth + 1)?;
                Ok(terms.pair(item, rest))
            }),
        }
    }
}
