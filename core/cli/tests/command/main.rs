mod grade;
mod help;
mod tournament;

use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

const DOMAIN: &str = "(define (domain lamps) (:requirements :strips :negative-preconditions)
  (:predicates (on ?l) (odd))
  (:action light :parameters (?l) :precondition (not (on ?l)) :effect (and (on ?l) (odd)))
  (:action douse :parameters (?l) :precondition (on ?l) :effect (and (not (on ?l)) (odd))))
";

/// A folder with the domain, and a problem for each goal that the tests need.
fn folder() -> TempDir {
    let folder = TempDir::new().unwrap();
    let lamps: String = (0..40).map(|lamp| format!(" l{lamp}")).collect();
    let problem =
        |goal| format!("(define (problem p) (:domain lamps) (:objects{lamps}) (:init) (:goal {goal}))");
    for (name, text) in [
        ("domain", DOMAIN.into()),
        ("broken", DOMAIN.replace(":precondition (on ?l)", ":precondition (onn ?l)")),
        ("easy", problem("(on l1)")),
        ("absurd", problem("(and (on l1) (not (on l1)))")),
        ("endless", problem("(and (on l1) (not (odd)))")),
        ("good", "(light l1)".into()),
        ("bad", "(douse l1)".into()),
        ("book", "Init(Lamp(L1))\nGoal(On(L1))\nAction(Light(l), PRECOND: Lamp(l) EFFECT: On(l))".into()),
        ("deep", problem("(forall (?a ?b ?c ?d ?e ?f ?g) (= ?a ?a))")),
    ] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

/// The exit code, standard output and standard error.
fn call(folder: &TempDir, line: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_planarium"));
    let output =
        command.current_dir(folder).args(line.split(' ')).env_remove("CLICOLOR_FORCE").output().unwrap();
    let [out, error] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, error)
}

fn json(folder: &TempDir, line: &str) -> Value {
    serde_json::from_str(&call(folder, &format!("{line} --json")).1).unwrap()
}

fn copy_example(folder: &TempDir) {
    std::fs::create_dir(folder.path().join("yard")).unwrap();
    for file in planarium::Scenario::example("dog-fetch-a").unwrap().files() {
        std::fs::write(folder.path().join("yard").join(&file.name), &file.text).unwrap();
    }
}

#[test]
fn each_outcome_has_its_exit_code_and_status_and_only_results_are_printed() {
    let folder = folder();
    for (line, exit, printed, status) in [
        ("solve domain easy", 0, "(light l1)\n; cost = 1\n", "solved"),
        ("solve easy domain", 0, "(light l1)\n; cost = 1\n", "solved"),
        ("solve domain absurd", 1, "", "unsolvable"),
        ("solve broken easy", 2, "", "error"),
        ("solve domain nowhere", 2, "", "error"),
        ("solve domain easy --search beam", 2, "", "error"),
        ("solve domain easy --weight 2", 2, "", "error"),
        ("solve domain easy --search wastar --weight 1 --optimal", 0, "(light l1)\n; cost = 1\n", "solved"),
        ("solve domain easy --search graphplan", 0, "0: (light l1)\n; steps = 1\n; cost = 1\n", "solved"),
        ("solve domain endless --search backward", 1, "", "unsolvable"),
        ("solve domain endless --search bfs --memory-limit 1", 3, "", "gave-up"),
        ("solve domain easy --memory-limit 0.001", 3, "", "gave-up"),
        ("solve domain endless --search bfs --time-limit 0.05", 3, "", "gave-up"),
        ("validate domain easy good", 0, "valid\n; cost = 1\n", "valid"),
        ("validate domain easy bad", 1, "invalid\n", "invalid"),
        ("validate broken easy good", 2, "", "error"),
        ("validate domain deep good", 3, "", "gave-up"),
        ("solve book", 0, "(Light L1)\n; cost = 1\n", "solved"),
        ("solve book book", 0, "(Light L1)\n; cost = 1\n", "solved"),
        ("solve domain", 2, "", "error"),
        ("validate book good", 0, "valid\n; cost = 1\n", "valid"),
        ("check book", 0, "", "ok"),
        ("convert domain", 2, "", "error"),
        ("convert nowhere", 2, "", "error"),
        ("check domain easy", 0, "", "ok"),
        ("check broken", 2, "", "error"),
        ("run town", 2, "", "error"),
        ("run domain", 2, "", "error"),
        ("run city --source agent=domain", 2, "", "error"),
    ] {
        let (code, out, error) = call(&folder, line);
        assert_eq!((code, out.as_str()), (exit, printed), "{line}");
        let complains = error.lines().any(|each| !each.starts_with("ground actions "));
        assert_eq!(complains, exit != 0, "{line}: {error}");
        assert_eq!(json(&folder, line)["status"], status, "{line}");
    }
}

