//! The searches that a scenario offers, and writing a choice among them into its manifest.

use planarium_base::Diagnostics;
use planarium_pddl::format_number;

use super::Scenario;
use super::manifest::Manifest;
use super::toml_text::quoted;
use super::written::Written;
use crate::source::{Diagnostic, Source, Sources};
use crate::tasks::menu::{Choice, Menu};
use crate::tasks::{input, jshop2, strategy};

const KEYS: [[&str; 3]; 2] =
    [["search", "heuristic", "weight"], ["versus", "versus-heuristic", "versus-weight"]];

#[doc(hidden)]
impl Scenario {
    /// For an agent that plans. Unless its task `is_strips`, what takes only STRIPS is left out.
    pub fn searches(&self, agent: &str, is_strips: bool) -> Result<Menu, Diagnostic> {
        let (manifest, mind) = self.mind(agent)?;
        let (entry, diagnostics) = (&manifest.minds[mind], &mut Diagnostics::default());
        if let Some((domain, Some(problem))) = self.task() {
            let (sources, name) = (Sources::new([domain.source, problem]), entry.search.as_ref());
            let name = name.map(|name| name.get_ref().as_str());
            if jshop2::is_task(&sources, input::FIRST_TWO) {
                return Ok(Menu::jshop2(name));
            }
            let broken = || Diagnostic::in_call("the domain or the problem has errors", "mend them first");
            let (domain, problem) = input::read_model(&sources, diagnostics).ok_or_else(broken)?;
            if input::is_hierarchical(&domain, &problem) {
                return Ok(Menu::hddl(name));
            }
        }
        Ok(Menu::classical(
            strategy::of_entry(entry, diagnostics),
            strategy::versus(entry, diagnostics),
            is_strips,
        ))
    }

    /// Gives an agent's mind this search, and the debugger that one to set beside it.
    pub fn choose_search(
        &mut self,
        agent: &str,
        search: &Choice,
        versus: Option<&Choice>,
    ) -> Result<(), Diagnostic> {
        let (_, mind) = self.mind(agent)?;
        for (keys, choice) in KEYS.into_iter().zip([Some(search), versus]) {
            let values = choice.map(|Choice { search, heuristic, weight }| {
                [Some(quoted(search)), heuristic.as_deref().map(quoted), weight.map(format_number)]
            });
            for (key, value) in keys.into_iter().zip(values.unwrap_or_default()) {
                self.files[0].text =
                    Written::read(&self.files[0].text)?.with_mind_key(mind, key, value.as_deref());
            }
        }
        Ok(())
    }

    /// The domain's file and a problem's, and the manifest's work for a tick.
    pub(crate) fn trial_of(&self, problem: &str) -> Result<([&Source; 2], Option<u32>), Diagnostic> {
        let none = || Diagnostic::in_call("this scenario takes no problems", "its world must be `problem`");
        let (domain, (manifest, mind)) = (self.task().ok_or_else(none)?.0.source, self.mind("")?);
        let work = manifest.minds[mind].work_per_tick.as_ref().map(|work| *work.get_ref());
        Ok(([domain, &self.files[self.position_of(problem)?]], work))
    }

    fn mind(&self, agent: &str) -> Result<(Manifest, usize), Diagnostic> {
        let manifest =
            self.files.first().and_then(|file| Manifest::read(&file.text, &mut Diagnostics::default()));
        let found = manifest.and_then(|manifest| manifest.mind_of(agent).map(|mind| (manifest, mind)));
        found.ok_or_else(|| {
            Diagnostic::in_call("`scenario.toml` has no mind for this agent", "mend its errors first")
        })
    }
}
