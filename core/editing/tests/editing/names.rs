//! Hover, going to a definition, and renaming.

use crate::fixture::{TEXT, apply, slice};
use crate::project::*;

fn about(texts: &[&str]) -> String {
    let project = project(texts);
    let about = project.workspace.hover(&project.file, project.at).unwrap().about;
    format!("{} [{}] {} {}", about.usage, about.kind, about.help, about.notes.join(" ")).trim().into()
}

#[test]
fn hover_gives_the_signature_the_comment_and_the_users() {
    assert_eq!(
        about(&[DOMAIN, &at(PROBLEM, "(a|t red")]),
        "(at ?v - vehicle ?p - place) [predicate] Where a vehicle stands. \
         Added by `drive`. Deleted by `drive`. Tested by `drive`."
    );
    assert_eq!(
        about(&[&at(DOMAIN, "(road| ?from")]),
        "(road ?a ?b - place) [predicate] One way. No action changes it. Tested by `drive`."
    );
    assert_eq!(about(&[&at(DOMAIN, "(at |?v ?to))))")]), "?v - bike [variable]");
    assert!(about(&[&at(DOMAIN, ":task vi|sit")]).ends_with("Done by `by-road`. A subtask of `by-road`."));
    assert!(about(&[&at(DOMAIN, "(|not (at ?v ?from")]).ends_with("Deletes the fact."));
    assert_eq!(
        about(&[&at(SHOP, "((!dr|ive")]),
        "(!drive ?v ?to) [operator] Costs one. A subtask of `visit`."
    );
}

#[test]
fn a_definition_is_found_in_another_file() {
    let project = project(&[DOMAIN, &at(PROBLEM, "(vis|it")]);
    let target = project.workspace.definition("1", project.at).unwrap();
    assert_eq!((&*target.file, target.kind), ("0", "task"));
    assert_eq!(slice(DOMAIN, target.extent.from - 6, target.extent.to), ":task visit");
}

#[test]
fn a_predicate_is_renamed_in_every_problem_of_its_domain_and_in_any_case() {
    let stranger = "(define (domain other) (:predicates (at)))";
    let texts = project(&[DOMAIN, &at(PROBLEM, "(a|t red"), PROBLEM, stranger]).renamed("in").unwrap();
    assert_eq!(texts[0], DOMAIN.replace("(at ", "(in ").replace("(AT ", "(in "));
    assert_eq!(
        texts[1..],
        [PROBLEM.replace("(at ", "(in "), PROBLEM.replace("(at ", "(in "), stranger.into()]
    );
}

#[test]
fn a_type_is_renamed_after_any_dash_that_the_reader_takes() {
    let text = "(define (domain d) (:types a|rm) (:predicates (p ?x -arm ?y- arm ?z – arm)))";
    assert_eq!(project(&[text]).renamed("hand").unwrap()[0], text.replace('|', "").replace("arm", "hand"));
}

#[test]
fn an_object_is_its_problems_own_and_a_variable_its_scopes() {
    let texts = project(&[DOMAIN, &at(PROBLEM, "re|d - van"), PROBLEM]).renamed("blue").unwrap();
    assert_eq!(texts, [DOMAIN, &PROBLEM.replace("red", "blue"), PROBLEM]);
    let texts = project(&[&at(DOMAIN, "(?v| - bike")]).renamed("b").unwrap();
    assert_eq!(texts[0], with(DOMAIN, "(?v - bike) (at ?v", "(?b - bike) (at ?b"));
    let texts = project(&[&at(SHOP, "there ((at ?|v")]).renamed("?w").unwrap();
    assert_eq!(texts[0], with(SHOP, "there ((at ?v", "there ((at ?w"));
    assert_eq!(project(&[&at(SHOP, "(!dri|ve")]).renamed("go").unwrap()[0], SHOP.replace("!drive", "!go"));
}

