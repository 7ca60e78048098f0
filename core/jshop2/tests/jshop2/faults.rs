use planarium_base::{Diagnostics, Random, Severity, SourceId};
use planarium_jshop2::*;

use crate::fixture::*;

/// Each diagnostic of a text with a domain and perhaps a problem, as `error at TEXT: MESSAGE | HINT`.
fn report(text: &str) -> Vec<String> {
    let mut diagnostics = Diagnostics::default();
    let definitions = parse(text, SourceId(0), &mut diagnostics);
    let of = |kind| definitions.iter().find(|each| each.kind() == kind);
    let domain =
        of(DefinitionKind::Domain).map(|domain| read_domain(domain, &Functions::default(), &mut diagnostics));
    let problems =
        of(DefinitionKind::Problem).map(|each| read_problems(each, domain.as_ref(), &mut diagnostics));
    if diagnostics.error_count() == 0 {
        domain.iter().for_each(|domain| warn_of_domain_slips(domain, &mut diagnostics));
        for problem in problems.iter().flatten() {
            warn_of_problem_slips(problem, &mut diagnostics);
            let _ = search(problem, true).step(2000, &mut crate::events::Log::default());
        }
    }
    let line = |each: Diagnostic| {
        let severity = if each.severity == Severity::Error { "error" } else { "warning" };
        format!("{severity} at {}: {} | {}", &text[each.span.range()], each.message, each.hint)
    };
    diagnostics.into_sorted().into_iter().map(line).collect()
}

/// In what is expected, `*` stands for any text.
#[track_caller]
fn check(text: &str, expected: &[&str]) {
    let fits = |(found, expected): (&String, &&str)| {
        expected.split('*').try_fold(found.as_str(), |rest, part| Some(rest.split_once(part)?.1)).is_some()
    };
    let found = report(text);
    assert!(found.len() == expected.len() && found.iter().zip(expected).all(fits), "{found:#?}");
}

const SOUND: &str = "
(defdomain tea (
  (:operator (!boil ?pot)
    ((full ?pot)
     (not (hot ?pot)))
    ()
    ((hot ?pot)))
  (:- (ready ?pot) (hot ?pot))
  (:method (brew ?pot)
    done (ready ?pot) ()
    cold () ((!boil ?pot) (brew ?pot)))))
(defproblem five tea
  ((full kettle)
   (hot urn))
  ((brew kettle)))";

#[track_caller]
fn check_edit(old: &str, new: &str, expected: &[&str]) {
    assert!(SOUND.contains(old));
    check(&SOUND.replacen(old, new, 1), expected);
}

#[test]
fn names_and_arities_are_checked_with_suggestions() {
    check(SOUND, &[]);
    check_edit("((!boil ?pot)", "((!boyl ?pot)", &["warning at (!boyl ?pot): there is no operator*`!boil`?"]);
    check_edit("((!boil ?pot)", "((boil ?pot)", &["warning at (boil ?pot): there is no method*`!boil`?"]);
    check_edit("((!boil ?pot)", "((!boil)", &["warning at (!boil): `!boil` takes 1 argument, not 0"]);
    check_edit("(brew kettle)", "(brew) (drew a)", &["error at (brew): *not 0", "error at (drew a)*`brew`?"]);
    check_edit("five tea", "five coffee", &["error at coffee: *not `tea`"]);
    check_edit("cold", "done", &["warning at done: an earlier branch"]);
}

#[test]
fn variables_that_nothing_binds_are_found() {
    check_edit(
        "((hot ?pot)))",
        "((hot ?pots)) ?c)",
        &["error at ?pots: *`?pot`?", "error at ?c: nothing binds"],
    );
    check_edit("(hot ?pot)))\n    ()", "(hot ?x)))\n ((hot ?x))", &["warning at ?x: *nothing is deleted"]);
    check_edit("((!boil ?pot)", "((!boil ?x)", &["warning at ?x: *matches anything"]);
    check_edit("((!boil ?pot)", "((!boil ?_x)", &[]);
    check_edit("(ready ?pot) ()", "(call < ?t 9) ()", &["warning at ?t: *before this call"]);
    check_edit("(hot urn)", "(hot ?urn)", &["error at ?urn: a fact cannot"]);
}

#[test]
fn slips_are_warned_of() {
    check_edit("done (ready ?pot) ()", "", &["warning at (brew ?pot): `brew` can never end"]);
    check_edit("(full ?pot)", "(ful ?pot)", &["warning at (ful ?pot): nothing makes*`full`?"]);
    check_edit("(full ?pot)", "(full ?pot 1)", &["warning at (full ?pot 1)*2 arguments here, but 1"]);
    check_edit("(not (hot ?pot))", "(not (broken ?pot))", &[]);
}

