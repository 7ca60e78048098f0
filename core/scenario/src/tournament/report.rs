//! What the games show. Games with one seed are not independent, so intervals and tests count each seed once:
//! its games, from both sides, are averaged first.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use super::design::Published;
use super::game::{Game, Side};
use super::statistics::{LEVEL, deviation, holm, mean, rounded, sign_test, t_test, wilson_interval};
use super::{Tournament, schedule::Fixture};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ArenaReport")]
pub struct Report {
    /// A game counts once it has been played from both sides.
    pub counted: u32,
    pub total: u32,
    pub overall: Section,
    pub by_map: Vec<Section>,
    pub by_speed: Vec<Section>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "ArenaSection")]
pub struct Section {
    /// The map's name, the speed, or `all`.
    pub name: String,
    /// Best first, and fixed entries last.
    pub standings: Vec<Standing>,
    pub pairs: Vec<Pair>,
}

/// How one entry did in some games. Shares are from 0 to 1.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ArenaStanding")]
pub struct Standing {
    pub entry: String,
    pub is_fixed: bool,
    pub games: u32,
    pub seeds: u32,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// The share of the games that it won, with a draw as half a win.
    pub points: f64,
    pub points_interval: [f64; 2],
    pub reward: f64,
    pub reward_deviation: f64,
    /// The share of its ticks.
    pub idle: f64,
    pub units_per_tick: f64,
    pub plans_per_game: f64,
    pub units_per_plan: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ArenaPair")]
pub struct Pair {
    /// Each against the other.
    pub sides: [Standing; 2],
    /// Of the sign test on wins, and of the t-test on rewards. Both are corrected.
    pub p_wins: f64,
    pub p_reward: Option<f64>,
    /// Around the first one's lead in reward.
    pub lead_interval: Option<[f64; 2]>,
    /// By the test on wins.
    pub is_significant: bool,
    /// One sentence.
    pub finding: String,
    /// Only overall.
    pub published: Option<Published>,
}

/// A game as one of its entries saw it.
#[derive(Clone, Copy)]
struct View<'a> {
    game: &'a Game,
    own: &'a Side,
    lead: i64,
}

impl Tournament {
    /// Of any of its games, in any order.
    pub fn report(&self, games: &[Game]) -> Report {
        let known: BTreeMap<_, _> =
            games.iter().filter(|it| it.index < self.count()).map(|it| (it.index, it)).collect();
        let coupled = known.values().filter(|game| known.contains_key(&(game.index ^ 1)));
        let games: Vec<_> =
            coupled.map(|&game| (self.schedule.fixture(&self.design, game.index), game)).collect();
        let family = |names: Vec<String>, place: fn(&Fixture) -> usize| {
            let section = |(at, name)| self.section(name, games.iter().filter(|(it, _)| place(it) == at));
            corrected(names.into_iter().enumerate().map(section).collect())
        };
        let mut overall = family(vec!["all".into()], |_| 0).remove(0);
        for published in &self.design.published {
            overall.pairs.iter_mut().for_each(|pair| pair.set_beside(published));
        }
        Report {
            counted: games.len() as u32,
            total: self.count(),
            overall,
            by_map: family(self.design.maps.iter().map(|map| map.name.clone()).collect(), |it| it.map),
            by_speed: family(self.design.speeds.iter().map(u32::to_string).collect(), |it| it.speed),
        }
    }

    fn section<'a>(&self, name: String, games: impl Iterator<Item = &'a (Fixture, &'a Game)>) -> Section {
        let mut by_entry = vec![Vec::new(); self.design.entries.len()];
        let mut by_pair = vec![[Vec::new(), Vec::new()]; self.schedule.pairs.len()];
        for (Fixture { pair, entries, .. }, game) in games {
            for (side, entry) in entries.iter().enumerate() {
                let (own, other) = (&game.sides[side], &game.sides[1 - side]);
                let view = View { game, own, lead: i64::from(own.reward) - i64::from(other.reward) };
                by_entry[*entry].push(view);
                by_pair[*pair][usize::from(*entry != self.schedule.pairs[*pair][0])].push(view);
            }
        }
        let played = by_entry.iter().enumerate().filter(|(_, views)| !views.is_empty());
        let mut standings: Vec<_> = played.map(|(entry, views)| self.standing(entry, views)).collect();
        standings.sort_by(|one, other| {
            let by_points = other.points.total_cmp(&one.points).then(other.reward.total_cmp(&one.reward));
            one.is_fixed.cmp(&other.is_fixed).then(by_points)
        });
        let met = self.schedule.pairs.iter().zip(&by_pair).filter(|(_, views)| !views[0].is_empty());
        let pairs = met.map(|(entries, views)| {
            let on_reward = t_test(&by_seed(&views[0], |view| view.lead as f64));
            Pair {
                sides: [0, 1].map(|side| self.standing(entries[side], &views[side])),
                p_wins: sign_test(&by_seed(&views[0], |view| view.lead.signum() as f64)),
                p_reward: on_reward.map(|(p, _)| p),
                lead_interval: on_reward.map(|(_, interval)| interval.map(rounded)),
                is_significant: false,
                finding: String::new(),
                published: None,
            }
        });
        Section { name, standings, pairs: pairs.collect() }
    }

