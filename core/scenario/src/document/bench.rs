//! The bench: minds that drive nobody. A run never reads their sources, so a broken one cannot stop it,
//! and a kit need not have their engines.

use planarium_base::Diagnostics;

use super::Scenario;
use super::manifest::{Manifest, MindEntry, span};
use crate::controllers::casting::Casting;
use crate::source::{Audience, Diagnostic, Sources};
use crate::worlds::Builder;

impl MindEntry {
    /// What the Mind switch calls it: its name, or else its first source.
    pub fn title(&self) -> &str {
        self.name.as_ref().or(self.sources.get_ref().first()).map_or("", |name| name.get_ref())
    }

    pub fn files(&self) -> impl Iterator<Item = &str> {
        self.sources.get_ref().iter().map(|name| &**name.get_ref())
    }
}

impl Manifest {
    /// The first mind that names a file, if all that do are benched.
    pub fn bench_of(&self, file: &str) -> Option<&MindEntry> {
        let users = || self.minds.iter().filter(|mind| mind.files().any(|name| name == file));
        users().next().filter(|_| users().all(MindEntry::is_benched))
    }
}

impl Scenario {
    /// What an editor should show beside the run's own diagnostics. It reads the newest hot edits.
    #[doc(hidden)]
    pub fn diagnose_bench(&self) -> Vec<Diagnostic> {
        self.check_bench(Audience::Editor)
    }

    /// What would be reported if each benched mind drove the first agent. A fault of the manifest or the
    /// world is left for the run to report.
    pub(crate) fn check_bench(&self, audience: Audience) -> Vec<Diagnostic> {
        let (Some(first), ignored) = (self.files.first(), &mut Diagnostics::default()) else {
            return Vec::new();
        };
        let Some(manifest) = Manifest::read(&first.text, ignored) else { return Vec::new() };
        let edits = || self.inputs.iter().rev().filter_map(|input| input.edit());
        let newest =
            self.files.iter().map(|file| edits().find(|edit| edit.name == file.name).unwrap_or(file));
        let (sources, mut found, seed) = (Sources::new(newest), Diagnostics::default(), manifest.seed);
        for (place, entry) in manifest.minds.iter().enumerate().filter(|(_, entry)| entry.is_benched()) {
            // Afresh for each, since the blank world takes its words from what it has read.
            let world =
                Builder { manifest: &manifest, text: &first.text, seed, diagnostics: ignored }.build();
            let Some(mut environment) = world else { break };
            // Apart, since a reader keeps some checks for a text without errors.
            let mut own = Diagnostics::default();
            Casting { environment: &mut *environment, sources: &sources, seed, diagnostics: &mut own }
                .controllers(entry, &[0]);
            own.into_sorted().into_iter().for_each(|each| found.push(each));
            let is_hidden = manifest.minds[..place].iter().any(|earlier| earlier.title() == entry.title());
            if let Some(name) = entry.name.as_ref().filter(|_| is_hidden) {
                let message = "an earlier mind has this name, so this one cannot be chosen";
                found.warning(span(name.span()), message, "give it another");
            }
        }
        sources.locate_for(audience, found)
    }
}
