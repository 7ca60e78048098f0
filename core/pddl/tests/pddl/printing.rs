use crate::support::{ERRANDS, HARBOUR, sound};
use planarium_pddl::model::{Callee, ObjectId, TaskId};
use planarium_pddl::{Printer, format_number};

#[test]
fn names_are_spelt_as_they_were_declared() {
    let (domain, problem, _) = sound(HARBOUR);
    let printer = Printer::new(&domain, &problem.objects);
    assert_eq!(printer.fact(&problem.facts[0]), "(Moored Ada north)");
    assert_eq!(printer.fluent(&problem.numbers[0].0), "(fuel Ada)");
    assert_eq!(
        printer.condition(&problem.goal, &problem.scope, &[]),
        "(and (Moored Ada DryDock) (not (wet tea)))"
    );
}

#[test]
fn bound_variables_show_their_objects_unless_quantified() {
    let (domain, problem, _) = sound(HARBOUR);
    let (sail, ada) = (&domain.actions[0], Some(ObjectId(1)));
    assert_eq!(
        Printer::new(&domain, &problem.objects).condition(
            &sail.precondition,
            &sail.scope,
            &[ada, None, None, ada]
        ),
        "(and (Moored Ada ?from) (not (= ?from ?to)) (imply (storm) (exists (?t - tug) (Moored ?t ?to))) \
         (>= (fuel Ada) (* 2 (- 0 1.5))))"
    );
}

#[test]
fn scores_and_tasks_are_printed() {
    let (domain, problem, _) = sound(ERRANDS);
    let (printer, browse) = (Printer::new(&domain, &problem.objects), &domain.methods[0]);
    let score = browse.score.as_ref().unwrap();
    assert_eq!(printer.score(score, &browse.scope, &[]), ERRANDS[score.span.range()]);
    assert_eq!(printer.call(Callee::Task(TaskId(1)), &[ObjectId(0)]), "(visit florist)");
}

#[test]
fn numbers_are_as_short_as_they_can_be() {
    let printed = [5.0, -0.0, 0.1 + 0.2, -2.5, 1e-7, 1234567890123456.0].map(format_number);
    assert_eq!(printed, ["5", "0", "0.3", "-2.5", "0.0000001", "1234567890123456"]);
    assert_eq!([1000000000000.01, 1.0 / 3.0].map(format_number), ["1000000000000.01", "0.333333333333"]);
}
