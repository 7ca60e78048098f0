mod faults;
mod hierarchies;
mod models;
mod plans;
mod printing;
mod robustness;
mod support;
