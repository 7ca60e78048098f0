//! The part of a link after `#`. `docs/sharing.md` gives the format.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::patch::{self, Piece};
use super::{Act, Input, Scenario};
use crate::Run;
use crate::source::{Diagnostic, Source};

const VERSION: u32 = 1;
/// Of the unpacked data, and of all the files and their hot edits together.
const MOST_BYTES: usize = 8 << 20;
const MOST_EDITS: usize = 10_000;

/// A scenario, and where to look.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Link {
    pub scenario: Scenario,
    /// None plays from the start.
    pub tick: Option<u32>,
    /// The one being inspected.
    pub agent: u32,
}

#[derive(Serialize, Deserialize)]
struct Data {
    /// Those that differ from the origin's file of the same name, or that it lacks.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    files: Vec<(String, Vec<Piece>)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    inputs: Vec<Input>,
    /// Hot edits: a tick, a file, and how its text differs from the one before.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    edits: Vec<(u32, String, Vec<Piece>)>,
}

/// Of the last file with this name.
fn text_of<'a>(files: &'a [Source], name: &str) -> &'a str {
    files.iter().rfind(|file| file.name == name).map_or("", |file| &file.text)
}

fn damaged(what: &str) -> Diagnostic {
    let hint = "it may have been cut short on its way; ask for it again, or copy the whole of it";
    Diagnostic::in_call(format!("this link is damaged: {what}"), hint)
}

impl Link {
    pub fn to_fragment(&self) -> Result<String, Diagnostic> {
        let Scenario { origin, files, inputs } = &self.scenario;
        let mut fields = Vec::new();
        let mut base = Vec::new();
        if let Some(origin) = origin {
            let own = Scenario::revision(&origin.id, Some(origin.revision))?.files;
            // A link can change an example's files and add to them, but not take any away.
            if own.iter().map(|file| &file.name).eq(files.iter().take(own.len()).map(|file| &file.name)) {
                fields.push(format!("example={}&rev={}", origin.id, origin.revision));
                base = own;
            }
        }
        fields.push(format!("v={VERSION}"));
        if *files != base || !inputs.is_empty() {
            let patched = |file: &Source| {
                (file.name.clone(), patch::difference(text_of(&base, &file.name), &file.text))
            };
            let changed = files.iter().filter(|file| !base.contains(file)).map(patched).collect();
            let (mut versions, mut edits) = (files.clone(), Vec::new());
            for (tick, edit) in inputs.iter().filter_map(|input| Some((input.tick, input.edit()?))) {
                edits.push((
                    tick,
                    edit.name.clone(),
                    patch::difference(text_of(&versions, &edit.name), &edit.text),
                ));
                versions.push(edit.clone());
            }
            let inputs = inputs.iter().filter(|input| input.edit().is_none()).cloned().collect();
            let json = serde_json::to_vec(&Data { files: changed, inputs, edits })
                .expect("the data has no maps with other keys than strings");
            if json.len().max(versions.iter().map(|file| file.text.len()).sum()) > MOST_BYTES
                || versions.len() > files.len() + MOST_EDITS
            {
                let hint = "a link holds up to 8 MiB of text, with each hot edit counted in full; share the files instead";
                return Err(Diagnostic::in_call("this scenario is too large for a link", hint));
            }
            let packed = miniz_oxide::deflate::compress_to_vec_zlib(&json, 9);
            fields.push(format!("data={}", URL_SAFE_NO_PAD.encode(packed)));
        }
        fields.extend((self.agent > 0).then(|| format!("agent={}", self.agent)));
        fields.extend(self.tick.map(|tick| format!("tick={tick}")));
        Ok(fields.join("&"))
    }

    /// Takes a whole address, or the part after `#`. Fields that it does not know are ignored.
    pub fn parse(address: &str) -> Result<Self, Diagnostic> {
        let fragment = address.split_once('#').map_or(address, |(_, fragment)| fragment);
        // Mail programs escape links, and take in the punctuation that follows them.
        let fragment = fragment.replace("&amp;", "&").replace("%26", "&").replace("%3D", "=");
        let fragment = fragment.trim().trim_end_matches(['.', ',', ';', ':', '!', '?', ')', '>', '"']);
        let field = |name: &str| {
            fragment.split('&').find_map(|pair| pair.split_once('=').filter(|pair| pair.0 == name))
        };
        let number = |name: &str| {
            let parsed = field(name).map(|(_, value)| value.parse::<u32>());
            parsed.transpose().map_err(|_| damaged(&format!("its `{name}` is not a number")))
        };
        if number("v")?.is_some_and(|version| version > VERSION) {
            let message = "this link was made by a newer version of Planarium";
            return Err(Diagnostic::in_call(message, "open it in a newer Planarium"));
        }
        let mut scenario = match field("example") {
            Some((_, id)) => Scenario::revision(id, number("rev")?)?,
            None => Scenario { origin: None, files: Vec::new(), inputs: Vec::new() },
        };
        if let Some((_, data)) = field("data") {
            unpack(data, &mut scenario).ok_or_else(|| damaged("its data cannot be unpacked"))?;
        }
        if scenario.files.is_empty() {
            return Err(damaged("it names no example and holds no scenario"));
        }
        let tick = number("tick")?.map(|tick| tick.min(Run::LAST_TICK));
        Ok(Self { scenario, tick, agent: number("agent")?.unwrap_or(0) })
    }
}

fn unpack(data: &str, scenario: &mut Scenario) -> Option<()> {
    let packed = URL_SAFE_NO_PAD.decode(data).ok()?;
    let json = miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(&packed, MOST_BYTES).ok()?;
    let Data { files, mut inputs, edits } = serde_json::from_slice(&json).ok()?;
    (edits.len() <= MOST_EDITS).then_some(())?;
    let (base, mut room) = (scenario.files.clone(), MOST_BYTES);
    for (name, pieces) in files {
        let text = patch::apply(text_of(&base, &name), &pieces, room)?;
        room -= text.len();
        match base.iter().position(|file| file.name == name) {
            Some(index) => scenario.files[index].text = text,
            None => scenario.files.push(Source::new(name, text)),
        }
    }
    let mut versions = scenario.files.clone();
    for (tick, name, pieces) in edits {
        let text = patch::apply(text_of(&versions, &name), &pieces, room)?;
        room -= text.len();
        versions.push(Source::new(name.clone(), text.clone()));
        inputs.push(Input { tick, act: Act::Edit(Source::new(name, text)) });
    }
    scenario.inputs = inputs;
    scenario.inputs = scenario.inputs_in_order();
    Some(())
}

impl Scenario {
    /// The scenario in a share link, with its edits and inputs.
    pub fn from_link(address: &str) -> Result<Self, Diagnostic> {
        Link::parse(address).map(|link| link.scenario)
    }
}
