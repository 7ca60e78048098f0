//! Any source, in the editors' own readers.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| planarium_fuzz::editing(bytes));
