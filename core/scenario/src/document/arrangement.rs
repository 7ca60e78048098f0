//! Adding, renaming and removing a scenario's files, and choosing among its problems.
//!
//! Invariant: afterwards the manifest names every file, as a mind's source, through a scene file or as
//! a spare, so that the scenario is the same once it is a folder.
//! After a refusal the scenario is to be thrown away.

use serde::Serialize;
use ts_rs::TS;

use super::role::{Reading, Role};
use super::toml_text::{list, quoted};
use super::{Act, Scenario, starter};
use crate::source::{Diagnostic, Language, Source};

const LONGEST_NAME: usize = 100;
/// Some disk or other refuses each of these in a name.
const FORBIDDEN: [char; 9] = ['/', '\\', ':', '*', '?', '"', '<', '>', '|'];

/// The files that the world `problem` could play with its domain.
#[derive(Clone, Debug, Default, Serialize, TS)]
pub struct ProblemChoice {
    pub names: Vec<String>,
    pub chosen: Option<String>,
}

#[doc(hidden)]
impl Scenario {
    /// Empty in any other world.
    pub fn problems(&self) -> ProblemChoice {
        let Some((domain, chosen)) = self.task() else { return ProblemChoice::default() };
        let offers = |file: &&Source| {
            Some(*file) == chosen
                || if *file == domain.source {
                    domain.role == Role::Task
                } else {
                    Reading::of(file).role == Role::Problem
                }
        };
        let names = self.files[1..].iter().filter(offers).map(|file| file.name.clone()).collect();
        ProblemChoice { names, chosen: chosen.map(|file| file.name.clone()) }
    }

    /// What the user did on the stage was done to the old problem, and goes with it. Its plan is set aside.
    pub fn choose_problem(&mut self, name: &str) -> Result<(), Diagnostic> {
        self.source_index(name)?;
        let written = self.written()?;
        let Some((domain, _)) = self.task() else {
            let hint = "its world must be `problem`, and its mind must name a domain";
            return Err(Diagnostic::in_call("this scenario takes no problems", hint));
        };
        let both = [&*domain.source.name, name];
        self.files[0].text = written.with_sources(if both[0] == name { &both[..1] } else { &both });
        self.files[0].text = self.written()?.with_mind_string("plan", None);
        self.inputs.clear();
        self.name_spares(Some(name))
    }

    /// A spare file. Beside a problem's domain it starts as another problem, and is chosen.
    pub fn create_file(&mut self, name: &str) -> Result<(), Diagnostic> {
        self.check_new_name(name, None)?;
        let text = self.task().map(|(domain, _)| starter::problem_for(&domain));
        self.add_file(&Source::new(name, text.unwrap_or_default()))
    }

    /// It takes another name if its own is in use. A problem or a plan for the scenario's domain is chosen.
    pub fn add_file(&mut self, source: &Source) -> Result<(), Diagnostic> {
        let is_problem = self.task().is_some() && Reading::of(source).role == Role::Problem;
        if self.takes_plan(&Reading::of(source)) {
            return self.add_plan(source);
        }
        let name = self.take_in(source);
        if is_problem { self.choose_problem(&name) } else { self.name_spares(None) }
    }

    pub fn rename_file(&mut self, from: &str, to: &str) -> Result<(), Diagnostic> {
        let index = self.source_index(from)?;
        self.check_new_name(to, Some(index))?;
        self.files[0].text = self.written()?.with_file_renamed(from, to);
        self.files[index].name = to.into();
        for scene in self.files[1..].iter_mut().filter(|file| file.language() == Language::Scene) {
            scene.text = crate::scene::file::with_file_renamed(&scene.text, from, to);
        }
        for input in &mut self.inputs {
            if let Act::Edit(edit) = &mut input.act
                && edit.name == from
            {
                edit.name = to.into();
            }
        }
        self.name_spares(None)
    }

