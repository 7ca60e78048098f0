//! What the page changes in a scene's manifest: its script, whether its teams may plan again, and its seed.

use super::Scenario;
use crate::scene::file::file_names;
use crate::source::{Diagnostic, Language, Source};

#[doc(hidden)]
impl Scenario {
    /// Adds it as a file, and plays it with replanning off.
    pub fn play_script(&mut self, script: &str) -> Result<(), Diagnostic> {
        let name = self.take_in(&Source::new("cutscene.script", script));
        self.cast(Some(&name))?;
        self.allow_replanning(false)
    }

    /// The teams plan from the start again. The script stays, as a spare.
    pub fn set_script_aside(&mut self) -> Result<(), Diagnostic> {
        self.cast(None)?;
        self.allow_replanning(true)
    }

    /// A way of replanning that is chosen already stays.
    pub fn allow_replanning(&mut self, is_allowed: bool) -> Result<(), Diagnostic> {
        let written = self.written()?;
        if is_allowed == (written.setting("replan") == Some("never")) {
            let value = if is_allowed { "\"when-broken\"" } else { "\"never\"" };
            self.files[0].text = written.with_setting("replan", value);
        }
        Ok(())
    }

    pub fn set_seed(&mut self, seed: u32) -> Result<(), Diagnostic> {
        self.files[0].text = self.written()?.with("seed", &seed.to_string());
        Ok(())
    }

    /// The files that its scene files name, whether it has them or not.
    pub(super) fn named_by_scenes(&self) -> Vec<String> {
        let scenes = self.files.iter().skip(1).filter(|file| file.language() == Language::Scene);
        scenes.flat_map(|scene| file_names(&scene.text)).collect()
    }

    fn cast(&mut self, script: Option<&str>) -> Result<(), Diagnostic> {
        let written = self.written()?;
        let scene = written.sources().first().copied().filter(|_| written.string("world") == Some("scene"));
        let scene = scene.ok_or_else(|| {
            Diagnostic::in_call("only a scene has a script", "its mind must name a scene file first")
        })?;
        self.files[0].text = written.with_sources(&[scene].into_iter().chain(script).collect::<Vec<_>>());
        self.name_spares(script)
    }
}
