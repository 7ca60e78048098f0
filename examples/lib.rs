//! A packaged crate holds nothing from outside its folder, so this folder is a crate. The build script of
//! `planarium` asks it where the files are.

pub const FOLDER: &str = env!("CARGO_MANIFEST_DIR");
