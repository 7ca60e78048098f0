//! Makes binary floats reckon as people do, so that 0.1 + 0.2 is 0.3 and three thirds are 1.
//!
//! Invariant: a decimal of up to 15 digits, or a simple fraction, is always held as the float nearest to
//! it. Equal numbers then have equal bits, however they were reached, and can be compared and hashed exactly.
//! Cost: nothing for whole numbers, a division for short decimals, and Euclid's algorithm for the rest.

/// The powers of ten that a float holds exactly.
const POWERS: [f64; 23] = [
    1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18,
    1e19, 1e20, 1e21, 1e22,
];

/// How far one operation on two such floats can stray, as a share of the largest number in it.
const NOISE: f64 = 2.0 * f64::EPSILON;

/// What the result of an operation stands for. `size` is that of the largest number whose noise is in it.
#[inline]
pub(super) fn tidy(value: f64, size: f64) -> f64 {
    let quarters = 4.0 * value;
    if quarters == quarters as i64 as f64 { value } else { tidy_fraction(value, size) }
}

fn tidy_fraction(value: f64, size: f64) -> f64 {
    let noise = size * NOISE;
    let rounded = |limit: f64| {
        let fitting = POWERS.partition_point(|power| size * power < limit);
        let power = POWERS[fitting.saturating_sub(1)];
        (value * power).round() / power
    };
    let short = rounded(1e12);
    if (short - value).abs() <= noise {
        short
    } else if let Some((numerator, denominator)) = fraction(value.abs(), noise) {
        (numerator / denominator).copysign(value)
    } else if (1e-8..1e15).contains(&size) {
        rounded(1e15)
    } else {
        value
    }
}

/// The least number that makes a value whole when multiplied by it, if the value is a simple fraction.
pub fn denominator(value: f64) -> Option<f64> {
    fraction(value.abs(), value.abs() * NOISE).map(|(_, denominator)| denominator)
}

/// The first convergent of a continued fraction that is within `noise`. Any number has one, so it counts
/// only if it is too simple to be that near by chance.
fn fraction(value: f64, noise: f64) -> Option<(f64, f64)> {
    let (mut last, mut next, mut rest) = ((1.0, 0.0), (value.floor(), 1.0), value);
    while next.1 * next.1 * noise <= 1e-4 {
        if (next.0 / next.1 - value).abs() <= noise {
            return Some(next);
        }
        rest = 1.0 / (rest - rest.floor());
        (last, next) = (next, (rest.floor() * next.0 + last.0, rest.floor() * next.1 + last.1));
    }
    None
}
