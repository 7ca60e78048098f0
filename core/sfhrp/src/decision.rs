//! What passes between an agent and its host at a decision.

use planarium_base::Span;
use planarium_base::descriptor::{ObjectId, TypeId};

use crate::{ActionId, EmergencyId, Ending, NeedId, RuleId, SfhrPlanId};

/// What initialization and cleanup ask of the world.
pub trait Objects {
    fn holds(&self, object: ObjectId) -> bool;

    /// Whether an object that the agent does not hold is worth going for.
    fn can_get(&self, object: ObjectId) -> bool;

    /// The best object of a class that the agent holds or can get. One that it holds is best.
    fn best_of(&self, class: TypeId) -> Option<ObjectId>;

    /// The best but for those that other entries of a list have taken. Without this, a list that
    /// asks for two objects of a class cannot be completed.
    fn best_of_rest(&self, class: TypeId, is_taken: &dyn Fn(ObjectId) -> bool) -> Option<ObjectId> {
        self.best_of(class).filter(|&object| !is_taken(object))
    }
}

/// A world without objects.
impl Objects for () {
    fn holds(&self, _: ObjectId) -> bool {
        false
    }

    fn can_get(&self, _: ObjectId) -> bool {
        false
    }

    fn best_of(&self, _: TypeId) -> Option<ObjectId> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Decision {
    /// Leave the running command alone.
    CarryOn,
    /// Drop the running command and start this one, even if they are equal.
    Start(Command),
    /// Drop the running command, if there is one.
    Idle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// The world's action `behaviour[id].call`.
    Perform(ActionId),
    Gather(ObjectId),
    PutAway(ObjectId),
}

/// A command and where it comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Activity {
    pub command: Command,
    pub plan: SfhrPlanId,
    pub origin: Origin,
    /// The action's name, the `object` or `class`, or the `cleanup` element.
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Initialization(NeedId),
    Rule(RuleId),
    Termination(Ending),
    Cleanup,
    SwitchOut,
    SwitchIn,
    Emergency(EmergencyId),
}
