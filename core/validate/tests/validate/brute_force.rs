//! Random small trees, judged by the verifier and by trying every matching and every order of execution.

use crate::support::Fixture;
use planarium_validate::hierarchy::{Fault, verify};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

/// An action sets the light of its argument, a task has a method of its own. All take one of two objects.
#[derive(Default)]
struct Line {
    /// The action `off` or `on`; none for the task.
    switch: Option<bool>,
    object: usize,
    children: Vec<usize>,
    /// For each subtask its `switch`. Its argument is a parameter of its own, after that of the task.
    subtasks: Vec<Option<bool>>,
    ordering: Vec<(usize, usize)>,
    /// Whether the light of this parameter is on.
    precondition: Option<(usize, bool)>,
}

struct Case {
    /// The first is the top task.
    lines: Vec<Line>,
    steps: Vec<usize>,
}

fn below(random: &mut Pcg32, bound: usize) -> usize {
    random.next_u32() as usize % bound
}

fn shuffle(random: &mut Pcg32, items: &mut [usize]) {
    (1..items.len()).for_each(|at| items.swap(at, below(random, at + 1)));
}

fn name(switch: Option<bool>) -> &'static str {
    switch.map_or("task", |on| if on { "on" } else { "off" })
}

fn generate(random: &mut Pcg32) -> Case {
    let mut lines = vec![Line::default()];
    for child in 1..4 + below(random, 6) {
        let parents: Vec<usize> =
            (0..child).filter(|&at| lines[at].switch.is_none() && lines[at].children.len() < 3).collect();
        let Some(&parent) = parents.get(below(random, parents.len().clamp(1, 2))) else { break };
        let switch = [None, None, None, Some(true), Some(true), Some(false)][below(random, 6)];
        lines[parent].children.push(child);
        lines[parent].subtasks.push(switch);
        lines.push(Line { switch, object: below(random, 4) / 3, ..Line::default() });
    }
    for line in lines.iter_mut().filter(|line| line.switch.is_none()) {
        let count = line.children.len();
        let pairs = (0..count).flat_map(|after| (0..after).map(move |before| (before, after)));
        line.ordering = pairs.filter(|_| below(random, 3) == 0).collect();
        line.precondition = (below(random, 3) > 0).then(|| (below(random, count + 1), below(random, 5) < 2));
        if below(random, 3) == 0 {
            shuffle(random, &mut line.children);
        }
    }
    let mut steps: Vec<usize> = (0..lines.len()).filter(|&at| lines[at].switch.is_some()).collect();
    shuffle(random, &mut steps);
    Case { lines, steps }
}

impl Case {
    fn texts(&self) -> (String, String) {
        let mut domain = "(:predicates (lit ?x)) (:task task :parameters (?x))
            (:action on :parameters (?x) :effect (lit ?x)) (:action off :parameters (?x) :effect (not (lit ?x)))"
            .to_owned();
        let call = |at: usize| format!("{at} {} o{}", name(self.lines[at].switch), self.lines[at].object);
        let mut plan =
            self.steps.iter().fold("==>".to_owned(), |text, &at| text + "\n" + &call(at)) + "\nroot 0";
        for (at, line) in self.lines.iter().enumerate().filter(|(_, line)| line.switch.is_none()) {
            domain +=
                &format!("\n(:method m{at} :parameters (?p0 ?p1 ?p2 ?p3) :task (task ?p0) :subtasks (and");
            for (index, &switch) in line.subtasks.iter().enumerate() {
                domain += &format!(" (s{index} ({} ?p{}))", name(switch), index + 1);
            }
            domain += ") :ordering (and";
            line.ordering.iter().for_each(|(before, after)| domain += &format!(" (< s{before} s{after})"));
            domain += &match line.precondition {
                Some((parameter, true)) => format!(") :precondition (lit ?p{parameter}))"),
                Some((parameter, false)) => format!(") :precondition (not (lit ?p{parameter})))"),
                None => "))".into(),
            };
            plan += &format!("\n{} -> m{at}", call(at));
            line.children.iter().for_each(|child| plan += &format!(" {child}"));
        }
        (domain, plan)
    }

