//! What a file is for, told from its content. A broken file has the role that it seems to be meant for,
//! so that it opens and its reader can say what is wrong.

use planarium_base::{Diagnostics, SourceId};
use planarium_pddl::DefinitionKind;

use super::MANIFEST;
use crate::source::{Language, Source};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Manifest,
    Behaviour,
    Scene,
    Domain,
    Problem,
    /// A domain and a problem in one file.
    Task,
    Goals,
    Plan,
    Unknown,
}

pub struct Reading<'a> {
    pub source: &'a Source,
    pub role: Role,
    /// Of the domain that it defines or is for, in lower case.
    pub domain: Option<String>,
    /// Whether its parentheses and definitions are in order.
    pub is_whole: bool,
    /// Whether it is an operator file or a facts file.
    pub is_graphplans: bool,
}

impl<'a> Reading<'a> {
    pub fn of(source: &'a Source) -> Self {
        let (text, mut diagnostics) = (source.text.to_lowercase(), Diagnostics::default());
        let role = match source.language() {
            Language::Manifest if text.contains("world") || base_name(&source.name) == MANIFEST => {
                Role::Manifest
            }
            Language::Sfhrp if ["<agent", "<sfhrplan", "<hrplan"].iter().any(|tag| text.contains(tag)) => {
                Role::Behaviour
            }
            Language::Scene => Role::Scene,
            Language::Manifest | Language::Sfhrp => Role::Unknown,
            Language::Jshop2 => {
                use planarium_jshop2::DefinitionKind::{Domain, Problem};
                let definitions = planarium_jshop2::parse(&source.text, SourceId(0), &mut diagnostics);
                let has = |kind| definitions.iter().any(|each| each.kind() == kind);
                defining(has(Domain), has(Problem)).unwrap_or_else(|| guess(&text))
            }
            Language::Pddl => {
                let definitions = planarium_pddl::parse(&source.text, SourceId(0), &mut diagnostics);
                let has = |kind| definitions.iter().any(|each| each.kind() == kind);
                defining(has(DefinitionKind::Domain), has(DefinitionKind::Problem))
                    .or((has(DefinitionKind::Goals) || has(DefinitionKind::Quests)).then_some(Role::Goals))
                    .unwrap_or_else(|| guess(&text))
            }
        };
        let after = |key: &str, places: usize| words(&text).skip_while(|word| *word != key).nth(places);
        let is_graphplans = after("preconds", 0).is_some() && after("define", 0).is_none();
        let domain = match role {
            _ if is_graphplans => None,
            Role::Domain | Role::Task => after("defdomain", 1).or_else(|| after("domain", 1)),
            _ => after("defproblem", 2).or_else(|| after(":domain", 1)),
        };
        Self {
            source,
            role,
            domain: domain.map(Into::into),
            is_whole: diagnostics.error_count() == 0,
            is_graphplans,
        }
    }

    pub fn has_domain(&self) -> bool {
        matches!(self.role, Role::Domain | Role::Task)
    }

    pub fn names_an_action_of(&self, domain: &Reading) -> bool {
        let (own, declared) = (self.source.text.to_lowercase(), domain.source.text.to_lowercase());
        let pairs = words(&declared).zip(words(&declared).skip(1));
        let is_declaring = |key: &str| [":action", ":operator", "action"].contains(&key);
        let actions: Vec<_> = pairs.filter(|(key, _)| is_declaring(key)).map(|(_, name)| name).collect();
        words(&own).flat_map(|word| word.split([',', '[', ':'])).any(|word| actions.contains(&word))
    }

    /// Whether this is a problem that names that domain, in its language.
    pub fn is_for(&self, domain: &Reading) -> bool {
        self.role == Role::Problem
            && domain.has_domain()
            && self.source.language() == domain.source.language()
            && (self.domain.is_none() || self.domain == domain.domain)
            && self.is_graphplans == domain.is_graphplans
    }
}

/// Without its folders.
pub fn base_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// A name that any file system takes, and that leads to no other folder.
pub fn portable(name: &str) -> String {
    let safe = name.replace(|c: char| !c.is_alphanumeric() && !"-_.".contains(c), "-");
    if safe.trim_matches('.').is_empty() { "source".into() } else { safe }
}

fn defining(domain: bool, problem: bool) -> Option<Role> {
    match (domain, problem) {
        (true, true) => Some(Role::Task),
        (true, false) => Some(Role::Domain),
        (false, true) => Some(Role::Problem),
        (false, false) => None,
    }
}

/// For a text in lower case, in which its reader found no definition.
fn guess(text: &str) -> Role {
    let has = |keys: &[&str]| words(text).any(|word| keys.contains(&word));
    let is_textbook = has(&["precond:", "precond"]) && has(&["action"]);
    let domain = is_textbook || has(&[":action", ":predicates", ":operator", "defdomain", "params"]);
    let problem = is_textbook || has(&[":init", "defproblem"]) || (!domain && has(&["preconds"]));
    let lines = || code(text).map(str::trim).filter(|line| !line.is_empty());
    let is_step = |line: &&str| {
        let step = line.trim_start_matches(|c: char| c.is_ascii_digit() || ":. ".contains(c));
        step.split_once('(').is_some_and(|(name, rest)| !name.contains(' ') && rest.contains(')'))
            && step.ends_with([')', ']'])
    };
    let is_plan = 2 * lines().filter(is_step).count() > lines().count() || lines().any(|line| line == "==>");
    defining(domain, problem).unwrap_or(if is_plan { Role::Plan } else { Role::Unknown })
}

fn code(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter_map(|line| line.split(';').next())
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let split = |c: char| c.is_whitespace() || c == '(' || c == ')';
    code(text).flat_map(move |line| line.split(split)).filter(|word| !word.is_empty())
}
