//! From a manifest that names a scene file to its world and its director.

use std::rc::Rc;

use planarium_base::{Diagnostics, SourceId, Span};
use planarium_pddl::model::*;

use super::chart::Chart;
use super::file::{self, SceneFile, Word};
use super::settings::Settings;
use super::troupe::{Agent, Team, Troupe, same};
use super::world::SceneWorld;
use super::{Production, script, story};
use crate::controllers::Controller;
use crate::controllers::casting::{find_sources, sole_mind};
use crate::controllers::director::Director;
use crate::document::manifest::{self, Manifest, span};
use crate::environment::Environment;
use crate::problem::Model;
use crate::problem::pddl::Pddl;
use crate::problem::view::{Statement, Value};
use crate::source::{Sources, suggest};
use crate::tasks::input;

#[inline(never)] // A kit can leave it out.
pub fn stage(
    manifest: &Manifest,
    sources: &Sources,
    seed: u32,
    diagnostics: &mut Diagnostics,
) -> Option<(Box<dyn Environment>, Vec<Controller>)> {
    let settings: Settings = manifest::settings(&sources.get(SourceId(0)).text, diagnostics)?;
    settings.check().map_err(|error| manifest.refuse_setting(error, diagnostics)).ok()?;
    let hint = r#"write `[[minds]]` once, with `sources = ["my.scene"]`; a script may follow the scene"#;
    let entry = sole_mind(manifest, 1..=2, ("a scene needs its scene file", hint), diagnostics)?;
    let ids = find_sources(entry, sources, diagnostics);
    let scene = file::read(&sources.get(ids[0]?).text, ids[0]?, diagnostics)?;
    let troupe = Rc::new(troupe(&scene, settings, sources, diagnostics)?);
    check_settings(&troupe, diagnostics);
    let script =
        ids.get(1).copied().flatten().map(|id| script::read(&sources.get(id).text, id, &troupe, diagnostics));
    let director = Director::new(&troupe, entry, script, seed, diagnostics)?;
    let controllers = vec![Controller::Actor; troupe.agents.len()];
    let chart = Chart::new(&troupe, diagnostics);
    Some((Box::new(Production::new(SceneWorld::new(troupe, seed), director, chart)), controllers))
}

fn troupe(
    scene: &SceneFile,
    settings: Settings,
    sources: &Sources,
    diagnostics: &mut Diagnostics,
) -> Option<Troupe> {
    let errors = diagnostics.error_count();
    let team = |line: &file::TeamLine| {
        let [operators, facts] = line.files.map(|name| find_file(name, sources, diagnostics));
        let (domain, mut problem) = input::read_from(sources, [operators?, facts?], diagnostics)?;
        input::refuse_crowd(&problem, diagnostics)?;
        let span = line.files[0].span.to(line.goals.last().unwrap_or(&line.files[1]).span);
        if input::is_hierarchical(&domain, &problem) {
            diagnostics.error(
                span,
                "a team cannot plan with a hierarchy",
                "give it operators, or a PDDL domain",
            );
        }
        if let (Some(first), Some(last)) = (line.goals.first(), line.goals.last()) {
            let parts: Vec<_> =
                line.goals.iter().map(|it| goal(*it, &domain, &problem, diagnostics)).collect();
            let kind = ConditionKind::And(parts.into_iter().collect::<Option<_>>()?);
            problem.goal = Condition { kind, span: first.span.to(last.span) };
        }
        Some(Team { model: Pddl::new(domain, problem).into(), span })
    };
    let teams: Vec<_> = scene.teams.iter().map(team).collect();
    let mut troupe =
        Troupe { teams: teams.into_iter().collect::<Option<_>>()?, agents: Vec::new(), settings };
    let mut placings = Vec::new();
    for line in &scene.agents {
        let objects = || troupe.teams[line.team].model.problem.objects.iter().map(|it| it.name.text.as_str());
        let mut object = |word: Word, what: &str| {
            let found = objects().find(|name| same(name, word.text)).map(String::from);
            if found.is_none() {
                let message = format!("team {}'s facts have no {what} `{}`", line.team + 1, word.text);
                diagnostics.error(word.span, message, suggest(word.text, objects()));
            }
            found
        };
        let (name, position) =
            (object(line.name, "agent"), line.position.map(|it| (object(it, "position"), it.span)));
        let Some(name) = name else { continue };
        if troupe.agent(&name).is_some() {
            diagnostics.error(line.name.span, format!("`{name}` is listed twice"), "an agent has one team");
        }
        placings.extend(position.and_then(|(position, span)| Some((troupe.agents.len(), position?, span))));
        troupe.agents.push(Agent { name, team: line.team });
    }
    share_start(&mut troupe, &placings, diagnostics);
    (diagnostics.error_count() == errors).then_some(troupe)
}

fn find_file(name: Word, sources: &Sources, diagnostics: &mut Diagnostics) -> Option<SourceId> {
    let others = || sources.iter().skip(1);
    let found = others().find(|(_, source)| source.name == name.text).map(|(id, _)| id);
    if found.is_none() {
        let near = planarium_base::nearest(name.text, others().map(|(_, source)| source.name.as_str()));
        let hint = near.map_or("it lies beside the scene file, or is a tab of the page".into(), |near| {
            format!("did you mean `{near}`?")
        });
        diagnostics.error(name.span, format!("there is no file `{}`", name.text), hint);
    }
    found
}

