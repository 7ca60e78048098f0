/// Hands out ids lowest first, once all are in. It has a bit for each id, and one for each word of those.
#[derive(Clone, Debug, Default)]
pub(crate) struct IdQueue {
    words: Vec<u64>,
    summary: Vec<u64>,
    /// No earlier word of the summary has a bit.
    first: usize,
    len: usize,
}

impl IdQueue {
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// It must not be in already.
    #[inline]
    pub fn push(&mut self, id: usize) {
        if id / 64 >= self.words.len() {
            self.words.resize(id / 64 + 1, 0);
            self.summary.resize(id / 4096 + 1, 0);
        }
        self.words[id / 64] |= 1 << (id % 64);
        self.summary[id / 4096] |= 1 << (id / 64 % 64);
        (self.first, self.len) = (self.first.min(id / 4096), self.len + 1);
    }

    #[inline]
    pub fn pop(&mut self) -> Option<usize> {
        self.len = self.len.checked_sub(1)?;
        while self.summary[self.first] == 0 {
            self.first += 1;
        }
        let summary = &mut self.summary[self.first];
        let index = 64 * self.first + summary.trailing_zeros() as usize;
        let word = &mut self.words[index];
        let id = 64 * index + word.trailing_zeros() as usize;
        *word &= *word - 1;
        *summary &= *summary - u64::from(*word == 0);
        Some(id)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_come_out_in_order_each_time_it_is_filled() {
        let mut queue = IdQueue::default();
        for mut ids in [vec![9000, 63, 4096, 0, 64, 4095], vec![5, 20_000, 4]] {
            ids.iter().for_each(|&id| queue.push(id));
            ids.sort_unstable();
            assert_eq!(Vec::from_iter(std::iter::from_fn(|| queue.pop())), ids);
        }
    }
}
