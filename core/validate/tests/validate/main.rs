//! The validator through its public interface.

mod brute_force;
mod changes;
mod decompositions;
mod partial_order;
mod plan_format;
mod sequences;
mod support;
