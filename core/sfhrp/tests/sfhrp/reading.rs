use planarium_base::descriptor::{Argument, ObjectId};
use planarium_base::{Diagnostics, Severity, SourceId};
use planarium_sfhrp::{Behaviour, Flags, check};

use crate::game::{Game, behaviour, read, world};
use crate::mistakes::errors;
use crate::xml::*;

fn resting(releaser: &str) -> String {
    only(&[rule("r", 0, releaser, "REST")], "")
}

#[test]
fn rule_1_optional_parts_may_be_left_out_and_a_cond_id_may_repeat() {
    let behaviour = behaviour(
        r#"<agent><sfhrplan><cond id="same"/><hrplan entry="p"><plan id="p">
           <rule><exec type="success"/><cond id="same"/><prio>-2</prio></rule>
           </plan></hrplan></sfhrplan></agent>"#,
    );
    let (_, rule) = behaviour.rules().next().unwrap();
    assert_eq!(
        (&*rule.label.name, rule.priority, rule.weight, rule.flags),
        ("rule 1 of p", -2, 1, Flags::default())
    );
}

#[test]
fn rule_1_a_plan_id_may_not_repeat() {
    let text = only(&[rule("r", 0, "", "X")], &plan("main", &[rule("s", 0, "", "Y")]));
    assert_eq!(
        errors(&text),
        ["main | an earlier <plan> already has the id `main` | give one of the two another id"]
    );
}

#[test]
fn rule_2_text_is_trimmed_sttou_is_sttout_and_actions_take_parameters() {
    let text = only(&[rule_with("r", 0, "", "X", "<flags><sticky/></flags><sttou> 7 </sttou>")], "")
        .replace("<type>X</type>", "<type>\n TOSS </type><param> stick</param><param>-4 </param>");
    let mut game = Game::new(&text);
    assert_eq!(game.tick(), "TOSS(stick, -4)");
    let behaviour = game.agent.behaviour();
    assert_eq!(behaviour[game.rule("r")].flags.sticky, Some(7));
    let arguments = &behaviour[planarium_sfhrp::ActionId(0)].call.arguments;
    assert_eq!(arguments, &[Argument::Object(ObjectId(1)), Argument::Integer(-4)]);
}

#[test]
fn rule_3_several_rules_may_call_one_plan() {
    let shared = plan("shared", &[rule("s", 0, "", "X Y")]);
    let mut game = Game::new(&only(&[rule("a", 1, "A", ">shared"), rule("b", 0, "", ">shared")], &shared));
    assert_eq!([game.tick(), game.done(), game.set("A").tick()], ["X", "Y", "X"]);
}

#[test]
fn rule_3_a_cycle_of_calls_is_shown() {
    let called = plan("p", &[rule("b", 0, "", ">q")]) + &plan("q", &[rule("c", 0, "", ">p")]);
    let found = errors(&only(&[rule("a", 0, "", ">p")], &called));
    assert!(
        matches!(&found[..], [only] if only.starts_with("p | a plan cannot call itself: p -> q -> p |")),
        "{found:?}"
    );
}

#[test]
fn rule_4_conditions_are_postfix() {
    let mut game = Game::new(&only(&[rule("r", 0, "A B not and C or COND_TRUE and", "X")], ""));
    for (facts, holds) in [("", false), ("A", true), ("A B", false), ("B C", true)] {
        game.set(facts).tick();
        let behaviour = game.agent.behaviour();
        assert_eq!(game.agent.value(behaviour[behaviour[game.rule("r")].releaser].root), holds, "{facts}");
    }
    assert_eq!(Game::new(&resting("")).tick(), "REST");
}

#[test]
fn rule_4_too_few_or_too_many_operands_is_an_error_at_that_element() {
    assert!(
        errors(&resting("A or B"))
            .concat()
            .starts_with("<or/> | <or/> needs 2 operands before it, but has 1")
    );
    let text = resting("A B not");
    let (_, found) = read(&text);
    assert_eq!(
        Vec::from_iter(found.iter().map(|it| it.span.start as usize)),
        [text.find("<elem><type>B").unwrap()]
    );
}

