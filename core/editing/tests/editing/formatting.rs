//! Formatting, and that no text upsets the services.

use planarium_editing::Declined;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::fixture::TEXT;
use crate::project::*;

fn formatted(text: &str) -> Result<String, Declined> {
    let project = project(&[text]);
    Ok(project.revised(&project.workspace.format("0")?).remove(0))
}

/// Comments too.
fn tokens(text: &str) -> Vec<String> {
    let of_line = |line: &str| {
        let (code, comment) = line.split_at(line.find(';').unwrap_or(line.len()));
        let code = code.replace('(', " ( ").replace(')', " ) ");
        let all = code.split_whitespace().chain([comment.trim_end()]);
        all.filter(|it| !it.is_empty()).map(String::from).collect::<Vec<_>>()
    };
    text.lines().flat_map(of_line).collect()
}

#[test]
fn formatting_keeps_comments_and_the_authors_groups() {
    let messy = "; Top\n(define(domain d)(:predicates (a)(b)   ; two\n(c)\n)\n\n\n\t; Goes.
( :action go :parameters(?x\n?y) :precondition\n(and (a)\n(b)) :effect (and (c) ; last\n)\n)\n)";
    let neat = "; Top
(define (domain d)
  (:predicates (a) (b) ; two
    (c))

  ; Goes.
  (:action go
    :parameters (?x
                 ?y)
    :precondition
      (and (a)
        (b))
    :effect (and (c) ; last
    )))
";
    assert_eq!(formatted(messy).unwrap(), neat);
}

#[test]
fn a_long_line_is_broken_between_its_parts() {
    let text = format!("(define (problem p) (:init {}))", "(road here there) ".repeat(5));
    let lines = "\n    (road here there)".repeat(4);
    assert_eq!(
        formatted(&text).unwrap(),
        format!("(define (problem p)\n  (:init (road here there){lines}))\n")
    );
}

#[test]
fn a_text_that_formatting_could_spoil_is_left_alone() {
    for (text, why) in [
        ("(define (domain d)\n(:types a)))", "goes wrong at line 2"),
        ("(define (domain d) // no\n)", "mend line 1"),
        ("Init(At(A, B))", "only PDDL"),
        ("<agent>\n<plan></agent>", "plan"),
    ] {
        let declined = formatted(text).unwrap_err();
        assert!(declined.hint.contains(why), "{declined:?}");
    }
}

#[test]
fn xml_is_indented_by_its_depth() {
    let flat: String = TEXT.lines().map(|line| line.trim().to_owned() + "\n").collect();
    assert!(formatted(&flat).unwrap().starts_with(&TEXT[..TEXT.find("<exec").unwrap()]));
    assert_eq!(formatted(&formatted(&flat).unwrap()), formatted(&flat));
    let neat = "<agent>\n  <sfhrplan>\n    <cond><not/></cond> <!-- a -->\n  </sfhrplan>\n</agent>\n";
    assert_eq!(
        formatted("<agent><sfhrplan><cond><not/></cond>  <!-- a --></sfhrplan></agent>").unwrap(),
        neat
    );
}

const WORDS: [&str; 22] = [
    "define",
    "defdomain",
    "domain",
    ":action",
    ":method",
    ":operator",
    ":parameters",
    ":effect",
    ":types",
    ":predicates",
    "and",
    "forall",
    "-",
    "?x",
    "?y",
    "a",
    "!b",
    "Ž🐕",
    "1.5",
    ".",
    "İ",
    "a-rather-long-name-that-soon-fills-a-line",
];

fn lisp() -> impl Strategy<Value = String> {
    let gap = || select(vec![" ", " ", " ", " ", " ", " ", "\t ", "\n", "\r\n\n\n ", " ; a (b \n", "\n;c\n"]);
    select(WORDS.to_vec()).prop_map(String::from).prop_recursive(6, 60, 6, move |inner| {
        (prop::collection::vec((gap(), inner), 0..7), gap()).prop_map(|(parts, last)| {
            format!("({}{last})", parts.iter().map(|(gap, part)| format!("{gap}{part}")).collect::<String>())
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn formatting_keeps_the_tokens_and_a_second_pass_changes_nothing(one in lisp(), other in lisp()) {
        let text = format!("(define {one} {other})");
        let once = formatted(&text).unwrap();
        prop_assert_eq!(tokens(&once), tokens(&text));
        prop_assert_eq!(formatted(&once).unwrap(), once);
    }

    #[test]
    fn every_answer_lies_within_any_text(
        base in select(vec![DOMAIN, PROBLEM, SHOP, ""]),
        noise in prop::collection::vec(select([&WORDS[..], &["(", "(", "(", ")", ")", " ", " ", ";"]].concat()), 0..12),
        place in 0..700usize,
    ) {
        let (before, after) = base.split_at((0..=place.min(base.len())).rfind(|&at| base.is_char_boundary(at)).unwrap());
        let text = [before, &noise.concat(), after].concat();
        let (workspace, length) = (project(&[&text, DOMAIN]).workspace, text.encode_utf16().count() as u32);
        for at in (place as u32..).step_by(3).take(8) {
            let completed = workspace.complete("0", at).map(|it| it.extent);
            for extent in completed.into_iter().chain(workspace.hover("0", at).map(|it| it.extent)) {
                prop_assert!(extent.from <= at && extent.to <= length);
            }
            if let Ok(revision) = workspace.rename("0", at, "fresh") {
                prop_assert!(revision.files.iter().any(|it| it.file == "0"));
            }
        }
    }
}

#[test]
fn deep_nesting_is_no_danger() {
    let deep =
        format!("(define (domain d) (:action a :effect {}|{}))", "(and ".repeat(50_000), ")".repeat(50_000));
    assert!(project(&[&deep]).workspace.format("0").is_err());
    assert!(project(&[&deep]).offered().contains(&"and".into()));
}
