//! A check, and how it is read from its table.

use planarium_base::Diagnostics;
use serde::Deserialize;
use serde_json::Value;
use toml::Spanned;

use super::formula::Formula;
use super::sheet::find_file;
use crate::Run;
use crate::document::manifest::span;
use crate::document::toml_text::Table;
use crate::document::{Act, Input, Scenario};

/// About a tenth of a second.
const WORK: u64 = 10_000_000;
const MOST_WORK: u64 = 10_000_000_000;
const MOST_SEEDS: u32 = 1000;
const KINDS: &str = "give it one of `solvable`, `cost`, `uses`, `parallel-steps`, `accepts`, `rejects`, `impossible`, \
                     `always`, `never`, `eventually`, `when`, `score`, `places` and `beats`";

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct CheckTable {
    title: Spanned<String>,
    points: Option<u16>,
    work: Option<u64>,
    problem: Option<Spanned<String>>,
    agent: Option<String>,
    seed: Option<u32>,
    seeds: Option<u32>,
    ticks: Option<u32>,
    #[serde(default)]
    settings: Table,
    #[serde(default)]
    inputs: Vec<Disturbance>,

    solvable: Option<bool>,
    cost: Option<Spanned<Value>>,
    uses: Option<usize>,
    parallel_steps: Option<u32>,
    accepts: Option<Vec<String>>,
    rejects: Option<Vec<String>>,
    step: Option<u32>,
    impossible: Option<String>,
    always: Option<Spanned<String>>,
    never: Option<Spanned<String>>,
    eventually: Option<Spanned<String>>,
    when: Option<Spanned<String>>,
    then: Option<Spanned<String>>,
    within: Option<u32>,
    score: Option<i32>,
    places: Option<usize>,
    beats: Option<String>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
struct Disturbance {
    at: u32,
    #[serde(rename = "do")]
    input: Value,
}

pub struct Check {
    pub title: String,
    pub points: u32,
    pub is_hidden: bool,
    pub work: u64,
    pub problem: Option<String>,
    pub agent: Option<String>,
    pub seed: Option<u32>,
    pub seeds: u32,
    pub ticks: Option<u32>,
    pub settings: Table,
    pub inputs: Vec<Input>,
    pub demand: Demand,
}

pub enum Demand {
    Plans(OfPlans),
    Run(OfRun),
    /// The mind of this name.
    Beats(String),
}

pub enum OfPlans {
    Solvable(bool),
    /// The least and the most that a cheapest plan may cost.
    Cost(f64, f64),
    /// The fewest different actions in a cheapest plan.
    Uses(usize),
    /// Of Graphplan's plan, which has the fewest.
    ParallelSteps(u32),
    Accepts(Vec<String>),
    /// With the step that must be at fault, from 1.
    Rejects(Vec<String>, Option<u32>),
    Impossible(String),
}

pub enum OfRun {
    /// It has this value at every tick.
    Stays(Formula, bool),
    Eventually(Formula),
    Follows {
        when: Formula,
        then: Formula,
        within: u32,
    },
    Score(i32),
    /// The picture has at least so many, and no mover is ever in two of them.
    Places(usize),
}

pub fn read_checks(
    tables: Vec<CheckTable>,
    is_hidden: bool,
    scenario: &Scenario,
    diagnostics: &mut Diagnostics,
) -> Vec<Check> {
    let read = |table: CheckTable| {
        table.problem.as_ref().inspect(|name| find_file(name, is_hidden, scenario, diagnostics));
        let (work, seeds) = (table.work.unwrap_or(WORK), table.seeds.unwrap_or(1));
        let ticks = table.ticks.unwrap_or(1).into();
        for (key, value, most) in [
            ("work", work, MOST_WORK),
            ("seeds", seeds.into(), MOST_SEEDS.into()),
            ("ticks", ticks, Run::LAST_TICK.into()),
        ] {
            if !(1..=most).contains(&value) {
                let message = format!("this check's `{key}` is out of range");
                diagnostics.error(span(table.title.span()), message, format!("it must be from 1 to {most}"));
            }
        }
        let demand = table.demand(diagnostics)?;
        let CheckTable { title, points, problem, agent, seed, ticks, settings, inputs, .. } = table;
        Some(Check {
            title: title.into_inner(),
            points: points.unwrap_or(1).into(),
            problem: problem.map(Spanned::into_inner),
            inputs: inputs.into_iter().map(|it| Input { tick: it.at, act: Act::World(it.input) }).collect(),
            is_hidden,
            work,
            agent,
            seed,
            seeds,
            ticks,
            settings,
            demand,
        })
    };
    tables.into_iter().filter_map(read).collect()
}

impl CheckTable {
    fn demand(&self, diagnostics: &mut Diagnostics) -> Option<Demand> {
        let (place, errors) = (span(self.title.span()), diagnostics.error_count());
        let cost = self.cost.as_ref().and_then(|cost| {
            let range = cost.get_ref().as_f64().map(|exact| (exact, exact));
            let range = range
                .or_else(|| Deserialize::deserialize(cost.get_ref()).ok())
                .filter(|(low, high)| low <= high);
            if range.is_none() {
                diagnostics.error(span(cost.span()), "this is no cost", "write a number, or `[least, most]`");
            }
            range
        });
        let [always, never, eventually, when, then] =
            [&self.always, &self.never, &self.eventually, &self.when, &self.then].map(|text| {
                let text = text.as_ref()?;
                let report =
                    |hint: String| diagnostics.error(span(text.span()), "this formula cannot be read", hint);
                Formula::read(text.get_ref()).map_err(report).ok()
            });
        let parts = [self.when.is_some(), self.then.is_some(), self.within.is_some()];
        if parts.contains(&true) && parts.contains(&false) {
            diagnostics.error(place, "this check is not whole", "`when`, `then` and `within` go together");
        }
        let steps = self.rejects.as_ref().map_or(0, Vec::len);
        if self.step.is_some_and(|step| !(1..=steps).contains(&(step as usize))) {
            diagnostics.error(
                place,
                "this check has no such `step`",
                "it counts the steps of `rejects`, from 1",
            );
        }
        let of_plans = [
            self.solvable.map(OfPlans::Solvable),
            cost.map(|(least, most)| OfPlans::Cost(least, most)),
            self.uses.map(OfPlans::Uses),
            self.parallel_steps.map(OfPlans::ParallelSteps),
            self.accepts.clone().map(OfPlans::Accepts),
            self.rejects.clone().map(|steps| OfPlans::Rejects(steps, self.step)),
            self.impossible.clone().map(OfPlans::Impossible),
        ];
        let of_run = [
            always.map(|formula| OfRun::Stays(formula, true)),
            never.map(|formula| OfRun::Stays(formula, false)),
            eventually.map(OfRun::Eventually),
            when.zip(then).zip(self.within).map(|((when, then), within)| OfRun::Follows {
                when,
                then,
                within,
            }),
            self.score.map(OfRun::Score),
            self.places.map(OfRun::Places),
        ];
        let mut demands: Vec<_> = of_plans.into_iter().flatten().map(Demand::Plans).collect();
        demands.extend(
            of_run.into_iter().flatten().map(Demand::Run).chain(self.beats.clone().map(Demand::Beats)),
        );
        if demands.len() != 1 && diagnostics.error_count() == errors {
            diagnostics.error(place, format!("this check asks {} things", demands.len()), KINDS);
        }
        demands.pop()
    }
}
