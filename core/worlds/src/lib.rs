//! The simulated worlds. Each has rules and knows no engine.

pub mod blank;
pub mod city;
pub mod cover;
pub mod dog;
pub mod guard;
pub mod spy;
mod world;

pub use world::{AgentId, Happening, SettingError, World};
