use crate::support::{HARBOUR, line_of, sound};
use planarium_base::{Diagnostics, SourceId};
use planarium_pddl::{Printer, read_plan};

/// Each step or the reason it is none, and the lines that have diagnostics.
fn read(text: &str) -> (Vec<String>, Vec<usize>) {
    let (domain, problem, _) = sound(HARBOUR);
    let mut diagnostics = Diagnostics::default();
    let lines = read_plan(text, SourceId(2), &domain, &problem, &mut diagnostics);
    let printer = Printer::new(&domain, &problem.objects);
    (
        lines.into_iter().map(|line| line.step.map_or_else(|why| why, |step| printer.step(&step))).collect(),
        diagnostics.into_sorted().iter().map(|each| line_of(text, each.span.start as usize)).collect(),
    )
}

#[test]
fn every_common_notation_gives_the_same_plan() {
    for text in [
        "(sail ada north drydock)\n(wait )\n; cost = 2 [unit] (cost)",
        "0: (SAIL ADA NORTH DRYDOCK)\r\n1 : (WAIT)",
        "0.000: (sail ada north drydock) [1.000]\n1.001:(wait)[D:1; C:1]",
        "step    0: SAIL ADA NORTH DRYDOCK\n        1: WAIT\n",
        "sail ada north drydock (1)\nwait (1)",
        "1. Sail(Ada, north, DryDock)\n2) wait()",
        "(sail ada\n  north drydock) (wait)",
    ] {
        assert_eq!(read(text), (vec!["(Sail Ada north DryDock)".into(), "(wait)".into()], vec![]), "{text}");
    }
}

#[test]
fn a_step_that_the_task_lacks_is_invalid_but_no_syntax_error() {
    let (steps, faults) = read("(sial ada north north)\n(sail ada)\n(sail ada north Mars)");
    assert_eq!(
        steps,
        [
            "the domain has no action `sial`; did you mean `Sail`?",
            "`Sail` takes 3 arguments, but has 1",
            "the problem has no object `Mars`"
        ]
    );
    assert_eq!(faults, []);
}

#[test]
fn broken_lines_are_reported_and_the_rest_is_read() {
    assert_eq!(
        read("(sail ada north\n(wait)\nPlan found!\n()\n(wait))"),
        (vec!["(wait)".into(); 2], vec![0, 2, 3, 4])
    );
}

#[test]
fn a_plan_may_be_empty() {
    assert_eq!(read("; nothing to do\n"), (vec![], vec![]));
}

#[test]
fn a_span_covers_the_step_alone() {
    let (domain, problem, _) = sound(HARBOUR);
    let text = "; é [é]\n0.5: (wait) [1]";
    let lines = read_plan(text, SourceId(2), &domain, &problem, &mut Diagnostics::default());
    assert_eq!(&text[lines[0].span.range()], "(wait)");
}
