//! The simulated worlds. Each has rules and knows no engine.

mod world;

pub use world::{AgentId, Happening, SettingError, World};
