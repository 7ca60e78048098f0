//! The names here say nothing, so only the structure can.

use planarium::internal::{Act, Input};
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
    assert_eq!(arrived.name(&arrived.scene["pieces"][0]["origin"]), "l1");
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
            "(define (problem p) (:domain d) (:objects a b c e u v w) (:init (p1 a) {paths}) (:goal (p1 c)))"
        );
        let seen = seen(&problem(domain, &text, ""), 0);
        let cells = ["a", "b", "c"].map(|name| &seen.thing(name)["cell"]);
        json!([seen.scenery["layout"], cells])
    };
    let corner = "(p2 a b u) (p2 b a v) (p2 b c w)";
    assert_eq!(cells(&format!("{corner} (p2 a e w)")), json!(["grid", [[0, 0], [1, 0], [1, 1]]]));
    assert_eq!(cells("(p2 a b u) (p2 b c w) (p2 a e w)"), json!(["map", [null, null, null]]));
    // Labels that never recur are no directions.
    assert_eq!(cells(corner), json!(["map", [null, null, null]]));
    assert_eq!(cells("(p2 a b u) (p2 b c u) (p2 a c u)"), json!(["floors", [[0, 0], [0, -1], [0, -2]]]));
    assert_eq!(cells("(p2 a b u) (p2 b c u) (p2 c b u)"), json!(["map", [null, null, null]]));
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

/// A model in short: each action is `parameters | precondition | effect`.
fn model(predicates: &str, actions: &[&str], objects: &str, init: &str, goal: &str) -> planarium::Scenario {
    let action = |(at, text): (usize, &&str)| {
        let [parameters, needs, effect] = text.split('|').collect::<Vec<_>>()[..] else { panic!("{text}") };
        format!(
            "(:action a{at} :parameters ({parameters}) :precondition (and {needs}) :effect (and {effect}))"
        )
    };
    let actions: String = actions.iter().enumerate().map(action).collect();
    // As constants, so that actions can name them too.
    let domain = format!(
        "(define (domain d) (:requirements :adl) (:constants {objects}) (:predicates {predicates}) {actions})"
    );
    problem(&domain, &format!("(define (problem p) (:domain d) (:init {init}) (:goal (and {goal})))"), "")
}

const WALK: &str = "?a ?b | (p1 ?a) (p2 ?a ?b) | (not (p1 ?a)) (p1 ?b)";

#[test]
fn a_quest_has_landmarks_two_way_roads_and_items_that_are_traded_and_used_up() {
    let scenario = planarium::Scenario::example("dragon").unwrap();
    let [start, end] = [0, 96].map(|tick| seen(&scenario, tick));
    let sprites = ["cave", "dragon", "coffer", "john"].map(|name| start.thing(name)["sprite"].clone());
    assert_eq!(sprites, ["cave", "dragon", "chest", "knight"]);
    assert!(start.paths().starts_with("village to forest, forest to village"), "{}", start.paths());
    assert!(start.pieces().starts_with("gold at cave, key at forest, sword in smith"), "{}", start.pieces());
    assert_eq!(
        end.pieces(),
        "sword in john, shield in john, john at castle, smith at forge, wizard at tower, coffer at lake, \
         potion in wizard"
    );
}

#[test]
fn what_no_action_makes_or_uses_up_is_shown_to_be_nowhere() {
    let mut scenario = problem(HAULAGE, HAUL, "");
    let lost = json!({ "set": [{ "word": "p1", "arguments": ["x", "l1"], "value": false }] });
    scenario.inputs.push(Input { tick: 1, act: Act::World(lost) });
    assert_eq!(seen(&scenario, 2).pieces(), "v at l1, x at nothing");
}