/// `(have Ann gold)`, or as Graphplan prints it, `(have_Ann_gold)`.
fn goal(word: Word, domain: &Domain, problem: &Problem, diagnostics: &mut Diagnostics) -> Option<Condition> {
    let text = word.inside()?.trim();
    let is_spaced = text.contains(' ') || domain.predicates.iter().any(|each| same(&each.name.text, text));
    let mut names = text.split(if is_spaced { ' ' } else { '_' }).filter(|name| !name.is_empty());
    let mut find = |name: &str, what: &str, known: &[&str]| {
        let found = known.iter().position(|each| same(each, name));
        if found.is_none() {
            let message = format!("this team has no {what} `{name}`");
            diagnostics.error(word.span, message, suggest(name, known.iter().copied()));
        }
        found
    };
    let predicates: Vec<_> = domain.predicates.iter().map(|each| each.name.text.as_str()).collect();
    let objects: Vec<_> = problem.objects.iter().map(|each| each.name.text.as_str()).collect();
    let predicate = find(names.next().unwrap_or_default(), "predicate", &predicates)?;
    let arguments: Vec<_> = names.map(|name| find(name, "object", &objects)).collect::<Option<_>>()?;
    let arity = domain.predicates[predicate].parameters.len();
    if arguments.len() != arity {
        let message = format!("`{}` takes {arity}, but has {}", predicates[predicate], arguments.len());
        diagnostics.error(word.span, message, "separate its arguments with `_`, or all with spaces");
        return None;
    }
    let terms = arguments.into_iter().map(|object| Term::Object(ObjectId::new(object))).collect();
    let kind = ConditionKind::Atom(Atom { predicate: PredicateId::new(predicate), terms });
    Some(Condition { kind, span: word.span })
}

/// The scene starts with all that any team's facts say, every agent in play, and each where the scene file puts it.
fn share_start(troupe: &mut Troupe, placings: &[(usize, String, Span)], diagnostics: &mut Diagnostics) {
    let mut statements: Vec<_> = troupe.teams.iter().flat_map(|team| team.model.statements()).collect();
    let holds = |word: &str, arguments: &[&String]| Statement {
        word: word.into(),
        arguments: arguments.iter().map(|&name| name.clone()).collect(),
        value: Value::Holds(true),
    };
    statements.extend(troupe.agents.iter().map(|agent| holds(&troupe.settings.friend, &[&agent.name])));
    for (agent, position, span) in placings {
        let (Agent { name, team }, at) = (&troupe.agents[*agent], &troupe.settings.at);
        for old in statements.iter_mut().filter(|it| same(&it.word, at) && it.arguments.first() == Some(name))
        {
            old.value = Value::Holds(false);
        }
        let placing = holds(at, &[name, position]);
        if !troupe.teams[*team].model.can_say(&placing) {
            let hint = "the setting `at` names the predicate of an agent and its position";
            diagnostics.error(*span, format!("team {} has no fact ({at} {name} {position})", team + 1), hint);
        }
        statements.push(placing);
    }
    let mut views: Vec<_> = troupe.teams.iter().map(|team| team.model.initial()).collect();
    statements.iter().for_each(|statement| _ = troupe.impose(statement, &mut views));
    for (team, view) in troupe.teams.iter_mut().zip(&views) {
        team.model = Pddl::new(Domain::clone(&team.model.domain), team.model.restated(view)).into();
    }
}

fn check_settings(troupe: &Troupe, diagnostics: &mut Diagnostics) {
    let (settings, teams) = (&troupe.settings, troupe.teams.len());
    let models = || troupe.teams.iter().map(|team| &team.model);
    let actions = || models().flat_map(|model| &model.domain.actions);
    if let Some(team) =
        settings.ends_with_team.as_ref().filter(|it| !(1..=teams).contains(&(*it.get_ref() as usize)))
    {
        let hint = format!("teams are numbered from 1 to {teams}");
        diagnostics.error(span(team.span()), format!("there is no team {}", team.get_ref()), hint);
    }
    let phrases = settings.phrases.iter().map(|(name, phrase)| (name, Some(phrase)));
    for (name, phrase) in phrases.chain(settings.ends_with_action.iter().map(|name| (name, None))) {
        let Some(action) = actions().find(|action| same(&action.name.text, name.get_ref())) else {
            let hint = suggest(name.get_ref(), actions().map(|action| action.name.text.as_str()));
            let (place, message) =
                (span(name.span()), format!("no team has an operator `{}`", name.get_ref()));
            match phrase {
                Some(_) => diagnostics.warning(place, message, hint),
                None => diagnostics.error(place, message, hint),
            }
            continue;
        };
        let (Some(phrase), arity) = (phrase, action.scope.arity) else { continue };
        if story::pieces(phrase.get_ref())
            .filter_map(|(_, slot)| slot)
            .any(|slot| !(1..=arity).contains(&slot))
        {
            let hint = format!("`{}` has the arguments {{1}} to {{{arity}}}", action.name);
            diagnostics.warning(span(phrase.span()), "this phrase names an argument that is not there", hint);
        }
    }
    let objects = || models().flat_map(|model| &model.problem.objects).map(|it| it.name.text.as_str());
    for name in settings.names.keys() {
        let is_team = (1..=teams).any(|team| same(name.get_ref(), &format!("team {team}")));
        if !is_team && !objects().any(|each| same(each, name.get_ref())) {
            let message = format!("there is no object `{}`", name.get_ref());
            diagnostics.warning(span(name.span()), message, suggest(name.get_ref(), objects()));
        }
    }
}
