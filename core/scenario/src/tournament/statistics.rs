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

/// The expected figures are those of SciPy 1.17 (`tstd`, `ttest_1samp`, `binomtest`), and of statsmodels 0.15 for
/// Holm's correction, which SciPy lacks.
#[cfg(test)]
mod tests {
    use super::*;

    fn assert_close(ours: &[f64], theirs: &[f64]) {
        let is_close = |(our, their): (&f64, &f64)| {
            (our - their).abs() <= 1e-9 * their.abs() + 1e-15 * f64::from(*their == 0.0)
        };
        assert!(
            ours.len() == theirs.len() && ours.iter().zip(theirs).all(is_close),
            "{ours:?} is not {theirs:?}"
        );
    }

    /// The mean, the deviation, the t-test with its interval, and the sign test.
    fn figures(sample: &[f64]) -> [f64; 6] {
        let (p, [low, high]) = t_test(sample).unwrap();
        [mean(sample), deviation(sample), p, low, high, sign_test(sample)]
    }

    #[test]
    fn the_tests_agree_with_scipy() {
        assert_close(
            &figures(&[12.5, -3.0, 40.0, 7.25, 0.0, 19.0, -11.0, 26.0, 5.0, 31.5]),
            &[
                12.725,
                16.24057418935673,
                0.03512120578691087,
                1.1071930967147328,
                24.342806903285265,
                0.1796875,
            ],
        );
        assert_close(
            &figures(&[-1.0, -2.5]),
            &[-1.75, 1.0606601717798212, 0.2577621168183132, -11.27965355213102, 7.77965355213102, 0.5],
        );
        let many: Vec<_> = (0..400).map(|at| f64::from(at * 37 % 101 - 30)).collect();
        assert_close(
            &figures(&many),
            &[
                19.91,
                29.233086277937424,
                5.777358190265017e-35,
                17.036493887109632,
                22.783506112890368,
                1.2697233445342765e-15,
            ],
        );
    }

    #[test]
    fn the_interval_of_a_share_agrees_with_scipy() {
        for (won, games, theirs) in [
            (0, 5, [0.0, 0.43448246478317476]),
            (7, 10, [0.39677814746114526, 0.892208732593699]),
            (45, 45, [0.9213484012671116, 1.0]),
            (310, 400, [0.7315729789411186, 0.8131952591750183]),
        ] {
            let sample: Vec<_> = (0..games).map(|game| f64::from(game < won)).collect();
            assert_close(&wilson_interval(&sample), &theirs);
        }
    }

    #[test]
    fn holms_correction_agrees_with_statsmodels() {
        let mut family = [0.04, 0.001, 0.5, 0.012, 0.012, 0.3];
        holm(family.iter_mut().collect());
        assert_close(&family, &[0.12, 0.006, 0.6, 0.06, 0.06, 0.6]);
    }

    #[test]
    fn a_sample_without_spread_proves_nothing_by_t() {
        assert_eq!([t_test(&[3.0]), t_test(&[0.1; 7])], [None, None]);
        assert_eq!(sign_test(&[0.0; 9]), 1.0);
    }
}
