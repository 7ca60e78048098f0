//! A problem in its own names, for the painter and for the user's inputs.

use std::fmt;
use std::rc::Rc;

use planarium_pddl::format_number;
use planarium_picture::{Layout, Scene, Thing};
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

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum ProblemInput {
    /// Makes all of these so at once.
    Set(Vec<Statement>),
    /// Puts a thing at, in or on the first of these that can take it.
    Drag { thing: String, onto: Vec<String> },
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ProblemScenery {
    pub layout: Layout,
    pub things: Vec<Thing>,
    /// Paths are labelled with these.
    pub words: Vec<String>,
    /// What the user can make so.
    pub phrases: Vec<Phrase>,
    pub start: Scene,
    /// As much as the goal says.
    pub goal: Scene,
    /// The paths that actions may add.
    pub openings: Vec<planarium_picture::Path>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ProblemPhrase")]
pub struct Phrase {
    pub word: String,
    /// The things that can be each argument.
    pub arguments: Vec<Vec<usize>>,
    pub is_number: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ProblemFrame {
    pub scene: Rc<Scene>,
    pub goals: Rc<Vec<Goal>>,
    pub action: Option<Underway>,
    /// A bound step that has failed. The scene is then as its verbs left it.
    pub mishap: Option<Mishap>,
    /// Counts the inputs that have changed the state.
    pub disturbances: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "ProblemGoal")]
pub struct Goal {
    pub text: String,
    pub holds: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "ProblemMishap")]
pub struct Mishap {
    pub text: String,
    /// Those to mark.
    pub things: Vec<usize>,
}

/// One step of a plan.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Deed {
    /// Equal for the steps of one action.
    pub kind: u32,
    pub name: String,
    pub arguments: Vec<String>,
    /// It is mere bookkeeping, and takes one tick.
    pub is_instant: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Underway {
    /// The things that it names.
    pub things: Vec<usize>,
    /// How many ticks it has taken, and how many it takes.
    pub ticks: [u32; 2],
    /// What it will lead to.
    pub after: Rc<Scene>,
    /// What a bound step is doing. The rest is then about this stretch of it, not the whole step.
    pub verb: Option<String>,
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
