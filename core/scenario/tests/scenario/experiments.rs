//! Choosing a search, two searches side by side, and the runs of an experiment.

use planarium::internal::{Look, Picture, Playback, SearchChoice, Trial, TrialStatus};
use planarium::{Scenario, SolveOptions, Source, solve};

use crate::support::{at, edited};

const MEMORY: u64 = 64 << 20;

fn choice(search: &str, heuristic: Option<&str>) -> SearchChoice {
    SearchChoice { search: search.into(), heuristic: heuristic.map(Into::into), weight: None }
}

/// All that the page offers for an example.
fn offered(scenario: &Scenario, is_strips: bool) -> Vec<SearchChoice> {
    let each = scenario.searches("", is_strips).unwrap().searches.into_iter().flat_map(|offer| {
        let heuristics = offer.heuristics.iter().map(|&name| Some(name));
        let all = heuristics.chain(offer.heuristic.is_none().then_some(None));
        all.map(|heuristic| choice(offer.name, heuristic)).collect::<Vec<_>>()
    });
    each.collect()
}

fn trial(scenario: &Scenario, search: &SearchChoice) -> Trial {
    scenario.trial(&scenario.problems().chosen.unwrap(), search.clone(), MEMORY, &mut || true).unwrap()
}

/// The Sussman anomaly, with a goal that is not STRIPS.
fn beyond_strips() -> Scenario {
    edited("blocks", &[("sussman.pddl", "(on A B)", "(or (on A B) (on A C))")])
}

#[test]
fn every_run_has_the_figures_of_solve() {
    for example in ["blocks", "couriers"] {
        let scenario = Scenario::example(example).unwrap();
        let searches = offered(&scenario, true);
        assert_eq!(searches.len(), if example == "blocks" { 56 } else { 4 });
        for search in searches {
            let mut options = SolveOptions::default();
            (options.search, options.heuristic) = (Some(search.search.clone()), search.heuristic.clone());
            let solution = solve(&scenario.files[1], &scenario.files[2], &options, || true);
            let (theirs, ours) = (solution.statistics.unwrap(), trial(&scenario, &search));
            assert_eq!(
                [ours.expanded, ours.generated, ours.length, ours.cost],
                [
                    Some(theirs.expanded as f64),
                    Some(theirs.generated as f64),
                    theirs.length.map(|length| length as f64),
                    theirs.cost
                ],
                "{search:?}"
            );
            assert!(theirs.bytes.is_none_or(|bytes| ours.bytes == Some(bytes as f64)), "{search:?}");
            assert!(ours.work > ours.generated, "{search:?}");
        }
    }
}

#[test]
fn the_ways_to_have_no_plan_are_told_apart() {
    let blocks = Scenario::example("blocks").unwrap();
    let circle = edited("blocks", &[("sussman.pddl", "(on A B)", "(on A B) (on C A)")]);
    let broken = edited("blocks", &[("sussman.pddl", "(on A B)", "(no A B)")]);
    let bfs = choice("bfs", None);
    for (found, status, words) in [
        (trial(&circle, &bfs), TrialStatus::Unsolvable, "conflict"),
        (trial(&circle, &choice("ehc", Some("ff"))), TrialStatus::GaveUp, "hill-climbing"),
        (
            blocks.trial("sussman.pddl", bfs.clone(), 100, &mut || true).unwrap(),
            TrialStatus::GaveUp,
            "memory",
        ),
        (trial(&blocks, &choice("backward", Some("ff"))), TrialStatus::NotApplicable, "cannot use"),
        (trial(&beyond_strips(), &choice("graphplan", None)), TrialStatus::NotApplicable, "does not support"),
        (trial(&broken, &bfs), TrialStatus::Error, "`no`"),
    ] {
        assert_eq!((found.status, found.length, found.cost), (status, None, None), "{found:?}");
        assert!(found.note.as_ref().unwrap().contains(words), "{found:?}");
        assert_eq!(found.expanded.is_some(), matches!(status, TrialStatus::Unsolvable | TrialStatus::GaveUp));
    }
}

