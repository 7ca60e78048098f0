//! The constructs that are deciding what an agent does at one tick.

use std::any::Any;

use planarium_base::Span;
use planarium_htn::Plan;
use planarium_pddl::model::Step;
use planarium_sfhrp::{Agent, Origin};

use super::sites::scene;
use crate::controllers::Controller;
use crate::controllers::deliberative::Deliberative;
use crate::controllers::executor::classical::Classical;
use crate::controllers::executor::hddl::Hddl;
use crate::controllers::executor::jshop2::Shop;
use crate::controllers::executor::{Executor, Planner};
use crate::controllers::master::Master;
use crate::inspection::Lexicon;
use crate::problem::Model;
use crate::run::simulation::Simulation;
use crate::scene::Production;

pub struct Running {
    pub span: Span,
    /// The step or the task that it runs for, if any.
    pub call: String,
    /// Whether the current action is its first, so that it starts afresh whenever that does.
    pub is_at_start: bool,
}

/// Each construct comes once, however deep a recursion is.
pub fn running(simulation: &Simulation, agent: usize, is_wanted: &dyn Fn(Span) -> bool) -> Vec<Running> {
    let mut list = List { all: Vec::new(), is_wanted };
    match &simulation.controllers[agent] {
        Controller::Absent => {}
        Controller::Actor => scene(simulation).into_iter().for_each(|it| list.part(it, agent)),
        Controller::Reactive(it) => list.rules(&it.agent),
        Controller::Deliberative(it) => list.pursuit(it),
        Controller::Executor(it) => list.execution(&**it),
    }
    list.all
}

struct List<'a> {
    all: Vec<Running>,
    is_wanted: &'a dyn Fn(Span) -> bool,
}

impl List<'_> {
    fn add(&mut self, span: Span, describe: impl FnOnce() -> (String, bool)) {
        if self.all.iter().all(|each| each.span != span) && (self.is_wanted)(span) {
            let (call, is_at_start) = describe();
            self.all.push(Running { span, call, is_at_start });
        }
    }

    fn rules(&mut self, agent: &Agent) {
        let (behaviour, activity) = (agent.behaviour(), agent.activity());
        let plans = agent.started_plans().iter().map(|&plan| &behaviour[plan].label);
        let rules = agent.active_rules().map(|(rule, _)| &behaviour[rule].label);
        let emergency = activity.and_then(|activity| match activity.origin {
            Origin::Emergency(id) => Some(&behaviour[id].label),
            _ => None,
        });
        plans.chain(rules).chain(emergency).for_each(|label| self.add(label.extent, Default::default));
        activity.into_iter().for_each(|activity| self.add(activity.span, || (String::new(), true)));
    }

    fn pursuit(&mut self, Deliberative { mind, pursuit, running, .. }: &Deliberative) {
        if let Some(pursuit) = pursuit {
            if let Some(tree) = pursuit.plan.tree() {
                self.methods(mind.lexicon(), tree, pursuit.current);
            }
            // While the agent waits for its search, the next step has not started.
            self.all.retain(|method| running.is_some() || !method.is_at_start);
            self.add(mind.goals[pursuit.goal].span, Default::default);
        }
        running.iter().for_each(|running| self.action(mind.lexicon(), &running.step));
    }

    fn execution(&mut self, executor: &dyn Any) {
        if let Some(executor) = executor.downcast_ref::<Executor<Classical>>() {
            self.deed(executor);
        } else if let Some(executor) = executor.downcast_ref::<Executor<Hddl>>() {
            if let Some(course) = executor.step().and(executor.followed()) {
                self.methods(executor.planner.lexicon(), &course.plan.plan, course.current);
            }
            self.deed(executor);
        } else if let Some(executor) = executor.downcast_ref::<Executor<Shop>>() {
            if let Some(course) = executor.step().and(executor.followed()) {
                for (task, branch, is_at_start) in course.plan.tree.above(course.current) {
                    self.add(branch, || (task.into(), is_at_start));
                }
            }
            self.deed(executor);
        } else if let Some(master) = executor.downcast_ref::<Master>() {
            for &quest in &master.active {
                self.add(master.book.quests[quest].span, Default::default);
                self.add(master.goal_of(quest).span, Default::default);
            }
            if let Some((deed, span)) = master.underway.as_ref().map(|step| master.book.model.deed(step)) {
                self.add(span, || (deed.to_string(), true));
            }
        }
    }

    fn part(&mut self, production: &Production, agent: usize) {
        let troupe = &production.world.troupe;
        let Some(running) = &production.world.players[agent].running else { return };
        let (deed, operator) = troupe.teams[troupe.agents[agent].team].model.deed(&running.step);
        self.add(operator, || (deed.to_string(), true));
        if let Some(cue) = production.director().cutscene.as_ref().and_then(|it| it.cue_of(agent)) {
            self.add(cue.span, || (deed.to_string(), true));
        }
    }

    fn deed<P: Planner>(&mut self, executor: &Executor<P>) {
        if let Some((deed, span)) = executor.step().map(|step| executor.planner.model().deed(step)) {
            self.add(span, || (deed.to_string(), true));
        }
    }

    fn action(&mut self, lexicon: Lexicon, step: &Step) {
        self.add(lexicon.domain.actions[step.action.index()].span, || (lexicon.printer().step(step), true));
    }

    fn methods(&mut self, lexicon: Lexicon, plan: &Plan, current: usize) {
        for (node, how) in plan.above(current) {
            self.add(lexicon.domain.methods[how.method.index()].span, || {
                let goes_on =
                    current > 0 && plan.above(current - 1).any(|(each, _)| std::ptr::eq(each, node));
                (lexicon.printer().call(node.callee, &node.arguments), !goes_on)
            });
        }
    }
}
