//! A manifest with its sources.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| planarium_fuzz::scenario(bytes));
