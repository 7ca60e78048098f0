//! Each rung of the SF-HRP ladder shows its lesson: early, and again and again.

use planarium::{Event, Run, Scenario};
use planarium_sfhrp::Phase;

use crate::profile::warnings;
use crate::support::*;

const TEN_SECONDS: u32 = 300;

fn ladder() -> impl Iterator<Item = &'static str> {
    EXAMPLES.iter().copied().filter(|id| id.starts_with("dog-"))
}

fn whole(scenario: &Scenario) -> Vec<Event> {
    play(scenario, Run::new(scenario).unwrap().length()).0
}

fn bundled(id: &str) -> Vec<Event> {
    whole(&Scenario::example(id).unwrap())
}

/// The run as bundled, and with its switch flipped. Neither may have a warning.
fn both(id: &str, label: &str) -> [Vec<Event>; 2] {
    let mut scenario = Scenario::example(id).unwrap();
    [(); 2].map(|()| {
        assert_eq!(planarium::check(scenario.files()), [], "{id}");
        let events = whole(&scenario);
        scenario.flip(label).unwrap();
        events
    })
}

/// The ticks of the events with this kind, action or text.
fn times(events: &[Event], name: &str) -> Vec<u32> {
    let is_it = |event: &&Event| {
        event.kind == name || [&event.action, &event.text].iter().any(|it| it.as_deref() == Some(name))
    };
    events.iter().filter(is_it).map(|event| event.tick).collect()
}

#[track_caller]
fn early_and_often(ticks: &[u32]) {
    assert!(ticks.len() >= 3 && ticks[0] <= TEN_SECONDS, "{ticks:?}");
}

/// Every change of phase: its tick, its plan, and the phases before and after.
fn arrows(events: &[Event]) -> Vec<(u32, &str, Phase, Phase)> {
    let mut found: Vec<(u32, &str, Phase, Phase)> = Vec::new();
    for event in events.iter().filter(|event| event.kind == "PHASE") {
        let plan = event.id.as_deref().unwrap();
        let from = found.iter().rfind(|arrow| arrow.1 == plan).map_or(Phase::Finish, |arrow| arrow.3);
        let to = Phase::ALL.into_iter().find(|phase| event.text.as_deref() == Some(phase.name())).unwrap();
        found.push((event.tick, plan, from, to));
    }
    found
}

/// The phases that show-off left for an interruption, having checked that it came back to each.
fn interrupted_phases(events: &[Event], first: Phase, last: Phase) -> Vec<Phase> {
    let arrows: Vec<_> = arrows(events).into_iter().filter(|arrow| arrow.1 == "show-off").collect();
    let left = arrows.iter().filter(|arrow| arrow.3 == first).map(|arrow| arrow.2);
    let resumed: Vec<_> = arrows.iter().filter(|arrow| arrow.2 == last).map(|arrow| arrow.3).collect();
    assert_eq!(Vec::from_iter(left.take(resumed.len())), resumed);
    Phase::ALL.into_iter().filter(|phase| resumed.contains(phase)).collect()
}

#[test]
fn in_the_hierarchy_two_callers_reach_the_one_shared_plan() {
    let events = bundled("dog-hierarchy");
    for caller in ["rule-at-gate", "rule-at-tree"] {
        let starts =
            |event: &&Event| event.id.as_deref() == Some(caller) && event.text.as_deref() == Some("active");
        let ticks: Vec<_> = events.iter().filter(starts).map(|event| event.tick).collect();
        early_and_often(&ticks);
        assert!(ticks.iter().all(|tick| times(&events, "ACTION_DOG_BARK").contains(tick)), "{caller}");
    }
}

#[test]
fn only_the_sticky_dog_barks_at_a_squirrel_that_has_gone() {
    let [on, off] = both("dog-sticky", "Sticky");
    let (gone, sets_off) = (times(&on, "The squirrel gets away."), times(&on, "go to the tree"));
    early_and_often(&times(&on, "ACTION_DOG_BARK"));
    assert!(gone.len() == sets_off.len() && gone.iter().zip(&sets_off).all(|(gone, off)| gone < off));
    assert_eq!(times(&off, "go to the tree"), [0; 0]);
}

