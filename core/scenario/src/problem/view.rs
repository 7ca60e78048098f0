//! A problem in its own names, for the painter and for the user's inputs.

use std::fmt;

use planarium_pddl::format_number;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// That a fact holds or does not, or that a number has a value. Links store these, so they use names,
/// which outlast an edit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Statement {
    pub word: String,
    pub arguments: Vec<String>,
    pub value: Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(untagged)]
pub enum Value {
    Holds(bool),
    Number(f64),
}

/// The user makes all of these so at once.
pub type ProblemInput = Vec<Statement>;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ProblemScenery {
    pub name: String,
    pub initial: Vec<Statement>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ProblemFrame {
    /// From the initial state.
    pub differences: Vec<Statement>,
    pub goals: Vec<Goal>,
    pub action: Option<Underway>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "ProblemGoal")]
pub struct Goal {
    pub text: String,
    pub holds: bool,
}

/// One step of a plan.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Deed {
    /// Equal for the steps of one action.
    pub kind: u32,
    pub name: String,
    pub arguments: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Underway {
    pub deed: Deed,
    /// How much of it is done, from 0 to below 1.
    pub share: f64,
}

impl Statement {
    pub fn is_about(&self, other: &Self) -> bool {
        self.word == other.word && self.arguments == other.arguments
    }
}

fn write_call(out: &mut fmt::Formatter, name: &str, arguments: &[String]) -> fmt::Result {
    write!(out, "({name}")?;
    arguments.iter().try_for_each(|argument| write!(out, " {argument}"))?;
    write!(out, ")")
}

/// As a clause.
impl fmt::Display for Statement {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write_call(out, &self.word, &self.arguments)?;
        match self.value {
            Value::Holds(holds) => write!(out, " is {holds}"),
            Value::Number(value) => write!(out, " is {}", format_number(value)),
        }
    }
}

impl fmt::Display for Deed {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write_call(out, &self.name, &self.arguments)
    }
}
