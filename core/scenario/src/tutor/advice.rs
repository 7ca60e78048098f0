//! What the classical planner makes of the user's state: its estimate, a next step, and its own plan's cost.

use planarium_base::Outcome;
use planarium_pddl::format_number;
use planarium_planner::{Algorithm, Event, Heuristic, Node, Observer, Strategy};
use serde::Serialize;
use ts_rs::TS;

use super::choices::cost;
use super::inquiry::Inquiry;
use super::seat::Seat;
use super::{Reply, Tutor, about};
use crate::inspection::count;
use crate::problem::pddl::Situation;

/// In work units, of which the page does about a hundred million a second.
const PATIENCE_FOR_BEST: u64 = 50_000_000;
const PATIENCE: u64 = 2_000_000_000;
const MOST_ESTIMATES: usize = 32;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct HandEstimate {
    pub heuristic: String,
    /// A number, `∞` at a dead end, or `?` if it cannot be worked out.
    pub now: String,
    /// Before the last step.
    pub before: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Hint {
    pub sentence: String,
    pub step: Option<String>,
}

pub enum Estimating {
    Working(Box<Inquiry>),
    Known(String),
}

pub struct Hinting {
    inquiry: Inquiry,
    has_settled_for_any: bool,
}

/// A search estimates its start before any other state.
struct FirstEstimate(Option<f64>);

impl Observer for FirstEstimate {
    fn observe(&mut self, _: Event, node: Node) {
        self.0 = self.0.or(node.h);
    }
}

impl Tutor {
    /// By the mind's heuristic.
    pub fn estimate(&mut self, seat: &Seat, units: u64) -> Reply<HandEstimate> {
        let Some(Strategy { heuristic, .. }) = seat.strategy else { return Reply::Unavailable };
        let prospect = seat.prospect();
        let Some(now) = self.estimate_of(&prospect.situation, heuristic, seat, units) else {
            return Reply::Working(0);
        };
        match prospect.last.map(|(_, before)| self.estimate_of(&before, heuristic, seat, units)) {
            Some(None) => Reply::Working(0),
            before => Reply::Ready(HandEstimate {
                heuristic: heuristic.name().into(),
                now,
                before: before.flatten(),
            }),
        }
    }

    fn estimate_of(
        &mut self,
        situation: &Situation,
        heuristic: Heuristic,
        seat: &Seat,
        units: u64,
    ) -> Option<String> {
        let kept =
            self.estimates.iter().position(|(state, _)| *state == situation.state).unwrap_or_else(|| {
                self.estimates.retain(|(_, each)| matches!(each, Estimating::Known(_)));
                self.estimates.drain(..self.estimates.len().saturating_sub(MOST_ESTIMATES));
                let inquiry = inquire(seat, situation, Strategy::new(Algorithm::Greedy, heuristic), PATIENCE);
                self.estimates.push((situation.state.clone(), Estimating::Working(inquiry.into())));
                self.estimates.len() - 1
            });
        let (estimating, mut first) = (&mut self.estimates[kept].1, FirstEstimate(None));
        let inquiry = match estimating {
            Estimating::Known(text) => return Some(text.clone()),
            Estimating::Working(inquiry) => inquiry,
        };
        let text = match (inquiry.advance(units, &mut first), first.0) {
            (_, Some(h)) if h.is_finite() => format_number(h),
            (_, Some(_)) | (Some(Outcome::Unsolvable), _) => "∞".into(),
            (Some(_), None) => "?".into(),
            (None, None) => return None,
        };
        *estimating = Estimating::Known(text.clone());
        Some(text)
    }

    /// The first step of a cheapest plan from here, or of any plan if that takes long to find.
    pub fn hint(&mut self, seat: &Seat, units: u64) -> Reply<Hint> {
        if seat.strategy.is_none() {
            return Reply::Unavailable;
        }
        let (situation, best) =
            (seat.prospect().situation, Strategy::new(Algorithm::AStar, Heuristic::LmCut));
        let begin = || Hinting {
            inquiry: inquire(seat, &situation, best, PATIENCE_FOR_BEST),
            has_settled_for_any: false,
        };
        let Hinting { inquiry, has_settled_for_any } = about(&mut self.hint, &situation.state, begin);
        if matches!(inquiry.advance(units, &mut ()), Some(Outcome::GaveUp(_))) && !*has_settled_for_any {
            *has_settled_for_any = true;
            inquiry.retry(Strategy::new(Algorithm::Lama, Heuristic::Ff), PATIENCE);
        }
        let plain = |sentence: &str| Hint { sentence: sentence.into(), step: None };
        Reply::Ready(match inquiry.outcome() {
            None => return Reply::Working(inquiry.states),
            Some(Outcome::Unsolvable) => {
                plain("This is a dead end: no plan leads from here to the goal. Undo a step.")
            }
            Some(Outcome::GaveUp(_)) => {
                plain("The search gave up. There may be a plan from here, or there may not.")
            }
            Some(Outcome::Solved(plan)) => {
                plan.steps.first().map_or(plain("The goal holds already."), |step| {
                    let kind = match (inquiry.is_optimal(), &seat.model.problem.metric) {
                        (true, None) => "A shortest plan from here has",
                        (true, Some(_)) => "A cheapest plan from here has",
                        (false, _) => "One plan from here, perhaps not the best, has",
                    };
                    let sentence = format!("{kind} {}.", count(plan.steps.len() as u64, "step"));
                    Hint { sentence, step: Some(seat.model.printer().step(step)) }
                })
            }
        })
    }

    /// A sentence that sets the user's plan beside the one that the mind's own search finds from the start.
    pub fn comparison(&mut self, seat: &Seat, units: u64) -> Reply<String> {
        let (Some(strategy), model) = (seat.strategy, seat.model) else { return Reply::Unavailable };
        let rival = self
            .rival
            .get_or_insert_with(|| Inquiry::new(&model.domain, model.problem.clone(), strategy, PATIENCE));
        let (name, prospect) = (strategy.algorithm.name(), seat.prospect());
        let plan = match rival.advance(units, &mut ()) {
            None => return Reply::Working(rival.states),
            Some(Outcome::Solved(plan)) => plan,
            Some(_) => {
                return Reply::Ready(format!("The planner, with {name}, finds no plan from the start."));
            }
        };
        let (steps, metric) = (count(plan.steps.len() as u64, "step"), model.problem.metric.as_ref());
        let priced =
            metric.map(|_| format!(", at a cost of {}", format_number(plan.cost))).unwrap_or_default();
        let excess = cost(seat, &prospect).unwrap_or(prospect.steps.into()) - plan.cost;
        let verdict = match if metric.is_some_and(|metric| !metric.minimize) { -excess } else { excess } {
            _ if seat.world.frame.disturbances > 0 => "Its world was not disturbed.",
            ..0.0 => "Yours is better.",
            0.0 => "Yours is as good.",
            _ => "Can you match it?",
        };
        Reply::Ready(format!("The planner, with {name}, takes {steps}{priced}. {verdict}"))
    }
}

fn inquire(seat: &Seat, situation: &Situation, strategy: Strategy, patience: u64) -> Inquiry {
    Inquiry::new(&seat.model.domain, seat.model.restated(situation).into(), strategy, patience)
}
