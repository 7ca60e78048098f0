use planarium::internal::{Act, Input, Lineup, Standings};
use planarium::{Run, Scenario};
use serde_json::json;

use crate::mind_switch::{dogs, with_mind};
use crate::support::*;

const MINDS: [&str; 3] = ["Keen", "Very lazy", "Twin"];

fn three_dogs() -> Scenario {
    dogs("[[minds]]\nname = 'Twin'\nagents = []\nsources = ['twin.xml']\n")
}

fn cast(lineup: &mut Lineup, scenario: &Scenario, minds: &[&str]) {
    lineup.cast(scenario, 0, &minds.iter().map(|&mind| mind.into()).collect::<Vec<_>>()).unwrap();
}

fn digests(lineup: &mut Lineup, tick: u32) -> Vec<String> {
    while lineup.seek(tick, 5000).is_some() {}
    lineup.glimpses().into_iter().map(|glimpse| glimpse.sight.unwrap().digest).collect()
}

fn standings(lineup: &mut Lineup) -> Standings {
    while !lineup.look_ahead(5000) {}
    lineup.standings().unwrap()
}

#[test]
fn each_column_is_the_run_of_its_mind_wherever_it_is_sought_and_whatever_is_done() {
    let (mut scenario, mut lineup, mut seen) = (three_dogs(), Lineup::default(), Vec::new());
    let throw = |tick| Input { tick, act: Act::World(json!("throw")) };
    for inputs in [vec![], vec![throw(3)], vec![throw(3), throw(200)], vec![throw(1)], vec![]] {
        scenario.inputs = inputs;
        cast(&mut lineup, &scenario, &MINDS);
        for tick in [300, 40, 0, 250] {
            assert_eq!(
                digests(&mut lineup, tick),
                MINDS.map(|mind| play(&with_mind(&scenario, mind), tick).1)
            );
        }
        seen.push(digests(&mut lineup, 250));
        let mut fresh = Lineup::default();
        cast(&mut fresh, &scenario, &MINDS);
        assert_eq!(json!(standings(&mut lineup)), json!(standings(&mut fresh)));
    }
    assert_ne!(seen[0], seen[1], "the throw must make a difference");
}

#[test]
fn the_standings_say_where_minds_part_and_how_they_score() {
    let (scenario, mut lineup) = (three_dogs(), Lineup::default());
    cast(&mut lineup, &scenario, &["keen", "verylazy", "Twin"]);
    let Standings { timeline, curves, partings, scores_part } = standings(&mut lineup);
    assert_eq!(timeline.lanes.iter().map(|lane| &*lane.name).collect::<Vec<_>>(), MINDS);

    let start = |mind| Run::new(&with_mind(&scenario, mind)).unwrap();
    let (mut keen, mut lazy) = (start("Keen"), start("Very lazy"));
    // A digest holds the actions that have started.
    while keen.digest() == lazy.digest() {
        assert!(keen.advance() && lazy.advance());
    }
    let [all, twins] = &partings[..] else { panic!("{partings:?}") };
    assert_eq!((all.tick, timeline.marks[0].tick), (Some(keen.tick()), keen.tick()));
    assert!(all.actions[0].1 != all.actions[1].1 && all.actions[0].1 == all.actions[2].1);
    assert_eq!((twins.tick, &*twins.actions[0].0, &*twins.actions[1].0), (None, "Keen", "Twin"));

    while keen.scores() == lazy.scores() {
        assert!(keen.advance() && lazy.advance());
    }
    assert_eq!(scores_part, Some(keen.tick()));
    for (curve, mut run) in curves.iter().zip([keen, lazy]) {
        run.skip_to(timeline.known);
        assert_eq!(curve.points.last().unwrap().1, f64::from(run.scores()[0].1));
    }
    assert!(curves[0].points.len() > 1, "the keen dog must score");
}

#[test]
fn a_broken_or_unknown_mind_leaves_the_others_playing() {
    let (mut scenario, mut lineup) = (three_dogs(), Lineup::default());
    scenario.replace("twin.xml", "<agent>").unwrap();
    cast(&mut lineup, &scenario, &["Twin", "Kean", "Very lazy"]);
    assert_eq!(lineup.seek(20, u64::MAX), None);
    let [twin, unknown, lazy] = &lineup.glimpses()[..] else { panic!() };
    assert_eq!(twin.obstacle.as_ref().unwrap().location.as_ref().unwrap().file, "twin.xml");
    assert_eq!(unknown.obstacle.as_ref().unwrap().hint, "did you mean `Keen`?");
    assert_eq!(lazy.sight.as_ref().unwrap().digest, play(&with_mind(&scenario, "Very lazy"), 20).1);
    let Standings { curves, partings, .. } = standings(&mut lineup);
    assert!(curves.len() == 1 && curves[0].column == 2 && partings.is_empty());
}
