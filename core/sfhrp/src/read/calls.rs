//! Checks the calls between plans for cycles and for depth, by depth-first search.
//!
//! Invariant: `path` holds the plans being searched, each called by the one before, so a call to
//! one of them closes a cycle. The stack is explicit, as the depth is not yet known to be small.
//!
//! Cost: linear in the plans and calls.

use planarium_base::limits::PLAN_DEPTH;
use planarium_base::{Diagnostics, Span};

use crate::{Behaviour, PlanId};

const MOST_SHOWN: usize = 12;

pub(super) struct PlanCall {
    pub called: PlanId,
    pub span: Span,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Unseen,
    /// At this place in the path.
    OnPath(usize),
    /// The levels from this plan down.
    Height(u32),
}

pub(super) fn check(behaviour: &Behaviour, calls: &[Vec<PlanCall>], diagnostics: &mut Diagnostics) {
    let mut marks = vec![Mark::Unseen; calls.len()];
    // Each plan with how many of its calls have been followed.
    let mut path: Vec<(PlanId, usize)> = Vec::new();
    for root in 0..calls.len() {
        if marks[root] == Mark::Unseen {
            marks[root] = Mark::OnPath(0);
            path.push((PlanId::new(root), 0));
        }
        while let Some((plan, followed)) = path.last_mut() {
            let own = &calls[plan.index()];
            let Some(call) = own.get(*followed) else {
                marks[plan.index()] = Mark::Height(height(own, &marks, diagnostics));
                path.pop();
                continue;
            };
            *followed += 1;
            match marks[call.called.index()] {
                Mark::Unseen => {
                    marks[call.called.index()] = Mark::OnPath(path.len());
                    path.push((call.called, 0));
                }
                Mark::OnPath(start) => report_cycle(behaviour, &path[start..], call.span, diagnostics),
                Mark::Height(_) => {}
            }
        }
    }
}

fn height(calls: &[PlanCall], marks: &[Mark], diagnostics: &mut Diagnostics) -> u32 {
    let below = calls.iter().filter_map(|call| match marks[call.called.index()] {
        Mark::Height(height) => Some((height, call.span)),
        _ => None,
    });
    let Some((height, span)) = below.max() else { return 1 };
    if height == PLAN_DEPTH as u32 {
        let message = format!("this call nests plans more than {PLAN_DEPTH} deep");
        diagnostics.error(span, message, "merge some of the plans that it leads to");
    }
    height + 1
}

fn report_cycle(behaviour: &Behaviour, cycle: &[(PlanId, usize)], span: Span, diagnostics: &mut Diagnostics) {
    let mut names: Vec<_> =
        cycle.iter().take(MOST_SHOWN).map(|&(plan, _)| &*behaviour[plan].label.name).collect();
    if cycle.len() > MOST_SHOWN {
        names.push("...");
    }
    names.push(names[0]);
    let hint =
        "remove one of these calls; a plan needs no call to repeat: it keeps choosing rules until it ends";
    diagnostics.error(span, format!("a plan cannot call itself: {}", names.join(" -> ")), hint);
}
