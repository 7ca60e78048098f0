//! From the names that users give to a search and a heuristic.

use planarium_base::Diagnostics;
use planarium_planner::{Algorithm, Heuristic, Strategy};
use toml::Spanned;

use super::solve::SolveOptions;
use crate::document::manifest::{MindEntry, span};
use crate::source::{Diagnostic, suggest};

fn algorithm(name: &str) -> Result<Algorithm, Diagnostic> {
    Algorithm::from_name(name).ok_or_else(|| {
        let hint = suggest(name, Algorithm::ALL.map(Algorithm::name));
        Diagnostic::in_call(format!("the search `{name}` is not supported"), hint)
    })
}

fn heuristic(name: &str) -> Result<Heuristic, Diagnostic> {
    Heuristic::from_name(name).ok_or_else(|| {
        let hint = suggest(name, Heuristic::ALL.map(Heuristic::name));
        Diagnostic::in_call(format!("the heuristic `{name}` is not supported"), hint)
    })
}

/// A* is there to find a cheapest plan, so it gets an admissible heuristic unless told otherwise.
fn complete(algorithm: Algorithm, heuristic: Option<Heuristic>) -> Strategy {
    let usual = if algorithm == Algorithm::AStar { Heuristic::LmCut } else { Heuristic::Ff };
    Strategy::new(algorithm, heuristic.unwrap_or(usual))
}

pub fn of_entry(entry: &MindEntry, diagnostics: &mut Diagnostics) -> Strategy {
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
    let algorithm = read(entry.search.as_ref(), algorithm, diagnostics).unwrap_or(Algorithm::Greedy);
    complete(algorithm, read(entry.heuristic.as_ref(), heuristic, diagnostics))
}

/// Refuses a choice that cannot keep the promise of `optimal`.
pub fn of_options(options: &SolveOptions, has_costs: bool) -> Result<Strategy, Diagnostic> {
    let usual = if options.optimal { Algorithm::AStar } else { Algorithm::Greedy };
    let algorithm = options.search.as_deref().map_or(Ok(usual), algorithm)?;
    let strategy = complete(algorithm, options.heuristic.as_deref().map(heuristic).transpose()?);
    let (culprit, hint) = match algorithm {
        _ if !options.optimal => return Ok(strategy),
        Algorithm::Greedy => ("greedy search".into(), "leave the search out, or choose `astar`"),
        Algorithm::BreadthFirst if has_costs => (
            "breadth-first search".into(),
            "it finds the fewest steps, but these actions have costs; choose `astar`",
        ),
        Algorithm::AStar if !strategy.heuristic.is_admissible() => (
            format!("A* with `{}`", strategy.heuristic.name()),
            "it can overestimate; choose `lmcut`, `hmax` or `blind`",
        ),
        _ => return Ok(strategy),
    };
    Err(Diagnostic::in_call(format!("{culprit} cannot promise an optimal plan"), hint))
}