#[test]
fn squares_make_a_grid_without_directions_but_a_diagonal_spoils_it() {
    let objects: Vec<_> = (0..12).map(|at| format!("c{at}")).collect();
    let pairs = (0..12).filter(|at| at % 4 < 3).map(|at| (at, at + 1)).chain((0..8).map(|at| (at, at + 4)));
    let sides: String = pairs.map(|(a, b)| format!("(p2 c{a} c{b}) (p2 c{b} c{a}) ")).collect();
    let with = |more| {
        seen(
            &model(
                "(p1 ?a) (p2 ?a ?b)",
                &[WALK],
                &objects.join(" "),
                &format!("(p1 c0) {sides} {more}"),
                "(p1 c1)",
            ),
            0,
        )
    };
    let grid = with("");
    assert_eq!(json!([grid.scenery["layout"], grid.thing("c11")["cell"]]), json!(["grid", [3, 2]]));
    assert_eq!(with("(p2 c0 c5)").scenery["layout"], "map");
}

#[test]
fn stations_that_the_actions_name_make_a_line_and_a_thing_has_one_place() {
    let leg = |from, to| format!("?x | (p1 ?x {from}) | (not (p1 ?x {from})) (p1 ?x {to})");
    let [one, two, three] = [leg("a", "b"), leg("b", "c"), leg("c", "e")];
    let flip = "?x ?s ?t | (p2 ?x ?s) (p4 ?s ?t) | (not (p2 ?x ?s)) (p2 ?x ?t) (p3 ?x ?s)";
    let words = "(p1 ?x ?l) (p2 ?x ?s) (p3 ?x ?s) (p4 ?s ?t)";
    let scenario =
        model(words, &[&one, &two, &three, flip], "x a b c e s t", "(p1 x a) (p2 x s) (p4 s t)", "(p1 x e)");
    let start = seen(&scenario, 0);
    assert_eq!(
        [start.pieces(), start.paths(), start.tags()],
        ["x at a", "a to b, b to c, c to e", "x: p2 s"]
    );
}

#[test]
fn one_word_may_put_things_at_places_and_places_in_regions() {
    let domain = "(define (domain d) (:predicates (p ?x ?y) (k ?x))
      (:action a :parameters (?v ?a ?b ?r) :precondition (and (k ?v) (p ?v ?a) (p ?a ?r) (p ?b ?r))
        :effect (and (not (p ?v ?a)) (p ?v ?b))))";
    let task = "(define (problem p) (:domain d) (:objects v l1 l2 r)
      (:init (k v) (p v l1) (p l1 r) (p l2 r)) (:goal (p v l2)))";
    let [start, end] = [0, 4].map(|tick| seen(&problem(domain, task, ""), tick));
    assert_eq!([start.pieces(), end.pieces(), end.tags()], ["v at l1", "v at l2", ""]);
    assert_eq!(["v", "l2"].map(|name| start.thing(name)["role"].clone()), ["mover", "place"]);
    assert_eq!(start.name(&start.thing("l2")["region"]), "r");
}

#[test]
fn a_load_that_is_held_at_the_start_or_in_the_goal_makes_no_stack() {
    let held = problem(HAULAGE, &HAUL.replace("(p1 x l1)", "(p2 x v)"), "");
    let wanted = problem(HAULAGE, &HAUL.replace("(p1 x l2)", "(p2 x v)"), "");
    assert_eq!([seen(&held, 0).pieces(), seen(&wanted, 4).pieces()], ["v at l1, x in v"; 2]);
}

#[test]
fn a_ring_is_no_stack_and_nor_is_a_word_that_puts_a_thing_on_itself() {
    let restack = "?x ?y ?z | (p1 ?x ?y) (p2 ?x) (p2 ?z) | (not (p1 ?x ?y)) (p1 ?x ?z) (p2 ?y) (not (p2 ?z))";
    let is_stack = |init| {
        seen(&model("(p1 ?x ?y) (p2 ?x)", &[restack], "a b c", init, "(p2 a)"), 0).scenery["layout"]
            == "bench"
    };
    assert!(is_stack("(p2 a) (p1 a b) (p1 b c)"));
    assert!(!is_stack("(p2 a) (p1 a b) (p1 b c) (p1 c a)"));
    assert!(!is_stack("(p2 a) (p1 a b) (p1 c c)"));
}

