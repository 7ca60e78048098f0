//! What must hold of any input.

use planarium::internal::Playback;
use planarium::{Diagnostic, Scenario, Source};

const TICKS: u32 = 24;
/// A run is left where this much work has brought it.
const EFFORT: u64 = 60_000;

pub fn are_located(diagnostics: &[Diagnostic], files: &[Source]) {
    for diagnostic in diagnostics {
        let Some(at) = &diagnostic.location else { continue };
        let has_place = |file: &Source| file.name == at.file && file.text.get(at.bytes.clone()).is_some();
        assert!(files.iter().any(has_place), "it points at no text: {diagnostic:?}");
    }
}

/// Asks for what the page shows, and holds seeking to playing.
pub fn play(scenario: &Scenario) {
    let mut playback = match Playback::new(scenario) {
        Ok(playback) => playback,
        Err(diagnostics) => return are_located(&diagnostics, scenario.files()),
    };
    playback.outline();
    playback.moment(0);
    let recording = playback.thinking(0, 0);
    recording.record(2000);
    recording.thought(recording.steps() / 2);
    playback.seek(TICKS, EFFORT);
    let (tick, digest) = (playback.tick(), playback.digest());
    playback.moment(1);
    playback.timeline(0);
    playback.values(0);
    playback.seek(tick / 2, u64::MAX);
    playback.moment(0);
    playback.seek(tick, u64::MAX);
    assert_eq!(playback.digest(), digest, "seeking to tick {tick}");
}
