//! Bindings over the facade, and nothing else. Its `export_types` example writes the TypeScript types
//! that the attributes here name. Whatever fails throws a list of diagnostics.

mod breakpoints;
mod diagnosis;
mod exercises;
mod experiments;
mod files;
mod house;
mod library;
mod minds;
mod posing;
mod scene;
mod stops;
mod tournament;
mod tutor;

use planarium::internal::{self, Link, Playback, Profiler};
use planarium::{Diagnostic, Scenario};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const IMPORTS: &str = r#"
import type { Act } from "../Act";
import type { Comparison } from "../Comparison";
import type { Example } from "../Example";
import type { FactGroup } from "../FactGroup";
import type { Failure } from "../Failure";
import type { Input } from "../Input";
import type { Link } from "../Link";
import type { Look } from "../Look";
import type { Moment } from "../Moment";
import type { Outline } from "../Outline";
import type { Profile } from "../Profile";
import type { Scenario } from "../Scenario";
import type { Step } from "../Step";
import type { Timeline } from "../Timeline";
"#;

/// The work between two looks at the clock: well under a millisecond.
const SLICE: u64 = 20_000;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

fn to_js(value: &(impl Serialize + ?Sized)) -> JsValue {
    value.serialize(&Serializer::json_compatible()).unwrap_throw()
}

fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T, JsValue> {
    serde_wasm_bindgen::from_value(value)
        .map_err(|error| refusal(Diagnostic::in_call("this is not a scenario", error.to_string())))
}

fn refusal(diagnostic: Diagnostic) -> JsValue {
    to_js(&[diagnostic])
}

/// The engines have no clock: the host does.
fn clock() -> web_sys::Performance {
    js_sys::Reflect::get(&js_sys::global(), &"performance".into()).unwrap_throw().unchecked_into()
}

/// Repeats `is_done` until it says so or the time is up.
fn within(milliseconds: f64, mut is_done: impl FnMut() -> bool) -> bool {
    let clock = clock();
    let deadline = clock.now() + milliseconds;
    while !is_done() {
        if clock.now() >= deadline {
            return false;
        }
    }
    true
}

#[wasm_bindgen(unchecked_return_type = "Example[]")]
pub fn examples() -> JsValue {
    to_js(&internal::examples())
}

/// `file` is what was found at the address that `linkedUrl` gave.
#[wasm_bindgen(js_name = parseLink, unchecked_return_type = "Link")]
pub fn parse_link(address: &str, file: Option<Vec<u8>>) -> Result<JsValue, JsValue> {
    Link::parse_with(address, file.as_deref()).map(|link| to_js(&link)).map_err(refusal)
}

#[wasm_bindgen(js_name = linkedUrl)]
pub fn linked_url(address: &str) -> Result<Option<String>, JsValue> {
    Link::url_in(address).map_err(refusal)
}

#[wasm_bindgen(js_name = toScenarioFile)]
pub fn to_file(#[wasm_bindgen(unchecked_param_type = "Link")] link: JsValue) -> Result<String, JsValue> {
    from_js::<Link>(link)?.to_file().map_err(refusal)
}

#[wasm_bindgen(js_name = toFragment)]
pub fn to_fragment(#[wasm_bindgen(unchecked_param_type = "Link")] link: JsValue) -> Result<String, JsValue> {
    from_js::<Link>(link)?.to_fragment().map_err(refusal)
}

#[wasm_bindgen(js_name = Playback)]
pub struct Handle(Playback);

#[wasm_bindgen(js_class = Playback)]
impl Handle {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Scenario")] scenario: JsValue,
    ) -> Result<Self, JsValue> {
        Playback::new(&from_js::<Scenario>(scenario)?).map(Self).map_err(|diagnostics| to_js(&diagnostics))
    }

    pub fn tick(&self) -> u32 {
        self.0.tick()
    }

    /// Whether it got there in time.
    pub fn seek(&mut self, tick: u32, milliseconds: f64) -> bool {
        within(milliseconds, || self.0.seek(tick, SLICE))
    }

    /// Whether the whole timeline is known.
    #[wasm_bindgen(js_name = lookAhead)]
    pub fn look_ahead(&mut self, milliseconds: f64) -> bool {
        within(milliseconds, || self.0.look_ahead(SLICE))
    }

    #[wasm_bindgen(unchecked_return_type = "Input[]")]
    pub fn act(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Act")] act: JsValue,
    ) -> Result<JsValue, JsValue> {
        self.0.act(from_js(act)?);
        Ok(to_js(self.0.inputs()))
    }

    #[wasm_bindgen(unchecked_return_type = "Outline")]
    pub fn outline(&self) -> JsValue {
        to_js(&self.0.outline())
    }

    #[wasm_bindgen(unchecked_return_type = "Moment")]
    pub fn moment(&self, agent: u32) -> JsValue {
        to_js(&self.0.moment(agent))
    }

    #[wasm_bindgen(unchecked_return_type = "Timeline")]
    pub fn timeline(&self, agent: u32) -> JsValue {
        to_js(&self.0.timeline(agent))
    }

    /// Records a tick's thinking for `step` and `failure`. If it is not done in time: the steps so far.
    pub fn record(&mut self, tick: u32, agent: u32, milliseconds: f64) -> Option<u32> {
        let recording = self.0.thinking(tick, agent);
        (!within(milliseconds, || recording.record(SLICE))).then(|| recording.steps())
    }

    #[wasm_bindgen(unchecked_return_type = "Step")]
    pub fn step(
        &mut self,
        tick: u32,
        agent: u32,
        #[wasm_bindgen(unchecked_param_type = "Look")] look: JsValue,
    ) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.0.thinking(tick, agent).step(&from_js(look)?)))
    }

    #[wasm_bindgen(unchecked_return_type = "Failure | null")]
    pub fn failure(&mut self, tick: u32, agent: u32) -> JsValue {
        to_js(&self.0.thinking(tick, agent).failure())
    }

    #[wasm_bindgen(unchecked_return_type = "FactGroup[]")]
    pub fn values(&self, agent: u32) -> JsValue {
        to_js(&self.0.values(agent))
    }

    /// Null if it did not cover the timeline in time. The next call goes on from there.
    #[wasm_bindgen(unchecked_return_type = "Profile | null")]
    pub fn profile(&mut self, agent: u32, milliseconds: f64) -> JsValue {
        within(milliseconds, || self.0.profile(agent, SLICE).is_some());
        to_js(&self.0.profile(agent, 0).map(Profiler::profile))
    }

    /// Nothing if it did not cover the timeline in time.
    #[wasm_bindgen(js_name = exportProfile)]
    pub fn export_profile(&mut self, agent: u32, as_trace: bool, milliseconds: f64) -> Option<String> {
        within(milliseconds, || self.0.profile(agent, SLICE).is_some());
        self.0.profile(agent, 0).map(if as_trace { Profiler::trace } else { Profiler::csv })
    }

    /// As far as it got in time. The next call goes on from there.
    #[wasm_bindgen(unchecked_return_type = "Comparison")]
    pub fn compare(&mut self, milliseconds: f64) -> JsValue {
        within(milliseconds, || self.0.compare(SLICE));
        to_js(&self.0.comparison())
    }

    pub fn problem(&self, agent: u32) -> Option<String> {
        self.0.problem(agent)
    }
}
