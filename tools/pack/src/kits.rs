//! A kit is the engines' module less what one kind of scenario never runs on a stage alone. A call
//! of anything that was cut traps, and the page then loads the whole module.

use walrus::{ExportItem, FunctionKind, Module, ModuleConfig};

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
    "planarium::controllers::reactive",
    "planarium::inspection::rules",
    "planarium::run::hot_edit::<impl",
    "planarium::representations::blank",
    "planarium::representations::dog",
];
const AGENTS: &[&str] = &[
    "planarium_worlds::spy",
    "planarium_worlds::city",
    "planarium_worlds::guard",
    "planarium::worlds::Builder::spy",
    "planarium::worlds::Builder::city",
    "planarium::worlds::Builder::guard",
    "planarium::controllers::deliberative::Deliberative",
    "planarium::controllers::deliberative::mind::Mind",
    "planarium::inspection::planning",
    "planarium::representations::spy",
    "planarium::representations::city",
    "planarium::representations::guard",
];
const WORLDS: &[&str] = &["planarium::environment::Inhabited"];
const PROBLEMS: &[&str] = &["planarium_picture", "planarium::problem", "planarium::controllers::executor"];
const CLASSICAL: &[&str] = &["planarium_planner", "planarium::problem::setup::Stagehand::classical"];
const HDDL: &[&str] = &["planarium_htn"];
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
    "planarium::document::role",
    "planarium::document::starter",
];

/// Each with the paths of the functions that it lacks. `Kit` in the scenario crate has the same names.
pub const KITS: [(&str, &[&[&str]]); 5] = [
    ("sfhrp", &[WORKBENCH, AGENTS, PROBLEMS, CLASSICAL, HDDL, JSHOP2]),
    ("agents", &[WORKBENCH, SFHRP, PROBLEMS, BEST_FIRST, JSHOP2]),
    ("pddl", &[WORKBENCH, SFHRP, AGENTS, WORLDS, HDDL, BEST_FIRST, JSHOP2]),
    ("hddl", &[WORKBENCH, SFHRP, AGENTS, WORLDS, CLASSICAL, JSHOP2]),
    ("jshop2", &[WORKBENCH, SFHRP, AGENTS, WORLDS, CLASSICAL, HDDL, BEST_FIRST]),
];

/// In instructions. The compiler merges equal functions under any one of their names, and small ones often are equal.
const SMALLEST_CUT: u64 = 60;

/// The module must have its functions' names. The result has none. With `None`, nothing else is cut.
pub fn cut(wasm: &[u8], lacks: Option<&[&[&str]]>) -> walrus::Result<Vec<u8>> {
    let mut module =
        ModuleConfig::new().generate_name_section(false).generate_producers_section(false).parse(wasm)?;
    if let Some(lacks) = lacks {
        empty_functions(&mut module, &lacks.concat());
        walrus::passes::gc::run(&mut module);
    }
    Ok(module.emit_wasm())
}

fn empty_functions(module: &mut Module, lacks: &[&str]) {
    let unused =
        module.exports.iter().filter(|export| !EXPORTS.iter().any(|kept| export.name.starts_with(kept)));
    let unused: Vec<_> = unused
        .filter_map(|it| if let ExportItem::Function(id) = it.item { Some(id) } else { None })
        .collect();
    for function in module.funcs.iter_mut() {
        let (id, name) =
            (function.id(), function.name.as_deref().unwrap_or_default().trim_start_matches('<'));
        let is_lacking = lacks.iter().any(|path| name.starts_with(path));
        if let FunctionKind::Local(local) = &mut function.kind
            && (unused.contains(&id) || (is_lacking && local.size() >= SMALLEST_CUT))
        {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}
