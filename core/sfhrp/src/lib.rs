//! State-full hierarchical reactive planning (SF-HRP), after Farka 2011 ("the thesis").
//!
//! [`Behaviour::read`] binds an XML source to a world's descriptor. Any number of [`Agent`]s share
//! the result: a game sets their conditions and asks each for a [`Decision`].

mod agent;
mod behaviour;
mod decision;
mod inspector;
mod narrator;
mod read;
mod state;

pub use agent::Agent;
pub use behaviour::{
    Action, ActionId, Behaviour, Condition, ConditionId, Emergency, EmergencyId, Ending, Exec, Flags,
    Guarded, Label, Leaf, LeafId, List, Need, NeedId, Node, NodeId, NodeKind, Plan, PlanId, Rule, RuleId,
    SfhrPlan, SfhrPlanId, Wanted,
};
pub use decision::{Activity, Command, Decision, Objects, Origin};
pub use inspector::{Event, Inspector, Step};
pub use narrator::Narrator;
pub use read::check;
pub use state::{Cause, Phase, Reason, RuleState, Standing, Verdict};
