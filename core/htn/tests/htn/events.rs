use crate::decomposition::kitchen;
use crate::fixture::Fixture;
use planarium_htn::{Event, EventKind, Limits, Observer};
use planarium_pddl::model::Callee;

struct Log<'a> {
    fixture: &'a Fixture,
    lines: Vec<String>,
}

impl Observer for Log<'_> {
    fn observe(&mut self, event: Event<'_>) {
        let (fixture, domain) = (self.fixture, &self.fixture.domain);
        let call = |callee, arguments| match callee {
            Callee::Action(id) => fixture.call(&domain.actions[id.index()].name, arguments),
            Callee::Task(id) => fixture.call(&domain.tasks[id.index()].name, arguments),
        };
        let source = || &fixture.domain_text[event.span.range()];
        let line = match event.kind {
            EventKind::TaskTaken { task, arguments } => call(Callee::Task(task), arguments),
            EventKind::TaskFailed { task, arguments } => {
                format!("failed {}", call(Callee::Task(task), arguments))
            }
            EventKind::MethodTried { method, bindings } => {
                format!("try {}", fixture.call(&domain.methods[method.index()].name, bindings))
            }
            EventKind::MethodRejected { method, bindings, .. } => {
                format!("{} needs {}", fixture.call(&domain.methods[method.index()].name, bindings), source())
            }
            EventKind::OptionScored(option) => format!("{} is {}", source(), option.score),
            EventKind::ActionApplied { action, arguments } => call(Callee::Action(action), arguments),
            EventKind::ActionRejected { action, arguments, .. } => {
                format!("{} needs {}", call(Callee::Action(action), arguments), source())
            }
            EventKind::Backtracked { callee, arguments } => format!("undo {}", call(callee, arguments)),
            EventKind::LoopCut { callee, arguments, cut } => format!("{} {cut:?}", call(callee, arguments)),
            EventKind::Restarted { repeats } => format!("restart {repeats}"),
            EventKind::ConstraintsRejected { .. } => "constraints unmet".into(),
            EventKind::GoalRejected { .. } => "goal unmet".into(),
            other => panic!("plain depth-first search does not tell {other:?}"),
        };
        self.lines.push(format!("{}/{} {line}", event.node.0, event.depth));
    }
}

fn events(fixture: &Fixture) -> Vec<String> {
    let mut log = Log { fixture, lines: Vec::new() };
    fixture.finish(&mut fixture.search(Limits::default()), &mut log);
    log.lines
}

#[test]
fn events_tell_the_story_of_a_backtrack() {
    assert_eq!(
        events(&kitchen(":ordered-subtasks (and (snack))", "(:init (stocked pear))")),
        [
            "0/0 snack",
            "0/0 try eat-something pear",
            "1/1 take pear",
            "2/1 eat pear needs (ripe ?f)",
            "1/1 undo take pear",
            "0/0 undo snack",
            "0/0 try go-without",
            "1/1 sigh",
        ]
    );
}

#[test]
fn a_method_is_rejected_for_the_furthest_conjunct_that_any_binding_reached() {
    let fixture = Fixture::new(
        "(:predicates (door ?d) (unlocked ?d) (leads ?d ?r) (dark ?r))
         (:task leave :parameters (?r))
         (:method by-door :parameters (?d ?r) :task (leave ?r)
             :precondition (and (not (dark ?r)) (door ?d) (unlocked ?d) (leads ?d ?r)) :ordered-subtasks (and))",
        "(:objects front side back yard) (:htn :ordered-subtasks (and (leave yard)))
         (:init (door front) (door side) (door back) (unlocked side))",
    );
    assert_eq!(
        events(&fixture),
        ["0/0 leave yard", "0/0 by-door side yard needs (leads ?d ?r)", "0/0 failed leave yard"]
    );
}

#[test]
fn scores_cuts_and_restarts_are_reported() {
    let fixture = Fixture::new(
        "(:predicates (rung)) (:task call :parameters () :select utility)
         (:method done :parameters () :task (call) :score 1 :ordered-subtasks (and))
         (:method again :parameters () :task (call) :score 2 :ordered-subtasks (and (call) (ring)))
         (:action ring :parameters () :effect (rung))",
        "(:htn :ordered-subtasks (and (call))) (:init) (:goal (rung))",
    );
    assert_eq!(
        events(&fixture)[..11],
        [
            "0/0 call",
            "0/0 1 is 1",
            "0/0 2 is 2",
            "0/0 try again",
            "1/1 call Repeats(0)",
            "0/0 undo call",
            "0/0 try done",
            "1/0 goal unmet",
            "0/0 undo call",
            "0/0 failed call",
            "0/0 restart 1",
        ]
    );
}
