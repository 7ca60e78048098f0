//! Evaluates `call`: JSHOP2's standard functions, and those of the host.

use crate::code::{Call, Function};
use crate::functions::{Functions, Value};
use crate::print::Printed;
use crate::term::{Term, Terms};
use crate::{Fault, fault};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standard {
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    Less,
    AtMost,
    More,
    AtLeast,
    Equal,
    Unequal,
    Member,
}

pub const STANDARD: [(&str, Standard); 12] = [
    ("+", Standard::Add),
    ("-", Standard::Subtract),
    ("*", Standard::Multiply),
    ("/", Standard::Divide),
    ("^", Standard::Power),
    ("<", Standard::Less),
    ("<=", Standard::AtMost),
    (">", Standard::More),
    (">=", Standard::AtLeast),
    ("=", Standard::Equal),
    ("!=", Standard::Unequal),
    ("member", Standard::Member),
];

impl Call {
    fn name<'a>(&self, functions: &'a Functions) -> &'a str {
        match self.function {
            Function::Standard(function) => STANDARD[function as usize].0,
            Function::Host(index) => &functions.functions[index].0,
        }
    }

    /// `values` are those of the arguments.
    pub fn evaluate(&self, values: &[Term], terms: &mut Terms, functions: &Functions) -> Result<Term, Fault> {
        let name = self.name(functions);
        if let Some(at) = values.iter().position(|value| !value.is_ground()) {
            let message =
                format!("`{name}` is called while `{}` is unbound", Printed(terms, values[at]).brief());
            let hint = "conditions are tried in order, so bind it with one before the call";
            return Err(fault(self.arguments[at].1, message, hint));
        }
        match self.function {
            Function::Standard(function) => self.standard(function, values, terms),
            Function::Host(index) => {
                let export = |(&value, (_, span)): (&Term, &(_, _))| {
                    Value::export(terms, value, 0).map_err(|what| {
                        fault(*span, format!("`{name}` cannot be given {what}"), "pass it a plain list")
                    })
                };
                let values = values.iter().zip(&self.arguments).map(export).collect::<Result<Vec<_>, _>>()?;
                let result = functions.functions[index].1(&values).map_err(|why| {
                    fault(self.span, format!("`{name}` failed: {why}"), "check the values that it is given")
                })?;
                result.import(terms, 0).map_err(|what| {
                    fault(
                        self.span,
                        format!("`{name}` returned {what}"),
                        "mend the function in the host program",
                    )
                })
            }
        }
    }

    fn standard(&self, function: Standard, values: &[Term], terms: &mut Terms) -> Result<Term, Fault> {
        let misfit = |at: usize, kind: &str| {
            let (name, value) = (STANDARD[function as usize].0, Printed(terms, values[at]).brief());
            let hint = "check the order of the arguments in the facts and tasks that it comes from";
            fault(self.arguments[at].1, format!("`{name}` needs {kind} here, but got `{value}`"), hint)
        };
        let number = |at: usize| terms.as_number(values[at]).ok_or_else(|| misfit(at, "a number"));
        let fold = |step: fn(f64, f64) -> f64| {
            (1..values.len()).try_fold(number(0)?, |result, at| Ok::<_, Fault>(step(result, number(at)?)))
        };
        let chain = |holds: fn(&f64, &f64) -> bool| {
            (1..values.len())
                .try_fold(true, |all, at| Ok::<_, Fault>(all && holds(&number(at - 1)?, &number(at)?)))
        };
        let truth = |holds: bool| holds.then_some(1.0);
        let result = match function {
            Standard::Add => Some(fold(|a, b| a + b)?),
            Standard::Subtract => Some(fold(|a, b| a - b)?),
            Standard::Multiply => Some(fold(|a, b| a * b)?),
            Standard::Divide => Some(fold(|a, b| a / b)?),
            // The platform's own `pow` differs between machines.
            Standard::Power => Some(fold(libm::pow)?),
            Standard::Less => truth(chain(f64::lt)?),
            Standard::AtMost => truth(chain(f64::le)?),
            Standard::More => truth(chain(f64::gt)?),
            Standard::AtLeast => truth(chain(f64::ge)?),
            Standard::Equal => truth(values.windows(2).all(|pair| pair[0] == pair[1])),
            Standard::Unequal => truth(values.windows(2).all(|pair| pair[0] != pair[1])),
            Standard::Member if values[1] != Term::NIL && terms.as_pair(values[1]).is_none() => {
                return Err(misfit(1, "a list"));
            }
            Standard::Member => {
                let mut pairs = std::iter::successors(terms.as_pair(values[1]), |pair| terms.as_pair(pair.1));
                truth(pairs.any(|(item, _)| item == values[0]))
            }
        };
        if result.is_some_and(f64::is_nan) {
            let hint = "it may divide 0 by 0, or take a root of a negative number; test for that first";
            return Err(fault(self.span, "the result of this call is no number", hint));
        }
        Ok(result.map_or(Term::NIL, |value| terms.number(value)))
    }
}
