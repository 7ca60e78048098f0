//! Work and memory, counted together.
//!
//! Every long loop in this crate keeps its position in a field and asks the budget before each
//! piece of work. A refusal travels up through `?`, and the next call finds its way back to the same
//! question without doing or charging anything. That is why the size of a slice changes nothing.

use planarium_base::Meter;
use std::ops::Range;

/// Bytes that grounding or a search may hold unless told otherwise.
pub const DEFAULT_MEMORY_LIMIT: u64 = 1 << 30;

/// Whatever has an id takes four bytes or more, so below this limit ids fit in 32 bits.
const HIGHEST_MEMORY_LIMIT: u64 = 15 << 30;

/// The most items of a list that one piece of work visits.
const CHUNK: usize = 64;

/// Copying or comparing this many numbers is one unit of work.
const WORDS_PER_UNIT: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    Paused,
    OutOfMemory,
}

pub(crate) type Resumable<T = ()> = Result<T, Stop>;

#[derive(Clone, Debug)]
pub(crate) struct Budget {
    pub meter: Meter,
    bytes: u64,
    /// By the searches of a portfolio that are over.
    pub released: u64,
    memory_limit: u64,
}

impl Budget {
    pub fn new(memory_limit: u64) -> Self {
        Self {
            meter: Meter::default(),
            bytes: 0,
            released: 0,
            memory_limit: memory_limit.min(HIGHEST_MEMORY_LIMIT),
        }
    }

    /// For work that is not sliced.
    pub fn unlimited() -> Self {
        let mut budget = Self::new(u64::MAX);
        budget.meter.grant(u64::MAX);
        budget
    }

    #[inline]
    pub fn charge(&mut self, units: usize) {
        self.meter.charge(units as u64);
    }

    #[inline]
    pub fn charge_words(&mut self, words: usize) {
        self.charge(words / WORDS_PER_UNIT);
    }

    /// Counts memory about to be taken. Sizes are written out, to be the same on every platform.
    #[inline]
    pub fn reserve(&mut self, items: usize, bytes_each: u64) -> Resumable {
        self.bytes += items as u64 * bytes_each;
        if self.bytes > self.memory_limit { Err(Stop::OutOfMemory) } else { Ok(()) }
    }

    /// The memory counted so far.
    pub fn held(&self) -> u64 {
        self.bytes
    }

    /// Counts as free all that was taken since [`held`](Self::held) gave this.
    pub fn release_to(&mut self, held: u64) {
        self.bytes = held;
    }

    /// Whether a job that can be done without has taken more than its share of the memory.
    pub fn is_too_much(&self, bytes: u64) -> bool {
        bytes > self.memory_limit / 4
    }

    pub fn release(&mut self, bytes: u64) {
        (self.bytes, self.released) = (self.bytes - bytes, self.released + bytes);
    }

    /// Asks for one piece of work, and charges its first unit.
    #[inline]
    pub fn begin_piece(&mut self) -> Resumable {
        if !self.meter.has_room() {
            return Err(Stop::Paused);
        }
        self.charge(1);
        Ok(())
    }

    /// Takes the next item of `rest` as a piece of work.
    #[inline]
    pub fn next(&mut self, rest: &mut Range<usize>) -> Resumable<Option<usize>> {
        if rest.start < rest.end {
            self.begin_piece()?;
        }
        Ok(rest.next())
    }

    /// Takes the top of a stack as a piece of work.
    #[inline]
    pub fn pop<T>(&mut self, stack: &mut Vec<T>) -> Resumable<Option<T>> {
        if !stack.is_empty() {
            self.begin_piece()?;
        }
        Ok(stack.pop())
    }

    /// Takes the next few items of `rest` as a piece of work, at a unit each.
    #[inline]
    pub fn chunk(&mut self, rest: &mut Range<usize>) -> Resumable<Option<Range<usize>>> {
        self.take(rest, 1)
    }

    /// The same for items that take a few instructions.
    #[inline]
    pub fn chunk_of_light_work(&mut self, rest: &mut Range<usize>) -> Resumable<Option<Range<usize>>> {
        self.take(rest, 2)
    }

    /// The same for items that are only copied.
    #[inline]
    pub fn chunk_of_words(&mut self, rest: &mut Range<usize>) -> Resumable<Option<Range<usize>>> {
        self.take(rest, WORDS_PER_UNIT)
    }

    #[inline]
    fn take(&mut self, rest: &mut Range<usize>, items_per_unit: usize) -> Resumable<Option<Range<usize>>> {
        if rest.start >= rest.end {
            return Ok(None);
        }
        self.begin_piece()?;
        let taken = rest.start..rest.end.min(rest.start + CHUNK * items_per_unit);
        rest.start = taken.end;
        self.charge((taken.len() - 1) / items_per_unit);
        Ok(Some(taken))
    }
}
