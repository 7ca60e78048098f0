//! Writes a TypeScript type for everything that crosses the boundary into the folder given, and each
//! example's kit.

use planarium::internal::{
    BlankInput, CityInput, Comparison, DogInput, Example, Failure, GuardInput, Import, Link, Look, Moment,
    Outline, PlotTree, ProblemChoice, ProblemInput, Profile, SceneInput, SearchMenu, Step, Timeline, Trial,
};
use planarium::internal::{BundledExercise, CheckResult, ExerciseOutline, Fault, Marks, Results, Submission};
use planarium::internal::{
    Choices, HandEstimate, Hint, NeverOutcome, PlanChoice, PlanVerdict, PlanView, Reply, TutorOffer, WhyNot,
};
use planarium::internal::{Delivery, Outlook, Preset};
use planarium::internal::{Finding, Quest, Review};
use planarium::internal::{Glimpse, Roster, Standings};
use planarium::internal::{HouseDraft, HouseEdit, SpyInput};
use planarium::internal::{Playback, examples};
use serde_json::{Value, json};
use ts_rs::{Config, ExportError, TS};

fn main() -> Result<(), ExportError> {
    let folder = std::env::args().nth(1).expect("usage: export_types FOLDER");
    let config = Config::new().with_out_dir(&folder);
    let exports = [
        BlankInput::export_all,
        BundledExercise::export_all,
        CityInput::export_all,
        CheckResult::export_all,
        Comparison::export_all,
        ExerciseOutline::export_all,
        Marks::export_all,
        Submission::export_all,
        Delivery::export_all,
        DogInput::export_all,
        Example::export_all,
        Failure::export_all,
        Fault::export_all,
        Finding::export_all,
        GuardInput::export_all,
        HouseDraft::export_all,
        HouseEdit::export_all,
        Import::export_all,
        Link::export_all,
        Look::export_all,
        Moment::export_all,
        Outline::export_all,
        Outlook::export_all,
        PlotTree::export_all,
        Preset::export_all,
        ProblemChoice::export_all,
        ProblemInput::export_all,
        Profile::export_all,
        Quest::export_all,
        Results::export_all,
        Review::export_all,
        SceneInput::export_all,
        SearchMenu::export_all,
        SpyInput::export_all,
        Step::export_all,
        Timeline::export_all,
        Trial::export_all,
    ];
    exports.into_iter().try_for_each(|export| export(&config))?;
    let of_tutor = [
        Choices::export_all,
        HandEstimate::export_all,
        NeverOutcome::export_all,
        Hint::export_all,
        TutorOffer::export_all,
        PlanChoice::export_all,
        PlanVerdict::export_all,
        PlanView::export_all,
        Reply::<String>::export_all,
        WhyNot::export_all,
    ];
    of_tutor.into_iter().try_for_each(|export| export(&config))?;
    let of_minds = [Glimpse::export_all, Roster::export_all, Standings::export_all];
    of_minds.into_iter().try_for_each(|export| export(&config))?;
    let kit =
        |example: Example| Some((example.id.to_owned(), json!(Playback::new(&example.scenario).ok()?.kit())));
    let kits = Value::Object(examples().into_iter().filter_map(kit).collect());
    let text = format!("export const exampleKits: Partial<Record<string, string | null>> = {kits};\n");
    Ok(std::fs::write(format!("{folder}/example-kits.ts"), text)?)
}
