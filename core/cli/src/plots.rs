//! `plots`.

use std::collections::BTreeMap;
use std::fmt::Write;

use planarium::internal::{Explorer, PlotTree};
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
    let mut plain = outline(&plots.tree());
    let _ = writeln!(plain, "; runs = {}\n; plots = {}", plots.runs, rows.len());
    endings.iter().for_each(|(ending, runs)| _ = writeln!(plain, "; {ending} = {runs}"));
    let result = json!({ "status": "ok", "runs": plots.runs, "plots": rows, "endings": endings, "diagnostics": diagnostics });
    output.result(&result, plain);
    Exit::Yes
}

/// A branch's first sentence has its count, and a plot's last has its seed.
fn outline(tree: &PlotTree) -> String {
    let mut text = String::new();
    for branch in &tree.branches {
        let ending = branch.ending.as_ref().map(|(sentence, _)| format!("{sentence} (seed {})", branch.seed));
        let indent = "  ".repeat(branch.depth);
        for (index, sentence) in branch.deeds.iter().map(|deed| &deed.0).chain(&ending).enumerate() {
            let (count, mark) =
                if index == 0 { (branch.runs.to_string(), '+') } else { (String::new(), ' ') };
            let _ = writeln!(text, "{count:>6} {indent}{mark} {}", printable(sentence));
        }
    }
    text
}
