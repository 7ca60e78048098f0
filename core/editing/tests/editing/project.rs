//! Scenarios in which `|` marks the caret.

use planarium_base::{Diagnostics, SourceId};
use planarium_editing::{Declined, Revision, Workspace};

use crate::fixture::apply;

pub const DOMAIN: &str = "; Žofie's 🚚
(define (domain post) (:requirements :adl :numeric-fluents :hierarchy)
  (:types van bike - vehicle place)
  (:constants depot - place)
  (:predicates
    ; Where a vehicle
    ; stands.
    (at ?v - vehicle ?p - place)
    (road ?a ?b - place)) ; One way.
  (:functions (fuel ?v - van))
  (:task visit :parameters (?p - place))
  (:method by-road :parameters (?v - van ?a ?p - place) :task (visit ?p)
    :subtasks (and (first (drive ?v ?a ?p)) (then (visit depot))) :ordering (< first then))
  (:action drive :parameters (?v - van ?from ?to - place)
    :precondition (and (AT ?v ?from) (road ?from ?to) (not (exists (?v - bike) (at ?v ?to))))
    :effect (and (at ?v ?to) (not (at ?v ?from)) (decrease (fuel ?v) 1))))";
pub const PROBLEM: &str = "(define (problem one) (:domain post) (:objects red - van at - bike mill - place)
  (:htn :subtasks (visit mill)) (:init (at red depot) (at at mill) (= (fuel red) 3)))";
pub const SHOP: &str = "(defdomain post (
  ; Costs one.
  (:operator (!drive ?v ?to) ((at ?v ?from)) ((at ?v ?from)) ((at ?v ?to)))
  (:method (visit ?to)
    there ((at ?v ?to)) ()
    away ((van ?v) (not (at ?v depot))) ((!drive ?v ?to)))))";

pub struct Project {
    pub workspace: Workspace,
    pub texts: Vec<String>,
    pub file: String,
    pub at: u32,
}

/// The files are named by their numbers, and an empty manifest is `m`.
pub fn project(texts: &[&str]) -> Project {
    let mut project = Project { workspace: Workspace::default(), texts: Vec::new(), file: "0".into(), at: 0 };
    project.workspace.set("m", String::new());
    for (number, text) in texts.iter().enumerate() {
        if let Some((before, _)) = text.split_once('|') {
            (project.file, project.at) = (number.to_string(), before.encode_utf16().count() as u32);
        }
        project.texts.push(text.replace('|', ""));
        project.workspace.set(&number.to_string(), text.replace('|', ""));
    }
    project
}

/// The text with its first `old` replaced.
pub fn with(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "{old}");
    text.replacen(old, new, 1)
}

/// The text with the caret in the first such passage.
pub fn at(text: &str, marked: &str) -> String {
    with(text, &marked.replace('|', ""), marked)
}

impl Project {
    pub fn offered(&self) -> Vec<String> {
        let found = self.workspace.complete(&self.file, self.at);
        found.into_iter().flat_map(|it| it.suggestions).map(|it| it.name).collect()
    }

    pub fn revised(&self, revision: &Revision) -> Vec<String> {
        let revised = |(number, text): (usize, &String)| {
            let own = revision.files.iter().find(|it| it.file == number.to_string());
            own.map_or(text.clone(), |own| apply(text, &own.changes))
        };
        self.texts.iter().enumerate().map(revised).collect()
    }

    pub fn renamed(&self, new: &str) -> Result<Vec<String>, Declined> {
        Ok(self.revised(&self.workspace.rename(&self.file, self.at, new)?))
    }
}

/// All that the readers have to say of a domain and a problem.
pub fn complaints(domain: &str, problem: &str) -> Vec<String> {
    let mut found = Diagnostics::default();
    if planarium_jshop2::is_jshop2(domain) {
        use planarium_jshop2::*;
        let domain =
            read_domain(&parse(domain, SourceId(0), &mut found)[0], &Functions::default(), &mut found);
        for problem in read_problems(&parse(problem, SourceId(1), &mut found)[0], Some(&domain), &mut found) {
            warn_of_problem_slips(&problem, &mut found);
        }
    } else {
        use planarium_pddl::*;
        let domain = read_domain(&parse(domain, SourceId(0), &mut found)[0], &mut found).unwrap();
        read_problem(&parse(problem, SourceId(1), &mut found)[0], &domain, &mut found);
    }
    found.into_sorted().into_iter().map(|it| it.message).collect()
}
