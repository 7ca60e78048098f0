//! A scene file, with the operator and facts files that it names.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| planarium_fuzz::scene(bytes));
