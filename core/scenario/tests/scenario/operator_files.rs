use planarium::{SolveOptions, Source, Status, Verdict, check, solve, validate};

const OPERATORS: &str = "\
/* A ferry goes either way
   along a route. */
(operator SAIL
  (params (<from> PORT) (<to> PORT))
  (preconds (moored <from>) (route <from> <to>))
  (effects (del moored <from>) (moored <to>)))
(operator SAIL
  (params (<from> PORT) (<to> PORT))
  (preconds (moored <from>) (route <to> <from>))
  (effect (del moored <from>) (moored <to>)))
(operator LOAD ; only at the quay
  (params (<load> CARGO))
  (preconds (moored Quay) (waiting <load>))
  (effects (del waiting <load>) (aboard <load>)))
";
const FACTS: &str = "\
(Quay PORT) (Isle PORT) (wool CARGO) (salt CARGO)
(preconds (route Quay Isle) (moored Isle) (waiting wool) (waiting salt))
(effects (aboard wool) (aboard salt) (moored Isle))
";

fn files(operators: &str, facts: &str) -> [Source; 2] {
    [Source::new("ferry.ops", operators), Source::new("ferry.facts", facts)]
}

#[test]
fn operators_that_share_a_name_are_alternatives_in_a_search_and_in_a_written_plan() {
    let [operators, facts] = files(OPERATORS, FACTS);
    let mut options = SolveOptions::default();
    options.search = Some("graphplan".into());
    let solution = solve(&operators, &facts, &options, || true);
    assert_eq!((solution.status, &solution.diagnostics[..]), (Status::Solved, &[][..]));
    assert_eq!(
        solution.text.as_ref().unwrap().to_lowercase(),
        "0: (sail isle quay)\n1: (load salt)\n1: (load wool)\n2: (sail quay isle)\n; steps = 3\n; cost = 4\n"
    );
    let verdict = |plan: &str| validate(&operators, &facts, &Source::new("plan", plan)).status;
    assert_eq!(verdict(&solution.text.unwrap()), Verdict::Valid);
    assert_eq!(verdict("(sail isle isle)"), Verdict::Invalid);
}

#[test]
fn either_file_checks_alone() {
    for file in files(OPERATORS, FACTS) {
        assert_eq!(check(&[file]), []);
    }
}

#[test]
fn a_mistake_is_told_once_in_the_words_of_its_own_file() {
    let mistakes = [
        ("(moored Quay) (waiting", "(moored Quay (waiting", "ops:13: `(moored` is not closed"),
        ("(waiting <load>))\n", "(waiting <load>)\n", "ops:13: `(preconds` is not closed"),
        ("(waiting <load>))\n", "(waiting <load>)))\n", "ops:13: expected `(effects`, found `)`"),
        ("(preconds (moored Quay)", "(precond (moored Quay)", "ops:13: expected `preconds`, found `precond`"),
        ("(aboard <load>)", "(aboard <lod>)", "ops:14: there is no parameter `<lod>`"),
        ("(aboard <load>)", "(aboard load)", "ops:14: there is no object `load`"),
        ("(moored Quay)", "(moored Quey)", "ops:13: there is no object `Quey`"),
        ("(del waiting <load>)", "(not (waiting <load>))", "ops:14: `not` cannot hold a list here"),
        ("(moored Quay)", "(del moored Quay)", "ops:13: only an operator's effect can delete"),
        ("(operator LOAD", "(operator SAIL", "ops:11: an earlier `SAIL` has 2 parameters"),
        ("(waiting salt)", "(waiting slat)", "facts:2: there is no object `slat`"),
        ("(waiting salt)", "(waiting salt Quay)", "facts:2: `waiting` takes 1 argument, but has 2"),
        ("(salt CARGO)", "(salt CARGO fine)", "facts:1: this does not declare an object"),
        (
            "(effects (aboard wool) (aboard salt) (moored Isle))",
            "",
            "facts:2: `(effects` should come after this",
        ),
    ];
    for (old, new, expected) in mistakes {
        let found = check(&files(&OPERATORS.replacen(old, new, 1), &FACTS.replacen(old, new, 1)));
        let told = found.iter().filter(|each| each.is_error()).map(|each| {
            let place = each.location.as_ref().unwrap();
            format!("{}:{}: {}", &place.file["ferry.".len()..], place.line, each.message)
        });
        assert_eq!(told.collect::<Vec<_>>(), [expected], "{new}");
    }
}

#[test]
fn a_file_that_is_cut_short_anywhere_is_read_without_a_panic_and_never_as_the_whole() {
    let whole = |operators: &str, facts: &str| {
        let [operators, facts] = files(operators, facts);
        solve(&operators, &facts, &SolveOptions::default(), || true).status == Status::Solved
    };
    assert!(whole(OPERATORS, FACTS));
    assert!((0..OPERATORS.trim_end().len()).all(|end| !whole(&OPERATORS[..end], FACTS)));
    assert!((0..FACTS.trim_end().len()).all(|end| !whole(OPERATORS, &FACTS[..end])));
}

#[test]
fn taking_a_prize_with_a_key_is_no_forgotten_move() {
    let warns = |deleted: &str| {
        let operators = format!(
            "(operator OPEN (params (<who>) (<key>) (<prize>) (<box>))
              (preconds (has <who> <key>) (in <box> <prize>) (free <prize>))
              (effects (has <who> <prize>) (del {deleted})))"
        );
        let facts =
            "(Al) (key) (cup) (tin) (preconds (has Al key) (in tin cup) (free cup)) (effects (has Al cup))";
        check(&files(&operators, facts)).iter().any(|it| it.hint.contains("if this is a move"))
    };
    assert_eq!([warns("in <box> <prize>"), warns("free <prize>")], [false, true]);
}
