//! A text as runs of another text's lines, with new text between them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Piece {
    /// The first line, from 0, and how many.
    Copy(u32, u32),
    New(String),
}

fn lines(text: &str) -> Vec<&str> {
    text.split_inclusive('\n').collect()
}

/// Greedy: at each line, the longest run that the base has. That is near enough for a link.
pub fn difference(base: &str, text: &str) -> Vec<Piece> {
    let (old, new) = (lines(base), lines(text));
    let mut places: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for (index, line) in old.iter().enumerate() {
        places.entry(line).or_default().push(index);
    }
    let mut pieces = Vec::new();
    let mut at = 0;
    while at < new.len() {
        let run = |&start: &usize| old[start..].iter().zip(&new[at..]).take_while(|(a, b)| a == b).count();
        let longest = places.get(new[at]).and_then(|starts| starts.iter().max_by_key(|start| run(start)));
        match (longest, pieces.last_mut()) {
            (Some(start), _) => pieces.push(Piece::Copy(*start as u32, run(start) as u32)),
            (None, Some(Piece::New(text))) => text.push_str(new[at]),
            (None, _) => pieces.push(Piece::New(new[at].into())),
        }
        at += longest.map_or(1, run);
    }
    pieces
}

/// None if a piece lies outside the base, or the text would be longer than `most_bytes`.
pub fn apply(base: &str, pieces: &[Piece], most_bytes: usize) -> Option<String> {
    let old = lines(base);
    let mut text = String::new();
    for piece in pieces {
        match *piece {
            Piece::Copy(start, count) => {
                text.extend(old.get(start as usize..)?.get(..count as usize)?.iter().copied());
            }
            Piece::New(ref new) => text.push_str(new),
        }
        if text.len() > most_bytes {
            return None;
        }
    }
    Some(text)
}
