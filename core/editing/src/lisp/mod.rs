//! PDDL, HDDL and JSHOP2. One tree serves all three, and a grammar for each language marks every word
//! with its role. The services read only those marks.
//!
//! The readers' own trees will not do here: they drop comments, and the part that is being typed.

mod complete;
mod describe;
mod format;
mod jshop2;
mod jshop2_words;
mod node;
mod offers;
mod pddl;
mod pddl_words;
mod project;
mod rename;
mod roles;
mod tokens;
mod tree;
mod variables;
mod world;

pub(crate) use complete::complete;
pub(crate) use describe::{definition, hover};
pub(crate) use format::format;
pub(crate) use node::Node;
pub(crate) use project::Project;
pub(crate) use rename::{Renaming, renamable, rename};
pub(crate) use roles::Kind;
pub(crate) use tokens::tokens;
pub(crate) use tree::Tree;
