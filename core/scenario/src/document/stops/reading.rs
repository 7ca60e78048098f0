//! Reads `[[stops]]`. A slip of form is an error. A name that has gone is only a warning, and is left
//! out, so that removing a file or an agent never keeps a scenario from playing.

use std::ops::RangeInclusive;

use planarium_base::Diagnostics;
use planarium_base::limits::STOPS;
use toml::de::{DeTable, DeValue};

use super::{LONGEST_CAPTION, Stop};
use crate::Run;
use crate::document::manifest::span;
use crate::document::written::{Value, Written, items};
use crate::run::lineup::COMPARED;
use crate::source::{Source, suggest};

const KEYS: &str = "caption tick step panes file lines agent tab plan rule node large problem search heuristic weight \
    versus versus-heuristic versus-weight saved-plan switches mind compare";
const PANES: [&str; 3] = ["sources", "stage", "inspector"];
const TABS: [&str; 11] = [
    "watch",
    "edit",
    "profile",
    "student",
    "plan",
    "attendance",
    "by-hand",
    "must-never",
    "plans",
    "story",
    "plots",
];

/// Those of the manifest, which is the first file. Without `agents`, any agent's name passes.
pub fn read(files: &[Source], agents: Option<&[String]>, diagnostics: &mut Diagnostics) -> Vec<Stop> {
    let Some(written) = files.first().and_then(|first| Written::read(&first.text).ok()) else {
        return Vec::new();
    };
    let Some(list) = written.get("stops") else { return Vec::new() };
    let (mut reader, mut stops) = (Reader { written: &written, files, agents, diagnostics }, Vec::new());
    for entry in if list.get_ref().is_array() { items(Some(list)).collect() } else { vec![list] } {
        match entry.get_ref().as_table().filter(|_| list.get_ref().is_array()) {
            _ if stops.len() == STOPS => {
                reader.refuse(entry, "there are too many stops", &format!("keep to {STOPS}"));
                break;
            }
            Some(table) => stops.push(reader.stop(table)),
            None => {
                reader.refuse(entry, "this is no stop", "start each with `[[stops]]`, in double brackets")
            }
        }
    }
    stops
}

struct Reader<'a> {
    written: &'a Written<'a>,
    files: &'a [Source],
    agents: Option<&'a [String]>,
    diagnostics: &'a mut Diagnostics,
}

