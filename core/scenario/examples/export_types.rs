//! Writes a TypeScript type for everything that crosses the boundary, into the folder given.

use planarium::internal::{
    BlankInput, CityInput, Comparison, DogInput, Example, Failure, GuardInput, Import, Link, Look, Moment,
    Outline, ProblemChoice, ProblemInput, Profile, Step, Timeline,
};
use ts_rs::{Config, ExportError, TS};

fn main() -> Result<(), ExportError> {
    let folder = std::env::args().nth(1).expect("usage: export_types FOLDER");
    let config = Config::new().with_out_dir(folder);
    let exports = [
        BlankInput::export_all,
        CityInput::export_all,
        Comparison::export_all,
        DogInput::export_all,
        Example::export_all,
        Failure::export_all,
        GuardInput::export_all,
        Import::export_all,
        Link::export_all,
        Look::export_all,
        Moment::export_all,
        Outline::export_all,
        ProblemChoice::export_all,
        ProblemInput::export_all,
        Profile::export_all,
        Step::export_all,
        Timeline::export_all,
    ];
    exports.into_iter().try_for_each(|export| export(&config))
}
