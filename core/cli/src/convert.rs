//! `convert`.

use serde_json::json;

use crate::arguments::{Convert, Part};
use crate::output::{Output, report};
use crate::{Exit, files};

pub fn convert(arguments: &Convert, output: &mut Output) -> Exit {
    let (sources, (texts, diagnostics)) = match files::read(&arguments.file) {
        Ok(source) => (vec![source.clone()], planarium::internal::convert(&source)),
        Err(error) => (Vec::new(), (None, vec![error])),
    };
    report(&diagnostics, &sources);
    let Some([domain, problem]) = texts else {
        output.result(
            &json!({ "status": "error", "domain": null, "problem": null, "diagnostics": diagnostics }),
            "",
        );
        return Exit::Error;
    };
    let plain = match arguments.only {
        Some(Part::Domain) => domain.clone(),
        Some(Part::Problem) => problem.clone(),
        None => format!("{domain}\n{problem}"),
    };
    output.result(
        &json!({ "status": "ok", "domain": domain, "problem": problem, "diagnostics": diagnostics }),
        plain,
    );
    Exit::Yes
}
