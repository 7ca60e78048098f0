/// A bit for each pair of facts, in a row for each fact.
#[derive(Clone, Debug)]
pub(crate) struct BitMatrix {
    words: Vec<u64>,
    width: usize,
}

impl BitMatrix {
    /// It has no rows yet.
    pub fn new(size: usize) -> Self {
        Self { words: Vec::with_capacity(size * size.div_ceil(64)), width: size.div_ceil(64) }
    }

    pub fn bytes(size: usize) -> u64 {
        8 * size as u64 * size.div_ceil(64) as u64
    }

    pub fn push(&mut self, word: impl Fn(usize) -> u64) {
        self.words.extend((0..self.width).map(word));
    }

    #[inline]
    pub fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.width..][..self.width]
    }

    #[inline]
    pub fn word_mut(&mut self, row: usize, word: usize) -> &mut u64 {
        &mut self.words[row * self.width + word]
    }

    #[inline]
    pub fn get(&self, row: usize, column: usize) -> bool {
        self.words[row * self.width + column / 64] >> (column % 64) & 1 == 1
    }
}
