//! `planarium-pack LEVEL FILE` writes `FILE.xz`. That is a quarter smaller than a host's gzip would
//! make it, and many hosts do not compress wasm at all. The page's worker unpacks it.

use std::io::{Error, Result, Write};

use lzma_rust2::{CheckType, XzOptions, XzWriter};

fn main() -> Result<()> {
    let usage = || Error::other("usage: planarium-pack LEVEL FILE");
    let [_, level, path] = &std::env::args().collect::<Vec<_>>()[..] else { return Err(usage()) };
    let mut options = XzOptions::with_preset(level.parse().map_err(|_| usage())?);
    // The unpacker sets this much memory aside. Code has no alignment for `pb` to use.
    (options.lzma_options.dict_size, options.lzma_options.pb) = (2 << 20, 0);
    options.set_check_sum_type(CheckType::Crc32);
    let mut writer = XzWriter::new(Vec::new(), options)?;
    writer.write_all(&std::fs::read(path)?)?;
    std::fs::write(format!("{path}.xz"), writer.finish()?)
}
