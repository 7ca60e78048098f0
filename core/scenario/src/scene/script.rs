//! A cutscene: the actions of a run, each as `TICK: AGENT (ACTION ...) [TICKS]`, and `fails` after a lost attack.

use planarium_base::{Diagnostics, SourceId, Span, nearest};
use planarium_pddl::model::{ActionId, ObjectId, Step};

use super::file::{Word, lines};
use super::story::Story;
use super::troupe::{Troupe, same};
use super::world::Fate;

const USAGE: &str = "write `TICK: AGENT (ACTION ...) [TICKS]`, and `fails` after an attack that is lost";
const HEADING: &str = "; Tick: agent (action) [ticks that it takes]\n";

pub struct Script {
    pub source: SourceId,
    pub cues: Vec<Cue>,
}

pub struct Cue {
    pub tick: u32,
    pub agent: usize,
    /// One for each operator of that name.
    pub steps: Vec<Step>,
    pub fate: Fate,
    pub span: Span,
}

/// The finished actions, in the order in which they began.
pub fn write(troupe: &Troupe, story: &Story) -> String {
    let mut actions: Vec<_> =
        story.0.iter().filter_map(|line| Some((line.agent?, line.action.as_ref()?))).collect();
    actions.sort_by_key(|(_, (_, since, _))| *since);
    let line = |(agent, (deed, since, fate)): (usize, &(_, u32, Fate))| {
        let (name, ending) = (&troupe.agents[agent].name, if fate.fails { " fails" } else { "" });
        format!("{since}: {name} {deed} [{}]{ending}\n", fate.ticks)
    };
    [HEADING.into()].into_iter().chain(actions.into_iter().map(line)).collect()
}

pub fn read(text: &str, source: SourceId, troupe: &Troupe, diagnostics: &mut Diagnostics) -> Script {
    let cue = |line: Vec<Word>| {
        cue(&line, troupe).map_err(|(span, message, hint)| diagnostics.error(span, message, hint)).ok()
    };
    Script { source, cues: lines(text, source).filter_map(cue).collect() }
}

fn cue(line: &[Word], troupe: &Troupe) -> Result<Cue, (Span, String, String)> {
    let span = line[0].span.to(line[line.len() - 1].span);
    let shaped = || {
        let [tick, who, action, ticks, rest @ ..] = line else { return None };
        let ticks = ticks.text.strip_prefix('[')?.strip_suffix(']')?.parse().ok().filter(|&it| it > 0)?;
        let fails = matches!(rest, [word] if same(word.text, "fails"));
        let tick = tick.text.strip_suffix(':')?.parse().ok().filter(|_| fails || rest.is_empty())?;
        Some((
            tick,
            *who,
            *action,
            action.inside()?.split_whitespace().collect::<Vec<_>>(),
            Fate { ticks, fails },
        ))
    };
    let (tick, who, action, words, fate) =
        shaped().ok_or((span, "this is not a cue".into(), USAGE.into()))?;
    let lacking = |place: Word, what: &str, name: &str, near: Option<&str>| {
        let hint = near.map_or(USAGE.into(), |near| format!("did you mean `{near}`?"));
        (place.span, format!("there is no {what} `{name}`"), hint)
    };
    let agents = || troupe.agents.iter().map(|agent| agent.name.as_str());
    let agent =
        troupe.agent(who.text).ok_or_else(|| lacking(who, "agent", who.text, nearest(who.text, agents())))?;
    let model = &troupe.teams[troupe.agents[agent].team].model;
    let (name, arguments) = words.split_first().unwrap_or((&"", &[]));
    let objects = || model.problem.objects.iter().map(|object| object.name.text.as_str());
    let object = |name: &&str| {
        let found = objects().position(|each| same(each, name)).map(ObjectId::new);
        found.ok_or_else(|| lacking(action, "object", name, nearest(name, objects())))
    };
    let arguments = arguments.iter().map(object).collect::<Result<Vec<_>, _>>()?;
    let actions = &model.domain.actions;
    let fitting = (0..actions.len())
        .filter(|&at| same(&actions[at].name.text, name) && actions[at].scope.arity == arguments.len());
    let steps: Vec<_> =
        fitting.map(|at| Step { action: ActionId::new(at), arguments: arguments.clone() }).collect();
    if steps.is_empty() {
        let near =
            nearest(name, actions.iter().map(|each| each.name.text.as_str())).filter(|it| !same(it, name));
        return Err(lacking(
            action,
            &format!("operator of {} arguments called", arguments.len()),
            name,
            near,
        ));
    }
    Ok(Cue { tick, agent, steps, fate, span })
}
