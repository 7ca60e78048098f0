//! Checks the setting `house` of Spy vs. Spy, and points into its text.
//!
//! A map that cannot be read is an error. One that cannot be won is a warning: whoever draws a house passes
//! through such maps and wants to see them, and it is instructive to watch a planner prove one hopeless.

use std::ops::Range;

use planarium_base::{Diagnostics, Span};
use planarium_worlds::World;
use planarium_worlds::spy::{SpyMap, SpySettings, SpyWorld};

use super::manifest::{self, span};
use super::written::Written;

/// None if there are errors.
pub fn review(text: &str, diagnostics: &mut Diagnostics) -> Option<()> {
    let settings: SpySettings = manifest::settings(text, diagnostics)?;
    let Some(map) = settings.house.clone() else { return Some(()) };
    let (key, value) = Written::read(text).ok()?.setting_places("house")?;
    let locate = |place: Option<Range<usize>>| {
        place.and_then(|place| relocate(&map, place, text, value.clone())).unwrap_or(span(key.clone()))
    };
    if let Err(faults) = SpyMap::read(&map) {
        faults
            .into_iter()
            .for_each(|fault| diagnostics.error(locate(fault.place), fault.message, fault.hint));
        return None;
    }
    // The builder reports any other setting that is out of range.
    let Ok(world) = SpyWorld::new(settings, 0) else { return Some(()) };
    for finding in world.verdict() {
        let place = finding.rooms.first().and_then(|&room| SpyMap::place_of(&map, world.house().name(room)));
        if let Some(hint) = finding.hint {
            diagnostics.warning(locate(place), finding.message, hint);
        }
    }
    Some(())
}

/// From a place in a string to the same in the manifest, where it has quotes and may have other line ends.
fn relocate(string: &str, place: Range<usize>, text: &str, written: Range<usize>) -> Option<Span> {
    let part = Some(&string[place.clone()]).filter(|part| !part.is_empty())?;
    let earlier = string[..place.start].matches(part).count();
    let start = written.start + text[written].match_indices(part).nth(earlier)?.0;
    Some(span(start..start + part.len()))
}
