use crate::budget::DEFAULT_MEMORY_LIMIT;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Algorithm {
    BreadthFirst,
    DepthFirst,
    IterativeDeepening,
    UniformCost,
    Greedy,
    AStar,
    WeightedAStar,
    HillClimbing,
    Backward,
    Graphplan,
    /// Lazy search with heuristics of its own, then action elimination.
    Lama,
    /// Variants of that, which take turns on a pruned task.
    Portfolio,
    /// The portfolio, and then ever cheaper plans.
    Anytime,
    /// A* with LM-cut on a pruned task, which puts off each estimate.
    LazyAStar,
}

impl Algorithm {
    pub const ALL: [Self; 14] = [
        Self::BreadthFirst,
        Self::DepthFirst,
        Self::IterativeDeepening,
        Self::UniformCost,
        Self::Greedy,
        Self::AStar,
        Self::WeightedAStar,
        Self::HillClimbing,
        Self::Backward,
        Self::Graphplan,
        Self::Lama,
        Self::Portfolio,
        Self::Anytime,
        Self::LazyAStar,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::BreadthFirst => "bfs",
            Self::DepthFirst => "dfs",
            Self::IterativeDeepening => "ids",
            Self::UniformCost => "ucs",
            Self::Greedy => "gbfs",
            Self::AStar => "astar",
            Self::WeightedAStar => "wastar",
            Self::HillClimbing => "ehc",
            Self::Backward => "backward",
            Self::Graphplan => "graphplan",
            Self::Lama => "lama",
            Self::Portfolio => "portfolio",
            Self::Anytime => "anytime",
            Self::LazyAStar => "lazyastar",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|each| each.name().eq_ignore_ascii_case(name))
    }

    pub fn uses_heuristic(self) -> bool {
        matches!(self, Self::Greedy | Self::AStar | Self::HillClimbing) || self.uses_weight()
    }

    pub fn has_own_heuristic(self) -> bool {
        self.is_lazy_greedy() || self == Self::LazyAStar
    }

    /// Whether it is `lama`, or begins like it: with queues of operators, and FF in steps.
    pub fn is_lazy_greedy(self) -> bool {
        matches!(self, Self::Lama | Self::Portfolio | Self::Anytime)
    }

    pub fn uses_weight(self) -> bool {
        matches!(self, Self::WeightedAStar | Self::Backward)
    }

    /// Whether it takes only a task without [features](crate::Task::features).
    pub fn needs_strips(self) -> bool {
        matches!(self, Self::Backward | Self::Graphplan)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heuristic {
    Blind,
    Max,
    Add,
    Ff,
    LmCut,
    GoalCount,
    LevelSum,
    MaxLevel,
    SetLevel,
    LandmarkCount,
}

impl Heuristic {
    pub const ALL: [Self; 10] = [
        Self::Blind,
        Self::Max,
        Self::Add,
        Self::Ff,
        Self::LmCut,
        Self::GoalCount,
        Self::LevelSum,
        Self::MaxLevel,
        Self::SetLevel,
        Self::LandmarkCount,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Blind => "blind",
            Self::Max => "hmax",
            Self::Add => "hadd",
            Self::Ff => "ff",
            Self::LmCut => "lmcut",
            Self::GoalCount => "goalcount",
            Self::LevelSum => "levelsum",
            Self::MaxLevel => "maxlevel",
            Self::SetLevel => "setlevel",
            Self::LandmarkCount => "lmcount",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|each| each.name().eq_ignore_ascii_case(name))
    }

    /// Whether it never overestimates, so that A* finds a cheapest plan with it.
    pub fn is_admissible(self) -> bool {
        matches!(self, Self::Blind | Self::Max | Self::LmCut | Self::MaxLevel | Self::SetLevel)
    }

    /// Whether it takes only a task without [features](crate::Task::features).
    pub fn needs_strips(self) -> bool {
        matches!(self, Self::LevelSum | Self::MaxLevel | Self::SetLevel)
    }

    /// Whether backward search can read it from a table made once. If not, it uses h_max.
    pub fn guides_regression(self) -> bool {
        !matches!(self, Self::Ff | Self::LmCut | Self::LandmarkCount)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strategy {
    pub algorithm: Algorithm,
    /// An algorithm that uses none ignores it, and likewise the weight.
    pub heuristic: Heuristic,
    /// Of h in f = g + w h, in hundredths.
    pub weight_percent: u32,
    /// In bytes, for the search and its task together.
    pub memory_limit: u64,
    /// The work units that a search of a portfolio has at a time.
    pub turn: u64,
}

impl Strategy {
    /// Weighted A* gets a weight of 2, and backward search 1.
    pub fn new(algorithm: Algorithm, heuristic: Heuristic) -> Self {
        let weight_percent = if algorithm == Algorithm::WeightedAStar { 200 } else { 100 };
        Self { algorithm, heuristic, weight_percent, memory_limit: DEFAULT_MEMORY_LIMIT, turn: 250_000 }
    }

    /// Whether it gives up at once on a task with [features](crate::Task::features).
    pub fn needs_strips(self) -> bool {
        self.algorithm.needs_strips() || (self.algorithm.uses_heuristic() && self.heuristic.needs_strips())
    }

    /// Whether its plan is a cheapest one. Without action costs, that is a shortest one.
    pub fn is_optimal(self, has_costs: bool) -> bool {
        match self.algorithm {
            Algorithm::UniformCost | Algorithm::LazyAStar | Algorithm::Anytime => true,
            Algorithm::BreadthFirst | Algorithm::IterativeDeepening => !has_costs,
            Algorithm::AStar => self.heuristic.is_admissible(),
            Algorithm::WeightedAStar | Algorithm::Backward => {
                self.heuristic.is_admissible() && self.weight_percent <= 100
            }
            Algorithm::DepthFirst
            | Algorithm::Greedy
            | Algorithm::HillClimbing
            | Algorithm::Graphplan
            | Algorithm::Lama
            | Algorithm::Portfolio => false,
        }
    }
}
