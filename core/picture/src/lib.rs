//! Infers a picture of any planning problem from what its actions add and delete.
//!
//! A [`Sketch`] of the problem becomes a [`Picture`] once, which then turns each state into a [`Scene`].
//! Names never decide what is a place, a path, a mover, a container or a stack. They only pick a sprite.

mod analysis;
mod cast;
mod evidence;
mod holding;
mod lattice;
mod map;
mod moves;
mod nesting;
mod places;
mod rearrange;
mod rides;
mod roles;
mod scene;
mod sketch;
mod sprites;
mod stacks;
mod traits;

pub use cast::{Cast, Layout, Role, Thing};
pub use roles::Manner;
pub use scene::{Path, Piece, Scene, Tag};
pub use sketch::{Atom, Object, Schema, Sketch};
pub use sprites::Sprite;

use analysis::Analysis;
use roles::Roles;

#[derive(Debug)]
pub struct Picture {
    analysis: Analysis,
    roles: Roles,
    /// A caller may override sprites and positions.
    pub cast: Cast,
}

impl Picture {
    pub fn new(sketch: Sketch) -> Self {
        let analysis = Analysis::new(sketch);
        let roles = Roles::infer(&analysis);
        Self { cast: Cast::new(&analysis, &roles), analysis, roles }
    }

    /// For each argument of a word, the objects that can ever stand there.
    pub fn arguments(&self, word: usize) -> Vec<Vec<usize>> {
        let objects =
            |column: &analysis::Set| (0..self.sketch().objects.len()).filter(|&at| column[at]).collect();
        self.analysis.columns[word].iter().map(objects).collect()
    }

    pub fn sketch(&self) -> &Sketch {
        &self.analysis.sketch
    }
}
