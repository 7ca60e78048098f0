//! Numbers tuples in the order they are first seen: facts, ground actions and packed states.
//!
//! Source: linear hashing (Litwin 1980). Each insertion splits one bucket, so the table never stops
//! to rehash.
//! Invariant: there is one bucket more than there are tuples.
//! Cost: constant expected time, and 12 bytes a tuple besides its words.

use super::Arena;
use crate::budget::{Budget, Resumable};

const END: u32 = u32::MAX;

// A record is the next record of its bucket, its hash, and then the tuple.
const NEXT: usize = 0;
const HASH: usize = 1;
const TUPLE: usize = 2;

#[derive(Clone, Debug)]
pub(crate) struct TupleSet {
    records: Arena<u32>,
    buckets: Vec<u32>,
    width: usize,
}

impl TupleSet {
    pub fn new(width: usize) -> Self {
        Self { records: Arena::new(TUPLE + width), buckets: vec![END], width }
    }

    pub fn len(&self) -> usize {
        self.records.len()
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn bytes_each(&self) -> u64 {
        12 + 4 * self.width as u64
    }

    #[inline]
    pub fn get(&self, row: usize) -> &[u32] {
        &self.records.get(row)[TUPLE..]
    }

    #[inline]
    pub fn find(&self, tuple: &[u32]) -> Option<usize> {
        self.find_hashed(tuple, hash(tuple))
    }

    /// The tuple's row, and whether it is new.
    pub fn insert(&mut self, tuple: &[u32], budget: &mut Budget) -> Resumable<(usize, bool)> {
        let hash = hash(tuple);
        if let Some(row) = self.find_hashed(tuple, hash) {
            return Ok((row, false));
        }
        budget.reserve(1, self.bytes_each())?;
        self.split_a_bucket();
        let row = self.len();
        let record = self.records.push();
        record[HASH] = hash;
        record[TUPLE..].copy_from_slice(tuple);
        self.link(row as u32);
        Ok((row, true))
    }

    #[inline]
    fn find_hashed(&self, tuple: &[u32], hash: u32) -> Option<usize> {
        let mut row = self.buckets[self.bucket(hash)];
        while row != END {
            let record = self.records.get(row as usize);
            if record[HASH] == hash && are_same(&record[TUPLE..], tuple) {
                return Some(row as usize);
            }
            row = record[NEXT];
        }
        None
    }

    #[inline]
    fn bucket(&self, hash: u32) -> usize {
        let mask = self.buckets.len().next_power_of_two() - 1;
        let bucket = hash as usize & mask;
        if bucket < self.buckets.len() { bucket } else { bucket & (mask >> 1) }
    }

    /// Puts a record at the front of its bucket, and returns the record it used to point to.
    fn link(&mut self, row: u32) -> u32 {
        let bucket = self.bucket(self.records.get(row as usize)[HASH]);
        let first = std::mem::replace(&mut self.buckets[bucket], row);
        std::mem::replace(&mut self.records.get_mut(row as usize)[NEXT], first)
    }

    fn split_a_bucket(&mut self) {
        let count = self.buckets.len();
        let mut row = std::mem::replace(&mut self.buckets[count - (1 << count.ilog2())], END);
        self.buckets.push(END);
        while row != END {
            row = self.link(row);
        }
    }
}

/// Most tuples are too short to be worth a call of `memcmp`.
#[inline]
fn are_same(left: &[u32], right: &[u32]) -> bool {
    left.len() == right.len() && left.iter().zip(right).all(|(left, right)| left == right)
}

#[inline]
fn hash(tuple: &[u32]) -> u32 {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    let mix = |hash: u64, &word: &u32| (hash.rotate_left(29) ^ u64::from(word)).wrapping_mul(GOLDEN_RATIO);
    let hash = tuple.iter().fold(GOLDEN_RATIO, mix);
    ((hash ^ (hash >> 32)).wrapping_mul(GOLDEN_RATIO) >> 32) as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tuples_keep_their_rows_while_the_set_grows() {
        let (mut set, mut budget) = (TupleSet::new(2), Budget::new(u64::MAX));
        let tuple = |row: usize| [row as u32 % 100, row as u32 / 100];
        for is_new in [true, false] {
            for row in 0..30_000 {
                assert_eq!(set.insert(&tuple(row), &mut budget), Ok((row, is_new)));
                assert_eq!(set.get(row), tuple(row));
            }
        }
        assert_eq!(set.find(&[100, 0]), None);
    }
}
