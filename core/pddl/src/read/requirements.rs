//! Requirement flags change nothing here. Other planners insist on them, so a missing one is a warning.

use super::Reader;
use super::sections::Sections;
use planarium_base::{Hint, Span};

/// Each flag, with the flags that it includes.
const FLAGS: &[(&str, &[&str])] = &[
    (":strips", &[]),
    (":typing", &[]),
    (":negative-preconditions", &[]),
    (":disjunctive-preconditions", &[":negative-preconditions"]),
    (":equality", &[]),
    (":existential-preconditions", &[]),
    (":universal-preconditions", &[]),
    (":quantified-preconditions", &[":existential-preconditions", ":universal-preconditions"]),
    (":conditional-effects", &[]),
    (
        ":adl",
        &[
            ":typing",
            ":disjunctive-preconditions",
            ":equality",
            ":quantified-preconditions",
            ":conditional-effects",
        ],
    ),
    (":derived-predicates", &[]),
    (":action-costs", &[]),
    (":numeric-fluents", &[":action-costs"]),
    (":fluents", &[":numeric-fluents"]),
    (":hierarchy", &[]),
    (":htn", &[":hierarchy"]),
    (":method-preconditions", &[]),
    (":htn-method-prec", &[":method-preconditions"]),
    (":utility", &[]),
    (":acting", &[":utility"]),
    // These are refused where they are used, and harmless where they are not.
    (":object-fluents", &[]),
    (":domain-axioms", &[]),
    (":durative-actions", &[]),
    (":duration-inequalities", &[]),
    (":continuous-effects", &[]),
    (":timed-initial-literals", &[]),
    (":preferences", &[]),
    (":constraints", &[]),
];

/// The flags that a definition needs, each with its first use.
#[derive(Default)]
pub struct Needs(Vec<(&'static str, Span)>);

impl Needs {
    pub fn add(&mut self, flag: &'static str, span: Span) {
        if self.0.iter().all(|&(known, _)| known != flag) {
            self.0.push((flag, span));
        }
    }
}

fn includes(flag: &str, wanted: &str) -> bool {
    flag == wanted
        || FLAGS.iter().any(|&(each, parts)| each == flag && parts.iter().any(|part| includes(part, wanted)))
}

impl<'a> Reader<'a> {
    /// The known flags that are declared.
    pub(super) fn requirements(&mut self, sections: &Sections<'a>) -> Vec<&'static str> {
        let known = || FLAGS.iter().map(|&(flag, _)| flag);
        let mut declared = Vec::new();
        for node in sections.items(":requirements") {
            if let Some(flag) = known().find(|&flag| node.word() == Some(flag)) {
                declared.push(flag);
            } else {
                let hint = self.report.suggest(node.word().unwrap_or_default(), known());
                self.report.warning(
                    node.span,
                    format!("unknown requirement `{node}`"),
                    hint.unwrap_or_else(|| Hint::from("remove it").removing(node.span, &node.to_string())),
                );
            }
        }
        declared
    }

    pub(super) fn warn_of_missing_flags(&mut self, declared: &[&str]) {
        for &(needed, span) in &self.needs.0 {
            if !declared.iter().any(|flag| includes(flag, needed)) {
                let why = match needed {
                    ":acting" | ":utility" => "it is an extension, which other planners do not read",
                    _ => "other planners insist on it",
                };
                let mut hint = Hint::from(format!("add `{needed}` to `(:requirements ...)`; {why}"));
                hint.fixes.extend(self.require(needed));
                self.report.warning(span, format!("this needs the requirement `{needed}`"), hint);
            }
        }
    }
}
