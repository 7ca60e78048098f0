//! The bundled exercises, and what is handed out and in.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use planarium::internal::{Act, Exercise, Input, Link, Marks, Submission, exercises, marks_csv, submissions};
use planarium::{Run, Scenario, Source};

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/exercises")
}

fn names_in(folder: &Path) -> BTreeSet<String> {
    folder.read_dir().unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

fn robot() -> Scenario {
    exercises().into_iter().find(|(id, _)| *id == "mend-the-robot").unwrap().1
}

fn text<'a>(scenario: &'a Scenario, name: &str) -> &'a str {
    &scenario.files[scenario.position_of(name).unwrap()].text
}

fn link(scenario: Scenario) -> String {
    format!("https://example.org/#{}", Link::new(scenario).to_fragment().unwrap())
}

fn marked(files: &[(&str, &str)]) -> Marks {
    let files = files.iter().map(|(name, text)| Source::new(*name, *text)).collect();
    Exercise::read(&robot()).unwrap().mark(&Submission { name: "a".into(), files })
}

#[test]
fn each_starter_fails_each_solution_passes_and_each_tempting_answer_fails() {
    assert_eq!(names_in(&folder()), exercises().iter().map(|(id, _)| id.to_string()).collect());
    for (id, scenario) in exercises() {
        let exercise = Exercise::read(&scenario).unwrap_or_else(|errors| panic!("{id}: {errors:?}"));
        let solution = exercise.solution();
        let marks = exercise.mark(&solution);
        assert!(marks.is_perfect() && marks.points > 0, "{id}: {marks:#?}");
        assert_eq!(exercise.mismatches(&exercise.answer(&solution).unwrap()), [""; 0], "{id}");
        assert!(!exercise.outline().hints.is_empty(), "{id}");

        // The students' own checks must tell them both, without the hidden ones.
        let students = Exercise::read(&exercise.handout()).unwrap();
        let starter = Submission { name: "starter".into(), files: exercise.handout().files };
        assert!(!students.mark(&starter).is_perfect(), "{id}");
        let (mut tempting, wrong) = (starter, folder().join(id).join("wrong"));
        for name in names_in(&wrong) {
            let file = tempting.files.iter_mut().find(|file| file.name == name).unwrap();
            *file = Source::from_bytes(&name, &std::fs::read(wrong.join(&name)).unwrap());
        }
        assert!(
            Run::new(&students.answer(&tempting).unwrap()).is_ok(),
            "{id}: a tempting answer has no errors"
        );
        assert!(!students.mark(&tempting).is_perfect(), "{id}");
    }
}

#[test]
fn nothing_secret_is_handed_out() {
    for (id, scenario) in exercises() {
        let handout = Scenario::from_link(&link(Exercise::read(&scenario).unwrap().handout())).unwrap();
        let whole: String = handout.files.iter().flat_map(|file| [&*file.name, &*file.text]).collect();
        assert!(!whole.contains("secret"), "{id}");
        for secret in scenario.files.iter().filter(|file| file.name.starts_with("secret-")) {
            assert!(!whole.contains(&secret.text), "{id}");
        }
        let outline = Exercise::read(&handout).unwrap().outline();
        assert!(!outline.has_secrets && outline.checks.iter().all(|check| !check.is_hidden), "{id}");
    }
}

#[test]
fn a_file_to_write_is_handed_out_empty_and_is_not_filled_in_for_the_student() {
    let mut scenario = robot();
    let (sheet, solution) =
        (text(&scenario, "exercise.toml"), text(&scenario, "secret-robot.pddl").to_owned());
    let sheet = sheet.replace("edit = [", "edit = [\"removal.pddl\"]\nwrite = [");
    scenario.replace("exercise.toml", &sheet).unwrap();
    scenario.replace("robot.pddl", &solution).unwrap();
    let exercise = Exercise::read(&scenario).unwrap();
    assert_eq!(text(&exercise.handout(), "robot.pddl"), "");
    let files = vec![Source::new("removal.pddl", text(&scenario, "removal.pddl"))];
    assert_eq!(exercise.mark(&Submission { name: "a".into(), files }).points, 0);
}

#[test]
fn changing_the_problem_or_the_checks_earns_nothing() {
    let mut scenario = Exercise::read(&robot()).unwrap().handout();
    let honest = marked(&[("link.txt", &link(scenario.clone()))]);
    let easy = "(define (problem p) (:domain porter) (:objects hall study - room) (:init) (:goal (and)))";
    scenario.replace("removal.pddl", easy).unwrap();
    scenario.replace("exercise.toml", "format = 1\nedit = ['removal.pddl']").unwrap();
    assert_eq!(marked(&[("link.txt", &link(scenario.clone()))]), honest);
    assert_eq!(honest.points, 0);

    let smuggled = marked(&[("robot.pddl", &format!("{}{easy}", text(&scenario, "robot.pddl")))]);
    assert!(smuggled.reason.unwrap().contains("both a domain and a problem"));
}