#[test]
fn a_search_reports_its_statistics() {
    let (folder, line) = (folder(), "solve domain easy --search bfs");
    let (_, _, error) = call(&folder, line);
    assert!(
        error.starts_with("ground actions 80, expanded 1, generated 3, length 1, cost 1, time "),
        "{error}"
    );
    let statistics = &json(&folder, line)["statistics"];
    assert!(statistics["generated"] == 3 && statistics["seconds"].is_f64(), "{statistics}");
}

#[test]
fn a_diagnostic_has_its_place_its_line_and_a_hint() {
    let (_, _, error) = call(&folder(), "check broken");
    for part in ["error: ", "broken:4:50", "(:action douse :parameters (?l)", "hint: did you mean `on`?"] {
        assert!(error.contains(part), "{error}");
    }
}

#[test]
fn an_id_a_folder_a_manifest_and_a_link_give_the_same_run() {
    let folder = folder();
    copy_example(&folder);
    let by_id = json(&folder, "run dog-fetch-a --ticks 90");
    assert_eq!((&by_id["ticks"], &by_id["events"][0]["tick"]), (&90.into(), &0.into()));
    for scenario in [
        "yard --ticks 90",
        "yard/scenario.toml --ticks 90",
        "https://example.org/#example=dog-fetch-a&tick=90",
    ] {
        assert_eq!(json(&folder, &format!("run {scenario}")), by_id);
    }
    assert_ne!(json(&folder, "run yard --ticks 90 --seed 9")["digest"], by_id["digest"]);
    assert!(
        call(&folder, "run yard --ticks 90")
            .1
            .ends_with(&format!("; digest = {}\n", by_id["digest"].as_str().unwrap()))
    );
}

#[test]
fn a_link_and_a_scenario_file_play_to_their_moment_and_say_if_it_is_another_now() {
    let folder = folder();
    let expected = json(&folder, "run dog-fetch-a --ticks 90");
    for (digest, warnings) in [(expected["digest"].as_str().unwrap(), 0), ("0badd1", 1)] {
        let plain = planarium::internal::Link::parse("example=dog-fetch-a&tick=90").unwrap();
        let link = planarium::internal::Link { digest: Some(digest.into()), ..plain };
        std::fs::write(folder.path().join("week.json"), link.to_file().unwrap()).unwrap();
        for shared in [&link.to_fragment().unwrap(), "week.json"] {
            let run = json(&folder, &format!("run {shared}"));
            assert_eq!(run["digest"], expected["digest"]);
            assert_eq!(run["diagnostics"].as_array().unwrap().len(), warnings);
            let (code, _, error) = call(&folder, &format!("run {shared} --ticks 99"));
            assert_eq!((code, error.matches("warning: tick 90 plays differently").count()), (0, warnings));
            assert_eq!(call(&folder, &format!("run {shared} --seed 9")).2, "");
        }
    }
    for (bad, expected) in
        [("#v=1&example=ci", "cut short"), ("https://example.org/a.json", "downloaded first")]
    {
        let (code, _, error) = call(&folder, &format!("run {bad}"));
        assert!(code != 0 && error.contains(expected), "{error}");
    }
}

