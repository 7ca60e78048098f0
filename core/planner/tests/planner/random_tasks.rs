//! Small lifted tasks from a seed, using every feature that the planner takes.

use crate::support::Model;
use planarium_base::Random;
use planarium_pddl::model::{Fact, ObjectId, PredicateId};

const OBJECTS: [&str; 3] = ["k", "a", "b"];

/// Names and arities.
const PREDICATES: [(&str, usize); 8] =
    [("p", 0), ("q", 0), ("r", 1), ("s", 1), ("t", 1), ("u", 2), ("v", 2), ("w", 3)];

/// Actions change at most 11 facts, so every state can be visited.
pub fn searchable(seed: u32) -> Model {
    generate(seed, 5)
}

/// Actions change predicates of every arity.
pub fn groundable(seed: u32) -> Model {
    generate(seed, PREDICATES.len())
}

/// Each fact over the objects, with the given probability.
pub fn some_facts(random: &mut Random, probability: f64) -> Vec<Fact> {
    let mut facts = Vec::new();
    for (predicate, &(_, arity)) in PREDICATES.iter().enumerate() {
        for arguments in crate::reference::tuples(OBJECTS.len(), arity) {
            if random.chance(probability) {
                facts.push(Fact { predicate: PredicateId::new(predicate), arguments });
            }
        }
    }
    facts
}

fn generate(seed: u32, changed: usize) -> Model {
    let random = &mut Random::new(seed, 0);
    let actions: String = (0..random.between(6, 12)).map(|index| action(random, index, changed)).collect();
    let domain = format!(
        "(:types thing - object small - thing) (:constants k - thing)
         (:predicates (p) (q) (r ?x) (s ?x) (t ?x) (u ?x ?y) (v ?x ?y) (w ?x ?y ?z))
         (:functions (total-cost) (toll ?x)) {actions}"
    );
    let write = |fact: &Fact| {
        let names: Vec<&str> =
            fact.arguments.iter().map(|&ObjectId(object)| OBJECTS[object as usize]).collect();
        format!("({} {})", PREDICATES[fact.predicate.index()].0, names.join(" "))
    };
    let facts = some_facts(random, 0.4);
    let mut init: String = facts.iter().map(write).collect();
    for object in OBJECTS {
        if random.chance(0.85) {
            init += &format!("(= (toll {object}) {})", amount(random));
        }
    }
    // A goal that mostly holds at the start would leave the searches little to do.
    let mut goal = literals(random, 1..=1, changed, &OBJECTS, 0.25);
    for fact in some_facts(random, 0.4).iter().filter(|fact| fact.predicate.index() < changed) {
        if !facts.contains(fact) {
            goal += &write(fact);
        } else if random.chance(0.3) {
            goal += &format!("(not {})", write(fact));
        }
    }
    let metric = if random.chance(0.6) { "(:metric minimize (total-cost))" } else { "" };
    let problem =
        format!("(:objects a - small b) (:init (= (total-cost) 0) {init}) (:goal (and {goal})) {metric}");
    Model::new(&domain, &problem)
}

fn action(random: &mut Random, index: i32, changed: usize) -> String {
    let variables = &["?x", "?y", "?z"][..random.below(4) as usize];
    let types = ["object", "object", "object", "thing", "small"];
    let parameters: String =
        variables.iter().map(|name| format!("{name} - {} ", pick(random, &types))).collect();
    let terms = [variables, variables, &["k"]].concat();
    let mut precondition = literals(random, 0..=3, PREDICATES.len(), &terms, 0.25);
    if random.chance(0.25) {
        let equality = format!("(= {} {})", pick(random, &terms), pick(random, &terms));
        precondition += &negate_by_chance(random, equality, 0.6);
    }
    let mut effect = literals(random, 1..=3, changed, &terms, 0.35);
    effect += &match random.below(5) {
        0 => String::new(),
        1 => format!("(increase (total-cost) (toll {}))", pick(random, &terms)),
        _ => format!("(increase (total-cost) {})", amount(random)),
    };
    format!(
        "\n(:action a{index} :parameters ({parameters}) :precondition (and {precondition}) :effect (and {effect}))"
    )
}

fn literals(
    random: &mut Random,
    count: std::ops::RangeInclusive<i32>,
    predicates: usize,
    terms: &[&str],
    negative: f64,
) -> String {
    let count = random.between(*count.start(), *count.end());
    let literal = |_| {
        let (name, arity) = pick(random, &PREDICATES[..predicates]);
        let arguments: Vec<&str> = (0..arity).map(|_| pick(random, terms)).collect();
        negate_by_chance(random, format!("({name} {})", arguments.join(" ")), negative)
    };
    (0..count).map(literal).collect()
}

fn negate_by_chance(random: &mut Random, formula: String, probability: f64) -> String {
    if random.chance(probability) { format!("(not {formula})") } else { formula }
}

/// Quarters, so that the reference can add them exactly.
fn amount(random: &mut Random) -> f64 {
    pick(random, &[0.0, 0.25, 1.0, 1.0, 1.5, 2.0, 7.0])
}

fn pick<T: Copy>(random: &mut Random, items: &[T]) -> T {
    *random.pick(items).unwrap()
}