#[test]
fn without_releaser_safe_the_dog_makes_many_trips_and_finishes_no_meal() {
    let [on, off] = both("dog-releaser-safe", "Releaser-safe");
    early_and_often(&times(&on, "NEED_MET"));
    assert_eq!(times(&off, "NEED_MET"), [0; 0]);
    assert!(times(&off, "ACTION_DOG_EAT").len() > 5 * times(&on, "ACTION_DOG_EAT").len());
}

#[test]
fn the_profiler_faults_no_example_until_releaser_safe_is_switched_off() {
    let mut scenario = Scenario::example("dog-releaser-safe").unwrap();
    scenario.flip("Releaser-safe").unwrap();
    let found = warnings(&scenario);
    assert!(found.len() == 1 && found[0].starts_with("dithering at 16: rule-eat"), "{found:?}");
    let faults = ladder().flat_map(|id| warnings(&Scenario::example(id).unwrap()));
    assert_eq!(Vec::from_iter(faults), [""; 0]);
}

#[test]
fn without_interrupt_safe_the_dog_drops_its_bone_for_every_squirrel() {
    let [on, off] = both("dog-interrupt-safe", "Interrupt-safe");
    early_and_often(&times(&off, "THING_DROPPED"));
    assert_eq!(times(&off, "THING_DROPPED").len(), times(&off, "VISITOR_CAME").len());
    assert_eq!(times(&on, "THING_DROPPED"), [0; 0]);
    assert_eq!(times(&on, "ACTION_DOG_CHASE"), times(&on, "The dog buries the bone."));
}

#[test]
fn a_dog_denied_its_bone_takes_the_nearest_toy_and_only_reacquire_gets_a_lost_one_back() {
    let [on, off] = both("dog-alternatives", "Reacquire");
    let denied = times(&on, "The bone is put out of reach.");
    let [stick, frisbee] = ["gather the stick", "gather the frisbee"].map(|toy| times(&on, toy));
    // The dog starts nearer the stick, and is nearer the frisbee when the stick is tossed away.
    assert_eq!((stick[0], frisbee[0]), (denied[0] + 1, times(&on, "THING_TAKEN")[0]));
    let settles = |tick: &u32| stick.contains(&(tick + 1)) || frisbee.contains(&(tick + 1));
    early_and_often(&Vec::from_iter(denied.into_iter().filter(settles)));
    let put_away =
        ["stick", "frisbee"].map(|toy| times(&on, &format!("The dog puts the {toy} in the basket.")));
    for ticks in [put_away.concat(), times(&on, "The dog buries the bone."), times(&on, "ACTION_DOG_SHAKE")] {
        assert!(ticks.len() >= 3, "{ticks:?}");
    }
    let goes_back = |events: &[Event]| -> Vec<u32> {
        let back = |arrow: &(_, _, _, _)| (arrow.2, arrow.3) == (Phase::Execution, Phase::Initialization);
        arrows(events).into_iter().filter(back).map(|arrow| arrow.0).collect()
    };
    let taken = times(&on, "THING_TAKEN");
    early_and_often(&taken);
    assert!(taken.iter().all(|tick| goes_back(&on).contains(tick)));
    assert_eq!((goes_back(&off), times(&on, "The dog has nothing to chew.")), (vec![], vec![]));
    early_and_often(&times(&off, "The dog has nothing to chew."));
}

#[test]
fn suspensions_nest_and_a_plan_resumes_in_whichever_phase_it_left() {
    let events = bundled("dog-switching");
    let (mut switched, mut nested) = (0, Vec::new());
    for (tick, _, from, to) in arrows(&events) {
        switched += i32::from(to == Phase::Switched) - i32::from(from == Phase::Switched);
        nested.extend((to == Phase::Switched && switched == 2).then_some(tick));
    }
    early_and_often(&nested);
    assert_eq!(interrupted_phases(&events, Phase::SwitchOut, Phase::SwitchIn), Phase::ALL[..4]);
}

