//! The trace, held against the searches that it records.

mod agents;
mod classical;
mod hddl;
mod jshop2;
mod levels;
mod strategies;

use planarium_base::{Diagnostics, Span};
use planarium_htn::{Limits, Search};

use super::step::Jump;
use super::tree::Tree;
use super::*;
use crate::inspection::Names;
use crate::source::Source;

const REQUIREMENTS: &str = ":adl :numeric-fluents :hierarchy :method-preconditions";
const PLENTY: u64 = 50_000_000;

/// A domain and a problem.
struct Case([Source; 2]);

impl Case {
    fn of(domain: String, problem: String) -> Self {
        Self(
            [("domain", domain), ("problem", problem)].map(|(name, text)| Source { name: name.into(), text }),
        )
    }

    /// From their sections.
    fn hddl(domain: &str, problem: &str) -> Self {
        Self::of(
            format!("(define (domain test) (:requirements {REQUIREMENTS}) {domain})"),
            format!("(define (problem test) (:domain test) {problem})"),
        )
    }

    fn search(&self) -> (Search, Names) {
        let (domain, problem) = planarium_pddl::read_task(&self.0[0].text, &self.0[1].text).unwrap();
        let domain = std::sync::Arc::new(domain);
        let search =
            Search::for_problem(domain.clone(), &problem, Limits::default(), &mut Diagnostics::default());
        (search.unwrap(), Names { domain, objects: problem.objects })
    }

    fn depth_first(&self) -> Handover {
        let (search, names) = self.search();
        Handover::Hddl(Box::new(search), names)
    }

    fn begin(&self, search: Handover, grant: Grant) -> Recording {
        Recording::new(vec![Passage::Search(search, grant, Span::default())], Rc::new(Sources::new(&self.0)))
    }

    fn record(&self, search: Handover) -> Recording {
        whole(self.begin(search, Grant { before: 0, now: PLENTY }))
    }

    /// Each step looks the same when it is the last one recorded as when it is reached from the end.
    fn assert_backwards_equals_forwards(&self, search: impl Fn() -> Handover) {
        let shown = |recording: &Recording, step| {
            let Step { thought, picture, .. } = recording.step(&at(step));
            format!("{thought:#?} {picture:#?}")
        };
        let (mut growing, mut forwards) =
            (self.begin(search(), Grant { before: 0, now: PLENTY }), Vec::new());
        while !growing.record(1) {
            let last = growing.steps() - 1;
            if forwards.last().is_none_or(|(step, _)| *step < last) {
                forwards.push((last, shown(&growing, last)));
            }
        }
        let recording = self.record(search());
        assert_eq!(recording.steps(), growing.steps());
        assert!(forwards.len() as u32 > recording.steps() / 2);
        for (step, then) in forwards.into_iter().rev() {
            assert_eq!(shown(&recording, step), then, "step {step}");
        }
    }
}

fn whole(mut recording: Recording) -> Recording {
    while !recording.record(20_000) {}
    recording
}

fn at(step: u32) -> Look {
    Look { step, ..Look::default() }
}

fn unfolded(step: u32) -> Look {
    Look { unfolds: true, ..at(step) }
}

fn tree(recording: &Recording, look: &Look) -> Tree {
    match recording.step(look).picture {
        Picture::Tree(tree) => *tree,
        other => panic!("{other:?}"),
    }
}

/// A line for each row. `>` marks the current one, and `+` one that is folded.
fn drawn(recording: &Recording, look: &Look) -> Vec<String> {
    let rows = tree(recording, look).rows.into_iter().map(|row| {
        let marks = [(row.is_current, ">"), (row.is_open == Some(false), "+")]
            .map(|(is, mark)| if is { mark } else { "" });
        let words = [&marks.concat(), row.standing, &row.text, &row.bindings, &row.note];
        "  ".repeat(row.depth as usize)
            + &words.into_iter().filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
    });
    rows.collect()
}

fn sentences(recording: &Recording) -> Vec<String> {
    (0..).map_while(|step| Some(recording.thought(step)?.sentence)).collect()
}

/// The first step whose sentence has these words.
fn step_of(recording: &Recording, words: &str) -> u32 {
    let all = sentences(recording);
    all.iter().position(|sentence| sentence.contains(words)).unwrap_or_else(|| panic!("{all:#?}")) as u32
}

fn changes(tree: &Tree) -> (&str, Vec<&str>) {
    (tree.state.heading, tree.state.changes.iter().map(|change| &*change.text).collect())
}
