//! One plain sentence for what an agent does, for any rule, and for any step of a decision.

mod clause;
mod conditions;
mod steps;
mod waiting;

use std::cell::OnceCell;

use planarium_base::Descriptor;
use planarium_base::descriptor::ObjectId;

use crate::{
    Agent, Behaviour, Cause, Command, ConditionId, NodeKind, Origin, Reason, RuleId, SfhrPlanId, Standing,
};

/// Puts an agent's present state into words. A fact is called by its `help` in the descriptor,
/// which should be a clause such as "the ball is in the air".
pub struct Narrator<'a> {
    agent: &'a Agent,
    behaviour: &'a Behaviour,
    world: &'a Descriptor,
    /// By plan, once they are needed.
    callers: OnceCell<Vec<Option<waiting::Caller>>>,
}

const UNDECIDED: &str = "the agent has not decided since the last change";

impl<'a> Narrator<'a> {
    /// The world is the one that the agent's behaviour was read with.
    pub fn new(agent: &'a Agent, world: &'a Descriptor) -> Self {
        Self { agent, behaviour: agent.behaviour(), world, callers: OnceCell::new() }
    }

    /// What the agent is doing, and why.
    pub fn summary(&self) -> String {
        let Some(activity) = self.agent.activity() else {
            return format!("The agent idles: {}.", self.why_idle());
        };
        let (plan, command) = (self.plan_name(activity.plan), self.command(activity.command));
        match activity.origin {
            Origin::Rule(rule) => self.rule(rule),
            Origin::Initialization(_) => {
                format!("{plan} is {command}: its initialization lists it, so execution waits.")
            }
            Origin::Cleanup => format!("{plan} is {command}: it has ended, and cleans up."),
            Origin::Termination(_) => format!("{command} runs: {}.", self.how_it_ended(activity.plan)),
            Origin::SwitchOut => match self.agent.cause(activity.plan) {
                Some(Cause::SuspendedBy(other)) => {
                    format!("{command} runs: {plan} was told to make way for {}.", self.plan_name(other))
                }
                _ => format!("{command} runs: {plan} is making way for a higher plan."),
            },
            Origin::SwitchIn => format!("{command} runs: {plan} is getting back to where it left off."),
            Origin::Emergency(id) => {
                format!("{command} runs: {} has interrupted {plan}.", self.behaviour[id].label.name)
            }
        }
    }

    /// Why a rule is running, or why it is not.
    pub fn rule(&self, rule: RuleId) -> String {
        let name = self.rule_name(rule);
        let path: Vec<_> = self.agent.active_rules().collect();
        match (path.iter().position(|&(active, _)| active == rule), self.agent.has_news()) {
            (Some(_), true) => format!("{name} runs on: {UNDECIDED}."),
            (Some(level), false) => format!("{name} runs: {}.", self.why_running(&path, level)),
            (None, true) if self.holds(self.behaviour[rule].releaser) => {
                format!("{name} does not run: {UNDECIDED}.")
            }
            (None, _) => format!("{name} does not run: {}.", self.why_waiting(rule, &path)),
        }
    }

    fn why_running(&self, path: &[(RuleId, Reason)], level: usize) -> String {
        let (rule, reason) = path[level];
        let standing = self.agent.standing(rule);
        let outranked = self.rules_above(rule).any(|above| self.agent.standing(above).is_candidate());
        if let Reason::InterruptSafe(safe) = reason
            && (outranked || !standing.is_candidate())
        {
            return self.unfinished(safe, rule);
        }
        let own = self.occasion(&path[..=level]).unwrap_or_else(|| self.standing(rule, standing, "it"));
        if let Reason::Drawn { total: 1.., .. } = reason {
            return format!("{own}, and it won the draw among rules of its priority");
        }
        // The nearest rule that would win if it could, at this level or else further up.
        let mut above = path[..=level].iter().rev().flat_map(|&(active, _)| self.rules_above(active));
        match above.find(|&above| !self.agent.standing(above).is_candidate()) {
            Some(above) => {
                format!(
                    "{own}, and {}",
                    self.standing(above, self.agent.standing(above), self.rule_name(above))
                )
            }
            None => own,
        }
    }

