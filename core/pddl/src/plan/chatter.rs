//! Takes away what surrounds the steps of a plan. It is overwritten with spaces, so that spans stay true.

use planarium_base::{Diagnostics, SourceId, Span};
use std::ops::Range;

/// What FF, Fast Downward, ENHSP, LPG and HSP print before and after a plan, in lower case. Only a
/// text with one of these may hold other lines than steps, so a slip in a plain plan is never skipped.
const MARKERS: &[&str] = &[
    "found legal plan",
    "the empty plan solves it",
    "time spent:",
    "actual search time:",
    "plan length:",
    "problem solved",
    "found plan:",
    "plan-length:",
    "plan computed:",
    "solution number:",
    "problem: solving problem",
    "statistics:",
];

pub fn steps_alone(text: &str, source: SourceId, diagnostics: &mut Diagnostics) -> String {
    let in_log = last_plan(text);
    if in_log.as_ref().is_some_and(Range::is_empty) {
        let hint = "it is read as the empty plan; did the planner find one?";
        diagnostics.warning(Span::new(source, 0, 0), "this planner's output holds no steps", hint);
    }
    let kept = in_log.unwrap_or_else(|| unwrapped(text));
    let mut plain = " ".repeat(kept.start);
    for line in text[kept].split_inclusive(['\n', '\r']) {
        let step = line.trim_start_matches([' ', '\t', '+', '-', '*']);
        plain.push_str(&" ".repeat(line.len() - step.len()));
        plain.push_str(step);
    }
    blank_punctuation(&plain)
}

/// In a planner's output, the stretch from the first step of its last plan to the last step.
fn last_plan(text: &str) -> Option<Range<usize>> {
    let (mut plan, mut is_log, mut is_open, mut start) = (0..0, false, false, 0);
    for line in text.split_inclusive(['\n', '\r']) {
        let end = start + line.len();
        let said = line.split(';').next().unwrap_or_default().to_lowercase();
        if let Some(steps) = competition_line(line) {
            (plan, is_log, is_open) = (start + steps..end, true, false);
        } else if MARKERS.iter().any(|marker| said.contains(marker)) {
            (is_log, is_open) = (true, false);
        } else if looks_like_step(&said) {
            (plan, is_open) = (if is_open { plan.start..end } else { start..end }, true);
        }
        start = end;
    }
    is_log.then_some(plan)
}

fn is_number(text: &str) -> bool {
    text.trim().starts_with(|first: char| first.is_ascii_digit()) && text.trim().parse::<f64>().is_ok()
}

/// Where the steps start in HSP's `problem,seconds,length,(step),(step)`.
fn competition_line(line: &str) -> Option<usize> {
    let start = line.find(",(")?;
    let fields: Vec<&str> = line[..start].split(',').collect();
    matches!(fields[..], [name, time, length] if !name.contains(['(', ';']) && is_number(time) && is_number(length))
        .then_some(start)
}

/// `(name ...`, `3: name ...` or `name ... (1)`.
fn looks_like_step(line: &str) -> bool {
    let line = line.trim_matches(|each: char| each.is_whitespace() || matches!(each, '+' | '\u{feff}'));
    let is_name = |text: &str| text.trim_start().starts_with(char::is_alphabetic);
    let is_list = |text: &str| text.trim_start().strip_prefix('(').is_some_and(is_name);
    match line.split_once(':') {
        _ if is_list(line) => true,
        Some((label, step)) => {
            is_number(label.trim_start_matches("step")) && (is_name(step) || is_list(step))
        }
        None => {
            let cost = line.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
            is_name(line) && cost.is_some_and(|(_, cost)| is_number(cost))
        }
    }
}

/// Books and slides write `Plan: [Load(C1), Fly(P1)].`
fn unwrapped(text: &str) -> Range<usize> {
    let is_comment = |line: &&str| line.trim().is_empty() || line.trim_start().starts_with(';');
    let comments: usize = text.split_inclusive('\n').take_while(is_comment).map(str::len).sum();
    let mut rest = text[comments..].trim_start_matches('\u{feff}').trim_start();
    if let Some((heading, after)) = rest.split_once(':')
        && ["plan", "solution"].iter().any(|word| heading.eq_ignore_ascii_case(word))
    {
        rest = after.trim_start();
    }
    let (start, rest) = (text.len() - rest.len(), rest.trim_end().trim_end_matches('.'));
    match rest.strip_prefix('[').and_then(|inner| inner.strip_suffix(']')) {
        Some(inner) if !inner.contains(']') => start + 1..start + 1 + inner.len(),
        _ => start..start + rest.len(),
    }
}

/// Colons, commas, and durations such as `[1.0]`.
fn blank_punctuation(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for (index, piece) in text.split('[').enumerate() {
        let mut rest = piece;
        if index > 0 {
            match piece.split_once(']').filter(|(duration, _)| !duration.contains(['\n', '\r', '('])) {
                Some((duration, after)) => {
                    plain.push_str(&" ".repeat(duration.len() + 2));
                    rest = after;
                }
                None => plain.push('['),
            }
        }
        plain.push_str(&rest.replace([':', ','], " "));
    }
    plain
}
