//! Tells the crate where the files that it bundles are.

fn main() {
    println!("cargo::rustc-env=EXAMPLES={}", planarium_examples::FOLDER);
    println!("cargo::rerun-if-changed=build.rs");
}
