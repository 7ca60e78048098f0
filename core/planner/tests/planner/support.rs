use planarium_base::{Diagnostics, Outcome, Progress};
use planarium_pddl::model::{Domain, Fact, ObjectId, PredicateId, Problem, Step};
use planarium_planner::{
    Algorithm, Event, Grounder, GroundingOptions, Heuristic, Node, Observer, OperatorId, Plan, Remark,
    Search, Strategy, Subgoal, Task,
};
use std::sync::Arc;

pub struct Model {
    pub domain: Arc<Domain>,
    pub problem: Arc<Problem>,
    /// Both sources, to show when a random test fails.
    pub text: String,
}

impl Model {
    /// Takes the sections of each source, without the `define` around them.
    pub fn new(domain: &str, problem: &str) -> Self {
        let (domain, problem) = sources(domain, problem);
        let text = format!("{domain}\n{problem}");
        let (domain, problem) = planarium_pddl::read_task(&domain, &problem)
            .unwrap_or_else(|errors| panic!("{errors:?}\n{text}"));
        Self { domain: Arc::new(domain), problem: Arc::new(problem), text }
    }

    pub fn grounder(&self, options: GroundingOptions) -> Grounder {
        Grounder::new(self.domain.clone(), self.problem.clone(), options, &mut Diagnostics::default())
            .unwrap()
    }

    pub fn ground(&self, options: GroundingOptions) -> Arc<Task> {
        done(self.grounder(options).step(u64::MAX)).unwrap()
    }

    pub fn task(&self) -> Arc<Task> {
        self.ground(GroundingOptions::closed())
    }

    /// From the given facts to the problem's goal.
    pub fn search(&self, task: &Arc<Task>, facts: &[Fact], strategy: Strategy) -> Search {
        Search::new(task.clone(), task.state(facts), task.goal(&self.problem.goal).unwrap(), strategy)
    }

    pub fn trace(&self, strategy: Strategy) -> (Outcome<Plan>, Vec<(Event, Node)>) {
        let mut events = Vec::new();
        let outcome =
            done(self.search(&self.task(), &self.problem.facts, strategy).step(u64::MAX, &mut events));
        (outcome, events)
    }

    pub fn solve(&self, algorithm: Algorithm, heuristic: Heuristic) -> Outcome<Plan> {
        self.trace(Strategy::new(algorithm, heuristic)).0
    }

    /// The steps and the cost of a cheapest plan.
    pub fn cheapest(&self) -> (Vec<String>, f64) {
        let plan = solved(self.solve(Algorithm::AStar, Heuristic::LmCut));
        (self.names(&plan.steps), plan.cost)
    }

    /// From words such as `at hall`.
    pub fn fact(&self, words: &str) -> Fact {
        let mut words = words.split(' ');
        let name = words.next().unwrap();
        let predicate = self.domain.predicates.iter().position(|each| each.name.text == name).unwrap();
        let object = |name| self.problem.objects.iter().position(|each| each.name.text == name).unwrap();
        Fact {
            predicate: PredicateId::new(predicate),
            arguments: words.map(object).map(ObjectId::new).collect(),
        }
    }

    pub fn name(&self, step: &Step) -> String {
        let arguments = step.arguments.iter().map(|object| &self.problem.objects[object.index()].name);
        let action = self.domain.actions[step.action.index()].name.text.clone();
        arguments.fold(action, |text, name| format!("{text} {name}"))
    }

    pub fn names(&self, steps: &[Step]) -> Vec<String> {
        steps.iter().map(|step| self.name(step)).collect()
    }
}

pub fn sources(domain: &str, problem: &str) -> (String, String) {
    (
        format!("(define (domain test) (:requirements :adl :action-costs :numeric-fluents)\n{domain})"),
        format!("(define (problem test) (:domain test)\n{problem})"),
    )
}

pub fn operators(task: &Task) -> Vec<Step> {
    (0..task.operator_count()).map(|index| task.step(OperatorId::new(index))).collect()
}

