//! A changed behaviour takes over a running agent.

use std::collections::BTreeMap;

use planarium_base::Random;
use planarium_sfhrp::{Decision, Event, Narrator, RuleState};
use proptest::prelude::*;

use crate::game::{Game, read, world};
use crate::random::{Play, TICKS, Watchdog, assert_consistent, pick, random_behaviour};
use crate::xml::*;

fn rest() -> String {
    rule("rest", -1, "", "REST")
}

/// Takes the ids off rules and emergencies.
fn nameless(text: &str) -> String {
    text.replace("<rule id=", "<rule\0")
        .replace("<emergency id=", "<emergency\0")
        .split('\0')
        .enumerate()
        .map(|(index, part)| if index == 0 { part } else { &part[part.find('>').unwrap()..] })
        .collect()
}

#[test]
fn a_new_rule_is_obeyed_and_the_rule_that_it_suspends_resumes() {
    let work = rule("work", 0, "", "X Y");
    let mut game = Game::new(&only(std::slice::from_ref(&work), ""));
    assert_eq!([game.set("A").tick(), game.done()], ["X", "Y"]);
    game.edit(&only(&[rule("new", 1, "A", "Z"), work], ""));
    assert_eq!([game.tick(), game.set("").tick()], ["Z", "Y"]);
}

#[test]
fn a_changed_sequence_goes_on_at_the_same_action_or_at_the_first_difference() {
    for (edited, then) in [
        ("JUMP x y Z", ["...", "Z"]),
        ("X JUMP Z", ["JUMP", "Z"]),
        ("X Z", ["Z", "X"]),
        ("JUMP Z", ["JUMP", "Z"]),
        ("X", ["X", "X"]),
    ] {
        let mut game = Game::new(&only(&[rule("work", 0, "", "X Y Z")], ""));
        assert_eq!([game.tick(), game.done()], ["X", "Y"]);
        game.edit(&only(&[rule("work", 0, "", edited)], ""));
        assert_eq!([game.tick(), game.done()], then, "{edited}");
    }
}

#[test]
fn the_end_of_a_dropped_command_does_not_skip_the_one_that_replaces_it() {
    let mut game = Game::new(&only(&[rule("work", 0, "", "X Y")], ""));
    game.tick();
    assert_eq!(game.edit(&only(&[rule("work", 0, "", "Z Y")], "")).done(), "Z");
}

#[test]
fn an_agent_whose_plan_has_gone_is_busy_until_it_says_idle() {
    let mut game = Game::new(&agent(&[job("p", "A", "X", "")]));
    game.set("A").tick();
    assert!(game.edit(&agent(&[job("q", "B", "X", "")])).agent.is_busy());
    assert_eq!((game.tick(), game.agent.is_busy()), ("idle".into(), false));
}

#[test]
fn a_rule_without_an_id_is_known_by_what_it_does() {
    let work = rule("work", 0, "", "X Y");
    let mut game = Game::new(&nameless(&only(std::slice::from_ref(&work), "")));
    assert_eq!([game.tick(), game.done()], ["X", "Y"]);
    let mut replaced = game.clone();
    assert_eq!(game.edit(&nameless(&only(&[rule("new", 1, "A", "Z"), work], ""))).tick(), "...");
    assert_eq!(replaced.edit(&nameless(&only(&[rule("other", 0, "", "Z Y")], ""))).tick(), "Z");
}

#[test]
fn a_rule_moved_to_a_running_plan_resumes_there() {
    let (work, caller) = (rule("work", 1, "", "X Y"), rule("caller", 0, "", ">sub"));
    let mut game = Game::new(&only(std::slice::from_ref(&caller), &plan("sub", &[work.clone(), rest()])));
    assert_eq!([game.tick(), game.done()], ["X", "Y"]);
    game.edit(&only(&[caller, work], &plan("sub", &[rest()])));
    assert_eq!([game.state("work").into(), game.tick()], ["suspended", "Y"]);
}

