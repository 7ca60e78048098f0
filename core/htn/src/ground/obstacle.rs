//! Finds the condition that keeps a method or an action from ever applying, and what that is owed to in turn.

use super::{Grounder, Schema};
use crate::bindings::{Bindings, Environment, Value};
use crate::matching::{Edit, Matcher, Status};
use crate::question::Question;
use planarium_pddl::model::{Condition, ConditionKind, ObjectId, Term};

const MOST_STEPS: usize = 200_000;

/// The furthest conjunct that any instance gets to, with the bindings of the first that does.
pub struct Obstacle<'a> {
    pub schema: &'a Schema,
    pub need: &'a Condition,
    pub bindings: Vec<Option<ObjectId>>,
}

pub enum Cause<'a> {
    /// The need is a fact, and no action has it among its effects.
    NothingAdds,
    /// The first action that could add it meets this.
    Blocked(Obstacle<'a>),
    Unknown,
}

impl Grounder {
    /// The schema's variables are the only ones in `bindings`. `None` if some instance does apply.
    pub(super) fn obstacle<'a>(&self, schema: &'a Schema, mut bindings: Bindings) -> Option<Obstacle<'a>> {
        let (mut matcher, mut furthest, environment) =
            (Matcher::default(), Vec::new(), Environment::default());
        matcher.start(environment);
        for _ in 0..MOST_STEPS {
            if matcher.breaks_new_ground() {
                furthest = environment.parameters(&schema.scope).map(|each| bindings.object(each)).collect();
            }
            match matcher.step(&schema.relaxed, &self.reachable, &mut bindings) {
                Status::Running | Status::Emitted => {}
                Status::Answered => break,
                Status::Exhausted => {
                    let relaxed = matcher.furthest_conjunct(&schema.relaxed)?;
                    let need = schema.exact.conjunct_in(relaxed.span).unwrap_or(relaxed);
                    return Some(Obstacle { schema, need, bindings: furthest });
                }
            }
        }
        None
    }

    pub(super) fn cause(&self, obstacle: &Obstacle, question: &Question) -> Cause<'_> {
        let ConditionKind::Atom(atom) = &obstacle.need.kind else { return Cause::Unknown };
        let object = |term: &Term| match *term {
            Term::Object(object) => Some(object),
            Term::Variable(slot) => obstacle.bindings[slot.index()],
        };
        // With a variable in it, the fact may hold of objects of other types.
        if self.reachable.facts(atom.predicate).any(&atom.terms.iter().map(object).collect::<Vec<_>>()) {
            return Cause::Unknown;
        }
        for schema in self.graph.schemas.iter() {
            for effect in schema.relaxed.effects() {
                let mut bindings = question.no_bindings();
                let environment = bindings.open(&schema.scope);
                let mut columns = effect.terms.iter().zip(atom.terms.iter().map(object));
                if matches!(effect.edit, Edit::Add(predicate) if predicate == atom.predicate)
                    && columns.all(|(&term, wanted)| {
                        wanted.is_none_or(|wanted| {
                            bindings.unify(environment.term(term), Value::Object(wanted))
                        })
                    })
                {
                    return self.obstacle(schema, bindings).map_or(Cause::Unknown, Cause::Blocked);
                }
            }
        }
        Cause::NothingAdds
    }
}
