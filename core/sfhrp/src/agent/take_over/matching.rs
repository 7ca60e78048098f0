//! Which parts of a changed behaviour stand for which parts of the old one.
//!
//! Parts are paired by id. A made-up name shifts when a neighbour is added, so a rule or emergency
//! without an id is paired by what it says. Words are compared by name, as their ids may differ.
//!
//! Cost: linear while the parts keep their order, and quadratic at worst.

use crate::{
    ActionId, Behaviour, Cause, ConditionId, EmergencyId, Exec, Guarded, Label, List, NodeId, NodeKind,
    PlanId, RuleId, SfhrPlanId, Verdict,
};

/// One to one, by index.
pub(super) struct Pairs {
    to_new: Vec<Option<u32>>,
    to_old: Vec<Option<u32>>,
}

impl Pairs {
    pub fn none(old: usize, new: usize) -> Self {
        Self { to_new: vec![None; old], to_old: vec![None; new] }
    }

    /// Pairs those that are still single and alike. Each search starts where the last one ended.
    pub fn and(self, alike: &dyn Fn(usize, usize) -> bool) -> Self {
        self.and_among(&|_| true, alike)
    }

    /// A search that fails is long, so it is made only for the old parts that may succeed.
    fn and_among(mut self, may: &dyn Fn(usize) -> bool, alike: &dyn Fn(usize, usize) -> bool) -> Self {
        let mut from = 0;
        for old in (0..self.to_new.len()).filter(|&old| may(old)) {
            let mut others = (from..self.to_old.len()).chain(0..from);
            if self.to_new[old].is_none()
                && let Some(new) = others.find(|&new| self.to_old[new].is_none() && alike(old, new))
            {
                (self.to_new[old], self.to_old[new]) = (Some(new as u32), Some(old as u32));
                from = new + 1;
            }
        }
        self
    }

    pub fn new_of(&self, old: u32) -> Option<u32> {
        self.to_new[old as usize]
    }

    pub fn old_of(&self, new: u32) -> Option<u32> {
        self.to_old[new as usize]
    }

    fn is_identity(&self) -> bool {
        self.to_new.len() == self.to_old.len() && (0..).zip(&self.to_new).all(|(old, &new)| new == Some(old))
    }
}

pub(super) struct Matching<'a> {
    pub old: &'a Behaviour,
    pub new: &'a Behaviour,
    pub sfhr_plans: Pairs,
    pub plans: Pairs,
    pub rules: Pairs,
    pub emergencies: Pairs,
    pub leaves: Pairs,
}

impl<'a> Matching<'a> {
    pub fn new(old: &'a Behaviour, new: &'a Behaviour) -> Self {
        let mut it = Self {
            old,
            new,
            sfhr_plans: Pairs::none(old.sfhr_plans.len(), new.sfhr_plans.len())
                .and(&|a, b| old.sfhr_plans[a].label.name == new.sfhr_plans[b].label.name),
            plans: Pairs::none(old.plans.len(), new.plans.len())
                .and(&|a, b| old.plans[a].label.name == new.plans[b].label.name),
            leaves: Pairs::none(old.leaves.len(), new.leaves.len())
                .and(&|a, b| old.leaves[a].name.eq_ignore_ascii_case(&new.leaves[b].name)),
            rules: Pairs::none(0, 0),
            emergencies: Pairs::none(0, 0),
        };
        (it.rules, it.emergencies) = (it.pair_rules(), it.pair_emergencies());
        it
    }

    fn pair_rules(&self) -> Pairs {
        let (old, new) = (&self.old.rules, &self.new.rules);
        let does_the_same = |a: usize, b: usize| {
            !(old[a].label.has_id && new[b].label.has_id)
                && self.plan(old[a].plan) == Some(new[b].plan)
                && self.same_exec(&old[a].exec, &new[b].exec)
        };
        Pairs::none(old.len(), new.len())
            .and_among(&|a| old[a].label.has_id, &|a, b| same_id(&old[a].label, &new[b].label))
            .and(&|a, b| does_the_same(a, b) && self.same_condition(old[a].releaser, new[b].releaser))
            .and(&|a, b| does_the_same(a, b) && old[a].label.name == new[b].label.name)
    }

    fn pair_emergencies(&self) -> Pairs {
        let (old, new) = (&self.old.emergencies, &self.new.emergencies);
        let owner = |behaviour: &Behaviour, index| {
            let mut plans = behaviour.sfhr_plans.iter();
            plans.position(|plan| plan.emergencies.contains(&EmergencyId::new(index))).map(SfhrPlanId::new)
        };
        let same_plan = |a, b| owner(self.old, a).and_then(|it| self.sfhr_plan(it)) == owner(self.new, b);
        let nameless = |a: usize, b: usize| !(old[a].label.has_id && new[b].label.has_id) && same_plan(a, b);
        Pairs::none(old.len(), new.len())
            .and(&|a, b| same_id(&old[a].label, &new[b].label) && same_plan(a, b))
            .and(&|a, b| self.same_condition(old[a].condition, new[b].condition) && nameless(a, b))
            .and(&|a, b| self.same_actions(&old[a].actions, &new[b].actions) && nameless(a, b))
    }

