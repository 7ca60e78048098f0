//! The yard beyond the game of fetch.

mod needs;
mod script;
mod support;
mod things;
mod visitors;
