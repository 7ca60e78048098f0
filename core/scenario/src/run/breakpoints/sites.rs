//! The constructs that a breakpoint on a line can stand for.

use std::any::Any;
use std::rc::Rc;

use planarium_base::Span;
use planarium_pddl::model::Domain;
use planarium_sfhrp::{ActionId, Behaviour, Exec};

use crate::controllers::Controller;
use crate::controllers::master::Master;
use crate::problem::Model;
use crate::problem::jshop2::Jshop2;
use crate::problem::pddl::Pddl;
use crate::problem::world::ProblemWorld;
use crate::run::simulation::Simulation;
use crate::scene::Production;
use crate::source::{Lines, Sources};

#[derive(Clone)]
pub struct Site {
    /// Such as "rule catch". A hot edit's texts are compared by it.
    pub title: String,
    pub extent: Span,
    pub lines: Lines,
    /// The extents of the sites that it stands for too, as a task does for its methods.
    pub members: Vec<Span>,
}

#[derive(Clone)]
pub struct Sites {
    pub all: Vec<Site>,
    pub sources: Rc<Sources>,
}

impl Sites {
    pub fn of(simulation: &Simulation) -> Self {
        let mut sites = Self { all: Vec::new(), sources: simulation.sources.clone() };
        // A crowd shares a few minds.
        let (mut behaviours, mut minds) = (Vec::new(), Vec::new());
        for controller in &simulation.controllers {
            match controller {
                Controller::Reactive(it) if !behaviours.contains(&it.source()) => {
                    behaviours.push(it.source());
                    sites.add_behaviour(it.successor.as_ref().unwrap_or(it.agent.behaviour()));
                }
                Controller::Deliberative(it) if !minds.contains(&Rc::as_ptr(&it.mind)) => {
                    minds.push(Rc::as_ptr(&it.mind));
                    sites.add_domain(&it.mind.domain);
                    it.mind.goals.iter().for_each(|goal| sites.add(format!("goal {}", goal.name), goal.span));
                }
                Controller::Executor(it) => {
                    let master = (&**it as &dyn Any).downcast_ref::<Master>();
                    for quest in master.iter().flat_map(|master| &master.book.quests) {
                        sites.add(format!("quest {}", quest.name), quest.span);
                        quest
                            .goals
                            .iter()
                            .for_each(|goal| sites.add(format!("goal {}", goal.name), goal.span));
                    }
                }
                _ => {}
            }
        }
        if let Some(world) = problem::<Pddl>(simulation) {
            sites.add_domain(&world.model.domain);
        }
        if let Some(world) = problem::<Jshop2>(simulation) {
            sites.add_jshop2(world.model.problem.state.domain());
        }
        scene(simulation).inspect(|production| sites.add_scene(production));
        sites
    }

    /// The innermost around a place.
    pub fn at(&self, span: Span) -> Option<&Site> {
        innermost(self.all.iter().filter(|site| contains(site.extent, span)))
    }

    pub fn around(&self, file: &str, line: u32) -> Option<&Site> {
        let has_it =
            |Site { lines, .. }: &&Site| lines.file == file && (lines.first..=lines.last).contains(&line);
        innermost(self.all.iter().filter(has_it))
    }

    /// What a breakpoint on a line stands for: the construct around it, and any that start where that does.
    pub fn on_line(&self, file: &str, line: u32) -> impl Iterator<Item = &Site> {
        let first = self.around(file, line).map(|site| site.lines.first);
        self.all.iter().filter(move |site| Some(site.lines.first) == first && site.lines.file == file)
    }

    fn add(&mut self, title: String, extent: Span) {
        self.add_group(title, extent, Vec::new());
    }

    fn add_group(&mut self, title: String, extent: Span, members: Vec<Span>) {
        self.all.push(Site { title, extent, lines: self.sources.lines(extent), members });
    }

