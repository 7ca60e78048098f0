//! The names here say nothing, so only the structure can.

use serde_json::{Value, json};

use crate::support::*;

const HAULAGE: &str = "(define (domain d)
  (:predicates (p1 ?x ?l) (p2 ?x ?v) (p3 ?a ?b) (p4 ?v ?n) (p5 ?n ?m) (k1 ?v) (k2 ?x))
  (:action a1 :parameters (?v ?a ?b ?n ?m)
    :precondition (and (k1 ?v) (p1 ?v ?a) (p3 ?a ?b) (p4 ?v ?n) (p5 ?n ?m))
    :effect (and (not (p1 ?v ?a)) (p1 ?v ?b) (not (p4 ?v ?n)) (p4 ?v ?m)))
  (:action a2 :parameters (?x ?v ?l) :precondition (and (k1 ?v) (k2 ?x) (p1 ?v ?l) (p1 ?x ?l))
    :effect (and (not (p1 ?x ?l)) (p2 ?x ?v)))
  (:action a3 :parameters (?x ?v ?l) :precondition (and (p1 ?v ?l) (p2 ?x ?v))
    :effect (and (not (p2 ?x ?v)) (p1 ?x ?l))))";
const HAUL: &str = "(define (problem p) (:domain d) (:objects v x l1 l2 n1 n2)
  (:init (k1 v) (k2 x) (p1 v l1) (p1 x l1) (p3 l1 l2) (p4 v n1) (p5 n1 n2)) (:goal (p1 x l2)))";

struct Seen {
    scenery: Value,
    scene: Value,
}

fn seen(scenario: &planarium::Scenario, tick: u32) -> Seen {
    let playback = at(scenario, tick);
    Seen {
        scenery: json!(playback.outline().scenery)["data"].take(),
        scene: json!(playback.moment(0).frame)["scene"].take(),
    }
}

impl Seen {
    fn name(&self, thing: &Value) -> &str {
        thing.as_u64().map_or("nothing", |at| self.scenery["things"][at as usize]["name"].as_str().unwrap())
    }

    fn thing(&self, name: &str) -> &Value {
        self.scenery["things"].as_array().unwrap().iter().find(|thing| thing["name"] == name).unwrap()
    }

    fn all(&self, part: &str, say: impl Fn(&Value) -> String) -> String {
        self.scene[part].as_array().unwrap().iter().map(say).collect::<Vec<_>>().join(", ")
    }

    fn pieces(&self) -> String {
        self.all("pieces", |it| {
            format!(
                "{} {} {}",
                self.name(&it["thing"]),
                it["manner"].as_str().unwrap(),
                self.name(&it["holder"])
            )
        })
    }

    fn paths(&self) -> String {
        self.all("paths", |it| format!("{} to {}", self.name(&it["from"]), self.name(&it["to"])))
    }

    fn tags(&self) -> String {
        self.all("tags", |it| format!("{}: {}", self.name(&it["thing"]), it["text"].as_str().unwrap()))
    }
}

#[test]
fn a_vehicle_carries_its_load_along_a_path_and_its_fuel_is_no_place() {
    let scenario = problem(HAULAGE, HAUL, "");
    let [start, loaded, arrived] = [0, 4, 12].map(|tick| seen(&scenario, tick));
    assert_eq!([start.pieces(), start.paths(), start.tags()], ["v at l1, x at l1", "l1 to l2", "v: p4 n1"]);
    assert_eq!([loaded.pieces(), arrived.pieces()], ["v at l1, x in v", "v at l2, x at l2"]);
    let roles = ["v", "x", "l2", "n2"].map(|name| start.thing(name)["role"].clone());
    assert_eq!(roles, ["mover", "piece", "place", "value"]);
    assert_eq!(start.thing("v")["sprite"], "truck");
}

#[test]
fn a_move_that_forgets_its_delete_leaves_its_mover_in_two_places() {
    let forgetful = HAULAGE.replace("(not (p1 ?v ?a)) ", "");
    assert_eq!(seen(&problem(&forgetful, HAUL, ""), 12).pieces(), "v at l1, v at l2, x at l2");
}

#[test]
fn blocks_stand_on_a_table_and_hang_from_a_hand_that_have_no_objects() {
    let scenario = planarium::Scenario::example("blocks").unwrap();
    let [start, lifted] = [0, 4].map(|tick| seen(&scenario, tick));
    assert!(start.pieces().starts_with("A on table, B on table, C on A"), "{}", start.pieces());
    assert!(lifted.pieces().contains("C in hand"));
    assert_eq!((&start.scenery["layout"], start.tags()), (&json!("bench"), String::new()));
}

#[test]
fn paths_with_directions_make_a_grid_and_a_total_order_makes_floors() {
    let domain = "(define (domain d) (:predicates (p1 ?l) (p2 ?a ?b ?c)) (:action a :parameters (?a ?b ?c)
      :precondition (and (p1 ?a) (p2 ?a ?b ?c)) :effect (and (not (p1 ?a)) (p1 ?b))))";
    let cells = |paths: &str| {
        let text = format!(
            "(define (problem p) (:domain d) (:objects a b c u v w) (:init (p1 a) {paths}) (:goal (p1 c)))"
        );
        let seen = seen(&problem(domain, &text, ""), 0);
        let cells = ["a", "b", "c"].map(|name| &seen.thing(name)["cell"]);
        json!([seen.scenery["layout"], cells])
    };
    assert_eq!(cells("(p2 a b u) (p2 b a v) (p2 b c w)"), json!(["grid", [[0, 0], [1, 0], [1, 1]]]));
    assert_eq!(cells("(p2 a b u) (p2 b c u) (p2 a c u)"), json!(["floors", [[0, 0], [0, -1], [0, -2]]]));
    assert_eq!(cells("(p2 a b u) (p2 b c u) (p2 c a u)"), json!(["map", [null, null, null]]));
}

#[test]
fn what_has_no_position_is_a_graph_of_facts() {
    let domain = "(define (domain d) (:predicates (p1 ?x) (p2 ?x ?y))
      (:action a :parameters (?x ?y) :precondition (p1 ?x) :effect (and (p2 ?x ?y) (p1 ?y))))";
    let text = "(define (problem p) (:domain d) (:objects a b c) (:init (p1 a) (p1 c)) (:goal (p2 a b)))";
    let end = seen(&problem(domain, text, ""), 4);
    assert_eq!([end.paths(), end.tags()], ["a to b", "a: p1, c: p1, b: p1"]);
    assert_eq!(end.scenery["layout"], "graph");
}

#[test]
fn hints_choose_sprites_and_positions_and_a_wrong_one_is_pointed_out() {
    let hinted = |hints: &str| problem(HAULAGE, HAUL, &format!("[settings]\n{hints}"));
    let start = seen(&hinted("sprites = { k1 = \"plane\" }\npositions = { L2 = [3, 1] }"), 0);
    assert_eq!((&start.thing("v")["sprite"], &start.thing("l2")["cell"]), (&json!("plane"), &json!([3, 1])));
    assert!(
        only_diagnostic(&hinted("positions = { v = [0, 0] }")).starts_with("v: the picture has no place `v`")
    );
    assert!(only_diagnostic(&hinted("sprites = { v = \"truk\" }")).ends_with("did you mean `truck`?"));
}
