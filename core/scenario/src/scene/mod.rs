//! Schnieders's scenes: teams with operators and goals of their own act on one shared state.
//!
//! [`world::SceneWorld`] has the rules, and knows no planner. The director, among the controllers, plans for
//! the teams and hands out their steps.

mod chart;
pub mod ending;
pub mod file;
mod meddling;
pub mod plots;
mod production;
pub mod script;
pub mod settings;
mod setup;
pub mod story;
pub mod tree;
pub mod troupe;
pub mod view;
pub mod world;

pub use production::Production;
pub use setup::stage;
