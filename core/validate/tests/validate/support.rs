use planarium_base::{Diagnostic, Diagnostics, SourceId, Span};
use planarium_pddl::model::{Domain, Problem, Step};
use planarium_validate::Obstacle;
use planarium_validate::hierarchy::{self, Decomposition};

const REQUIREMENTS: &str = ":adl :numeric-fluents :hierarchy :method-preconditions";
const PLAN: SourceId = SourceId(2);

pub struct Fixture {
    pub domain: Domain,
    pub problem: Problem,
    sources: [String; 2],
}

impl Fixture {
    /// Takes the sections of a domain and of a problem.
    pub fn new(domain: &str, problem: &str) -> Self {
        let sources = [
            format!("(define (domain test) (:requirements {REQUIREMENTS}) {domain})"),
            format!("(define (problem test) (:domain test) {problem})"),
        ];
        let (domain, problem) = planarium_pddl::read_task(&sources[0], &sources[1])
            .unwrap_or_else(|errors| panic!("{errors:?}\n{sources:?}"));
        Self { domain, problem, sources }
    }

    pub fn steps(&self, plan: &str) -> Vec<Step> {
        let mut diagnostics = Diagnostics::default();
        let lines = planarium_pddl::read_plan(plan, PLAN, &self.domain, &self.problem, &mut diagnostics);
        assert_eq!(diagnostics.error_count(), 0);
        lines.into_iter().map(|line| line.step.unwrap()).collect()
    }

    pub fn decomposition(&self, plan: &str) -> Result<Decomposition, Vec<Diagnostic>> {
        let mut diagnostics = Diagnostics::default();
        let read = hierarchy::read(plan, PLAN, &self.domain, &self.problem, &mut diagnostics);
        assert_eq!(read.is_some(), diagnostics.error_count() == 0);
        read.ok_or_else(|| diagnostics.into_sorted())
    }

    /// The text at a span of the domain or the problem.
    pub fn quote(&self, span: Span) -> &str {
        &self.sources[usize::from(span.source != self.domain.name.span.source)][span.range()]
    }

    pub fn describe(&self, obstacle: &Obstacle) -> String {
        match obstacle {
            Obstacle::WrongType(position) => format!("wrong type at {position}"),
            Obstacle::False(part) => format!("false {}", self.quote(part.span)),
            Obstacle::Undefined(span, _) => format!("undefined {}", self.quote(*span)),
        }
    }
}

/// A hierarchy in which one makes a drink in some clean cup, and then serves it.
pub fn cafe(problem: &str) -> Fixture {
    Fixture::new(
        "(:types tea coffee - drink drink cup)
         (:predicates (clean ?c - cup) (full ?c - cup) (stocked ?d - drink) (served ?d - drink))
         (:task order :parameters (?d - drink))
         (:task prepare :parameters (?c - cup))
         (:method serve-fresh :parameters (?d - drink ?c - cup) :task (order ?d) :precondition (stocked ?d)
           :ordered-subtasks (and (prepare ?c) (pour ?c) (serve ?d ?c)))
         (:method serve-teabag :parameters (?d - tea ?c - cup) :task (order ?d)
           :ordered-subtasks (serve ?d ?c))
         (:method hurry :parameters (?d - drink ?c - cup) :task (order ?d)
           :subtasks (and (pour ?c) (serve ?d ?c)))
         (:method as-it-is :parameters (?c - cup) :task (prepare ?c) :precondition (clean ?c) :subtasks ())
         (:method at-the-sink :parameters (?c - cup) :task (prepare ?c) :precondition (not (clean ?c))
           :ordered-subtasks (wash ?c))
         (:action wash :parameters (?c - cup) :effect (clean ?c))
         (:action pour :parameters (?c - cup) :precondition (clean ?c) :effect (full ?c))
         (:action serve :parameters (?d - drink ?c - cup) :precondition (full ?c)
           :effect (and (served ?d) (not (full ?c)) (not (clean ?c))))",
        &format!("(:objects Sencha - tea mocha - coffee mug glass - cup) {problem}"),
    )
}

pub const ONE_MOCHA: &str = "(:htn :ordered-subtasks (order mocha)) (:init (stocked mocha))";

/// Solves [`ONE_MOCHA`].
pub const MOCHA_PLAN: &str = "==>
1 wash mug
2 pour mug
3 serve mocha mug
root 4
4 order mocha -> serve-fresh 5 2 3
5 prepare mug -> at-the-sink 1
<==";
