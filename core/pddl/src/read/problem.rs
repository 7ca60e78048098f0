use super::Reader;
use super::network::NETWORK_KEYS;
use crate::model::{Condition, Domain, Metric, Network, Problem, Slot};
use crate::syntax::{Form, PROBLEM_SECTIONS, SUBTASK_KEYS};
use crate::{Definition, DefinitionKind};
use planarium_base::Diagnostics;

/// `None` only if the definition is not a problem. After an error, faulty parts are left out.
pub fn read_problem(
    definition: &Definition,
    domain: &Domain,
    diagnostics: &mut Diagnostics,
) -> Option<Problem> {
    let reader = Reader::of_kind(DefinitionKind::Problem, definition, diagnostics)?;
    Some(reader.within(domain, &domain.constants).problem(Some(domain)))
}

impl<'a> Reader<'a> {
    pub(super) fn problem(mut self, domain: Option<&Domain>) -> Problem {
        let name = self.definition.name.clone();
        let sections = self.sections(PROBLEM_SECTIONS);
        self.domain_reference(&sections, domain);
        self.requirements(&sections);
        self.declare_objects(&sections, ":objects");
        let init = self.init(&sections);
        let [htn, goal, metric] =
            [":htn", ":goal", ":metric"].map(|key| sections.single(key, &mut self.report));
        if htn.is_none() && goal.is_none() {
            let hint = if domain.is_some_and(Domain::is_hierarchical) {
                "add `(:htn :ordered-subtasks (and TASK ...))`"
            } else {
                "add `(:goal CONDITION)`"
            };
            self.report.error(name.span, format!("the problem `{name}` has no goal"), hint);
        }
        let (network, constraints) = htn.map(|section| self.initial_network(section)).unzip();
        let goal = goal.and_then(|section| self.report.operands(section, "(:goal CONDITION)"));
        let goal = self.optional_condition(goal.map(|[condition]| condition), name.span);
        let metric = metric.and_then(|section| self.metric(section));
        Problem {
            objects: self.objects.items,
            facts: init.facts,
            numbers: init.numbers,
            scope: self.variables.finish(),
            goal,
            metric,
            network,
            constraints: constraints.unwrap_or(Condition::always(name.span)),
            name,
        }
    }

    fn initial_network(&mut self, section: Form<'a>) -> (Network, Condition) {
        let properties = self.properties(section.arguments, &[SUBTASK_KEYS, NETWORK_KEYS].concat());
        self.open_scope(&properties);
        let network = self.network(&properties, section.head.span, false);
        let constraints = self.constraints(&properties, section.head.span);
        self.variables.hide((0..self.variables.arity()).map(Slot::new));
        (network, constraints)
    }

    fn metric(&mut self, section: Form) -> Option<Metric> {
        const USAGE: &str = "(:metric minimize (total-cost))";
        let [direction, expression] = self.report.operands(section, USAGE)?;
        self.is_in_metric = true;
        let expression = self.expression(expression);
        self.is_in_metric = false;
        let minimize = match direction.word() {
            Some("minimize") => true,
            Some("maximize") => false,
            _ => {
                return self.report.expected(
                    "`minimize` or `maximize`",
                    direction,
                    format!("write `{USAGE}`"),
                );
            }
        };
        Some(Metric { minimize, expression: expression?, span: section.span })
    }
}
