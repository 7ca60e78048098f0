//! A hierarchical task network planner that works in slices.
//!
//! Compile a domain and its objects into a [`Model`] once, describe the world in a [`State`], and
//! [`Search::step`] until there is a [`Plan`]. An [`Observer`] can watch every decision.
//!
//! A [`Search`] is depth-first and cheap, for agents. A [`Planner`] has the same face and a choice of
//! [`Strategy`]: it also interleaves tasks, searches best-first, and finds cheapest plans.

mod amounts;
mod bindings;
mod check;
mod costs;
mod fingerprint;
mod ground;
mod matching;
mod model;
mod observer;
mod partial;
mod plan;
mod planner;
mod progression;
mod question;
mod record;
mod search;
mod sorts;
mod state;
mod undefined;
mod usage;

pub use check::check_domain;
pub use model::Model;
pub use observer::{Cut, Event, EventKind, Observer, Reason};
pub use partial::{Deferred, Remainder};
pub use plan::{Decomposition, Node, NodeId, Plan, Resolution, Scored};
pub use planner::{Effort, Planner, Strategy};
pub use record::Difference;
pub use search::{Limits, Search, Statistics, spell_loop};
pub use state::{Changes, Entry, State};
