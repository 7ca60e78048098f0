//! Random behaviours under random histories, and mangled sources.

use planarium_base::{Diagnostics, Random, Severity, SourceId};
use planarium_sfhrp::{Event, Narrator, RuleState, Step, check};
use proptest::prelude::*;

use crate::game::{Game, read, world};
use crate::mistakes::SOUND;
use crate::random::{Play, TICKS, Watchdog, assert_consistent, pick, random_behaviour};

fn mangled(seed: u32) -> String {
    let random = &mut Random::new(seed, 2);
    let mut text: Vec<char> =
        if random.chance(0.5) { SOUND.into() } else { random_behaviour(random) }.chars().collect();
    let scraps = [
        "<",
        ">",
        "/",
        "\"",
        "'",
        "=",
        "&",
        "&#",
        ";",
        "<!",
        "<!--",
        "<?",
        "?>",
        "<![CDATA[",
        "<!DOCTYPE",
        "[",
        "é",
        "\u{feff}",
        "\0",
        "\r\n",
        " ",
        "<not/>",
        "</plan>",
        "<rule>",
    ];
    for _ in 0..=random.below(5) {
        let mut stretch = || {
            let start = random.below(text.len() as u32) as usize;
            start..text.len().min(start + pick(random, &[0, 0, 1, 3, 20, 200]))
        };
        let (cut, copied) = (stretch(), stretch());
        let patch =
            if random.chance(0.5) { text[copied].to_vec() } else { pick(random, &scraps).chars().collect() };
        text.splice(cut, patch);
    }
    text.into_iter().collect()
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, max_shrink_iters: 0, ..ProptestConfig::default() })]

    #[test]
    fn every_decision_ends_in_a_consistent_state(seed: u32) {
        let mut play = Play::new(seed);
        for _ in 0..TICKS {
            let mut watchdog = Watchdog::default();
            let decision = play.tick(&mut watchdog);
            prop_assert_eq!(watchdog.steps.last(), Some(&Step::Decided(decision)));
            assert_consistent(&play.game);
        }
    }

    #[test]
    fn a_clone_continues_identically(seed: u32, fork in 0..TICKS) {
        let mut play = Play::new(seed);
        (0..fork).for_each(|_| _ = play.tick(&mut ()));
        let mut clone = play.clone();
        let [first, second] = [&mut play, &mut clone].map(|play| {
            let mut events = Vec::<Event>::new();
            (Vec::from_iter((0..TICKS).map(|_| play.tick(&mut events))), events)
        });
        prop_assert_eq!(first, second);
    }

    #[test]
    fn an_inspector_never_changes_a_result(seed: u32) {
        let [mut unwatched, mut logged, mut narrated] = [seed; 3].map(Play::new);
        for _ in 0..TICKS {
            let (mut events, mut watchdog) = (Vec::<Event>::new(), Watchdog::default());
            let decision = unwatched.tick(&mut ());
            prop_assert_eq!([logged.tick(&mut events), narrated.tick(&mut watchdog)], [decision; 2]);
            prop_assert_eq!(events, watchdog.events);
        }
    }

    #[test]
    fn events_and_sentences_agree_with_the_state_of_every_rule(seed: u32) {
        let (mut play, world) = (Play::new(seed), world());
        let behaviour = play.game.agent.behaviour().clone();
        let mut told = vec![RuleState::Inactive; behaviour.rules().len()];
        for _ in 0..TICKS {
            let mut watchdog = Watchdog::default();
            let _ = play.tick(&mut watchdog);
            for event in watchdog.events {
                if let Event::RuleChanged { rule, from, to } = event {
                    prop_assert_eq!(std::mem::replace(&mut told[rule.index()], to), from);
                }
            }
            let narrator = Narrator::new(&play.game.agent, &world);
            for (id, rule) in behaviour.rules() {
                prop_assert_eq!(told[id.index()], play.game.agent.rule_state(id));
                let runs = narrator.rule(id).starts_with(&format!("{} runs: ", rule.label.name));
                prop_assert_eq!(runs, told[id.index()] == RuleState::Active);
            }
            prop_assert!(narrator.summary().ends_with('.'));
            prop_assert!(watchdog.steps.into_iter().all(|step| narrator.step(step).ends_with('.')));
        }
    }

    #[test]
    fn mangled_xml_gives_located_errors_or_a_behaviour_that_runs(seeds: [u32; 8]) {
        for text in seeds.map(mangled) {
            let (behaviour, found) = read(&text);
            prop_assert_eq!(behaviour.is_none(), found.iter().any(|it| it.severity == Severity::Error));
            prop_assert!(found.iter().all(|it| text.get(it.span.range()).is_some() && !it.hint.is_empty()));
            let mut diagnostics = Diagnostics::default();
            check(&text, SourceId(0), &mut diagnostics);
            if behaviour.is_some() {
                prop_assert_eq!(diagnostics.error_count(), 0);
                let mut game = Game::new(&text);
                game.set("A B").tick();
                assert_consistent(&game);
            }
        }
    }
}
