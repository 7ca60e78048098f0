//! The map editor of Spy vs. Spy. It keeps nothing: each call takes a manifest's text and gives the next.

use planarium_base::Diagnostics;
use planarium_worlds::World;
use planarium_worlds::spy::{SpyFrame, SpyMap, SpyScenery, SpySettings, SpyTool, SpyWorld};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::MANIFEST;
use super::manifest::{self, Manifest};
use super::toml_text::quoted;
use super::written::Written;
use crate::inspection::capitalised;
use crate::source::Diagnostic;

const HEADING: &str = "# This map takes the place of `rooms`.\n";

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum HouseEdit {
    /// Changes nothing.
    Look,
    /// On a column and a row.
    Use(SpyTool, [i32; 2]),
    /// How many kinds of item a spy needs.
    Need(u32),
    /// Back to a generated house, of so many rooms.
    Generate(u32),
}

/// A house after an edit.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct HouseDraft {
    pub manifest: String,
    pub is_generated: bool,
    pub scenery: SpyScenery,
    pub frame: SpyFrame,
    pub findings: Vec<HouseFinding>,
    /// What the edit did, or why it did nothing.
    pub said: String,
    /// The column and the row that are now the first, as they were numbered before.
    pub shift: [i32; 2],
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct HouseFinding {
    pub sentence: String,
    /// None for good news.
    pub advice: Option<String>,
    pub rooms: Vec<u32>,
}

impl HouseDraft {
    /// A generated house is taken as it is dealt for `round`.
    pub fn new(text: &str, round: u32, edit: HouseEdit) -> Result<Self, Diagnostic> {
        let (mut said, mut shift) = (String::new(), [0, 0]);
        let manifest = match edit {
            HouseEdit::Look => text.into(),
            HouseEdit::Use(tool, cell) => {
                let (settings, mut map, items) = open(text, round)?;
                let before = map.clone();
                (said, shift) = map.edit(tool, cell).unwrap_or_else(|refusal| (refusal, shift));
                if map == before { text.into() } else { with_map(text, &settings, &map, items)? }
            }
            HouseEdit::Need(items) => {
                said = format!("A spy needs {items} {}.", if items == 1 { "item" } else { "items" });
                Written::read(text)?.with_setting("item-kinds", &items.to_string())
            }
            HouseEdit::Generate(rooms) => {
                said = format!("Generated a house of {rooms} rooms.");
                let text = without(&without(text, "house")?, "item-kinds")?;
                Written::read(&text)?.with_setting("rooms", &rooms.to_string())
            }
        };
        let (settings, map, items) = open(&manifest, round)?;
        let is_generated = settings.house.is_none();
        let drawn = SpySettings { house: Some(map.write("")), item_kinds: Some(items), ..settings };
        let world = SpyWorld::new(drawn, 0).map_err(|_| broken())?;
        let sentence = |text: &str| capitalised(text) + ".";
        let findings = world.verdict().into_iter().map(|finding| HouseFinding {
            sentence: sentence(&finding.message),
            advice: finding.hint.as_deref().map(sentence),
            rooms: finding.rooms.iter().map(|room| room.0).collect(),
        });
        let (scenery, frame, findings) = (world.scenery(), world.frame(), findings.collect());
        Ok(Self { manifest, is_generated, scenery, frame, findings, said, shift })
    }
}

fn broken() -> Diagnostic {
    Diagnostic::in_call(format!("`{MANIFEST}` has an error"), "mend it first, and then edit the house")
}

/// With the number of items that a spy needs.
fn open(text: &str, round: u32) -> Result<(SpySettings, SpyMap, u32), Diagnostic> {
    let diagnostics = &mut Diagnostics::default();
    let manifest = Manifest::read(text, diagnostics).filter(|it| it.world.get_ref() == "spy");
    let settings: SpySettings = manifest::settings(text, diagnostics).ok_or_else(broken)?;
    let world = SpyWorld::new(settings.clone(), manifest.ok_or_else(broken)?.seed).map_err(|_| broken())?;
    let items = world.items().len() as u32;
    Ok((settings, SpyMap::of(world, round), items))
}

fn with_map(text: &str, settings: &SpySettings, map: &SpyMap, items: u32) -> Result<String, Diagnostic> {
    let house = map.write(settings.house.as_deref().unwrap_or(HEADING));
    let is_plain = !house.contains("'''") && !house.contains(|it: char| it.is_control() && it != '\n');
    let value = if is_plain { format!("'''\n{house}'''") } else { quoted(&house) };
    let text = Written::read(text)?.with_setting("house", &value);
    // A large generated house needs more items than a drawn one does unless it is told.
    if open(&text, 1)?.2 == items {
        return Ok(text);
    }
    Ok(Written::read(&text)?.with_setting("item-kinds", &items.to_string()))
}

/// Removes a setting, with its line if it has one to itself.
fn without(text: &str, setting: &str) -> Result<String, Diagnostic> {
    let Some((key, value)) = Written::read(text)?.setting_places(setting) else { return Ok(text.into()) };
    let (before, after) = (&text[..key.start], text[value.end..].trim_start_matches([' ', '\t']));
    let before = before.strip_suffix("settings.").unwrap_or(before);
    let after = after.strip_prefix(',').unwrap_or(after);
    Ok(match after.strip_prefix('\n').or(after.strip_prefix("\r\n")) {
        Some(after) => before.trim_end_matches([' ', '\t']).to_owned() + after,
        None => before.to_owned() + after,
    })
}
