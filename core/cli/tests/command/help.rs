use std::fs;

use tempfile::TempDir;

use crate::call;

#[test]
fn every_command_has_examples_that_work_and_is_completed() {
    let folder = TempDir::new().unwrap();
    for (example, names) in
        [("robot", &["domain.pddl", "problem.pddl"][..]), ("air-cargo", &["air-cargo.txt"])]
    {
        for (file, name) in planarium::Scenario::example(example).unwrap().files()[1..].iter().zip(names) {
            fs::write(folder.path().join(name), &file.text).unwrap();
        }
    }
    fs::write(folder.path().join("my.plan"), call(&folder, "solve domain.pddl problem.pddl").1).unwrap();
    let (help, script) = (call(&folder, "--help").1, call(&folder, "completions fish").1);
    let listed =
        help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let commands: Vec<_> =
        listed.filter_map(|line| line.split_whitespace().next()).filter(|it| *it != "help").collect();
    assert!(commands.contains(&"solve"), "{help}");
    for command in &commands {
        assert!(script.contains(&format!("-a \"{command}\"")), "{command}");
    }
    for command in commands.into_iter().chain([""]) {
        let help = call(&folder, format!("{command} --help").trim()).1;
        let examples: Vec<_> = help.lines().filter_map(|line| line.strip_prefix("  planarium ")).collect();
        assert!(!examples.is_empty(), "{command}");
        for example in examples {
            let (code, _, error) = call(&folder, example);
            assert_eq!(code, 0, "{example}: {error}");
        }
    }
}
