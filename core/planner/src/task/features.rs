use planarium_base::Span;

/// Something beyond STRIPS with negation and action costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    Disjunctions,
    ConditionalEffects,
    DerivedPredicates,
    Numbers,
}

impl Feature {
    pub const ALL: [Self; 4] =
        [Self::Disjunctions, Self::ConditionalEffects, Self::DerivedPredicates, Self::Numbers];

    /// A plural, for a message.
    pub fn name(self) -> &'static str {
        match self {
            Self::Disjunctions => "disjunctive conditions",
            Self::ConditionalEffects => "conditional effects",
            Self::DerivedPredicates => "derived predicates",
            Self::Numbers => "numeric fluents",
        }
    }
}

/// The features that are left after grounding, each with one place that uses it. A `forall` that
/// becomes a conjunction, or a `when` that static facts decide, leaves none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Features([Option<Span>; Feature::ALL.len()]);

impl Features {
    /// Where the feature is used, if it is.
    pub fn place(&self, feature: Feature) -> Option<Span> {
        self.0[feature as usize]
    }

    pub fn iter(&self) -> impl Iterator<Item = (Feature, Span)> {
        Feature::ALL.into_iter().filter_map(|feature| Some((feature, self.place(feature)?)))
    }

    pub(crate) fn note(&mut self, feature: Feature, span: Span) {
        self.0[feature as usize].get_or_insert(span);
    }

    /// Whether this is plain STRIPS, with negation and action costs.
    pub fn is_empty(&self) -> bool {
        self.iter().next().is_none()
    }
}
