//! A kit is the engines' module less what one kind of scenario never runs on a stage alone. A call
//! of anything that was cut traps, and the page then loads the whole module.

use walrus::{ExportItem, FunctionId, FunctionKind, Module, ModuleConfig};

/// The calls that a stage makes, and wasm-bindgen's own.
const EXPORTS: &[&str] = &[
    "__",
    "start",
    "linkedUrl",
    "parseLink",
    "playback_new",
    "playback_tick",
    "playback_seek",
    "playback_act",
    "playback_outline",
    "playback_moment",
    "stageStop",
];

const SFHRP: &[&str] = &[
    "planarium_sfhrp",
    "planarium_worlds::dog",
    "planarium_worlds::blank",
    "planarium::worlds::Builder::dog",
    "planarium::worlds::Builder::blank",
    "planarium::controllers::reactive",
    "planarium::inspection::rules",
    "planarium::run::hot_edit::<impl",
    "planarium::representations::blank",
    "planarium::representations::dog",
];
const PLANNING_AGENTS: &[&str] = &[
    "planarium::controllers::deliberative::Deliberative",
    "planarium::controllers::deliberative::mind::Mind",
    "planarium::inspection::planning",
];

/// Each has a kit of its name, for agents that plan.
const PLANNING_WORLDS: &[&str] = &["spy", "cover", "city", "guard"];
/// Under each of these, a world has its name.
const HOMES_OF_WORLDS: [&str; 3] =
    ["planarium_worlds", "planarium::worlds::Builder", "planarium::representations"];
const WORLDS: &[&str] = &["planarium::environment::Inhabited"];
const PROBLEMS: &[&str] = &["planarium_picture", "planarium::problem", "planarium::controllers::executor"];
const EXECUTOR: &[&str] = &[
    "planarium::problem::setup::stage",
    "planarium::problem::binding::read",
    "planarium::problem::binding::script",
];
const SCENES: &[&str] = &[
    "planarium::scene::setup",
    "planarium::scene::production",
    "planarium::controllers::director",
    "planarium::inspection::scene",
];
const QUESTS: &[&str] = &["planarium::quest::setup", "planarium_pddl::read::quests"];
const TEXTBOOK: &[&str] = &["planarium_pddl::textbook::parse"];
const OPERATORS: &[&str] =
    &["planarium_pddl::operators::parse", "planarium_pddl::operators::translation::<impl"];
const CLASSICAL: &[&str] = &["planarium_planner", "planarium::problem::setup::Stagehand::classical"];
const HDDL: &[&str] = &["planarium_htn", "planarium_validate::hierarchy::reader"];
const BEST_FIRST: &[&str] = &[
    "planarium_htn::ground",
    "planarium_htn::progression",
    "planarium::controllers::executor::hddl",
    "planarium::problem::setup::Stagehand::hddl",
];
const JSHOP2: &[&str] = &[
    "planarium_jshop2::read",
    "planarium_jshop2::search",
    "planarium_jshop2::replay",
    "planarium_jshop2::scope",
    "planarium::problem::jshop2",
    "planarium::controllers::executor::jshop2",
    "planarium::inspection::jshop2",
    "planarium::problem::setup::Stagehand::jshop2",
];
const WORKBENCH: &[&str] = &[
    "planarium::inspection::debugger",
    "planarium::inspection::narration",
    "planarium::document::arrangement",
    "planarium::document::import",
    "planarium::document::plans",
    "planarium::document::role",
    "planarium::document::starter",
];

/// No example needs these as it comes: a drawn house, another mind, and the searches that take turns.
const SELDOM: &[&str] = &[
    "planarium_worlds::spy::map",
    "planarium::document::minds",
    "planarium_planner::search::portfolio::Portfolio",
    "planarium_planner::search::portfolio::team::Member",
    "planarium_planner::search::anytime::Anytime",
    "planarium_planner::search::lazy::Lazy::step",
    "planarium_planner::heuristics::factored_ff::FactoredFf",
];
/// Why a problem has no plan. Only quests meet that in their ordinary course.
const EXPLANATIONS: &[&str] = &["planarium_planner::explain", "planarium::tasks::why"];

/// Under it, a function with the name of an example's kit gives that example's texts.
const EXAMPLES: &str = "planarium::document::examples::BUNDLES::";

/// No kit has the first two, and each has a few of the rest.
const PARTS: &[&[&str]] = &[
    WORKBENCH,
    SELDOM,
    EXPLANATIONS,
    SFHRP,
    PLANNING_AGENTS,
    WORLDS,
    PROBLEMS,
    EXECUTOR,
    SCENES,
    QUESTS,
    TEXTBOOK,
    OPERATORS,
    CLASSICAL,
    HDDL,
    BEST_FIRST,
    JSHOP2,
];

