//! Gathers what each operator adds to the metric, and turns that into costs if it can.

use super::Input;
use crate::cost::{HIGHEST_STATED, Scale};
use crate::task::{Irregular, Operators, Pricing, arithmetic};
use planarium_base::Span;

#[derive(Clone, Debug)]
pub(super) struct Costs {
    /// What the operator being built always adds, and the same for those before it.
    pub gain: f64,
    gains: Vec<f64>,
    sign: f64,
    scale: Scale,
    highest: f64,
    /// Why the metric is irregular, and its expression if it is not even a sum.
    pub reason: Option<(&'static str, Span)>,
    pub expression: Option<u32>,
}

impl Costs {
    pub fn new(input: &Input) -> Self {
        let is_maximised = input.problem.metric.as_ref().is_some_and(|metric| !metric.minimize);
        let sign = if is_maximised { -1.0 } else { 1.0 };
        Self {
            gain: 0.0,
            gains: Vec::new(),
            sign,
            scale: Scale::WHOLE,
            highest: 0.0,
            reason: None,
            expression: None,
        }
    }

    pub fn end_operator(&mut self, input: &Input, is_kept: bool) {
        let gain = arithmetic::sum(std::mem::take(&mut self.gain), input.program.objective.per_step);
        if !is_kept {
            return;
        }
        self.gains.push(gain);
        let cost = self.sign * gain;
        if (0.0..=HIGHEST_STATED).contains(&cost) {
            (self.scale, self.highest) = (self.scale.fitting(cost), self.highest.max(cost));
        } else if let Some(metric) = &input.problem.metric {
            let reason =
                if cost < 0.0 { "metrics that an action improves" } else { "action costs above 10^12" };
            self.reason.get_or_insert((reason, metric.span));
        }
    }

    /// Gives each operator its cost. The scale is known only now that all have been seen.
    pub fn settle(&mut self, input: &Input, operators: &mut Operators) -> (Pricing, Option<Irregular>) {
        let counts_steps = self.reason.is_some();
        let scale = if counts_steps { Scale::WHOLE } else { self.scale.limited_by(self.highest) };
        let gains = std::mem::take(&mut self.gains);
        for (cost, gain) in operators.costs.iter_mut().zip(&gains) {
            *cost = if counts_steps { 1 } else { scale.cost(self.sign * gain) };
            if let Some(metric) =
                input.problem.metric.as_ref().filter(|_| scale.value(*cost) != self.sign * gain)
            {
                self.reason.get_or_insert(("costs that span more than 13 digits", metric.span));
            }
        }
        operators.lowest_cost = operators.costs.iter().copied().min();
        let tallies = input.program.objective.tallies.iter().map(|(_, initial)| *initial).collect();
        let pricing = Pricing { scale, initial: input.program.objective.initial, sign: self.sign };
        let expression = self.expression;
        (pricing, self.reason.map(|reason| Irregular { reason, counts_steps, expression, tallies, gains }))
    }
}
