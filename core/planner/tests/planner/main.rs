//! The planner through its public interface.

mod costs;
mod decimals;
mod effort;
mod explanations;
mod graphplan;
mod grounding;
mod lama;
mod language;
mod open_world;
mod portfolio;
mod properties;
mod random_tasks;
mod reference;
mod refusals;
mod rich_properties;
mod rich_tasks;
mod slices;
mod state_graph;
mod support;
mod traces;
