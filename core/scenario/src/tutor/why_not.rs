//! Why a step can or cannot be taken: each part of its precondition, with its place in the domain.

use planarium_base::{Diagnostics, SourceId};
use planarium_pddl::format_number;
use planarium_pddl::model::{Condition, ConditionKind, ObjectId, Scope, Step};
use planarium_validate::{Obstacle, blame};
use serde::Serialize;
use ts_rs::TS;

use super::effects::making;
use super::seat::Seat;
use crate::inspection::{capitalised, count};
use crate::problem::pddl::Situation;
use crate::source::Lines;

/// Of the actions that could make a part hold.
const MOST_NAMED: usize = 3;

#[derive(Clone, Debug, Serialize, TS)]
pub struct WhyNot {
    /// Names are between backticks.
    pub sentence: String,
    /// The step, if it can be taken.
    pub step: Option<String>,
    pub needs: Vec<Need>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "StepNeed")]
pub struct Need {
    pub text: String,
    pub holds: bool,
    /// More about one that does not.
    pub note: Option<String>,
    pub lines: Lines,
}

impl Seat<'_> {
    /// `text` is one step, as a plan would have it.
    pub fn why_not(&self, text: &str) -> WhyNot {
        let (domain, mut diagnostics) = (&self.model.domain, Diagnostics::default());
        let refuse = |sentence: String| WhyNot { sentence, step: None, needs: Vec::new() };
        let enclosed = if text.contains(['(', ')']) { text.into() } else { format!("({text})") };
        let lines =
            planarium_pddl::read_plan(&enclosed, SourceId(0), domain, &self.model.problem, &mut diagnostics);
        let step = match (&lines[..], diagnostics.error_count()) {
            ([line], 0) => match &line.step {
                Ok(step) => step,
                Err(why) => return refuse(capitalised(why) + if why.ends_with('?') { "" } else { "." }),
            },
            _ => return refuse(format!("Name one action and its objects, as in `{}`.", self.sample_step())),
        };
        let (needs, written) =
            (self.needs_of(step, &self.prospect().situation), self.model.printer().step(step));
        let sentence = match needs.iter().filter(|need| !need.holds).count() {
            0 => {
                return WhyNot {
                    sentence: format!("`{written}` is applicable."),
                    step: Some(written),
                    needs,
                };
            }
            unmet => format!("`{written}` is not applicable: it lacks {}.", count(unmet as u64, "thing")),
        };
        WhyNot { sentence, step: None, needs }
    }

    /// The first action, with the last object that fits each parameter.
    pub fn sample_step(&self) -> String {
        let (domain, objects) = (&self.model.domain, &self.model.problem.objects);
        let Some(action) = domain.actions.first() else { return "(action object)".into() };
        let fitting = action.scope.parameters().iter().map(|parameter| {
            objects
                .iter()
                .rfind(|object| domain.is_a(object, parameter.of))
                .map_or(&parameter.name, |it| &it.name)
        });
        fitting.fold(format!("({}", action.name), |text, name| format!("{text} {name}")) + ")"
    }

    /// The arguments of the wrong type, or else the parts of the precondition and any effect that has no value.
    pub(super) fn needs_of(&self, step: &Step, situation: &Situation) -> Vec<Need> {
        let (domain, action) = (&self.model.domain, &self.model.domain.actions[step.action.index()]);
        let unmet =
            |text: String, span| Need { text, holds: false, note: None, lines: self.sources.lines(span) };
        let mut needs = Vec::new();
        for (object, parameter) in step.arguments.iter().zip(action.scope.parameters()) {
            let (object, of) =
                (&self.model.problem.objects[object.index()], &domain.types[parameter.of.index()].name);
            if !domain.is_a(object, parameter.of) {
                let note =
                    Some(format!("`{}` is not of that type, as `{}` must be", object.name, parameter.name));
                needs.push(Need { note, ..unmet(format!("{} - {of}", object.name), parameter.name.span) });
            }
        }
        if needs.is_empty() {
            needs = self.parts(&action.precondition, &action.scope, &step.arguments, situation);
        }
        if let Err(Obstacle::Undefined(span, fluent)) =
            self.model.interpreter().apply(step, &mut situation.state.clone())
        {
            let named = fluent.map(|fluent| self.model.printer().fluent(&fluent));
            needs.push(unmet(format!("a value for {}", named.as_deref().unwrap_or("its effect")), span));
        }
        needs
    }

    pub(super) fn parts(
        &self,
        condition: &Condition,
        scope: &Scope,
        arguments: &[ObjectId],
        situation: &Situation,
    ) -> Vec<Need> {
        let bindings: Vec<_> = arguments.iter().copied().map(Some).collect();
        let need = |part| {
            let holds =
                self.model.interpreter().first_false(part, scope, arguments, &situation.state).is_none();
            Need {
                text: self.model.printer().condition(part, scope, &bindings),
                note: (!holds).then(|| self.note(part, scope, arguments, situation)).flatten(),
                lines: self.sources.lines(part.span),
                holds,
            }
        };
        condition.conjuncts().into_iter().map(need).collect()
    }

    /// On a part that is false: what it compares, its counterexample, or what could make it true.
    fn note(
        &self,
        part: &Condition,
        scope: &Scope,
        arguments: &[ObjectId],
        situation: &Situation,
    ) -> Option<String> {
        let (domain, printer) = (&self.model.domain, self.model.printer());
        let (inner, holds) =
            if let ConditionKind::Not(inner) = &part.kind { (&**inner, false) } else { (part, true) };
        if let ConditionKind::Atom(atom) = &inner.kind {
            if domain.rules_of(atom.predicate).next().is_some() || printer.fixed_object(inner).is_some() {
                return None;
            }
            let (verb, name) =
                (if holds { "adds" } else { "deletes" }, &domain.predicates[atom.predicate.index()].name);
            let actions: Vec<_> =
                making(domain, atom.predicate, holds).map(|action| &*action.name.text).collect();
            return Some(match actions.len() {
                0 => format!("no action {verb} facts of `{name}`"),
                1..=MOST_NAMED => format!("`{}` {verb} facts of `{name}`", actions.join("` or `")),
                many => format!("each of {many} actions {verb} facts of `{name}`"),
            });
        }
        let found =
            blame(self.model.interpreter(), &self.model.restated(situation), &[], (part, scope, arguments));
        match (found.sides, found.unvalued) {
            (_, Some(fluent)) => Some(format!("`{}` has no value", printer.fluent(&fluent))),
            (Some([Some(left), Some(right)]), _) => {
                Some(format!("it compares {} with {}", format_number(left), format_number(right)))
            }
            _ if std::ptr::eq(found.part, part) => None,
            _ => Some(format!("`{}` is false", printer.condition(found.part, scope, &found.bindings))),
        }
    }
}
