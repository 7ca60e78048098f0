//! Makes scenarios of the files that a user brings. `docs/your-files.md` gives the rules.
//!
//! Invariant: each file ends up in a scenario, or is refused by name.

mod decoding;
mod joining;

use serde::Serialize;
use ts_rs::TS;

use super::link::Link;
use super::role::{Reading, Role, base_name};
use super::toml_text::{list, quoted};
use super::{MANIFEST, Scenario, starter};
use crate::run::check_scenario;
use crate::source::{Diagnostic, Language, Source};
pub use decoding::decode;
use joining::{complete, join, take_plans};

const MOST_SCENARIOS: usize = 8;
const PASTED: &str = "pasted text";
const PASTED_PLAN: &str = "pasted.plan";

#[derive(Clone, Debug, Default, Serialize, TS)]
pub struct Import {
    /// The one to show comes first, here or else in `scenarios`.
    pub shared: Vec<Shared>,
    pub scenarios: Vec<Titled>,
    /// The open scenario, if files have joined it.
    pub joined: Option<Scenario>,
    pub refusals: Vec<Diagnostic>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Titled {
    pub title: String,
    pub scenario: Scenario,
    /// Its domain came alone, so its problem is a starter.
    pub lacks_problem: bool,
}

/// What a scenario file or a pasted link opens.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Shared {
    pub title: String,
    pub link: Link,
}

const WHAT_OPENS: &str = "Planarium opens PDDL, the textbook's notation, HDDL, JSHOP2, their plans, SF-HRP XML, scene, operator and facts files, and a scenario's file, folder or zip";

/// The files' names may have folders. Problems and plans that come without their domain may join `open`.
pub fn import(files: &[Source], open: Option<&Scenario>) -> Import {
    let (mut loose, mut import) = (Vec::new(), Import::default());
    for file in files {
        match Link::within(file) {
            None => loose.push(Reading::of(file)),
            Some(Ok(_)) if import.shared.len() == MOST_SCENARIOS => import.refusals.push(left_out(file)),
            Some(Ok(link)) => import.shared.push(Shared { title: title_of(&link.scenario), link }),
            Some(Err(refusal)) => import.refusals.push(refusal),
        }
    }
    let completed = open.and_then(|open| complete(open, &mut loose));
    for _ in 0..MOST_SCENARIOS {
        // The deepest manifest comes first, so that one above it does not take its files.
        let rank = |reading: &Reading| match reading.role {
            Role::Manifest => Some((0, usize::MAX - folder_of(&reading.source.name).len())),
            Role::Scene => Some((1, 0)),
            Role::Domain | Role::Task | Role::Behaviour => Some((2, usize::from(!reading.is_whole))),
            _ => None,
        };
        let ranked = loose.iter().enumerate().filter_map(|(index, reading)| Some((rank(reading)?, index)));
        let Some((_, index)) = ranked.min() else { break };
        let head = loose.remove(index);
        import.scenarios.push(match head.role {
            Role::Manifest => folder(head.source, files, &mut loose),
            Role::Scene => scene(head.source, files, &mut loose),
            Role::Behaviour => behaviour(head.source),
            _ => task(&head, &mut loose),
        });
    }
    for Titled { scenario, .. } in &mut import.scenarios {
        take_plans(scenario, &mut loose);
    }
    import.joined = completed.or_else(|| {
        let open = open?;
        let joined = join(open, &mut loose);
        let mut scenario = joined.clone().unwrap_or_else(|| open.clone());
        (take_plans(&mut scenario, &mut loose) || joined.is_some()).then_some(scenario)
    });
    import.refusals.extend(loose.iter().map(refusal));
    import
}

fn folder_of(path: &str) -> &str {
    &path[..path.len() - base_name(path).len()]
}

/// Files that are picked one by one have lost their folders.
fn beside<'a>(root: &str, name: &str, files: &'a [Source]) -> Option<&'a Source> {
    let paths = [name.trim_start_matches("./"), base_name(name)].map(|name| format!("{root}{name}"));
    paths.iter().find_map(|path| files.iter().find(|file| file.name == *path))
}

/// A manifest with what it names, and with any other source in its folder as a spare.
fn folder(manifest: &Source, files: &[Source], loose: &mut Vec<Reading>) -> Titled {
    let (root, mut taken) = (folder_of(&manifest.name), Vec::new());
    let read = |name: &str| beside(root, name, files).inspect(|found| taken.push(&found.name)).cloned();
    let mut scenario = Scenario::from_manifest(Source::new(MANIFEST, &manifest.text), read);
    // A broken manifest names nothing, so anything may be its source.
    let takes_all = scenario.files.len() == 1;
    loose.retain(|Reading { source, role, .. }| {
        let is_source = !matches!(role, Role::Manifest | Role::Unknown);
        let is_spare = source.name.starts_with(root) && (is_source || (takes_all && *role != Role::Manifest));
        let is_named = taken.contains(&&source.name);
        if is_spare && !is_named {
            scenario.take_in(source);
        }
        !is_spare && !is_named
    });
    // One that is not even TOML is left as it is, for its editor to say why.
    scenario.name_spares(None).ok();
    Titled { title: title_of(&scenario), scenario, lacks_problem: false }
}

