//! `planarium-pack LEVEL FILE` writes `FILE.xz`, and `kits/NAME.xz` beside it for each kit. xz is a quarter
//! smaller than a host's gzip, and many hosts do not compress wasm at all. The page's worker unpacks it.
//! It also writes `library.wasm`, the npm package's planners.

mod kits;
mod reach;
mod traps;

use std::io::{Error, Write};
use std::path::Path;

use kits::{Cut, cut};
use lzma_rust2::{CheckType, XzOptions, XzWriter};
use walrus::Result;

fn main() -> Result<()> {
    let usage = || Error::other("usage: planarium-pack LEVEL FILE");
    let [_, level, path] = &std::env::args().collect::<Vec<_>>()[..] else { return Err(usage().into()) };
    let (level, wasm) = (level.parse().map_err(|_| usage())?, std::fs::read(path)?);
    let folder = Path::new(path).with_file_name("kits");
    std::fs::create_dir_all(&folder)?;
    // Level 0 is for quick builds, which have no use for kits.
    for (name, keeps) in kits::kits().filter(|_| level > 0) {
        std::fs::write(
            folder.join(format!("{name}.xz")),
            pack(&cut(&wasm, Cut::Kit((name, keeps)))?, level)?,
        )?;
    }
    let cut = |to| if level > 0 { cut(&wasm, to) } else { Ok(wasm.clone()) };
    std::fs::write(folder.with_file_name("library.wasm"), cut(Cut::Library)?)?;
    let whole = cut(Cut::Page)?;
    Ok(std::fs::write(format!("{path}.xz"), pack(&whole, level)?)?)
}

fn pack(wasm: &[u8], level: u32) -> std::io::Result<Vec<u8>> {
    let mut options = XzOptions::with_preset(level);
    // The unpacker sets this much memory aside. Code has no alignment for `pb` to use.
    (options.lzma_options.dict_size, options.lzma_options.pb) = (2 << 20, 0);
    options.lzma_options.lc = 4;
    options.set_check_sum_type(CheckType::Crc32);
    let mut writer = XzWriter::new(Vec::new(), options)?;
    writer.write_all(wasm)?;
    writer.finish()
}
