use std::collections::BTreeSet;

use planarium::internal::{Act, Input, Playback};
use planarium::{Event, Run, Scenario};
use serde_json::{Value, json};

use crate::support::{at, edited, line, only_diagnostic, play, thoughts};

type Edit<'a> = (&'a str, &'a str, &'a str);

const MANUAL: Edit = ("scenario", "strays = 0.2", "automatic = false");
const FAITHFUL: Edit = ("scenario", "strays = 0.2", "strays = 0");
const SLOW: Edit = ("scenario", "search =", "work-per-tick = 3000\nsearch =");

/// A user at the buttons.
struct Game(Scenario, Playback);

impl Game {
    fn new(edits: &[Edit]) -> Self {
        let scenario = edited("quest", &[&[MANUAL], edits].concat());
        Self(scenario.clone(), at(&scenario, 0))
    }

    fn moment(&self) -> Value {
        serde_json::to_value(self.1.moment(0)).unwrap()
    }

    fn choices(&self) -> Vec<String> {
        list(&self.moment()["frame"]["choices"], |choice| text(&choice["label"]))
    }

    fn press(&mut self, label: &str) {
        let at = self.choices().iter().position(|it| it == label);
        let at = at.unwrap_or_else(|| panic!("{label} is not among {:?}", self.choices()));
        self.1.act(Act::World(self.moment()["frame"]["choices"][at]["input"].clone()));
    }

    /// Each with time for another character to answer.
    fn choose(&mut self, labels: &[&str]) -> &mut Self {
        for label in labels {
            self.press(label);
            self.1.seek(self.1.tick() + 12, u64::MAX);
        }
        self
    }

    /// Of one kind of row.
    fn tree(&self, kind: &str) -> Vec<String> {
        let mut rows = self.moment()["inspection"]["detail"]["tree"].as_array().unwrap().clone();
        rows.retain(|row| row["kind"] == kind);
        rows.iter()
            .map(|row| format!("{} {} {}", row["depth"], text(&row["standing"]), text(&row["text"])))
            .collect()
    }

    fn events(&self) -> Vec<Event> {
        let mut scenario = self.0.clone();
        scenario.inputs = self.1.inputs().into();
        let (events, digest) = play(&scenario, self.1.tick());
        assert_eq!(digest, self.1.digest());
        events
    }

    /// The quests that the events of a kind are about.
    fn ids(&self, kind: &str) -> Vec<String> {
        self.events().into_iter().filter(|it| it.kind == kind).filter_map(|it| it.id).collect()
    }
}

fn text(value: &Value) -> String {
    value.as_str().unwrap().into()
}

fn list(value: &Value, each: impl Fn(&Value) -> String) -> Vec<String> {
    value.as_array().unwrap().iter().map(each).collect()
}

fn to_the_end(scenario: &Scenario, seed: u32) -> Vec<Event> {
    let mut run = Run::with_seed(scenario, Some(seed)).unwrap();
    let mut events = run.events().to_vec();
    while run.tick() < run.length() {
        run.advance();
        events.extend_from_slice(run.events());
    }
    events
}

fn texts(events: &[Event], kind: &str) -> Vec<String> {
    events.iter().filter(|it| it.kind == kind).filter_map(|it| it.text.clone()).collect()
}

#[test]
fn a_faithful_player_reaches_the_best_ending_and_others_do_their_parts() {
    let events = to_the_end(&edited("quest", &[FAITHFUL]), 1);
    assert!(texts(&events, "ENDING")[0].starts_with("The beacon blazes, and every boat is home"));
    assert!(texts(&events, "ACTION_SEL").contains(&"(grind smith forge)".into()));
    assert!(events.iter().all(|it| !["STRAYED", "REPLANNED", "FELL_BACK"].contains(&&*it.kind)));
}

#[test]
fn a_quest_is_planned_only_when_it_starts_and_from_the_state_then() {
    let mut game = Game::new(&[]);
    assert_eq!(game.ids("PLAN_FOUND"), ["boats", "fuel"]);
    game.choose(&["Go to the mill", "Buy the miller's oil"]);
    assert!(texts(&game.events(), "PLAN_FOUND").iter().any(|plan| plan.starts_with("(walk wren mill ")));
    assert_eq!(
        game.tree("quest")[1..4],
        ["1 done Something to burn", "1 current A new lens", "2 current The troll's crystal"]
    );
}

#[test]
fn a_detour_changes_only_the_lowest_plan_and_a_harmless_deed_changes_none() {
    let mut game = Game::new(&[]);
    assert!(game.choose(&["Eat the pie"]).ids("PLAN_BROKEN").is_empty());
    assert_eq!(game.choose(&["Go to the forest"]).ids("PLAN_BROKEN"), ["fuel"]);
    assert_eq!(game.tree("event")[0], "2 current Go to the harbour");
}

