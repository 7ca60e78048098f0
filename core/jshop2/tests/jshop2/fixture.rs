use planarium_jshop2::*;

pub fn problem_with(functions: &Functions, rules: &str, facts: &str, tasks: &str) -> Problem {
    let domain = format!("(defdomain d ({rules}\n(:operator (!say ?x) () () ())))");
    read_task(&domain, &format!("(defproblem p d ({facts}) ({tasks}))"), functions).unwrap()
}

/// Every domain also has `(!say ?x)`, which does nothing.
pub fn problem(rules: &str, facts: &str, tasks: &str) -> Problem {
    problem_with(&Functions::default(), rules, facts, tasks)
}

pub fn search(problem: &Problem, optimal: bool) -> Search {
    let mut options = Options::default();
    options.optimal = optimal;
    Search::new(problem.state.clone(), &problem.tasks, options)
}

pub fn finish(search: &mut Search, observer: &mut impl Observer) -> Result<Outcome<Plan>, Diagnostic> {
    match search.step(20_000_000, observer) {
        Progress::Done(result) => result,
        Progress::Working => panic!("the search does not end"),
    }
}

/// The steps on one line, or what there is instead.
pub fn describe(result: Result<Outcome<Plan>, Diagnostic>) -> String {
    match result {
        Ok(Outcome::Solved(plan)) => plan.steps().join(" "),
        Ok(Outcome::Unsolvable) => "no plan".into(),
        Ok(Outcome::GaveUp(limit)) => format!("gave up: {limit:?}"),
        Err(error) => error.message,
    }
}

pub fn plan(rules: &str, facts: &str, tasks: &str) -> String {
    describe(finish(&mut search(&problem(rules, facts, tasks), false), &mut ()))
}

struct Said(Vec<String>);

impl Observer for Said {
    fn observe(&mut self, event: Event<'_>) {
        if let EventKind::OperatorApplied { step, .. } = event.kind {
            self.0.extend(step.arguments().map(|argument| argument.to_string()));
        }
    }
}

/// The values of `?x` in all the proofs of a precondition, in order.
pub fn answers_with(functions: &Functions, axioms: &str, facts: &str, precondition: &str) -> String {
    let rules =
        format!("{axioms} (:method (ask) {precondition} ((!say ?x) (fail))) (:method (fail) (never) ())");
    let mut said = Said(Vec::new());
    match finish(&mut search(&problem_with(functions, &rules, facts, "(ask)"), false), &mut said) {
        Ok(_) => said.0.join(" "),
        Err(error) => error.message,
    }
}

pub fn answers(axioms: &str, facts: &str, precondition: &str) -> String {
    answers_with(&Functions::default(), axioms, facts, precondition)
}