#[test]
fn a_run_names_a_tick_by_which_the_agent_has_its_plan() {
    let slow = edited("blocks", &[("scenario.toml", "search =", "work-per-tick = 100\nsearch =")]);
    let tick = trial(&slow, &choice("astar", Some("hmax"))).tick;
    let is_searching = |tick| at(&slow, tick).moment(0).inspection.sentence.contains("is searching");
    assert!(is_searching(tick - 3) && !is_searching(tick));
}

#[test]
fn whatever_is_offered_can_be_chosen_and_played() {
    for (scenario, is_strips) in [(Scenario::example("blocks").unwrap(), true), (beyond_strips(), false)] {
        for search in offered(&scenario, is_strips) {
            let mut scenario = scenario.clone();
            scenario.choose_search("", &search, None).unwrap();
            assert_eq!(scenario.searches("", is_strips).unwrap().chosen, search);
            let sentence = at(&scenario, 0).moment(0).inspection.sentence;
            assert!(sentence.contains("executes") || search.search == "ehc", "{search:?}: {sentence}");
        }
    }
}

#[test]
fn a_choice_changes_only_the_keys_of_the_agents_own_mind() {
    let mut spies = crate::support::spies(&[]);
    let before = spies.files[0].text.clone();
    let heavy = SearchChoice { weight: Some(1.5), ..choice("wastar", Some("hadd")) };
    spies.choose_search("white", &choice("bfs", None), Some(&heavy)).unwrap();
    let mind = "search = \"bfs\"       # or \"astar\", \"bfs\"\nwork-per-tick = 500000\nversus = \"wastar\"\n\
                versus-heuristic = \"hadd\"\nversus-weight = 1.5\n\n[[minds]]\nagents = [\"black\"]";
    assert!(spies.files[0].text.contains(mind), "{}", spies.files[0].text);
    assert_eq!(spies.searches("white", true).unwrap().versus, Some(heavy));
    spies.choose_search("white", &choice("gbfs", None), None).unwrap();
    assert_eq!(spies.files[0].text, before.replace("heuristic = \"ff\"\n", ""));
}

#[test]
fn a_choice_is_written_into_any_way_of_writing_a_mind() {
    let sources = r#"sources = ["blocks.pddl", "sussman.pddl"]"#;
    for mind in [
        format!("minds = [{{ heuristic = 'ff', {sources}, weight = 3, search = 'wastar' }}]"),
        format!("[[minds]]\r\n  weight = 3 # heavy\r\n  search = 'wastar'\r\n  {sources}"),
        "[[minds]]\nsources = [\n  'blocks.pddl', # first\n  'sussman.pddl',\n] # both".into(),
    ] {
        let mut scenario = Scenario::example("blocks").unwrap();
        scenario.files[0] = Source::new("scenario.toml", format!("format = 1\nworld = 'problem'\n{mind}"));
        let (search, versus) = (choice("ids", None), choice("astar", Some("hadd")));
        scenario.choose_search("", &search, Some(&versus)).unwrap();
        let menu = scenario.searches("", true).unwrap();
        assert_eq!((menu.chosen, menu.versus), (search, Some(versus)), "{}", scenario.files[0].text);
        assert!(Playback::new(&scenario).is_ok_and(|it| it.outline().diagnostics.is_empty()));
    }
}

#[test]
fn a_mistake_in_the_second_search_is_reported_at_its_place() {
    let typo = edited("blocks", &[("scenario.toml", "search =", "versus = \"bsf\"\nsearch =")]);
    let errors = Playback::new(&typo).err().unwrap();
    assert!(errors[0].hint.contains("`bfs`") && errors[0].location.is_some(), "{errors:?}");
    let idle = edited("couriers", &[("scenario.toml", "sources =", "versus = \"bfs\"\nsources =")]);
    assert!(at(&idle, 0).outline().diagnostics[0].message.contains("only a classical planner"));
}

