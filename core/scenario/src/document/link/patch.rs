//! A text as runs of another text's bytes, with new text between them.
//!
//! The runs are found as rsync finds them: the base is indexed by blocks, and each block that the text has
//! is grown both ways. Invariant: every run begins and ends between characters. Cost: linear in both texts.

use std::ops::Range;

use rustc_hash::FxHashMap;

/// A shorter run would take about as much room as its text.
const BLOCK: usize = 16;

#[derive(Debug, PartialEq, Eq)]
pub enum Piece<'a> {
    /// The first byte, from 0, and how many.
    Copy(usize, usize),
    New(&'a str),
}

/// `own` is the part of the base that the text was made from. Its start and its end are tried first.
pub fn difference<'a>(base: &str, own: Range<usize>, text: &'a str) -> Vec<Piece<'a>> {
    let (old, new) = (base.as_bytes(), text.as_bytes());
    let head = common_start(&old[own.clone()], new);
    let tail = common_end(&old[own.start + head..own.end], &new[head..]);
    let end = new.len() - tail;

    let mut blocks = FxHashMap::default();
    for (index, block) in old.as_chunks::<BLOCK>().0.iter().enumerate() {
        blocks.entry(block.as_slice()).or_insert(index * BLOCK);
    }
    // Each is where it starts in the base, and what it covers of the text.
    let mut runs = vec![(own.start, 0..head)];
    let (mut covered, mut at) = (head, head);
    while at + BLOCK <= end {
        let Some(&from) = blocks.get(&new[at..at + BLOCK]) else {
            at += 1;
            continue;
        };
        let before = common_end(&old[..from], &new[covered..at]);
        covered = at + common_start(&old[from..], &new[at..end]);
        runs.push((from - before, at - before..covered));
        at = covered;
    }
    runs.push((own.end - tail, end..new.len()));
    pieces(text, &runs)
}

fn pieces<'a>(text: &'a str, runs: &[(usize, Range<usize>)]) -> Vec<Piece<'a>> {
    let (mut pieces, mut written) = (Vec::new(), 0);
    for (from, run) in runs {
        let mut ends = (run.start..=run.end).filter(|&at| text.is_char_boundary(at));
        let (Some(start), Some(end)) = (ends.next(), ends.next_back()) else { continue };
        pieces.extend((written < start).then(|| Piece::New(&text[written..start])));
        pieces.push(Piece::Copy(from + start - run.start, end - start));
        written = end;
    }
    pieces.extend((written < text.len()).then(|| Piece::New(&text[written..])));
    pieces
}

fn common_start(one: &[u8], other: &[u8]) -> usize {
    one.iter().zip(other).take_while(|(a, b)| a == b).count()
}

fn common_end(one: &[u8], other: &[u8]) -> usize {
    one.iter().rev().zip(other.iter().rev()).take_while(|(a, b)| a == b).count()
}

impl<'a> Piece<'a> {
    /// None if it lies outside the base, or splits a character.
    pub fn text(&self, base: &'a str) -> Option<&'a str> {
        match *self {
            Self::Copy(start, count) => base.get(start..)?.get(..count),
            Self::New(text) => Some(text),
        }
    }
}
