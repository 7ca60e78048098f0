//! Short ways to write behaviours.

pub fn tag(name: &str, inside: &str) -> String {
    format!("<{name}>{inside}</{name}>")
}

/// From postfix words: `A not B and`.
pub fn cond(postfix: &str) -> String {
    let parts = postfix.split_whitespace().map(|word| match word {
        "and" | "or" | "not" => format!("<{word}/>"),
        _ => tag("elem", &tag("type", word)),
    });
    tag("cond", &parts.collect::<String>())
}

pub fn actions(names: &str) -> String {
    names.split_whitespace().map(|name| tag("action", &tag("type", name))).collect()
}

/// `exec` is `success`, `fail`, `>plan`, or the names of actions.
pub fn rule(id: &str, priority: i32, releaser: &str, exec: &str) -> String {
    rule_with(id, priority, releaser, exec, "")
}

pub fn rule_with(id: &str, priority: i32, releaser: &str, exec: &str, extra: &str) -> String {
    let (kind, inside) = match (exec, exec.strip_prefix('>')) {
        ("success" | "fail", _) => (exec, String::new()),
        (_, Some(plan)) => ("plan", plan.into()),
        _ => ("action", actions(exec)),
    };
    let releaser = cond(releaser);
    format!(
        r#"<rule id="{id}"><prio>{priority}</prio>{releaser}{extra}<exec type="{kind}">{inside}</exec></rule>"#
    )
}

pub const RELSAFE: &str = "<flags><relsafe/></flags>";
pub const INTERSAFE: &str = "<flags><intersafe/></flags>";
pub const STICKY_3: &str = "<flags><sticky/></flags><sttout>3</sttout>";
pub const CLEANUP: &str = r#"<cleanup enabled="true"/>"#;
pub const TERM: &str = "<term><succ>CHEER</succ><fail>SULK</fail></term>";
pub const SWITCHES: &str = "<switchout>PACK</switchout><switchin>UNPACK</switchin>";

pub fn plan(id: &str, rules: &[String]) -> String {
    format!(r#"<plan id="{id}">{}</plan>"#, rules.concat())
}

/// Its entry plan has the same id. `called` holds further plans.
pub fn tree(id: &str, releaser: &str, rules: &[String], called: &str, phases: &str) -> String {
    let (releaser, entry) = (cond(releaser), plan(id, rules));
    format!(
        r#"<sfhrplan id="{id}">{releaser}<hrplan entry="{id}">{entry}{called}</hrplan>{phases}</sfhrplan>"#
    )
}

/// Does `work` until the fact `WON` or `LOST` ends it.
pub fn job(id: &str, releaser: &str, work: &str, phases: &str) -> String {
    let rules = [
        rule(&format!("{id}-won"), 1, &format!("WON {releaser} and"), "success"),
        rule(&format!("{id}-lost"), 1, "LOST", "fail"),
        rule(&format!("{id}-work"), 0, "", work),
    ];
    tree(id, releaser, &rules, "", phases)
}

pub fn emergency(id: &str, condition: &str, names: &str) -> String {
    format!(r#"<emergency id="{id}">{}{}</emergency>"#, cond(condition), actions(names))
}

/// Lists are separated by `|`, and `toy` is a class.
pub fn init(lists: &str, reacquire: bool) -> String {
    let need = |name| tag(if name == "toy" { "class" } else { "object" }, name);
    let lists =
        lists.split('|').map(|list| tag("list", &list.split_whitespace().map(need).collect::<String>()));
    format!(r#"<init reacquire="{reacquire}">{}</init>"#, lists.collect::<String>())
}

pub fn agent(plans: &[String]) -> String {
    tag("agent", &plans.concat())
}

/// One plan, `main`, that is always released.
pub fn only(rules: &[String], called: &str) -> String {
    agent(&[tree("main", "", rules, called, TERM)])
}
