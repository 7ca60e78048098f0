//! The compare view: one scenario, played by two or three minds at once. `comparison.rs` is the city's
//! chart, which compares the two sides of a switch and cannot go back.
//!
//! Invariant: each column is the very run that the Mind switch would give, with the same seed and inputs.

mod diary;
mod view;

use std::ops::RangeInclusive;

use super::playback::Playback;
use crate::document::{Input, Scenario};
use crate::source::Diagnostic;
pub use diary::Diary;
pub use view::{Glimpse, Standings};

/// How many minds fit side by side.
pub const COMPARED: RangeInclusive<usize> = 2..=3;

#[derive(Default)]
pub struct Lineup {
    columns: Vec<Column>,
    /// The one whose actions are compared, and those who change their mind with it.
    agent: usize,
    team: Vec<usize>,
}

struct Column {
    mind: String,
    /// A mind that is broken leaves the others playing.
    run: Result<(Scenario, Playback), Diagnostic>,
}

impl Lineup {
    /// Gives an agent each of these minds. What has been played already is kept, as far as it still holds.
    pub fn cast(&mut self, scenario: &Scenario, agent: u32, minds: &[String]) -> Result<(), Diagnostic> {
        let seating = scenario.seating()?;
        self.agent = Some(agent as usize).filter(|&agent| agent < seating.agents().len()).unwrap_or(0);
        self.team = seating.team(self.agent);
        let mut old: Vec<_> = self.columns.drain(..).filter_map(|column| column.run.ok()).collect();
        for name in minds.iter().take(*COMPARED.end()) {
            let mut staged = scenario.clone();
            let chosen = staged.choose_mind(seating.agents().get(self.agent).map(|it| &**it), name);
            let run = chosen.and_then(|()| play(staged, &mut old));
            self.columns.push(Column { mind: seating.title_of(name).unwrap_or(name).into(), run });
        }
        Ok(())
    }

    /// Moves the runs towards a tick for about this much effort each. Until all are there: where the last is.
    pub fn seek(&mut self, tick: u32, effort: u64) -> Option<u32> {
        self.runs().filter_map(|run| (!run.seek(tick, effort)).then(|| run.tick())).min()
    }

    /// Plays ahead for about this much effort each, and says whether all their timelines are known.
    pub fn look_ahead(&mut self, effort: u64) -> bool {
        self.runs().map(|run| run.look_ahead(effort)).filter(|is_known| !is_known).count() == 0
    }

    fn runs(&mut self) -> impl Iterator<Item = &mut Playback> {
        self.columns.iter_mut().filter_map(|column| column.run.as_mut().ok()).map(|(_, playback)| playback)
    }
}

/// Takes one of the `old` runs if it has the same texts, and otherwise starts one.
fn play(staged: Scenario, old: &mut Vec<(Scenario, Playback)>) -> Result<(Scenario, Playback), Diagnostic> {
    fn edits(scenario: &Scenario) -> impl Iterator<Item = &Input> {
        scenario.inputs.iter().filter(|input| input.edit().is_some())
    }
    if let Some(same) =
        old.iter().position(|(it, _)| it.files == staged.files && edits(it).eq(edits(&staged)))
    {
        let (_, mut playback) = old.swap_remove(same);
        playback.adopt(staged.inputs_in_order());
        return Ok((staged, playback));
    }
    let first_error =
        |mut all: Vec<Diagnostic>| all.swap_remove(all.iter().position(Diagnostic::is_error).unwrap_or(0));
    let mut playback = Playback::new(&staged).map_err(first_error)?;
    let (start, log) = playback.narrate(0, planarium_worlds::AgentId(0));
    playback.record.diary.insert(Diary::new(start.names.len())).observe(&start, &log);
    Ok((staged, playback))
}