#[test]
fn a_name_that_would_change_the_meaning_is_declined() {
    for (marked, new, why) in [
        ("(ro|ad", "FUEL", "the function `fuel` has that name: it is on line 10 of `0`"),
        ("dep|ot", "mill", "the object `mill` has that name: it is on line 1 of `1`"),
        ("vis|it", "drive", "the action `drive`"),
        ("(?v| - bike", "?to", "the variable `?to`"),
        ("?from ?t|o -", "?v", "the variable `?v`"),
        ("(ro|ad", "and", "a word of the language"),
        ("(ro|ad", "two words", "cannot be a name"),
        (":eff|ect", "x", "no name of yours"),
    ] {
        let declined = project(&[&at(DOMAIN, marked), PROBLEM]).renamed(new).unwrap_err();
        assert!(format!("{}: {}", declined.message, declined.hint).contains(why), "{declined:?}");
    }
    let declined = project(&[&at(DOMAIN, "(ro|ad"), &PROBLEM[..90]]).renamed("way").unwrap_err();
    assert_eq!(declined.message, "the parentheses of `1` do not balance");
}

#[test]
fn the_readers_agree_with_every_renaming() {
    let example = |path: &str| std::fs::read_to_string(format!("../../examples/{path}")).unwrap();
    for texts in [
        [DOMAIN.into(), PROBLEM.into()],
        ["dragon/quest.pddl", "dragon/dragon.pddl"].map(example),
        ["couriers/courier.hddl", "couriers/parcels.hddl"].map(example),
        ["taxi/travel.shop", "taxi/evening.shop"].map(example),
    ] {
        let (mut project, mut count) = (project(&[&texts[0], &texts[1]]), 0);
        assert_eq!(complaints(&texts[0], &texts[1]), [""; 0]);
        for (file, text) in texts.iter().enumerate() {
            for at in 0..text.len() as u32 {
                (project.file, project.at) = (file.to_string(), at);
                let declared = project.workspace.definition(&project.file, at).ok();
                let declared = declared.filter(|_| !text[at as usize..].starts_with("total-cost"));
                if declared.is_some_and(|it| it.file == project.file && it.extent.from == at) {
                    let renamed = project.renamed("fresh").unwrap();
                    assert_eq!(complaints(&renamed[0], &renamed[1]), [""; 0], "{renamed:#?}");
                    count += 1;
                }
            }
        }
        assert!(count > 25, "{count}");
    }
}

#[test]
fn the_manifests_hints_and_switches_follow_a_renaming() {
    let manifest = r#"title = "The mill"
        minds = [{ sources = ["0", "1"] }]
        switches = [{ label = "mill", file = "1", on = "(visit mill)", off = "(drive red\nmill mill)" }]
        [settings.positions]
        mill = [0, 0]"#;
    let mut project = project(&[DOMAIN, &at(PROBLEM, "mi|ll")]);
    project.workspace.set("m", manifest.into());
    let revision = project.workspace.rename("1", project.at, "farm").unwrap();
    assert_eq!(
        apply(manifest, &revision.files[1].changes),
        manifest.replace("mill", "farm").replacen("farm", "mill", 2)
    );
    assert_eq!(revision.summary, "`mill` is now `farm` in 7 places, in 2 files.");
}

#[test]
fn a_parameter_is_renamed_in_its_own_actions_binding() {
    let manifest = r#"minds = [{ sources = ["0", "1"] }]
        settings.bindings = { drive = { do = ["?v walks to ?to"] }, other = { do = "?to waits" } }"#;
    let mut project = project(&[&at(DOMAIN, "?t|o - place"), PROBLEM]);
    project.workspace.set("m", manifest.into());
    let revision = project.workspace.rename("0", project.at, "goal").unwrap();
    assert_eq!(apply(manifest, &revision.files[1].changes), manifest.replacen("?to", "?goal", 1));
}

#[test]
fn a_plans_id_is_found_and_renamed_from_its_use() {
    let project = project(&[&at(TEXT, r#"entry="ma|in""#)]);
    let extent = project.workspace.definition("0", project.at).unwrap().extent;
    assert_eq!(slice(TEXT, extent.from - 9, extent.to), r#"plan id="main"#);
    assert_eq!(project.renamed("top").unwrap()[0], TEXT.replace("\"main\"", "\"top\""));
    assert!(project.renamed("sub").unwrap_err().message.contains("already has the id"));
}
