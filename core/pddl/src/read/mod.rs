//! From a definition to the checked model.
//!
//! A method that returns `None` has reported why. Its caller leaves that part out and reads on.

mod acting;
mod arguments;
mod condition;
mod declarations;
mod derived;
mod domain;
mod effect;
mod expression;
mod fixes;
mod formula;
mod goals;
mod hierarchy;
mod init;
mod network;
mod order;
mod problem;
mod quests;
mod report;
mod requirements;
mod sections;
mod selection;
mod shape;
mod subtask;
mod table;
mod typed_list;
mod types;
mod typing;
mod variables;

pub use domain::read_domain;
pub use formula::read_formula;
pub use goals::read_goals;
pub use problem::read_problem;
pub use quests::read_quests;
pub(crate) use report::count;
pub(crate) use table::Table;

use crate::model::{Callee, Domain, Object, PredicateId, Signature, TypeId};
use crate::syntax::Node;
use crate::{Definition, DefinitionKind};
use planarium_base::Diagnostics;
use report::Report;
use std::collections::HashSet;

/// Checks what can be checked without another file: all of a domain, and the shape of a problem or of goals.
pub fn check_alone(definition: &Definition, diagnostics: &mut Diagnostics) {
    let mut reader = Reader::new(definition, diagnostics);
    reader.report.lacks_domain = definition.kind() != DefinitionKind::Domain;
    match definition.kind() {
        DefinitionKind::Domain => drop(reader.domain()),
        DefinitionKind::Problem => drop(reader.problem(None)),
        DefinitionKind::Goals => drop(reader.goals(None)),
        DefinitionKind::Quests => drop(quests::of(reader, None)),
    }
}

/// The names in force while one definition is read.
struct Reader<'a> {
    definition: &'a Definition,
    report: Report<'a>,
    types: types::Types,
    objects: Table<Object>,
    predicates: Table<Signature>,
    functions: Table<Signature>,
    derived: HashSet<PredicateId>,
    is_in_metric: bool,
    /// The type of the parameter whose argument is being read, for a fix that declares the argument.
    wanted: TypeId,
    /// Actions and tasks share their names, since a subtask may be either.
    callees: Table<(Callee, Signature)>,
    variables: variables::Variables,
    needs: requirements::Needs,
}

impl<'a> Reader<'a> {
    fn new(definition: &'a Definition, diagnostics: &'a mut Diagnostics) -> Self {
        Self {
            definition,
            report: Report::new(definition, diagnostics),
            types: types::Types::only_object(),
            objects: Table::default(),
            predicates: Table::default(),
            functions: Table::default(),
            derived: HashSet::new(),
            is_in_metric: false,
            wanted: TypeId::OBJECT,
            callees: Table::default(),
            variables: variables::Variables::default(),
            needs: requirements::Needs::default(),
        }
    }

    /// `None` if the definition is of another kind.
    fn of_kind(
        kind: DefinitionKind,
        definition: &'a Definition,
        diagnostics: &'a mut Diagnostics,
    ) -> Option<Self> {
        if definition.kind() != kind {
            let message = format!("expected a {kind} definition, found a {} definition", definition.kind());
            diagnostics.error(definition.name.span, message, kind.hint());
            return None;
        }
        Some(Self::new(definition, diagnostics))
    }

    fn within(mut self, domain: &Domain, objects: &[Object]) -> Self {
        self.types = types::Types::new(domain.types.iter().cloned().collect());
        self.objects = objects.iter().cloned().collect();
        self.predicates = domain.predicates.iter().cloned().collect();
        self.functions = domain.functions.iter().cloned().collect();
        self.derived = domain.rules.iter().map(|rule| rule.predicate).collect();
        self.callees = table::callees(&domain.actions, &domain.tasks);
        self
    }
}

/// Reads every node even after one fails, so that each fault is reported.
fn every<T>(nodes: &[Node], read: impl FnMut(&Node) -> Option<T>) -> Option<Vec<T>> {
    let parts: Vec<T> = nodes.iter().filter_map(read).collect();
    (parts.len() == nodes.len()).then_some(parts)
}
