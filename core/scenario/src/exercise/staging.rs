//! The scenario that one check plays, which is also the one that its failure opens.

use super::check::Check;
use super::copies::without_secrets;
use super::{Exercise, Failure, failure};
use crate::document::Scenario;
use crate::document::toml_text::toml_value;
use crate::source::Diagnostic;

impl Exercise {
    pub(super) fn staged(&self, check: &Check, answer: &Scenario) -> Result<Scenario, Box<Failure>> {
        let mut scenario = without_secrets(answer.clone(), check.problem.as_deref());
        amend(&mut scenario, check).map_err(|error| unsound(&[error], &scenario))?;
        Ok(scenario)
    }
}

fn amend(scenario: &mut Scenario, check: &Check) -> Result<(), Diagnostic> {
    if let Some(problem) = &check.problem {
        scenario.choose_problem(problem)?;
    }
    for (key, value) in &check.settings {
        scenario.files[0].text = scenario.written()?.with_setting(key, &toml_value(value));
    }
    for (key, value) in [("seed", check.seed), ("ticks", check.ticks)] {
        value.map(|value| set(scenario, key, value)).transpose()?;
    }
    scenario.inputs.clone_from(&check.inputs);
    Ok(())
}

pub fn set(scenario: &mut Scenario, key: &str, value: u32) -> Result<(), Diagnostic> {
    scenario.files[0].text = scenario.written()?.with(key, &value.to_string());
    Ok(())
}

/// The failure of a scenario that has an error among these.
pub fn unsound(diagnostics: &[Diagnostic], scenario: &Scenario) -> Box<Failure> {
    let error = diagnostics.iter().find(|each| each.is_error());
    failure(error.map_or_else(|| "It has an error.".into(), told), scenario, 0)
}

/// As one sentence, with its place.
pub fn told(Diagnostic { message, hint, location, .. }: &Diagnostic) -> String {
    let place = location.as_ref().map(|it| format!("In {}, line {}: ", it.file, it.line)).unwrap_or_default();
    // A bare `;` would pass for punctuation.
    let is_sign = |at: usize, piece: &str| at % 2 == 1 && !piece.contains(char::is_alphanumeric);
    let plain = |(at, piece)| if is_sign(at, piece) { format!("\"{piece}\"") } else { piece.into() };
    let sentence: String = format!("{place}{message}; {hint}").split('`').enumerate().map(plain).collect();
    crate::inspection::capitalised(&sentence) + if sentence.ends_with('?') { "" } else { "." }
}

pub fn out_of_work(work: u64) -> String {
    format!("It was stopped at the check's limit of {work} work units.")
}
