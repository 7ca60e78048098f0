use super::Literal;

/// The changeable facts that hold, packed at one bit each. It belongs to the task that made it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    words: Vec<u32>,
}

impl State {
    pub(crate) fn empty(facts: usize) -> Self {
        let mut state = Self { words: vec![0; facts.div_ceil(32)] };
        state.make_true(Literal::ALWAYS);
        state
    }

    pub(crate) fn words(&self) -> &[u32] {
        &self.words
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
    pub(crate) fn satisfies(&self, literals: &[Literal]) -> bool {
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
