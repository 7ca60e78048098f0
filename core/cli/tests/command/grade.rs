use std::fs;

use tempfile::TempDir;

use crate::{call, json};

const SOLUTION: &str = include_str!("../../../../examples/exercises/mend-the-robot/secret-robot.pddl");

#[test]
fn a_file_that_is_not_text_is_named_unless_the_answer_lies_beside_it() {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("c")).unwrap();
    fs::write(folder.path().join("c/robot.pddl"), SOLUTION).unwrap();
    for name in ["a.pdf", "b.zip", "c/report.pdf"] {
        fs::write(folder.path().join(name), b"PK\x03\x04\0\0").unwrap();
    }
    let marks = &json(&folder, "grade mend-the-robot a.pdf b.zip c")["submissions"];
    assert_eq!(
        marks[0]["reason"],
        "The file a.pdf is not text; hand in the sources themselves, as plain text."
    );
    assert_eq!(marks[1]["reason"], "The file b.zip is not text; unpack it first.");
    assert_eq!(marks[2]["points"], 5);
}

#[test]
fn no_student_vanishes_into_a_folder() {
    let folder = TempDir::new().unwrap();
    for name in
        ["in/ada.pddl", "in/bob.pddl", "late/cy.pddl", "dee/robot.pddl", "eve/robot.pddl", "eve/notes"]
    {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, if name.contains('.') { format!("; {name}\n{SOLUTION}") } else { String::new() })
            .unwrap();
    }
    for (paths, students, warnings) in [
        ("in", "ada bob", 0),
        ("eve", "eve", 0),
        ("in/ada.pddl in/bob.pddl late/cy.pddl", "in/ada in/bob late/cy", 0),
        ("dee/robot.pddl eve/robot.pddl eve/notes", "dee eve", 0),
        ("in late", "in late", 1),
    ] {
        let marked = json(&folder, &format!("grade mend-the-robot {paths}"));
        let rows = marked["submissions"].as_array().unwrap().iter().map(|it| it["student"].as_str().unwrap());
        assert_eq!(rows.collect::<Vec<_>>().join(" "), students);
        assert_eq!(marked["diagnostics"].as_array().unwrap().len(), warnings, "{paths}");
    }
}

#[test]
fn every_submission_gets_a_row_and_a_page() {
    let folder = TempDir::new().unwrap();
    for name in ["in/a", "in/b", "in/c"] {
        fs::create_dir_all(folder.path().join(name)).unwrap();
    }
    fs::write(folder.path().join("in/a/robot.pddl"), SOLUTION).unwrap();
    fs::write(folder.path().join("in/b/robot.pddl"), [0, 159, 0]).unwrap();
    fs::write(folder.path().join("in/d.pddl"), ";".repeat(3 << 20)).unwrap();
    let handout = call(&folder, "grade mend-the-robot --handout").1;

    let line = format!("grade mend-the-robot in/a in/b in/c in/d.pddl {} --feedback out", handout.trim());
    let (code, table, _) = call(&folder, &line);
    let rows: Vec<_> = table.lines().skip(1).collect();
    let starts = [
        "a,5,5,1,1,2,1,,",
        "b,0,5,0,0,0,0,\"The file robot.pddl is not text",
        "c,0,5,0,0,0,0,\"It is empty",
        "d,0,5,0,0,0,0,\"The file d.pddl is too large",
        "link 1,0,5,",
    ];
    assert!(
        code == 1 && rows.len() == 5 && rows.iter().zip(starts).all(|(row, start)| row.starts_with(start)),
        "{table}"
    );
    assert!(fs::read_to_string(folder.path().join("out/link-1.html")).unwrap().contains("See it happen"));

    let failure = json(&folder, &format!("grade {0} {0}", handout.trim()));
    assert_eq!((&failure["status"], &failure["points"]), (&"failed".into(), &4.into()));
    let link = failure["submissions"][0]["checks"][0]["link"].as_str().unwrap();
    assert!(call(&folder, &format!("run #{link}")).1.contains("(roll hall study)"));

    assert_eq!(call(&folder, "grade mend-the-robot in/a/robot.pddl --solution").0, 0);
    assert_eq!(call(&folder, "grade mend-the-robot in/nobody").0, 2);
    assert_eq!(call(&folder, "grade robot in/a").0, 2);
}
