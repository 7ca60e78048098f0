//! SF-HRP agents for a JavaScript game. Names cross once, and after that only numbers do.
//!
//! ```js
//! const world = new World();
//! const wet = world.addCondition("WET");
//! const shake = world.addAction("SHAKE");
//! const behaviour = new Behaviour(xml, world);
//!
//! const dog = new Agent(behaviour, seed, 0);
//! dog.setCondition(wet, true);
//! if (dog.decide(tick, Status.Running) === Decision.Perform) start(dog.subject);
//! ```

mod agent;
mod behaviour;
mod objects;
mod world;

pub use agent::{Agent, Decision, Status};
pub use behaviour::Behaviour;
pub use world::World;
