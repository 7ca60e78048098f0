//! The check that a student's mind beats another, which is a tournament of two.

use planarium_base::Diagnostics;

use super::check::Check;
use super::staging::{out_of_work, unsound};
use super::{Judgement, failure};
use crate::controllers::prices::budget;
use crate::document::Scenario;
use crate::document::manifest::settings;
use crate::document::toml_text::{Table, toml_lines};
use crate::run::setup::Setup;
use crate::tournament::{Design, Entry, Map, Tournament, entries_of_scenario, entry_of};

/// It must win more games than it loses. The opponent is a mind of the scenario, or else of the world's example.
pub fn judge(opponent: &str, check: &Check, scenario: &Scenario) -> Judgement {
    let Setup { manifest, simulation, .. } =
        Setup::new(scenario, None).map_err(|errors| unsound(&errors, scenario))?;
    let world = manifest.world.get_ref();
    let own =
        manifest.mind_of(check.agent.as_ref().unwrap_or(&simulation.names[0])).map(|at| &manifest.minds[at]);
    let mut others = entries_of_scenario(scenario).into_iter().chain(Design::bundled_entries(world));
    let Some((own, other)) = own.zip(others.find(|entry| entry.name.eq_ignore_ascii_case(opponent))) else {
        return Err(failure(
            format!("The check needs a mind for its agent, and one called {opponent}."),
            scenario,
            0,
        ));
    };
    let table: Option<Table> = settings(&scenario.files[0].text, &mut Diagnostics::default());
    let design = Design {
        title: check.title.clone(),
        summary: String::new(),
        world: world.clone(),
        maps: vec![Map { name: check.title.clone(), settings: toml_lines(&table.unwrap_or_default()) }],
        speeds: vec![budget(own)],
        seeds: check.seeds,
        first_seed: manifest.seed,
        same_seeds: true,
        entries: vec![Entry { name: "Your mind".into(), ..entry_of(own, scenario) }, other],
        published: Vec::new(),
    };
    let tournament = Tournament::new(design).map_err(|faults| {
        unsound(&faults.into_iter().map(|it| it.diagnostic).collect::<Vec<_>>(), scenario)
    })?;
    let (mut spent, mut leads) = (0, Vec::new());
    let watched = |sentence: String, index: u32, tick: u32| {
        let mut failure = failure(sentence, &tournament.scenario(index), tick);
        failure.moment.agent = index % 2;
        failure
    };
    for game in (0..tournament.count()).map(|index| tournament.play(index)) {
        let [own, other] = [game.index, game.index + 1].map(|side| &game.sides[side as usize % 2]);
        spent += own.units;
        if spent > check.work {
            return Err(watched(out_of_work(check.work), game.index, 0));
        }
        leads.push((own.reward - other.reward, game.index, game.ticks));
    }
    let [won, lost] = [1, -1].map(|sign| leads.iter().filter(|(lead, ..)| lead.signum() == sign).count());
    let seen = format!("It won {won} of {} games against {opponent}, and lost {lost}.", leads.len());
    match leads.iter().min().filter(|_| won <= lost) {
        Some(&(_, worst, ticks)) => Err(watched(seen, worst, ticks)),
        None => Ok(seen),
    }
}
