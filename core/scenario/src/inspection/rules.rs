//! An SF-HRP agent: each plan with its phase, and the tree of rules with their states.

use planarium_sfhrp::{Agent, Behaviour, ConditionId, Ending, Exec, Narrator, NodeId, NodeKind, Origin};
use planarium_sfhrp::{Phase, PlanId, RuleId, RuleState, SfhrPlanId};
use serde::Serialize;
use ts_rs::TS;

use super::{Detail, Inspection, MOST_ROWS, Subject};
use crate::controllers::reactive::Reactive;
use crate::source::Lines;

#[derive(Clone, Debug, Serialize, TS)]
pub struct PhasedPlan {
    pub name: String,
    /// The usual five in order, and any other that the plan is in.
    pub phases: Vec<&'static str>,
    pub phase: &'static str,
    pub releaser: Vec<Token>,
    pub rules: Vec<RuleRow>,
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
    pub releaser: Vec<Token>,
    pub does: String,
    /// Why it runs, or does not.
    pub why: String,
    pub lines: Lines,
}

/// A piece of a condition, written infix.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Token {
    pub text: String,
    /// None for an operator or a bracket.
    pub holds: Option<bool>,
}

struct Tree<'a> {
    subject: &'a Subject<'a>,
    agent: &'a Agent,
    behaviour: &'a Behaviour,
    narrator: Narrator<'a>,
}

impl Subject<'_> {
    pub(super) fn inspect_rules(&self, controller: &Reactive) -> Inspection {
        let (agent, descriptor) = (&controller.agent, &self.environment.vocabulary().descriptor);
        let behaviour = &**agent.behaviour();
        let tree = Tree { subject: self, agent, behaviour, narrator: Narrator::new(agent, descriptor) };
        let lit = match agent.activity() {
            Some(activity) => Some(match activity.origin {
                Origin::Rule(rule) => behaviour[rule].label.extent,
                _ => activity.span,
            }),
            None => {
                behaviour.sfhr_plans().first().map(|&plan| behaviour[behaviour[plan].releaser].label.extent)
            }
        };
        Inspection {
            sentence: tree.narrator.summary(),
            notices: Vec::new(),
            lit: lit.map(|span| self.sources.lines(span)),
            decided_at: controller.decided_at,
            detail: Detail::Sfhrp {
                file: self.sources.get(behaviour[behaviour.sfhr_plans()[0]].label.span.source).name.clone(),
                plans: behaviour.sfhr_plans().iter().map(|&plan| tree.plan(plan)).collect(),
            },
            facts: self.conditions(),
        }
    }
}

impl Tree<'_> {
    fn plan(&self, id: SfhrPlanId) -> PhasedPlan {
        use Phase::{Cleanup, Execution, Finish, Initialization, Termination};
        let (plan, phase) = (&self.behaviour[id], self.agent.phase(id));
        let mut phases = vec![Initialization, Execution, Termination, Cleanup, Finish];
        phases.extend(Some(phase).filter(|phase| !phases.contains(phase)));
        let mut rules = Vec::new();
        self.add_rules(plan.entry, 0, &mut Vec::new(), &mut rules);
        PhasedPlan {
            name: plan.label.name.clone(),
            phases: phases.into_iter().map(Phase::name).collect(),
            phase: phase.name(),
            releaser: self.condition(plan.releaser),
            rules,
            lines: self.subject.sources.lines(plan.label.span),
        }
    }

    /// A plan that several rules call is opened under the first, and under the one that runs it.
    fn add_rules(&self, plan: PlanId, depth: u32, shown: &mut Vec<PlanId>, rows: &mut Vec<RuleRow>) {
        shown.push(plan);
        for &id in &self.behaviour[plan].rules {
            let is_active = self.agent.rule_state(id) == RuleState::Active;
            if rows.len() >= MOST_ROWS && !is_active {
                continue;
            }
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
        let does = match &rule.exec {
            Exec::Actions(actions) => actions
                .iter()
                .map(|&action| self.behaviour[action].name.as_str())
                .collect::<Vec<_>>()
                .join(", "),
            Exec::Plan(plan) => format!("plan {}", self.behaviour[*plan].label.name),
            Exec::End(Ending::Success) => "success".into(),
            Exec::End(Ending::Failure) => "fail".into(),
        };
        RuleRow {
            name: rule.label.name.clone(),
            depth,
            priority: rule.priority,
            state: self.agent.rule_state(id).name(),
            flags: flags.into_iter().filter(|flag| flag.0).map(|flag| flag.1).collect(),
            releaser: self.condition(rule.releaser),
            does,
            why: self.narrator.rule(id),
            lines: self.subject.sources.lines(rule.label.extent),
        }
    }

    fn condition(&self, id: ConditionId) -> Vec<Token> {
        let mut tokens = Vec::new();
        self.add_tokens(self.behaviour[id].root, None, &mut tokens);
        tokens
    }

    fn add_tokens(&self, node: NodeId, under: Option<&str>, tokens: &mut Vec<Token>) {
        let word = |text: &str| Token { text: text.into(), holds: None };
        let leaf = |text: &str| Token {
            text: text.strip_prefix("COND_").unwrap_or(text).into(),
            holds: Some(self.agent.value(node)),
        };
        let (operator, left, right) = match self.behaviour[node].kind {
            NodeKind::True => return tokens.push(leaf("TRUE")),
            NodeKind::Leaf(id) => return tokens.push(leaf(&self.behaviour[id].name)),
            NodeKind::Not(operand) => {
                tokens.push(word("not"));
                return self.add_tokens(operand, Some("not"), tokens);
            }
            NodeKind::And(left, right) => ("and", left, right),
            NodeKind::Or(left, right) => ("or", left, right),
        };
        let needs_brackets = under.is_some_and(|outer| outer != operator);
        tokens.extend(needs_brackets.then(|| word("(")));
        self.add_tokens(left, Some(operator), tokens);
        tokens.push(word(operator));
        self.add_tokens(right, Some(operator), tokens);
        tokens.extend(needs_brackets.then(|| word(")")));
    }
}
