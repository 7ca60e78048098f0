//! A scenario's files and inputs as JSON, which links and scenario files share. It is read and written by
//! hand, so that no change to a type elsewhere can change the format.

use planarium_base::limits::{LINK_BYTES, LINK_FILES, LINK_INPUTS};
use serde_json::{Value, json};

use super::patch::{Piece, difference};
use crate::controllers::executor::guide::Steer;
use crate::document::{Act, Input, Scenario};
use crate::source::Source;

pub enum Fault {
    TooLarge,
    /// With the key whose value is not as it should be.
    Malformed(&'static str),
}

/// Whether it is small enough to be read back.
pub fn fits(Scenario { files, inputs, .. }: &Scenario) -> bool {
    let texts = files.iter().chain(inputs.iter().filter_map(Input::edit));
    files.len() <= LINK_FILES
        && inputs.len() <= LINK_INPUTS
        && texts.map(|source| source.text.len()).sum::<usize>() <= LINK_BYTES
}

/// How it differs from the files of its example. The object is empty if it does not.
pub fn write(scenario: &Scenario, example: &[Source]) -> Value {
    let base = joined(example);
    let patched = |file: &Source| {
        let index = position(example, &file.name);
        let start = example[..index.unwrap_or(0)].iter().map(|each| each.text.len()).sum();
        let own = start..start + index.map_or(0, |index| example[index].text.len());
        json!([file.name, write_pieces(&difference(&base, own, &file.text))])
    };
    let files = scenario.files.iter().filter(|file| !example.contains(file)).map(patched).collect();
    let names = |files: &[Source]| files.iter().map(|file| json!(file.name)).collect::<Vec<_>>();
    let order = Some(names(&scenario.files)).filter(|order| !order.starts_with(&names(example)));
    let mut data = json!({});
    for (key, list) in
        [("files", files), ("order", order.unwrap_or_default()), ("inputs", write_inputs(scenario))]
    {
        if !list.is_empty() {
            data[key] = list.into();
        }
    }
    data
}

pub fn write_inputs(scenario: &Scenario) -> Vec<Value> {
    let mut newest = scenario.files.clone();
    let write = |Input { tick, act }| match act {
        Act::World(value) => json!([tick, "world", value]),
        Act::CancelSearch(agent) => json!([tick, "cancel-search", agent]),
        Act::Steer(Steer::Take(steps)) => json!([tick, "take", steps]),
        Act::Steer(Steer::HandBack) => json!([tick, "hand-back", 0]),
        Act::Edit(edit) => {
            let before = text_of(&newest, &edit.name);
            let pieces = write_pieces(&difference(before, 0..before.len(), &edit.text));
            let written = json!([tick, "edit", [edit.name, pieces]]);
            update(&mut newest, &edit);
            written
        }
    };
    scenario.inputs_in_order().into_iter().map(write).collect()
}

fn write_pieces(pieces: &[Piece]) -> Value {
    let write = |piece: &Piece| match piece {
        Piece::Copy(start, count) => json!([start, count]),
        Piece::New(text) => json!(text),
    };
    pieces.iter().map(write).collect()
}

/// The scenario comes as its example is, or with no files.
pub fn read(data: &Value, scenario: &mut Scenario) -> Result<(), Fault> {
    let list = |key, most| match &data[key] {
        Value::Null => Ok(&[][..]),
        Value::Array(list) => {
            if list.len() <= most {
                Ok(&list[..])
            } else {
                Err(Fault::TooLarge)
            }
        }
        _ => Err(Fault::Malformed(key)),
    };
    let (base, mut room) = (joined(&scenario.files), LINK_BYTES);
    for file in list("files", LINK_FILES)? {
        let file = read_source(file, &base, &mut room, "files")?;
        match position(&scenario.files, &file.name) {
            Some(index) => scenario.files[index] = file,
            None => scenario.files.push(file),
        }
    }
    let order = list("order", LINK_FILES)?;
    let mut unplaced = if order.is_empty() { Vec::new() } else { std::mem::take(&mut scenario.files) };
    for name in order {
        let index = name.as_str().and_then(|name| position(&unplaced, name));
        scenario.files.push(unplaced.remove(index.ok_or(Fault::Malformed("order"))?));
    }
    if scenario.files.is_empty() {
        return Err(Fault::Malformed("files"));
    }
    let mut newest = scenario.files.clone();
    for input in list("inputs", LINK_INPUTS)? {
        let (tick, detail) = (number(&input[0]).ok_or(Fault::Malformed("inputs"))?, &input[2]);
        let act = match (input[1].as_str(), number(detail)) {
            (Some("world"), _) => Act::World(detail.clone()),
            (Some("cancel-search"), Some(agent)) => Act::CancelSearch(agent),
            (Some("take"), _) => {
                Act::Steer(Steer::Take(detail.as_str().ok_or(Fault::Malformed("inputs"))?.into()))
            }
            (Some("hand-back"), _) => Act::Steer(Steer::HandBack),
            (Some("edit"), _) => {
                let before = text_of(&newest, detail[0].as_str().unwrap_or_default());
                let edit = read_source(detail, before, &mut room, "inputs")?;
                update(&mut newest, &edit);
                Act::Edit(edit)
            }
            _ => return Err(Fault::Malformed("inputs")),
        };
        scenario.inputs.push(Input { tick, act });
    }
    scenario.inputs = scenario.inputs_in_order();
    Ok(())
}

/// Its text comes out of `room`.
fn read_source(source: &Value, base: &str, room: &mut usize, key: &'static str) -> Result<Source, Fault> {
    let (name, pieces) = source[0].as_str().zip(source[1].as_array()).ok_or(Fault::Malformed(key))?;
    let mut text = String::new();
    for piece in pieces {
        let copy = || Some(Piece::Copy(number(&piece[0])? as usize, number(&piece[1])? as usize));
        let piece = piece.as_str().map(Piece::New).or_else(copy);
        let more = piece.and_then(|piece| piece.text(base)).ok_or(Fault::Malformed(key))?;
        *room = room.checked_sub(more.len()).ok_or(Fault::TooLarge)?;
        text.push_str(more);
    }
    Ok(Source::new(name, text))
}

pub fn number(value: &Value) -> Option<u32> {
    value.as_u64()?.try_into().ok()
}

/// Any file may copy from any of the example's, so one that was renamed or duplicated costs little.
fn joined(files: &[Source]) -> String {
    files.iter().map(|file| file.text.as_str()).collect()
}

fn position(files: &[Source], name: &str) -> Option<usize> {
    files.iter().position(|file| file.name == name)
}

fn text_of<'a>(files: &'a [Source], name: &str) -> &'a str {
    position(files, name).map_or("", |index| &files[index].text)
}

fn update(files: &mut [Source], edit: &Source) {
    if let Some(index) = position(files, &edit.name) {
        files[index].text.clone_from(&edit.text);
    }
}