#[test]
fn a_guest_who_is_served_makes_a_place_but_a_mover_s_equipment_is_at_none() {
    let actions = [
        "?v ?a ?b | (p1 ?v ?a) (p2 ?a ?b) | (not (p1 ?v ?a)) (p1 ?v ?b)",
        "?v ?g ?a | (p1 ?v ?a) (p3 ?g ?a) | (p4 ?g)",
        "?g | (p4 ?g) | (not (p4 ?g))",
    ];
    let pieces = |more| {
        let init = format!("(p1 v a) (p2 a b) (p3 g b) {more}");
        seen(
            &model(
                "(p1 ?v ?a) (p2 ?a ?b) (p3 ?g ?a) (p4 ?g) (p5 ?g ?v)",
                &actions,
                "v g a b",
                &init,
                "(p4 g)",
            ),
            0,
        )
        .pieces()
    };
    assert_eq!([pieces(""), pieces("(p5 g v)")], ["v at a, g at b", "v at a"]);
}

#[test]
fn a_trade_that_holds_for_nothing_at_the_start_is_no_journey() {
    let actions = [
        "?x ?a | (p2 ?x) (p3 ?a) | (p1 ?x ?a)",
        "?x ?a ?b | (p1 ?x ?a) (p3 ?b) | (not (p1 ?x ?a)) (p1 ?x ?b) (p4 ?x ?a)",
    ];
    let scenario =
        model("(p1 ?x ?a) (p2 ?x) (p3 ?a) (p4 ?x ?a)", &actions, "x a b", "(p2 x) (p3 a) (p3 b)", "(p4 x a)");
    assert_eq!(seen(&scenario, 0).scenery["layout"], "graph");
}

#[test]
fn facts_without_objects_are_cards_themselves() {
    let scenario = model("(p1) (p2)", &[" | (p1) | (not (p1)) (p2)"], "", "(p1)", "(p2)");
    assert_eq!([0, 4].map(|tick| seen(&scenario, tick).tags()), ["p1: true", "p2: true"]);
}

#[test]
fn a_place_that_nothing_can_reach_is_still_drawn() {
    let roles = |paths: &str, goal: &str| {
        let start = seen(&model("(p1 ?a) (p2 ?a ?b)", &[WALK], "a b c", &format!("(p1 a) {paths}"), goal), 0);
        start.thing("c")["role"].clone()
    };
    assert_eq!(roles("(p2 a b)", "(p1 b)"), "value");
    assert_eq!([roles("(p2 a b)", "(p1 c)"), roles("(p2 a b) (p2 c b)", "(p1 b)")], ["place"; 2]);
    let typed = edited("simple-game", &[("monster.pddl", "store street", "island store street")]);
    assert_eq!(seen(&typed, 0).thing("island")["role"], "place");
}

#[test]
fn a_rider_whose_ends_are_fixed_facts_boards_and_alights() {
    let actions = [
        WALK,
        "?x ?a | (p1 ?a) (p3 ?x ?a) (p5 ?x) | (not (p5 ?x)) (p6 ?x)",
        "?x ?a | (p1 ?a) (p4 ?a ?x) | (p5 ?x)",
    ];
    let words = "(p1 ?a) (p2 ?a ?b) (p3 ?x ?a) (p4 ?a ?x) (p5 ?x) (p6 ?x)";
    let scenario = model(words, &actions, "x a b", "(p1 a) (p2 a b) (p4 a x) (p3 x b)", "(p6 x)");
    let pieces = [0, 4, 12].map(|tick| seen(&scenario, tick).pieces());
    assert_eq!(pieces, ["x at a, p1 at a", "x in p1, p1 at a", "x at b, p1 at b"]);
    // Its origin no longer says where it is, so a drag must not rewrite that.
    let mut dragged = scenario.clone();
    dragged
        .inputs
        .push(Input { tick: 5, act: Act::World(json!({ "drag": { "thing": "x", "onto": ["b"] } })) });
    assert_eq!(play(&dragged, 12).1, play(&scenario, 12).1);
}

