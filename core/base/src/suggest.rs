/// The candidate that a misspelt name most likely means, if any is close. Case is ignored, and the
/// first of equally close candidates wins.
pub fn nearest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let name = name.to_lowercase();
    let allowed = (name.chars().count() / 3).clamp(1, 8);
    candidates
        .into_iter()
        // The distance is quadratic, and no one misspells a name this long by hand.
        .filter(|candidate| candidate.len() <= 100 && candidate.len().abs_diff(name.len()) <= 2 * allowed)
        .map(|candidate| (strsim::osa_distance(&name, &candidate.to_lowercase()), candidate))
        .filter(|&(distance, _)| distance <= allowed)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, candidate)| candidate)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn suggests_only_what_is_close() {
        assert_eq!(nearest("HODLING", ["held", "holding"]), Some("holding"));
        assert_eq!(nearest("zebra", ["held", "holding"]), None);
    }
}
