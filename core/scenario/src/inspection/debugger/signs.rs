//! What a step is about, for breakpoints to match. No sentence is made for a step of a search.

use planarium_base::Span;

use super::classical::Memo;
use super::{Chapter, Recording};
use crate::source::Lines;

pub enum Sign {
    /// An action, a method or a branch, known by a place in it.
    Tried(Span),
    /// A sentence lights these lines. It may be about an SF-HRP rule.
    Said(Lines, Option<String>),
    /// In the searched state.
    Changed(Reading),
}

/// The value of a fact or a number. A fact's is 1 or 0.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub word: String,
    /// With spaces between them.
    pub arguments: String,
    pub is_number: bool,
    pub value: f64,
}

/// Whether a fact's changes are wanted, by its word and its arguments.
pub type Wanted<'a> = &'a dyn Fn(&str, &str) -> bool;

/// What one step leaves for the next, of one recording and while the same facts are wanted.
#[derive(Default)]
pub struct Lens(Option<(usize, Memo)>);

impl Recording {
    /// None for a step that an earlier tick took.
    pub(crate) fn signs(&self, step: u32, wanted: Wanted, Lens(lens): &mut Lens) -> Vec<Sign> {
        let Some((index, within)) = self.locate(step) else { return Vec::new() };
        let chapter = &*self.chapters[index];
        if within < earlier_steps(chapter) {
            Vec::new()
        } else if let Some(trace) = chapter.tree() {
            trace.signs(within, wanted)
        } else if let Some(search) = chapter.classical() {
            lens.take_if(|(known, _)| *known != index);
            search.signs(within, &mut lens.get_or_insert_with(|| (index, search.memo(wanted))).1)
        } else if let Some(pair) = chapter.pair() {
            let (search, steps) = pair.own_steps(within);
            lens.take_if(|(known, _)| *known != index);
            let memo = &mut lens.get_or_insert_with(|| (index, search.memo(wanted))).1;
            steps.flat_map(|step| search.signs(step, memo)).collect()
        } else {
            let thought = chapter.thought(within, &self.sources);
            thought.lit.map(|lines| Sign::Said(lines, thought.ruling.map(|it| it.rule))).into_iter().collect()
        }
    }

    /// A step's number in its search, if an earlier tick took it.
    pub(crate) fn carried_over(&self, step: u32) -> Option<u32> {
        let (index, within) = self.locate(step)?;
        (within < earlier_steps(&*self.chapters[index])).then_some(within)
    }

    /// The first step of the last search, which is the one that the next tick may carry on.
    pub(crate) fn last_search(&self) -> u32 {
        let (tree, graph) = (self.trees().next_back(), self.graphs().next_back());
        tree.map(|each| each.0).max(graph.map(|each| each.0)).unwrap_or(0)
    }
}

fn earlier_steps(chapter: &dyn Chapter) -> u32 {
    match (chapter.tree(), chapter.classical()) {
        (Some(trace), _) if trace.resumed_at > 0 => trace.resumed_at + 1,
        (_, Some(search)) => search.earlier_steps(),
        _ => 0,
    }
}
