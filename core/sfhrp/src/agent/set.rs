/// A set of small numbers that finds its next member without looking at those between: a bit for
/// each number, and then a bit for each 64 of those.
#[derive(Clone, Debug)]
pub(super) struct Set {
    words: Box<[u64]>,
    /// Where the second level starts.
    summary: usize,
}

impl Set {
    pub fn with_room(room: usize) -> Self {
        let summary = room.div_ceil(64);
        Self { words: vec![0; summary + summary.div_ceil(64)].into(), summary }
    }

    #[inline]
    pub fn contains(&self, number: usize) -> bool {
        self.words[number / 64] >> (number % 64) & 1 == 1
    }

    #[inline]
    pub fn set(&mut self, number: usize, is_member: bool) {
        let put =
            |word: &mut u64, at: usize, bit| *word = *word & !(1 << (at % 64)) | u64::from(bit) << (at % 64);
        let word = number / 64;
        put(&mut self.words[word], number, is_member);
        let has_any = self.words[word] != 0;
        put(&mut self.words[self.summary + word / 64], word, has_any);
    }

    /// The least member of `from..end`.
    #[inline]
    pub fn first(&self, from: usize, end: usize) -> Option<usize> {
        if from >= end {
            return None;
        }
        let found = match self.words[from / 64] >> (from % 64) {
            0 => self.first_from_word(from / 64 + 1, end.div_ceil(64))?,
            bits => from + bits.trailing_zeros() as usize,
        };
        (found < end).then_some(found)
    }

    fn first_from_word(&self, mut word: usize, end: usize) -> Option<usize> {
        while word < end {
            let bits = self.words[self.summary + word / 64] >> (word % 64);
            if bits != 0 {
                word += bits.trailing_zeros() as usize;
                return Some(word * 64 + self.words[word].trailing_zeros() as usize);
            }
            word = (word / 64 + 1) * 64;
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use planarium_base::Random;

    use super::*;

    #[test]
    fn finds_the_same_member_as_a_scan() {
        let random = &mut Random::new(1, 0);
        for room in [1, 64, 65, 4096, 10_000] {
            let (mut set, mut members) = (Set::with_room(room as usize), Vec::new());
            for _ in 0..500 {
                let [number, from, end] =
                    [room, room + 1, room + 1].map(|bound| random.below(bound) as usize);
                if members.len() > 3 {
                    let gone = members.remove(0);
                    set.set(gone, members.contains(&gone));
                }
                set.set(number, true);
                members.push(number);
                assert_eq!(
                    set.first(from, end),
                    members.iter().copied().filter(|it| (from..end).contains(it)).min()
                );
            }
        }
    }
}