/// Every algorithm and every heuristic. A* has them all, and backward search all that it takes.
pub fn strategies() -> Vec<Strategy> {
    let with_each = |algorithm: Algorithm| {
        let fits = move |heuristic: &Heuristic| match algorithm {
            Algorithm::AStar => true,
            Algorithm::Backward => heuristic.guides_regression(),
            Algorithm::Greedy => !heuristic.needs_strips(),
            Algorithm::WeightedAStar | Algorithm::HillClimbing => {
                matches!(heuristic, Heuristic::Max | Heuristic::Ff)
            }
            _ => *heuristic == Heuristic::Blind,
        };
        Heuristic::ALL.into_iter().filter(fits).map(move |heuristic| Strategy::new(algorithm, heuristic))
    };
    Algorithm::ALL.into_iter().flat_map(with_each).chain(in_short_turns()).collect()
}

/// Otherwise only a portfolio's first search would see a small task.
pub fn in_short_turns() -> impl Iterator<Item = Strategy> {
    let algorithms = [Algorithm::Portfolio, Algorithm::Anytime, Algorithm::LazyAStar];
    algorithms.into_iter().map(|algorithm| Strategy { turn: 1, ..Strategy::new(algorithm, Heuristic::Blind) })
}

/// Names such as `o0 o1 o2`.
pub fn objects(count: usize) -> String {
    (0..count).map(|index| format!("o{index} ")).collect()
}

pub fn done<T>(progress: Progress<T>) -> T {
    match progress {
        Progress::Done(result) => result,
        Progress::Working => panic!("still working"),
    }
}

pub fn solved(outcome: Outcome<Plan>) -> Plan {
    match outcome {
        Outcome::Solved(plan) => plan,
        other => panic!("{other:?}"),
    }
}

/// All that a search tells, a line each.
pub fn narrate_with(model: &Model, strategy: Strategy) -> Vec<String> {
    let task = model.task();
    let mut notes = Notes { model, task: &task, lines: Vec::new() };
    done(model.search(&task, &model.problem.facts, strategy).step(u64::MAX, &mut notes));
    notes.lines
}

struct Notes<'a> {
    model: &'a Model,
    task: &'a Task,
    lines: Vec<String>,
}

impl Observer for Notes<'_> {
    fn observe(&mut self, event: Event, node: Node) {
        let by = node.operator.map_or("start".into(), |operator| self.model.name(&self.task.step(operator)));
        let from = node.parent.map_or(String::new(), |parent| format!(" from {}", parent.0));
        let h = node.h.map_or(String::new(), |h| format!(" h={h}"));
        self.lines.push(match event {
            Event::Generated => format!("{}: {by}{from} g={}{h}", node.id.0, node.g),
            Event::Duplicate => format!("{by} repeats {}", node.id.0),
            Event::Expanded => format!("expand {}", node.id.0),
            Event::GoalReached => format!("goal {}", node.id.0),
        });
    }

    fn remark(&mut self, remark: Remark) {
        let printer = planarium_pddl::Printer::new(&self.model.domain, &self.model.problem.objects);
        let list = |subgoal: Subgoal| -> String {
            subgoal
                .iter()
                .map(|(fact, holds)| [" -", " "][usize::from(*holds)].to_owned() + &printer.fact(fact))
                .collect()
        };
        let name = |operator| self.model.name(&self.task.step(operator));
        self.lines.push(match remark {
            Remark::Needs(subgoal) => format!("needs{}", list(subgoal)),
            Remark::Pruned(operator, subgoal) => format!("prune {}:{}", name(operator), list(subgoal)),
            Remark::Seeks(level, goals) => format!("seek at {level}{}", list(goals)),
            Remark::Tries(operator, goal) => {
                format!("{} for{}", operator.map_or("no-op".into(), name), list(goal))
            }
            Remark::CutOff(node) => format!("cut off {}", node.0),
            Remark::Climbed(node) => format!("climb to {}", node.0),
            other => format!("{other:?}"),
        });
    }
}
