//! What the searches of a portfolio share: the pruned task, its factored graph and its landmarks.

use super::Aim;
use crate::budget::{Budget, Resumable};
use crate::factoring::{Factoring, RelaxedGraph};
use crate::heuristics::LandmarkCount;
use crate::pruning::{Findings, Pruning};
use crate::search::space::Space;
use crate::task::Feature;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub(in crate::search) struct Prepared {
    /// On the pruned task, and never searched: each search takes a copy.
    pub start: Space,
    /// `None` with numbers. A search for a cheapest plan needs neither this nor the landmarks.
    pub graph: Option<Arc<RelaxedGraph>>,
    pub landmarks: Option<LandmarkCount>,
}

#[derive(Clone, Debug)]
enum Stage {
    Pruning(Pruning),
    Factoring(Factoring),
    FindingLandmarks(LandmarkCount),
}

#[derive(Clone, Debug)]
pub(super) struct Preparation {
    aim: Aim,
    stage: Stage,
    prepared: Prepared,
}

impl Preparation {
    pub fn new(aim: Aim, findings: Findings, start: Space, budget: &mut Budget) -> Resumable<Self> {
        let stage = Stage::Pruning(Pruning::new(findings, start.query(), budget)?);
        Ok(Self { aim, stage, prepared: Prepared { start, graph: None, landmarks: None } })
    }

    pub fn run(&mut self, budget: &mut Budget) -> Resumable<Prepared> {
        let Prepared { start, graph, .. } = &mut self.prepared;
        loop {
            self.stage = match &mut self.stage {
                Stage::Pruning(pruning) => {
                    start.task = pruning.run(&start.task, budget)?;
                    if self.aim == Aim::CheapestPlan {
                        return Ok(self.prepared.clone());
                    } else if start.task.features().place(Feature::Numbers).is_some() {
                        Stage::FindingLandmarks(LandmarkCount::new(start.query(), budget)?)
                    } else {
                        Stage::Factoring(Factoring::new(start.query(), budget)?)
                    }
                }
                Stage::Factoring(factoring) => {
                    *graph = Some(Arc::new(factoring.run(&start.task, budget)?));
                    Stage::FindingLandmarks(LandmarkCount::new(start.query(), budget)?)
                }
                Stage::FindingLandmarks(landmarks) => {
                    landmarks.prepare(start.query(), budget)?;
                    return Ok(Prepared { landmarks: Some(landmarks.clone()), ..self.prepared.clone() });
                }
            };
        }
    }
}
