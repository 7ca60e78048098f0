//! The user's own files. The functions that change a scenario give the changed one.

use planarium::{Diagnostic, Scenario, Source, internal};
use wasm_bindgen::prelude::*;

use crate::{from_js, refusal, to_js};

#[wasm_bindgen(typescript_custom_section)]
const IMPORTS: &str = r#"
import type { Import } from "../Import";
import type { ProblemChoice } from "../ProblemChoice";
import type { Source } from "../Source";
"#;

pub type Answer = Result<JsValue, JsValue>;

#[wasm_bindgen(unchecked_return_type = "Source")]
pub fn decode(name: &str, bytes: &[u8]) -> Answer {
    internal::decode(name, bytes).map(|source| to_js(&source)).map_err(refusal)
}

#[wasm_bindgen(js_name = importFiles, unchecked_return_type = "Import")]
pub fn import_files(
    #[wasm_bindgen(unchecked_param_type = "Source[]")] files: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Scenario | null")] open: JsValue,
) -> Answer {
    let open: Option<Scenario> = if open.is_null() { None } else { Some(from_js(open)?) };
    Ok(to_js(&internal::import(&from_js::<Vec<Source>>(files)?, open.as_ref())))
}

#[wasm_bindgen(js_name = listProblems, unchecked_return_type = "ProblemChoice")]
pub fn list_problems(#[wasm_bindgen(unchecked_param_type = "Scenario")] scenario: JsValue) -> Answer {
    Ok(to_js(&from_js::<Scenario>(scenario)?.problems()))
}

pub fn changed(scenario: JsValue, change: &dyn Fn(&mut Scenario) -> Result<(), Diagnostic>) -> Answer {
    let mut scenario = from_js(scenario)?;
    change(&mut scenario).map_err(refusal)?;
    Ok(to_js(&scenario))
}

#[wasm_bindgen(js_name = chooseProblem, unchecked_return_type = "Scenario")]
pub fn choose_problem(
    #[wasm_bindgen(unchecked_param_type = "Scenario")] scenario: JsValue,
    name: &str,
) -> Answer {
    changed(scenario, &|scenario| scenario.choose_problem(name))
}

#[wasm_bindgen(js_name = createFile, unchecked_return_type = "Scenario")]
pub fn create_file(
    #[wasm_bindgen(unchecked_param_type = "Scenario")] scenario: JsValue,
    name: &str,
) -> Answer {
    changed(scenario, &|scenario| scenario.create_file(name))
}

#[wasm_bindgen(js_name = addFile, unchecked_return_type = "Scenario")]
pub fn add_file(
    #[wasm_bindgen(unchecked_param_type = "Scenario")] scenario: JsValue,
    name: &str,
    text: &str,
) -> Answer {
    changed(scenario, &|scenario| scenario.add_file(&Source::new(name, text)))
}

#[wasm_bindgen(js_name = renameFile, unchecked_return_type = "Scenario")]
pub fn rename_file(
    #[wasm_bindgen(unchecked_param_type = "Scenario")] scenario: JsValue,
    from: &str,
    to: &str,
) -> Answer {
    changed(scenario, &|scenario| scenario.rename_file(from, to))
}

#[wasm_bindgen(js_name = removeFile, unchecked_return_type = "Scenario")]
pub fn remove_file(
    #[wasm_bindgen(unchecked_param_type = "Scenario")] scenario: JsValue,
    name: &str,
) -> Answer {
    changed(scenario, &|scenario| scenario.remove_file(name))
}

#[wasm_bindgen(unchecked_return_type = "Scenario")]
pub fn retitle(#[wasm_bindgen(unchecked_param_type = "Scenario")] scenario: JsValue, title: &str) -> Answer {
    changed(scenario, &|scenario| scenario.retitle(title))
}
