//! Each case has a name, a size that is large for a class, a job, and its files for any size.

use crate::texts::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Job {
    Check,
    /// The same, of files that are meant to have errors.
    Refuse,
    Validate,
    /// The first file is a manifest.
    Show,
}

type Case = (&'static str, usize, Job, fn(usize) -> Vec<String>);

const STEP: &str = "(:predicates (p)) (:task t) (:action a :effect (p))";

pub const CASES: &[Case] = &[
    ("PDDL: objects and facts", 500, Job::Check, |n| vec![roads(), corridor(n)]),
    ("PDDL: goals", 500, Job::Check, |n| vec![roads(), parcels(n)]),
    ("PDDL: actions and predicates", 100, Job::Check, |n| {
        let actions = each(n, "(:action a# :precondition (p#) :effect (and (p@) (not (p#))))\n");
        let rules = domain(&format!("(:predicates {}) {actions}", each(n + 1, "(p#)")));
        vec![rules, problem("", "(p0)", "(p1)")]
    }),
    ("PDDL: one action's literals", 100, Job::Check, |n| {
        let [all, none] = ["(p#)", "(not (p#))"].map(|it| each(n, it));
        vec![domain(&format!(
            "(:predicates {all}) (:action a :precondition (and {all}) :effect (and {none}))"
        ))]
    }),
    ("PDDL: derived predicates", 100, Job::Check, |n| {
        vec![domain(&format!(
            "(:predicates {}) {}",
            each(n + 1, "(p#)"),
            each(n, "(:derived (p#) (not (p@)))\n")
        ))]
    }),
    ("PDDL: unknown names on one line", 500, Job::Refuse, |n| {
        vec![roads(), problem(&(each(n, "place# ") + "- place"), &each(n, "(lit plaice#)"), "")]
    }),
    ("PDDL: lost parentheses", 100, Job::Refuse, |n| {
        vec![domain(&format!("(:predicates (p)) {}", each(n, "(:action a# :precondition (p :effect (p))\n")))]
    }),
    ("Textbook: facts and actions", 100, Job::Check, |n| {
        let actions = each(n, "Action(Go#(x), PRECOND: P#(x) EFFECT: P@(x))\n");
        vec![format!("Init({}P0(A)) Goal(P1(A))\n{actions}", each(n, "P0(B#) ∧ "))]
    }),
    ("Operators and facts", 100, Job::Check, |n| {
        let operators = each(n, "(operator GO# (params (<x> T)) (preconds (p# <x>)) (effects (p@ <x>)))\n");
        vec![operators, format!("{} (preconds {}) (effects (p1 x0))", each(n, "(x# T)"), each(n, "(p0 x#)"))]
    }),
    ("HDDL: tasks and methods", 100, Job::Check, |n| {
        let methods = each(n, "(:method m# :task (t#) :ordered-subtasks (and (a) (t@)))\n");
        let last = format!("(:method m :task (t{n}) :ordered-subtasks (a))");
        vec![domain(&format!("{STEP} {} {methods} {last}", each(n + 1, "(:task t#)")))]
    }),
    ("HDDL: ordered subtasks", 100, Job::Check, |n| {
        let (tasks, order) = (each(n + 1, "(s# (a))"), each(n, "(< s# s@)"));
        vec![domain(&format!("{STEP} (:method m :task (t) :subtasks (and {tasks}) :ordering (and {order}))"))]
    }),
    ("JSHOP2: methods and facts", 100, Job::Check, |n| {
        let methods = each(n, "(:method (t# ?x) ((p# ?x)) ((!a ?x) (t@ ?x)))\n");
        let rules =
            format!("(defdomain d ((:operator (!a ?x) () () ()) {methods} (:method (t{n} ?x) () ())))");
        vec![rules, format!("(defproblem p d ({}) ((t0 x0)))", each(n, "(p# x#)"))]
    }),
    ("SF-HRP: rules", 100, Job::Check, |n| vec![rules(n)]),
    ("SF-HRP: unclosed tags", 100, Job::Refuse, |n| vec![rules(n).replace("</cond>", "")]),
    ("Plan: steps", 100, Job::Validate, |n| vec![roads(), corridor(n + 1), each(n, "(go p# p@)\n")]),
    ("Plan: decompositions", 100, Job::Validate, |n| {
        let tasks = format!("(:htn :ordered-subtasks (and {})) (:init)", each(n, "(t)"));
        let (steps, roots) = (each(n, "1# a\n"), each(n, " 2#"));
        vec![
            domain(&format!("{STEP} (:method m :task (t) :ordered-subtasks (a))")),
            format!("(define (problem p) (:domain d) {tasks})"),
            format!("==>\n{steps}root{roots}\n{}<==", each(n, "2# t -> m 1#\n")),
        ]
    }),
    ("Stage: places in a row", 100, Job::Show, |n| staged(roads(), corridor(n))),
    ("Stage: places in a grid", 100, Job::Show, |n| staged(roads(), grid(n))),
    ("Stage: things at one place", 100, Job::Show, |n| staged(roads(), parcels(n))),
    ("Stage: blocks in a tower", 100, Job::Show, tower),
    ("Stage: JSHOP2 facts", 100, Job::Show, |n| {
        let rules = "(defdomain d ((:operator (!go ?x ?a ?b) ((at ?x ?a)) ((at ?x ?a)) ((at ?x ?b)))))";
        staged(rules.into(), format!("(defproblem p d ({}) ((!go x0 p0 p1)))", each(n, "(at x# p#)")))
    }),
    ("Stage: predicates", 100, Job::Show, |n| {
        let actions = each(
            n,
            "(:action a# :parameters (?x) :precondition (p# ?x) :effect (and (p@ ?x) (not (p# ?x))))",
        );
        let rules = domain(&format!("(:predicates {}) {actions}", each(n + 1, "(p# ?x)")));
        staged(rules, problem("a b", "(p0 a)", "(p1 a)"))
    }),
    ("Stage: a saved plan's steps", 100, Job::Show, |n| {
        let mut files = staged(roads(), corridor(2));
        files[0] += "\nplan = \"d\"";
        files.push(each(n / 2, "(go p0 p1)\n(go p1 p0)\n"));
        files
    }),
    ("Stage: SF-HRP rules", 100, Job::Show, |n| {
        vec!["format = 1\nworld = \"blank\"\n[[minds]]\nsources = [\"b\"]".into(), rules(n)]
    }),
    ("Stage: a scene's agents", 10, Job::Show, scene),
    ("Stage: the city's students", 60, Job::Show, |n| {
        example("city", "students = 60", &format!("students = {n}"))
    }),
];