#[test]
fn an_emergency_breaks_in_on_each_phase_and_without_it_every_wasp_stings() {
    let [on, off] = both("dog-emergency", "Emergency");
    assert_eq!(interrupted_phases(&on, Phase::Emergency, Phase::Emergency), Phase::ALL[..4]);
    early_and_often(&times(&on, "ACTION_DOG_SWAT"));
    assert_eq!(times(&on, "DOG_STUNG"), [0; 0]);
    assert_eq!(times(&off, "DOG_STUNG").len(), times(&on, "ACTION_DOG_SWAT").len());
}

#[test]
fn the_lazy_dog_misses_balls_that_the_keen_one_catches() {
    let [lazy, keen] = both("dog-lazy", "Lazy");
    early_and_often(&times(&lazy, "The dog misses the ball."));
    assert_eq!(times(&keen, "The dog misses the ball."), [0; 0]);
    assert!(
        times(&keen, "The dog catches the ball.").len() > 2 * times(&lazy, "The dog catches the ball.").len()
    );
}

#[test]
fn the_two_ways_look_the_same_at_every_tick() {
    let [phases, rules] = both("dog-two-ways", "Phases");
    assert!(!times(&phases, "GATHER").is_empty() && times(&rules, "GATHER").is_empty());
    early_and_often(&times(&phases, "THING_PUT_AWAY"));
    assert!(times(&phases, "THING_TAKEN").len() >= 3);
    let mut scenario = Scenario::example("dog-two-ways").unwrap();
    let mut first = at(&scenario, 0);
    scenario.flip("Phases").unwrap();
    let mut second = at(&scenario, 0);
    for tick in 0..=Run::new(&scenario).unwrap().length() {
        assert!(first.seek(tick, u64::MAX) && second.seek(tick, u64::MAX));
        assert_eq!(first.moment(0).frame, second.moment(0).frame, "tick {tick}");
    }
}

#[test]
fn between_them_the_examples_follow_every_arrow_of_the_phase_diagram() {
    let runs: Vec<_> = ladder().map(bundled).collect();
    let followed: Vec<_> = runs.iter().flat_map(|events| arrows(events)).map(|it| (it.2, it.3)).collect();
    let all = Phase::ALL.into_iter().flat_map(|from| from.successors().iter().map(move |&to| (from, to)));
    assert_eq!(all.clone().count(), 35);
    assert_eq!(Vec::from_iter(all.filter(|arrow| !followed.contains(arrow))), []);
}

#[test]
fn the_yards_laws_expose_a_need_that_can_never_be_so_high() {
    let above = |level| edited("dog-releaser-safe", &[("agent", "<param>50", level)]);
    assert_eq!(planarium::check(above("<param>99").files()), []);
    assert!(only_diagnostic(&above("<param>100")).contains("never"));
}

#[test]
fn the_words_that_no_example_uses_mean_what_they_say() {
    let action = |name: &str, param: &str| {
        format!("<action><type>ACTION_DOG_{name}</type><param>{param}</param></action>")
    };
    let errand =
        [action("WAIT", "-5"), action("WAIT", "9"), action("GET", "stick"), action("GO_TO", "kennel")];
    let run = |fact: &str| {
        let agent = format!(
            r#"<agent><sfhrplan><cond/><hrplan entry="p"><plan id="p">
            <rule><prio>1</prio><cond id="it"><elem>{fact}</elem></cond><exec type="success"/></rule>
            <rule><prio>0</prio><cond/><exec type="action">{}</exec></rule>
            </plan></hrplan></sfhrplan></agent>"#,
            errand.concat()
        );
        let mut scenario = Scenario::example("dog-day").unwrap();
        scenario.replace("agent", &agent).unwrap();
        let events = play(&scenario, 200).0;
        (times(&events, "RULESUCC_SEL").first().copied(), events)
    };
    let (full, events) = run("<type>COND_MOUTH_FULL</type>");
    assert_eq!(
        (full, times(&events, "ACTION_DOG_GET")),
        (Some(times(&events, "THING_GATHERED")[0]), vec![10])
    );
    assert!(run("<type>COND_DOG_IN_KENNEL</type>").0 > full);
    assert_eq!(run("<type>COND_IN_REACH</type><param>bone</param>").0, Some(0));
    assert_eq!(run("<type>COND_IN_REACH</type><param>ball</param>").0, None);
}