#[test]
fn a_copy_of_an_example_under_its_name_is_the_one_that_runs() {
    let folder = folder();
    copy_example(&folder);
    std::fs::rename(folder.path().join("yard"), folder.path().join("city")).unwrap();
    assert_eq!(json(&folder, "run city --ticks 9"), json(&folder, "run dog-fetch-a --ticks 9"));
}

#[test]
fn errors_in_a_scenario_name_the_file_on_the_disk() {
    let folder = folder();
    copy_example(&folder);
    let agent = folder.path().join("yard/agent.xml");
    std::fs::write(&agent, std::fs::read_to_string(&agent).unwrap().replace("DOG_IDLE", "DOG_IDEL")).unwrap();
    for line in ["run yard", "check yard", "run dog-fetch-b --source agent=yard/agent.xml"] {
        let (code, _, error) = call(&folder, line);
        assert!(
            code == 2 && error.contains("yard/agent.xml:49:") && error.contains("`ACTION_DOG_IDLE`?"),
            "{error}"
        );
    }
}

#[test]
fn a_manifest_cannot_name_a_file_outside_its_folder() {
    let folder = folder();
    copy_example(&folder);
    let manifest = "format = 1\nworld = \"dog\"\n[[minds]]\nsources = [\"../broken\"]";
    std::fs::write(folder.path().join("yard/scenario.toml"), manifest).unwrap();
    assert_eq!(json(&folder, "run yard")["diagnostics"][0]["message"], "there is no file `../broken`");
}

#[test]
fn a_source_that_is_too_large_is_not_called_missing() {
    let folder = folder();
    copy_example(&folder);
    let source = std::fs::File::create(folder.path().join("yard/agent.xml")).unwrap();
    source.set_len(planarium_base::limits::FILE_BYTES as u64 + 1).unwrap();
    assert_eq!(json(&folder, "run yard")["diagnostics"][0]["hint"], "it is larger than 16 MiB");
}

#[test]
fn profile_prints_a_table_or_json_for_an_agent_that_reacts() {
    let folder = folder();
    let (code, table, _) = call(&folder, "profile dog-releaser-safe --flip releaser-safe");
    assert!(code == 0 && table.contains("potter: rule-eat") && table.contains("\ndithering, at"), "{table}");
    let profile = json(&folder, "profile dog-fetch-a --ticks 50");
    let rules = profile["rows"].as_array().unwrap().iter().filter(|row| row["kind"] == "rule");
    assert_eq!(rules.map(|row| row["ticks"].as_u64().unwrap()).sum::<u64>(), 50);
    for (line, words) in [
        ("profile city", "drives no agent"),
        ("profile dog-day --agent dgo", "`dog`?"),
        ("run dog-sticky --flip stiky", "`Sticky`?"),
    ] {
        let (code, _, error) = call(&folder, line);
        assert!(code == 2 && error.contains(words), "{error}");
    }
}

#[test]
fn run_takes_a_mind_by_its_name() {
    let folder = folder();
    let digest = |minds: &str| json(&folder, &format!("run spy-vs-spy --ticks 12{minds}"))["digest"].clone();
    let [own, white, black] = ["", " --mind sf-hrp", " --mind black=SF-HRP"].map(digest);
    assert!(own != white && own != black && white != black);
    assert_eq!(
        digest(" --mind black=PDDL --mind white=SF-HRP --mind black=HTN"),
        digest(" --mind SF-HRP --mind black=HTN")
    );
    let (code, _, error) = call(&folder, "run dog-fetch-a --mind PDLD");
    assert!(code == 2 && error.contains("has no mind `PDLD`") && error.contains("`PDDL`"), "{error}");
}