/// Its name, which `Playback::kit` in the scenario crate gives, and the parts that it keeps.
type Kit<'a> = (&'a str, &'a [&'a [&'a str]]);

const KITS: &[Kit] = &[
    ("sfhrp", &[SFHRP, WORLDS]),
    ("pddl", &[PROBLEMS, EXECUTOR, CLASSICAL, TEXTBOOK, OPERATORS]),
    ("hddl", &[PROBLEMS, EXECUTOR, HDDL, BEST_FIRST]),
    ("jshop2", &[PROBLEMS, EXECUTOR, JSHOP2, TEXTBOOK, OPERATORS]),
    ("scene", &[PROBLEMS, SCENES, CLASSICAL, OPERATORS]),
    ("quest", &[PROBLEMS, QUESTS, CLASSICAL, EXPLANATIONS]),
];

pub fn kits() -> impl Iterator<Item = Kit<'static>> {
    const OF_A_WORLD: &[&[&str]] = &[WORLDS, PLANNING_AGENTS, CLASSICAL, HDDL];
    KITS.iter().copied().chain(PLANNING_WORLDS.iter().map(|&world| (world, OF_A_WORLD)))
}

/// The paths of the functions that a kit leaves out.
fn lacks((name, keeps): Kit) -> Vec<String> {
    let parts = PARTS.iter().filter(|part| !keeps.contains(part)).flat_map(|part| part.iter());
    let worlds = PLANNING_WORLDS.iter().filter(|&&world| world != name);
    let worlds = worlds.flat_map(|world| HOMES_OF_WORLDS.map(|home| format!("{home}::{world}")));
    parts.map(|&path| path.into()).chain(worlds).collect()
}

/// In instructions. The compiler merges equal functions under any one of their names, and small ones often are equal.
const SMALLEST_CUT: u64 = 60;

/// What a module is cut down to.
#[derive(Clone, Copy)]
pub enum Cut<'a> {
    /// All but the npm package's calls.
    Page,
    Kit(Kit<'a>),
    /// Only those calls.
    Library,
}

/// The module must have its functions' names. The result has none.
pub fn cut(wasm: &[u8], cut: Cut) -> walrus::Result<Vec<u8>> {
    let mut module =
        ModuleConfig::new().generate_name_section(false).generate_producers_section(false).parse(wasm)?;
    for name in module.funcs.iter_mut().filter_map(|function| function.name.as_mut()) {
        *name = without_hashes(name);
    }
    let is_kept = |export: &str| match cut {
        Cut::Page => !export.starts_with("library"),
        Cut::Kit(_) => EXPORTS.iter().any(|kept| export.starts_with(kept)),
        Cut::Library => ["__", "start", "library"].iter().any(|kept| export.starts_with(kept)),
    };
    let unused = module.exports.iter().filter(|export| !is_kept(&export.name));
    let unused = unused.filter_map(|it| if let ExportItem::Function(id) = it.item { Some(id) } else { None });
    let mut gone: Vec<_> = unused.collect();
    if let Cut::Kit(kit) = cut {
        gone.extend(lacking(&module, kit.0, &lacks(kit)));
    }
    gone.into_iter().for_each(|id| empty(&mut module, id));
    if let Cut::Kit(_) = cut {
        crate::traps::shorten(&mut module);
    }
    let unreached = crate::reach::sweep(&mut module, cut);
    unreached.into_iter().for_each(|id| empty(&mut module, id));
    walrus::passes::gc::run(&mut module);
    Ok(module.emit_wasm())
}

/// Rust's newer mangling gives `core[c5930c85a12de822]::panicking`.
fn without_hashes(name: &str) -> String {
    let is_hash = |text: &str| text.len() > 8 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
    let mut pieces = name.split('[');
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |plain, piece| match piece.split_once(']') {
        Some((hash, rest)) if is_hash(hash) => plain + rest,
        _ => plain + "[" + piece,
    })
}

fn lacking(module: &Module, kit: &str, lacks: &[String]) -> Vec<FunctionId> {
    let named = module.funcs.iter_local().filter(|(id, local)| {
        let name = module.funcs.get(*id).name.as_deref().unwrap_or_default().trim_start_matches('<');
        let is_foreign = name.strip_prefix(EXAMPLES).is_some_and(|rest| rest.split("::").next() != Some(kit));
        is_foreign
            || (lacks.iter().any(|path| name.starts_with(path.as_str())) && local.size() >= SMALLEST_CUT)
    });
    named.map(|(id, _)| id).collect()
}

fn empty(module: &mut Module, id: FunctionId) {
    if let FunctionKind::Local(local) = &mut module.funcs.get_mut(id).kind {
        let mut body = local.builder_mut().func_body();
        body.instrs_mut().clear();
        body.unreachable();
    }
}
