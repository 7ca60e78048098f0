//! The planner through its public interface.

mod costs;
mod graphplan;
mod grounding;
mod open_world;
mod properties;
mod random_tasks;
mod reference;
mod refusals;
mod slices;
mod support;
mod traces;
