//! A link as a scenario file: its data unpacked, with every source in full, and its fields beside that.

use planarium_base::limits::LINK_BYTES;
use serde_json::{Value, json};

use super::data::{self, Fault, number};
use super::fields::Fields;
use super::{Link, VERSION, check, faults};
use crate::pasted;
use crate::source::{Diagnostic, Source};
use crate::{Run, Scenario};

impl Link {
    /// It has a line for each line of a source and for each input, so that people can read and compare it.
    pub fn to_file(&self) -> Result<String, Diagnostic> {
        let origin = self.scenario.origin.as_ref();
        let digest = self.digest.as_ref().and_then(|digest| digest.get(..check::DIGEST));
        let digest = self.tick.zip(digest).map(|(tick, digest)| json!({ "tick": tick, "begins": digest }));
        let head = [
            ("planarium", json!(VERSION)),
            ("example", json!(origin.map(|origin| &origin.id))),
            ("rev", json!(origin.map(|origin| origin.revision))),
            ("tick", json!(self.tick)),
            ("step", json!(self.step.map(|step| step.saturating_add(1)))),
            ("agent", json!(self.agent)),
            ("digest", json!(digest)),
            ("view", json!(self.view)),
        ];
        let file = |file: &Source| {
            let lines = file.text.split_inclusive('\n').map(|line| json!(line).to_string());
            format!("[{}, {}]", json!(file.name), block('[', lines.collect(), ']', 2))
        };
        let inputs = data::write_inputs(&self.scenario).iter().map(Value::to_string).collect();
        let present = head.iter().filter(|(_, value)| !value.is_null());
        let mut entries: Vec<_> = present.map(|(key, value)| format!("\"{key}\": {value}")).collect();
        entries.push(format!("\"inputs\": {}", block('[', inputs, ']', 1)));
        entries.push(format!(
            "\"files\": {}",
            block('[', self.scenario.files.iter().map(file).collect(), ']', 1)
        ));
        let text = block('{', entries, '}', 0) + "\n";
        if data::fits(&self.scenario) && text.len() <= LINK_BYTES {
            Ok(text)
        } else {
            Err(faults::too_large("this scenario"))
        }
    }

    pub fn from_file(source: &Source) -> Result<Self, Diagnostic> {
        let name = format!("`{}`", source.name);
        let json = read_json(&name, pasted::unfenced(&source.text))?;
        read(&json).map_err(|fault| match fault {
            Fault::TooLarge => faults::too_large(&name),
            Fault::Malformed(key) => damaged(&name, &format!("its `{key}` is not as a scenario file has it")),
        })
    }
}

fn block(open: char, lines: Vec<String>, close: char, depth: usize) -> String {
    if lines.is_empty() {
        return format!("{open}{close}");
    }
    let indent = "  ".repeat(depth);
    format!("{open}\n{indent}  {}\n{indent}{close}", lines.join(&format!(",\n{indent}  ")))
}

fn damaged(name: &str, how: &str) -> Diagnostic {
    Diagnostic::in_call(format!("{name} is damaged: {how}"), "mend it there, or ask for it again")
}

/// That of a scenario file of a version that is known.
fn read_json(name: &str, whole: &str) -> Result<Value, Diagnostic> {
    if whole.len() > LINK_BYTES {
        return Err(faults::too_large(name));
    }
    let text = whole.trim_start();
    let is_marked = ["\"planarium\"", "“planarium”"].iter().any(|mark| text.contains(mark))
        || "{\n  \"planarium\"".starts_with(text);
    if text.starts_with('{') && is_marked {
        let json: Value = serde_json::from_slice(whole.as_bytes()).map_err(|error| {
            if error.is_eof() {
                return Diagnostic::in_call(
                    format!("{name} was cut short"),
                    "download it again, or ask for it again",
                );
            }
            let (line, column) = (error.line(), error.column());
            let fault = damaged(name, &format!("it stops being JSON at line {line}, column {column}"));
            Diagnostic { hint: pasted::cause_in_json(whole, line, column).unwrap_or(fault.hint), ..fault }
        })?;
        match number(&json["planarium"]) {
            Some(VERSION) => return Ok(json),
            Some(version) if version > VERSION => return Err(faults::newer(name)),
            _ => {}
        }
    }
    let hint = if text.starts_with("<!") || text.starts_with("<html") {
        "it is a web page, as a host gives for a preview, a sign-in or a missing file; use the file's own address"
    } else {
        "Share in the playground makes one, whose name ends in `.planarium.json`"
    };
    Err(Diagnostic::in_call(format!("{name} is not a scenario file"), hint))
}

fn read(json: &Value) -> Result<Link, Fault> {
    let optional = |key| match &json[key] {
        Value::Null => Ok(None),
        value => number(value).map(Some).ok_or(Fault::Malformed(key)),
    };
    // It needs nothing of its example, so it opens without one that this version lacks.
    let revision = optional("rev")?;
    let origin = json["example"].as_str().and_then(|id| Scenario::revision(id, revision).ok()?.origin);
    let mut scenario = Scenario { origin, files: Vec::new(), inputs: Vec::new() };
    data::read(json, &mut scenario)?;
    let (tick, digest) = (optional("tick")?.map(|tick| tick.min(Run::LAST_TICK)), &json["digest"]);
    let is_of_tick = tick.is_some() && number(&digest["tick"]) == tick;
    Ok(Link {
        tick,
        agent: optional("agent")?.unwrap_or(0),
        step: optional("step")?.map(|step| step.saturating_sub(1)),
        digest: digest["begins"].as_str().filter(|_| is_of_tick).map(Into::into),
        // Only an address can make an embed.
        view: json["view"].as_str().and_then(|view| Fields::of(&format!("#{view}")).without("view").view()),
        ..Link::new(scenario)
    })
}
