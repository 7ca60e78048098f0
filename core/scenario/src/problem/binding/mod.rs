//! Bindings, which tie an action to the stage as `DoAction` and `CheckAction` do in Soares de Lima's lecture:
//! verbs say what is done, and a test says when it is completed.
//!
//! Invariant: verbs move only the picture. The state changes by the action's effects, and only if the picture
//! then agrees with it. So between steps the two always agree.

mod notation;
mod performance;
mod read;
mod script;
mod stage;

use planarium_base::Span;

pub use performance::Performance;
pub use read::read;
pub use script::{Cue, Script};

pub struct Binding {
    /// Of the action's name.
    pub span: Span,
    verbs: Vec<Sentence<Verb>>,
    /// All must hold. Without any, the action is completed when its verbs end.
    tests: Vec<Sentence<Test>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Verb {
    Walks,
    Flies,
    Takes,
    Drops,
    Puts,
    Removes,
    Waits,
}

#[derive(Clone, Copy)]
enum Test {
    IsAt,
    IsOn,
    Holds,
    IsGone,
}

struct Sentence<Meaning> {
    meaning: Meaning,
    /// Its words, with a capital for each term.
    form: &'static str,
    terms: Vec<Term>,
    ticks: Option<u32>,
    span: Span,
}

enum Term {
    Parameter(usize),
    Name(String),
}

/// An action's name, and the names of its parameters.
pub type Signature = (String, Vec<String>);

impl<Meaning> Sentence<Meaning> {
    /// What its terms stand for in a step with these arguments.
    fn names<'a>(&'a self, arguments: &'a [String]) -> impl Iterator<Item = &'a str> {
        self.terms.iter().map(|term| match term {
            Term::Parameter(at) => arguments.get(*at).map_or("nothing", String::as_str),
            Term::Name(name) => name,
        })
    }

    fn text(&self, arguments: &[String]) -> String {
        let mut names = self.names(arguments);
        let word = |word| if notation::is_blank(word) { names.next().unwrap_or(word) } else { word };
        self.form.split(' ').map(word).collect::<Vec<_>>().join(" ")
    }
}
