//! Writes a TypeScript type for everything that crosses the boundary into the folder given, and each
//! example's kit.

use planarium::internal::*;
use planarium_worlds::{blank, city, dog, guard, spy};
use serde_json::{Value, json};
use ts_rs::{Config, ExportError, TS};

/// Each with all the types that it holds.
macro_rules! export {
    ($config:ident: $($root:ty),+ $(,)?) => { $(<$root>::export_all(&$config)?;)+ };
}

fn main() -> Result<(), ExportError> {
    let folder = std::env::args().nth(1).expect("usage: export_types FOLDER");
    let config = Config::new().with_out_dir(&folder);
    // The worlds' inputs. No other type holds them, since a scenario stores them as any value.
    export! { config:
        blank::BlankInput, city::CityInput, dog::DogInput, guard::GuardInput, spy::SpyInput,
        ProblemInput, SceneInput,
    }
    export! { config:
        BundledExercise, CheckResult, Choices, Comparison, Delivery, Example, ExerciseOutline, Failure, Fault,
        Finding, Glimpse, HandEstimate, Hint, HouseDraft, HouseEdit, Import, Link, Look, Marks, Moment,
        NeverOutcome, Outline, Outlook, PlanChoice, PlanVerdict, PlanView, PlotTree, Preset, ProblemChoice,
        Profile, Quest, Reply<String>, Results, Review, Roster, SearchMenu, Standings, Step, Submission,
        Timeline, Trial, TutorOffer, WhyNot,
    }
    let kit =
        |example: Example| Some((example.id.to_owned(), json!(Playback::new(&example.scenario).ok()?.kit())));
    let kits = Value::Object(examples().into_iter().filter_map(kit).collect());
    let text = format!("export const exampleKits: Partial<Record<string, string | null>> = {kits};\n");
    Ok(std::fs::write(format!("{folder}/example-kits.ts"), text)?)
}
