//! Adds, changes, reorders and removes stops in the manifest's text. Comments stay with their stop.

use planarium_base::Diagnostics;
use planarium_base::limits::STOPS;

use super::Stop;
use crate::document::Scenario;
use crate::document::toml_text::{list, quoted};
use crate::document::written::items;
use crate::source::Diagnostic;

pub(super) fn no_stop() -> Diagnostic {
    Diagnostic::in_call("there is no such stop", "choose another")
}

/// After a refusal the scenario is to be thrown away.
#[doc(hidden)]
impl Scenario {
    /// Before the one that has this position now, or at the end.
    pub fn add_stop(&mut self, index: usize, stop: &Stop) -> Result<(), Diagnostic> {
        let written = self.written()?;
        let count = items(written.get("stops")).count();
        if count >= STOPS {
            let message = format!("a scenario has at most {STOPS} stops");
            return Err(Diagnostic::in_call(message, "remove one first"));
        }
        if written.get("stops").is_some() {
            written.extent("stops", 0)?;
        }
        self.files[0].text = format!("{}\n\n[[stops]]\n", self.files[0].text.trim_end());
        self.change_stop(count, stop)?;
        self.move_stop(count, index.min(count))
    }

    pub fn change_stop(&mut self, index: usize, stop: &Stop) -> Result<(), Diagnostic> {
        self.written()?.entry("stops", index).ok_or_else(no_stop)?;
        for (key, value) in stop.keys() {
            self.files[0].text = self.written()?.with_in("stops", index, key, value)?;
        }
        let mut diagnostics = Diagnostics::default();
        super::read(&self.files, None, &mut diagnostics);
        if diagnostics.error_count() > 0 {
            let hint = "shorten the caption, or mend the errors in the manifest's stops";
            return Err(Diagnostic::in_call("this stop cannot be kept", hint));
        }
        Ok(())
    }

    pub fn move_stop(&mut self, mut from: usize, to: usize) -> Result<(), Diagnostic> {
        self.written()?.entry("stops", from.max(to)).ok_or_else(no_stop)?;
        while from != to {
            let next = if from < to { from + 1 } else { from - 1 };
            let (written, text) = (self.written()?, &self.files[0].text);
            let (one, other) = (written.extent("stops", from)?, written.extent("stops", next)?);
            let swaps = vec![(one.clone(), text[other.clone()].into()), (other, text[one].into())];
            self.files[0].text = written.spliced(swaps);
            from = next;
        }
        Ok(())
    }

    pub fn remove_stop(&mut self, index: usize) -> Result<(), Diagnostic> {
        let written = self.written()?;
        written.entry("stops", index).ok_or_else(no_stop)?;
        let extent = written.extent("stops", index)?;
        let blank_from = self.files[0].text[..extent.start].trim_end().len();
        self.files[0].text = written.spliced(vec![(blank_from..extent.end, String::new())]);
        Ok(())
    }
}

impl Stop {
    fn written_minds(&self) -> Option<String> {
        if let [(None, mind)] = &self.minds[..] {
            return Some(quoted(mind));
        }
        let key = |agent: &str| {
            if agent.bytes().all(|byte| byte.is_ascii_alphanumeric()) { agent.into() } else { quoted(agent) }
        };
        let pair = |(agent, mind): &(Option<String>, String)| {
            Some(format!("{} = {}", key(agent.as_ref()?), quoted(mind)))
        };
        let pairs: Vec<String> = self.minds.iter().filter_map(pair).collect();
        (!pairs.is_empty()).then(|| format!("{{ {} }}", pairs.join(", ")))
    }

    /// Each with its value as TOML, unless it is to be left out.
    fn keys(&self) -> [(&'static str, Option<String>); 23] {
        let text = |text: &Option<String>| text.as_deref().map(quoted);
        let names = |names: &Vec<String>| list(&names.iter().map(|name| &**name).collect::<Vec<_>>());
        [
            ("caption", Some(quoted(&self.caption))),
            ("tick", Some(self.tick.to_string())),
            ("step", self.step.map(|step| step.to_string())),
            ("panes", (!self.panes.is_empty()).then(|| names(&self.panes))),
            ("file", text(&self.file)),
            ("lines", self.lines.map(|(first, last)| format!("[{first}, {last}]"))),
            ("agent", text(&self.agent)),
            ("tab", text(&self.tab)),
            ("plan", text(&self.plan)),
            ("rule", text(&self.rule)),
            ("node", self.node.map(|node| node.to_string())),
            ("large", self.large.then(|| "true".into())),
            ("compare", (!self.compare.is_empty()).then(|| names(&self.compare))),
            ("mind", self.written_minds()),
            ("problem", text(&self.problem)),
            ("search", text(&self.search)),
            ("heuristic", text(&self.heuristic)),
            ("weight", self.weight.map(|weight| weight.to_string())),
            ("versus", text(&self.versus)),
            ("versus-heuristic", text(&self.versus_heuristic)),
            ("versus-weight", self.versus_weight.map(|weight| weight.to_string())),
            ("saved-plan", text(&self.saved_plan)),
            ("switches", self.switches.as_ref().map(names)),
        ]
    }
}
