//! A domain and a problem, starting from PDDL and the textbook's notation.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| planarium_fuzz::task(bytes));
