//! Exercises that judge what a model does, and not how it is written. One is a scenario with a sheet,
//! `exercise.toml`. `docs/exercises.md` gives the format.
//!
//! Invariants: nothing in a file whose name starts with `secret-` reaches the students' copy. Of a submission,
//! only the parts that the sheet opens are ever played.

mod answer;
mod bundled;
mod check;
mod copies;
mod duel;
mod formula;
mod marks;
mod names;
mod planning;
mod sheet;
mod staging;
mod watching;

use serde::Serialize;
use ts_rs::TS;

pub use bundled::{BundledExercise, bundled_exercises, exercises};
pub use marks::{Marks, marks_csv};

use crate::document::Scenario;
use crate::document::link::Link;
use crate::source::Diagnostic;
use check::{Check, Demand};
use sheet::Sheet;

pub const SHEET: &str = "exercise.toml";
const SECRET: &str = "secret-";
const SECRET_CHECKS: &str = "secret-checks.toml";

/// The lecturer's copy or the students', which lacks the hidden checks and the solution.
pub struct Exercise {
    scenario: Scenario,
    sheet: Sheet,
    /// The sheet's, and then the hidden ones.
    checks: Vec<Check>,
}

/// What the page shows of an exercise.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ExerciseOutline {
    pub title: String,
    /// In Markdown, as the hints are.
    pub brief: String,
    pub hints: Vec<String>,
    /// Files, and keys of the manifest. All else is locked.
    pub edit: Vec<String>,
    /// Files that start empty.
    pub write: Vec<String>,
    /// Those that the student's domain must have.
    pub names: Vec<String>,
    pub checks: Vec<CheckOutline>,
    /// Whether this copy holds anything that students must not get.
    pub has_secrets: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CheckOutline {
    pub title: String,
    pub points: u32,
    pub is_hidden: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CheckResult {
    pub is_passed: bool,
    /// What was seen.
    pub sentence: String,
    /// Of a failure: the run, at the moment when it went wrong.
    pub moment: Option<Link>,
}

/// What was seen of a pass, or else the failure.
type Judgement = Result<String, Box<Failure>>;

struct Failure {
    sentence: String,
    moment: Link,
}

fn failure(sentence: impl Into<String>, scenario: &Scenario, tick: u32) -> Box<Failure> {
    Box::new(Failure {
        sentence: sentence.into(),
        moment: Link { tick: Some(tick), ..Link::new(scenario.clone()) },
    })
}

impl Exercise {
    pub fn outline(&self) -> ExerciseOutline {
        let Sheet { brief, hints, edit, write, names, .. } = self.sheet.clone();
        let title = self.scenario.written().ok().and_then(|it| it.string("title").map(String::from));
        let check =
            |it: &Check| CheckOutline { title: it.title.clone(), points: it.points, is_hidden: it.is_hidden };
        let plain =
            |list: Vec<toml::Spanned<String>>| list.into_iter().map(toml::Spanned::into_inner).collect();
        ExerciseOutline {
            title: title.unwrap_or_else(|| "Exercise".into()),
            brief,
            hints,
            edit: plain(edit),
            write: plain(write),
            names,
            checks: self.checks.iter().map(check).collect(),
            has_secrets: self.scenario.files.iter().any(|file| is_secret(&file.name)),
        }
    }

    /// One of the outline's checks, of a scenario that [`Self::answer`] has made.
    pub fn judge(&self, check: usize, answer: &Scenario) -> CheckResult {
        let check = &self.checks[check];
        let judged = self.staged(check, answer).and_then(|scenario| match &check.demand {
            Demand::Plans(demand) => planning::judge(demand, check.work, &scenario),
            Demand::Run(demand) => watching::judge(demand, check, &scenario),
            Demand::Beats(opponent) => duel::judge(opponent, check, &scenario),
        });
        match judged {
            Ok(sentence) => CheckResult { is_passed: true, sentence, moment: None },
            Err(failure) => {
                CheckResult { is_passed: false, sentence: failure.sentence, moment: Some(failure.moment) }
            }
        }
    }
}

/// Those of its sheet and its hidden checks. A scenario that is no exercise has none.
pub(crate) fn sheet_errors(scenario: &Scenario) -> Vec<Diagnostic> {
    let has_sheet = scenario.files.iter().skip(1).any(|file| file.name == SHEET);
    has_sheet.then(|| Exercise::read(scenario).err()).flatten().unwrap_or_default()
}

fn is_secret(file: &str) -> bool {
    file.get(..SECRET.len()).is_some_and(|start| start.eq_ignore_ascii_case(SECRET))
}
