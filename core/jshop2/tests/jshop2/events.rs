use planarium_jshop2::*;

use crate::fixture::*;

#[derive(Clone, Default)]
pub struct Log(pub Vec<String>);

fn list<T: ToString>(items: impl Iterator<Item = T>) -> String {
    items.map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

fn why(reason: Reason<'_>) -> String {
    match reason {
        Reason::Literal(literal) => literal.to_string(),
        Reason::Protected(fact) => format!("protected {fact}"),
        Reason::Head => "head".into(),
        Reason::Unwatched => "unwatched".into(),
    }
}

impl Observer for Log {
    fn observe(&mut self, event: Event<'_>) {
        let what = match event.kind {
            EventKind::TaskTaken => "taken".into(),
            EventKind::BranchTried { branch, bindings, subtasks } => {
                format!(
                    "tried {} [{bindings}] {}",
                    branch.name.unwrap_or("-"),
                    list(subtasks.map(|node| node.task))
                )
            }
            EventKind::BranchRejected { branch, reason } => {
                format!("rejected {}.{}: {}", branch.method, branch.number, why(reason))
            }
            EventKind::OperatorApplied { changes, total, .. } => {
                format!("applied -{} +{} = {total}", list(changes.deleted()), list(changes.added()))
            }
            EventKind::OperatorRejected { reason } => format!("rejected: {}", why(reason)),
            EventKind::TaskFailed => "failed".into(),
            EventKind::Backtracked => {
                format!("undone to {}", list(event.state.facts().filter(|fact| fact.name() == "at")))
            }
            EventKind::BetterPlan { cost } => format!("plan {cost}"),
            EventKind::Cut { cost, bound } => format!("cut {cost} >= {bound}"),
        };
        let node = event
            .node
            .map_or(String::new(), |node| format!("{}{}", "  ".repeat(node.depth as usize), node.task));
        self.0.push(format!("{node} {what}"));
    }
}

const TRAVEL: &str = "
    (:operator (!ride ?to ?fare) ((at ?from) (open ?to ?fare)) ((at ?from)) ((at ?to)) ?fare)
    (:method (go home) () ())
    (:method (go ?to) There (at ?to) () Taxi (fare ?fare) ((!ride ?to ?fare)))";
const FACTS: &str = "(at home) (fare 1) (fare 3) (fare 4) (open zoo 3) (open zoo 4)";

#[test]
fn a_search_tells_each_step_in_the_domains_words() {
    let mut log = Log::default();
    finish(&mut search(&problem(TRAVEL, FACTS, "(go zoo)"), true), &mut log).unwrap();
    let expected = "\
(go zoo) taken
(go zoo) rejected 0.0: head
(go zoo) rejected 1.0: (at zoo)
(go zoo) tried Taxi [?to = zoo, ?fare = 1] (!ride zoo 1)
  (!ride zoo 1) taken
  (!ride zoo 1) rejected: (open zoo 1)
  (!ride zoo 1) failed
(go zoo) undone to (at home)
(go zoo) tried Taxi [?to = zoo, ?fare = 3] (!ride zoo 3)
  (!ride zoo 3) taken
  (!ride zoo 3) applied -(at home) +(at zoo) = 3
  (!ride zoo 3) plan 3
  (!ride zoo 3) undone to (at home)
  (!ride zoo 3) failed
(go zoo) undone to (at home)
(go zoo) tried Taxi [?to = zoo, ?fare = 4] (!ride zoo 4)
  (!ride zoo 4) taken
  (!ride zoo 4) applied -(at home) +(at zoo) = 4
  (!ride zoo 4) cut 4 >= 3
  (!ride zoo 4) undone to (at home)
  (!ride zoo 4) failed
(go zoo) undone to (at home)
(go zoo) failed";
    assert_eq!(log.0.join("\n"), expected);
}

#[test]
fn the_furthest_conjunct_is_blamed_under_its_first_bindings() {
    let rules =
        "(:- (big ?x) ((size ?x ?n) (call > ?n 1))) (:method (m) ((p ?x) (big ?x) (not (sold ?x ?y))) ())";
    let facts = "(p a) (p b) (p c) (p d) (size b 2) (size c 2) (sold b 1) (sold c 1)";
    let mut log = Log::default();
    finish(&mut search(&problem(rules, facts, "(m)"), false), &mut log).unwrap();
    assert_eq!(log.0[1], "(m) rejected 0.0: (not (sold b ?y))");
}

#[test]
fn a_plan_keeps_its_tree() {
    let result = finish(&mut search(&problem(TRAVEL, FACTS, "(go zoo) (go zoo)"), false), &mut ());
    let Ok(Outcome::Solved(plan)) = result else { panic!("there is a plan") };
    let row = |PlanNode { node, branch, .. }| {
        (node.id.0, node.parent.map(|id| id.0), node.task.name(), branch.and_then(|branch| branch.name))
    };
    let rows: Vec<_> = plan.nodes().map(row).collect();
    assert_eq!(
        rows,
        [(0, None, "go", Some("Taxi")), (2, Some(0), "!ride", None), (1, None, "go", Some("There"))]
    );
}