    /// A rule with no condition runs because of the nearest one above it.
    fn occasion(&self, path: &[(RuleId, Reason)]) -> Option<String> {
        let asks =
            |condition: ConditionId| self.behaviour[self.behaviour[condition].root].kind != NodeKind::True;
        if let Some(level) = path.iter().rposition(|&(rule, _)| asks(self.behaviour[rule].releaser)) {
            let (caller, name) = (path[level].0, self.rule_name(path[level].0));
            let why = || self.standing(caller, self.agent.standing(caller), "it");
            return (level + 1 < path.len())
                .then(|| format!("it is under {name}, which runs because {}", why()));
        }
        let &plan = self.agent.started_plans().last()?;
        let (releaser, name) = (self.behaviour[plan].releaser, self.plan_name(plan));
        let is_first = path.iter().all(|&(rule, _)| self.rules_above(rule).next().is_none());
        (is_first && asks(releaser) && self.holds(releaser))
            .then(|| format!("it is part of {name}, which runs because {}", self.releaser(releaser, "it")))
    }

    fn why_idle(&self) -> String {
        let plans = self.behaviour.sfhr_plans();
        match plans.iter().find(|&&plan| self.holds(self.behaviour[plan].releaser)) {
            Some(_) if self.agent.has_news() => UNDECIDED.into(),
            Some(&plan) => {
                format!("{}, and it waits for the next decision to start again", self.how_it_ended(plan))
            }
            None => {
                let first = self.releaser(self.behaviour[plans[0]].releaser, self.plan_name(plans[0]));
                if plans.len() == 1 { first } else { format!("{first}, and no other plan is ready") }
            }
        }
    }

    /// Those of its plan with a higher priority, nearest first.
    fn rules_above(&self, rule: RuleId) -> impl Iterator<Item = RuleId> {
        let behaviour = self.behaviour;
        let rules = behaviour[behaviour[rule].plan].rules.iter().rev().copied();
        rules.filter(move |&other| behaviour[other].priority > behaviour[rule].priority)
    }

    /// A clause about a rule, called `subject`.
    fn standing(&self, rule: RuleId, standing: Standing, subject: &str) -> String {
        match standing {
            Standing::ReleaserHolds | Standing::ReleaserFalse => {
                self.releaser(self.behaviour[rule].releaser, subject)
            }
            Standing::Sticky { until } => {
                format!("{subject} is sticky, so it outlasts its releaser until tick {until}")
            }
            Standing::ReleaserSafe => {
                format!("{subject} is releaser-safe, so it may finish without its releaser")
            }
            Standing::PassedOver => format!("{subject} called a plan that has ended"),
        }
    }

    fn unfinished(&self, safe: RuleId, topic: RuleId) -> String {
        format!(
            "{} is interrupt-safe and has not finished",
            if safe == topic { "it" } else { self.rule_name(safe) }
        )
    }

    fn how_it_ended(&self, plan: SfhrPlanId) -> String {
        let name = self.plan_name(plan);
        match (self.agent.cause(plan), self.agent.verdict(plan)) {
            (Some(Cause::NoList), _) => format!("{name} has failed to get the objects that it needs"),
            (_, Some(verdict)) => format!("{name} has {}", self.verdict(verdict)),
            (_, None) => format!("{name} has not started"),
        }
    }

    fn command(&self, command: Command) -> String {
        match command {
            Command::Perform(action) => self.behaviour[action].name.clone(),
            Command::Gather(object) => format!("gathering {}", self.object_name(object)),
            Command::PutAway(object) => format!("putting away {}", self.object_name(object)),
        }
    }

    fn rule_name(&self, rule: RuleId) -> &'a str {
        &self.behaviour[rule].label.name
    }

    fn plan_name(&self, plan: SfhrPlanId) -> &'a str {
        &self.behaviour[plan].label.name
    }

    fn object_name(&self, object: ObjectId) -> &'a str {
        &self.world.objects[object.index()].name
    }
}