#[test]
fn an_answer_is_found_however_it_is_handed_in() {
    let (copy, mut solved) = (robot(), Exercise::read(&robot()).unwrap().handout());
    let solution = text(&copy, "secret-robot.pddl");
    let mut hot = solved.clone();
    hot.inputs.push(Input { tick: 9, act: Act::Edit(Source::new("robot.pddl", solution)) });
    solved.replace("robot.pddl", solution).unwrap();
    let html = format!("<p>Mine: <a href=\"{}\">here</a></p>", link(solved.clone()).replace('&', "&amp;"));
    for files in [
        &[("a/onlinetext.html", html.as_str())][..],
        &[("a.txt", &format!("It is at {}.", link(hot)))],
        &[("a.planarium.json", &Link::new(solved.clone()).to_file().unwrap())],
        &[("lovelace_1_2_Robot.PDDL", solution)],
        &[
            ("a/mine.txt", solution),
            ("a/essay.txt", "On robots"),
            ("a/removal.pddl", text(&copy, "removal.pddl")),
        ],
    ] {
        assert!(marked(files).is_perfect(), "{}", files[0].0);
    }
}

#[test]
fn a_submission_that_cannot_be_marked_says_why() {
    let cut = link(robot());
    for (name, text, reason) in [
        ("robot.pddl", " \n", "It is empty; it should hold robot.pddl."),
        ("essay.txt", "On robots", "The exercise does not ask for essay.txt; it should hold robot.pddl."),
        ("robot.pddl", &";".repeat(300_000), "robot.pddl is too large"),
        ("link.txt", &cut[..200], "link"),
        ("link.txt", "https://example.org/#draft=abc", "from the address bar"),
        ("link.txt", "https://example.org/#exercise=mend-the-robot", "from the address bar"),
    ] {
        let marks = marked(&[(name, text)]);
        assert!(
            marks.reason.as_ref().is_some_and(|it| it.contains(reason)) && marks.points == 0,
            "{marks:?}"
        );
    }
    let slashed = marked(&[("robot.pddl", &format!("// mine\n{}", text(&robot(), "robot.pddl")))]);
    assert!(slashed.checks[0].sentence.ends_with("start comments with \";\"."), "{slashed:#?}");
    let broken = marked(&[("robot.pddl", "\n(define (domain porter)")]);
    assert!(
        broken.checks.iter().all(|it| !it.passed && it.sentence.starts_with("In robot.pddl, line 2")),
        "{broken:#?}"
    );
}

#[test]
fn a_course_systems_names_are_read() {
    let paths = [
        "Ada Byron_101_assignsubmission_file_/robot.pddl",
        "Ada Byron_101_assignsubmission_onlinetext_/onlinetext.html",
        "Ada Byron_102_assignsubmission_file_robot.pddl",
        "hopper_LATE_7_88_robot.pddl",
        "hopper_LATE_7_89_notes.txt",
        "noether_8_link.html",
        "team_2_domain.pddl",
        "team_2_problem.pddl",
        ".DS_Store",
    ];
    let found = submissions(&paths.map(|path| Source::new(path, "")));
    let found: Vec<_> = found.iter().map(|it| (it.name.as_str(), it.files.len())).collect();
    assert_eq!(
        found,
        [("Ada Byron 101", 2), ("Ada Byron 102", 1), ("hopper 7", 2), ("noether 8", 1), ("team_2", 2)]
    );
}

#[test]
fn a_students_text_stays_text() {
    let outline = Exercise::read(&robot()).unwrap().outline();
    let marks =
        Marks { student: "=<b>".into(), ..marked(&[("robot.pddl", "(define (domain porter) (:<script>))")]) };
    let table = marks_csv(&outline, &[marks.clone(), Marks::unmarked("b", "@why")], "https://example.org/");
    let rows: Vec<_> = table.lines().collect();
    assert!(
        rows[1].starts_with("'=<b>,0,5,0,0,0,0,") && rows[1].contains(",https://example.org/#v=1"),
        "{table}"
    );
    assert_eq!(rows[2], "b,0,5,0,0,0,0,'@why,");
    let page = marks.feedback(&outline, "https://example.org/");
    assert!(
        page.contains("=&lt;b&gt;") && page.contains("&lt;script&gt;") && !page.contains("<script"),
        "{page}"
    );
}

#[test]
fn the_link_to_a_failure_says_which_check_failed_and_why() {
    let marks = marked(&[("robot.pddl", text(&robot(), "robot.pddl"))]);
    let view = Link::parse(marks.checks[2].link.as_ref().unwrap()).unwrap().view.unwrap();
    assert!(
        view.starts_with("failed=The%20shortest%20plan%20has%20seven%20steps&why=The%20cheapest"),
        "{view}"
    );
}

#[test]
fn checking_a_scenario_finds_the_errors_of_its_sheet_which_do_not_stop_its_run() {
    assert!(!planarium::check(robot().files()).iter().any(|found| found.is_error()));
    for name in ["exercise.toml", "secret-checks.toml"] {
        let mut scenario = robot();
        scenario.replace(name, &text(&robot(), name).replacen("title =", "titel =", 1)).unwrap();
        let errors: Vec<_> =
            planarium::check(scenario.files()).into_iter().filter(|it| it.is_error()).collect();
        assert_eq!(errors.iter().map(|it| &it.location.as_ref().unwrap().file).collect::<Vec<_>>(), [name]);
        assert!(Run::new(&scenario).is_ok());
    }
}
