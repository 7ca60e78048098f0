//! From a manifest that names a domain and a problem to their world and its one controller.

use std::rc::Rc;

use planarium_base::limits::STAGED_SEARCH_BYTES;
use planarium_base::{Diagnostics, SourceId};
use planarium_htn as htn;
use planarium_planner::Strategy;
use planarium_worlds::SettingError;

use super::jshop2::Jshop2;
use super::pddl::Pddl;
use super::settings::Settings;
use super::world::ProblemWorld;
use crate::controllers::Controller;
use crate::controllers::casting::{find_source, find_sources, sole_mind};
use crate::controllers::deliberative::refuse_excess;
use crate::controllers::executor::classical::Classical;
use crate::controllers::executor::hddl::Hddl;
use crate::controllers::executor::jshop2::Shop;
use crate::controllers::executor::{Executor, Planner};
use crate::document::manifest::{self, Manifest, MindEntry, span};
use crate::environment::Environment;
use crate::source::{Sources, respell};
use crate::tasks::{input, jshop2, strategy};

/// About 20 ms in the page.
pub const WORK_PER_TICK: u32 = 2_000_000;

type Staged = (Box<dyn Environment>, Controller);

#[inline(never)] // A kit can leave it out.
pub fn stage(
    manifest: &Manifest,
    sources: &Sources,
    seed: u32,
    diagnostics: &mut Diagnostics,
) -> Option<Staged> {
    let text = &sources.get(SourceId(0)).text;
    let settings: Settings = manifest::settings(text, diagnostics)?;
    if let Err(error) = SettingError::check("action-ticks", settings.action_ticks, 1..=1000) {
        manifest.refuse_setting(error, diagnostics);
    }
    let (entry, ids) = files(manifest, sources, diagnostics)?;
    let script =
        entry.plan.as_ref().and_then(|name| Some((find_source(name, sources, diagnostics)?, sources)));
    let stagehand = Stagehand { text, settings, entry, script, diagnostics };
    if jshop2::is_task(sources, ids) {
        return stagehand.jshop2(sources, ids);
    }
    let (domain, problem) = input::read_task(sources, ids, stagehand.diagnostics)?;
    input::refuse_crowd(&problem, stagehand.diagnostics)?;
    let model = Rc::new(Pddl::new(domain, problem));
    let goal = (&model.problem.goal, &model.problem.scope);
    refuse_excess(model.interpreter(), [goal].into_iter(), stagehand.diagnostics);
    if input::is_hierarchical(&model.domain, &model.problem) {
        stagehand.hddl(model, seed)
    } else {
        stagehand.classical(model)
    }
}

struct Stagehand<'a> {
    /// Of the manifest.
    text: &'a str,
    settings: Settings,
    entry: &'a MindEntry,
    /// The saved plan, if the mind names one.
    script: Option<(SourceId, &'a Sources)>,
    diagnostics: &'a mut Diagnostics,
}

// Each planner has a function of its own, so that a kit can leave it out.
impl Stagehand<'_> {
    #[inline(never)]
    fn classical(self, model: Rc<Pddl>) -> Option<Staged> {
        let strategy = Strategy {
            memory_limit: STAGED_SEARCH_BYTES,
            ..strategy::of_entry(self.entry, self.diagnostics)
        };
        let changing = super::changing::facts(&self.settings.changing, &model, self.diagnostics);
        Classical::new(model, strategy, self.diagnostics).map(|planner| self.cast(planner.open_to(changing)))
    }

    #[inline(never)]
    fn hddl(self, model: Rc<Pddl>, seed: u32) -> Option<Staged> {
        let name =
            hierarchical_search(self.entry, &htn::Strategy::ALL.map(htn::Strategy::name), self.diagnostics);
        let strategy = name.and_then(htn::Strategy::from_name).unwrap_or_default();
        Hddl::new(model, strategy, seed, self.diagnostics).map(|planner| self.cast(planner))
    }

    #[inline(never)]
    fn jshop2(self, sources: &Sources, ids: [SourceId; 2]) -> Option<Staged> {
        let model = Rc::new(Jshop2::new(jshop2::read_task(sources, ids, self.diagnostics)?));
        let mut options = planarium_jshop2::Options::default();
        options.optimal = hierarchical_search(self.entry, &["dfs", "bnb"], self.diagnostics) == Some("bnb");
        Some(self.cast(Shop { model, options }))
    }

    fn cast<P: Planner>(self, planner: P) -> Staged {
        let world = ProblemWorld::new(planner.model().clone(), self.text, &self.settings, self.diagnostics);
        let work = self.entry.work_per_tick.as_ref().map_or(WORK_PER_TICK, |work| *work.get_ref());
        let mut executor = Executor::new(planner, work);
        if let Some((plan, sources)) = self.script {
            executor.recite(plan, sources, self.diagnostics);
        }
        (Box::new(world), Controller::Executor(Box::new(executor)))
    }
}

/// The one of `names` that the mind asks for.
fn hierarchical_search<'a>(
    entry: &MindEntry,
    names: &[&'a str],
    diagnostics: &mut Diagnostics,
) -> Option<&'a str> {
    entry.refuse_classical(None, diagnostics);
    let name = entry.search.as_ref()?;
    let found = names.iter().copied().find(|each| each == name.get_ref());
    if found.is_none() {
        let message = format!("this kind of domain has no search `{}`", name.get_ref());
        diagnostics.error(span(name.span()), message, respell(name.get_ref(), names.iter().copied()));
    }
    found
}

/// The domain's file and the problem's, which may be one.
fn files<'a>(
    manifest: &'a Manifest,
    sources: &Sources,
    diagnostics: &mut Diagnostics,
) -> Option<(&'a MindEntry, [SourceId; 2])> {
    let hint = r#"write `[[minds]]` once, with `sources = ["domain.pddl", "problem.pddl"]`"#;
    let entry = sole_mind(manifest, .., ("a problem is played by exactly one mind", hint), diagnostics)?;
    entry.refuse_turns("a problem's one agent has no use for this", diagnostics);
    match find_sources(entry, sources, diagnostics)[..] {
        [both] => Some((entry, [both?; 2])),
        [domain, problem] => Some((entry, [domain?, problem?])),
        _ => {
            diagnostics.error(span(entry.sources.span()), "this mind needs a domain and a problem", hint);
            None
        }
    }
}
