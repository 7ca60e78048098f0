//! The field `check`, which tells a link that was cut short from one that was mangled, and both from one
//! whose moment was changed by hand.
//!
//! A made link begins with `v` and ends with `check`, so whatever is left after a cut has the one without
//! the other. The sums are the low bits of FNV-1a, which no change of one byte leaves the same.

use planarium_base::Digest;

use super::faults;
use super::fields::{Fields, split, unescape};
use crate::source::Diagnostic;

/// In hexadecimal digits: the run's digest, the sum of the moment, and the sum of those and the scenario.
pub const DIGEST: usize = 6;
const MOMENT: usize = 4;
const WHOLE: usize = 6;
const LENGTH: usize = DIGEST + MOMENT + WHOLE;

const NO_DIGEST: &str = "000000";
const MOMENT_FIELDS: [&str; 3] = ["tick", "step", "agent"];

pub fn make(fields: &Fields, digest: Option<&str>) -> String {
    let digest = digest.and_then(|digest| digest.get(..DIGEST)).unwrap_or(NO_DIGEST);
    let head = format!("{digest}{}", moment_sum(fields));
    format!("{head}{}", whole_sum(fields, &head))
}

/// Gives the digest, unless the link has none or its moment was changed by hand.
pub fn verify(fields: &Fields) -> Result<Option<String>, Diagnostic> {
    let Some(check) = fields.get("check") else {
        let ends_as_check = |field: &str| field.bytes().rev().take_while(is_digit).count() >= LENGTH;
        let is_misnamed = fields.all().iter().any(|field| field.starts_with("check") || ends_as_check(field));
        return Err(if is_misnamed { faults::mangled() } else { faults::cut_short() });
    };
    let is_last = fields.all().last().is_some_and(|field| split(field).0 == "check");
    let is_digits = check.as_bytes().iter().all(is_digit);
    if is_digits && check.len() < LENGTH && is_last {
        return Err(faults::cut_short());
    }
    if !is_digits || check.len() != LENGTH || fields.get("v") != Some("1") {
        return Err(faults::mangled());
    }
    let (head, whole) = check.split_at(DIGEST + MOMENT);
    let (digest, moment) = head.split_at(DIGEST);
    let has_moved = moment != moment_sum(fields);
    if whole != whole_sum(fields, head) || (has_moved && fields.all().iter().any(|field| is_wreck(field))) {
        return Err(faults::mangled());
    }
    Ok((!has_moved && digest != NO_DIGEST).then(|| digest.into()))
}

pub fn is_digit(byte: &u8) -> bool {
    matches!(byte, b'0'..=b'9' | b'a'..=b'f')
}

/// Whether it looks like what is left of a field of the moment, rather than like a field of the view.
fn is_wreck(field: &str) -> bool {
    let name = split(field).0;
    let is_one_off = |own: &&str| {
        let before = name.bytes().zip(own.bytes()).take_while(|(a, b)| a == b).count();
        let after = name.bytes().rev().zip(own.bytes().rev()).take_while(|(a, b)| a == b).count();
        name != *own && before + after + 1 >= name.len().max(own.len())
    };
    let is_word = name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-');
    let is_field = is_word && field.matches('=').count() == 1;
    !is_field || (name != "stop" && MOMENT_FIELDS.iter().any(is_one_off))
}

fn moment_sum(fields: &Fields) -> String {
    sum(&MOMENT_FIELDS.map(|name| fields.get(name).unwrap_or_default()), MOMENT)
}

fn whole_sum(fields: &Fields, head: &str) -> String {
    let [example, rev, url, data] =
        ["example", "rev", "url", "data"].map(|name| fields.get(name).unwrap_or_default());
    sum(&[example, rev, &unescape(url), data, head], WHOLE)
}

fn sum(values: &[&str], digits: usize) -> String {
    let mut digest = Digest::default();
    values.join("&").bytes().for_each(|byte| digest.add(&byte));
    let all = digest.to_string();
    all[all.len() - digits..].into()
}
