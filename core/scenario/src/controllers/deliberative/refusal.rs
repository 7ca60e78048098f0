use planarium_base::Limit;

/// Why a search gave no steps to take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoPlan,
    EmptyPlan,
    GaveUp(Limit),
    Cancelled,
    Unsupported,
    Mistake,
    /// Not the search, but what an agent works out between two.
    TooCostly,
}

impl Refusal {
    pub fn clause(self) -> &'static str {
        match self {
            Self::NoPlan => "no plan exists",
            Self::EmptyPlan => "the plan has no steps",
            Self::GaveUp(Limit::Depth) => "the search went too deep and gave up",
            Self::GaveUp(Limit::DeadEnd) => "hill-climbing met a dead end and gave up",
            Self::GaveUp(Limit::Order) => "the tasks cannot be done in the order listed",
            Self::GaveUp(Limit::Feature) => {
                "this search or heuristic takes only STRIPS; `gbfs` with `ff` takes more"
            }
            Self::GaveUp(_) => "the search ran out of memory and gave up",
            Self::Cancelled => "the search was cancelled",
            Self::Mistake => "the search ran into a mistake in the domain",
            Self::TooCostly => "its conditions and effects take too much work or memory for one tick",
            Self::Unsupported => "this search cannot take the problem",
        }
    }
}
