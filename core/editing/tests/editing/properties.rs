use planarium_editing::sfhrp::{
    Edit, Field, Flag, Part, Place, Tree, complete, complete_field, edit, hover, tree,
};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::fixture::*;

/// A condition in three spellings: as the tree prints it, with every bracket, and as postfix XML.
#[derive(Clone, Debug)]
struct Formula {
    plain: String,
    binding: u8,
    bracketed: String,
    xml: String,
}

fn formula() -> impl Strategy<Value = Formula> {
    let facts = [("A", "A</type>"), ("B", "B</type>"), ("ABOVE(-3)", "ABOVE</type><param>-3</param>")];
    let leaf = select(facts.to_vec()).prop_map(|(name, xml)| Formula {
        plain: name.into(),
        binding: 3,
        bracketed: name.into(),
        xml: format!("<elem><type>{xml}</elem>"),
    });
    leaf.prop_recursive(5, 24, 2, |inner| {
        (0..3u8, inner.clone(), inner).prop_map(|(binding, left, right)| {
            let part = |it: &Formula, least| {
                if it.binding < least { format!("({})", it.plain) } else { it.plain.clone() }
            };
            let (word, sign) = [("or", "||"), ("and", "&&"), ("not", "!")][usize::from(binding)];
            let (plain, bracketed, operands) = match word {
                "not" => (format!("not {}", part(&left, 2)), format!("(!{})", left.bracketed), left.xml),
                _ => (
                    format!("{} {word} {}", part(&left, binding), part(&right, binding + 1)),
                    format!("({}{sign}{})", left.bracketed, right.bracketed),
                    left.xml + &right.xml,
                ),
            };
            Formula { plain, binding, bracketed, xml: format!("{operands}<{word}/>") }
        })
    })
}

type Dice = (u8, [Index; 3], Formula);

fn dice() -> impl Strategy<Value = Vec<Dice>> {
    prop::collection::vec((0..14u8, any::<[Index; 3]>(), formula()), 1..25)
}

fn wish(tree: &Tree, (kind, [first, second, third], formula): &Dice) -> Edit {
    let (rule, plan) = (first.index(tree.rules.len()) as u32, second.index(tree.plans.len()));
    let (rules, called) = (&tree.plans[plan].rules, format!("plan \"{}\"", third.get(&tree.plans).name));
    let place = Place { plan: plan as u32, above: rules.get(third.index(rules.len() + 1)).copied() };
    let does = *first.get(&["EAT", "CARRY(ball, gate); SLEEP", "success", "fail", &called]);
    let condition = *third.get(&[&formula.plain, &formula.plain, ""]);
    let typed = |part, field, typed: &str| Edit::Set { part, field, typed: typed.into() };
    match kind {
        0 | 1 => add("", condition, does, place.plan, place.above),
        2 => Edit::Remove { rule },
        3..=5 => Edit::Move { rule, place },
        6 => Edit::Wrap { rule },
        7 | 8 => Edit::Flag { rule, flag: *second.get(&Flag::ALL), on: third.index(2) == 0 },
        9 => set(rule, Field::Does, second.get::<&str>(&["SLEEP", "EAT, EAT", "fail", &called])),
        10 => set(
            rule,
            *second.get(&[Field::Priority, Field::Weight, Field::Timeout]),
            &third.index(4).to_string(),
        ),
        11 => typed(
            *first.get(&[Part::Rule(rule), Part::Plan(place.plan)]),
            Field::Id,
            third.get::<&str>(&["é", "𝒳&", "x"]),
        ),
        12 => typed(*second.get(&[Part::SfhrPlan(0), Part::Emergency(0)]), Field::Condition, condition),
        _ => set(rule, Field::Condition, condition),
    }
}

/// The fixture in several layouts, with more comments after some of its tags.
fn text() -> impl Strategy<Value = String> {
    let layouts =
        vec![TEXT.into(), TEXT.replace('\n', "\r\n"), TEXT.lines().map(str::trim).collect::<String>()];
    (select(layouts), prop::collection::vec(any::<Index>(), 0..12)).prop_map(|(mut text, places)| {
        for (number, place) in places.iter().enumerate() {
            let ends: Vec<_> = text.match_indices('>').map(|(at, _)| at + 1).collect();
            text.insert_str(*place.get(&ends), &format!("<!-- č. {number} <rule 🐾 -->"));
        }
        text
    })
}

