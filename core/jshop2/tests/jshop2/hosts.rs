use planarium_jshop2::*;

use crate::fixture::*;

fn functions() -> Functions {
    let mut functions = Functions::default();
    functions.define("Path", |arguments| match arguments {
        [from, to] => Ok(Value::List(vec![from.clone(), Value::Symbol("Hall".into()), to.clone()])),
        _ => Err("it takes two rooms".into()),
    });
    functions.define("is-list", |arguments| Ok(matches!(arguments, [Value::List(_)]).into()));
    functions.define("nan", |_| Ok(Value::Number(f64::NAN)));
    functions.define("spaced", |_| Ok(Value::Symbol("a b".into())));
    functions.define_comparator("ByName", |one, other| format!("{one:?}").cmp(&format!("{other:?}")));
    functions.define_comparator("fickle", |_, _| std::cmp::Ordering::Less);
    functions
}

fn ask(facts: &str, precondition: &str) -> String {
    answers_with(&functions(), "", facts, precondition)
}

#[test]
fn a_host_function_gives_terms_and_truths() {
    assert_eq!(ask("", "(assign ?x (call path a (1 2)))"), "(a hall (1 2))");
    assert_eq!(ask("(seen (a hall b) yes)", "(seen (call PATH a b) ?x)"), "yes");
    assert_eq!(ask("(p a) (p (a)) (p nil)", "((p ?x) (call is-list ?x))"), "(a) nil");
}

#[test]
fn a_host_comparator_sorts_any_values_and_may_contradict_itself() {
    assert_eq!(ask("(p c) (p a) (p b)", "(:sort-by ?x byname (p ?x))"), "a b c");
    let facts: String = (0..50).map(|n| format!("(p {n})")).collect();
    assert_eq!(ask(&facts, "(:sort-by ?x fickle (p ?x))").split(' ').count(), 50);
}

#[test]
fn what_cannot_cross_to_or_from_the_host_is_an_error() {
    assert_eq!(ask("", "(call path a)"), "`Path` failed: it takes two rooms");
    assert_eq!(ask("", "(call path a (b . c))"), "`Path` cannot be given a dotted list");
    assert_eq!(ask("", "(call nan)"), "`nan` returned NaN");
    assert!(ask("", "(call spaced)").contains("cannot be written as a name"));
}

#[test]
fn an_unknown_function_or_comparator_gets_a_suggestion() {
    let domain = "(defdomain d ((:method (m) (:sort-by ?x bynam (assign ?x (call pth a b))) ())))";
    let errors = read_task(domain, "(defproblem p d () ((m)))", &functions()).unwrap_err();
    let found: Vec<_> =
        errors.iter().map(|error| (&domain[error.span.range()], error.hint.as_str())).collect();
    assert_eq!(found, [("bynam", "did you mean `ByName`?"), ("pth", "did you mean `Path`?")]);
}

#[test]
fn a_host_can_let_a_test_with_an_unbound_variable_pass() {
    let rules = "(:method (m ?x) (call = (call + ?x 1) 5) ((!say then)) () ((!say else)))";
    let (problem, mut options) = (problem(rules, "", "(m ?y) (m 1)"), Options::default());
    options.skips_unbound_tests = true;
    let mut search = Search::new(problem.state, &problem.tasks, options);
    assert_eq!(describe(finish(&mut search, &mut ())), "(!say then) (!say else)");
}
