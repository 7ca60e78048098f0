use planarium::Run;
use proptest::prelude::*;

use crate::support::*;

#[test]
fn each_mistake_is_reported_where_it_is() {
    for (old, new, expected) in [
        ("format = 1", "format = 2\nnovelty = 1", "2: this scenario was written for a newer version"),
        ("seed", "sede", "sede: there is no key `sede` here; did you mean `seed`?"),
        ("\"spy\"", "\"spies\"", "\"spies\": there is no world `spies`"),
        ("ticks = 200", "ticks = 0", "0: `ticks` is out of range; it must be from 1 to 1000000"),
        ("rooms = 15", "rooms = 100000", "rooms: `rooms` is out of range"),
        ("rooms = 15", "room = 15", "room: there is no key `room` here; did you mean `rooms`?"),
        (
            "rooms = 15",
            "rooms = \"many\"",
            "\"many\": invalid type: string \"many\", expected a whole number",
        ),
        ("[\"black\"]", "[\"blak\"]", "\"blak\": this world has no agent `blak`; did you mean `black`?"),
        ("[\"black\"]", "[\"white\"]", "\"white\": `white` has a mind already"),
        ("\"white.pddl\"", "\"whit.pddl\"", "\"whit.pddl\": there is no file `whit.pddl`"),
        (", \"white-goals.pddl\"", "", "[\"white.pddl\"]: this mind has no goals"),
        ("[\"white.pddl\", \"white-goals.pddl\"]", "[]", "[]: these sources do not make a mind"),
        ("[\"black\"]", "[]", "[\"black.hddl\", \"black-goals.hddl\"]: no agent is left for this mind"),
        ("\"gbfs\"", "\"beam\"", "\"beam\": the search `beam` is not supported"),
        ("\"gbfs\"", "\"backward\"", "\"ff\": `backward` cannot use the heuristic `ff`"),
        ("\"gbfs\"", "\"gbfs\"\nweight = 3", "3: the search `gbfs` takes no weight"),
        ("\"gbfs\"", "\"wastar\"\nweight = 0.5", "0.5: the weight must be from 1 to 1000"),
    ] {
        let found = only_diagnostic(&spies(&[("scenario", old, new)]));
        assert!(found.starts_with(expected), "{found}");
    }
}

#[test]
fn a_broken_agent_file_gets_the_errors_of_its_own_language() {
    let mut scenario = edited("dog-fetch-a", &[("agent", "<!--", "x<!--")]);
    assert!(only_diagnostic(&scenario).starts_with("x: "));
    scenario.replace("agent", "").unwrap();
    assert!(only_diagnostic(&scenario).contains("<agent>"));
}

#[test]
fn an_agent_without_a_mind_stands_still() {
    let entry = "[[minds]]\nsources = [\"agent.xml\"]";
    let scenario = edited("dog-fetch-b", &[("scenario", entry, "")]);
    assert_eq!(of_kind(&play(&scenario, 200).0, "dog", "ACTION_SEL").len(), 0);
    assert!(at(&scenario, 5).moment(0).inspection.sentence.starts_with("Dog has no mind"));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(300))]

    /// Moving a word makes sources that are often wrong only against their world, or not wrong at all.
    #[test]
    fn a_mangled_scenario_is_refused_at_a_place_or_runs(id in 0..4usize, picks: [prop::sample::Index; 3]) {
        let mut scenario = edited(["treasure", "quest", "robot", "simple-game"][id], &[]);
        let file = picks[0].index(scenario.files.len());
        let text = scenario.files[file].text.clone();
        let words: Vec<&str> = text.split(|c: char| !c.is_alphanumeric() && !"-_?".contains(c)).filter(|w| !w.is_empty()).collect();
        let (old, new) = (picks[1].get(&words), picks[2].get(&words));
        let start = old.as_ptr() as usize - text.as_ptr() as usize;
        scenario.files[file].text.replace_range(start..start + old.len(), new);
        match Run::new(&scenario) {
            Err(found) => prop_assert!(found.iter().any(|each| each.is_error() && each.location.is_some())),
            Ok(_) => {
                let mut playback = at(&scenario, 3);
                thoughts(&mut playback, 0);
                prop_assert!((0..2).all(|agent| playback.moment(agent).inspection.sentence.ends_with('.')));
            }
        }
    }
}