#[test]
fn malformed_forms_say_their_shape() {
    check_edit("    ()\n", "", &["error at (!boil ?pot): *a delete list"]);
    check_edit("((hot ?pot)))", "(hot ?pot))", &["error at (hot ?pot): *second pair"]);
    check_edit("((hot ?pot)))", "((not (hot ?pot))))", &["error at (not (hot ?pot))*delete list"]);
    check_edit("(!boil ?pot)", "(boil ?pot)", &["error at boil: *`!boil`"]);
    check_edit("(:method", "(:metod", &["error at (:metod*`:method`?"]);
    check_edit("(ready ?pot) ()", "(ready ?pot)", &["error at done: this branch needs"]);
    check_edit("(ready ?pot) ()", "(< ?pot 1) (!boil ?pot)", &["error*`(call < ...)`", "error*second pair"]);
    check_edit("(ready ?pot) ()", "((:first (hot ?pot))) ()", &["error at :first: *whole precondition"]);
    check_edit("(ready ?pot) ()", "(call membr a (a)) ()", &["error at membr: *`member`?"]);
    check_edit("five tea", "five", &["error at defproblem: a problem needs"]);
    check_edit("defdomain", "defdomian", &["error at defdomian: expected `defdomain`"]);
    check("(defdomain d (:operator (!a) () () ()))", &["error at d: one pair"]);
}

#[test]
fn a_wrong_parenthesis_is_blamed_once_and_spoils_only_its_rule() {
    check_edit("((full ?pot)", "((full ?pot", &["error at (: `(full` is never closed*line 4"]);
    check_edit(
        "(hot ?pot)))\n    ()",
        "(hot ?pot))\n    ()",
        &["error at (: `((full` is never closed*line 5"],
    );
    check_edit("((full ?pot)", "((full ?pot))", &["error at ): *closes `((full` too early"]);
    check_edit("(ready ?pot) (hot ?pot))", "(ready ?pot) (hot ?pot)))", &["error at ): *nothing to close"]);
    check_edit("(brew ?pot)))))", "(brew ?pot))))", &["error at (: `(defdomain` is never closed*line 11"]);
    check_edit("(brew ?pot)))))", "(brew ?pot))))))", &["warning at ): the definition has already ended"]);
    check_edit("(full kettle)", "(full kettle", &["error at (: `(full` is never closed*line 13"]);
    check_edit(
        "(brew ?pot)))))",
        "(brew ?pot))\n))",
        &["error at (: `(:method (brew` is never closed*line 11"],
    );
    let twice = SOUND.replace("((full ?pot)", "((full ?pot").replace("(ready ?pot) ()", "(not) ()");
    check(&twice, &["error*never closed", "error at (not)"]);
    check(&format!("(defproblem {}", "(".repeat(100_000)), &["error*nested"]);
}

#[test]
fn a_mistake_that_only_running_shows_is_a_located_error() {
    let fault = |rules: &str, tasks: &str| {
        let error = finish(&mut search(&problem(rules, "(p a) (p b)", tasks), false), &mut ()).unwrap_err();
        format!("{}: {}", &format!("(defdomain d ({rules}")[error.span.range()], error.message)
    };
    let test = "(:method (m ?x) (call < 1 ?x) ())";
    assert_eq!(fault(test, "(m (a))"), "?x: `<` needs a number here, but got `(a)`");
    assert_eq!(fault(test, "(m ?y)"), "?x: `<` is called while `?x` is unbound");
    assert!(fault("(:method (m) (call / 0 0) ())", "(m)").starts_with("(call / 0 0): "));
    assert!(fault("(:method (m) (call member a b) ())", "(m)").starts_with("b: `member` needs a list"));
    assert_eq!(fault("(:method (m) (:sort-by ?x (p ?x)) ())", "(m)"), "?x: `:sort-by` cannot sort by `a`");
    assert!(fault("(:operator (!o ?x) () () () ?x)", "(!o a)").starts_with("?x: a cost must be"));
    assert!(
        fault("(:operator (!o ?x) () () ((p ?x)))", "(!o ?y)")
            .starts_with("(p ?x): `(p ?x)` cannot be added")
    );
    assert!(
        fault("(:operator (!o ?x) () () ?x)", "(!o a)").starts_with("?x: this should be a list of atoms")
    );
    assert!(fault("(:operator (!o ?x) () () ?x)", "(!o (p a))").starts_with("?x: this should be an atom"));
}

#[test]
fn a_garbled_text_never_panics_and_most_are_noticed() {
    let pieces = [
        "(",
        ")",
        "()",
        ".",
        "?x",
        "nil",
        ":first",
        ":unordered",
        ":immediate",
        "call",
        "-",
        "é",
        "!",
        "not",
        "forall",
    ];
    let spaced = SOUND.replace('(', " ( ").replace(')', " ) ");
    let mut noticed = 0;
    for seed in 0..2000 {
        let (mut words, mut random) =
            (spaced.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>(), Random::new(seed, 0));
        for _ in 0..=random.below(3) {
            let at = random.below(words.len() as u32) as usize;
            match random.below(7) {
                0 => words.truncate(at + 1),
                1..=3 => words[at] = "",
                _ => words.insert(at, random.pick(&pieces).unwrap()),
            }
        }
        noticed += u32::from(!report(&words.join(" ")).is_empty());
    }
    assert!(noticed > 1800, "{noticed}");
}
