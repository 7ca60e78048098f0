//! What lies behind an estimate. Each runs the heuristic itself on one state, unsliced, and reads its tables.

use super::exploration::Combine;
use super::subgoaling::Subgoaling;
use super::{Ff, Query};
use crate::budget::Budget;
use crate::cost::Cost;
use crate::task::{Literal, OperatorId};

const UNLIMITED: &str = "nothing can run out";

/// For each goal literal, its h_add or else its h_max.
pub(crate) fn goal_costs(query: Query, adds_up: bool) -> Vec<Cost> {
    let mut costs = Subgoaling::new(query, if adds_up { Combine::Sum } else { Combine::Max });
    costs.start(query.task);
    costs.run(query, &mut Budget::unlimited()).expect(UNLIMITED);
    query.goal.literals.iter().map(|literal| costs.exploration.costs[literal.index()]).collect()
}

/// FF's actions, each after those that it needs, with the literals that it was chosen for.
pub(crate) fn relaxed_plan(query: Query, counts_steps: bool) -> Vec<(OperatorId, Vec<Literal>)> {
    let (operators, budget) = (&query.task.operators, &mut Budget::unlimited());
    let mut ff =
        if counts_steps { Ff::counting_steps(query, budget).expect(UNLIMITED) } else { Ff::new(query) };
    ff.start(query.task);
    ff.run(query, budget).expect(UNLIMITED);
    let (chosen, additive) = ff.plan();
    let mut waiting: Vec<_> = chosen.collect();
    let mut lacking = vec![false; query.task.literal_count()];
    for &need in waiting.iter().flat_map(|&each| operators.preconditions(each)).chain(&query.goal.literals) {
        lacking[need.index()] = !query.state.satisfies(&[need]);
    }
    let mut plan = Vec::<(OperatorId, Vec<Literal>)>::new();
    while let Some(place) = waiting
        .iter()
        .position(|&each| operators.preconditions(each).iter().all(|need| !lacking[need.index()]))
    {
        let relaxed = waiting.remove(place);
        let mut gives = operators.effects(relaxed).to_vec();
        gives
            .retain(|each| lacking[each.index()] && additive.exploration.supporters[each.index()] == relaxed);
        gives.iter().for_each(|each| lacking[each.index()] = false);
        // An action's conditional effects are one step, and a rule is none.
        let owner = operators.owner(relaxed);
        match plan.iter_mut().find(|step| step.0 == owner) {
            Some(step) => step.1.extend(gives),
            None if owner.index() < operators.len() => plan.push((owner, gives)),
            None => {}
        }
    }
    plan
}