    /// Another problem takes the place of the chosen one. Any other source of a mind is then missed.
    pub fn remove_file(&mut self, name: &str) -> Result<(), Diagnostic> {
        let (index, ProblemChoice { names, chosen }) = (self.source_index(name)?, self.problems());
        if let Some(other) = names.iter().find(|other| chosen.as_deref() == Some(name) && *other != name) {
            self.choose_problem(other)?;
        }
        if self.written()?.mind_string("plan") == Some(name) {
            self.choose_plan(None)?;
        }
        self.files.remove(index);
        self.inputs.retain(|input| input.edit().is_none_or(|edit| edit.name != name));
        self.name_spares(None)
    }

    pub fn retitle(&mut self, title: &str) -> Result<(), Diagnostic> {
        self.files[0].text = self.written()?.with("title", &quoted(title));
        Ok(())
    }

    /// In the world `problem`: the file with the domain, and the file with the problem.
    pub(crate) fn task(&self) -> Option<(Reading<'_>, Option<&Source>)> {
        let written = self.written().ok().filter(|written| written.string("world") == Some("problem"))?;
        let names = written.sources();
        let files = || names.iter().filter_map(|name| self.files[1..].iter().find(|file| file.name == *name));
        let domain = files().map(Reading::of).find(Reading::has_domain)?;
        let own = (domain.role == Role::Task).then_some(domain.source);
        let problem = files().find(|file| file.name != domain.source.name).or(own);
        Some((domain, problem))
    }

    /// Gives the name that the file has here. The manifest is left as it is.
    pub(super) fn take_in(&mut self, source: &Source) -> String {
        if self.files.contains(source) {
            return source.name.clone();
        }
        let safe = |c: char| if c.is_control() || FORBIDDEN.contains(&c) { '-' } else { c };
        let wanted = super::role::base_name(&source.name).trim_matches(['.', ' ']);
        let wanted: String = wanted.chars().take(LONGEST_NAME).map(safe).collect();
        let (stem, extension) = wanted.split_at(wanted.rfind('.').unwrap_or(wanted.len()));
        let (mut name, mut number) = (wanted.clone(), 1);
        while name.is_empty() || self.files.iter().any(|file| file.name.eq_ignore_ascii_case(&name)) {
            number += 1;
            name = format!("{stem}-{number}{extension}");
        }
        self.files.push(Source::new(&name, &source.text));
        name
    }

    /// A spare that a mind uses stays listed, for a switch's sake, unless it is the `chosen` one.
    pub(crate) fn name_spares(&mut self, chosen: Option<&str>) -> Result<(), Diagnostic> {
        let written = self.written()?;
        let (mut sources, old, of_scenes) = (written.sources(), written.spares(), self.named_by_scenes());
        sources.extend(of_scenes.iter().map(String::as_str));
        sources.extend(written.mind_string("plan"));
        let names = self.files[1..].iter().map(|file| &*file.name);
        let is_spare = |name: &&str| !sources.contains(name) || (old.contains(name) && Some(*name) != chosen);
        let spares: Vec<&str> = names.filter(is_spare).collect();
        if spares.len() != old.len() || !spares.iter().all(|name| old.contains(name)) {
            self.files[0].text = written.with("spare-sources", &list(&spares));
        }
        Ok(())
    }

    pub(super) fn source_index(&self, name: &str) -> Result<usize, Diagnostic> {
        let found = self.files.iter().position(|file| file.name == name).filter(|&index| index > 0);
        found.ok_or_else(|| Diagnostic::in_call(format!("`{name}` is not a source"), "choose another file"))
    }

    /// Some disks ignore case, so two names must differ by more.
    fn check_new_name(&self, name: &str, own: Option<usize>) -> Result<(), Diagnostic> {
        let is_plain = (1..=LONGEST_NAME).contains(&name.chars().count())
            && name.trim_matches(['.', ' ']) == name
            && !name.contains(|c: char| c.is_control() || FORBIDDEN.contains(&c));
        if !is_plain {
            let hint = format!(
                "use 1 to {LONGEST_NAME} characters, with no dot at either end and none of `/\\:*?\"<>|`"
            );
            return Err(Diagnostic::in_call("a file cannot have this name", hint));
        }
        match self.files.iter().position(|file| file.name.eq_ignore_ascii_case(name)) {
            Some(index) if Some(index) != own => {
                Err(Diagnostic::in_call(format!("there is a file `{name}` already"), "choose another name"))
            }
            _ => Ok(()),
        }
    }
}
