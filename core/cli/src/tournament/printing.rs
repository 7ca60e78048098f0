//! A report as tables that read well in a terminal and as Markdown.

use std::fmt::{Display, Formatter, Result};

use planarium::internal::{Pair, Results, Section, Standing};

use crate::output::printable;

/// A class's pairs are for a spreadsheet.
const MOST_PAIRS: usize = 60;

pub struct Printed<'a>(pub &'a Results);

impl Display for Printed<'_> {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let Results { report, design, .. } = self.0;
        let Section { standings, pairs, .. } = &report.overall;
        writeln!(f, "{}: {} of {} games", printable(&design.title), report.counted, report.total)?;
        if standings.is_empty() {
            return Ok(());
        }
        let heads = [
            "Entry",
            "Won",
            "Drawn",
            "Lost",
            "Points (95%)",
            "Reward (SD)",
            "Idle",
            "Units a tick",
            "Plans a game",
            "Units a plan",
        ];
        table(f, 1, heads.map(String::from).into(), standings.iter().map(standing_row))?;
        if pairs.len() > MOST_PAIRS {
            writeln!(f, "\n`--csv pairs` lists the {} pairs.", pairs.len())?;
        } else {
            let heads = [
                "Entry",
                "Opponent",
                "Won",
                "Drawn",
                "Reward (SD)",
                "Opponent's",
                "Lead (95%)",
                "p, wins",
                "p, reward",
            ];
            table(f, 2, heads.map(String::from).into(), pairs.iter().map(pair_row))?;
        }
        if pairs.iter().any(|pair| pair.published.is_some()) {
            let heads = ["Ours", "The paper's", "Won", "Drawn", "Reward (SD)", "Significant"];
            writeln!(f, "\nBeside the paper, with our figure first:")?;
            table(f, 2, heads.map(String::from).into(), pairs.iter().filter_map(paper_row))?;
        }
        for (what, sections) in [("map", &report.by_map), ("speed", &report.by_speed)] {
            if sections.len() > 1 {
                writeln!(f, "\nPoints, and the share of ticks idle, by {what}:")?;
                let heads = sections.iter().map(|section| section.name.clone());
                let rows = standings.iter().map(|standing| slices_row(&standing.entry, sections));
                table(f, 1, ["Entry".into()].into_iter().chain(heads).collect(), rows)?;
            }
        }
        writeln!(
            f,
            "\nA draw is half a point. Intervals and tests count each seed once, and p is corrected by Holm's method."
        )
    }
}

fn standing_row(it: &Standing) -> Vec<String> {
    let [low, high] = it.points_interval.map(|share| share * 100.0);
    vec![
        it.entry.clone() + if it.is_fixed { " (fixed)" } else { "" },
        it.wins.to_string(),
        it.draws.to_string(),
        it.losses.to_string(),
        format!("{} ({low:.0} to {high:.0})", percent(it.points)),
        reward(it),
        percent(it.idle),
        format!("{:.0}", it.units_per_tick),
        format!("{:.1}", it.plans_per_game),
        it.units_per_plan.map_or("-".into(), |units| format!("{units:.0}")),
    ]
}

fn pair_row(Pair { sides: [one, other], lead_interval, p_wins, p_reward, .. }: &Pair) -> Vec<String> {
    let p = |p: f64| if p < 0.001 { "< 0.001".into() } else { format!("{p:.3}") };
    vec![
        one.entry.clone(),
        other.entry.clone(),
        share(one.wins, one),
        share(one.draws, one),
        reward(one),
        reward(other),
        lead_interval.map_or("-".into(), |[low, high]| format!("{low:.1} to {high:.1}")),
        p(*p_wins),
        p_reward.map_or("-".into(), p),
    ]
}

fn paper_row(Pair { sides: [one, other], is_significant, published, .. }: &Pair) -> Option<Vec<String>> {
    let paper = published.as_ref()?;
    let beside =
        |ours: String, theirs: Option<String>| format!("{ours} / {}", theirs.as_deref().unwrap_or("-"));
    let yes = |is_so: bool| String::from(if is_so { "yes" } else { "no" });
    Some(vec![
        format!("{} v {}", one.entry, other.entry),
        paper.names.join(" v "),
        beside(share(one.wins, one), Some(format!("{}%", paper.wins))),
        beside(share(one.draws, one), paper.draws.map(|draws| format!("{draws}%"))),
        beside(
            reward(one),
            paper.rewards.first().map(|[mean, deviation]| format!("{mean:.1} ({deviation:.0})")),
        ),
        beside(yes(*is_significant), Some(yes(paper.significant))),
    ])
}

fn slices_row(entry: &str, sections: &[Section]) -> Vec<String> {
    let cell = |section: &Section| {
        let found = section.standings.iter().find(|standing| standing.entry == entry);
        found.map_or("-".into(), |it| format!("{}, {:>4} idle", percent(it.points), percent(it.idle)))
    };
    [entry.into()].into_iter().chain(sections.iter().map(cell)).collect()
}

fn percent(share: f64) -> String {
    format!("{:.0}%", share * 100.0)
}

fn share(count: u32, of: &Standing) -> String {
    percent(f64::from(count) / f64::from(of.games))
}

fn reward(it: &Standing) -> String {
    format!("{:.1} ({:.0})", it.reward, it.reward_deviation)
}

/// The first `names` columns are aligned left, and the figures right.
fn table(
    f: &mut Formatter,
    names: usize,
    heads: Vec<String>,
    rows: impl Iterator<Item = Vec<String>>,
) -> Result {
    let clean =
        |row: Vec<String>| row.iter().map(|cell| printable(cell).replace('|', "\\|")).collect::<Vec<_>>();
    let mut rows: Vec<_> = [heads].into_iter().chain(rows).map(clean).collect();
    let width = |at: usize| rows.iter().map(|row| row[at].chars().count()).max().unwrap_or(0).max(3);
    let widths: Vec<_> = (0..rows[0].len()).map(width).collect();
    let rule = |(at, width): (usize, &usize)| "-".repeat(width - 1) + if at < names { "-" } else { ":" };
    rows.insert(1, widths.iter().enumerate().map(rule).collect());
    writeln!(f)?;
    for row in rows {
        for (at, (cell, &width)) in row.iter().zip(&widths).enumerate() {
            if at < names { write!(f, "| {cell:<width$} ") } else { write!(f, "| {cell:>width$} ") }?;
        }
        writeln!(f, "|")?;
    }
    Ok(())
}
