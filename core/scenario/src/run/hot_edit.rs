//! Hot edits: a changed SF-HRP file takes over in the running world.

use std::rc::Rc;
use std::sync::Arc;

use planarium_base::{Diagnostics, SourceId};
use planarium_worlds::Happening;

use super::log::Log;
use super::simulation::Simulation;
use crate::controllers::Controller;
use crate::document::Input;
use crate::document::manifest::Manifest;
use crate::source::{Audience, Diagnostic, Source};

/// Roughly what reading a byte costs, in the units that searches count.
const EFFORT_PER_BYTE: u64 = 2;

impl Simulation {
    #[inline(never)] // A kit can leave it out.
    pub(super) fn play_edit(&mut self, edit: &Source, log: &mut Log) {
        if self.is_benched(&edit.name) {
            return;
        }
        log.effort += EFFORT_PER_BYTE * edit.text.len() as u64;
        let (kind, text) = match self.edit(edit).into_iter().find(Diagnostic::is_error) {
            None => ("EDIT", format!("An edit of {} takes over.", edit.name)),
            Some(Diagnostic { message, hint, location, .. }) => {
                let line = location.map_or(String::new(), |at| format!(" at line {}", at.line));
                ("EDIT_REFUSED", format!("An edit of {} is refused{line}: {message} ({hint}).", edit.name))
            }
        };
        log.happenings.push(Happening { kind, agent: None, text });
    }

    /// The edits of a benched mind wait in the log, and take over again when it is back.
    fn is_benched(&self, file: &str) -> bool {
        let manifest = Manifest::read(&self.sources.get(SourceId(0)).text, &mut Diagnostics::default());
        manifest.is_some_and(|manifest| manifest.bench_of(file).is_some())
    }

    fn refuses(&self, edit: &Source) -> bool {
        self.clone().edit(edit).iter().any(Diagnostic::is_error)
    }

    /// Nothing changes if there is an error among the diagnostics.
    fn edit(&mut self, edit: &Source) -> Vec<Diagnostic> {
        let reactive = self.controllers.iter_mut().filter_map(|controller| match controller {
            Controller::Reactive(controller) => Some(controller),
            _ => None,
        });
        let mut driven: Vec<_> =
            reactive.filter(|it| self.sources.get(it.source()).name == edit.name).collect();
        let Some((id, sources)) = self.sources.with(edit).filter(|_| !driven.is_empty()) else {
            let message = format!("`{}` is not the SF-HRP file of any agent", edit.name);
            return vec![Diagnostic::in_call(message, "only such a file can be changed while it runs")];
        };
        let mut diagnostics = Diagnostics::default();
        let behaviour = self.environment.read_behaviour(&edit.text, id, &mut diagnostics).map(Arc::new);
        let diagnostics = sources.locate_for(Audience::Editor, diagnostics);
        if let Some(behaviour) = behaviour {
            driven.iter_mut().for_each(|controller| controller.successor = Some(behaviour.clone()));
            (self.sources, self.edition) = (Rc::new(sources), self.edition + 1);
        }
        diagnostics
    }
}

/// How the hot edits of one file stand.
pub struct Edited {
    pub file: String,
    /// Of its newest text.
    pub diagnostics: Vec<Diagnostic>,
    /// The tick of the last edit that takes over.
    pub settled_at: Option<u32>,
}

impl Edited {
    /// For each file of the simulation that has any.
    pub(super) fn review(simulation: &Simulation, inputs: &[Input]) -> Vec<Self> {
        let review = |file: &Source| {
            let edits = inputs.iter().rev().filter_map(|input| Some((input.tick, input.edit()?)));
            let mut checked = edits
                .filter(|(_, edit)| edit.name == file.name)
                .map(|(tick, edit)| (tick, simulation.clone().edit(edit)))
                .peekable();
            let diagnostics = checked.peek().filter(|_| !simulation.is_benched(&file.name))?.1.clone();
            let sound = checked.find(|(_, found)| !found.iter().any(Diagnostic::is_error));
            Some(Self { file: file.name.clone(), diagnostics, settled_at: sound.map(|(tick, _)| tick) })
        };
        simulation.sources.iter().filter_map(|(_, file)| review(file)).collect()
    }
}

/// Adds an edit at a tick, as the newest text of its file. A sound one takes the place of that
/// file's edits from there on. A broken one is only kept, after them, so that no text is lost.
/// Returns the first tick that plays differently.
pub(super) fn log_edit(inputs: &mut Vec<Input>, mut input: Input, simulation: &Simulation) -> u32 {
    let Some(edit) = input.edit() else { return input.tick };
    let of_file = |other: &Input| other.edit().is_some_and(|other| other.name == edit.name);
    let mut first = input.tick;
    if let Some(last) = inputs.iter().rposition(of_file)
        && inputs[last].edit().is_some_and(|last| simulation.refuses(last))
    {
        first = first.min(inputs.remove(last).tick);
    }
    if simulation.refuses(edit) {
        input.tick = input.tick.max(inputs.iter().rfind(|other| of_file(other)).map_or(0, |last| last.tick));
    } else {
        inputs.retain(|other| other.tick < input.tick || !of_file(other));
    }
    inputs.insert(inputs.partition_point(|other| other.tick <= input.tick), input);
    first
}