#[test]
fn flags_apply_at_once() {
    let text = |flags| only(&[rule("a", 2, "A", "Z"), rule_with("b", 1, "B", "X", flags), rest()], "");
    for (before, after, then) in [("", INTERSAFE, "..."), (INTERSAFE, "", "Z")] {
        let mut game = Game::new(&text(before));
        game.set("B").tick();
        assert_eq!(game.edit(&text(after)).set("A B").tick(), then);
    }
    for (after, until) in [(STICKY_3, Some(5)), (&STICKY_3.replace('3', "1"), Some(3)), ("", None)] {
        let mut game = Game::new(&text(STICKY_3));
        assert_eq!([game.set("A B").tick(), game.set("A").tick()], ["Z", "..."]);
        let game = game.edit(&only(&[rule_with("b", 1, "B", "X", after), rule("a", 2, "A", "Z")], ""));
        assert_eq!(game.agent.sticky_until(game.rule("b")), until);
    }
}

#[test]
fn the_stack_of_plans_survives_removal_and_follows_a_new_ranking() {
    let [a, b, c] = [("a", "A", "X Y"), ("b", "B", "Y"), ("c", "C", "Z")]
        .map(|(id, releaser, work)| job(id, releaser, work, if id == "b" { "" } else { SWITCHES }));
    let mut game = Game::new(&agent(&[c.clone(), b.clone(), a.clone()]));
    assert_eq!([game.set("A").tick(), game.done(), game.set("A B").tick()], ["X", "Y", "PACK"]);
    assert_eq!([game.done(), game.set("A B C").tick()], ["Y", "Z"]);
    let (mut middle, mut top) = (game.clone(), game.clone());

    middle.edit(&agent(&[c.clone(), a.clone()]));
    assert_eq!([middle.tick(), middle.set("A B").tick(), middle.done()], ["...", "UNPACK", "Y"]);
    top.edit(&agent(&[b.clone(), a.clone()]));
    assert_eq!([top.tick(), top.phases()], ["Y", "b switch in, b execution"]);
    game.edit(&agent(&[a, c, b]));
    assert_eq!([game.tick(), game.done(), game.done()], ["PACK", "UNPACK", "Y"]);
    assert_eq!([game.set("B C").tick(), game.done()], ["UNPACK", "Z"]);
}

#[test]
fn an_answered_emergency_stays_answered_and_a_removed_one_ends() {
    let text = |emergency: &str| agent(&[job("p", "A", "X", emergency)]);
    let mut game = Game::new(&text(&emergency("e", "D", "JUMP")));
    assert_eq!([game.set("A").tick(), game.set("A D").tick()], ["X", "JUMP"]);
    let mut removed = game.clone();
    assert_eq!([removed.edit(&text("")).phases(), removed.tick()], ["p execution", "X"]);
    game.edit(&text(&emergency("e", "D B or", "JUMP REST")));
    assert_eq!([game.tick(), game.done(), game.done()], ["...", "REST", "X"]);
}

#[test]
fn a_changed_list_is_gathered_by_a_plan_that_is_initializing_or_reacquires() {
    let text = |lists, reacquire| agent(&[job("p", "A", "X", &(init(lists, reacquire) + CLEANUP))]);
    let mut game = Game::new(&text("ball", false));
    assert_eq!(game.set("A").tick(), "get ball");
    assert_eq!(game.clone().edit(&text("bowl | ball", false)).tick(), "...");
    assert_eq!(game.clone().edit(&text("bone", false)).tick(), "get bone");
    assert_eq!([game.done(), game.clone().edit(&text("bone", false)).tick()], ["X", "..."]);
    assert_eq!([game.edit(&text("bone", true)).tick(), game.done()], ["get bone", "X"]);
    assert_eq!([game.set("A WON").tick(), game.done()], ["put bone", "put ball"]);
}