    fn add_behaviour(&mut self, behaviour: &Behaviour) {
        let add_actions = |sites: &mut Self, actions: &[ActionId], owner: &str| {
            for action in actions.iter().map(|&id| &behaviour[id]) {
                sites.add(format!("{} of {owner}", action.name), action.span);
            }
        };
        for top in behaviour.sfhr_plans().iter().map(|&id| &behaviour[id]) {
            let name = &top.label.name;
            self.add(titled("plan", name), top.label.extent);
            for need in top.lists.iter().flat_map(|list| &list.needs).map(|&id| &behaviour[id]) {
                self.add(format!("gathering {} for {name}", need.name), need.span);
            }
            top.cleanup.into_iter().for_each(|span| self.add(format!("the cleanup of {name}"), span));
            for actions in [&top.on_success, &top.on_failure, &top.switch_out, &top.switch_in] {
                add_actions(self, actions, name);
            }
            for emergency in top.emergencies.iter().map(|&id| &behaviour[id]) {
                self.add(titled("emergency", &emergency.label.name), emergency.label.extent);
                add_actions(self, &emergency.actions, &emergency.label.name);
            }
            for plan in top.plans.iter().map(|&id| &behaviour[id]) {
                let rules = plan.rules.iter().map(|&id| behaviour[id].label.extent).collect();
                self.add_group(format!("the rules of {}", plan.label.name), plan.label.extent, rules);
            }
        }
        for (_, rule) in behaviour.rules() {
            self.add(titled("rule", &rule.label.name), rule.label.extent);
            if let Exec::Actions(actions) = &rule.exec {
                add_actions(self, actions, &rule.label.name);
            }
        }
    }

    fn add_domain(&mut self, domain: &Domain) {
        domain.actions.iter().for_each(|action| self.add(format!("action {}", action.name), action.span));
        domain.methods.iter().for_each(|method| self.add(format!("method {}", method.name), method.span));
        for task in &domain.tasks {
            let methods = task.methods.iter().map(|id| domain.methods[id.index()].span).collect();
            self.add_group(format!("the methods of {}", task.name), task.name.span, methods);
        }
    }

    fn add_scene(&mut self, production: &Production) {
        let troupe = &production.world.troupe;
        // Teams may share their operators.
        for action in troupe.teams.iter().flat_map(|team| &team.model.domain.actions) {
            if self.all.iter().all(|site| site.extent != action.span) {
                self.add(format!("action {}", action.name), action.span);
            }
        }
        for cue in production.director().cutscene.iter().flat_map(|it| &it.script.cues) {
            self.add(format!("the cue of {} at tick {}", troupe.agents[cue.agent].name, cue.tick), cue.span);
        }
    }

    fn add_jshop2(&mut self, domain: &planarium_jshop2::Domain) {
        for form in domain.forms() {
            if form.branches.is_empty() {
                self.add(format!("operator {}", form.name), form.span);
                continue;
            }
            let branches = form.branches.iter().map(|branch| branch.1).collect();
            self.add_group(format!("the branches of {}", form.name), form.span, branches);
            for (number, &(name, span)) in (1..).zip(&form.branches) {
                let name = name.map_or_else(|| format!("{number} of {}", form.name), Into::into);
                self.add(format!("branch {name}"), span);
            }
        }
    }
}

/// A name may say what it names, as `rule-catch` and `rule 2 of fetch` do.
pub fn titled(noun: &str, name: &str) -> String {
    let says_so = name.strip_prefix(noun).is_some_and(|rest| rest.starts_with([' ', '-']));
    if says_so { name.into() } else { format!("{noun} {name}") }
}

pub fn contains(extent: Span, span: Span) -> bool {
    extent.source == span.source && extent.start <= span.start && span.end <= extent.end
}

fn innermost<'a>(sites: impl Iterator<Item = &'a Site>) -> Option<&'a Site> {
    sites.min_by_key(|site| site.extent.end - site.extent.start)
}

/// None in any other world, and for the other language.
pub fn problem<M: Model>(simulation: &Simulation) -> Option<&ProblemWorld<M>> {
    let environment = &*simulation.environment;
    (environment as &dyn Any).downcast_ref().or_else(|| environment.world().downcast_ref())
}

pub fn scene(simulation: &Simulation) -> Option<&Production> {
    Production::of(&*simulation.environment)
}
