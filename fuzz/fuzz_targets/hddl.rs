//! A domain and a problem, starting from HDDL.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| planarium_fuzz::task(bytes));
