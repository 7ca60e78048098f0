//! Lets `tools/pack` see what refers to what.

fn main() {
    if std::env::var("TARGET").is_ok_and(|target| target.starts_with("wasm32")) {
        // Each constant keeps a segment of its own, and pointers to functions look like no other number.
        println!("cargo::rustc-link-arg=--no-merge-data-segments");
        println!("cargo::rustc-link-arg=--table-base=9001");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
