//! Readers for PDDL and HDDL, and the checked model they yield.

pub mod model;
