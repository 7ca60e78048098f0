//! A classical planner that works in slices.
//!
//! A [`Grounder`] turns a domain and a problem into a [`Task`]. Any number of [`Search`]es then run
//! on that task, each from a [`State`] to a [`Goal`]. Both advance by `step(units)`, and how the
//! units are sliced never changes the result.

mod budget;
mod cost;
mod explain;
mod factoring;
mod fragment;
mod graphplan;
mod grounding;
mod heuristics;
mod pruning;
mod search;
mod store;
mod task;

pub use budget::DEFAULT_MEMORY_LIMIT;
pub use explain::{Cause, Chain, Closest, Conflict, Explanation, Link, Need, Test, explain};
pub use graphplan::{Deed, Layers, Mutex};
pub use grounding::{Grounder, GroundingOptions};
pub use search::{
    Algorithm, Event, Heuristic, Improvement, Insight, Node, NodeId, Observer, Plan, Queueing, Remark, Role,
    Search, Statistics, Strategy, Subgoal,
};
pub use task::{Feature, Features, Goal, Literal, OperatorId, State, Task};