    /// `matched` has, for each line so far, the child of each subtask.
    fn is_valid(&self, matched: &[Vec<usize>]) -> bool {
        let Some(line) = self.lines.get(matched.len()) else { return self.can_finish(matched, 0) };
        let count = line.children.len();
        (0..count.pow(count as u32)).any(|code| {
            let places: Vec<usize> = (0..count).map(|at| code / count.pow(at as u32) % count).collect();
            let children: Vec<usize> = places.iter().map(|&place| line.children[place]).collect();
            (0..count).all(|at| places.contains(&at) && self.lines[children[at]].switch == line.subtasks[at])
                && line.ordering.iter().all(|&(before, after)| places[before] < places[after])
                && self.is_valid(&[matched, &[children]].concat())
        })
    }

    /// The set of a line and all below it.
    fn subtree(&self, at: usize) -> u32 {
        self.lines[at].children.iter().fold(1 << at, |set, &child| set | self.subtree(child))
    }

    /// Doing a task's line stands for testing its precondition.
    fn can_finish(&self, matched: &[Vec<usize>], done: u32) -> bool {
        let (mut seen, mut open) = (vec![false; 1 << self.lines.len()], vec![done]);
        while let Some(done) = open.pop() {
            if !std::mem::replace(&mut seen[done as usize], true) {
                let next = (0..self.lines.len()).filter(|&at| self.can_do(at, matched, done));
                open.extend(next.map(|at| done | 1 << at));
            }
        }
        seen[self.subtree(0) as usize]
    }

    fn can_do(&self, at: usize, matched: &[Vec<usize>], done: u32) -> bool {
        let has = |set: u32, line: usize| set >> line & 1 == 1;
        let is_free = self.lines.iter().zip(matched).enumerate().all(|(index, (line, children))| {
            let holds_back = |&(before, after): &(usize, usize)| {
                has(self.subtree(children[after]), at) && self.subtree(children[before]) & !done != 0
            };
            (has(done, index) || !children.contains(&at)) && !line.ordering.iter().any(holds_back)
        });
        let line = &self.lines[at];
        is_free
            && (line.switch.is_none() || self.steps.iter().find(|&&step| !has(done, step)) == Some(&at))
            && line.precondition.is_none_or(|(parameter, is_lit)| {
                let object =
                    parameter.checked_sub(1).map_or(line, |subtask| &self.lines[matched[at][subtask]]).object;
                let last =
                    self.steps.iter().rfind(|&&step| has(done, step) && self.lines[step].object == object);
                last.is_some_and(|&step| self.lines[step].switch == Some(true)) == is_lit
            })
    }
}

#[test]
fn the_verdict_is_that_of_brute_force() {
    let (mut valid, mut unmet, mut disordered) = (0, 0, 0);
    for seed in 0..3000 {
        let case = generate(&mut Pcg32::seed_from_u64(seed));
        let (domain, plan) = case.texts();
        let fixture = Fixture::new(&domain, "(:objects o0 o1) (:htn :subtasks (task o0)) (:init)");
        let verdict = verify(&fixture.domain, &fixture.problem, &fixture.decomposition(&plan).unwrap());
        assert_eq!(verdict.is_ok(), case.is_valid(&[]), "seed {seed}: {verdict:?}\n{domain}\n{plan}");
        match verdict.map_err(|rejection| rejection.fault) {
            Ok(_) => valid += 1,
            Err(Fault::Precondition(_)) => unmet += 1,
            Err(Fault::OutOfOrder { .. } | Fault::WrongListing(_)) => disordered += 1,
            Err(other) => panic!("seed {seed}: {other:?}"),
        }
    }
    assert!(valid.min(unmet).min(disordered) > 300, "{valid} {unmet} {disordered}");
}
