//! Each file in `faults/` holds its own answers. `;! error @TEXT | WORDS` says that an error starts at
//! TEXT on that line, and that its message or hint holds WORDS. Nothing else may be reported.

use crate::support::{Read, line_of};
use planarium_base::Diagnostic;

fn matches(note: &str, diagnostic: &Diagnostic, text: &str) -> bool {
    let (severity, rest) = note.split_once(" @").expect("a note has an @");
    let (place, words) = rest.split_once(" | ").expect("a note has a |");
    format!("{:?}", diagnostic.severity).eq_ignore_ascii_case(severity)
        && text[diagnostic.span.start as usize..].starts_with(place)
        && (diagnostic.message.contains(words) || diagnostic.hint.contains(words))
}

fn check(text: &str) {
    check_against(text, Read::new(text).diagnostics);
}

pub fn check_against(text: &str, diagnostics: Vec<Diagnostic>) {
    let lines = text.lines().enumerate();
    let mut notes: Vec<_> =
        lines.flat_map(|(at, line)| line.split(";!").skip(1).map(move |note| (at, note.trim()))).collect();
    assert!(!notes.is_empty());
    let mut wrong = Vec::new();
    for diagnostic in diagnostics {
        assert_ne!(diagnostic.hint, "", "{diagnostic:?}");
        let line = line_of(text, diagnostic.span.start as usize);
        match notes.iter().position(|&(at, note)| at == line && matches(note, &diagnostic, text)) {
            Some(found) => drop(notes.remove(found)),
            None => {
                wrong.push(format!("{}: unexpected {}; {}", line + 1, diagnostic.message, diagnostic.hint))
            }
        }
    }
    wrong.extend(notes.iter().map(|(line, note)| format!("{}: missing {note}", line + 1)));
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

macro_rules! fault_files {
    ($($test:ident: $file:literal,)+) => {$(
        #[test]
        fn $test() {
            check(include_str!(concat!("faults/", $file)));
        }
    )+};
}

fault_files! {
    a_parenthesis_is_blamed_where_it_went_wrong: "parentheses.pddl",
    pasted_characters_are_read_and_named: "pasted.pddl",
    faulty_declarations_do_not_echo_in_their_uses: "declarations.pddl",
    misplaced_and_misspelt_keywords_are_explained: "keywords.pddl",
    every_faulty_part_of_a_formula_is_reported: "formulas.pddl",
    problems_and_goals_are_checked_against_the_domain: "problems.pddl",
    without_a_domain_only_the_shape_is_checked: "alone.pddl",
    rules_are_checked_and_stratified: "derived.pddl",
    hierarchies_are_checked: "hierarchies.hddl",
    each_mistake_in_a_network_has_a_fix: "networks.hddl",
    misuse_of_the_acting_extension_is_explained: "acting.hddl",
    unsupported_features_are_refused_by_name: "refused.pddl",
    a_missing_requirement_is_named_at_its_first_use: "requirements.pddl",
    each_faulty_statement_of_the_textbook_is_reported: "statements.txt",
    the_textbooks_names_are_checked_by_their_use: "names.txt",
}

#[test]
fn jshop2_is_refused_by_name() {
    check("(defdomain ferry ((:operator (!board ?c) () () ()))) ;! error @defdomain | JSHOP2");
}

#[test]
fn a_text_of_another_kind_gives_one_error() {
    check("{\"ferry\": [1, 2]} ;! error @{ | no `(define");
    assert_eq!(Read::new("").errors().len(), 1);
}
