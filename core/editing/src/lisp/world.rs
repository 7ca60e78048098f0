//! The world's vocabulary, in PDDL's terms, for a domain that is a mind.

use planarium_base::Descriptor;
use planarium_base::descriptor::{ObjectId, Parameter, Word, WordKind};

use super::project::Project;
use super::roles::Kind;
use super::tokens::Dialect;
use crate::Suggestion;

pub fn find(project: &Project, kind: Kind, key: &str) -> Option<Suggestion> {
    all(project, kind).into_iter().find(|each| each.name.eq_ignore_ascii_case(key))
}

/// What each writes is its declaration, without parentheses around it.
pub fn all(project: &Project, kind: Kind) -> Vec<Suggestion> {
    let Some(world) = project.world else { return Vec::new() };
    let plain = |name: &str, help: &str| Suggestion::new(name, kind.noun(Dialect::Pddl), help);
    let kinds: &[WordKind] = match kind {
        Kind::Type => return world.types.iter().map(|each| plain(&each.name, &each.help)).collect(),
        Kind::Object => {
            let typed = |it: &planarium_base::descriptor::Object| Suggestion {
                usage: format!("{} - {}", it.name, world.types[it.of.index()].name),
                ..plain(&it.name, &it.help)
            };
            return world.objects.iter().map(typed).collect();
        }
        Kind::Predicate => &[WordKind::Fact],
        Kind::Function => &[WordKind::Number, WordKind::Degree],
        Kind::Action => &[WordKind::Action],
        _ => &[],
    };
    let declared = |word: &Word| {
        let (names, typed): (Vec<String>, Vec<String>) = parameters(world, word)?.into_iter().unzip();
        let list = typed.join(" ");
        let signature = format!("{} {list}", word.pddl_name()).trim_end().to_owned();
        let written = match kind {
            Kind::Action if !list.is_empty() => format!("{} :parameters ({list})", word.pddl_name()),
            _ => signature.clone(),
        };
        let about = plain(word.pddl_name(), &word.help_with(&names));
        Some(Suggestion { usage: format!("({signature})"), ..about }.writing(written, ""))
    };
    world.words.iter().filter(|word| kinds.contains(&word.kind)).filter_map(declared).collect()
}

/// Each alone, and with its type. None if one is a number, which PDDL cannot pass.
fn parameters(world: &Descriptor, word: &Word) -> Option<Vec<(String, String)>> {
    let named = |(at, parameter): (usize, &Parameter)| {
        let Parameter::Object(of) = parameter else { return None };
        let of = &world.types[of.index()].name;
        let number = if word.parameters.len() > 1 { (at + 1).to_string() } else { String::new() };
        let name = format!("?{}{number}", of.chars().next()?);
        Some((name.clone(), format!("{name} - {of}")))
    };
    word.parameters.iter().enumerate().map(named).collect()
}

pub fn is_a(project: &Project, object: &str, of: &str) -> bool {
    let has_type =
        |world: &Descriptor, id: ObjectId| world.find_type(of).is_some_and(|of| world.is_a(id, of));
    of == "object"
        || project.world.is_some_and(|world| world.find_object(object).is_some_and(|id| has_type(world, id)))
}
