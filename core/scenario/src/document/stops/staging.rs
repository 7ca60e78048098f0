//! What a stop plays: its problem, its minds, its search and its switches.
//!
//! Invariant: staging the stop that `setting` gives changes nothing.

use planarium_base::Diagnostics;

use super::reading::number;
use super::{DEFAULT_SEARCH, Stop};
use crate::document::Scenario;
use crate::document::manifest::Manifest;
use crate::document::minds::Roster;
use crate::document::switch::{self, Switch};
use crate::document::toml_text::{list, quoted};
use crate::document::written::{Written, items};
use crate::source::Diagnostic;

#[doc(hidden)]
impl Scenario {
    pub fn stops(&self) -> Vec<Stop> {
        super::read(&self.files, None, &mut Diagnostics::default())
    }

    /// A stop that says only what is being played now.
    pub fn setting(&self) -> Result<Stop, Diagnostic> {
        let (written, switches) = (self.written()?, self.working_switches());
        let is_problem = written.string("world") == Some("problem");
        let mind = written.entry("minds", written.first_driver());
        let value = |key| mind?.get_ref().get(key);
        let text = |key| value(key)?.get_ref().as_str().map(String::from);
        let domain = items(value("sources")).next().and_then(|name| name.get_ref().as_str());
        let searches = is_problem || domain.is_some_and(|name| name.ends_with(".pddl"));
        let search = text("search").or_else(|| searches.then(|| DEFAULT_SEARCH.into()));
        let has_search = search.is_some();
        let (text, weight) = (
            |key| text(key).filter(|_| has_search),
            |key| value(key).and_then(number).filter(|_| has_search),
        );
        let on = switches.iter().filter(|switch| switch.is_on(&self.files));
        let Roster { seats, has_sides, .. } = self.roster().unwrap_or_default();
        let seats = seats.into_iter().take(if has_sides { 2 } else { 1 });
        Ok(Stop {
            minds: seats.filter_map(|seat| Some((has_sides.then_some(seat.agent), seat.mind?))).collect(),
            problem: self.problems().chosen,
            heuristic: text("heuristic"),
            weight: weight("weight"),
            versus: text("versus"),
            versus_heuristic: text("versus-heuristic"),
            versus_weight: weight("versus-weight"),
            saved_plan: text("plan"),
            search,
            switches: (!switches.is_empty()).then(|| on.map(|switch| switch.label.clone()).collect()),
            ..Stop::default()
        })
    }

    /// Makes this the scenario that one of its stops plays. Text that is right already is left as it is.
    pub fn stage(&mut self, index: usize) -> Result<(), Diagnostic> {
        let Some(stop) = self.stops().into_iter().nth(index) else { return Err(super::editing::no_stop()) };
        // First, since a switch may stand for a search, and knows only its own two texts.
        if let Some(on) = &stop.switches {
            for switch in self.working_switches() {
                if switch.is_on(&self.files) != on.contains(&switch.label) {
                    self.flip(&switch.label)?;
                }
            }
        }
        if let Some(problem) = &stop.problem {
            self.stage_problem(problem)?;
        }
        for (agent, mind) in &stop.minds {
            // An agent that is not there has had its warning.
            self.choose_mind(agent.as_deref(), mind).unwrap_or_default();
        }
        if let Some(search) = stop.search.as_deref() {
            let search = Some(search).filter(|&search| search != DEFAULT_SEARCH);
            let (text, weight) = (
                |it: Option<String>| it.as_deref().map(quoted),
                |it: Option<f64>| it.map(|it| it.to_string()),
            );
            let keys = [
                ("search", search.map(quoted)),
                ("heuristic", text(stop.heuristic)),
                ("weight", weight(stop.weight)),
                ("versus", text(stop.versus)),
                ("versus-heuristic", text(stop.versus_heuristic)),
                ("versus-weight", weight(stop.versus_weight)),
                ("plan", text(stop.saved_plan)),
            ];
            for (key, value) in keys {
                let written = self.written()?;
                self.files[0].text = written.with_in("minds", written.first_driver(), key, value)?;
            }
        }
        Ok(())
    }

    /// As [`Scenario::choose_problem`], but from the manifest alone, so that a stage in a slide need not
    /// download what tells files apart. The mind names its domain first.
    fn stage_problem(&mut self, problem: &str) -> Result<(), Diagnostic> {
        let written = self.written()?;
        let sources = written.sources();
        let Some(&domain) = sources.first() else { return Ok(()) };
        let both = [domain, problem];
        let wanted = if domain == problem { &both[..1] } else { &both };
        if sources.contains(&problem) && sources.len() == wanted.len() {
            return Ok(());
        }
        let mut spares = written.spares();
        spares.retain(|&name| name != problem && !sources.contains(&name));
        spares.extend(sources.iter().filter(|name| !wanted.contains(name)));
        let text = Written::read(&written.with_sources(wanted))?.with("spare-sources", &list(&spares));
        self.files[0].text = text;
        self.inputs.clear();
        Ok(())
    }

    /// Those whose texts are still there.
    fn working_switches(&self) -> Vec<Switch> {
        let ignored = &mut Diagnostics::default();
        let manifest = Manifest::read(&self.files[0].text, ignored);
        let mut all = manifest.map_or(Vec::new(), |it| switch::checked(&it.switches, &self.files, ignored));
        all.retain(|switch| switch.works(&self.files));
        all
    }
}
