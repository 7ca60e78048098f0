//! A plan for one of the examples.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| planarium_fuzz::plan(bytes));
