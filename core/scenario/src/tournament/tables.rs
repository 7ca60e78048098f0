//! Results as CSV.

use super::{Pair, Results, Section, Standing};
use crate::csv::{Cell, csv};

const STANDING: [&str; 14] = [
    "games",
    "seeds",
    "wins",
    "draws",
    "losses",
    "points",
    "points_low",
    "points_high",
    "reward",
    "reward_deviation",
    "idle",
    "units_per_tick",
    "plans_per_game",
    "units_per_plan",
];

impl Results {
    /// A row for each side of each game.
    pub fn games_csv(&self) -> String {
        let mut rows = vec![texts(&["game", "map", "agent", "entry", "opponent", "speed", "seed", "ticks"])];
        rows[0].extend(texts(&["reward", "opponent_reward", "idle", "units", "plans", "plan_units"]));
        for game in &self.games {
            for (own, other) in game.sides.iter().zip(game.sides.iter().rev()) {
                let mut row = vec![Cell::Number(game.index.into())];
                row.extend(texts(&[&game.map, &own.agent, &own.entry, &other.entry]));
                row.extend([game.speed, game.seed, game.ticks].map(number));
                row.extend([own.reward, other.reward].map(number));
                row.extend(
                    [own.idle.into(), own.units as f64, own.plans.into(), own.plan_units as f64].map(number),
                );
                rows.push(row);
            }
        }
        csv(&rows)
    }

    /// A row for each entry in each section.
    pub fn standings_csv(&self) -> String {
        let mut rows = vec![[texts(&["map", "speed", "entry"]), texts(&STANDING)].concat()];
        for (place, section) in self.sections() {
            let row = |it: &Standing| [place.clone(), texts(&[&it.entry]), figures(it)].concat();
            rows.extend(section.standings.iter().map(row));
        }
        csv(&rows)
    }

    /// A row for each side of each pair in each section.
    pub fn pairs_csv(&self) -> String {
        let tests = texts(&["lead_low", "lead_high", "p_wins", "p_reward"]);
        let mut rows =
            vec![[texts(&["map", "speed", "entry", "opponent"]), texts(&STANDING), tests].concat()];
        for (place, section) in self.sections() {
            for Pair { sides: [one, other], lead_interval, p_wins, p_reward, .. } in &section.pairs {
                let mirrored = lead_interval.map(|[low, high]| [-high, -low]);
                for (own, other, lead) in [(one, other, *lead_interval), (other, one, mirrored)] {
                    let tests =
                        [lead.map(|it| it[0]), lead.map(|it| it[1]), Some(*p_wins), *p_reward].map(optional);
                    rows.push(
                        [place.clone(), texts(&[&own.entry, &other.entry]), figures(own), tests.into()]
                            .concat(),
                    );
                }
            }
        }
        csv(&rows)
    }

    /// Each with its map and its speed.
    fn sections(&self) -> impl Iterator<Item = (Vec<Cell>, &Section)> {
        let report = &self.report;
        let by_map = report.by_map.iter().map(|section| (texts(&[&section.name, "all"]), section));
        let by_speed = report.by_speed.iter().map(|section| (texts(&["all", &section.name]), section));
        [(texts(&["all", "all"]), &report.overall)].into_iter().chain(by_map).chain(by_speed)
    }
}

fn figures(it: &Standing) -> Vec<Cell> {
    let counts = [it.games, it.seeds, it.wins, it.draws, it.losses].map(number);
    let [low, high] = it.points_interval;
    let means =
        [it.points, low, high, it.reward, it.reward_deviation, it.idle, it.units_per_tick, it.plans_per_game];
    counts.into_iter().chain(means.map(number)).chain([optional(it.units_per_plan)]).collect()
}

fn texts(texts: &[&str]) -> Vec<Cell> {
    texts.iter().map(|&text| Cell::Text(text.into())).collect()
}

fn number(value: impl Into<f64>) -> Cell {
    Cell::Number(value.into())
}

fn optional(value: Option<f64>) -> Cell {
    value.map_or(Cell::Empty, Cell::Number)
}
