//! Plots, merged into a tree. As in Schnieders, a plot is the sequence of actions other than moving. Here its
//! ending closes it.

use std::cmp::Reverse;

use serde::Serialize;
use ts_rs::TS;

use super::Production;
use super::ending::Ending;
use super::story::Kind;
use crate::inspection::capitalised;

#[derive(Clone, Debug, Default)]
pub struct Plots {
    pub runs: u32,
    /// Each comes after its parent.
    beats: Vec<Beat>,
    /// Those without a parent.
    firsts: Vec<usize>,
    /// In the order in which they first came about.
    endings: Vec<Tally>,
}

/// One sentence, after all those above it.
#[derive(Clone, Debug)]
pub struct Beat {
    pub text: String,
    /// On the last of a plot, the id of its ending.
    pub ending: Option<String>,
    /// How many runs came this way, and the seed of the first.
    pub runs: u32,
    pub seed: u32,
    /// The team that acts.
    team: Option<usize>,
    /// Of the runs that came this way, how many had each of `Plots::endings`.
    outcomes: Vec<u32>,
    parent: Option<usize>,
    /// The commonest first.
    children: Vec<usize>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "EndingTally")]
pub struct Tally {
    pub id: String,
    pub label: String,
    pub winner: Option<usize>,
    pub runs: u32,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct PlotTree {
    pub runs: u32,
    /// How many differ.
    pub plots: usize,
    pub endings: Vec<Tally>,
    /// Each is followed by those under it, the commonest first.
    pub branches: Vec<Branch>,
}

/// What happens between one fork and the next, or the end.
#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "PlotBranch")]
pub struct Branch {
    /// It stays the same as runs are added.
    pub id: usize,
    /// How many forks lie above it.
    pub depth: usize,
    /// Each sentence, with the team that acts in it.
    pub deeds: Vec<(String, Option<usize>)>,
    /// If it ends a plot: the sentence, and which of the endings that is.
    pub ending: Option<(String, usize)>,
    pub runs: u32,
    /// By ending. Any that are left off are 0.
    pub outcomes: Vec<u32>,
    /// One that plays the commonest plot of this branch.
    pub seed: u32,
}

impl Plots {
    /// For a scene that has ended.
    pub(super) fn add(&mut self, production: &Production, seed: u32) {
        let Some((ending, _)) = &production.director().ending else { return };
        let (troupe, id) = (&production.world.troupe, ending.id());
        let winner = if let Ending::Won(team) = ending { Some(*team) } else { None };
        let outcome = self.endings.iter().position(|each| each.id == id).unwrap_or_else(|| {
            let won = |team| format!("Won by {}", troupe.team_title(team));
            let label = winner.map_or_else(|| capitalised(&ending.reason(troupe)), won);
            self.endings.push(Tally { id: id.clone(), label, winner, runs: 0 });
            self.endings.len() - 1
        });
        self.runs += 1;
        self.endings[outcome].runs += 1;
        let mut parent = None;
        for line in production.world.story.0.iter().filter(|it| matches!(it.kind, Kind::Deed | Kind::Ending))
        {
            let known = self.under(parent).iter().copied().find(|&at| self.beats[at].text == line.text);
            let at = known.unwrap_or(self.beats.len());
            if known.is_none() {
                self.beats.push(Beat {
                    text: line.text.clone(),
                    ending: (line.kind == Kind::Ending).then(|| id.clone()),
                    runs: 0,
                    seed,
                    team: line.agent.map(|agent| troupe.agents[agent].team),
                    outcomes: Vec::new(),
                    parent,
                    children: Vec::new(),
                });
            }
            let beat = &mut self.beats[at];
            beat.outcomes.resize(self.endings.len(), 0);
            beat.outcomes[outcome] += 1;
            beat.runs += 1;
            self.rank(at);
            parent = Some(at);
        }
    }

    fn under(&self, parent: Option<usize>) -> &[usize] {
        parent.map_or(&self.firsts, |parent| &self.beats[parent].children)
    }

    /// Puts a beat in its place among its siblings.
    fn rank(&mut self, beat: usize) {
        let Beat { parent, runs, .. } = self.beats[beat];
        let mut siblings: Vec<_> = self.under(parent).iter().copied().filter(|&it| it != beat).collect();
        siblings.insert(siblings.partition_point(|&it| self.beats[it].runs >= runs), beat);
        *parent.map_or(&mut self.firsts, |parent| &mut self.beats[parent].children) = siblings;
    }

    /// Each whole plot, the most frequent first.
    pub fn whole(&self) -> Vec<Vec<&Beat>> {
        let path = |last| {
            let mut beats: Vec<_> =
                std::iter::successors(Some(last), |it: &&Beat| Some(&self.beats[it.parent?])).collect();
            beats.reverse();
            beats
        };
        let mut lasts: Vec<_> = self.beats.iter().filter(|beat| beat.ending.is_some()).collect();
        lasts.sort_by_key(|last| Reverse(last.runs));
        lasts.into_iter().map(path).collect()
    }

    pub fn tree(&self) -> PlotTree {
        // By beat: the runs and the seed of the commonest plot that has it.
        let mut commonest = vec![(0, 0); self.beats.len()];
        for (at, beat) in self.beats.iter().enumerate().rev() {
            let below = beat.children.iter().map(|&child| commonest[child]).min_by_key(|it| Reverse(it.0));
            commonest[at] = below.unwrap_or((beat.runs, beat.seed));
        }
        let mut stack: Vec<_> = self.firsts.iter().rev().map(|&first| (first, 0)).collect();
        let mut branches = Vec::new();
        while let Some((id, depth)) = stack.pop() {
            let only_child = |beat: &&Beat| (beat.children.len() == 1).then(|| &self.beats[beat.children[0]]);
            let chain: Vec<_> = std::iter::successors(Some(&self.beats[id]), only_child).collect();
            let (last, deeds) = (chain[chain.len() - 1], chain.iter().filter(|beat| beat.ending.is_none()));
            let ending = self.endings.iter().position(|each| Some(&each.id) == last.ending.as_ref());
            stack.extend(last.children.iter().rev().map(|&child| (child, depth + 1)));
            branches.push(Branch {
                id,
                depth,
                deeds: deeds.map(|beat| (beat.text.clone(), beat.team)).collect(),
                ending: ending.map(|ending| (last.text.clone(), ending)),
                runs: last.runs,
                outcomes: last.outcomes.clone(),
                seed: commonest[id].1,
            });
        }
        let plots = branches.iter().filter(|branch| branch.ending.is_some()).count();
        PlotTree { runs: self.runs, plots, endings: self.endings.clone(), branches }
    }
}
