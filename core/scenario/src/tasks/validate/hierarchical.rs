//! The verdict on a plan with its decomposition, in the user's names.

use planarium_base::Diagnostics;
use planarium_pddl::Printer;
use planarium_pddl::model::*;
use planarium_validate::hierarchy::{self, Decomposition, Fault, Rejection};

use super::{Judge, Judgement, PLAN, Verdict};
use crate::tasks::objection::{Objection, objection};

/// Longer lists are cut short.
const MOST_LISTED: usize = 8;

impl Judge<'_> {
    pub(super) fn decomposition(&self, text: &str, diagnostics: &mut Diagnostics) -> Option<Judgement> {
        let plan = hierarchy::read(text, PLAN, self.domain, self.problem, diagnostics)?;
        let steps = plan.steps();
        if let Some(excess) = self.excess(&steps) {
            return Some(Err(excess));
        }
        Some(hierarchy::verify(self.domain, self.problem, &plan).map_err(|Rejection { node, fault }| {
            let verdict = if matches!(fault, Fault::GaveUp) { Verdict::GaveUp } else { Verdict::Invalid };
            let method =
                node.and_then(|node| plan.nodes[node].method).map(|id| &self.domain.methods[id.index()]);
            (verdict, Line { judge: self, plan: &plan, steps: &steps, node, method }.objection(fault))
        }))
    }
}

/// The line of the plan that is at fault.
pub(super) struct Line<'a> {
    pub judge: &'a Judge<'a>,
    pub plan: &'a Decomposition,
    pub steps: &'a [Step],
    /// None for the root line.
    pub node: Option<usize>,
    pub method: Option<&'a Method>,
}