    fn standing(&self, entry: usize, views: &[View]) -> Standing {
        let entry = &self.design.entries[entry];
        let count = |sign: i64| views.iter().filter(|view| view.lead.signum() == sign).count() as u32;
        let sum = |value: fn(&View) -> f64| views.iter().map(value).sum::<f64>();
        let points = |view: &View| (view.lead.signum() + 1) as f64 / 2.0;
        let rewards: Vec<_> = views.iter().map(|view| f64::from(view.own.reward)).collect();
        let (games, seeds) = (views.len() as f64, by_seed(views, points));
        let (ticks, plans) = (sum(|view| view.game.ticks.into()).max(1.0), sum(|view| view.own.plans.into()));
        Standing {
            entry: entry.name.clone(),
            is_fixed: entry.is_fixed,
            games: views.len() as u32,
            seeds: seeds.len() as u32,
            wins: count(1),
            draws: count(0),
            losses: count(-1),
            points: rounded(sum(points) / games),
            points_interval: wilson_interval(&seeds).map(rounded),
            reward: rounded(mean(&rewards)),
            reward_deviation: rounded(deviation(&rewards)),
            idle: rounded(sum(|view| view.own.idle.into()) / ticks),
            units_per_tick: rounded(sum(|view| view.own.units as f64) / ticks),
            plans_per_game: rounded(plans / games),
            units_per_plan: (plans > 0.0).then(|| rounded(sum(|view| view.own.plan_units as f64) / plans)),
        }
    }
}

/// The mean for each seed. The schedule keeps a seed's games together.
fn by_seed(views: &[View], value: fn(&View) -> f64) -> Vec<f64> {
    let seeds = views.chunk_by(|one, other| one.game.seed == other.game.seed);
    seeds.map(|views| views.iter().map(value).sum::<f64>() / views.len() as f64).collect()
}

/// All the pairs of all these sections are one family of tests.
fn corrected(mut sections: Vec<Section>) -> Vec<Section> {
    let mut pairs: Vec<_> = sections.iter_mut().flat_map(|section| &mut section.pairs).collect();
    holm(pairs.iter_mut().map(|pair| &mut pair.p_wins).collect());
    holm(pairs.iter_mut().filter_map(|pair| pair.p_reward.as_mut()).collect());
    for pair in pairs {
        (pair.p_wins, pair.p_reward) = (rounded(pair.p_wins), pair.p_reward.map(rounded));
        pair.is_significant = pair.p_wins < LEVEL;
        pair.finding = pair.finding();
    }
    sections
}

impl Pair {
    fn finding(&self) -> String {
        let [one, other] = &self.sides;
        let (better, worse) = if one.wins >= other.wins { (one, other) } else { (other, one) };
        let Standing { entry, games, wins, losses, .. } = better;
        let verdict = match self.is_significant {
            true => "a lead too steady for chance",
            false if wins == losses => "so neither leads",
            false => "a lead that may be chance",
        };
        format!("{entry} won {wins} of {games} games against {} and lost {losses}, {verdict}.", worse.entry)
    }

    /// If the figures are about this pair, it takes them, and the paper's order.
    fn set_beside(&mut self, published: &Published) {
        let [one, other] = self.sides.each_ref().map(|side| &side.entry);
        if published.entries.each_ref() == [other, one] {
            self.sides.reverse();
            self.lead_interval = self.lead_interval.map(|[low, high]| [-high, -low]);
        } else if published.entries.each_ref() != [one, other] {
            return;
        }
        self.published = Some(published.clone());
    }
}
