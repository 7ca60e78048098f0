//! Answers the debugger's questions about a step.

use planarium_base::{Limit, Span};
use planarium_planner::OperatorId;

use super::super::{Look, Move, Picture, Tally, Trace, Words};
use super::queues::Queues;
use super::{Entry, Graph, Nodes};

impl Trace for Nodes {
    fn steps(&self) -> u32 {
        self.entries.len()
    }

    fn bytes(&self) -> u64 {
        16 * u64::from(self.entries.len())
            + 52 * u64::from(self.nodes.len())
            + self.queues.as_ref().map_or(0, Queues::bytes)
            + self.turns.bytes()
    }

    fn is_solved(&self) -> bool {
        matches!(self.entries.last(), Some(Entry::Reached(_) | Entry::Settled(..)))
    }

    fn made_move(&self, step: u32) -> Option<Move> {
        self.origin(step).map(|(parent, operator)| Move::Successor(self.nodes[parent].born, operator))
    }

    fn path_to(&self, step: u32) -> Vec<OperatorId> {
        self.path(step)
    }

    fn depth(&self, step: u32) -> u32 {
        1 + u32::from(self.origin(step).is_some() || matches!(self.entries[step], Entry::Boosted(_)))
    }

    fn sentence(&self, step: u32, words: &Words) -> (String, Option<Span>) {
        let origin = self.subject(step).and_then(|made| self.origin(made));
        let origin = origin.filter(|_| !matches!(self.entries[step], Entry::Reached(_) | Entry::Settled(..)));
        (self.tell(step, words), origin.map(|(_, operator)| words.span(operator)))
    }

    fn picture(&self, step: u32, look: &Look, words: &Words) -> Picture {
        Picture::Graph(Box::new(self.view(step, look.picked, words)))
    }

    fn fail(&mut self, limit: Option<Limit>) {
        if self.nodes.len() > 0 {
            self.write(Entry::Failed(limit));
        }
    }

    fn tally(&self, step: u32) -> Tally {
        let entry = self.entries[step];
        let is_expansion = matches!(entry, Entry::Expanded(_));
        Tally {
            starts_turn: is_expansion
                || matches!(
                    entry,
                    Entry::Round(_)
                        | Entry::Turn(_)
                        | Entry::Settled(..)
                        | Entry::Shortened(..)
                        | Entry::Reached(_)
                        | Entry::Failed(_)
                ),
            is_expansion,
            is_generation: self.subject(step) == Some(step),
        }
    }

    fn picture_of_turn(&self, [first, last]: [u32; 2], look: &Look, words: &Words) -> Picture {
        let current = self.subject(first).or(self.subject(last));
        let graph = self.view(last, look.picked.or(current), words);
        Picture::Graph(Box::new(Graph { current, overview: self.overview(last, current, words), ..graph }))
    }
}
