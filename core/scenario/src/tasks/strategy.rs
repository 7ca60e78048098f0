//! From the names that users give to a search and a heuristic.

use std::ops::Range;

use planarium_base::{Diagnostics, nearest};
use planarium_planner::{Algorithm, Features, Heuristic, Strategy, Task};
use toml::Spanned;

use super::solve::SolveOptions;
use crate::document::manifest::{MindEntry, span};
use crate::source::{Diagnostic, Severity};

/// The lists are short, and every name in them is shown.
fn suggest(name: &str, names: &[&str]) -> String {
    match nearest(name, names.iter().copied()) {
        Some(near) => format!("did you mean `{near}`?"),
        None => format!("choose from `{}`", names.join("`, `")),
    }
}

fn algorithm(name: &str) -> Result<Algorithm, Diagnostic> {
    Algorithm::from_name(name).ok_or_else(|| {
        let hint = suggest(name, &Algorithm::ALL.map(Algorithm::name));
        Diagnostic::in_call(format!("the search `{name}` is not supported"), hint)
    })
}

fn heuristic(name: &str) -> Result<Heuristic, Diagnostic> {
    Heuristic::from_name(name).ok_or_else(|| {
        let hint = suggest(name, &Heuristic::ALL.map(Heuristic::name));
        Diagnostic::in_call(format!("the heuristic `{name}` is not supported"), hint)
    })
}

/// A search that is there to find a cheapest plan gets an admissible heuristic unless told otherwise.
pub fn complete(
    algorithm: Algorithm,
    heuristic: Option<Heuristic>,
    is_optimal: bool,
) -> Result<Strategy, Diagnostic> {
    let heuristic = heuristic.unwrap_or(match algorithm {
        Algorithm::Backward if is_optimal => Heuristic::Max,
        Algorithm::Backward => Heuristic::Add,
        _ if is_optimal || algorithm == Algorithm::AStar => Heuristic::LmCut,
        _ => Heuristic::Ff,
    });
    if algorithm == Algorithm::Backward && !heuristic.guides_regression() {
        let message = format!("`backward` cannot use the heuristic `{}`", heuristic.name());
        let hint =
            "it needs one that is worked out once, from the start, such as `hadd`, `hmax` or `setlevel`";
        return Err(Diagnostic::in_call(message, hint));
    }
    Ok(Strategy::new(algorithm, heuristic))
}

fn weighted(strategy: Strategy, weight: f64) -> Result<Strategy, Diagnostic> {
    if !strategy.algorithm.uses_weight() {
        let message = format!("the search `{}` takes no weight", strategy.algorithm.name());
        return Err(Diagnostic::in_call(message, "choose `wastar` or `backward`, or leave the weight out"));
    }
    if !(1.0..=1000.0).contains(&weight) {
        return Err(Diagnostic::in_call(
            "the weight must be from 1 to 1000",
            "1 gives A*, and more is greedier",
        ));
    }
    Ok(Strategy { weight_percent: (weight * 100.0).round() as u32, ..strategy })
}

/// A mind's own search. The one to set beside it is checked too.
pub fn of_entry(entry: &MindEntry, diagnostics: &mut Diagnostics) -> Strategy {
    versus(entry, diagnostics);
    of_keys(&entry.search, &entry.heuristic, &entry.weight, diagnostics)
}

/// The search that the debugger runs beside a mind's own.
pub fn versus(entry: &MindEntry, diagnostics: &mut Diagnostics) -> Option<Strategy> {
    let MindEntry { versus, versus_heuristic, versus_weight, .. } = entry;
    let is_wanted = versus.is_some() || versus_heuristic.is_some() || versus_weight.is_some();
    is_wanted.then(|| of_keys(versus, versus_heuristic, versus_weight, diagnostics))
}

fn of_keys(
    search: &Option<Spanned<String>>,
    estimate: &Option<Spanned<String>>,
    weight: &Option<Spanned<f64>>,
    diagnostics: &mut Diagnostics,
) -> Strategy {
    fn read<T>(
        name: Option<&Spanned<String>>,
        find: fn(&str) -> Result<T, Diagnostic>,
        diagnostics: &mut Diagnostics,
    ) -> Option<T> {
        let name = name?;
        find(name.get_ref())
            .map_err(|error| diagnostics.error(span(name.span()), error.message, error.hint))
            .ok()
    }
    let algorithm = read(search.as_ref(), algorithm, diagnostics).unwrap_or(Algorithm::Greedy);
    let heuristic = read(estimate.as_ref(), heuristic, diagnostics);
    let mut or_report = |result: Result<Strategy, Diagnostic>, place: Option<Range<usize>>| {
        result.unwrap_or_else(|error| {
            diagnostics.error(span(place.unwrap_or_default()), error.message, error.hint);
            Strategy::new(algorithm, Heuristic::Blind)
        })
    };
    let strategy = or_report(complete(algorithm, heuristic, false), estimate.as_ref().map(Spanned::span));
    let Some(weight) = weight else { return strategy };
    or_report(weighted(strategy, *weight.get_ref()), Some(weight.span()))
}

