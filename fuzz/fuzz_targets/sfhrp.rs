//! An SF-HRP file.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| planarium_fuzz::behaviour(bytes));
