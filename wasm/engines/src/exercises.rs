//! Doing an exercise, and marking a class. An `exercise` is a scenario with a sheet. Judging does not return until
//! it is over, so it belongs in a worker that can be thrown away.

use planarium::internal::{self, Exercise, Marks, Submission};
use planarium::{Diagnostic, Scenario, Source};
use wasm_bindgen::prelude::*;

use crate::files::Answer;
use crate::{from_js, refusal, to_js};

#[wasm_bindgen(typescript_custom_section)]
const IMPORTS: &str = r#"
import type { BundledExercise } from "../BundledExercise";
import type { CheckResult } from "../CheckResult";
import type { ExerciseOutline } from "../ExerciseOutline";
import type { Marks } from "../Marks";
import type { Submission } from "../Submission";
"#;

/// It throws the sheet's errors, with their places.
fn read(exercise: JsValue) -> Result<Exercise, JsValue> {
    Exercise::read(&from_js(exercise)?).map_err(|errors| to_js(&errors))
}

/// Null stands for the exercise's own files, as they are.
fn answer(exercise: &Exercise, submission: JsValue) -> Result<Scenario, JsValue> {
    let answer =
        if submission.is_null() { exercise.own_answer() } else { exercise.answer(&from_js(submission)?) };
    answer.map_err(refusal)
}

#[wasm_bindgen(js_name = bundledExercises, unchecked_return_type = "BundledExercise[]")]
pub fn bundled() -> JsValue {
    to_js(&internal::bundled_exercises())
}

#[wasm_bindgen(js_name = exerciseOutline, unchecked_return_type = "ExerciseOutline")]
pub fn outline(#[wasm_bindgen(unchecked_param_type = "Scenario")] exercise: JsValue) -> Answer {
    Ok(to_js(&read(exercise)?.outline()))
}

#[wasm_bindgen(js_name = exerciseHandout, unchecked_return_type = "Scenario")]
pub fn handout(#[wasm_bindgen(unchecked_param_type = "Scenario")] exercise: JsValue) -> Answer {
    Ok(to_js(&read(exercise)?.handout()))
}

#[wasm_bindgen(js_name = exerciseSolution, unchecked_return_type = "Submission")]
pub fn solution(#[wasm_bindgen(unchecked_param_type = "Scenario")] exercise: JsValue) -> Answer {
    Ok(to_js(&read(exercise)?.solution()))
}

/// It throws the reason if nothing can be judged.
#[wasm_bindgen(js_name = nameMismatches)]
pub fn mismatches(
    #[wasm_bindgen(unchecked_param_type = "Scenario")] exercise: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Submission | null")] submission: JsValue,
) -> Result<Vec<String>, JsValue> {
    let exercise = read(exercise)?;
    Ok(exercise.mismatches(&answer(&exercise, submission)?))
}

#[wasm_bindgen(js_name = judgeCheck, unchecked_return_type = "CheckResult")]
pub fn judge(
    #[wasm_bindgen(unchecked_param_type = "Scenario")] exercise: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Submission | null")] submission: JsValue,
    check: usize,
) -> Answer {
    let exercise = read(exercise)?;
    if check >= exercise.outline().checks.len() {
        return Err(refusal(Diagnostic::in_call("there is no such check", "they count from 0")));
    }
    Ok(to_js(&exercise.judge(check, &answer(&exercise, submission)?)))
}

#[wasm_bindgen(js_name = markSubmission, unchecked_return_type = "Marks")]
pub fn mark(
    #[wasm_bindgen(unchecked_param_type = "Scenario")] exercise: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Submission")] submission: JsValue,
) -> Answer {
    Ok(to_js(&read(exercise)?.mark(&from_js::<Submission>(submission)?)))
}

/// Each file is named by its path in the class's folder.
#[wasm_bindgen(js_name = sortSubmissions, unchecked_return_type = "Submission[]")]
pub fn submissions(#[wasm_bindgen(unchecked_param_type = "Source[]")] files: JsValue) -> Answer {
    Ok(to_js(&internal::submissions(&from_js::<Vec<Source>>(files)?)))
}

#[wasm_bindgen(js_name = marksCsv)]
pub fn marks_csv(
    #[wasm_bindgen(unchecked_param_type = "Scenario")] exercise: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Marks[]")] marks: JsValue,
    site: &str,
) -> Result<String, JsValue> {
    Ok(internal::marks_csv(&read(exercise)?.outline(), &from_js::<Vec<Marks>>(marks)?, site))
}

#[wasm_bindgen(js_name = feedbackPage)]
pub fn feedback(
    #[wasm_bindgen(unchecked_param_type = "Scenario")] exercise: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Marks")] marks: JsValue,
    site: &str,
) -> Result<String, JsValue> {
    Ok(from_js::<Marks>(marks)?.feedback(&read(exercise)?.outline(), site))
}