#[test]
fn spoiling_a_sub_quest_changes_the_goal_and_the_plan_above_it_at_once() {
    let mut game = Game::new(&[]);
    game.choose(&["Throw the coin in the sea"]);
    assert_eq!(game.ids("NO_PLAN")[..2], ["fuel", "boats"]);
    assert_eq!(game.tree("goal")[..2], ["1 failed Light the beacon", "1 current Signal from the shore"]);
    let quests = game.tree("quest");
    assert!(quests.contains(&"1 dropped A new lens".into()), "{quests:?}");
    assert!(text(&game.moment()["inspection"]["sentence"]).starts_with("With no way to light the beacon"));
    assert_eq!(quests[1], "1 current Something to burn");
    game.choose(&["Go to the forest", "Take the logs", "Go to the harbour", "Set fire to the logs"]);
    assert_eq!(game.ids("ENDING"), ["smoke"]);
    assert!(game.choices().is_empty());
}

#[test]
fn a_second_goal_that_keeps_the_promise_leaves_the_quests_above_alone() {
    let mut game = Game::new(&[]);
    game.choose(&["Eat the pie", "Go to the mill", "Buy the miller's oil"]);
    assert_eq!(game.ids("NO_PLAN"), ["crystal-hunt"]);
    assert_eq!(game.tree("goal")[0], "1 current Light the beacon");
}

#[test]
fn a_sub_quest_is_called_off_when_its_parent_has_no_more_use_for_it() {
    let mut game = Game::new(&[]);
    game.choose(&["Go to the mill", "Buy the miller's oil", "Go to the harbour", "Throw the oil in the sea"]);
    assert_eq!(
        texts(&game.events(), "QUEST_DROPPED"),
        ["“The troll's crystal” is called off.", "“A new lens” is called off."]
    );
    assert_eq!(game.tree("quest")[3], "1 current Into the woods");
}

#[test]
fn a_goal_stands_if_it_can_be_reached_without_the_sub_quest_that_would_spoil_it() {
    // The crystal would cost the pie, which the song now needs.
    let mut game = Game::new(&[
        ("harbour", "(at logs forest)", ""),
        ("rules", "(or (has wren pie) (fed troll))", "(has wren pie)"),
    ]);
    game.choose(&["Go to the mill", "Buy the miller's oil", "Go to the harbour", "Throw the oil in the sea"]);
    assert_eq!(game.tree("goal")[2], "1 current Find a foghorn");
}

#[test]
fn with_every_goal_spoiled_the_adventure_fails() {
    let mut game = Game::new(&[]);
    game.choose(&["Throw the coin in the sea", "Go to the forest", "Take the logs", "Go to the harbour"]);
    game.choose(&["Throw the logs in the sea", "Eat the pie"]);
    assert_eq!(game.ids("ENDING"), ["failure"]);
    assert_eq!(game.moment()["frame"]["ending"]["title"], "Ending 4 of 4");
}

#[test]
fn the_user_takes_over_once_the_event_under_way_is_over() {
    let scenario = edited("quest", &[FAITHFUL]);
    let mut game = Game(scenario.clone(), at(&scenario, 6));
    game.press("Go to the tower");
    game.1.seek(60, u64::MAX);
    assert_eq!(texts(&game.events(), "ACTION_SEL"), ["(walk wren harbour mill)", "(walk wren mill tower)"]);
    game.1.act(Act::World(json!({ "automatic": true })));
    game.1.seek(300, u64::MAX);
    assert_eq!(game.ids("ENDING"), ["beacon"]);
}

#[test]
fn the_user_cannot_do_what_is_impossible_abstract_or_anothers() {
    let mut scenario = edited("quest", &[MANUAL, ("harbour", "(has troll crystal)", "(has smith crystal)")]);
    let steps = ["(walk wren harbour cave)", "(fuel)", "(grind smith forge)", ""];
    scenario.inputs = steps.map(|step| Input { tick: 0, act: Act::World(json!({ "do": step })) }).into();
    assert!(texts(&play(&scenario, 9).0, "ACTION_SEL").is_empty());
}

#[test]
fn a_wayward_player_always_comes_to_an_ending_and_not_always_the_same() {
    let scenario = edited("quest", &[("scenario", "strays = 0.2", "strays = 0.5")]);
    let ending = |seed| texts(&to_the_end(&scenario, seed), "ENDING").pop().unwrap();
    assert!((0..24).map(ending).collect::<BTreeSet<_>>().len() >= 3);
}

