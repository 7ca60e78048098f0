//! A switch that a manifest puts under the stage. It swaps two pieces of text in one file.

use planarium_base::Diagnostics;
use serde::{Deserialize, Serialize};
use toml::Spanned;
use ts_rs::TS;

use super::Scenario;
use super::manifest::{Manifest, span};
use crate::source::{Diagnostic, Source, suggest};

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Switch {
    pub label: String,
    pub file: String,
    pub on: String,
    pub off: String,
}

impl Switch {
    /// The first place where either piece stands, that piece, and the other.
    fn find(&self, text: &str) -> Option<(usize, &str, &str)> {
        let places = [(&self.on, &self.off), (&self.off, &self.on)].into_iter();
        let found = places.filter_map(|(this, other)| Some((text.find(this)?, &**this, &**other)));
        found.min_by_key(|&(at, this, _)| (at, usize::MAX - this.len()))
    }
}

/// Those that work. One whose text has been edited away is left out without a word.
pub fn usable(written: &[Spanned<Switch>], files: &[Source], diagnostics: &mut Diagnostics) -> Vec<Switch> {
    let works = |entry: &Spanned<Switch>| {
        let (switch, place) = (entry.get_ref(), span(entry.span()));
        // A manifest that was read from the disk goes by its whole path.
        let manifest = (switch.file == "scenario.toml").then_some(0);
        let Some(index) = files.iter().position(|file| file.name == switch.file).or(manifest) else {
            let hint = suggest(&switch.file, files.iter().map(|file| file.name.as_str()));
            diagnostics.error(
                place,
                format!("this switch is for `{}`, which is not a file here", switch.file),
                hint,
            );
            return None;
        };
        if switch.on.is_empty() || switch.off.is_empty() || switch.on == switch.off {
            let hint = "to switch something out, swap it for a comment";
            diagnostics.error(place, "`on` and `off` must be two different texts, and not empty", hint);
            return None;
        }
        // In the manifest, the switches must not find their own words.
        let end = if index == 0 { written[0].span().start } else { usize::MAX };
        switch.find(&files[index].text).filter(|&(at, ..)| at < end)?;
        Some(Switch { file: files[index].name.clone(), ..switch.clone() })
    };
    written.iter().filter_map(works).collect()
}

impl Scenario {
    /// Flips the switch with this label, whatever its case.
    #[doc(hidden)]
    pub fn flip(&mut self, label: &str) -> Result<(), Diagnostic> {
        let ignored = &mut Diagnostics::default();
        let manifest = self.files.first().and_then(|first| Manifest::read(&first.text, ignored));
        let switches = manifest.map_or(Vec::new(), |it| usable(&it.switches, &self.files, ignored));
        if ignored.error_count() > 0 {
            // Running it will say what is wrong, and where.
            return Ok(());
        }
        let switch = switches.iter().find(|it| it.label.eq_ignore_ascii_case(label)).ok_or_else(|| {
            let hint = suggest(label, switches.iter().map(|it| it.label.as_str()));
            Diagnostic::in_call(format!("the scenario has no switch `{label}`"), hint)
        })?;
        let index = self.position_of(&switch.file)?;
        let text = &mut self.files[index].text;
        if let Some((at, this, other)) = switch.find(text) {
            text.replace_range(at..at + this.len(), other);
        }
        Ok(())
    }
}