impl Reader<'_> {
    fn stop(&mut self, table: &DeTable) -> Stop {
        let (mut stop, written) = (Stop::default(), self.written);
        let files: Vec<&str> = self.files.iter().map(|file| &*file.name).collect();
        for (key, value) in table {
            let name: &str = key.get_ref();
            match name {
                "caption" => stop.caption = self.caption(value),
                "tick" => stop.tick = self.whole(value, 0..=Run::LAST_TICK).unwrap_or(0),
                "step" => stop.step = self.whole(value, 1..=u32::MAX),
                "panes" => stop.panes = self.names(value, "pane", &PANES),
                // A manifest that was read from the disk goes by its whole path.
                "file" => stop.file = self.name(value, "file", &[&files[..], &["scenario.toml"]].concat()),
                "lines" => stop.lines = self.lines(value),
                "agent" => {
                    let agents = self.agents.map(|all| all.iter().map(|it| &**it).collect::<Vec<_>>());
                    stop.agent = match agents {
                        Some(agents) => self.name(value, "agent", &agents),
                        None => self.text(value),
                    };
                }
                "tab" => stop.tab = self.name(value, "tab", &TABS),
                "plan" => stop.plan = self.text(value),
                "rule" => stop.rule = self.text(value),
                "node" => stop.node = self.whole(value, 0..=u32::MAX),
                "large" => match value.get_ref().as_bool() {
                    Some(large) => stop.large = large,
                    None => self.refuse(value, "this should be `true` or `false`", "write it without quotes"),
                },
                "problem" if written.string("world") != Some("problem") => {
                    let message = "only the world `problem` has problems to choose from";
                    self.diagnostics.warning(span(key.span()), message, "remove it");
                }
                "problem" => stop.problem = self.name(value, "file", &files[1..]),
                "mind" => stop.minds = self.minds(value),
                "compare" => stop.compare = self.compared(value),
                "search" => stop.search = self.text(value),
                "heuristic" => stop.heuristic = self.text(value),
                "weight" => stop.weight = self.weight(value),
                "versus" => stop.versus = self.text(value),
                "versus-heuristic" => stop.versus_heuristic = self.text(value),
                "versus-weight" => stop.versus_weight = self.weight(value),
                "saved-plan" => stop.saved_plan = self.name(value, "file", &files[1..]),
                "switches" => {
                    let all = items(written.get("switches")).filter_map(|it| it.get_ref().get("label"));
                    let labels: Vec<&str> = all.filter_map(|label| label.get_ref().as_str()).collect();
                    stop.switches = Some(self.names(value, "switch", &labels));
                }
                _ => {
                    let message = format!("a stop has no key `{name}`");
                    self.diagnostics.error(span(key.span()), message, suggest(name, KEYS.split(' ')));
                }
            }
        }
        let of_search = ["heuristic", "weight", "versus", "saved-plan"].map(|key| (key, "search"));
        let of_versus = ["versus-heuristic", "versus-weight"].map(|key| (key, "versus"));
        for (key, needed) in [&[("lines", "file"), ("node", "step")][..], &of_search, &of_versus].concat() {
            if let Some(value) = table.get(key).filter(|_| table.get(needed).is_none()) {
                self.refuse(value, &format!("`{key}` needs a `{needed}`"), "give this stop one");
            }
        }
        stop
    }

    /// One name, or a table that has one for each agent.
    fn minds(&mut self, value: &Value) -> Vec<(Option<String>, String)> {
        let (known, mut minds) = (mind_names(self.written), Vec::new());
        let Some(table) = value.get_ref().as_table() else {
            return self.name(value, "mind", &known).map(|mind| (None, mind)).into_iter().collect();
        };
        for (key, value) in table {
            let agent: &str = key.get_ref();
            if let Some(all) = self.agents.filter(|all| all.iter().all(|it| !it.eq_ignore_ascii_case(agent)))
            {
                let message = format!("there is no agent `{agent}`, so this stop does without it");
                self.diagnostics.warning(
                    span(key.span()),
                    message,
                    suggest(agent, all.iter().map(|it| &**it)),
                );
            } else if let Some(mind) = self.name(value, "mind", &known) {
                minds.push((Some(agent.into()), mind));
            }
        }
        minds
    }

    fn compared(&mut self, value: &Value) -> Vec<String> {
        if value.get_ref().is_array() && !COMPARED.contains(&items(Some(value)).count()) {
            self.refuse(value, "two or three minds can be compared", r#"write such as `["PDDL", "HTN"]`"#);
        }
        self.names(value, "mind", &mind_names(self.written))
    }

    fn refuse(&mut self, value: &Value, message: &str, hint: &str) {
        self.diagnostics.error(span(value.span()), message, hint);
    }

    fn text(&mut self, value: &Value) -> Option<String> {
        let text = value.get_ref().as_str();
        if text.is_none() {
            self.refuse(value, "this should be text", "write it in \"quotes\"");
        }
        text.map(String::from)
    }

    fn caption(&mut self, value: &Value) -> String {
        let caption = self.text(value).unwrap_or_default();
        if caption.chars().count() > LONGEST_CAPTION {
            let hint = format!("keep to {LONGEST_CAPTION} characters, or share it between two stops");
            self.refuse(value, "this caption is too long", &hint);
        }
        caption
    }

    fn name(&mut self, value: &Value, kind: &str, known: &[&str]) -> Option<String> {
        let name = self.text(value)?;
        if known.contains(&&*name) {
            return Some(name);
        }
        let message = format!("there is no {kind} `{name}`, so this stop does without it");
        self.diagnostics.warning(span(value.span()), message, suggest(&name, known.iter().copied()));
        None
    }

    fn names(&mut self, value: &Value, kind: &str, known: &[&str]) -> Vec<String> {
        if !value.get_ref().is_array() {
            self.refuse(value, "this should be a list", "write it in [brackets]");
        }
        items(Some(value)).filter_map(|item| self.name(item, kind, known)).collect()
    }

    fn whole(&mut self, value: &Value, allowed: RangeInclusive<u32>) -> Option<u32> {
        let whole = integer(value).filter(|whole| allowed.contains(whole));
        if whole.is_none() {
            let hint = format!("write a whole number from {} to {}", allowed.start(), allowed.end());
            self.refuse(value, "this is not a number that a stop can have here", &hint);
        }
        whole
    }

    fn weight(&mut self, value: &Value) -> Option<f64> {
        let weight = number(value).filter(|weight| (1.0..=1000.0).contains(weight));
        if weight.is_none() {
            self.refuse(value, "this is no weight", "write a number from 1 to 1000");
        }
        weight
    }

    fn lines(&mut self, value: &Value) -> Option<(u32, u32)> {
        match *items(Some(value)).map(integer).collect::<Vec<_>>() {
            [Some(first), Some(last)] if (1..=last).contains(&first) => return Some((first, last)),
            _ => self.refuse(value, "these are no lines", "write the first and the last, such as `[4, 9]`"),
        }
        None
    }
}

/// A mind without a name goes by its first source.
fn mind_names<'a>(written: &'a Written) -> Vec<&'a str> {
    let minds = items(written.get("minds")).map(|mind| mind.get_ref());
    let names = minds.filter_map(|mind| mind.get("name").or_else(|| items(mind.get("sources")).next()));
    names.filter_map(|name| name.get_ref().as_str()).collect()
}

fn integer(value: &Value) -> Option<u32> {
    let integer = value.get_ref().as_integer()?;
    u32::from_str_radix(integer.as_str(), integer.radix()).ok()
}

pub(super) fn number(value: &Value) -> Option<f64> {
    match value.get_ref() {
        DeValue::Float(float) => float.as_str().parse().ok(),
        _ => integer(value).map(f64::from),
    }
}

#[cfg(test)]
mod tests {
    use ts_rs::{Config, TS};

    use super::*;

    /// tsc holds the page's own lists within those types.
    #[test]
    fn the_types_of_a_stop_have_the_names_that_are_read() {
        let declared = Stop::decl(&Config::new());
        assert!(declared.contains(&format!("panes: (\"{}\")[]", PANES.join("\" | \""))), "{declared}");
        assert!(declared.contains(&format!("tab: \"{}\" | null", TABS.join("\" | \""))), "{declared}");
    }
}
