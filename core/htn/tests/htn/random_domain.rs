//! Small random domains that use every kind of condition and effect, over types that overlap.

use crate::fixture::Fixture;
use planarium_base::Random;

const TASKS: u32 = 3;
const ACTIONS: u32 = 3;
const OBJECTS: [&str; 3] = ["a", "b", "c"];

#[derive(Clone, Copy, Debug, Default)]
pub struct Shape {
    /// Otherwise a task's methods call only later tasks.
    pub recursive: bool,
    pub partial: bool,
    /// Otherwise a plan costs its length.
    pub priced: bool,
}

pub fn random_fixture(seed: u32, recursive: bool) -> Fixture {
    shaped_fixture(seed, Shape { recursive, ..Shape::default() })
}

pub fn shaped_fixture(seed: u32, Shape { recursive, partial, priced }: Shape) -> Fixture {
    let mut writer = Writer { random: Random::new(seed, recursive.into()), variables: Vec::new(), fresh: 0 };
    let mut domain = "(:types both - red both - round red round) (:constants a - red b - both c - round)
        (:predicates (flag) (p ?x) (q ?x) (r ?x ?y)) (:functions (level) (total-cost) (toll ?x))"
        .to_owned();
    for task in 0..TASKS {
        let is_scored = writer.random.chance(0.3);
        let select = if is_scored { ":select utility" } else { "" };
        domain += &format!("\n(:task t{task} :parameters ({}) {select})", writer.parameters(1));
        for method in 0..writer.random.between(1, 3) {
            let parameters = writer.parameters(2);
            let (head, precondition) = (writer.term(), writer.precondition());
            let score =
                if is_scored { format!(":score (+ (level) (p {}))", writer.term()) } else { String::new() };
            let subtasks = writer.subtasks(if recursive { 0 } else { task + 1 });
            let network = writer.network(subtasks, partial);
            domain += &format!(
                "\n(:method m{task}-{method} :parameters ({parameters}) :task (t{task} {head})
                 :precondition {precondition} {score} {network})"
            );
        }
    }
    for action in 0..ACTIONS {
        let (parameters, precondition) = (writer.parameters(2), writer.precondition());
        let effects = [writer.effect(), writer.effect()].join(" ");
        let raise = if writer.random.chance(0.2) { "(when (< (level) 2) (increase (level) 1))" } else { "" };
        let price = if priced { writer.price() } else { String::new() };
        domain += &format!(
            "\n(:action a{action} :parameters ({parameters}) :precondition {precondition}
             :effect (and {effects} {raise} {price}))"
        );
    }
    writer.variables.clear();
    let facts: Vec<_> = (0..6).map(|_| writer.atom()).collect();
    let goal = writer.condition(1);
    let (parameters, first, more) = (writer.parameters(1), writer.term(), writer.subtasks(0));
    let network = writer.network([vec![format!("(t0 {first})")], more].concat(), partial);
    let metric = if priced { "(:metric minimize (total-cost))" } else { "" };
    let problem = format!(
        "(:htn :parameters ({parameters}) {network})
         (:init (= (level) 0) (= (total-cost) 1) (= (toll a) 4) (= (toll b) 2) (= (toll c) 0.5) {})
         (:goal {goal}) {metric}",
        facts.join(" ")
    );
    Fixture::new(&domain, &problem)
}

struct Writer {
    random: Random,
    /// Those in scope.
    variables: Vec<String>,
    fresh: u32,
}

impl Writer {
    fn pick(&mut self, words: &[&'static str]) -> &'static str {
        self.random.pick(words).unwrap()
    }

    fn declare(&mut self) -> String {
        self.fresh += 1;
        self.variables.push(format!("?v{}", self.fresh));
        let of = self.pick(&["object", "object", "red", "round"]);
        format!("?v{} - {of}", self.fresh)
    }

    /// Opens a new scope.
    fn parameters(&mut self, count: u32) -> String {
        self.variables.clear();
        (0..count).map(|_| self.declare()).collect::<Vec<_>>().join(" ")
    }

    fn quantified(&mut self, quantifier: &str, body: &dyn Fn(&mut Self) -> String) -> String {
        let text = format!("({quantifier} ({}) {})", self.declare(), body(self));
        self.variables.pop();
        text
    }

    fn term(&mut self) -> String {
        match self.random.pick(&self.variables) {
            Some(variable) if self.random.chance(0.85) => variable.clone(),
            // The one object of every type, so that the reader accepts it anywhere.
            Some(_) => "b".into(),
            None => self.pick(&OBJECTS).into(),
        }
    }

    fn atom(&mut self) -> String {
        match self.random.below(6) {
            0 => "(flag)".into(),
            1 | 2 => format!("(r {} {})", self.term(), self.term()),
            _ => format!("({} {})", self.pick(&["p", "q"]), self.term()),
        }
    }

    fn precondition(&mut self) -> String {
        let parts: Vec<_> = (0..self.random.below(3)).map(|_| self.condition(2)).collect();
        format!("(and {})", parts.join(" "))
    }

    fn condition(&mut self, depth: u32) -> String {
        let inner = |writer: &mut Self| writer.condition(depth - 1);
        match self.random.below(if depth == 0 { 5 } else { 11 }) {
            0..=2 => self.atom(),
            3 => format!("(= {} {})", self.term(), self.term()),
            4 => format!("({} (level) 1)", self.pick(&["<", "<=", ">="])),
            5 | 6 => format!("(not {})", inner(self)),
            7 | 8 => format!("({} {} {})", self.pick(&["and", "or", "imply"]), inner(self), inner(self)),
            9 => self.quantified("exists", &inner),
            _ => self.quantified("forall", &inner),
        }
    }

    fn literal(&mut self) -> String {
        if self.random.chance(0.5) { self.atom() } else { format!("(not {})", self.atom()) }
    }

    fn effect(&mut self) -> String {
        match self.random.below(5) {
            0 => format!("(when {} {})", self.condition(1), self.literal()),
            1 => self.quantified("forall", &Self::effect),
            _ => self.literal(),
        }
    }

    fn price(&mut self) -> String {
        match self.random.below(4) {
            0 => format!("(increase (total-cost) {})", self.random.below(4)),
            1 => format!("(when {} (increase (total-cost) 3))", self.atom()),
            _ => format!("(increase (total-cost) (toll {}))", self.term()),
        }
    }

    fn network(&mut self, subtasks: Vec<String>, partial: bool) -> String {
        if !partial {
            return format!(":ordered-subtasks (and {})", subtasks.join(" "));
        }
        let (mut named, mut ordering) = (String::new(), String::new());
        for (index, subtask) in subtasks.iter().enumerate() {
            named += &format!("(s{index} {subtask})");
            for before in (0..index).filter(|_| self.random.chance(0.3)) {
                ordering += &format!("(< s{before} s{index})");
            }
        }
        format!(":subtasks (and {named}) :ordering (and {ordering})")
    }

    fn subtasks(&mut self, first_task: u32) -> Vec<String> {
        let subtask = |writer: &mut Self| {
            if first_task < TASKS && writer.random.chance(0.5) {
                format!("(t{} {})", first_task + writer.random.below(TASKS - first_task), writer.term())
            } else {
                format!("(a{} {} {})", writer.random.below(ACTIONS), writer.term(), writer.term())
            }
        };
        (0..self.random.below(3)).map(|_| subtask(self)).collect()
    }
}
