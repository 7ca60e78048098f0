//! The ground task decomposition graph (Bercher, Behnke, Höller and Biundo 2017), and the estimates read
//! from it.

mod exploration;
mod graph;
mod grounder;
mod obstacle;
mod relaxation;
mod schema;
mod why;

pub use exploration::{Exploration, Measure};
pub use graph::{Graph, Head, ROOT, ground, objects};
pub use grounder::Grounder;
pub use schema::{Kind, Part, Schema};
