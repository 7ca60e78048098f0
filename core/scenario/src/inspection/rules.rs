//! An SF-HRP agent: each plan with its phase, and the tree of rules with their states.

use planarium_sfhrp::{Agent, Behaviour, Ending, Exec, Narrator, Origin};
use planarium_sfhrp::{Phase, PlanId, RuleId, RuleState, SfhrPlanId};
use serde::Serialize;
use ts_rs::TS;

use super::expression::Expression;
use super::parts::{Deed, PartRow, Parts};
use super::{Detail, Inspection, MOST_ROWS, Subject};
use crate::controllers::reactive::Reactive;
use crate::source::Lines;

/// Besides those that have started.
const MOST_PLANS: usize = 40;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PhasedPlan {
    pub name: String,
    pub phase: &'static str,
    /// The phases that it went through when it last changed, and the tick of that.
    pub trail: Vec<&'static str>,
    pub since: u32,
    /// The phase that it will switch back to, while it is switched out.
    pub returns_to: Option<&'static str>,
    pub why: String,
    pub releaser: Expression,
    /// What it gathers, and what it does in the other phases.
    pub parts: Vec<PartRow>,
    pub rules: Vec<RuleRow>,
    /// More rules were left out.
    pub is_cut: bool,
    pub lines: Lines,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct RuleRow {
    pub name: String,
    /// How many calls lie above it.
    pub depth: u32,
    pub priority: i32,
    #[ts(type = r#""active" | "preactive" | "inactive" | "suspended""#)]
    pub state: &'static str,
    pub flags: Vec<&'static str>,
    /// While it is a candidate by being sticky: the ticks left, and those that it had.
    pub timer: Option<(u32, u32)>,
    pub releaser: Expression,
    pub does: Vec<Deed>,
    /// Why it runs, or does not.
    pub why: String,
    pub lines: Lines,
}

struct Tree<'a> {
    subject: &'a Subject<'a>,
    controller: &'a Reactive,
    agent: &'a Agent,
    behaviour: &'a Behaviour,
    narrator: Narrator<'a>,
    parts: Parts<'a>,
    /// For rows that are not running.
    room: usize,
}

impl Subject<'_> {
    #[inline(never)] // A kit can leave it out.
    pub(super) fn inspect_rules(&self, controller: &Reactive) -> Inspection {
        let (agent, descriptor) = (&controller.agent, &self.environment.vocabulary().descriptor);
        let (behaviour, narrator) = (&**agent.behaviour(), Narrator::new(agent, descriptor));
        let parts = Parts { agent, behaviour, sources: self.sources };
        let mut tree = Tree { subject: self, controller, agent, behaviour, narrator, parts, room: MOST_ROWS };
        let lit = match agent.activity().map(|activity| (activity.origin, activity.span)) {
            Some((Origin::Rule(rule), _)) => behaviour[rule].label.extent,
            Some((_, span)) => span,
            None => behaviour[behaviour[behaviour.sfhr_plans()[0]].releaser].label.extent,
        };
        let started = agent.started_plans();
        let ranked = behaviour.sfhr_plans().iter().enumerate();
        let shown = ranked.filter(|&(rank, &plan)| rank < MOST_PLANS || agent.phase(plan) != Phase::Finish);
        let detail = Detail::Sfhrp {
            file: self.sources.get(controller.source()).name.clone(),
            plans: shown.map(|(_, &plan)| tree.plan(plan)).collect(),
            stack: started.iter().map(|&plan| behaviour[plan].label.name.clone()).collect(),
        };
        let mut sentence = tree.narrator.summary();
        if let every @ 2.. = controller.think_every {
            sentence +=
                &format!(" It next thinks at tick {}.", self.now + every - (self.now + self.agent.0) % every);
        }
        Inspection {
            binding: None,
            sentence,
            notices: Vec::new(),
            lit: Some(self.sources.lines(lit)),
            decided_at: controller.decided_at,
            failed_at: None,
            detail,
            facts: self.conditions(behaviour),
        }
    }
}

impl Tree<'_> {
    fn plan(&mut self, id: SfhrPlanId) -> PhasedPlan {
        let (plan, phase) = (&self.behaviour[id], self.agent.phase(id));
        let passage = self.controller.passages.of(id);
        let is_out = matches!(phase, Phase::SwitchOut | Phase::Switched | Phase::SwitchIn);
        let mut rules = Vec::new();
        self.add_rules(plan.entry, 0, &mut Vec::new(), &mut rules);
        PhasedPlan {
            name: plan.label.name.clone(),
            phase: phase.name(),
            trail: passage.iter().flat_map(|passage| &passage.trail).map(|phase| phase.name()).collect(),
            since: passage.map_or(0, |passage| passage.tick),
            returns_to: passage.filter(|_| is_out).map(|passage| passage.switched_from.name()),
            why: self.narrator.plan(id),
            releaser: Expression::of(plan.releaser, self.agent),
            parts: self.parts.of(id),
            rules,
            is_cut: self.room == 0,
            lines: self.subject.sources.lines(plan.label.span),
        }
    }

    /// A plan that several rules call is opened under the first, and under the one that runs it.
    fn add_rules(&mut self, plan: PlanId, depth: u32, shown: &mut Vec<PlanId>, rows: &mut Vec<RuleRow>) {
        shown.push(plan);
        for &id in &self.behaviour[plan].rules {
            let is_active = self.agent.rule_state(id) == RuleState::Active;
            if self.room == 0 && !is_active {
                continue;
            }
            self.room = self.room.saturating_sub(1);
            rows.push(self.rule(id, depth));
            if let Exec::Plan(called) = self.behaviour[id].exec
                && (is_active || !shown.contains(&called))
            {
                self.add_rules(called, depth + 1, shown, rows);
            }
        }
    }

    fn rule(&self, id: RuleId, depth: u32) -> RuleRow {
        let rule = &self.behaviour[id];
        let flags = [
            (rule.flags.sticky.is_some(), "sticky"),
            (rule.flags.releaser_safe, "releaser-safe"),
            (rule.flags.interrupt_safe, "interrupt-safe"),
        ];
        let other = |text: String| vec![Deed { text, is_running: false }];
        let left = self.agent.sticky_until(id).map(|until| until.saturating_sub(self.subject.now));
        RuleRow {
            name: rule.label.name.clone(),
            depth,
            priority: rule.priority,
            state: self.agent.rule_state(id).name(),
            flags: flags.into_iter().filter(|flag| flag.0).map(|flag| flag.1).collect(),
            timer: left.zip(rule.flags.sticky),
            releaser: Expression::of(rule.releaser, self.agent),
            does: match &rule.exec {
                Exec::Actions(actions) => self.parts.deeds(actions),
                Exec::Plan(plan) => other(format!("plan {}", self.behaviour[*plan].label.name)),
                Exec::End(Ending::Success) => other("success".into()),
                Exec::End(Ending::Failure) => other("fail".into()),
            },
            why: self.narrator.rule(id),
            lines: self.subject.sources.lines(rule.label.extent),
        }
    }
}
