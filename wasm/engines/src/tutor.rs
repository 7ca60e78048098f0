//! Planning by hand, the plan view, and what must never happen.

use planarium::internal::Reply;
use planarium::{Scenario, Source};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::files::{Answer, changed};
use crate::{Handle, SLICE, from_js, to_js, within};

#[wasm_bindgen(typescript_custom_section)]
const IMPORTS: &str = r#"
import type { Choices } from "../Choices";
import type { HandEstimate } from "../HandEstimate";
import type { NeverOutcome } from "../NeverOutcome";
import type { Hint } from "../Hint";
import type { TutorOffer } from "../TutorOffer";
import type { PlanChoice } from "../PlanChoice";
import type { PlanVerdict } from "../PlanVerdict";
import type { PlanView } from "../PlanView";
import type { Reply } from "../Reply";
import type { WhyNot } from "../WhyNot";
"#;

/// Each call first looks whether the state has changed, so the slices are longer than a run's.
const EFFORT: u64 = 5 * SLICE;

/// The reply, or how far the work got in the time.
fn patiently<T: Serialize>(milliseconds: f64, mut ask: impl FnMut() -> Reply<T>) -> JsValue {
    let mut reply = Reply::Working(0);
    within(milliseconds, || {
        reply = ask();
        !matches!(reply, Reply::Working(_))
    });
    to_js(&reply)
}

#[wasm_bindgen(js_class = Playback)]
impl Handle {
    #[wasm_bindgen(unchecked_return_type = "TutorOffer | null")]
    pub fn offer(&self) -> JsValue {
        to_js(&self.0.offer())
    }

    #[wasm_bindgen(unchecked_return_type = "Reply<Choices>")]
    pub fn choices(&mut self, filter: &str, pages: &[u32], milliseconds: f64) -> JsValue {
        patiently(milliseconds, || self.0.choices(filter, pages, EFFORT))
    }

    #[wasm_bindgen(unchecked_return_type = "Reply<HandEstimate>")]
    pub fn estimate(&mut self, milliseconds: f64) -> JsValue {
        patiently(milliseconds, || self.0.estimate(EFFORT))
    }

    #[wasm_bindgen(unchecked_return_type = "Reply<Hint>")]
    pub fn hint(&mut self, milliseconds: f64) -> JsValue {
        patiently(milliseconds, || self.0.hint(EFFORT))
    }

    #[wasm_bindgen(js_name = besidePlanner, unchecked_return_type = "Reply<string>")]
    pub fn beside_planner(&mut self, milliseconds: f64) -> JsValue {
        patiently(milliseconds, || self.0.beside_planner(EFFORT))
    }

    #[wasm_bindgen(js_name = checkNever, unchecked_return_type = "Reply<NeverOutcome>")]
    pub fn check_never(&mut self, milliseconds: f64) -> JsValue {
        patiently(milliseconds, || self.0.check_never(EFFORT))
    }

    #[wasm_bindgen(js_name = stopTutoring)]
    pub fn stop_tutoring(&mut self) {
        self.0.stop_tutoring();
    }

    #[wasm_bindgen(js_name = whyNot, unchecked_return_type = "WhyNot | null")]
    pub fn why_not(&self, step: &str) -> JsValue {
        to_js(&self.0.why_not(step))
    }

    #[wasm_bindgen(js_name = planView, unchecked_return_type = "PlanView | null")]
    pub fn plan_view(&self, selected: Option<u32>) -> JsValue {
        to_js(&self.0.plan_view(selected))
    }

    #[wasm_bindgen(js_name = writtenPlan)]
    pub fn written_plan(&self) -> Option<String> {
        self.0.written_plan()
    }

    #[wasm_bindgen(js_name = planVerdict, unchecked_return_type = "PlanVerdict | null")]
    pub fn plan_verdict(&mut self) -> JsValue {
        to_js(&self.0.plan_verdict())
    }
}

#[wasm_bindgen(js_name = listPlans, unchecked_return_type = "PlanChoice")]
pub fn list_plans(#[wasm_bindgen(unchecked_param_type = "Scenario")] scenario: JsValue) -> Answer {
    Ok(to_js(&from_js::<Scenario>(scenario)?.plans()))
}

#[wasm_bindgen(js_name = choosePlan, unchecked_return_type = "Scenario")]
pub fn choose_plan(
    #[wasm_bindgen(unchecked_param_type = "Scenario")] scenario: JsValue,
    name: Option<String>,
) -> Answer {
    changed(scenario, &|scenario| scenario.choose_plan(name.as_deref()))
}

#[wasm_bindgen(js_name = addPlan, unchecked_return_type = "Scenario")]
pub fn add_plan(
    #[wasm_bindgen(unchecked_param_type = "Scenario")] scenario: JsValue,
    name: &str,
    text: &str,
) -> Answer {
    changed(scenario, &|scenario| scenario.add_plan(&Source::new(name, text)))
}

#[wasm_bindgen(unchecked_return_type = "Scenario")]
pub fn forbid(#[wasm_bindgen(unchecked_param_type = "Scenario")] scenario: JsValue, formula: &str) -> Answer {
    changed(scenario, &|scenario| scenario.forbid(formula))
}