#[test]
fn a_converted_problem_is_solved_as_the_original_is() {
    let folder = folder();
    for (name, line) in
        [("d", "convert book --only domain"), ("p", "convert book --only problem"), ("both", "convert book")]
    {
        std::fs::write(folder.path().join(name), call(&folder, line).1).unwrap();
    }
    for line in ["solve d p", "solve both"] {
        let (code, plan, remarks) = call(&folder, line);
        assert_eq!((code, &*plan), (0, "(Light L1)\n; cost = 1\n"));
        assert!(!remarks.contains("warning"), "{remarks}");
    }
    assert_eq!(json(&folder, "convert book")["problem"], call(&folder, "convert book --only problem").1);
    assert!(call(&folder, "convert both").2.contains("this is PDDL already"));
}

#[test]
fn solve_and_validate_print_a_cost_alike() {
    let folder = folder();
    let task = "(define (domain d) (:requirements :action-costs) (:predicates (done)) (:functions (total-cost))
        (:action go :effect (and (done) (increase (total-cost) (/ 1 3)))))
        (define (problem p) (:domain d) (:init (= (total-cost) 0)) (:goal (done)) (:metric minimize (total-cost)))";
    std::fs::write(folder.path().join("third"), task).unwrap();
    let (_, plan, summary) = call(&folder, "solve third --optimal");
    assert!(
        plan.ends_with("; cost = 0.333333333333\n") && summary.contains("cost 0.333333333333,"),
        "{summary}"
    );
    std::fs::write(folder.path().join("plan"), plan).unwrap();
    assert_eq!(call(&folder, "validate third plan").1, "valid\n; cost = 0.333333333333\n");
}

#[test]
fn a_folders_manifest_is_replaced_by_the_name_that_an_examples_is() {
    let folder = folder();
    copy_example(&folder);
    let manifest = std::fs::read_to_string(folder.path().join("yard/scenario.toml")).unwrap();
    let kept: Vec<_> = manifest.lines().filter(|line| !line.starts_with("seed")).collect();
    std::fs::write(folder.path().join("other"), format!("seed = 77\n{}", kept.join("\n"))).unwrap();
    let digest = |line: &str| json(&folder, line)["digest"].as_str().unwrap().to_owned();
    let wanted = digest("run dog-fetch-a --source scenario=other");
    assert_ne!(wanted, digest("run yard"));
    for name in ["scenario", "scenario.toml"] {
        assert_eq!(digest(&format!("run yard --source {name}=other")), wanted);
    }
}

#[test]
fn plots_prints_a_tree_whose_seeds_play_its_plots() {
    let folder = folder();
    let result = json(&folder, "plots treasure --seeds 8 --first-seed 5");
    let plots = result["plots"].as_array().unwrap();
    let sum = |counts: Vec<&Value>| counts.iter().map(|count| count.as_u64().unwrap()).sum::<u64>();
    assert_eq!(sum(plots.iter().map(|plot| &plot["runs"]).collect()), 8);
    assert_eq!(sum(result["endings"].as_object().unwrap().values().collect()), 8);
    assert!(plots.len() > 1 && plots.iter().all(|plot| (5..13).contains(&plot["seed"].as_u64().unwrap())));

    let run = json(&folder, &format!("run treasure --seed {}", plots[0]["seed"]));
    let deeds = run["events"].as_array().unwrap().iter().filter(|event| event["kind"] == "DEED");
    assert_eq!(deeds.map(|event| event["text"].clone()).collect::<Value>(), plots[0]["deeds"]);

    let (exit, printed, _) = call(&folder, "plots treasure --seeds 8 --first-seed 5");
    assert_eq!((exit, printed.matches("(seed ").count()), (0, plots.len()));
    assert!(printed.contains(&format!("; runs = 8\n; plots = {}\n", plots.len())));
    let (exit, _, error) = call(&folder, "plots blocks");
    assert!(exit == 2 && error.contains("only a scene has plots"));
}