/// Cuts, copies, moves or rewords one element. The result may not be sound.
fn mutated(text: &str, random: &mut Random) -> String {
    let name = pick(random, &["rule", "rule", "sfhrplan", "action", "emergency", "list", "flags", "init"]);
    let open = |at: &usize| text[at + 1 + name.len()..].starts_with([' ', '>']);
    let starts: Vec<_> = text.match_indices(&format!("<{name}")).map(|(at, _)| at).filter(open).collect();
    let (Some(&start), Some(&other)) = (random.pick(&starts), random.pick(&starts)) else {
        return text.into();
    };
    let end = start + text[start..].find(&format!("</{name}>")).unwrap() + name.len() + 3;
    let (element, mut result) = (&text[start..end], text.to_string());
    let (from, to) = pick(
        random,
        &[
            (" id=\"", " id=\"new-"),
            (">X<", ">Z<"),
            (">A<", ">B<"),
            ("<prio>", "<prio>1"),
            ("<flags>", "<flags><intersafe/>"),
            ("prio=\"", "prio=\"-"),
            (CLEANUP, ""),
            ("ball", "stick"),
        ],
    );
    match random.below(4) {
        0 => result.replace_range(start..end, ""),
        1 => result.insert_str(other, element),
        2 => {
            result.replace_range(start..end, "");
            result.insert_str(if other > start { other - element.len() } else { other }, element);
        }
        _ => result.replace_range(start..end, &element.replacen(from, to, 1)),
    }
    result
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, max_shrink_iters: 0, ..ProptestConfig::default() })]

    #[test]
    fn the_same_text_changes_nothing(seed: u32, has_ids: bool) {
        let (mut plain, random) = (Play::new(seed), &mut Random::new(seed, 3));
        let text = if has_ids { plain.text.clone() } else { nameless(&plain.text) };
        plain.game = Game::seeded(&text, seed);
        let mut edited = plain.clone();
        for _ in 0..TICKS {
            if random.chance(0.2) {
                prop_assert_eq!(&edited.game.edit(&text).events, &[]);
            }
            let [first, second] = [&mut plain, &mut edited].map(|play| {
                let mut heard = Watchdog::default();
                (play.tick(&mut heard), heard.events, heard.steps)
            });
            prop_assert_eq!(first, second);
        }
    }

    #[test]
    fn any_edit_leaves_a_consistent_agent(seed: u32) {
        let (mut play, random, world) = (Play::new(seed), &mut Random::new(seed, 3), world());
        let (mut told, mut command) = (BTreeMap::new(), None);
        for _ in 0..TICKS {
            let mut heard = Watchdog::default();
            if random.chance(0.25) {
                let text = if random.chance(0.2) { random_behaviour(random) } else { mutated(&play.text, random) };
                if read(&text).0.is_some() {
                    heard.events = play.game.edit(&text).events.clone();
                    play.text = text;
                }
            }
            let behaviour = play.game.agent.behaviour().clone();
            told.retain(|name, _| behaviour.rules().any(|(_, rule)| rule.label.name == *name));
            prop_assert!(Narrator::new(&play.game.agent, &world).summary().ends_with('.'));
            let decision = play.tick(&mut heard);
            assert_consistent(&play.game);

            let wanted = play.game.agent.activity().map(|it| play.game.name(it.command));
            match decision {
                Decision::Start(started) => command = Some(play.game.name(started)),
                Decision::Idle => command = None,
                Decision::CarryOn => {}
            }
            prop_assert_eq!(&command, &wanted);
            for event in heard.events {
                if let Event::RuleChanged { rule, from, to } = event {
                    prop_assert_eq!(told.insert(behaviour[rule].label.name.clone(), to).unwrap_or_default(), from);
                }
            }
            for (id, rule) in behaviour.rules() {
                let state: RuleState = told.get(&rule.label.name).copied().unwrap_or_default();
                prop_assert_eq!(state, play.game.agent.rule_state(id));
            }
        }
    }
}
