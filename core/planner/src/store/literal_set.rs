use crate::task::Literal;

/// Literals at a bit each, so that equal sets have equal words.
#[derive(Clone, Debug)]
pub(crate) struct LiteralSet {
    pub words: Vec<u32>,
}

impl LiteralSet {
    pub fn new(literal_count: usize) -> Self {
        Self { words: vec![0; literal_count.div_ceil(32)] }
    }

    pub fn contains(&self, literal: Literal) -> bool {
        self.words[literal.index() / 32] >> (literal.index() % 32) & 1 == 1
    }

    /// Leaves out what holds in every state.
    pub fn insert_all(&mut self, literals: &[Literal]) {
        for literal in literals.iter().filter(|&&literal| literal != Literal::ALWAYS) {
            self.words[literal.index() / 32] |= 1 << (literal.index() % 32);
        }
    }

    pub fn remove_all(&mut self, literals: &[Literal]) {
        for literal in literals {
            self.words[literal.index() / 32] &= !(1 << (literal.index() % 32));
        }
    }

    /// In order.
    pub fn to_vec(&self) -> Vec<Literal> {
        let mut literals = Vec::new();
        for (index, mut bits) in self.words.iter().copied().enumerate() {
            while bits != 0 {
                literals.push(Literal::new(32 * index + bits.trailing_zeros() as usize));
                bits &= bits - 1;
            }
        }
        literals
    }
}
