//! The debugger: the thinking inside one tick, recorded once and then shown a step at a time.
//!
//! A recording is a row of chapters, each a sentence or a search. A search is run again under an observer,
//! in slices, into a trace that only grows and whose entries are stamped with their steps. So any step is
//! shown by filtering, at a cost of at most one pass over the trace, and words are made only for it.

mod classical;
mod decomposing;
mod hddl;
mod jshop2;
mod signs;
mod step;
#[cfg(test)]
mod tests;
mod tree;

use std::rc::Rc;

use planarium_planner::Strategy;

use super::{Grant, Handover, Passage, Thought, count};
use crate::source::Sources;
use classical::{Classical, Pair};
use decomposing::Decomposing;
use hddl::{Hddl, Searcher};
use jshop2::Jshop2;
pub use signs::{Lens, Reading, Sign};
pub use step::{Failure, Look, Picture, Step};
use tree::Trace;

/// For the traces of one tick together, counted with fixed sizes. What comes after is passed over.
const MOST_BYTES: u64 = 192 << 20;

/// A stretch of steps, numbered from 0.
trait Chapter {
    /// Records about this many units of work, and says whether that was all.
    fn record(&mut self, _units: u64) -> bool {
        true
    }

    fn bytes(&self) -> u64 {
        0
    }

    fn steps(&self) -> u32;

    /// How far a step is indented in a list.
    fn depth(&self, step: u32) -> u32;

    fn thought(&self, step: u32, sources: &Sources) -> Thought;

    fn tree(&self) -> Option<&Trace> {
        None
    }

    fn classical(&self) -> Option<&Classical> {
        None
    }

    fn pair(&self) -> Option<&Pair> {
        None
    }
}

impl Chapter for Thought {
    fn steps(&self) -> u32 {
        1
    }

    fn depth(&self, _: u32) -> u32 {
        self.depth
    }

    fn thought(&self, _: u32, _: &Sources) -> Thought {
        self.clone()
    }
}

pub struct Recording {
    chapters: Vec<Box<dyn Chapter>>,
    /// The first step of each chapter that is whole, and of the one after those.
    starts: Vec<u32>,
    /// Of the whole chapters.
    bytes: u64,
    sources: Rc<Sources>,
}

impl Recording {
    pub(crate) fn new(passages: Vec<Passage>, sources: Rc<Sources>) -> Self {
        let chapter = |passage| -> Box<dyn Chapter> {
            match passage {
                Passage::Said(thought) => Box::new(thought),
                Passage::Search(Handover::Classical(search, names), grant, span) => {
                    Box::new(Classical::new(*search, names, grant, span))
                }
                Passage::Search(Handover::Hddl(search, names), grant, span) => Box::new(Decomposing::new(
                    Box::new(Hddl::new(Searcher::DepthFirst(search), names)),
                    grant,
                    span,
                )),
                Passage::Search(Handover::Planner(planner, names), grant, span) => Box::new(
                    Decomposing::new(Box::new(Hddl::new(Searcher::Planner(planner), names)), grant, span),
                ),
                Passage::Search(Handover::Jshop2(search), grant, span) => {
                    Box::new(Decomposing::new(Box::new(Jshop2::new(*search)), grant, span))
                }
            }
        };
        Self { chapters: passages.into_iter().map(chapter).collect(), starts: vec![0], bytes: 0, sources }
    }

    /// Sets another search beside each classical one. Call it before recording.
    pub(crate) fn versus(mut self, other: Option<Strategy>) -> Self {
        for chapter in &mut self.chapters {
            if let Some((search, other)) = chapter.classical().zip(other) {
                *chapter = Box::new(Pair::new(search, other));
            }
        }
        self
    }

    /// Records about this many units of work, and says whether the recording is whole.
    pub fn record(&mut self, units: u64) -> bool {
        while let Some(chapter) = self.chapters.get_mut(self.starts.len() - 1) {
            let is_whole = chapter.record(units);
            let (steps, bytes) = (chapter.steps(), self.bytes + chapter.bytes());
            if !is_whole && bytes <= MOST_BYTES {
                return false;
            }
            if !is_whole {
                let sentence =
                    format!("Only the first {} of this search fit in memory.", count(steps.into(), "step"));
                self.chapters.insert(self.starts.len(), Box::new(plain(sentence)));
            }
            self.bytes = bytes;
            self.starts.push(self.whole_steps() + steps);
        }
        true
    }

    /// So far.
    pub fn steps(&self) -> u32 {
        self.whole_steps() + self.chapters.get(self.starts.len() - 1).map_or(0, |chapter| chapter.steps())
    }

    /// Empty unless the step is recorded.
    pub fn thought(&self, step: u32) -> Option<Thought> {
        self.locate(step).map(|(chapter, within)| self.chapters[chapter].thought(within, &self.sources))
    }

    fn whole_steps(&self) -> u32 {
        self.starts[self.starts.len() - 1]
    }

    /// A step's chapter, and its number there.
    fn locate(&self, step: u32) -> Option<(usize, u32)> {
        let chapter = self.starts.partition_point(|&start| start <= step) - 1;
        (step < self.steps()).then(|| (chapter, step - self.starts[chapter]))
    }

    /// Each with its first step.
    fn trees(&self) -> impl DoubleEndedIterator<Item = (u32, &Trace)> {
        self.starts.iter().zip(&self.chapters).filter_map(|(&start, chapter)| Some((start, chapter.tree()?)))
    }

    /// The classical searches that took a step, each with its first.
    fn graphs(&self) -> impl DoubleEndedIterator<Item = (u32, &Classical)> {
        let all = self.starts.iter().zip(&self.chapters).filter(|(_, chapter)| chapter.steps() > 0);
        all.filter_map(|(&start, chapter)| Some((start, chapter.classical()?)))
    }

    fn pairs(&self) -> impl DoubleEndedIterator<Item = (u32, &Pair)> {
        self.starts.iter().zip(&self.chapters).filter_map(|(&start, chapter)| Some((start, chapter.pair()?)))
    }
}

impl Grant {
    /// Takes up to `units`, and says whether they are of earlier ticks.
    fn take(&mut self, units: u64) -> (u64, bool) {
        let is_earlier = self.before > 0;
        let left = if is_earlier { &mut self.before } else { &mut self.now };
        let taken = units.min(*left);
        *left -= taken;
        (taken, is_earlier)
    }
}

fn plain(sentence: String) -> Thought {
    Thought { depth: 0, sentence, lit: None, ruling: None }
}
