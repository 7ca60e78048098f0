use super::*;
use crate::Scenario;
use crate::internal::Playback;

fn thinking(playback: &mut Playback, tick: u32, agent: u32) -> &Recording {
    assert!(playback.seek(tick, u64::MAX));
    let recording = playback.thinking(tick, agent);
    while !recording.record(20_000) {}
    recording
}

#[test]
fn a_loop_is_drawn_as_rounds_and_its_finished_parts_fold() {
    let playback = &mut Playback::new(&Scenario::example("spy-vs-spy").unwrap()).unwrap();
    let recording = thinking(playback, 0, 1);
    let Tree { rows, actions, .. } = tree(recording, &at(u32::MAX));
    let rounds = rows.iter().filter(|row| row.text == "(get-away)").map(|row| (row.depth, row.is_round));
    assert_eq!(rounds.collect::<Vec<_>>(), [(0, false), (0, true), (0, true), (0, true)]);
    assert!(rows.iter().filter(|row| row.text == "(collect)").all(|row| row.is_open == Some(false)));
    let open = tree(recording, &unfolded(u32::MAX)).rows;
    assert_eq!(open.iter().filter(|row| row.kind == "action").count() as u32, actions);
}

#[test]
fn a_plan_that_pauses_leaves_tasks_pending_and_a_later_search_starts_from_them() {
    let playback = &mut Playback::new(&Scenario::example("guard-pause").unwrap()).unwrap();
    let mut tick_of = |words: &str| {
        let says =
            |tick: &u32| sentences(thinking(playback, *tick, 0)).iter().any(|each| each.contains(words));
        (0..1000).find(says).unwrap()
    };
    let [paused_at, resumed_at] = ["The plan pauses after", "come to its pause"].map(&mut tick_of);
    let first = thinking(playback, paused_at, 0);
    let paused = tree(first, &at(step_of(first, "The plan pauses after")));
    let pending = |tree: Tree| {
        tree.rows.into_iter().filter(|row| row.standing == "pending").map(|row| row.text).collect::<Vec<_>>()
    };
    let left = pending(paused);
    let later = thinking(playback, resumed_at, 0);
    assert_eq!(pending(tree(later, &Look { jump: Some(Jump::Search), ..at(0) })), left);
}

#[test]
fn the_inspector_knows_the_tick_of_a_failure_and_an_act_forgets_the_recording() {
    let mut scenario = Scenario::example("spy-vs-spy").unwrap();
    // Enough to try every order within the first tick.
    scenario.files[0].text = scenario.files[0].text.replace("= 500000", "= 10000000");
    let text = scenario.files[scenario.position_of("htn-tuned.hddl").unwrap()].text.clone();
    assert_eq!(Playback::new(&scenario).unwrap().moment(1).inspection.failed_at, None);
    scenario.replace("htn-tuned.hddl", &text.replace("(and (exit ?out)", "(and (escaped)")).unwrap();
    let playback = &mut Playback::new(&scenario).unwrap();
    assert_eq!(playback.moment(1).inspection.failed_at, Some(0));
    let sentence = thinking(playback, 0, 1).failure().unwrap().sentence;
    assert!(
        sentence.contains("(collect) has no method that applies. For fetch, it needs (needs ?t)."),
        "{sentence}"
    );
    playback.act(crate::internal::Act::CancelSearch(0));
    assert!(playback.thinking(0, 1).failure().is_none());
}
