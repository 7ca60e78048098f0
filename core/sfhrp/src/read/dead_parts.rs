//! Warns of the parts of a sound behaviour that can never run.

use planarium_base::Diagnostics;
use planarium_base::descriptor::Law;

use super::hints;
use super::satisfy::Solver;
use crate::{Behaviour, ConditionId, Exec, Guarded, NodeKind, Plan, PlanId, Rule};

const MOST_NAMED: usize = 4;

struct Search<'a> {
    behaviour: &'a Behaviour,
    solver: Solver<'a>,
    /// It knows no laws.
    logic: Solver<'a>,
    /// By rule: it can never run, and that has been said.
    is_dead: Vec<bool>,
    /// By plan, once it is known.
    is_endless: Vec<Option<bool>>,
    diagnostics: &'a mut Diagnostics,
}

/// How a rule may be shadowed. The first is cheaper to find, so every plan is searched for it first.
#[derive(Clone, Copy, PartialEq, Eq)]
enum By {
    One,
    Several,
}

pub(super) fn warn(behaviour: &Behaviour, laws: &[Law], diagnostics: &mut Diagnostics) {
    let (solver, logic) = (Solver::new(behaviour, laws), Solver::new(behaviour, &[]));
    let (is_dead, is_endless) = (vec![false; behaviour.rules.len()], vec![None; behaviour.plans.len()]);
    let mut search = Search { behaviour, solver, logic, is_dead, is_endless, diagnostics };
    search.uncalled_plans();
    (0..behaviour.conditions.len()).for_each(|at| search.impossible_condition(ConditionId::new(at)));
    for by in [By::One, By::Several] {
        behaviour.plans.iter().for_each(|plan| search.shadowed_rules(plan, by));
    }
}

impl<'a> Search<'a> {
    fn uncalled_plans(&mut self) {
        let mut is_called = vec![false; self.behaviour.plans.len()];
        let entries = self.behaviour.sfhr_plans.iter().map(|plan| plan.entry);
        let calls = self.behaviour.rules.iter().filter_map(|rule| match rule.exec {
            Exec::Plan(called) => Some(called),
            _ => None,
        });
        entries.chain(calls).for_each(|plan| is_called[plan.index()] = true);
        for (Plan { label, .. }, _) in self.behaviour.plans.iter().zip(is_called).filter(|plan| !plan.1) {
            let hint =
                format!(r#"call it from a rule with <exec type="plan">{}</exec>, or remove it"#, label.name);
            self.diagnostics.warning(label.span, format!("nothing calls the plan `{}`", label.name), hint);
        }
    }

    fn impossible_condition(&mut self, id: ConditionId) {
        let (condition, wanted) = (&self.behaviour[id], [(id, true)]);
        if !self.solver.is_impossible(&wanted) {
            return;
        }
        let hint = match self.logic.is_impossible(&wanted) {
            true => "it contradicts itself; check which operands each <not/> and <and/> takes",
            false => "this world's facts never have those values; check its numbers and each <and/>",
        };
        self.diagnostics.warning(condition.label.span, "this condition can never hold", hint);
        if let Guarded::Rule(rule) = condition.guards {
            self.is_dead[rule.index()] = true;
        }
    }

    fn shadowed_rules(&mut self, plan: &Plan, by: By) {
        // Those so far that take the turn whenever their releaser holds, and the first that always does.
        let (mut takers, mut tyrant): (Vec<&Rule>, Option<&Rule>) = (Vec::new(), None);
        for &id in &plan.rules {
            let rule = &self.behaviour[id];
            let higher = &takers[..takers.partition_point(|taker| taker.priority > rule.priority)];
            let shadows = match tyrant.filter(|tyrant| tyrant.priority > rule.priority) {
                _ if self.is_dead[id.index()] => continue,
                Some(tyrant) => Some(vec![tyrant]),
                None if self.solver.is_spent() => None,
                None => self.shadows(rule, higher, by),
            };
            if let Some(shadows) = shadows {
                self.is_dead[id.index()] = true;
                self.report_shadowed(rule, &shadows);
            } else if self.never_yields(rule) {
                takers.push(rule);
                tyrant = tyrant.or(Some(rule).filter(|rule| is_unconditional(self.behaviour, rule)));
            }
        }
    }

    /// Higher rules of which one is a candidate whenever this rule is.
    fn shadows(&mut self, rule: &Rule, higher: &[&'a Rule], by: By) -> Option<Vec<&'a Rule>> {
        let own = (rule.flags.sticky <= Some(0)).then_some((rule.releaser, true));
        let mut cover = |rules: &[&Rule]| {
            let wanted = || own.into_iter().chain(rules.iter().map(|it| (it.releaser, false)));
            !self.solver.is_spent() && self.solver.is_impossible(&wanted().collect::<Vec<_>>())
        };
        if by == By::One {
            return higher.iter().find(|&&one| cover(&[one])).map(|&one| vec![one]);
        }
        // A last resort is good practice, even where the rules above it leave nothing out.
        if is_unconditional(self.behaviour, rule) || !cover(higher) {
            return None;
        }
        let mut needed = higher.to_vec();
        for index in (0..needed.len()).rev() {
            let left_out = needed.remove(index);
            if !cover(&needed) {
                needed.insert(index, left_out);
            }
        }
        Some(needed)
    }

    fn report_shadowed(&mut self, rule: &Rule, shadows: &[&Rule]) {
        let mut names: Vec<_> =
            shadows.iter().take(MOST_NAMED).map(|it| format!("`{}`", it.label.name)).collect();
        names.extend((shadows.len() > MOST_NAMED).then(|| "another rule".into()));
        let message = format!(
            "`{}` can never run: {} has a higher priority, and is ready whenever it is",
            rule.label.name,
            hints::series(&names, "or")
        );
        let above = shadows[shadows.len() - 1].priority;
        let hint = format!("give it a priority above {above}, or narrow the higher rule's condition");
        self.diagnostics.warning(rule.label.span, message, hint);
    }

    /// A rule that calls a plan leaves the turn to lower rules when that plan ends.
    fn never_yields(&mut self, rule: &Rule) -> bool {
        match rule.exec {
            Exec::Plan(called) => self.is_endless(called),
            _ => true,
        }
    }

    fn is_endless(&mut self, plan: PlanId) -> bool {
        let behaviour = self.behaviour;
        let mut rules = behaviour[plan].rules.iter().map(|&rule| &behaviour[rule]);
        let is_endless = self.is_endless[plan.index()].unwrap_or_else(|| {
            rules.clone().all(|rule| !matches!(rule.exec, Exec::End(_)))
                && rules.any(|rule| is_unconditional(behaviour, rule) && self.never_yields(rule))
        });
        *self.is_endless[plan.index()].insert(is_endless)
    }
}

fn is_unconditional(behaviour: &Behaviour, rule: &Rule) -> bool {
    behaviour[behaviour[rule.releaser].root].kind == NodeKind::True
}
