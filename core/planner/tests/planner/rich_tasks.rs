//! Small lifted tasks from a seed, with ADL, derived predicates and numbers.

use crate::support::Model;
use planarium_base::Random;
use planarium_pddl::model::{ActionId, ConditionKind, ObjectId, Step};
use planarium_validate::{Interpreter, State};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Language {
    Adl,
    Derived,
    Numeric,
}

/// Names and arities. Actions change the first four, and the fifth is static. Then come the derived ones,
/// two to a stratum.
const PREDICATES: [(&str, usize); 9] =
    [("p", 0), ("q", 0), ("r", 1), ("s", 1), ("link", 2), ("d", 1), ("e", 0), ("f", 1), ("g", 0)];
const CHANGED: usize = 4;
const BASIC: usize = 5;

const METRICS: [&str; 8] = [
    "minimize (total-cost)",
    "minimize (total-cost)",
    "minimize (+ (* 2 (total-time)) (total-cost) (toll a))",
    "maximize (- 9 (/ (total-cost) 2))",
    "maximize (total-cost)",
    "minimize (+ (x) (total-cost))",
    "minimize (* (x) (total-time))",
    "minimize (total-time)",
];

struct Writer {
    random: Random,
    language: Language,
    terms: Vec<String>,
    /// How many of the predicates may be asserted, and how many denied.
    readable: [usize; 2],
    /// Whether the state's numbers only go up and down by fixed amounts.
    is_simple: bool,
}

pub fn rich(seed: u32, language: Language) -> Model {
    let terms = vec!["a".into(), "b".into()];
    let mut writer = Writer {
        random: Random::new(seed, 0),
        language,
        terms,
        readable: [BASIC; 2],
        is_simple: seed.is_multiple_of(2),
    };
    let has_rules =
        language == Language::Derived || (language == Language::Numeric && seed.is_multiple_of(3));
    let rules = if has_rules { writer.rules() } else { String::new() };
    let actions = writer.several(4, 7, |writer, index| writer.action(index));
    let domain = format!(
        "(:types small none) (:constants a - small b)
         (:predicates (p) (q) (r ?x) (s ?x) (link ?x ?y) (d ?x) (e) (f ?x) (g))
         (:functions (total-cost) (toll ?x) (x) (y ?x)) {rules} {actions}"
    );
    let facts = ["p", "q", "r a", "r b", "s a", "s b", "link a a", "link a b", "link b a", "link b b"];
    let init: String =
        facts.iter().filter(|_| writer.random.chance(0.35)).map(|fact| format!("({fact})")).collect();
    let values = writer.pick(&["(= (toll b) 0.25) (= (y b) 1)", "(= (toll b) 0)", "(= (y b) 0)"]);
    let wishes: Vec<String> = (0..16).map(|_| writer.condition(2, true)).collect();
    let metrics = &METRICS[..if language == Language::Numeric { METRICS.len() } else { 3 }];
    let metric =
        if writer.random.chance(0.7) { format!("(:metric {})", writer.pick(metrics)) } else { String::new() };
    let numbers = format!("(= (total-cost) 1) (= (toll a) 2) (= (x) 0) (= (y a) 0) {values}");
    let with = |goal: String| {
        Model::new(&domain, &format!("(:init {init} {numbers}) (:goal (and {goal})) {metric}"))
    };
    let kept = granted_by_a_walk(&with(wishes.concat()), &mut writer.random);
    with(kept.into_iter().map(|index| wishes[index].as_str()).collect())
}

/// The parts of the goal that a random walk makes true, and now and then another. A goal drawn blindly would
/// mostly be out of reach or hold already.
fn granted_by_a_walk(Model { domain, problem, .. }: &Model, random: &mut Random) -> Vec<usize> {
    let interpreter = Interpreter { domain, objects: &problem.objects };
    let (start, mut end) = (State::initial(problem), State::initial(problem));
    for _ in 0..12 {
        let action = ActionId(random.below(domain.actions.len() as u32));
        let arguments = vec![ObjectId(random.below(2)); domain.actions[action.index()].scope.arity];
        let _ = interpreter.apply(&Step { action, arguments }, &mut end);
    }
    let ConditionKind::And(parts) = &problem.goal.kind else { unreachable!() };
    let holds =
        |index: usize, state| interpreter.first_false(&parts[index], &problem.scope, &[], state).is_none();
    (0..parts.len())
        .filter(|&index| (holds(index, &end) && !holds(index, &start)) || random.chance(0.06))
        .collect()
}

impl Writer {
    fn rules(&mut self) -> String {
        let mut text = String::new();
        for (index, &(name, arity)) in PREDICATES.iter().enumerate().skip(BASIC) {
            let below = index - (index - BASIC) % 2;
            self.readable = [if self.random.chance(0.5) { below + 2 } else { index }, below];
            text += &self.several(1, 2, |writer, _| {
                writer.within(arity, |writer, head| {
                    format!("\n(:derived ({name} {head}) {})", writer.condition(2, true))
                })
            });
        }
        self.readable = [PREDICATES.len(); 2];
        text
    }

