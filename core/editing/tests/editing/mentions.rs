//! Renaming reaches the files that only mention a name.

use planarium_editing::{Declined, Workspace};

use crate::fixture::{TEXT, apply};
use crate::project::{DOMAIN, PROBLEM, at};

/// All the texts, after renaming what is at the `|`. The first is the manifest.
fn renamed(files: &[(&str, &str)], new: &str) -> Result<Vec<String>, Declined> {
    let (mut workspace, mut caret) = (Workspace::default(), ("", 0));
    for &(name, text) in files {
        workspace.set(name, text.replace('|', ""));
        if let Some((before, _)) = text.split_once('|') {
            caret = (name, before.encode_utf16().count() as u32);
        }
    }
    let revision = workspace.rename(caret.0, caret.1, new)?;
    let revised = |&(name, text): &(&str, &str)| {
        let changes = revision.files.iter().find(|it| it.file == name).map_or(&[][..], |it| &it.changes);
        apply(&text.replace('|', ""), changes)
    };
    Ok(files.iter().map(revised).collect())
}

#[test]
fn a_forbidden_formula_follows_and_a_namesake_of_another_kind_stays() {
    let manifest = |predicate, object, kind| {
        format!(
            r#"minds = [{{ sources = ["d", "p"], never = "(exists (?v - {kind}) ({predicate} {object} mill))" }}]
            settings.changing = ["{predicate}"]"#
        )
    };
    let old = manifest("at", "at", "van");
    let after = |domain: &str, problem: &str| {
        renamed(&[("m", &old), ("d", domain), ("p", problem)], "new").unwrap().remove(0)
    };
    assert_eq!(after(&at(DOMAIN, "(a|t ?v - vehicle"), PROBLEM), manifest("new", "at", "van"));
    assert_eq!(after(DOMAIN, &at(PROBLEM, "a|t - bike")), manifest("at", "new", "van"));
    assert_eq!(after(&at(DOMAIN, "v|an bike"), PROBLEM), manifest("at", "at", "new"));
}

#[test]
fn a_plan_follows_in_each_of_its_formats_unless_it_is_for_another_problem() {
    let plan = |action, object, method| {
        format!(
            "; drive, drive\n0.0: ({action} {object} mill) [1]\nstep 1: {action} {object} mill\n\
             {action} {object} mill (1)\n[{action}({object}, mill), {action}(mill, {object})]\n\
             3 visit {object} -> {method} 1 2"
        )
    };
    let (manifest, old) =
        (r#"minds = [{ sources = ["d", "p.pddl"], plan = "d.txt" }]"#, plan("drive", "drive", "by-road"));
    let problem = PROBLEM.replace("red", "drive");
    let after = |domain: &str, own: &str| {
        let sources = [("m", manifest), ("d", domain), ("p.pddl", own), ("q.pddl", &problem)];
        let texts = renamed(&[&sources[..], &[("d.txt", &*old), ("q.plan", &old)]].concat(), "new").unwrap();
        texts[4..].to_vec()
    };
    let everywhere = plan("new", "drive", "by-road");
    assert_eq!(after(&at(DOMAIN, ":action dri|ve"), &problem), [everywhere.clone(), everywhere]);
    assert_eq!(after(&at(DOMAIN, "by-r|oad"), &problem)[0], plan("drive", "drive", "new"));
    assert_eq!(after(DOMAIN, &at(&problem, "dri|ve")), [plan("drive", "new", "by-road"), old.clone()]);
}

#[test]
fn a_scenes_teams_its_file_its_script_and_its_stops_follow_together() {
    let files = |who: &str, has: &str| {
        let domain = |name| {
            format!(
                "(define (domain {name}) (:predicates (at ?a ?p) ({has} ?a ?b))
                   (:action take :parameters (?a ?b) :effect ({has} ?a ?b)))"
            )
        };
        let problem = |name| format!("(define (problem p) (:domain {name}) (:objects {who} bo gold cave))");
        vec![
            format!(
                "minds = [{{ sources = ['s', 'cut'] }}]\nstops = [{{ agent = '{who}' }}]\nsettings.names.{who} = 'Al'"
            ),
            format!(
                "2 ; al has\nal.d al.p ({has}_{who}_gold)\nbo.d bo.p ({has} bo {who})\n1 {who} cave\n2 bo"
            ),
            format!("0: {who} (take {who} gold) [4]"),
            domain("one"),
            problem("one"),
            domain("two"),
            problem("two"),
        ]
    };
    let after = |mut texts: Vec<String>, file: usize, marked, new| {
        texts[file] = at(&texts[file], marked);
        let names = ["m", "s", "cut", "al.d", "al.p", "bo.d", "bo.p"];
        renamed(&names.into_iter().zip(texts.iter().map(String::as_str)).collect::<Vec<_>>(), new)
    };
    let old = || files("al", "has");
    assert_eq!(after(old(), 4, "a|l bo", "cy").unwrap(), files("cy", "has"));
    assert_eq!(after(old(), 5, "h|as", "owns").unwrap(), files("al", "owns"));
    assert!(after(old(), 4, "a|l bo", "big_al").unwrap_err().message.contains("`_` parts the words"));
    assert!(after(old(), 3, "(a|t ?a", "in").unwrap_err().hint.contains("`at = \"at\"`"));

    let mut mixed = old();
    mixed[6] = "(al) (bo) (preconds) (effects)".into();
    assert!(after(mixed, 4, "a|l bo", "cy").unwrap_err().message.starts_with("`bo.p` has that name"));
}

#[test]
fn stops_and_switches_follow_an_id_of_sfhrp() {
    let manifest = |sfhrplan, plan, rule| {
        format!(
            r#"minds = [{{ sources = ["x"] }}]
            stops = [{{ plan = "{sfhrplan}", rule = "{rule}", caption = "day, sub, eat" }}]
            switches = [{{ file = "x", on = '<rule id="{rule}">', off = "<exec type=\"plan\">{plan}</exec> eat" }}]"#
        )
    };
    let old = manifest("day", "sub", "eat");
    let after =
        |marked, new| renamed(&[("m", &old), ("x", &at(TEXT, marked))], new).map(|mut it| it.remove(0));
    assert_eq!(after(r#"id="d|ay"#, "new").unwrap(), manifest("new", "sub", "eat"));
    assert_eq!(after(r#"id="s|ub"#, "new").unwrap(), manifest("day", "new", "eat"));
    assert_eq!(after(r#"id="e|at"#, "new").unwrap(), manifest("day", "sub", "new"));
    assert!(after(r#"id="e|at"#, "it's").is_err());
}
