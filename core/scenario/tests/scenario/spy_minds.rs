//! The minds of the example `spy-vs-spy`, and the words that they use.

use planarium::{Event, Run, Scenario, Source};

use crate::support::*;

const PDDL: &str = "sources = ['pddl-domain.pddl', 'pddl-goals.pddl']\nsearch = 'lama'";
const GREEDY: &str = "sources = ['pddl-domain.pddl', 'pddl-goals.pddl']\nsearch = 'gbfs'";
const CLIMBER: &str = "sources = ['pddl-domain.pddl', 'pddl-goals.pddl']\nsearch = 'ehc'";
const TUNED: &str = "sources = ['htn-tuned.hddl', 'htn-goals.hddl']";
const PLAIN: &str = "sources = ['htn-plain.hddl', 'htn-goals.hddl']";
const RULES: &str = "sources = ['sf-hrp.xml']";
const RANDOM: &str = "sources = ['random.hddl']";

/// White's mind, and then black's if it has one.
fn game(minds: &[&str], settings: &str, seed: u32) -> Scenario {
    let mut manifest = format!("format = 1\nworld = 'spy'\nseed = {seed}\nsettings = {{ {settings} }}\n");
    for (mind, agent) in minds.iter().zip(["white", "black"]) {
        manifest += &format!("[[minds]]\nagents = ['{agent}']\nwork-per-tick = 10_000_000\n{mind}\n");
    }
    let example = Scenario::example("spy-vs-spy").unwrap();
    let read = |name: &str| example.files().iter().find(|file| file.name == name).cloned();
    Scenario::from_manifest(Source::new("scenario.toml", manifest), read)
}

/// The events of the first round, and by how much white leads after it.
fn round(scenario: &Scenario) -> (Vec<Event>, i32) {
    let mut run = Run::new(scenario).unwrap();
    assert_eq!(run.warnings(), []);
    let mut events = run.events().to_vec();
    while !run.events().iter().any(|event| ["ESCAPED", "TIMED_OUT"].contains(&&*event.kind)) {
        run.advance();
        events.extend_from_slice(run.events());
    }
    let score = |name| run.scores().into_iter().find(|(each, _)| each == name).unwrap().1;
    (events, score("white") - score("black"))
}

fn escape_of_white(events: &[Event]) -> Option<u32> {
    of_kind(events, "white", "ESCAPED").first().map(|event| event.tick)
}

#[test]
fn each_mind_escapes_before_the_random_one_and_outscores_it() {
    for (mind, largest) in [(PDDL, 70), (TUNED, 70), (RULES, 70), (PLAIN, 30)] {
        for (seed, rooms) in [(1, 15), (2, 15), (3, largest)] {
            let (events, lead) = round(&game(&[mind, RANDOM], &format!("rooms = {rooms}"), seed));
            assert!(escape_of_white(&events).is_some() && lead > 0, "{mind} in {rooms} rooms");
        }
    }
}

#[test]
fn the_random_spy_takes_a_legal_action_at_every_step() {
    let (events, _) = round(&game(&[RANDOM], "rooms = 4, item-kinds = 5, trap-chance = 0, steps = 60", 1));
    let actions = of_kind(&events, "white", "ACTION_SEL");
    assert!(actions.iter().map(|event| event.tick).eq(0..events.last().unwrap().tick));
    for kind in ["move", "pick-up", "set-trap"] {
        assert!(actions.iter().any(|event| event.action.as_deref() == Some(kind)), "{kind}");
    }
    // A miss and a death are told with their cause. An illegal action has none.
    let broken = of_kind(&events, "white", "PLAN_BROKEN");
    assert!(broken.iter().all(|event| event.text.as_ref().unwrap().contains("failed, as")), "{broken:?}");
}

#[test]
fn when_the_rival_has_the_only_copy_each_mind_kills_for_it() {
    // With this seed black is first to the key, and then it waits.
    let hoarder = "(define (goals spy) (:domain spy) (:goal hoard :achieve (has key)))";
    for mind in [PDDL, CLIMBER, TUNED, PLAIN, RULES] {
        let settings = "item-kinds = 1, copies = 1, trap-chance = 0, hit-chance = 1";
        let mut scenario = game(&[mind, "sources = ['pddl-domain.pddl', 'hoarder']"], settings, 5);
        scenario.files.push(Source::new("hoarder", hoarder));
        let (events, _) = round(&scenario);
        assert!(!of_kind(&events, "black", "KILLED").is_empty(), "{mind}");
        assert!(escape_of_white(&events).is_some(), "{mind}");
    }
}

#[test]
fn pointing_at_the_nearest_is_no_faster_than_planning_a_shortest_path() {
    let shortest = "sources = ['pddl-domain.pddl', 'pddl-goals.pddl']\nsearch = 'bfs'";
    for seed in 1..4 {
        let settings = "rooms = 20, item-kinds = 1, copies = 1, trap-chance = 0, weapons = 0, traps = 0";
        let ticks =
            [shortest, RULES, TUNED].map(|mind| escape_of_white(&round(&game(&[mind], settings, seed)).0));
        assert_eq!(ticks, [Some(ticks[0].unwrap()); 3]);
    }
}

#[test]
fn an_action_with_nothing_to_point_at_fails() {
    let mut scenario = game(&["sources = ['lost']"], "weapons = 0", 1);
    let lost =
        "(define (domain d) (:requirements :hierarchy :typing) (:types thing) (:constants mallet - thing)
                  (:task arm) (:method seek :task (arm) :ordered-subtasks (towards mallet))
                  (:action towards :parameters (?t - thing)))
                (define (goals g) (:domain d) (:goal arm :perform (arm)))";
    scenario.files.push(Source::new("lost", lost));
    let (events, _) = play(&scenario, 1);
    assert_eq!(of_kind(&events, "white", "PLAN_BROKEN")[0].text.as_deref(), Some("(towards mallet) failed"));
}

#[test]
fn greedy_search_does_not_drown_in_a_large_house() {
    for seed in 0..3 {
        let (events, _) = play(&game(&[GREEDY], "rooms = 70", seed), 0);
        assert_eq!(of_kind(&events, "white", "PLAN_FOUND").len(), 1, "{seed}");
    }
}