#[test]
fn slow_planning_tells_the_same_story_and_seeking_equals_replaying() {
    let slow = edited("quest", &[SLOW]);
    let (late, prompt) = (to_the_end(&slow, 1), to_the_end(&edited("quest", &[]), 1));
    assert_eq!(texts(&late, "ACTION_SEL"), texts(&prompt, "ACTION_SEL"));
    assert!(late.last().unwrap().tick > prompt.last().unwrap().tick);
    let mut playback = at(&slow, 150);
    for tick in [97, 3, 60, 1] {
        playback.seek(tick, u64::MAX);
        assert_eq!(json!(playback.moment(0).inspection), json!(at(&slow, tick).moment(0).inspection));
    }
}

#[test]
fn a_search_that_is_cancelled_gives_up_no_goal() {
    let mut game = Game::new(&[("scenario", "search =", "work-per-tick = 100\nsearch =")]);
    game.1.act(Act::CancelSearch(0));
    game.1.seek(5, u64::MAX);
    assert!(text(&game.moment()["inspection"]["sentence"]).contains("does not know whether"));
    assert_eq!(game.tree("goal")[0], "1 current Light the beacon");
    game.choose(&["Eat the pie"]).1.seek(2000, u64::MAX);
    assert_eq!(game.ids("PLAN_FOUND"), ["boats", "fuel"]);
}

#[test]
fn the_debugger_has_each_quests_search_and_the_goal_is_lit() {
    let mut game = Game::new(&[]);
    let lit = game.1.moment(0).inspection.lit.unwrap();
    assert!(line(&game.0, &lit.file, lit.first).contains("(:goal oil"));
    let said: Vec<_> = thoughts(&mut game.1, 0).into_iter().map(|it| it.sentence).collect();
    let place =
        |part: &str| said.iter().position(|it| it.contains(part)).unwrap_or_else(|| panic!("{said:#?}"));
    assert!(place("a way to light the beacon") < place("(climb)"));
    assert!(place("(climb)") < place("a way to get lamp oil"));
    assert!(place("a way to get lamp oil") < place("(buy wren mill)"));
}

#[test]
fn mistakes_are_located_and_come_with_hints() {
    let cases = [
        (("quests", "(walk buy", "(wakl buy"), "wakl: there is no action `wakl`; did you mean `walk`?"),
        (
            ("quests", "(:player wren", "(:player wran"),
            "wran: there is no object `wran`; did you mean `wren`?",
        ),
        (("quests", "(singing troll)", "(singing trol)"), "trol: unknown object `trol`"),
        (
            ("quests", "(walk feed swap", "(glass feed swap"),
            "glass: with `glass`, the quest `crystal-hunt` would be a part",
        ),
        (("quests", "bonfire song)", "bonfire)"), "song: the quest `song` can never start"),
        (("quests", "the ?to", "the ?too"), "\"go to the ?too\": there is no parameter `?too`"),
        (("quests", "burn\"\n", "burn\n"), "\": this text has no end"),
        (("quests", "\"A new lens\"", "lens"), "lens: expected a text"),
        (("quests", "(:quest song", "(:quest fuel"), "fuel: the quest `fuel` is declared twice"),
        (
            ("quests", "(:goal top :title \"reach the lamp\"\n    :achieve (at fire tower))", ""),
            "climb: the quest `climb` has no goal",
        ),
        (
            ("rules", "(:action fuel", "(:action nap :effect (fed troll)) (:action fuel"),
            "nap: `nap` has neither a quest nor",
        ),
        (
            ("rules", "(:action fuel", "(:action fuel :parameters (?h - hero)"),
            "fuel: the action `fuel` has parameters",
        ),
        (
            ("rules", "(?h - hero)", "(?h - hero ?a ?b ?c ?d ?e - thing)"),
            "light: with `light`, the player has over",
        ),
        (
            ("scenario", "\"quests.pddl\", ", ""),
            "[\"rules.pddl\", \"harbour.pddl\"]: an adventure needs quests",
        ),
    ];
    for (edit, start) in cases {
        let found = only_diagnostic(&edited("quest", &[edit]));
        assert!(found.starts_with(start), "{found}");
    }
}

#[test]
fn quests_cut_short_anywhere_are_refused_without_a_panic() {
    let mut scenario = edited("quest", &[]);
    let whole = scenario.files[1].text.clone();
    for end in (0..whole.len() - 2).step_by(23) {
        scenario.replace("quests", &whole[..end]).unwrap();
        assert!(Run::new(&scenario).is_err(), "{end}");
    }
}