impl Line<'_> {
    fn objection(&self, fault: Fault) -> Objection {
        let Judge { domain, problem } = self.judge;
        let (owner, line) = (self.owner(), self.node.map(|node| &self.plan.nodes[node]));
        let mut span = line.map_or(self.plan.root_span, |line| line.span);
        let this = self.node.map(|node| self.named(node)).unwrap_or_default();
        let (message, hint) = match fault {
            Fault::UsedTwice(child) => (
                format!("{} is used twice", self.named(child)),
                "each line is the subtask of one task; to do a thing twice, give it two lines".into(),
            ),
            Fault::Orphan => (
                format!("{this} is not part of any task of the problem"),
                "list its id after `root` or after a method, or remove it".into(),
            ),
            Fault::WrongType(position) => {
                (format!("{this} has an argument of the wrong type"), self.wrong_type(position))
            }
            Fault::WrongMethod => (format!("{owner} is not for {this}"), self.wrong_method()),
            Fault::WrongCount(bindings) => {
                let (count, listed) =
                    (self.subtasks().len(), line.map_or(&self.plan.roots, |line| &line.children).len());
                let plural = if count == 1 { "" } else { "s" };
                let hint = match count {
                    0 => "remove the ids".into(),
                    _ => format!("it calls for {}", self.calls(0..count, &bindings, ", ")),
                };
                (format!("{owner} has {count} subtask{plural}, but this line lists {listed}"), hint)
            }
            Fault::WrongSubtask { child, expected, bindings } => (
                format!("{} is not a subtask of {owner} here", self.named(child)),
                format!("in its place it calls for {}", self.calls(expected.into_iter(), &bindings, " or ")),
            ),
            Fault::OutOfOrder { before, last, after, first } => {
                span = self.plan.nodes[self.plan.leaves()[first]].span;
                let order = format!("{owner} puts {} before {}", self.named(before), self.named(after));
                (
                    format!("{}, comes too early", self.step(first)),
                    format!("{order}, so it must follow {}", self.step(last)),
                )
            }
            Fault::WrongListing(children) => {
                let ids: Vec<&str> =
                    children.iter().map(|&child| self.plan.nodes[child].id.as_str()).collect();
                (
                    format!("the subtasks are not listed in the order of {owner}"),
                    format!("write `{}`", ids.join(" ")),
                )
            }
            Fault::Action(obstacle) => {
                let taken = self.plan.leaves().partition_point(|&leaf| Some(leaf) < self.node);
                return self.judge.after(&self.steps[..taken]).obstacle(span, &self.steps[taken], obstacle);
            }
            Fault::Precondition(unmet) => self.unmet(&unmet),
            Fault::UndefinedScore(score, bindings) => {
                let text = self.printer().score(score, self.scope(), &bindings);
                (
                    format!("{owner} does not apply, since {text} has no value"),
                    "a score or weight needs a value for each of its numbers, and must not divide by zero"
                        .into(),
                )
            }
            Fault::Goal(part) => return self.judge.after(self.steps).missed(part),
            Fault::UndefinedMetric => {
                span = problem.metric.as_ref().map_or(domain.name.span, |metric| metric.span);
                (
                    "the metric has no value after the plan".into(),
                    "give each of its numbers one in `:init`".into(),
                )
            }
            Fault::GaveUp => (
                format!("gave up: there are too many ways to fit {owner} to this line"),
                "order its subtasks, or give it fewer parameters that only its precondition mentions".into(),
            ),
        };
        objection(span, message, hint)
    }

    fn wrong_type(&self, position: usize) -> String {
        let Judge { domain, problem } = self.judge;
        let Some(line) = self.node.map(|node| &self.plan.nodes[node]) else { return String::new() };
        let Callee::Task(task) = line.callee else { return String::new() };
        let of = &domain.types[domain.tasks[task.index()].parameters[position].of.index()];
        format!(
            "`{}` is not of the type `{}`",
            problem.objects[line.arguments[position].index()].name,
            of.name
        )
    }

    fn wrong_method(&self) -> String {
        let domain = self.judge.domain;
        let Some((method, node)) = self.method.zip(self.node) else { return String::new() };
        let own = format!("it is for {}", self.call(Callee::Task(method.task), &method.task_terms, &[]));
        let Callee::Task(task) = self.plan.nodes[node].callee else { return own };
        let others = domain.tasks[task.index()].methods.iter().map(|id| &domain.methods[id.index()].name);
        let others = others.filter(|name| name.text != method.name.text).map(|name| format!("`{name}`"));
        match joined(others, " or ") {
            others if others.is_empty() => own,
            others => format!("{own}; try {others}"),
        }
    }

    pub fn owner(&self) -> String {
        self.method.map_or("the initial network".into(), |method| format!("the method `{}`", method.name))
    }

    pub fn scope(&self) -> &Scope {
        self.method.map_or(&self.judge.problem.scope, |method| &method.scope)
    }

    fn subtasks(&self) -> &[Subtask] {
        let network = self.method.map(|method| &method.network).or(self.judge.problem.network.as_ref());
        network.map_or(&[], |network| &network.subtasks)
    }

    pub fn printer(&self) -> Printer<'_> {
        Printer::new(self.judge.domain, &self.judge.problem.objects)
    }

    pub fn named(&self, node: usize) -> String {
        let node = &self.plan.nodes[node];
        format!("{} with id {}", self.printer().call(node.callee, &node.arguments), node.id)
    }

    fn step(&self, index: usize) -> String {
        format!("step {}, {}", index + 1, self.printer().step(&self.steps[index]))
    }

    fn calls(
        &self,
        subtasks: impl Iterator<Item = usize>,
        bindings: &[Option<ObjectId>],
        between: &str,
    ) -> String {
        let subtasks = subtasks.map(|index| &self.subtasks()[index]);
        joined(subtasks.map(|subtask| self.call(subtask.callee, &subtask.terms, bindings)), between)
    }

    fn call(&self, callee: Callee, terms: &[Term], bindings: &[Option<ObjectId>]) -> String {
        let name = |object: ObjectId| self.judge.problem.objects[object.index()].name.to_string();
        let term = |&term: &Term| match term {
            Term::Object(object) => name(object),
            Term::Variable(slot) => {
                bindings.get(slot.index()).copied().flatten().map_or_else(|| self.variable(slot), name)
            }
        };
        let bare = self.printer().call(callee, &[]);
        terms.iter().map(term).fold(bare.trim_end_matches(')').to_owned(), |text, term| text + " " + &term)
            + ")"
    }

    /// With its type, which may be what is wrong.
    pub fn variable(&self, slot: Slot) -> String {
        match &self.scope().variables[slot.index()] {
            Variable { name, of: TypeId::OBJECT } => name.to_string(),
            Variable { name, of } => format!("{name} - {}", self.judge.domain.types[of.index()].name),
        }
    }
}

pub(super) fn joined(mut items: impl Iterator<Item = String>, between: &str) -> String {
    let shown = items.by_ref().take(MOST_LISTED).collect::<Vec<_>>().join(between);
    match items.count() {
        0 => shown,
        more => format!("{shown}{between}{more} more"),
    }
}
