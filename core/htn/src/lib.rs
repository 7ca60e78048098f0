//! A hierarchical task network planner that works in slices.
//!
//! Compile a domain and its objects into a [`Model`] once, describe the world in a [`State`], and
//! [`Search::step`] until there is a [`Plan`]. An [`Observer`] can watch every decision.

mod bindings;
mod check;
mod fingerprint;
mod matching;
mod model;
mod observer;
mod partial;
mod plan;
mod record;
mod search;
mod sorts;
mod state;

pub use check::{check_domain, check_network};
pub use model::Model;
pub use observer::{Cut, Event, EventKind, Observer, Reason};
pub use partial::{Deferred, Remainder};
pub use plan::{Decomposition, Node, NodeId, Plan, Resolution, Scored};
pub use record::Difference;
pub use search::{Limits, Search, Statistics};
pub use state::{Changes, Entry, State};
