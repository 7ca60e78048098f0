//! Planarium's engines and worlds behind one small interface. `docs/api.md` lists what is supported.
//!
//! ```
//! use planarium::{Run, Scenario};
//!
//! let scenario = Scenario::example("dog-fetch-a").unwrap();
//! let mut run = Run::new(&scenario).unwrap();
//! while !run.events().iter().any(|event| event.kind == "BALL_CAUGHT") {
//!     assert!(run.advance());
//! }
//! ```

mod comparison;
mod controllers;
mod csv;
mod document;
mod environment;
mod exercise;
mod fix;
mod inspection;
mod pasted;
mod problem;
mod profile;
mod quest;
mod representations;
mod run;
mod scene;
mod source;
mod tasks;
mod tournament;
mod tutor;
mod worlds;

pub use document::Scenario;
pub use run::Run;
pub use run::log::Event;
pub use source::{Diagnostic, Location, Severity, Source};
pub use tasks::check::check;
pub use tasks::solve::{Planning, Solution, SolveOptions, Statistics, Status, solve};
pub use tasks::validate::{Validation, Verdict, validate};

/// What the project's own page and command use. Any release may change it.
#[doc(hidden)]
pub mod internal {
    pub use crate::comparison::Comparison;
    pub use crate::controllers::chores::{Chore, chores};
    pub use crate::controllers::executor::guide::Steer;
    pub use crate::csv::{Cell, csv};
    pub use crate::document::arrangement::ProblemChoice;
    pub use crate::document::examples::{Example, examples};
    pub use crate::document::house_editing::{HouseDraft, HouseEdit};
    pub use crate::document::import::{Import, decode, import};
    pub use crate::document::link::Link;
    pub use crate::document::minds::Roster;
    pub use crate::document::plans::PlanChoice;
    pub use crate::document::role::portable;
    pub use crate::document::stops::Stop;
    pub use crate::document::submission::{Submission, handed_in, submissions};
    pub use crate::document::{Act, Input};
    pub use crate::exercise::{
        BundledExercise, CheckResult, Exercise, ExerciseOutline, Marks, bundled_exercises, exercises,
        marks_csv,
    };
    pub use crate::inspection::debugger::{Failure, Look, Picture, Recording, Step};
    pub use crate::inspection::{Detail, FactGroup, Thought};
    pub use crate::problem::view::ProblemInput;
    pub use crate::profile::{Kind as ProfileKind, Profile, Profiler, Row as ProfileRow};
    pub use crate::run::breakpoints::{Breakpoint, Finding, Position, Quest, Review};
    pub use crate::run::history::Timeline;
    pub use crate::run::lineup::{Glimpse, Lineup, Standings};
    pub use crate::run::playback::Playback;
    pub use crate::run::setup::diagnose;
    pub use crate::run::tutoring::{PlanVerdict, TutorOffer};
    pub use crate::run::view::{Moment, Outline};
    pub use crate::scene::plots::Explorer;
    pub use crate::scene::tree::{Beat, PlotTree};
    pub use crate::scene::view::SceneInput;
    pub use crate::source::Language;
    pub use crate::tasks::convert::convert;
    pub use crate::tasks::experiment::{Trial, TrialStatus};
    pub use crate::tasks::menu::{Choice as SearchChoice, Menu as SearchMenu};
    pub use crate::tasks::solve::solve_watched;
    pub use crate::tournament::{Delivery, Outlook, Preset};
    pub use crate::tournament::{
        Design, Entry, Fault, Game, Pair, Report, Results, Section, Standing, Tournament, entries_of_files,
        entries_of_scenario, presets,
    };
    pub use crate::tutor::{Choices, HandEstimate, Hint, NeverOutcome, PlanView, Reply, WhyNot};
    pub use planarium_pddl::format_number;
}
