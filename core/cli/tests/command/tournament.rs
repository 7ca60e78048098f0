use std::fs;

use tempfile::TempDir;

use crate::{call, json};

const CUP: &str = r#"format = 1
world = "spy"
speeds = [3000, 100000]
seeds = 2
maps = [{ name = "small", settings = { rooms = 6, steps = 30 } }]
entries = [{ name = "Planner", mind = "PDDL" }, { name = "Tasks", mind = "HTN" }]
"#;

fn folder() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("cup.toml"), CUP).unwrap();
    folder
}

#[test]
fn any_number_of_threads_or_shards_gives_the_same_results() {
    let folder = folder();
    let whole = json(&folder, "tournament cup.toml --threads 1");
    assert_eq!((whole["status"].as_str(), whole["games"].as_array().unwrap().len()), (Some("ok"), 8));
    assert_eq!(json(&folder, "tournament cup.toml --threads 5"), whole);
    for shard in 1..=3 {
        let part = json(&folder, &format!("tournament cup.toml --shard {shard}/3"));
        assert_eq!(part["status"], "partial");
        fs::write(folder.path().join(format!("{shard}.json")), format!("{part:#}")).unwrap();
    }
    assert_eq!(json(&folder, "tournament cup.toml --merge 3.json 1.json 2.json 1.json"), whole);
    assert!(call(&folder, "tournament cup.toml --merge 1.json").2.contains("only 4 of the 8 games"));

    let (code, _, error) = call(&folder, "tournament cup.toml --seeds 3 --merge 1.json");
    assert!(code == 2 && error.contains("`1.json` is of another tournament"), "{error}");
    for shard in ["0/3", "4/3", "1", "1/0"] {
        assert_eq!(call(&folder, &format!("tournament cup.toml --shard {shard}")).0, 2);
    }
}

#[test]
fn a_journal_that_was_cut_short_is_resumed() {
    let folder = folder();
    let (line, path) = ("tournament cup.toml --threads 1 --resume log", folder.path().join("log"));
    let whole = json(&folder, line);
    // A mark on the first game shows that it is not played again.
    let digest = whole["games"][0]["digest"].as_str().unwrap();
    let journal = fs::read_to_string(&path).unwrap().replacen(digest, "kept", 1);
    fs::write(&path, &journal[..journal.len() / 2]).unwrap();
    let resumed = json(&folder, line);
    assert_eq!((&resumed["games"][0]["digest"], &resumed["report"]), (&"kept".into(), &whole["report"]));
    assert_eq!(json(&folder, "tournament cup.toml --merge log"), resumed);
    // A long tournament's journal is larger than any source may be.
    let padding = " ".repeat(planarium_base::limits::FILE_BYTES);
    fs::write(&path, fs::read_to_string(&path).unwrap() + &padding).unwrap();
    assert_eq!(json(&folder, line), resumed);

    assert_eq!(call(&folder, "tournament cup.toml --resume cup.toml").0, 2);
    assert_eq!(fs::read_to_string(folder.path().join("cup.toml")).unwrap(), CUP);
}

#[test]
fn a_class_is_checked_before_the_first_game() {
    let folder = folder();
    let class = folder.path().join("class");
    fs::create_dir_all(class.join("ada")).unwrap();
    let minds = planarium::internal::Design::bundled_entries("spy");
    for file in &minds.iter().find(|mind| mind.name == "HTN").unwrap().files {
        fs::write(class.join("ada").join(&file.name), &file.text).unwrap();
    }
    fs::write(class.join("bo.pddl"), "(define (domain").unwrap();

    let (code, out, error) = call(&folder, "tournament cup.toml --enter class --resume log");
    assert!(code == 2 && out.is_empty() && error.contains("bo.pddl:1:"), "{error}");
    assert!(!folder.path().join("log").exists());

    let (code, out, error) = call(&folder, "tournament cup.toml --enter class --leaderboard --skip-broken");
    assert!(code == 0 && error.contains("bo.pddl:1:"), "{error}");
    assert!(
        out.contains("16 of 16 games") && out.contains("| ada ") && out.contains("Tasks (fixed)"),
        "{out}"
    );
}
