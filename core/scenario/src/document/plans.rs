//! A problem's saved plans, and what must never happen in it, as the manifest keeps them.

use planarium_base::{Diagnostics, SourceId};
use serde::Serialize;
use ts_rs::TS;

use super::Scenario;
use super::role::{Reading, Role};
use crate::problem::jshop2::Jshop2;
use crate::problem::legible::Legible;
use crate::problem::pddl::Pddl;
use crate::source::{Diagnostic, Source, Sources};
use crate::tasks::{input, jshop2};

/// The files that the world `problem` could play in place of its planner's plan.
#[derive(Clone, Debug, Default, Serialize, TS)]
pub struct PlanChoice {
    pub names: Vec<String>,
    pub chosen: Option<String>,
}

#[doc(hidden)]
impl Scenario {
    /// Empty in any other world.
    pub fn plans(&self) -> PlanChoice {
        let Some(written) = self.written().ok().filter(|it| it.string("world") == Some("problem")) else {
            return PlanChoice::default();
        };
        let (sources, chosen) = (written.sources(), written.mind_string("plan"));
        let offers = |file: &&Source| {
            let could_be = || matches!(Reading::of(file).role, Role::Plan | Role::Unknown);
            Some(&*file.name) == chosen || (!sources.contains(&&*file.name) && could_be())
        };
        let names = self.files[1..].iter().filter(offers).map(|file| file.name.clone()).collect();
        PlanChoice { names, chosen: chosen.map(Into::into) }
    }

    /// With none, the planner makes its own. What the user did on the stage goes with the old plan.
    pub fn choose_plan(&mut self, name: Option<&str>) -> Result<(), Diagnostic> {
        name.map(|name| self.source_index(name)).transpose()?;
        self.files[0].text = self.written()?.with_mind_string("plan", name);
        self.inputs.clear();
        self.name_spares(name)
    }

    /// And plays it. It takes another name if its own is in use.
    pub fn add_plan(&mut self, source: &Source) -> Result<(), Diagnostic> {
        let name = self.take_in(source);
        self.choose_plan(Some(&name))
    }

    /// A blank formula is removed.
    pub fn forbid(&mut self, formula: &str) -> Result<(), Diagnostic> {
        let formula = Some(formula.trim()).filter(|formula| !formula.is_empty());
        self.files[0].text = self.written()?.with_mind_string("never", formula);
        Ok(())
    }

    /// A text that looks like a plan need only name one of the domain's actions, so that a faulty one opens.
    /// Any other, such as a planner's log, must read as a plan for the chosen problem.
    pub(super) fn takes_plan(&self, plan: &Reading) -> bool {
        let Some((domain, problem)) = self.task() else { return false };
        match plan.role {
            Role::Plan => plan.names_an_action_of(&domain),
            Role::Unknown if plan.names_an_action_of(&domain) => {
                let sources = Sources::new([domain.source, problem.unwrap_or(domain.source), plan.source]);
                let diagnostics = &mut Diagnostics::default();
                let reads = if jshop2::is_task(&sources, input::FIRST_TWO) {
                    let problem = jshop2::read_task(&sources, input::FIRST_TWO, diagnostics);
                    problem.map(|problem| has_steps(&Jshop2::new(problem), plan.source))
                } else {
                    let task = input::read_model(&sources, diagnostics);
                    task.map(|(domain, problem)| has_steps(&Pddl::new(domain, problem), plan.source))
                };
                reads == Some(true)
            }
            _ => false,
        }
    }
}

fn has_steps(model: &impl Legible, plan: &Source) -> bool {
    let mut diagnostics = Diagnostics::default();
    let lines = model.read_plan(&plan.text, SourceId(2), &mut diagnostics);
    diagnostics.error_count() == 0 && lines.iter().any(|(_, step)| step.is_ok())
}
