//! From a manifest that names a domain, a problem and quests to their world and its game master.

use std::collections::BTreeMap;
use std::rc::Rc;

use planarium_base::{Diagnostics, SourceId, Span};
use planarium_pddl::DefinitionKind;
use planarium_pddl::model::{Condition, Domain, Effect, EffectKind, Problem};
use planarium_picture::Sprite;
use planarium_worlds::SettingError;
use serde::Deserialize;
use toml::Spanned;

use super::{Adventure, Book, checks};
use crate::controllers::Controller;
use crate::controllers::casting::{find_sources, sole_mind};
use crate::controllers::deliberative::refuse_excess;
use crate::controllers::master::{Autopilot, Master};
use crate::document::manifest::{self, Manifest};
use crate::environment::Environment;
use crate::problem::pddl::Pddl;
use crate::problem::world::ProblemWorld;
use crate::source::Sources;
use crate::tasks::input;

/// `docs/worlds/quest.md` lists them.
#[derive(Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct Settings {
    automatic: bool,
    strays: f64,
    pause_ticks: u32,
    action_ticks: u32,
    sprites: BTreeMap<Spanned<String>, Sprite>,
    positions: BTreeMap<Spanned<String>, [i32; 2]>,
}

impl Default for Settings {
    fn default() -> Self {
        let (sprites, positions) = Default::default();
        Self { automatic: true, strays: 0.0, pause_ticks: 4, action_ticks: 4, sprites, positions }
    }
}

impl Settings {
    fn check(&self) -> Result<(), SettingError> {
        SettingError::check("strays", self.strays, 0.0..=1.0)?;
        SettingError::check("pause-ticks", self.pause_ticks, 0..=1000)?;
        SettingError::check("action-ticks", self.action_ticks, 1..=1000)
    }
}

#[inline(never)] // A kit can leave it out.
pub fn stage(
    manifest: &Manifest,
    sources: &Sources,
    seed: u32,
    diagnostics: &mut Diagnostics,
) -> Option<(Box<dyn Environment>, Vec<Controller>)> {
    let text = &sources.get(SourceId(0)).text;
    let settings: Settings = manifest::settings(text, diagnostics)?;
    settings.check().map_err(|error| manifest.refuse_setting(error, diagnostics)).ok()?;
    let hint = r#"write `[[minds]]` once, with `sources = ["quests.pddl", "domain.pddl", "problem.pddl"]`"#;
    let entry =
        sole_mind(manifest, 3..=3, ("an adventure needs quests, a domain and a problem", hint), diagnostics)?;
    let ids = find_sources(entry, sources, diagnostics);
    let book = Rc::new(read(sources, [ids[0]?, ids[1]?, ids[2]?], diagnostics)?);
    let autopilot = Autopilot::new(seed, settings.strays, settings.pause_ticks);
    let master = Master::new(book.clone(), entry, autopilot, diagnostics)?;
    let Settings { action_ticks, sprites, positions, automatic, .. } = settings;
    let looks = crate::problem::Settings { action_ticks, sprites, positions, ..Default::default() };
    let world = ProblemWorld::new(rules(&book).into(), text, &looks, diagnostics);
    Some((Box::new(Adventure::new(book, world, automatic)), vec![Controller::Executor(Box::new(master))]))
}

fn read(
    sources: &Sources,
    [quests, domain, problem]: [SourceId; 3],
    diagnostics: &mut Diagnostics,
) -> Option<Book> {
    let definitions = planarium_pddl::parse(&sources.get(quests).text, quests, diagnostics);
    let Some(definition) = definitions.iter().find(|each| each.kind() == DefinitionKind::Quests) else {
        let hint = "name the quests first, in a file that starts with `(define (quests NAME)`";
        if diagnostics.error_count() == 0 {
            diagnostics.error(Span::new(quests, 0, 0), "this file defines no quests", hint);
        }
        return None;
    };
    let (domain, mut problem) = input::read_from(sources, [domain, problem], diagnostics)?;
    input::refuse_crowd(&problem, diagnostics)?;
    if input::is_hierarchical(&domain, &problem) {
        let hint = "the quests are the hierarchy here, so keep only the actions";
        diagnostics.error(domain.name.span, "quests cannot plan with tasks and methods", hint);
        return None;
    }
    // The quests say what is wanted.
    problem.goal = Condition::always(problem.goal.span);
    let quests = planarium_pddl::read_quests(definition, &domain, &problem.objects, diagnostics)?;
    let model = Pddl::new(domain, problem);
    let goals =
        quests.quests.iter().flat_map(|quest| &quest.goals).map(|goal| (&goal.condition, &goal.scope));
    refuse_excess(model.interpreter(), goals, diagnostics);
    checks::bind(model, quests, diagnostics)
}

/// The world's own rules. A quest's promise changes nothing there, and would mislead the picture.
fn rules(book: &Book) -> Pddl {
    let mut domain = Domain::clone(&book.model.domain);
    for (action, _) in domain.actions.iter_mut().zip(&book.stands_for).filter(|(_, quest)| quest.is_some()) {
        action.precondition = Condition::always(action.span);
        action.effect = Effect { kind: EffectKind::And(Vec::new()), span: action.span };
    }
    Pddl::new(domain, Problem::clone(&book.model.problem))
}
