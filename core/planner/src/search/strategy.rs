use crate::budget::DEFAULT_MEMORY_LIMIT;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Algorithm {
    BreadthFirst,
    Greedy,
    AStar,
}

impl Algorithm {
    pub const ALL: [Self; 3] = [Self::BreadthFirst, Self::Greedy, Self::AStar];

    pub fn name(self) -> &'static str {
        match self {
            Self::BreadthFirst => "bfs",
            Self::Greedy => "gbfs",
            Self::AStar => "astar",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|each| each.name().eq_ignore_ascii_case(name))
    }

    pub fn uses_heuristic(self) -> bool {
        self != Self::BreadthFirst
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heuristic {
    Blind,
    Max,
    Add,
    Ff,
    LmCut,
}

impl Heuristic {
    pub const ALL: [Self; 5] = [Self::Blind, Self::Max, Self::Add, Self::Ff, Self::LmCut];

    pub fn name(self) -> &'static str {
        match self {
            Self::Blind => "blind",
            Self::Max => "hmax",
            Self::Add => "hadd",
            Self::Ff => "ff",
            Self::LmCut => "lmcut",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|each| each.name().eq_ignore_ascii_case(name))
    }

    /// Whether it never overestimates, so that A* finds a cheapest plan with it.
    pub fn is_admissible(self) -> bool {
        matches!(self, Self::Blind | Self::Max | Self::LmCut)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strategy {
    pub algorithm: Algorithm,
    /// Breadth-first search ignores it.
    pub heuristic: Heuristic,
    /// In bytes, for the search and its task together.
    pub memory_limit: u64,
}

impl Strategy {
    pub fn new(algorithm: Algorithm, heuristic: Heuristic) -> Self {
        Self { algorithm, heuristic, memory_limit: DEFAULT_MEMORY_LIMIT }
    }
}