fn comments(text: &str) -> Vec<&str> {
    let mut found: Vec<_> =
        text.split("<!--").skip(1).map(|rest| rest.split_once("-->").unwrap().0).collect();
    found.sort_unstable();
    found
}

/// The rule beats all below its place and loses to all above, and the others keep their order.
fn check_place(before: &Tree, after: &Tree, place: Place, moved: Option<u32>, now: u32) {
    let old: Vec<_> =
        before.plans[place.plan as usize].rules.iter().filter(|&&it| Some(it) != moved).collect();
    let rank = old.iter().position(|&&it| Some(it) == place.above).unwrap_or(old.len());
    let mut new = after.plans[after.rules[now as usize].plan as usize].rules.clone();
    let priority = |rule: u32| after.rules[rule as usize].priority.parse::<i32>().unwrap();
    assert_eq!(new.remove(rank), now);
    assert!(new.iter().all(|&other| priority(other) != priority(now)));
    let old_ids: Vec<_> = old.iter().map(|&&it| &before.rules[it as usize].id).collect();
    assert_eq!(new.iter().map(|&it| &after.rules[it as usize].id).collect::<Vec<_>>(), old_ids);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn infix_round_trips_through_xml(formula in formula()) {
        for typed in [&formula.plain, &formula.bracketed] {
            let text = edited(TEXT, set(2, Field::Condition, typed));
            let expected = format!("<cond>{}</cond>", formula.xml);
            prop_assert!(text.split_whitespace().collect::<String>().contains(&expected));
            prop_assert_eq!(tree(&text).unwrap().rules.remove(2).condition.unwrap(), &*formula.plain);
        }
    }

    #[test]
    fn any_edits_leave_a_text_that_reads_and_has_every_comment(start in text(), dice in dice()) {
        let mut text = start.clone();
        for throw in &dice {
            let before = tree(&text).unwrap();
            let wish = wish(&before, throw);
            let done = match edit(&text, Some(&world()), &wish) {
                Ok(done) => done,
                Err(refusal) => {
                    let reasons = ["cannot call itself", "no rules left", "already has the id"];
                    prop_assert!(reasons.iter().any(|it| refusal.message.contains(it)), "{refusal:?} {wish:?} {text}");
                    continue;
                }
            };
            text = apply(&text, &done.changes);
            read(&text);
            prop_assert_eq!(comments(&text), comments(&start));
            let after = tree(&text).unwrap();
            match wish {
                Edit::Add { place, .. } => check_place(&before, &after, place, None, done.rule.unwrap()),
                Edit::Move { rule, place } if place.above != Some(rule) => {
                    check_place(&before, &after, place, Some(rule), done.rule.unwrap());
                }
                Edit::Flag { rule, flag, on } => prop_assert_eq!(after.rules[rule as usize].flags.contains(&flag), on),
                _ => {}
            }
        }
    }

    #[test]
    fn no_damage_to_a_text_causes_a_panic(text in text(), cuts in any::<[Index; 3]>(), dice in dice(), junk in ".{0,6}") {
        let tags: Vec<_> = text.match_indices('<').map(|(at, _)| at).collect();
        let from = cuts[0].index(tags.len());
        let to = tags[(from + cuts[1].index(7)).min(tags.len() - 1)];
        let damaged = [&text[..tags[from]], cuts[2].get::<&str>(&["", "", &junk, "<x/>"]), &text[to..]].concat();
        let (world, whole) = (world(), tree(&text).unwrap());
        for throw in &dice {
            let at = throw.1[0].index(text.len()) as u32;
            complete(&damaged, at, Some(&world));
            hover(&damaged, at, None);
            complete_field(Field::Condition, &junk, at % 9, Some(&world), &[]);
            for wish in [wish(&whole, throw), add(&junk, &junk, &junk, 0, None)] {
                if let Ok(done) = edit(&damaged, None, &wish) {
                    prop_assert!(tree(&apply(&damaged, &done.changes)).is_ok());
                }
            }
        }
    }
}
