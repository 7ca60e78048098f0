//! Scenarios in the blank world, where a test sets every switch and ends every action.

use planarium::internal::{Act, Input};
use planarium::{Scenario, Source};
use serde_json::{Value, json};

/// With no releaser if `switch` is empty.
pub fn rule(id: &str, priority: i32, switch: &str, exec: &str) -> String {
    let cond = if switch.is_empty() { String::new() } else { format!("<elem><type>{switch}</type></elem>") };
    let exec = match exec {
        "success" | "fail" => format!(r#"<exec type="{exec}"/>"#),
        action => format!(r#"<exec type="action">{action}</exec>"#),
    };
    format!(r#"<rule id="{id}"><prio>{priority}</prio><cond>{cond}</cond>{exec}</rule>"#)
}

pub fn behaviour(rules: &[String], phases: &str) -> String {
    let tree = format!(r#"<hrplan entry="main"><plan id="main">{}</plan></hrplan>"#, rules.concat());
    format!(r#"<agent><sfhrplan id="top"><cond/>{tree}{phases}</sfhrplan></agent>"#)
}

pub fn switch(name: &str, on: bool) -> Value {
    json!({ "switch": [name, on] })
}

pub fn bench(behaviour: &str, inputs: impl IntoIterator<Item = (u32, Value)>) -> Scenario {
    let manifest = "format = 1\nworld = 'blank'\nticks = 100\n[[minds]]\nsources = ['agent.xml']";
    let read = |name: &str| Some(Source::new(name, behaviour));
    let mut scenario = Scenario::from_manifest(Source::new("scenario.toml", manifest), read);
    scenario.inputs =
        inputs.into_iter().map(|(tick, input)| Input { tick, act: Act::World(input) }).collect();
    scenario
}
