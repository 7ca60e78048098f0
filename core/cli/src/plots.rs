//! `plots`.

use std::collections::BTreeMap;
use std::fmt::Write;

use planarium::internal::{Beat, Explorer, Plots};
use serde_json::json;

use crate::output::{Output, printable, report};
use crate::{Exit, arguments};

pub fn plots(arguments: &arguments::Plots, output: &mut Output) -> Exit {
    let (explorer, (sources, diagnostics)) = match crate::run::open(&arguments.choice) {
        Err(error) => (None, (Vec::new(), vec![error])),
        Ok((opened, _)) => match Explorer::new(&opened.scenario, arguments.first_seed) {
            Err(diagnostics) => (None, opened.rename(diagnostics)),
            Ok((explorer, warnings)) => (Some(explorer), opened.rename(warnings)),
        },
    };
    report(&diagnostics, &sources);
    let Some(mut explorer) = explorer else {
        output.result(&json!({ "status": "error", "diagnostics": diagnostics }), "");
        return Exit::Error;
    };
    while explorer.plots().runs < arguments.seeds {
        explorer.advance();
    }
    let (plots, mut endings) = (explorer.plots(), BTreeMap::<_, u32>::new());
    let whole = plots.whole();
    let rows = whole.iter().filter_map(|beats| beats.split_last()).map(|(last, deeds)| {
        *endings.entry(last.ending.clone().unwrap_or_default()).or_default() += last.runs;
        let deeds: Vec<_> = deeds.iter().map(|beat| &beat.text).collect();
        json!({ "runs": last.runs, "seed": last.seed, "deeds": deeds, "ending": last.ending })
    });
    let rows: Vec<_> = rows.collect();
    let mut plain = tree(plots);
    let _ = writeln!(plain, "; runs = {}\n; plots = {}", plots.runs, rows.len());
    endings.iter().for_each(|(ending, runs)| _ = writeln!(plain, "; {ending} = {runs}"));
    let result = json!({ "status": "ok", "runs": plots.runs, "plots": rows, "endings": endings, "diagnostics": diagnostics });
    output.result(&result, plain);
    Exit::Yes
}

/// It is indented only where plots part, and the commonest branch comes first.
fn tree(plots: &Plots) -> String {
    let mut children = BTreeMap::<_, Vec<_>>::new();
    plots.beats.iter().enumerate().for_each(|(at, beat)| children.entry(beat.parent).or_default().push(at));
    let (mut text, mut stack) = (String::new(), vec![(None::<usize>, 0, false)]);
    while let Some((at, depth, is_branch)) = stack.pop() {
        if let Some(Beat { text: sentence, runs, seed, ending, .. }) = at.map(|at| &plots.beats[at]) {
            let count = if is_branch { runs.to_string() } else { String::new() };
            let (indent, mark) = ("  ".repeat(depth - 1), if is_branch { '+' } else { ' ' });
            let seed = ending.as_ref().map_or(String::new(), |_| format!(" (seed {seed})"));
            let _ = writeln!(text, "{count:>6} {indent}{mark} {}{seed}", printable(sentence));
        }
        let mut under = children.remove(&at).unwrap_or_default();
        under.sort_by_key(|&child| std::cmp::Reverse(plots.beats[child].runs));
        let parts = under.len() > 1 || at.is_none();
        stack.extend(under.into_iter().rev().map(|child| (Some(child), depth + usize::from(parts), parts)));
    }
    text
}
