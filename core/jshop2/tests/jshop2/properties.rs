use planarium_base::{Diagnostics, Random, SourceId};
use planarium_jshop2::*;

use crate::events::Log;
use crate::fixture::*;
use crate::naive::all_plans;
use crate::random_domain::random_problem;

fn answer(problem: &Problem, optimal: bool) -> Option<(Vec<String>, i32)> {
    match finish(&mut search(problem, optimal), &mut ()) {
        Ok(Outcome::Solved(plan)) => Some((plan.steps(), plan.cost() as i32)),
        Ok(Outcome::Unsolvable) => None,
        other => panic!("{}", describe(other)),
    }
}

#[test]
fn the_first_plan_and_the_cheapest_are_those_of_exhaustive_decomposition() {
    let (mut unsolvable, mut improved, mut negative) = (0, 0, 0);
    for seed in 0..1000 {
        let texts = random_problem(seed);
        let Some(plans) = all_plans(&texts) else { continue };
        let (problem, cheapest) =
            (problem(&texts[0], &texts[1], &texts[2]), plans.iter().min_by_key(|plan| plan.1));
        assert_eq!(answer(&problem, false).as_ref(), plans.first(), "seed {seed}: {texts:#?}");
        assert_eq!(answer(&problem, true).as_ref(), cheapest, "seed {seed}: {texts:#?}");
        if let Some((steps, cost)) = cheapest {
            let replayed = problem.state.replay(&steps.concat(), SourceId(2), &mut Diagnostics::default());
            assert!(replayed.unwrap().unwrap() <= f64::from(*cost), "seed {seed}");
        }
        unsolvable += u32::from(plans.is_empty());
        improved += u32::from(cheapest != plans.first());
        negative += u32::from(cheapest.is_some_and(|plan| plan.1 < 0));
    }
    assert!(unsolvable > 50 && improved > 50 && negative > 10, "{unsolvable} {improved} {negative}");
}

#[test]
fn slicing_cloning_and_watching_change_nothing() {
    let mut finished = 0;
    for seed in 0..200 {
        let [rules, facts, tasks] = random_problem(seed);
        let start = search(&problem(&rules, &facts, &tasks), true);
        let (mut blind, mut whole, mut sliced) = (start.clone(), start.clone(), start);
        let Progress::Done(expected) = blind.step(3000, &mut ()) else { continue };
        let (mut whole_log, mut sliced_log, mut random) =
            (Log::default(), Log::default(), Random::new(seed, 1));
        finish(&mut whole, &mut whole_log).unwrap();
        let result = loop {
            if let Progress::Done(result) = sliced.step(random.below(9).into(), &mut sliced_log) {
                break result;
            }
            sliced = sliced.clone();
        };
        assert_eq!(
            (describe(result), sliced.spent(), sliced_log.0),
            (describe(expected), blind.spent(), whole_log.0)
        );
        finished += 1;
    }
    assert!(finished > 100, "{finished}");
}