/// For each search at a step: its expanded, generated and open nodes, its cost and its sentence.
type Counters = [(u32, u32, Option<u32>, Option<String>, String); 2];

fn counters(playback: &mut Playback, step: u32) -> Counters {
    let recording = playback.thinking(0, 0);
    while !recording.record(20_000) {}
    let Picture::Pair(pair) = recording.step(&Look { step, ..Look::default() }).picture else {
        panic!("no pair")
    };
    pair.lanes.map(|lane| (lane.expanded, lane.generated, lane.open, lane.cost, lane.sentence))
}

#[test]
fn side_by_side_each_search_ends_on_the_figures_of_solve_however_short_the_tick() {
    let scenario = edited("blocks", &[("scenario.toml", "search =", "work-per-tick = 1500\nsearch =")]);
    let bfs = choice("bfs", None);
    for offer in scenario.searches("", true).unwrap().searches {
        let (mut scenario, other) = (scenario.clone(), choice(offer.name, offer.heuristic));
        scenario.choose_search("", &bfs, Some(&other)).unwrap();
        let ends = counters(&mut at(&scenario, 0), u32::MAX);
        for ((expanded, generated, _, cost, _), search) in ends.into_iter().zip([&bfs, &other]) {
            let trial = trial(&scenario, search);
            assert_eq!(
                [Some(expanded.into()), Some(generated.into()), cost.map(|cost| cost.parse().unwrap())],
                [trial.expanded, trial.generated, trial.cost],
                "{search:?}"
            );
        }
    }
}

#[test]
fn side_by_side_the_searches_keep_pace_and_the_first_to_end_waits() {
    let scenario = edited("blocks", &[("scenario.toml", "search =", "versus = \"bfs\"\nsearch =")]);
    let playback = &mut at(&scenario, 0);
    let [astar, bfs] = counters(playback, u32::MAX);
    assert!(astar.0 + 1 < bfs.0);
    for step in (0..=astar.0).rev() {
        assert_eq!(counters(playback, step).map(|lane| (lane.0, lane.3)), [(step, None), (step, None)]);
    }
    assert_eq!(counters(playback, 1).map(|lane| (lane.1, lane.2)), [(3, Some(2)); 2]);
    let [first, second] = counters(playback, astar.0 + 1);
    assert_eq!((first, second.3), (astar, None));
}

#[test]
fn a_second_search_that_cannot_take_the_task_says_so_beside_the_first() {
    let mut scenario = beyond_strips();
    scenario.choose_search("", &choice("bfs", None), Some(&choice("graphplan", None))).unwrap();
    let [bfs, graphplan] = counters(&mut at(&scenario, 0), u32::MAX);
    assert!(bfs.3.is_some() && graphplan.3.is_none() && graphplan.4.contains("only STRIPS"), "{graphplan:?}");
}

#[test]
fn a_long_search_is_played_only_a_little_ahead_of_the_user() {
    let objects: String = (0..40).map(|each| format!(" s{each}")).collect();
    let mut scenario =
        edited("blocks", &[("scenario.toml", "\"astar\"", "\"gbfs\"\nwork-per-tick = 8000000")]);
    let problem = format!(
        "(define (problem p) (:domain blocks) (:objects {objects} - block) (:init (hand-empty) {})
           (:goal (and (on s0 s1) (on s1 s0))))",
        objects.split_whitespace().map(|name| format!("(table {name}) (clear {name})")).collect::<String>()
    );
    scenario.replace("sussman.pddl", &problem).unwrap();
    let mut playback = at(&scenario, 0);
    for tick in [0, 1] {
        playback.seek(tick, u64::MAX);
        while !playback.look_ahead(20_000) {}
        assert_eq!(playback.timeline(0).known, tick + 4);
    }
}