    fn action(&mut self, index: i32) -> String {
        // These keep the states few. A number without a value passes them.
        let bounds =
            ["(x)", "(y a)", "(y b)"].map(|each| format!("(not (> {each} 3)) (not (< {each} -1))")).concat();
        let bounds = if self.language == Language::Numeric { &bounds } else { "" };
        let arity = self.random.below(2) as usize;
        self.within(arity, |writer, parameters| {
            let precondition = writer.several(0, 1, |writer, _| writer.condition(2, true));
            let effect = writer.several(1, 3, |writer, _| writer.effect(2));
            let toll = format!("(toll {})", writer.term());
            let cost = writer.pick(&["0", "1", "1", "1.5", "7", &toll]);
            format!(
                "\n(:action a{index} :parameters ({parameters}) :precondition (and {precondition} {bounds})
                   :effect (and {effect} (increase (total-cost) {cost})))"
            )
        })
    }

    fn condition(&mut self, depth: u32, is_positive: bool) -> String {
        let part = |writer: &mut Self, _| writer.condition(depth - 1, is_positive);
        match if depth == 0 { 9 } else { self.random.below(11) } {
            0 => format!("(and {})", self.several(0, 3, part)),
            1 | 2 => format!("(or {})", self.several(1, 3, part)),
            3 => format!("(not {})", self.condition(depth - 1, !is_positive)),
            4 => format!("(imply {} {})", self.condition(depth - 1, !is_positive), part(self, 0)),
            5 => self.quantified("exists", |writer| part(writer, 0)),
            6 => self.quantified("forall", |writer| part(writer, 0)),
            _ if self.random.chance(0.25) => format!("(not {})", self.leaf(!is_positive)),
            _ => self.leaf(is_positive),
        }
    }

    fn leaf(&mut self, is_positive: bool) -> String {
        if self.language == Language::Numeric && self.random.chance(0.45) {
            let (left, right) = (self.expression(), self.pick(&["0", "1", "2", "3", "(x)"]));
            format!("({} {left} {right})", self.pick(&["<", "<=", "=", ">=", ">", ">="]))
        } else if self.random.chance(0.08) {
            format!("(= {} {})", self.term(), self.term())
        } else {
            self.atom(self.readable[usize::from(!is_positive)])
        }
    }

    fn expression(&mut self) -> String {
        let fluent = self.fluent();
        if self.random.chance(0.6) {
            return fluent;
        }
        let (other, toll) = (self.fluent(), format!("(toll {})", self.term()));
        format!("({} {fluent} {})", self.pick(&["+", "-", "*", "/"]), self.pick(&[&other, &toll, "2", "-1"]))
    }

    fn effect(&mut self, depth: u32) -> String {
        let body = |writer: &mut Self| {
            format!("(and {})", writer.several(1, 2, |writer, _| writer.effect(depth - 1)))
        };
        match if depth == 0 { 9 } else { self.random.below(7) } {
            0 | 1 => format!("(when {} {})", self.condition(1, true), body(self)),
            2 => self.quantified("forall", body),
            _ if self.language == Language::Numeric && self.random.chance(0.4) => self.update(),
            _ if self.random.chance(0.35) => format!("(not {})", self.atom(CHANGED)),
            _ => self.atom(CHANGED),
        }
    }

    fn update(&mut self) -> String {
        let (target, other) = (self.fluent(), self.fluent());
        match self.random.below(if self.is_simple { 2 } else { 7 }) {
            0 | 1 => format!(
                "({} {target} {})",
                self.pick(&["increase", "increase", "decrease"]),
                self.pick(&["1", "2"])
            ),
            2 | 3 => {
                format!("({} {target} {})", self.pick(&["assign", "increase"]), self.pick(&["1", &other]))
            }
            4 => format!("(scale-up {target} {})", self.pick(&["2", "-1", "0"])),
            5 => format!("(scale-down {target} {})", self.pick(&["0.5", "0"])),
            _ => format!("(increase (total-cost) {})", self.pick(&["2", &other])),
        }
    }

    fn quantified(&mut self, keyword: &str, body: impl Fn(&mut Self) -> String) -> String {
        let (count, of) = (
            1 + usize::from(self.random.chance(0.2)),
            self.pick(&["object", "object", "object", "object", "small", "none"]),
        );
        self.within(count, |writer, variables| format!("({keyword} ({variables} - {of}) {})", body(writer)))
    }

    fn within(&mut self, count: usize, body: impl FnOnce(&mut Self, &str) -> String) -> String {
        let outer = self.terms.len();
        self.terms.extend((outer..outer + count).map(|index| format!("?v{index}")));
        let text = body(self, &self.terms[outer..].join(" "));
        self.terms.truncate(outer);
        text
    }

    fn atom(&mut self, predicates: usize) -> String {
        let (name, arity) = PREDICATES[self.random.below(predicates as u32) as usize];
        format!("({name} {})", (0..arity).map(|_| self.term() + " ").collect::<String>())
    }

    fn fluent(&mut self) -> String {
        if self.random.chance(0.5) { "(x)".into() } else { format!("(y {})", self.term()) }
    }

    /// Often the innermost variable.
    fn term(&mut self) -> String {
        let from = if self.terms.len() > 2 && self.random.chance(0.5) { self.terms.len() - 1 } else { 0 };
        self.random.pick(&self.terms[from..]).unwrap().clone()
    }

    fn several(&mut self, least: i32, most: i32, write: impl Fn(&mut Self, i32) -> String) -> String {
        (0..self.random.between(least, most)).map(|index| write(self, index)).collect()
    }

    fn pick<'a>(&mut self, items: &[&'a str]) -> &'a str {
        self.random.pick(items).unwrap()
    }
}