/// Refuses a choice that cannot keep the promise of `optimal`.
pub fn of_options(options: &SolveOptions, has_costs: bool) -> Result<Strategy, Diagnostic> {
    let usual = match options.heuristic {
        Some(_) if options.optimal => Algorithm::AStar,
        Some(_) => Algorithm::Greedy,
        None if options.optimal => Algorithm::LazyAStar,
        None => Algorithm::Portfolio,
    };
    let algorithm = options.search.as_deref().map_or(Ok(usual), algorithm)?;
    let heuristic = options.heuristic.as_deref().map(heuristic).transpose()?;
    let strategy = complete(algorithm, heuristic, options.optimal)?;
    let strategy = options.weight.map_or(Ok(strategy), |weight| weighted(strategy, weight))?;
    if !options.optimal || strategy.is_optimal(has_costs) {
        return Ok(strategy);
    }
    let (with, hint) = match algorithm {
        Algorithm::BreadthFirst | Algorithm::IterativeDeepening => {
            (String::new(), "it finds the fewest steps, but these actions have costs; choose `astar`")
        }
        Algorithm::Graphplan => {
            (String::new(), "it finds the fewest parallel steps, which may hold more actions; choose `astar`")
        }
        _ if strategy.weight_percent > 100 => {
            (" with a weight above 1".into(), "make the weight 1, or choose `astar`")
        }
        Algorithm::AStar | Algorithm::WeightedAStar | Algorithm::Backward => (
            format!(" with `{}`", strategy.heuristic.name()),
            "it can overestimate; leave the heuristic out, or choose `hmax` or `blind`",
        ),
        _ => (String::new(), "leave the search out, or choose `astar`"),
    };
    Err(Diagnostic::in_call(format!("`{}`{with} cannot promise an optimal plan", algorithm.name()), hint))
}

/// Whether the strategy takes these features. Each that it does not is reported at its place.
pub fn takes(strategy: Strategy, features: Features, diagnostics: &mut Diagnostics) -> bool {
    if !strategy.needs_strips() {
        return true;
    }
    let (kind, name, hint) = if strategy.algorithm.needs_strips() {
        ("search", strategy.algorithm.name(), "a forward search does, such as `gbfs` or `astar`")
    } else {
        ("heuristic", strategy.heuristic.name(), "`ff` and `hmax` do")
    };
    for (feature, place) in features.iter() {
        diagnostics.error(place, format!("the {kind} `{name}` does not support {}", feature.name()), hint);
    }
    features.is_empty()
}

/// A warning, if a heuristic was named for a search that does not use it.
pub fn needless_heuristic(options: &SolveOptions, strategy: Strategy) -> Option<Diagnostic> {
    let (search, heuristic) = (strategy.algorithm, strategy.heuristic.name());
    (options.heuristic.is_some() && !search.uses_heuristic()).then(|| {
        let has = if search.has_own_heuristic() { "has heuristics of its own" } else { "uses no heuristic" };
        let message = format!("`{}` {has}, so `{heuristic}` is ignored", search.name());
        let hint = "leave the heuristic out, or choose a search that takes one, such as `gbfs` or `astar`";
        Diagnostic { severity: Severity::Warning, ..Diagnostic::in_call(message, hint) }
    })
}

/// Whether the metric lets the search keep the promise of `optimal`, if that was asked for. A search that is
/// only known for cheap plans gets a warning.
pub fn can_price(strategy: Strategy, is_optimal: bool, task: &Task, diagnostics: &mut Diagnostics) -> bool {
    let Some((features, span)) = task.bar_to_optimality() else { return true };
    let (does, remedy) = match task.counts_steps() {
        true => {
            ("counts steps instead", "let each action add a fixed amount, zero or more, to what is minimised")
        }
        false => ("rounds them", "give the costs fewer digits, or bring them closer in size"),
    };
    if is_optimal {
        let message = format!("{features} are not supported in a search for an optimal plan");
        diagnostics.error(span, message, format!("ask for any plan, or {remedy}"));
    } else if matches!(strategy.algorithm, Algorithm::UniformCost | Algorithm::AStar)
        || matches!(strategy.algorithm, Algorithm::LazyAStar | Algorithm::Anytime)
        || strategy.algorithm.uses_weight()
    {
        let message = format!("`{}` cannot price {features}, and {does}", strategy.algorithm.name());
        diagnostics.warning(span, message, format!("a better plan may exist; {remedy}"));
    }
    !is_optimal
}

/// Why an HTN search may have passed over a higher score.
pub fn why_unheeded(strategy: planarium_htn::Strategy) -> &'static str {
    match strategy {
        planarium_htn::Strategy::Greedy => "`gbfs` ignores scores; leave the search out",
        _ => "the search was long, and left the order of the scores so that no branch could trap it",
    }
}
