//! The validator through its public interface.

mod changes;
mod decompositions;
mod plan_format;
mod sequences;
mod support;