#[test]
fn rule_5_an_unknown_name_suggests_the_nearest() {
    assert_eq!(
        errors(&only(&[rule("r", 0, "FLEIS", "RESST")], "")),
        [
            "FLEIS | this world has no condition `FLEIS` | did you mean `FLIES`?",
            "RESST | this world has no action `RESST` | did you mean `REST`?"
        ]
    );
}

#[test]
fn rule_6_a_doctype_is_accepted_but_its_entities_are_not_expanded() {
    let prolog =
        "\u{feff}<?xml version='1.0'?><!DOCTYPE agent SYSTEM 'absent.dtd' [<!ENTITY fact 'A'>]><!-- <a> -->";
    let text = prolog.to_owned() + &only(&[rule("r&amp;r", 0, "&#65; <![CDATA[B]]> or", "X")], "");
    let mut game = Game::new(&text);
    assert_eq!([game.set("A").tick(), game.state("r&r").into()], ["X", "active"]);
    let found = errors(&text.replace("&#65;", "&fact;"));
    assert!(
        matches!(&found[..], [only] if only.starts_with("&fact; | `&fact;` is not one of XML's own")),
        "{found:?}"
    );
}

#[test]
fn check_finds_everything_but_the_names_of_a_world() {
    let count = |text: &str| {
        let mut diagnostics = Diagnostics::default();
        check(text, SourceId(0), &mut diagnostics);
        diagnostics.error_count()
    };
    assert_eq!(count(&agent(&[job("p", "UNHEARD", "UNSEEN", &init("unicorn", false))])), 0);
    assert_eq!(count(&only(&[rule("r", 0, "UNHEARD and", ">nowhere")], "")), 2);
}

#[test]
fn neither_a_warning_nor_the_error_of_another_source_stops_a_reading() {
    let mut diagnostics = Diagnostics::default();
    check("", SourceId(0), &mut diagnostics);
    let text = only(&[rule_with("r", 0, "", "X", "<flags><sticky/></flags>")], "");
    assert!(Behaviour::read(&text, SourceId(1), &world(), &mut diagnostics).is_some());
    let severities: Vec<_> = diagnostics.into_sorted().iter().map(|it| it.severity).collect();
    assert_eq!(severities, [Severity::Error, Severity::Warning]);
}

#[test]
fn calls_nest_64_deep_and_no_deeper() {
    let chain = |plans: usize| {
        let link = |n| plan(&format!("p{n}"), &[rule(&format!("r{n}"), 0, "", &format!(">p{}", n + 1))]);
        let last = plan(&format!("p{plans}"), &[rule("last", 0, "", "X")]);
        only(&[rule("first", 0, "", ">p2")], &((2..plans).map(link).collect::<String>() + &last))
    };
    assert_eq!(Game::new(&chain(64)).tick(), "X");
    for plans in [65, 5_000] {
        assert!(matches!(&errors(&chain(plans))[..], [only] if only.contains("more than 64 deep")));
    }
}

#[test]
fn deep_conditions_and_deep_elements_are_refused() {
    let negated = |times| resting(&format!("A{}", " not".repeat(times)));
    assert_eq!(Game::new(&negated(199)).tick(), "REST");
    assert!(matches!(&errors(&negated(20_000))[..], [only] if only.contains("more than 200 deep")));
    assert!(errors(&"<a>".repeat(100_000)).concat().contains("more than 32 deep"));
}

#[test]
fn the_example_in_the_manual_is_sound() {
    let manual = include_str!("../../../../docs/sfhrp.md");
    let example = manual.split("```").find_map(|block| block.strip_prefix("xml")).unwrap();
    let mut diagnostics = Diagnostics::default();
    check(example, SourceId(0), &mut diagnostics);
    assert_eq!(diagnostics.into_sorted(), []);
}
