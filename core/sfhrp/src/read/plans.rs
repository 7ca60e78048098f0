//! Reads the SF-HRP plans and their phases.

use std::cmp::Reverse;

use super::element::Element;
use super::{Builder, calls};
use crate::{Emergency, EmergencyId, Guarded, List, Need, NeedId, PlanId, SfhrPlan, SfhrPlanId};

impl Builder<'_> {
    pub(super) fn agent(&mut self, agent: &Element) {
        self.number_plans(agent);
        for element in agent.all("sfhrplan") {
            self.sfhr_plan(element);
        }
        self.tell_nameless_plans_apart();
        calls::check(&self.behaviour, &self.calls, self.diagnostics);

        let behaviour = &mut self.behaviour;
        let mut ranked: Vec<_> = (0..behaviour.sfhr_plans.len()).map(SfhrPlanId::new).collect();
        ranked.sort_by_key(|&plan| Reverse(behaviour[plan].priority.unwrap_or(0)));
        for (rank, plan) in (0..).zip(&ranked) {
            behaviour.sfhr_plans[plan.index()].rank = rank;
        }
        behaviour.ranked = ranked;
        self.behaviour.gatherable = self.count_gatherable();
    }

    /// Ahead of reading them, as a rule may call a plan that is written later.
    fn number_plans(&mut self, agent: &Element) {
        let trees = || agent.all("sfhrplan").filter_map(|plan| plan.child("hrplan"));
        self.all_plans_known = trees().all(|tree| !tree.damaged && tree.child("plan").is_some());
        for (index, plan) in trees().flat_map(|tree| tree.all("plan")).enumerate() {
            match plan.id() {
                Some(id) => _ = self.plan_ids.entry(id.value.clone()).or_insert(PlanId::new(index)),
                None => self.all_plans_known = false,
            }
        }
    }

    /// Hot edits and profiles know a plan by its name.
    fn tell_nameless_plans_apart(&mut self) {
        for (number, plan) in (1..).zip(&mut self.behaviour.sfhr_plans).filter(|(_, plan)| !plan.label.has_id)
        {
            if !self.taken_ids.insert(("sfhrplan".into(), plan.label.name.clone())) {
                plan.label.name = format!("{} (sfhrplan {number})", plan.label.name);
            }
        }
    }

    fn sfhr_plan(&mut self, element: &Element) {
        let id = SfhrPlanId::new(self.behaviour.sfhr_plans.len());
        let (init, tree, term) = (element.child("init"), element.child("hrplan"), element.child("term"));
        let entry = tree.and_then(|tree| tree.attribute("entry"));
        // Without an id, it goes by the name of its entry plan.
        let label = self.label(element, || entry.map_or("sfhrplan", |entry| &entry.value).into());
        let mut is_on =
            |element: &Element, name| element.attribute(name).is_some_and(|it| it.is_true(self.diagnostics));
        let plan = SfhrPlan {
            reacquire: init.is_some_and(|init| is_on(init, "reacquire")),
            cleanup: element.child("cleanup").filter(|it| is_on(it, "enabled")).map(|it| it.span),
            priority: element
                .attribute("prio")
                .and_then(|text| text.integer(i32::MIN..=i32::MAX, self.diagnostics)),
            releaser: self.condition(element, &label, Guarded::SfhrPlan(id)),
            lists: init.iter().flat_map(|init| init.all("list")).map(|list| self.list(list)).collect(),
            entry: entry.and_then(|entry| self.plan_named(entry)).unwrap_or_default(),
            plans: tree.iter().flat_map(|tree| tree.all("plan")).map(|plan| self.plan(plan)).collect(),
            on_success: self.sequence(term.and_then(|term| term.child("succ"))),
            on_failure: self.sequence(term.and_then(|term| term.child("fail"))),
            switch_out: self.sequence(element.child("switchout")),
            switch_in: self.sequence(element.child("switchin")),
            emergencies: (1..)
                .zip(element.all("emergency"))
                .map(|(number, emergency)| self.emergency(emergency, number, &label.name))
                .collect(),
            label,
            rank: 0,
        };
        self.behaviour.sfhr_plans.push(plan);
    }

    fn list(&mut self, list: &Element) -> List {
        let first = self.behaviour.needs.len();
        for element in &list.children {
            if let Some(text) = &element.text
                && let Some(wanted) = self.wanted(element.name, text)
            {
                self.behaviour.needs.push(Need { wanted, name: text.value.clone(), span: text.span });
            }
        }
        List { span: list.span, needs: (first..self.behaviour.needs.len()).map(NeedId::new).collect() }
    }

    fn emergency(&mut self, element: &Element, number: u32, plan: &str) -> EmergencyId {
        let id = EmergencyId::new(self.behaviour.emergencies.len());
        let label = self.label(element, || format!("emergency {number} of {plan}"));
        let condition = self.condition(element, &label, Guarded::Emergency(id));
        let actions = self.sequence(Some(element));
        self.behaviour.emergencies.push(Emergency { label, condition, actions });
        id
    }
}
