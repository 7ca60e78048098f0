planarium_base::ids! {
    /// A fact or its negation: twice the fact's number, plus one if negated.
    Literal,
}

impl Literal {
    /// Fact 0 holds in every state. It stands for every static fact, and is the precondition of an
    /// operator that needs no other fact, so no algorithm has a special case for either.
    pub const ALWAYS: Self = Self(0);
    pub const NEVER: Self = Self(1);

    #[inline]
    pub fn of(fact: usize) -> Self {
        Self::new(2 * fact)
    }

    #[inline]
    pub fn fact(self) -> usize {
        self.index() / 2
    }

    #[inline]
    pub fn is_positive(self) -> bool {
        self.0 & 1 == 0
    }

    /// Itself, or else its negation.
    #[inline]
    pub fn with_sign(self, is_positive: bool) -> Self {
        Self(self.0 ^ u32::from(!is_positive))
    }

    #[inline]
    pub fn negated(self) -> Self {
        Self(self.0 ^ 1)
    }
}
