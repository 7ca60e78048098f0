//! Makes one of an agent's searches a scenario of its own, in the world `problem`.

use std::fmt::Write;

use planarium_base::Diagnostics;
use planarium_pddl::DefinitionKind;
use planarium_pddl::model::Selector;
use planarium_planner::Strategy;
use serde_json::Value;

use super::playback::Playback;
use crate::controllers::Controller;
use crate::controllers::deliberative::binding::Cell;
use crate::controllers::deliberative::engine::Engine;
use crate::controllers::deliberative::{Mind, Question};
use crate::document::{MANIFEST, Scenario};
use crate::inspection::{capitalised, problem};
use crate::source::Source;

impl Playback {
    /// `search` is the id of a mark on the timeline. Without one, it is the search that the inspector shows.
    /// With the scenario comes its title.
    pub fn pose(&self, agent: u32, search: Option<(u32, u32)>) -> Option<(String, Scenario)> {
        let agent = self.existing(agent);
        let question = match (search, &self.now.controllers[agent.index()]) {
            (Some((tick, place)), _) if tick <= self.record.history.known => {
                self.narrate(tick, agent).1.questions(agent).nth(place as usize)?
            }
            (None, Controller::Deliberative(controller)) => controller.question()?.clone(),
            _ => return None,
        };
        let (Question { mind, tick, goal, seed, .. }, name) = (&question, &self.now.names[agent.index()]);
        let ending = if mind.domain.is_hierarchical() { "hddl" } else { "pddl" };
        let [domain_file, problem_file] = ["domain", "problem"].map(|stem| format!("{stem}.{ending}"));
        let title = format!("{} at tick {tick}: {}", capitalised(name), mind.goals[*goal].name);
        let summary =
            format!("The problem that {name} faced, with the facts as they stood. Nobody else acts here.");
        // JSON's strings are also TOML's.
        let [title_text, summary] = [&*title, &summary].map(Value::from);
        let mut manifest =
            format!("format = 1\ntitle = {title_text}\nsummary = {summary}\nworld = \"problem\"\n");
        if mind.domain.tasks.iter().any(|task| task.selector == Selector::Random) {
            let _ = writeln!(manifest, "seed = {seed}");
        }
        manifest += &settings_of(mind);
        let _ = write!(
            manifest,
            "\n[[minds]]\nsources = [\"{domain_file}\", \"{problem_file}\"]\n{}",
            search_of(mind)
        );
        let files = vec![
            Source::new(MANIFEST, manifest),
            Source::new(domain_file, self.domain_of(mind)),
            Source::new(problem_file, problem::write(&question, name)),
        ];
        Some((title, Scenario { origin: None, files, inputs: Vec::new() }))
    }

    /// The text of the domain with the comments above it, but without any goals that share its file.
    fn domain_of(&self, mind: &Mind) -> String {
        let id = mind.domain.name.span.source;
        let (text, mut start) = (&self.now.sources.get(id).text, 0);
        let definitions = planarium_pddl::parse(text, id, &mut Diagnostics::default());
        for definition in definitions.iter().filter(|_| definitions.len() > 1) {
            let end = definition.span().end as usize;
            if definition.kind() == DefinitionKind::Domain {
                return format!("{}\n", text.get(start..end).unwrap_or(text).trim_start());
            }
            start = end;
        }
        text.clone()
    }
}

/// A classical planner must be told what the world could change, or it would break ties in another way.
fn settings_of(mind: &Mind) -> String {
    let mut names = Vec::new();
    for (cell, _) in &mind.binding.changeable {
        if let Cell::Fact(fact) = cell {
            names.push(format!("\"{}\"", mind.domain.predicates[fact.predicate.index()].name));
        }
    }
    names.dedup();
    if names.is_empty() || mind.domain.is_hierarchical() {
        return String::new();
    }
    format!(
        "\n[settings]\n# What the world could change, as the agent knew.\nchanging = [{}]\n",
        names.join(", ")
    )
}

/// The keys of a manifest that choose the mind's own search.
fn search_of(mind: &Mind) -> String {
    let Engine::Grounding(_, Strategy { algorithm, heuristic, weight_percent, .. }) = mind.engine else {
        return "search = \"dfs\"\n".into();
    };
    let mut keys = format!("search = \"{}\"\n", algorithm.name());
    if algorithm.uses_heuristic() {
        let _ = writeln!(keys, "heuristic = \"{}\"", heuristic.name());
    }
    if algorithm.uses_weight() {
        let _ = writeln!(keys, "weight = {:?}", f64::from(weight_percent) / 100.0);
    }
    keys
}
