//! Hierarchical, nondeterministic quests (Lima, Feijó and Furtado, 2014), played on a PDDL problem.
//!
//! The [`Book`] is what the author wrote. The [`Adventure`] is the world, which knows no planner. The game master,
//! among the controllers, plans the quests and watches the player.

mod book;
mod checks;
mod setup;
pub mod view;
mod world;

pub use book::Book;
pub use setup::stage;
pub use world::Adventure;
