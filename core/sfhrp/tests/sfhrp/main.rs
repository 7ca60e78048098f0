//! A test named `rule_N_...` holds the engine to rule N of `docs/sfhrp.md`.

mod comparison;
mod edits;
mod game;
mod mistakes;
mod model;
mod naive;
mod objects;
mod phases;
mod properties;
mod random;
mod reading;
mod selection;
mod sentences;
mod warnings;
mod xml;
