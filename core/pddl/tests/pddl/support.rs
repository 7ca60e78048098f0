use planarium_base::{Diagnostic, Diagnostics, Severity, SourceId};
use planarium_pddl::model::{Domain, Goal, Problem};
use planarium_pddl::{DefinitionKind, check_alone, parse, read_domain, read_goals, read_problem};

pub const HARBOUR: &str = include_str!("sound/harbour.pddl");
pub const FERRY: &str = include_str!("sound/ferry.txt");
pub const ERRANDS: &str = include_str!("sound/errands.hddl");

/// What a text holds. Each problem is read with the domain before it, or alone if there is none.
#[derive(Default)]
pub struct Read {
    pub domain: Option<Domain>,
    pub problem: Option<Problem>,
    pub goals: Vec<Goal>,
    pub diagnostics: Vec<Diagnostic>,
}

impl Read {
    pub fn new(text: &str) -> Self {
        let (mut read, mut diagnostics) = (Self::default(), Diagnostics::default());
        for definition in parse(text, SourceId(0), &mut diagnostics) {
            match (definition.kind(), &read.domain) {
                (DefinitionKind::Domain, _) => {
                    (read.domain, read.problem) = (read_domain(&definition, &mut diagnostics), None);
                }
                (_, None) | (DefinitionKind::Quests, _) => check_alone(&definition, &mut diagnostics),
                (DefinitionKind::Problem, Some(domain)) => {
                    read.problem = read_problem(&definition, domain, &mut diagnostics)
                }
                (DefinitionKind::Goals, Some(domain)) => {
                    let objects = read.problem.as_ref().map_or(&domain.constants, |problem| &problem.objects);
                    read.goals = read_goals(&definition, domain, objects, &mut diagnostics).unwrap();
                }
            }
        }
        Self { diagnostics: diagnostics.into_sorted(), ..read }
    }

    pub fn errors(&self) -> Vec<&Diagnostic> {
        self.diagnostics.iter().filter(|each| each.severity == Severity::Error).collect()
    }
}

/// A text that gives no diagnostic at all.
pub fn sound(text: &str) -> (Domain, Problem, Vec<Goal>) {
    let read = Read::new(text);
    assert_eq!(read.diagnostics, []);
    (read.domain.unwrap(), read.problem.unwrap(), read.goals)
}

/// From 0.
pub fn line_of(text: &str, offset: usize) -> usize {
    text[..offset].matches('\n').count()
}
