//! Writes a TypeScript type for everything that the editors' module takes and gives, into the folder given.

use planarium_editing::sfhrp::{Edit, Edited, Refusal, Tree};
use planarium_editing::{Completion, Declined, Hover, Revision, Target};
use ts_rs::{Config, ExportError, TS};

fn main() -> Result<(), ExportError> {
    let folder = std::env::args().nth(1).expect("usage: export_editing_types FOLDER");
    let config = Config::new().with_out_dir(folder);
    let exports = [
        Completion::export_all,
        Declined::export_all,
        Edit::export_all,
        Edited::export_all,
        Hover::export_all,
        Refusal::export_all,
        Revision::export_all,
        Target::export_all,
        Tree::export_all,
    ];
    exports.into_iter().try_for_each(|export| export(&config))
}
