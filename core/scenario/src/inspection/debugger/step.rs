//! What the page asks of a recording, and the one step's view that it gets.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::classical::{Graph, Lanes, Levels};
use super::tree::{Mark, Tree};
use super::{Chapter, Recording, plain};
use crate::inspection::Thought;
use crate::inspection::narration::Ruling;

/// This many thoughts are listed on either side of the current one.
const WINDOW: u32 = 60;

/// Where the user wants to be, and what they have opened or picked there.
#[derive(Clone, Debug, Default, Deserialize, TS)]
pub struct Look {
    pub step: u32,
    /// From that step.
    pub jump: Option<Jump>,
    /// The row of a tree or the node of a graph that is asked about. They keep their ids from step to step.
    pub picked: Option<u32>,
    /// Of two searches side by side, the one in which that is picked.
    #[ts(optional)]
    pub lane: Option<u32>,
    pub opened: Vec<u32>,
    pub closed: Vec<u32>,
    /// Whether finished tasks stay open.
    pub unfolds: bool,
    /// The position of the row, or the level, to draw the window around, if not the current one.
    pub around: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Jump {
    /// To the first step after all that lies under this one.
    Over,
    /// The same, for its parent.
    Out,
    NextFailure,
    PreviousFailure,
    /// To the start of this tick's last decomposition that does not fail, or else of its first. Without one,
    /// to its last classical search.
    Search,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Step {
    pub index: u32,
    /// 0 if there was no thinking.
    pub count: u32,
    pub thought: Thought,
    /// Whether any step of the tick has one.
    pub has_tree: bool,
    pub has_graph: bool,
    /// Whether the tick's last classical search is not over at the tick's end.
    pub goes_on: bool,
    pub marks: Vec<Mark>,
    pub picture: Picture,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Picture {
    List {
        /// The step of the first thought.
        first: u32,
        thoughts: Vec<Thought>,
        /// What an SF-HRP agent has found of its rules so far, and the rule that matters now.
        rulings: Vec<Ruling>,
        topic: Option<String>,
    },
    Tree(Box<Tree>),
    Graph(Box<Graph>),
    Levels(Box<Levels>),
    Pair(Box<Lanes>),
}

/// Where a search that found no plan got furthest.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Failure {
    pub step: u32,
    pub sentence: String,
}

impl Recording {
    pub fn step(&self, look: &Look) -> Step {
        let last = self.steps().saturating_sub(1);
        let from = look.step.min(last);
        let index = look.jump.and_then(|jump| self.jump(from, jump)).unwrap_or(from).min(last);
        let marks = self.trees().flat_map(|(start, trace)| {
            trace.marks().into_iter().map(move |mark| Mark { step: start + mark.step, ..mark })
        });
        let marks = marks.chain(self.pairs().flat_map(|(start, pair)| pair.marks(start)));
        Step {
            index,
            count: self.steps(),
            thought: self
                .thought(index)
                .unwrap_or_else(|| plain("There is no thinking in this tick.".into())),
            has_tree: self.trees().next().is_some(),
            has_graph: self.graphs().next().is_some() || self.pairs().next().is_some(),
            goes_on: self.graphs().next_back().is_some_and(|(_, search)| search.goes_on()),
            marks: marks.chain(self.graphs().filter_map(|(start, search)| search.mark(start))).collect(),
            picture: self
                .graph(index, look)
                .or_else(|| self.pair(index, look))
                .or_else(|| self.tree(index, look))
                .unwrap_or_else(|| self.list(index)),
        }
    }

    /// Of the first decomposition that ended without a plan.
    pub fn failure(&self) -> Option<Failure> {
        let (start, (step, sentence)) =
            self.trees().find_map(|(start, trace)| Some((start, trace.failure()?)))?;
        Some(Failure { step: start + step, sentence })
    }

    /// A tree stays on show for the step after it, which tells what came of it.
    fn tree(&self, index: u32, look: &Look) -> Option<Picture> {
        let (start, trace) = self.trees().rfind(|&(start, _)| start <= index)?;
        let step = (index - start <= trace.steps()).then(|| (index - start).min(trace.steps() - 1))?;
        Some(Picture::Tree(Box::new(trace.view(start, step, look, &self.sources))))
    }

    /// So does a graph.
    fn graph(&self, index: u32, look: &Look) -> Option<Picture> {
        let (start, search) = self.graphs().rfind(|&(start, _)| start <= index)?;
        (index - start <= search.steps())
            .then(|| search.picture((index - start).min(search.steps() - 1), look))
    }

    fn pair(&self, index: u32, look: &Look) -> Option<Picture> {
        let (start, pair) = self.pairs().rfind(|&(start, _)| start <= index)?;
        (index - start <= pair.steps()).then(|| Picture::Pair(Box::new(pair.view(index - start, look))))
    }

    fn list(&self, index: u32) -> Picture {
        let first = index.saturating_sub(WINDOW);
        let thoughts = (first..=index + WINDOW).filter_map(|step| self.thought(step)).collect();
        // Only a chapter of one step can be a ruling.
        let lone = self.starts.iter().zip(&self.chapters).filter(|(_, chapter)| chapter.steps() == 1);
        let (mut rulings, mut topic) = (Vec::new(), None);
        for (&step, chapter) in lone {
            let Some(ruling) = chapter.thought(0, &self.sources).ruling else { continue };
            if step <= index || topic.is_none() {
                topic = Some(ruling.rule.clone());
            }
            if step > index {
                break;
            }
            rulings.push(ruling);
        }
        Picture::List { first, thoughts, rulings, topic }
    }

    /// None if there is nowhere to go.
    fn jump(&self, from: u32, jump: Jump) -> Option<u32> {
        let failures = || {
            self.trees().flat_map(|(start, trace)| {
                (0..trace.steps()).filter(|&step| trace.is_failure(step)).map(move |step| start + step)
            })
        };
        match jump {
            Jump::NextFailure => failures().find(|&step| step > from),
            Jump::PreviousFailure => failures().rfind(|&step| step < from),
            Jump::Search => {
                let best = self.trees().rfind(|(_, trace)| trace.deepest_failure().is_none());
                best.or(self.trees().next())
                    .map(|(start, trace)| start + trace.resumed_at)
                    .or_else(|| self.graphs().next_back().map(|(start, search)| start + search.resumed_at()))
                    .or_else(|| self.pairs().next_back().map(|(start, _)| start))
            }
            Jump::Over | Jump::Out => {
                let (chapter, within) = self.locate(from)?;
                if let Some(trace) = self.chapters[chapter].tree() {
                    return Some(self.starts[chapter] + trace.after(within, jump == Jump::Out));
                }
                let depth =
                    |step| self.locate(step).map(|(chapter, within)| self.chapters[chapter].depth(within));
                let most = depth(from)?.saturating_sub((jump == Jump::Out).into());
                (from + 1..).find(|&step| depth(step).is_none_or(|depth| depth <= most))
            }
        }
    }
}
