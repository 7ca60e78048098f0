//! The students' copy of an exercise, and the one with its solution in place.

use super::{Exercise, SECRET, is_secret};
use crate::document::submission::Submission;
use crate::document::{MANIFEST, Scenario};
use crate::source::Source;

impl Exercise {
    /// With nothing secret, and nothing that the lecturer did on the stage. Its link holds every text in full, since
    /// the example that it was made from may be the solution.
    pub fn handout(&self) -> Scenario {
        let mut files = self.scenario.files.clone();
        for file in &mut files {
            if self.sheet.write.iter().any(|name| *name.get_ref() == file.name) {
                file.text.clear();
            }
        }
        without_secrets(Scenario { origin: None, files, inputs: Vec::new() }, None)
    }

    /// Each `secret-NAME` in the place of `NAME`, as a student might hand them in.
    pub fn solution(&self) -> Submission {
        let solved = |(index, file): (usize, &Source)| {
            let name = if index == 0 { MANIFEST } else { &file.name };
            let secret = self.scenario.files.iter().find(|it| it.name.strip_prefix(SECRET) == Some(name));
            Source::new(name, &secret.unwrap_or(file).text)
        };
        let open = self.scenario.files.iter().enumerate().filter(|(_, file)| !is_secret(&file.name));
        Submission { name: "The solution".into(), files: open.map(solved).collect() }
    }
}

/// The manifest stops naming them, too.
pub fn without_secrets(mut scenario: Scenario, kept: Option<&str>) -> Scenario {
    scenario.files[0].name = MANIFEST.into();
    scenario.files.retain(|file| !is_secret(&file.name) || Some(file.name.as_str()) == kept);
    // A manifest that is not TOML is left for its reader to report.
    scenario.name_spares(None).ok();
    scenario
}
