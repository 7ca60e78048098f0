//! Steps as people write them and read them.

use planarium_base::{Diagnostics, SourceId, Span};
use planarium_validate::hierarchy;

use super::Model;
use super::jshop2::Jshop2;
use super::pddl::Pddl;
use crate::inspection::Progress;
use crate::inspection::plan::{Sequence, StepRow, window};
use crate::source::Sources;

/// A place in a plan's text, and its step or else why it has none.
pub type Line<Step> = (Span, Result<Step, String>);

pub trait Legible: Model {
    /// The actions of a plan, in any format that `validate` reads.
    fn read_plan(&self, text: &str, source: SourceId, diagnostics: &mut Diagnostics)
    -> Vec<Line<Self::Step>>;

    /// `from` is the state before some step.
    fn rows(
        &self,
        steps: &[Self::Step],
        current: usize,
        from: &(Self::State, usize),
        sources: &Sources,
    ) -> Vec<StepRow>;
}

impl Legible for Pddl {
    fn read_plan(
        &self,
        text: &str,
        source: SourceId,
        diagnostics: &mut Diagnostics,
    ) -> Vec<Line<Self::Step>> {
        if self.problem.network.is_some() && text.lines().any(|line| line.trim_start().starts_with("==>")) {
            let Some(plan) = hierarchy::read(text, source, &self.domain, &self.problem, diagnostics) else {
                return Vec::new();
            };
            let spans = plan.leaves().into_iter().map(|leaf| plan.nodes[leaf].span);
            return spans.zip(plan.steps().into_iter().map(Ok)).collect();
        }
        let lines = planarium_pddl::read_plan(text, source, &self.domain, &self.problem, diagnostics);
        lines.into_iter().map(|line| (line.span, line.step)).collect()
    }

    fn rows(
        &self,
        steps: &[Self::Step],
        current: usize,
        from: &(Self::State, usize),
        sources: &Sources,
    ) -> Vec<StepRow> {
        let from = (from.0.state.clone(), from.1);
        Sequence { interpreter: self.interpreter(), steps, current, from }.rows(sources)
    }
}

impl Legible for Jshop2 {
    fn read_plan(
        &self,
        text: &str,
        source: SourceId,
        diagnostics: &mut Diagnostics,
    ) -> Vec<Line<Self::Step>> {
        let (written, plan) = self.problem.state.read_plan(text, source, diagnostics);
        let mut planned = plan.iter().flat_map(|plan| plan.nodes()).map(|node| self.step(node));
        written
            .into_iter()
            .map(|(span, call)| (span, planned.next().map_or_else(|| self.unplanned(call), Ok)))
            .collect()
    }

    fn rows(
        &self,
        steps: &[Self::Step],
        current: usize,
        _: &(Self::State, usize),
        sources: &Sources,
    ) -> Vec<StepRow> {
        let row = |index: usize| {
            let (deed, span) = self.deed(&steps[index]);
            StepRow {
                number: index as u32 + 1,
                text: deed.to_string(),
                progress: Progress::of(index..index + 1, current),
                adds: Vec::new(),
                deletes: Vec::new(),
                lines: sources.lines(span),
            }
        };
        window(steps.len(), current).map(row).collect()
    }
}