/// A scene file with what it names. The last one also takes the problems of its folder that no domain could.
fn scene(source: &Source, files: &[Source], loose: &mut Vec<Reading>) -> Titled {
    let (root, title, mut taken) = (folder_of(&source.name), stem(&source.name), Vec::new());
    let read = |name: &str| beside(root, name, files).inspect(|found| taken.push(&found.name)).cloned();
    let mut scenario = Scenario::from_scene(source.clone(), read);
    loose.retain(|each| !taken.contains(&&each.source.name));
    if !loose.iter().any(|each| each.has_domain() || each.role == Role::Scene) {
        let is_spare = |each: &mut Reading| each.role == Role::Problem && each.source.name.starts_with(root);
        loose.extract_if(.., is_spare).for_each(|spare| _ = scenario.take_in(spare.source));
    }
    // Neither can fail, since the manifest is our own.
    scenario.retitle(title).and_then(|()| scenario.name_spares(None)).ok();
    Titled { title: title.into(), scenario, lacks_problem: false }
}

fn title_of(scenario: &Scenario) -> String {
    let title = scenario.written().ok().and_then(|written| written.string("title").map(String::from));
    title.unwrap_or_else(|| "Untitled scenario".into())
}

/// In the dog's yard if its names bind there, and else in the blank world.
fn behaviour(source: &Source) -> Titled {
    let title = stem(&source.name);
    let in_yard = compose(title, "dog", &[source], 1);
    let is_sound = |scenario: &Scenario| !check_scenario(scenario).iter().any(Diagnostic::is_error);
    let blank = compose(title, "blank", &[source], 1);
    // A broken file cannot be bound, but it can be seen to be about the dog.
    let is_dog = is_sound(&in_yard) || (!is_sound(&blank) && source.text.contains("_DOG_"));
    Titled { title: title.into(), scenario: if is_dog { in_yard } else { blank }, lacks_problem: false }
}

/// A domain with the problems that name it. If none does, the last domain takes those that are left.
fn task(domain: &Reading, loose: &mut Vec<Reading>) -> Titled {
    let is_last = !loose.iter().any(Reading::has_domain);
    let is_named = loose.iter().any(|each| each.is_for(domain));
    let has_twin = loose.iter().any(|other| other.has_domain() && other.domain == domain.domain);
    // Some benchmarks have a version of the domain for each problem: `p01-domain.pddl` for `p01.pddl`.
    let is_paired = |each: &Reading| {
        each.is_for(domain)
            && stem(&domain.source.name).split(['-', '_']).any(|part| part == stem(&each.source.name))
    };
    let pairs = has_twin && loose.iter().any(is_paired);
    let takes_rest = is_last && !is_named && domain.role == Role::Domain;
    let is_own = |each: &Reading| {
        if pairs {
            is_paired(each)
        } else {
            each.is_for(domain) || (takes_rest && each.role == Role::Problem)
        }
    };
    let mut sources = vec![domain.source];
    sources.extend(loose.iter().filter(|each| is_own(each)).map(|each| each.source));
    // Otherwise the versions of a domain share its problems.
    if pairs || !has_twin {
        loose.retain(|each| !is_own(each));
    }
    let lacks_problem = domain.role == Role::Domain && sources.len() == 1;
    let name = format!("problem.{}", extension(domain, "facts"));
    let starter = lacks_problem.then(|| Source::new(name, starter::problem_for(domain)));
    sources.extend(&starter);
    let title = domain.domain.as_deref().unwrap_or(stem(&domain.source.name));
    let scenario = compose(title, "problem", &sources, if domain.role == Role::Task { 1 } else { 2 });
    Titled { title: title.into(), scenario, lacks_problem }
}

/// The first `used` sources make the mind, and the rest are spare.
fn compose(title: &str, world: &str, sources: &[&Source], used: usize) -> Scenario {
    let mut scenario = Scenario { origin: None, files: vec![Source::new(MANIFEST, "")], inputs: Vec::new() };
    let names: Vec<String> = sources.iter().map(|source| scenario.take_in(source)).collect();
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    let (used, spare) = names.split_at(used);
    let spare = if spare.is_empty() { String::new() } else { format!("spare-sources = {}\n", list(spare)) };
    scenario.files[0].text = format!(
        "format = 1\ntitle = {}\nworld = \"{world}\"\n{spare}\n[[minds]]\nsources = {}\n",
        quoted(title),
        list(used)
    );
    scenario
}

fn refusal(Reading { source, role, domain, .. }: &Reading) -> Diagnostic {
    let (what, hint) = match role {
        Role::Problem => (
            domain
                .as_ref()
                .map_or("is a problem".into(), |name| format!("is a problem for the domain `{name}`")),
            "open that domain first, or both files together".into(),
        ),
        Role::Goals => ("holds goals for a world".into(), format!("open it together with its `{MANIFEST}`")),
        Role::Plan => (
            "looks like a plan, but not for a domain that is open".into(),
            "open its domain and problem first, or all three files together".into(),
        ),
        Role::Unknown if source.text.trim().is_empty() => ("is empty".into(), WHAT_OPENS.into()),
        Role::Unknown => ("is in none of Planarium's languages".into(), WHAT_OPENS.into()),
        Role::Manifest | Role::Scene | Role::Behaviour | Role::Domain | Role::Task => {
            return left_out(source);
        }
    };
    Diagnostic::in_call(format!("`{}` {what}", source.name), hint)
}

fn left_out(source: &Source) -> Diagnostic {
    let hint = format!("up to {MOST_SCENARIOS} scenarios open at a time");
    Diagnostic::in_call(format!("`{}` was left out", source.name), hint)
}

fn stem(path: &str) -> &str {
    base_name(path).rsplit_once('.').map_or(base_name(path), |(stem, _)| stem)
}

/// `graphplans` is for an operator or facts file.
fn extension(Reading { source, is_graphplans, .. }: &Reading, graphplans: &'static str) -> &'static str {
    match source.language() {
        _ if *is_graphplans => graphplans,
        Language::Jshop2 => "jshop",
        _ if [":method", ":htn"].iter().any(|key| source.text.contains(key)) => "hddl",
        _ => "pddl",
    }
}
