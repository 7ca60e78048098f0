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
        "[Sail (Ada, north, DryDock), wait].",
        "; From the slides\nPlan: sail(ada, north, drydock), wait().",
        "- sail ada north drydock\n- wait",
    ] {
        assert_eq!(read(text), (vec!["(Sail Ada north DryDock)".into(), "(wait)".into()], vec![]), "{text}");
    }
}

#[test]
fn a_bare_step_may_come_before_a_call() {
    assert_eq!(read("wait, Sail(Ada, north, DryDock)").0, ["(wait)", "(Sail Ada north DryDock)"]);
}

#[test]
fn the_last_plan_is_found_in_a_planners_output() {
    for text in [
        "ff: parsing domain file\ndomain 'HARBOUR' defined\n ... done.\n\
         Cueing down from goal distance:    2 into depth [1]\n    1     [1]\n\nff: found legal plan as follows\n\n\
         step    0: SAIL ADA NORTH DRYDOCK\n        1: WAIT\n        2: REACH-GOAL\n\n\
         time spent:    0.00 seconds instantiating 4 easy, 0 hard action templates\n    0.00 seconds total time",
        "12 relevant atoms\n[t=0.1s, 9 KB] Actual search time: 0.1s\nwait (1)\n[t=0.1s, 9 KB] Plan length: 1 step(s).\n\
         [t=0.2s, 9 KB] Actual search time: 0.1s\nsail ada north drydock (1)\nwait  (1)\n\
         [t=0.2s, 9 KB] Plan length: 2 step(s).\n[t=0.3s, 9 KB] Actual search time: 0.1s\nsearch exit code: 0",
        "|F|:6\n g(n)= 2.0 h(n)=3.0\nProblem Solved\n\nFound Plan:\n0.0: (sail ada north drydock)\n1.0: (wait)\n\n\
         Plan-Length:2\nMetric (Search):2.0",
        "Searching ('.' = every 50 search steps):\nPlan computed:\n   Time: (ACTION) [action Duration; action Cost]\n \
         0.0000: (SAIL ADA NORTH DRYDOCK) [D:1.00; C:1.00]\n 1.0000: (WAIT) [D:1.00; C:1.00]\n\nSolution number: 1",
        "PROBLEM: solving problem: p d\r\n(SAIL ADA NORTH DRYDOCK)\r\n(WAIT)\r\nREGISTER: main() took 0.01 secs",
        "TIDE,0.0100,2,(SAIL ADA NORTH DRYDOCK),(WAIT)\n",
    ] {
        assert_eq!(read(text), (vec!["(Sail Ada north DryDock)".into(), "(wait)".into()], vec![]), "{text}");
    }
}

#[test]
fn a_planners_output_hides_neither_a_broken_step_nor_a_missing_plan() {
    assert_eq!(read("Found Plan:\n0: (wait)\nwiat\n2: (wait)\nPlan-Length:3").1, [2]);
    assert_eq!(read("Actual search time: 1s\nSearch stopped without finding a solution."), (vec![], vec![0]));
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

#[test]
fn a_step_that_a_semicolon_turns_into_a_comment_gets_a_warning() {
    for text in
        ["(wait); (sail ada north drydock)", "wait; Wait", "[Wait(); Sail(Ada, north, DryDock); wait]."]
    {
        assert_eq!(read(text), (vec!["(wait)".into()], vec![0]), "{text}");
    }
    for text in ["(wait) ; wait for the tide", "(wait)\n; (wait)", "(wait) ;\n", "(wait) ; sail a b c"] {
        assert_eq!(read(text), (vec!["(wait)".into()], vec![]), "{text}");
    }
}
