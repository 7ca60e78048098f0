//! Parts of the generated inputs.

/// The pattern for each number below `count`, with `#` for the number and `@` for the next.
pub fn each(count: usize, pattern: &str) -> String {
    (0..count).map(|at| pattern.replace('#', &at.to_string()).replace('@', &(at + 1).to_string())).collect()
}

pub fn domain(body: &str) -> String {
    format!("(define (domain d) (:requirements :adl :hierarchy :derived-predicates :fluents) {body})")
}

pub fn problem(objects: &str, init: &str, goal: &str) -> String {
    format!("(define (problem p) (:domain d) (:objects {objects}) (:init {init}) (:goal (and {goal})))")
}

/// The files are named `a`, `b` and so on. Little work is granted, since searching is measured elsewhere.
pub fn staged(domain: String, problem: String) -> Vec<String> {
    let manifest =
        "format = 1\nworld = \"problem\"\n[[minds]]\nsources = [\"b\", \"c\"]\nwork-per-tick = 1000";
    vec![manifest.into(), domain, problem]
}

pub fn roads() -> String {
    domain(
        "(:types place parcel) (:predicates (here ?p - place) (road ?a ?b - place) (lit ?p - place)
           (at ?x - parcel ?p - place) (held ?x - parcel))
         (:action go :parameters (?a ?b - place) :precondition (and (here ?a) (road ?a ?b))
           :effect (and (not (here ?a)) (here ?b)))
         (:action take :parameters (?x - parcel ?p - place) :precondition (and (here ?p) (at ?x ?p))
           :effect (and (not (at ?x ?p)) (held ?x)))
         (:action drop :parameters (?x - parcel ?p - place) :precondition (and (here ?p) (held ?x))
           :effect (and (at ?x ?p) (not (held ?x))))",
    )
}

pub fn corridor(places: usize) -> String {
    let init = format!("(here p0) {}", each(places - 1, "(road p# p@) (road p@ p#) (lit p#)\n"));
    problem(&(each(places, "p# ") + "- place"), &init, &format!("(here p{})", places - 1))
}

pub fn grid(places: usize) -> String {
    let side = places.isqrt();
    let road = |a: usize, b: usize| format!("(road p{a} p{b}) (road p{b} p{a})\n");
    let across = (0..side * side).filter(|at| at % side > 0).map(|at| road(at - 1, at));
    let roads: String = across.chain((side..side * side).map(|at| road(at - side, at))).collect();
    problem(&(each(side * side, "p# ") + "- place"), &format!("(here p0) {roads}"), "(here p1)")
}

pub fn parcels(count: usize) -> String {
    let init = format!("(here a) (road a b) {}", each(count, "(at x# a)\n"));
    problem(&format!("a b - place {} - parcel", each(count, "x# ")), &init, &each(count, "(at x# b)"))
}

pub fn tower(blocks: usize) -> Vec<String> {
    let rules = "(:predicates (on ?a ?b) (clear ?a))
        (:action move :parameters (?a ?from ?to) :precondition (and (on ?a ?from) (clear ?a) (clear ?to))
          :effect (and (not (on ?a ?from)) (on ?a ?to) (clear ?from) (not (clear ?to))))";
    let init = format!("(clear b0) (clear spare) {}", each(blocks, "(on b# b@)\n"));
    staged(domain(rules), problem(&(each(blocks + 1, "b# ") + "spare"), &init, &each(blocks, "(on b@ b#)")))
}

pub fn rules(count: usize) -> String {
    let rule = "<rule id=\"r#\"><prio>#</prio><cond><elem><type>ON</type></elem></cond><exec type=\"action\">GO</exec></rule>\n";
    let plan = format!("<hrplan entry=\"p\"><plan id=\"p\">{}</plan></hrplan>", each(count, rule));
    format!("<agent><sfhrplan id=\"s\"><cond/>{plan}</sfhrplan></agent>")
}

/// An example with one change, and its files named as the others here are.
pub fn example(id: &str, old: &str, new: &str) -> Vec<String> {
    let scenario = planarium::Scenario::example(id).expect("a bundled example");
    let renamed = |text: &str| {
        let names = ('a'..).zip(scenario.files());
        names.fold(text.replace(old, new), |text, (name, file)| text.replace(&file.name, &name.to_string()))
    };
    scenario.files().iter().map(|file| renamed(&file.text)).collect()
}

pub fn scene(agents: usize) -> Vec<String> {
    let manifest = "format = 1\nworld = \"scene\"\n[[minds]]\nsources = [\"b\"]\nwork-per-tick = 1000";
    let operators =
        "(operator GO (params (<who>) (<a>) (<b>)) (preconds (agent <who>) (at <who> <a>) (road <a> <b>))
        (effects (del at <who> <a>) (at <who> <b>)))";
    vec![
        format!("spare-sources = [\"c\", \"d\"]\n{manifest}"),
        format!("1\nc d (at_x0_far)\n{}", each(agents, "1 x# home\n")),
        operators.into(),
        format!("(home) (far) {} (preconds (road home far)) (effects)", each(agents, "(x#) ")),
    ]
}
