//! Weighted A* trusts the estimate more than A* does: f = g + w h. Among equals it takes the lowest h.
//!
//! Source: Pohl (1970); Russell and Norvig, "Artificial Intelligence: A Modern Approach", 4th edition,
//! section 3.5.4.
//! Invariant: if h never overestimates, its plan costs at most w times the cheapest.
//! Cost: between that of A*, where w is 1, and that of greedy search, where w is large.

use crate::cost::{self, Cost};

/// The weight is in hundredths. The first value is f rounded down, which cannot overflow as 100 f could.
pub(super) fn priority(g: Cost, h: Cost, weight: u32) -> (Cost, Cost) {
    let weight = Cost::from(weight);
    let whole = cost::add(g, (h / 100).saturating_mul(weight));
    let hundredths = h % 100 * weight;
    // What was rounded away breaks ties before h does.
    (cost::add(whole, hundredths / 100), (hundredths % 100) << 57 | h.min((1 << 57) - 1))
}