#[test]
fn what_may_be_stacked_only_on_what_is_larger_has_a_size() {
    let restack = "?x ?y ?z | (p1 ?x ?y) (p2 ?x) (p2 ?z) (p3 ?z ?x) \
                   | (not (p1 ?x ?y)) (p1 ?x ?z) (p2 ?y) (not (p2 ?z))";
    let sizes = |more| {
        let init =
            format!("(p2 a) (p1 a b) (p1 b t) (p2 u) (p3 b a) (p3 t a) (p3 t b) (p3 u a) (p3 u b) {more}");
        let start = seen(&model("(p1 ?x ?y) (p2 ?x) (p3 ?x ?y)", &[restack], "b a t u", &init, "(p2 b)"), 0);
        json!(["a", "b", "t"].map(|name| &start.thing(name)["size"]))
    };
    assert_eq!([sizes(""), sizes("(p3 a b)")], [json!([0, 1, null]), json!([null, null, null])]);
}

#[test]
fn one_thing_makes_a_stack_if_a_word_names_the_top_of_each() {
    let restack = "?x ?y ?s ?z ?t | (p1 ?x ?y) (p2 ?x ?s) (p2 ?z ?t) \
                   | (not (p1 ?x ?y)) (p1 ?x ?z) (not (p2 ?x ?s)) (p2 ?y ?s) (not (p2 ?z ?t)) (p2 ?x ?t)";
    let scenario =
        model("(p1 ?x ?y) (p2 ?x ?s)", &[restack], "a t u", "(p1 a t) (p2 a t) (p2 u u)", "(p1 a u)");
    assert_eq!(seen(&scenario, 0).scenery["layout"], "bench");
}

#[test]
fn the_map_knows_of_the_doors_that_actions_open() {
    let actions = [
        "?a ?b | (thief-at ?a) (door ?a ?b) | (not (thief-at ?a)) (thief-at ?b)",
        "?a ?b | (thief-at ?a) (locked ?a ?b) | (door ?a ?b) (not (locked ?a ?b))",
        " | (thief-at vault) | (door vault street)",
    ];
    let words = "(thief-at ?a) (door ?a ?b) (locked ?a ?b)";
    let init = "(thief-at street) (door street hall) (locked hall vault)";
    let start = seen(&model(words, &actions, "street hall vault", init, "(thief-at vault)"), 0);
    let ends = |path: &Value| [start.name(&path["from"]), start.name(&path["to"])];
    let openings: Vec<_> = start.scenery["openings"].as_array().unwrap().iter().map(ends).collect();
    assert_eq!(openings, [["hall", "vault"], ["vault", "street"]]);
    assert_eq!(start.paths(), "street to hall");
    assert_eq!(start.thing("thief-at")["sprite"], "person");
}

#[test]
fn errands_make_a_map_though_nothing_there_changes() {
    let actions = [
        "?x ?a ?b | (p1 ?x ?a) (p2 ?a ?b) | (not (p1 ?x ?a)) (p1 ?x ?b)",
        "?x ?a | (p1 ?x ?a) (k1 ?a) | (p3 ?x)",
        "?x ?a | (p1 ?x ?a) (k2 ?a) (p3 ?x) | (p4 ?x)",
    ];
    let words = "(p1 ?x ?a) (p2 ?a ?b) (k1 ?a) (k2 ?a) (p3 ?x) (p4 ?x)";
    let init = "(p1 x a) (p2 a b) (p2 b c) (k1 b) (k2 c)";
    assert_eq!(seen(&model(words, &actions, "x a b c", init, "(p4 x)"), 0).paths(), "a to b, b to c");
}
