//! From a manifest that names a domain and a problem to their world and its one controller.

use std::rc::Rc;

use planarium_base::{Diagnostics, SourceId};
use planarium_planner::Strategy;
use planarium_worlds::SettingError;

use super::pddl::Pddl;
use super::world::{ProblemWorld, Settings};
use crate::controllers::Controller;
use crate::controllers::casting::find_source;
use crate::controllers::deliberative::refuse_excess;
use crate::controllers::executor::classical::Classical;
use crate::controllers::executor::{Executor, Planner};
use crate::document::manifest::{self, Manifest, MindEntry, span};
use crate::environment::Environment;
use crate::source::Sources;
use crate::tasks::{input, strategy};

/// About 20 ms in the page.
const WORK_PER_TICK: u32 = 2_000_000;
const MEMORY_BYTES: u64 = 384 << 20;

type Staged = (Box<dyn Environment>, Controller);

pub fn stage(manifest: &Manifest, sources: &Sources, diagnostics: &mut Diagnostics) -> Option<Staged> {
    let settings: Settings = manifest::settings(&sources.get(SourceId(0)).text, diagnostics)?;
    if let Err(error) = SettingError::check("action-ticks", settings.action_ticks, 1..=1000) {
        manifest.refuse_setting(error, diagnostics);
    }
    let (entry, ids) = files(manifest, sources, diagnostics)?;
    let (domain, problem) = input::read_task(sources, ids, diagnostics)?;
    let model = Rc::new(Pddl::new(domain, problem));
    let goal = (&model.problem.goal, &model.problem.scope);
    refuse_excess(model.interpreter(), [goal].into_iter(), diagnostics);
    let strategy = Strategy { memory_limit: MEMORY_BYTES, ..strategy::of_entry(entry, diagnostics) };
    Some(cast(Classical::new(model, strategy, diagnostics)?, &settings, entry, diagnostics))
}

fn cast<P: Planner>(
    planner: P,
    settings: &Settings,
    entry: &MindEntry,
    diagnostics: &mut Diagnostics,
) -> Staged {
    let world = ProblemWorld::new(planner.model().clone(), settings, diagnostics);
    let work = entry.work_per_tick.as_ref().map_or(WORK_PER_TICK, |work| *work.get_ref());
    (Box::new(world), Controller::Executor(Box::new(Executor::new(planner, work))))
}

/// The domain's file and the problem's, which may be one.
fn files<'a>(
    manifest: &'a Manifest,
    sources: &Sources,
    diagnostics: &mut Diagnostics,
) -> Option<(&'a MindEntry, [SourceId; 2])> {
    let hint = r#"write `[[minds]]` once, with `sources = ["domain.pddl", "problem.pddl"]`"#;
    let [entry] = &manifest.minds[..] else {
        let place = manifest.minds.last().map_or(manifest.world.span(), |entry| entry.sources.span());
        diagnostics.error(span(place), "a problem is played by exactly one mind", hint);
        return None;
    };
    let unused = entry.agents.iter().flatten().map(|name| name.span());
    for place in unused.chain(entry.think_every.as_ref().map(|every| every.span())) {
        diagnostics.warning(span(place), "a problem's one agent has no use for this", "remove it");
    }
    let found: Vec<_> =
        entry.sources.get_ref().iter().map(|it| find_source(it, sources, diagnostics)).collect();
    match found[..] {
        [both] => Some((entry, [both?; 2])),
        [domain, problem] => Some((entry, [domain?, problem?])),
        _ => {
            diagnostics.error(span(entry.sources.span()), "this mind needs a domain and a problem", hint);
            None
        }
    }
}
