//! A switch that a manifest puts under the stage. It swaps two pieces of text in one file.

use planarium_base::Diagnostics;
use serde::{Deserialize, Serialize};
use toml::Spanned;
use ts_rs::TS;

use super::Scenario;
use super::manifest::{Manifest, span};
use super::written::Written;
use crate::source::{Diagnostic, Source, suggest};

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Switch {
    pub label: String,
    pub file: String,
    pub on: String,
    pub off: String,
    /// A name for the run with it on, and one for the run with it off, if they are to be compared.
    #[serde(default, skip_serializing)]
    #[ts(skip)]
    compare: Option<Vec<String>>,
    /// It is for the manifest, where its texts stand only in the switches themselves.
    #[serde(skip_deserializing)]
    pub lost: bool,
    /// The benched mind to which alone it makes a difference.
    #[serde(skip_deserializing)]
    pub benched: Option<String>,
}

impl Switch {
    /// Of the runs to compare: with it on, and with it off.
    pub fn names(&self) -> Option<[&str; 2]> {
        match self.compare.as_deref()? {
            [on, off] => Some([on, off]),
            _ => None,
        }
    }

    pub fn is_on(&self, files: &[Source]) -> bool {
        let file = files.iter().find(|file| file.name == self.file);
        file.and_then(|file| self.find(&file.text)).is_some_and(|(_, this, _)| this == self.on)
    }

    /// Whether it can be flipped.
    pub fn works(&self, files: &[Source]) -> bool {
        !self.lost && files.iter().any(|file| file.name == self.file && self.find(&file.text).is_some())
    }

    /// Notes whether what it swaps is in a benched mind's sources, or in its entry.
    pub fn mind_the_bench(&mut self, manifest: &Manifest, text: &Source) {
        let in_entry = || {
            let ((at, ..), written) = (self.find(&text.text)?, Written::read(&text.text).ok()?);
            let has_it = |place: &usize| written.extent("minds", *place).is_ok_and(|it| it.contains(&at));
            Some(&manifest.minds[(0..manifest.minds.len()).find(has_it)?]).filter(|mind| mind.is_benched())
        };
        let mind = if self.file == text.name { in_entry() } else { manifest.bench_of(&self.file) };
        self.benched = mind.map(|mind| mind.title().into());
    }

    /// The first place where either piece stands, that piece, and the other.
    fn find(&self, text: &str) -> Option<(usize, &str, &str)> {
        let places = [(&self.on, &self.off), (&self.off, &self.on)].into_iter();
        let found = places.filter_map(|(this, other)| Some((text.find(this)?, &**this, &**other)));
        found.min_by_key(|&(at, this, _)| (at, usize::MAX - this.len()))
    }
}

/// Leaves out those with an error.
pub fn checked(written: &[Spanned<Switch>], files: &[Source], diagnostics: &mut Diagnostics) -> Vec<Switch> {
    let check = |entry: &Spanned<Switch>| {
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
        if switch.compare.is_some() && switch.names().is_none() {
            let hint = "name the run with the switch on and then off: `compare = [\"With\", \"Without\"]`";
            diagnostics.error(place, "`compare` takes two names", hint);
            return None;
        }
        let first_compared = written.iter().find(|each| each.get_ref().compare.is_some());
        if switch.compare.is_some() && first_compared.is_some_and(|first| first.span() != entry.span()) {
            diagnostics.warning(
                place,
                "only the first switch with `compare` is compared",
                "keep one `compare`",
            );
        }
        let lost =
            index == 0 && switch.find(&files[0].text).is_none_or(|(at, ..)| at >= written[0].span().start);
        Some(Switch { file: files[index].name.clone(), lost, ..switch.clone() })
    };
    written.iter().filter_map(check).collect()
}

impl Scenario {
    /// Flips the switch with this label, whatever its case.
    #[doc(hidden)]
    pub fn flip(&mut self, label: &str) -> Result<(), Diagnostic> {
        let ignored = &mut Diagnostics::default();
        let manifest = self.files.first().and_then(|first| Manifest::read(&first.text, ignored));
        let switches = manifest.map_or(Vec::new(), |it| checked(&it.switches, &self.files, ignored));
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
        let (at, this, other) = switch.find(text).filter(|_| !switch.lost).ok_or_else(|| {
            let message = format!("the switch `{label}` finds neither of its texts in {}", switch.file);
            Diagnostic::in_call(message, "undo the edit that changed them, or mend the switch")
        })?;
        text.replace_range(at..at + this.len(), other);
        Ok(())
    }
}
