//! The tutor's questions, about the tick on show. Those with an `effort` do about that much work at a call.

use serde::Serialize;
use ts_rs::TS;

use super::playback::Playback;
use crate::source::Diagnostic;
use crate::tasks::validate::{Verdict, validate};
use crate::tutor::{Choices, HandEstimate, Hint, Never, NeverOutcome, PlanView, Reply, Seat, Tutor, WhyNot};

/// What the tutor offers for a problem, which depends on its language.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TutorOffer {
    /// Some step, to show how one is written.
    pub sample_step: String,
    /// None for a hierarchy, which also has no estimates or hints.
    pub never: Option<Never>,
}

/// What `validate` says of a saved plan.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PlanVerdict {
    /// Of a valid plan.
    pub cost: Option<String>,
    /// False if it could not be judged.
    pub is_judged: bool,
    /// Its first fault, or else what was not checked.
    pub remark: Option<Diagnostic>,
}

impl Playback {
    fn consult<T>(&mut self, ask: impl FnOnce(&mut Tutor, &Seat) -> Reply<T>) -> Reply<T> {
        Seat::of(&self.now).map_or(Reply::Unavailable, |seat| ask(&mut self.tutor, &seat))
    }

    fn forbidden(&self) -> String {
        let formula = self.manifest.minds.first().and_then(|mind| mind.never.as_ref());
        formula.map(|formula| formula.get_ref().clone()).unwrap_or_default()
    }

    /// None in other worlds, and for JSHOP2.
    pub fn offer(&self) -> Option<TutorOffer> {
        let seat = Seat::of(&self.now)?;
        let never = seat.strategy.map(|_| Never { formula: self.forbidden(), suspects: seat.suspects() });
        Some(TutorOffer { sample_step: seat.sample_step(), never })
    }

    pub fn choices(&mut self, filter: &str, pages: &[u32], effort: u64) -> Reply<Choices> {
        self.consult(|tutor, seat| tutor.choices(seat, filter, pages, effort))
    }

    pub fn estimate(&mut self, effort: u64) -> Reply<HandEstimate> {
        self.consult(|tutor, seat| tutor.estimate(seat, effort))
    }

    pub fn hint(&mut self, effort: u64) -> Reply<Hint> {
        self.consult(|tutor, seat| tutor.hint(seat, effort))
    }

    pub fn beside_planner(&mut self, effort: u64) -> Reply<String> {
        self.consult(|tutor, seat| tutor.comparison(seat, effort))
    }

    pub fn check_never(&mut self, effort: u64) -> Reply<NeverOutcome> {
        let formula = self.forbidden();
        self.consult(|tutor, seat| tutor.hunt(seat, &formula, effort))
    }

    /// Drops the tutor's unfinished searches.
    pub fn stop_tutoring(&mut self) {
        self.tutor.rest();
    }

    pub fn why_not(&self, step: &str) -> Option<WhyNot> {
        Some(Seat::of(&self.now)?.why_not(step))
    }

    pub fn plan_view(&self, selected: Option<u32>) -> Option<PlanView> {
        Some(Seat::of(&self.now)?.plan_view(selected))
    }

    /// The steps in hand as a plan's file. None unless they lead on from the initial state.
    pub fn written_plan(&self) -> Option<String> {
        let seat = Seat::of(&self.now).filter(|seat| seat.is_whole_story() && !seat.steps.is_empty())?;
        Some(seat.written(seat.steps))
    }

    /// None unless the mind names a plan.
    pub fn plan_verdict(&mut self) -> Option<PlanVerdict> {
        let mind = self.manifest.minds.first()?;
        let file =
            |name: &str| self.now.sources.iter().skip(1).map(|(_, file)| file).find(|file| file.name == name);
        let (sources, plan) = (mind.sources.get_ref(), file(mind.plan.as_ref()?.get_ref())?);
        let (domain, problem) = (file(sources.first()?.get_ref())?, file(sources.last()?.get_ref())?);
        let validation = self.tutor.verdict.get_or_insert_with(|| validate(domain, problem, plan));
        let remarks = &validation.diagnostics;
        Some(PlanVerdict {
            cost: validation.cost.map(planarium_pddl::format_number),
            is_judged: matches!(validation.status, Verdict::Valid | Verdict::Invalid),
            remark: remarks.iter().find(|each| each.is_error()).or(remarks.last()).cloned(),
        })
    }
}