    pub fn sfhr_plan(&self, old: SfhrPlanId) -> Option<SfhrPlanId> {
        self.sfhr_plans.new_of(old.0).map(SfhrPlanId)
    }

    pub fn plan(&self, old: PlanId) -> Option<PlanId> {
        self.plans.new_of(old.0).map(PlanId)
    }

    pub fn rule(&self, old: RuleId) -> Option<RuleId> {
        self.rules.new_of(old.0).map(RuleId)
    }

    pub fn emergency(&self, old: EmergencyId) -> Option<EmergencyId> {
        self.emergencies.new_of(old.0).map(EmergencyId)
    }

    /// A condition goes with what it guards.
    pub fn condition(&self, old: ConditionId) -> Option<ConditionId> {
        Some(match self.old[old].guards {
            Guarded::SfhrPlan(plan) => self.new[self.sfhr_plan(plan)?].releaser,
            Guarded::Rule(rule) => self.new[self.rule(rule)?].releaser,
            Guarded::Emergency(emergency) => self.new[self.emergency(emergency)?].condition,
        })
    }

    pub fn verdict(&self, old: Verdict) -> Verdict {
        Verdict { rule: old.rule.and_then(|rule| self.rule(rule)), ..old }
    }

    pub fn cause(&self, old: Cause) -> Option<Cause> {
        Some(match old {
            Cause::Ended(verdict) => Cause::Ended(self.verdict(verdict)),
            Cause::SuspendedBy(plan) => Cause::SuspendedBy(self.sfhr_plan(plan)?),
            Cause::SuspenderFailed(plan) => Cause::SuspenderFailed(self.sfhr_plan(plan)?),
            Cause::Emergency(emergency) => Cause::Emergency(self.emergency(emergency)?),
            _ => old,
        })
    }

    /// Where a sequence goes on: at the same action, or else at the first difference.
    pub fn place(&self, old: &[ActionId], step: u32, new: &[ActionId]) -> u32 {
        let Some(&current) = old.get(step as usize) else { return step };
        let same = (0..).zip(new).filter(|&(_, &action)| self.same_action(current, action));
        let shared = || old.iter().zip(new).take_while(|&(&a, &b)| self.same_action(a, b)).count() as u32;
        same.map(|(place, _)| place).min_by_key(|&place| step.abs_diff(place)).unwrap_or_else(shared)
    }

    pub fn same_action(&self, old: ActionId, new: ActionId) -> bool {
        self.old[old].name.eq_ignore_ascii_case(&self.new[new].name)
    }

    fn same_actions(&self, old: &[ActionId], new: &[ActionId]) -> bool {
        all_alike(old, new, |&a, &b| self.same_action(a, b))
    }

    pub fn same_exec(&self, old: &Exec, new: &Exec) -> bool {
        match (old, new) {
            (Exec::Actions(old), Exec::Actions(new)) => self.same_actions(old, new),
            (&Exec::Plan(old), &Exec::Plan(new)) => self.plan(old) == Some(new),
            _ => old == new,
        }
    }

    pub fn same_list(&self, old: &List, new: &List) -> bool {
        all_alike(&old.needs, &new.needs, |&a, &b| self.old[a].wanted == self.new[b].wanted)
    }

    fn same_condition(&self, old: ConditionId, new: ConditionId) -> bool {
        self.same_node(self.old[old].root, self.new[new].root)
    }

    fn same_node(&self, old: NodeId, new: NodeId) -> bool {
        use NodeKind::*;
        match (self.old[old].kind, self.new[new].kind) {
            (True, True) => true,
            (Leaf(a), Leaf(b)) => self.leaves.new_of(a.0) == Some(b.0),
            (Not(a), Not(b)) => self.same_node(a, b),
            (And(a, c), And(b, d)) | (Or(a, c), Or(b, d)) => self.same_node(a, b) && self.same_node(c, d),
            _ => false,
        }
    }

    /// Whether the last decision stands, as far as its conditions do.
    pub fn changes_no_choice(&self) -> bool {
        [&self.sfhr_plans, &self.plans, &self.rules, &self.emergencies].into_iter().all(Pairs::is_identity)
            && all_alike(&self.old.rules, &self.new.rules, |a, b| {
                (a.plan, a.priority, a.weight, a.flags) == (b.plan, b.priority, b.weight, b.flags)
                    && self.same_exec(&a.exec, &b.exec)
            })
            && all_alike(&self.old.sfhr_plans, &self.new.sfhr_plans, |a, b| {
                (a.priority, a.entry, a.reacquire) == (b.priority, b.entry, b.reacquire)
                    && all_alike(&a.lists, &b.lists, |a, b| self.same_list(a, b))
            })
    }
}

fn same_id(old: &Label, new: &Label) -> bool {
    old.has_id && new.has_id && old.name == new.name
}

fn all_alike<T>(old: &[T], new: &[T], alike: impl Fn(&T, &T) -> bool) -> bool {
    old.len() == new.len() && old.iter().zip(new).all(|(a, b)| alike(a, b))
}
