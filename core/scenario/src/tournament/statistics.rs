//! The textbook statistics of a report. Intervals are at 95%, and tests are two-sided.

use statrs::distribution::{Binomial, ContinuousCDF, DiscreteCDF, StudentsT};

pub const LEVEL: f64 = 0.05;
/// The standard normal's quantile at 1 − `LEVEL` / 2.
const Z: f64 = 1.959_963_984_540_054;

pub fn mean(sample: &[f64]) -> f64 {
    sample.iter().sum::<f64>() / sample.len().max(1) as f64
}

/// The sample's standard deviation, with Bessel's correction.
pub fn deviation(sample: &[f64]) -> f64 {
    let mean = mean(sample);
    let squares: f64 = sample.iter().map(|value| (value - mean) * (value - mean)).sum();
    (squares / (sample.len().max(2) - 1) as f64).sqrt()
}

/// Wilson's score interval for the mean of values from 0 to 1. No such values vary more than noughts and ones
/// do, so for any others it is on the safe side.
pub fn wilson_interval(sample: &[f64]) -> [f64; 2] {
    let (share, count) = (mean(sample), sample.len() as f64);
    let reach = Z * (count * share * (1.0 - share) + Z * Z / 4.0).sqrt();
    [-reach, reach].map(|reach| ((count * share + Z * Z / 2.0 + reach) / (count + Z * Z)).clamp(0.0, 1.0))
}

/// The exact sign test that differences are as likely above 0 as below. Zeros say nothing.
pub fn sign_test(differences: &[f64]) -> f64 {
    let count = |sign: f64| differences.iter().filter(|&&difference| difference * sign > 0.0).count() as u64;
    let (above, below) = (count(1.0), count(-1.0));
    Binomial::new(0.5, above + below).map_or(1.0, |tosses| (2.0 * tosses.cdf(above.min(below))).min(1.0))
}

/// Student's paired test that the mean difference is 0, and the interval of that mean. None if the differences
/// have no spread to judge by.
pub fn t_test(differences: &[f64]) -> Option<(f64, [f64; 2])> {
    let (mean, count) = (mean(differences), differences.len() as f64);
    let error =
        differences.iter().any(|&it| it != differences[0]).then(|| deviation(differences) / count.sqrt())?;
    let t = StudentsT::new(0.0, 1.0, count - 1.0).ok()?;
    let reach = t.inverse_cdf(1.0 - LEVEL / 2.0) * error;
    Some((2.0 * t.sf((mean / error).abs()), [mean - reach, mean + reach]))
}

/// Holm's step-down correction, in place: the chance of any false finding in the family stays under the level.
pub fn holm(mut family: Vec<&mut f64>) {
    family.sort_by(|one, other| one.total_cmp(other));
    let (count, mut highest) = (family.len(), 0.0_f64);
    for (rank, p) in family.into_iter().enumerate() {
        highest = highest.max(*p * (count - rank) as f64).min(1.0);
        *p = highest;
    }
}

/// To six digits, which hides the last bits in which platforms' logarithms differ.
pub fn rounded(value: f64) -> f64 {
    format!("{value:.5e}").parse().unwrap_or(value)
}
