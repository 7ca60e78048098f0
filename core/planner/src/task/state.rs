use super::Literal;

/// The changeable facts that hold, packed at one bit each, and the numbers. It belongs to the task that
/// made it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    words: Vec<u32>,
    /// The words after these hold the numbers, at two words each.
    fact_words: usize,
}

impl State {
    /// No fact holds.
    pub(crate) fn new(facts: usize, numbers: &[f64]) -> Self {
        let fact_words = facts.div_ceil(32);
        let mut state = Self { words: vec![0; fact_words + 2 * numbers.len()], fact_words };
        state.make_true(Literal::ALWAYS);
        (0..).zip(numbers).for_each(|(variable, &value)| state.set_number(variable, value));
        state
    }

    pub(crate) fn fact_words(&self) -> usize {
        self.fact_words
    }

    #[inline]
    pub(crate) fn clear_facts_from(&mut self, fact: usize) {
        if let Some((first, rest)) = self.words[fact / 32..self.fact_words].split_first_mut() {
            *first &= (1 << (fact % 32)) - 1;
            rest.iter_mut().for_each(|word| *word = 0);
        }
    }

    /// NaN if the variable has no value.
    #[inline]
    pub(crate) fn number(&self, variable: u32) -> f64 {
        let at = self.fact_words + 2 * variable as usize;
        f64::from_bits(u64::from(self.words[at]) | u64::from(self.words[at + 1]) << 32)
    }

    #[inline]
    pub(crate) fn set_number(&mut self, variable: u32, value: f64) {
        // Adding zero turns -0 into 0, so that equal states have equal words.
        let (at, bits) = (self.fact_words + 2 * variable as usize, (value + 0.0).to_bits());
        self.words[at..at + 2].copy_from_slice(&[bits as u32, (bits >> 32) as u32]);
    }

    pub(crate) fn words(&self) -> &[u32] {
        &self.words
    }

    /// Of 64 facts. The task has no numbers.
    #[inline]
    pub(crate) fn wide_word(&self, index: usize) -> u64 {
        let word = |index: usize| self.words.get(index).map_or(0, |&word| u64::from(word));
        word(2 * index) | word(2 * index + 1) << 32
    }

    pub(crate) fn unpack(&mut self, words: &[u32]) {
        self.words.copy_from_slice(words);
    }

    /// Whichever of a fact and its negation holds.
    #[inline]
    pub(crate) fn literal(&self, fact: usize) -> Literal {
        Literal(Literal::of(fact).0 | (!self.words[fact / 32] >> (fact % 32) & 1))
    }

    #[inline]
    pub fn satisfies(&self, literals: &[Literal]) -> bool {
        literals.iter().all(|&literal| self.literal(literal.fact()) == literal)
    }

    #[inline]
    pub(crate) fn make_true(&mut self, literal: Literal) {
        let (word, bit) = (&mut self.words[literal.fact() / 32], 1 << (literal.fact() % 32));
        *word = if literal.is_positive() { *word | bit } else { *word & !bit };
    }

    /// The true facts among the 32 of one word.
    #[inline]
    pub(crate) fn facts_in_word(&self, word: usize) -> impl Iterator<Item = Literal> {
        let mut bits = self.words[word];
        std::iter::from_fn(move || {
            let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(Literal::of(32 * word + lowest))
        })
    }
}
